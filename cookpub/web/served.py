"""Datasette's view of a workspace: which databases are ours, and the pages that we add."""

import asyncio
import mimetypes
from pathlib import Path
from typing import Any
from urllib.parse import quote

from datasette.utils.asgi import AsgiFileDownload, NotFound, Response

from cookpub.errors import CookpubError
from cookpub.index.cook import COOK
from cookpub.notebook import layout
from cookpub.notebook.assets import assets_of
from cookpub.notebook.entry import read_entry
from cookpub.store.workspace import STATE_FOLDER, Workspace
from cookpub.text.slugs import is_slug
from cookpub.web.note import Places, is_photo

_PAGE_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'"
)


def workspace_of(datasette: Any, name: str = COOK.name) -> Workspace | None:
    """None for anybody else's database: this plugin is loaded by every Datasette beside it."""
    path = getattr(datasette.databases.get(name), "path", None)
    folder = Path(path).resolve().parent if path else None
    return Workspace(folder.parent) if folder and folder.name == STATE_FOLDER else None


class ServedPlaces(Places):
    def __init__(self, datasette: Any, workspace: Workspace) -> None:
        self.urls = datasette.urls
        self.workspace = workspace

    def entry(self, slug: str) -> str | None:
        return str(self.urls.path(f"/cook/entries/{slug}")) if layout.paths_of(self.workspace, slug) else None

    def assets(self, slug: str) -> dict[str, str]:
        names = assets_of(self.workspace, slug) if is_slug(slug) else {}
        return {name: self.urls.path(f"/assets/{slug}/{quote(name)}") for name in names}


def routes(datasette: Any, workspace: Workspace) -> list[tuple[str, Any]]:
    from cookpub.web import pages

    places = ServedPlaces(datasette, workspace)

    async def entry(request: Any) -> Any:
        await _require_permission(datasette, request)
        try:
            found = read_entry(workspace, request.url_vars["slug"])
        except CookpubError as error:
            raise NotFound(error.cause) from error
        page = await asyncio.to_thread(pages.entry_page, found, places)
        return Response.html(page, headers={"Content-Security-Policy": _PAGE_POLICY})

    async def asset(request: Any) -> Any:
        await _require_permission(datasette, request)
        # Only a name that the folder's own listing has is served, so no path can lead elsewhere.
        name = request.scope["path"].partition(f"/assets/{request.url_vars['slug']}/")[2]
        path = assets_of(workspace, request.url_vars["slug"]).get(name)
        if not path:
            raise NotFound("No such file")
        # An attached HTML or SVG file must not run as a page of this site.
        headers = {"Content-Security-Policy": "sandbox", "X-Content-Type-Options": "nosniff"}
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        if is_photo(name):
            kind = "image/" + name.rpartition(".")[2].lower().replace("jpg", "jpeg")
        else:
            headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
        return AsgiFileDownload(workspace.root / path, content_type=kind, headers=headers)

    return [
        (r"^/cook/entries/(?P<slug>[a-z0-9-]+)$", entry),
        (r"^/assets/(?P<slug>[a-z0-9-]+)/.+$", asset),
    ]


async def _require_permission(datasette: Any, request: Any) -> None:
    """Our pages obey the same `allow` blocks as the entries table."""
    checks = [("view-table", (COOK.name, "entries")), ("view-database", COOK.name), "view-instance"]
    await datasette.ensure_permissions(request.actor, checks)
