"""Which entries an export holds. A format gets their public copies from here, and from nowhere else."""

import json
import re
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from cookpub.errors import BadFile, CookpubError
from cookpub.foods.catalogue import Foods
from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.listing import Filters, list_entries
from cookpub.index.cook.rows import foods_for_index
from cookpub.index.parallel import map_in_batches
from cookpub.language.phrasing import some_of
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, read_document
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.facts import Facts, facts_of
from cookpub.store import files
from cookpub.store.conflicts import conflict_in
from cookpub.store.document import pick, texts_in
from cookpub.store.workspace import Workspace
from cookpub.web.export.at_home import AtHome, Question
from cookpub.web.export.cleaner import Cleaner
from cookpub.web.export.findings import Findings
from cookpub.web.export.names import Names, forms_of_person
from cookpub.web.export.public_copy import public_copy

_ENTRIES_A_BATCH = 500


@dataclass(frozen=True)
class Selection:
    workspace: Workspace
    # The selected entries' paths by slug, in Czech order.
    paths: dict[str, str]
    home: AtHome
    with_prices: bool
    people: Names
    # Notes that would have been selected, each with why it is not.
    left_out: list[str]
    warnings: list[str]

    def cleaner(self, slug: str) -> Cleaner:
        return Cleaner(slug, self.home, self.with_prices, self.people)

    def public_entry(self, slug: str, cleaner: Cleaner | None = None) -> Entry:
        """Give a cleaner of your own to learn what it took out."""
        return public_copy(self._entry(slug), cleaner or self.cleaner(slug))

    def public_assets(self, slug: str, cleaner: Cleaner | None = None) -> dict[str, str]:
        """The workspace path of each file that may leave, by the name that it leaves under."""
        return (cleaner or self.cleaner(slug)).files(lambda: self._entry(slug).document)

    def public_facts(self, entry: Entry) -> Facts:
        """Of a public copy. What stays at home still counts, though none of its words leave."""
        foods = foods_for_index(self.workspace)
        facts = facts_of(entry, Cookbook(foods, self._public_if_selected, self._public_titled))
        if not self.home.is_empty and (whole := self._whole_facts(entry, foods)):
            facts.count_unseen(whole)
        return facts

    def findings(self) -> Findings:
        """All that the cleaner takes out of the selected entries, and all that it doubts."""
        return Findings.of(map_in_batches(self._findings, list(self.paths), _ENTRIES_A_BATCH))

    def _findings(self, slugs: Sequence[str]) -> Findings:
        cleaners = list(map(self.cleaner, slugs))
        for cleaner in cleaners:
            self.public_entry(cleaner.slug, cleaner)
            self.public_assets(cleaner.slug, cleaner)
        return Findings.of(cleaners)

    def _public_if_selected(self, slug: str) -> Entry | None:
        self.home.look_at(slug)
        return self.public_entry(slug) if slug in self.paths else None

    def _public_titled(self, name: str) -> str | None:
        self.home.asked.add(Question("title", name))
        return self.home.exported_titled(name)

    def _entry(self, slug: str) -> Entry:
        self.home.look_at(slug)
        entry = Entry.of(read_document(self.workspace, self.paths[slug]))
        if entry.private or conflict_in(entry.document.text, entry.path):
            raise CookpubError("stale", f"{entry.path} changed during the export.", "Export again.")
        return entry

    def _whole_facts(self, public: Entry, foods: Foods) -> Facts | None:
        notebook = Cookbook.of(self.workspace, foods)

        def read(slug: str) -> Entry | None:
            self.home.look_at(slug)
            found = notebook.get(slug)
            return found.entry if found else None

        cookbook = Cookbook(foods, read, lambda name: self._public_titled(name) or self.home.linked(name, ""))
        recipe = cookbook.get(public.slug)
        if not recipe:
            return None
        # A name that was taken out, such as "Janina ořechová pasta", may have held an allergen.
        lost_words = public.document.body.count("…") > recipe.entry.document.body.count("…")
        if not lost_words and "[" not in recipe.entry.document.body:
            return None
        facts = Facts(recipe, cookbook)
        at_home = (slug in self.home.names and slug not in self.paths for slug in facts.contents.consulted)
        return facts if lost_words or any(at_home) else None


def select(workspace: Workspace, slugs: list[str], filters: Filters, with_prices: bool) -> Selection:
    """The public entries that pass the filters; of those, only the named ones if any are named."""

    def query(connection: sqlite3.Connection) -> list[list[Any]]:
        asked = (
            "select slug, title, private, category from entries",
            "select slug, fields from sources where fields like '%\"alias%'",
            "select slug, header || body as text from sources where instr(text, '<<<<<<< ')",
        )
        return [list_entries(connection, filters), *(connection.execute(sql).fetchall() for sql in asked)]

    matching, known, aliased, marked = database.read(workspace, COOK, query)
    names = {slug: [title] for slug, title, _, _ in known}
    for slug, fields in aliased:
        names[slug] += texts_in([pick(json.loads(fields), key) for key in ("aliases", "alias")])
    # A file that cannot be read might be private, so it counts as such.
    unread = {
        slug: _names_in_broken(workspace, slug) for slug in layout.slugs(workspace) if slug not in names
    }
    private = frozenset([*unread, *(slug for slug, _, is_private, _ in known if is_private)])
    for slug in slugs:
        _require_shareable(workspace, slug)
    paths = {entry["slug"]: entry["path"] for entry in matching if entry["slug"] not in private}
    paths = {slug: path for slug, path in paths.items() if slug in slugs or not slugs}
    conflicted = [slug for slug, text in marked if slug in paths and conflict_in(text, slug)]
    left_out = [f"{paths.pop(slug)}: it has git conflict markers" for slug in conflicted]
    left_out += [
        f"{slug}: it does not pass the filters" for slug in dict.fromkeys(slugs) if slug not in paths
    ]
    if not paths:
        raise _nothing_selected(left_out, bool(matching))
    categories = frozenset(category for *_, category in known if category)
    home = AtHome(workspace, names | unread, frozenset(paths), private, categories)
    people, warnings = _people_with_allergies(workspace)
    return Selection(workspace, paths, home, with_prices, people, left_out, warnings)


def _require_shareable(workspace: Workspace, slug: str) -> None:
    entry = Entry.of(read_document(workspace, layout.find(workspace, slug)))
    if entry.private:
        next_step = f"To share it: cookpub edit {slug} --unset private"
        raise CookpubError("private", f"{entry.path} is private.", next_step)
    if conflict := conflict_in(entry.document.text, entry.path):
        raise conflict


def _nothing_selected(left_out: list[str], any_match: bool) -> CookpubError:
    why = some_of(left_out) if left_out else "every match is private" if any_match else "no entry matches"
    next_step = "Try the filters with `cookpub list`. An earlier export stays as it was, until you delete it."
    return CookpubError("nothing_to_export", f"There is nothing to export: {why}.", next_step)


def _names_in_broken(workspace: Workspace, slug: str) -> list[str]:
    with suppress(CookpubError, OSError):
        path = layout.find(workspace, slug)
        text = files.read_bytes(workspace.inside(path), path).decode(errors="replace")
        if title := re.search(r"^(?:title:|#) (.{1,200})", text, re.MULTILINE):
            return [title[1].strip("\"' \r")]
    return [slug]


def _people_with_allergies(workspace: Workspace) -> tuple[Names, list[str]]:
    if not (workspace.root / "pantry/data/profile.json").exists():
        return Names([]), []
    from cookpub.household.profile import read_profile
    from cookpub.pantry.kitchen import Kitchen
    from cookpub.store.change import Change

    try:
        allergies = read_profile(Kitchen(Change(workspace), date.today())).allergies
    except BadFile as problem:
        return Names([]), [f"{problem.path} cannot be read, so the notes were not searched for its people."]
    return Names(form for allergy in allergies for form in forms_of_person(allergy.who or "")), []
