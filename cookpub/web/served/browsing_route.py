"""Putting our cards in place of the table at Datasette's own /cook/entries."""

from collections.abc import Awaitable, Callable
from typing import Any

from jinja2 import ChoiceLoader, DictLoader
from markupsafe import Markup

from cookpub.web.served.browsing import ENTRIES, entries_page
from cookpub.web.served.browsing_address import Address
from cookpub.web.served.served_site import PAGE_POLICY, ServedSite

_ASKED = "cookpub_address"
_TEMPLATE = f"""{{% if "{_ASKED}" in request.scope -%}}
{{{{ cookpub_entries(request, query, allow_execute_sql) }}}}
{{%- else %}}{{% extends "default:table.html" %}}{{% endif %}}"""


class Browsing:
    """ASGI middleware. Datasette checks permissions and writes the SQL; we count, rank and turn the pages."""

    def __init__(self, app: Any, datasette: Any) -> None:
        self.app = app
        self.paths = (ENTRIES, datasette.urls.path(ENTRIES))

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        is_entries = scope["type"] == "http" and scope["path"] in self.paths
        address = Address.of(scope["query_string"].decode(errors="replace")) if is_entries else None
        if not address or not address.is_for_cards:
            await self.app(scope, receive, send)
            return

        async def with_policy(message: Any) -> None:
            if message.get("status") == 200:
                policy = [(name.lower().encode(), value.encode()) for name, value in PAGE_POLICY.items()]
                message = message | {"headers": [*message["headers"], *policy]}
            await send(message)

        spared = address.without("_next", "_size", "_nofacet").adding("_size", "0").adding("_nofacet", "1")
        await self.app(scope | {_ASKED: address, "query_string": str(spared).encode()}, receive, with_policy)


def add_template(environment: Any, site_for: Callable[[Any], Awaitable[ServedSite]], datasette: Any) -> None:
    async def entries(request: Any, query: dict[str, Any], may_run_sql: bool) -> Markup:
        site = await site_for(request)
        return Markup(await entries_page(datasette, site, request.scope[_ASKED], query, may_run_sql))

    environment.globals["cookpub_entries"] = entries
    environment.loader = ChoiceLoader(
        [environment.loader, DictLoader({"table-cook-entries.html": _TEMPLATE})]
    )
