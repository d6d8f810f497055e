"""A facet on a JSON list. Datasette's own drags every column through a DISTINCT, which is slow."""

from typing import Any

from datasette.database import QueryInterrupted
from datasette.facets import Facet
from datasette.utils import escape_sqlite, path_with_added_args, path_with_removed_args


class ListFacet(Facet):  # type: ignore[misc]
    """`{list: column}` in metadata.yml, for lists that hold no value twice."""

    type = "list"

    async def suggest(self) -> list[Any]:
        return []

    async def facet_results(self) -> tuple[list[dict[str, Any]], list[str]]:
        results, timed_out, size = [], [], self.get_facet_size()
        for column in (configured["config"]["simple"] for configured in self.get_configs()):
            sql = f"""select item.value, count(*)
                from ({self.sql}) as row, json_each(row.{escape_sqlite(column)}) as item
                group by 1 order by 2 desc, 1 limit {size + 1}"""
            limit = self.ds.setting("facet_time_limit_ms")
            try:
                rows = (await self.ds.execute(self.database, sql, self.params, custom_time_limit=limit)).rows
            except QueryInterrupted:
                timed_out.append(column)
                continue
            values = [self._value(column, str(value), count) for value, count in rows[:size]]
            results.append(
                {
                    "name": column,
                    "type": "array",
                    "results": values,
                    "hideable": False,
                    "truncated": len(rows) > size,
                }
            )
        return results, timed_out

    def _value(self, column: str, value: str, count: int) -> dict[str, Any]:
        argument = (f"{column}__arraycontains", value)
        selected = argument in self.get_querystring_pairs()
        toggled = (path_with_removed_args if selected else path_with_added_args)(
            self.request, dict([argument])
        )
        url = self.ds.absolute_url(self.request, toggled)
        return {"value": value, "label": value, "count": count, "toggle_url": url, "selected": selected}
