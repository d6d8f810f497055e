"""Datasette's view of a workspace: which databases are ours, and the pages that we add."""

import asyncio
import contextlib
import json
import mimetypes
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from datasette.utils.asgi import AsgiFileDownload, NotFound, Response

from cookpub.errors import CookpubError
from cookpub.index.cook.files import COOK
from cookpub.index.cook.language import main_language
from cookpub.index.cook.rows import foods_for_index
from cookpub.index.pantry.files import PANTRY
from cookpub.notebook import layout
from cookpub.notebook.assets import assets_of
from cookpub.notebook.cookbook import Cookbook
from cookpub.notebook.entry import read_entry
from cookpub.notebook.facts import facts_of
from cookpub.store.workspace import STATE_FOLDER, Workspace
from cookpub.text.slugs import is_slug
from cookpub.web.pages import facets, renderer
from cookpub.web.pages.note import Note, is_photo
from cookpub.web.pages.site import Site
from cookpub.web.pages.wording import Wording, page_language
from cookpub.web.served.shopping_page import shopping_page
from cookpub.web.served.versions import ensure_may_view

_PAGE_POLICY = {"Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'"}
_RECENT = 20


def workspace_of(datasette: Any, name: str = COOK.name) -> Workspace | None:
    """None for anybody else's database: this plugin is loaded by every Datasette beside it."""
    path = getattr(datasette.databases.get(name), "path", None)
    folder = Path(path).resolve().parent if path else None
    return Workspace(folder.parent) if folder and folder.name == STATE_FOLDER else None


@dataclass
class ServedSite(Site):
    urls: Any
    workspace: Workspace

    def url(self, path: str) -> str:
        return str(self.urls.path(path))

    def home(self) -> str:
        return self.url("/")

    def theme(self, name: str) -> str:
        return self.url(f"/-/static-cookpub/{name}")

    def facet(self, name: str, value: str) -> str:
        return self.url("/cook/entries?") + urlencode(
            {"tags__arraycontains" if name == "tags" else name: value}
        )

    def entry(self, slug: str) -> str | None:
        return self.url(f"/cook/entries/{slug}") if layout.paths_of(self.workspace, slug) else None

    def assets(self, slug: str) -> dict[str, str]:
        names = assets_of(self.workspace, slug) if is_slug(slug) else {}
        return {name: self.url(f"/assets/{slug}/{quote(name)}") for name in names}


def routes() -> list[tuple[str, Any]]:
    return [
        (r"^/$", _home),
        (r"^/cook/entries/(?P<slug>[a-z0-9-]+)$", _entry),
        (r"^/shopping$", _shopping),
        (r"^/assets/(?P<slug>[a-z0-9-]+)/.+$", _asset),
        (r"^/-/static-cookpub/(?P<name>[a-z]+\.[a-z]+)$", _theme_file),
    ]


async def _home(datasette: Any, request: Any) -> Any:
    site = await _site_for(datasette, request)
    sql = f"select slug, {', '.join(facets.LABELS)} from entries order by added desc, sort_key"
    rows = await datasette.get_database(COOK.name).execute_fn(
        lambda connection: connection.execute(sql).fetchall()
    )
    links = {"All entries": site.url("/cook/entries"), "Tables and SQL": site.url("/cook")}
    if workspace_of(datasette, PANTRY.name):
        links |= {"Shopping list": site.url("/shopping"), "Pantry": site.url("/pantry")}

    def page() -> str:
        counts = facets.count_facets({**row, "tags": json.loads(row["tags"])} for row in rows)
        cards = []
        for row in rows[:_RECENT]:
            with contextlib.suppress(CookpubError):  # It has just been deleted or broken.
                card = renderer.card_of(Note(read_entry(site.workspace, row["slug"]), site))
                cards.append(renderer.listed_card(site, card, card["photo"]))
        listing = {
            "menu": renderer.facet_menu(site, counts),
            "cards": cards,
            "total": len(rows),
            "links": links,
        }
        return renderer.render("listing.html", site, **listing, search_url=links["All entries"])

    return Response.html(await asyncio.to_thread(page), headers=dict(_PAGE_POLICY))


async def _entry(datasette: Any, request: Any) -> Any:
    site = await _site_for(datasette, request)

    def page() -> str:
        note = Note(read_entry(site.workspace, request.url_vars["slug"]), site)
        cookbook = Cookbook.of(site.workspace, foods_for_index(site.workspace))
        return renderer.entry_page(note, renderer.card_of(note), partial(facts_of, cookbook=cookbook))

    try:
        return Response.html(await asyncio.to_thread(page), headers=dict(_PAGE_POLICY))
    except CookpubError as error:
        raise NotFound(error.cause) from error


async def _shopping(datasette: Any, request: Any) -> Any:
    if not workspace_of(datasette, PANTRY.name):
        raise NotFound("The pantry is not being served.")
    site = await _site_for(datasette, request, PANTRY.name, "shopping")
    page = await datasette.get_database(PANTRY.name).execute_fn(partial(shopping_page, site=site))
    return Response.html(page, headers=dict(_PAGE_POLICY))


async def _asset(datasette: Any, request: Any) -> Any:
    site, slug = await _site_for(datasette, request), request.url_vars["slug"]
    # Only a name that the folder's own listing has is served, so no path can lead elsewhere.
    name = request.scope["path"].partition(f"/assets/{slug}/")[2]
    path = assets_of(site.workspace, slug).get(name)
    if not path:
        raise NotFound("No such file")
    # An attached HTML or SVG file must not run as a page of this site.
    headers = {"Content-Security-Policy": "sandbox", "X-Content-Type-Options": "nosniff"}
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    if is_photo(name):
        kind = "image/" + name.rpartition(".")[2].lower().replace("jpg", "jpeg")
    else:
        headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return AsgiFileDownload(site.workspace.root / path, content_type=kind, headers=headers)


async def _theme_file(request: Any) -> Any:
    place = renderer.THEME / request.url_vars["name"]
    if not place.is_file():
        raise NotFound("No such file")
    return AsgiFileDownload(place, content_type=f"{mimetypes.guess_type(place)[0]}; charset=utf-8")


async def _site_for(
    datasette: Any, request: Any, database: str = COOK.name, table: str = "entries"
) -> ServedSite:
    """Our pages obey the same `allow` blocks as the tables that they show."""
    await ensure_may_view(datasette, request.actor, database, table)
    workspace = workspace_of(datasette)
    assert workspace, "the routes are registered only for a workspace"
    asked = (datasette.plugin_config("cookpub") or {}).get("language")
    language = page_language(asked, await datasette.get_database(COOK.name).execute_fn(main_language))
    return ServedSite(Wording(language)("Kitchen notebook"), language, datasette.urls, workspace)
