"""The static site: pages with relative links only, so that it works from file:// and under any path."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, unquote

from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.link_names import link_names
from cookpub.index.cook.recipe_rows import facet_columns
from cookpub.index.cook.rows import foods_for_index, saved_at
from cookpub.index.parallel import map_in_batches
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.notebook.facts import Facts
from cookpub.web.export.listings import facet_file, listing_files
from cookpub.web.export.photos import THUMBNAIL_SIZE, export_asset, export_photo, exported_name
from cookpub.web.export.search_data import Terms, search_script, terms_of
from cookpub.web.export.selection import Selection
from cookpub.web.pages import renderer
from cookpub.web.pages.note import Note
from cookpub.web.pages.site import Site
from cookpub.web.pages.tea_shelf import shelf_card, shelf_page

T = TypeVar("T")
Card = dict[str, Any]
_FEED_LENGTH = 50
_PAGES_A_BATCH, _ALBUMS_A_BATCH = 50, 5
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass
class StaticSite(Site):
    base_url: str | None = None
    # The way up from the page being made: every page but the index is one folder down.
    root: str = "../"
    entry_files: dict[str, str] = field(default_factory=dict)
    asset_names: dict[str, list[str]] = field(default_factory=dict)
    has_teas: bool = False
    # Of the entries that are exported, and no others: their slugs by title, and their public copies.
    link_names: dict[str, str] = field(default_factory=dict)
    public_entry: Callable[[str], Entry] | None = None

    def home(self) -> str:
        return f"{self.root}index.html"

    def theme(self, name: str) -> str:
        return f"{self.root}theme/{name}"

    def facet(self, name: str, value: str) -> str:
        return self.root + facet_file(name, value)

    def entry(self, slug: str) -> str | None:
        return self.root + self.entry_files[slug] if slug in self.entry_files else None

    def slug_titled(self, name: str) -> str | None:
        return self.link_names.get(name)

    def read(self, slug: str) -> Entry | None:
        return self.public_entry(slug) if self.public_entry and slug in self.entry_files else None

    def shelf(self) -> str | None:
        return f"{self.root}shelf.html" if self.has_teas else None

    def assets(self, slug: str) -> dict[str, str]:
        names = self.asset_names.get(slug, [])
        return {name: f"{self.root}assets/{slug}/{quote(exported_name(name))}" for name in names}

    def absolute(self, url: str) -> str | None:
        return self.base_url and self.base_url + url.removeprefix(self.root)


def write_site(selection: Selection, site: StaticSite, folder: Path) -> list[str]:
    """Fill an empty folder. Returns what was left out, and why."""
    slugs = list(selection.paths)
    left_out = []
    site.entry_files = {
        slug: path.removeprefix("cook/")[:-3] + ".html" for slug, path in selection.paths.items()
    }
    site.link_names = database.read(selection.workspace, COOK, partial(link_names, among=selection.paths))
    site.public_entry = selection.public_entry
    site.has_teas = any(path.startswith(layout.FOLDERS[layout.TEA]) for path in selection.paths.values())
    with_assets = [slug for slug in slugs if (selection.workspace.root / layout.assets_folder(slug)).is_dir()]
    for slug, (names, reasons) in _for_each(
        with_assets, partial(_write_assets, selection, folder), _ALBUMS_A_BATCH
    ):
        site.asset_names[slug] = names
        left_out += reasons
    written = dict(_for_each(slugs, partial(_write_entry, selection, site, folder), _PAGES_A_BATCH))
    cards = [card for card, _ in written.values()]
    shutil.copytree(
        renderer.THEME,
        folder / "theme",
        ignore=shutil.ignore_patterns("datasette.css", "kitchen.css", "shopping.js"),
    )
    _write(folder / "theme/words.js", search_script({slug: terms for slug, (_, terms) in written.items()}))
    _write(folder / ".nojekyll", "")
    foods = foods_for_index(selection.workspace)
    for name, text in listing_files(site, replace(site, root=""), cards, foods):
        _write(folder / name, text)
    if site.has_teas:
        _write_shelf(replace(site, root=""), [card for card in cards if "shelf" in card], folder)
    if site.base_url:
        _write(folder / "feed.xml", _feed(selection, site, cards))
    return left_out


def _feed(selection: Selection, site: StaticSite, cards: list[Card]) -> str:
    """An entry with no `added` counts from the day on which its file was last saved."""
    saved = {slug: saved_at(selection.workspace, path) for slug, path in selection.paths.items()}
    dated = [
        card | {"added": card["added"] or str(date.fromtimestamp(saved[card["slug"]]))} for card in cards
    ]
    newest = sorted(dated, key=lambda card: (card["added"], saved[card["slug"]]), reverse=True)[:_FEED_LENGTH]
    updated = newest[0]["added"] if newest else date.today().isoformat()
    return _NOT_IN_XML.sub("", renderer.render("feed.xml", site, cards=newest, updated=updated))


def _for_each(slugs: list[str], work: Callable[[str], T], batch_size: int) -> Iterator[tuple[str, T]]:
    batches = map_in_batches(partial(_each, work), slugs, batch_size)
    return zip(slugs, [result for batch in batches for result in batch], strict=True)


def _each(work: Callable[[str], T], slugs: Sequence[str]) -> list[T]:
    return list(map(work, slugs))


def _write_assets(selection: Selection, folder: Path, slug: str) -> tuple[list[str], list[str]]:
    names, left_out = [], []
    for name, path in selection.public_assets(slug).items():
        if reason := export_asset(selection.workspace.root / path, folder / "assets" / slug / name):
            left_out.append(f"{path}: {reason}")
        else:
            names.append(name)
    return names, left_out


def _write_entry(selection: Selection, site: StaticSite, folder: Path, slug: str) -> tuple[Card, Terms]:
    note = Note(selection.public_entry(slug), site)
    card = renderer.card_of(note)
    facts = selection.public_facts(note.entry) if note.entry.type == layout.RECIPE else None

    def facts_for(entry: Entry) -> Facts:
        return facts if facts and entry is note.entry else selection.public_facts(entry)

    _write(folder / site.entry_files[slug], renderer.entry_page(note, card, facts_for))
    card |= facet_columns(facts) | {"is_unchecked": bool(facts and facts.unchecked)}
    if card["photo"]:
        photo = folder / unquote(card["photo"].removeprefix(site.root))
        card["photo"] = f"thumbnails/{slug}.webp"
        export_photo(photo, folder / card["photo"], THUMBNAIL_SIZE)
    if note.entry.type == layout.TEA:
        card |= shelf_card(note.entry)
    return card, terms_of(note.entry)


def _write_shelf(site: StaticSite, teas: list[Card], folder: Path) -> None:
    rows, brews = [tea | tea["shelf"] for tea in teas], [brew for tea in teas for brew in tea["brewed"]]
    _write(folder / "shelf.html", shelf_page(site, rows, brews, date.today(), site.absolute("shelf.html")))


def _write(place: Path, text: str) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    place.write_text(text, encoding="utf-8")
