"""All that Datasette 0.65 and 1.0 do differently for us."""

from typing import Any

from datasette.version import __version_info__

_IS_1_0 = __version_info__[0] != "0"


def configuration(metadata: dict[str, Any]) -> dict[str, Any]:
    """metadata.yml as arguments for `Datasette`. 1.0 looks for canned queries only in `config`."""
    if not _IS_1_0:
        return {"metadata": metadata}
    queries = {name: {"queries": told.get("queries", {})} for name, told in metadata["databases"].items()}
    return {"metadata": metadata, "config": {"databases": queries}}


async def ensure_may_view(datasette: Any, actor: Any, database: str, table: str) -> None:
    if _IS_1_0:
        from datasette.resources import TableResource

        resource = TableResource(database, table)
        await datasette.ensure_permission(action="view-table", resource=resource, actor=actor)
    else:
        checks = [("view-table", (database, table)), ("view-database", database), "view-instance"]
        await datasette.ensure_permissions(actor, checks)


def close(datasette: Any) -> None:
    """End its query threads and close its files."""
    if _IS_1_0:
        datasette.close()
    else:
        datasette.executor.shutdown()
        for database in datasette.databases.values():
            database.close()
