"""Saying what an import did, in a few lines however big it was."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cookpub.errors import BadFile
from cookpub.foods.catalogue import load_foods
from cookpub.importers.batch import Outcome
from cookpub.importers.draft import Draft, LeftOut, PhotosLeft, Skipped
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reader import has_ingredients, read_ingredients, read_recipe
from cookpub.recipes.teachings import TAUGHT
from cookpub.recipes.values import Ingredient
from cookpub.store.change import Change, Content, load
from cookpub.store.document import Document
from cookpub.store.workspace import Workspace

_FEW, _MOST_LINES = 5, 12
# Reading every line would take longer than the import itself, so only so many recipes are read through.
_MOST_CHECKED = 150
# What differs between two files that are skipped for one reason.
_PARTICULARS = re.compile(r'`[^`]*`|"[^"]*"|\S+/\S+|\d+')


def summary(outcome: Outcome, dry_run: bool) -> Iterator[str]:
    """The last line has the counts."""
    added = outcome.added
    yield from _first([f"{each.name}  <-  {each.source}" for each in added if dry_run], _MOST_LINES)
    yield from _first(remarks_of(outcome), _FEW)
    yield from (f"Left out {each.kind}: {', '.join(each.fields)}." for each in LeftOut.of(added))
    yield from _first(list(_skipped(outcome.skipped)), _MOST_LINES + _FEW)
    next_step = "Add --split" if dry_run else "Undo, and import it with --split"
    hints = (f"{each.source} seems to hold {each.recipes} recipes." for each in outcome.unsplit)
    yield from _first([f"{hint} {next_step} to get an entry for each." for hint in hints], _FEW)
    yield from _first(list(map(_photos_line, photos_left(outcome))), _FEW)
    if outcome.photos:
        verb = "Would add" if dry_run else "Added"
        yield f"{verb} {_counted(len(outcome.photos), 'photo')} to entries that were imported before."
    yield f"{'Would import' if dry_run else 'Imported'} {len(added)}, skipped {len(outcome.skipped)}."


def remarks_of(outcome: Outcome) -> list[str]:
    return list(
        dict.fromkeys([*outcome.remarks, *(each for draft in outcome.added for each in draft.remarks)])
    )


def photos_left(outcome: Outcome) -> list[PhotosLeft]:
    folders = Counter(folder for draft in outcome.added for folder in draft.photos_left)
    return [PhotosLeft(count, folder) for folder, count in folders.most_common()]


class Doubts(NamedTuple):
    # The slugs of the recipes with no ingredient list.
    unread: list[str]
    # How many recipes have a doubted line, of how many whose lines were read.
    doubted: int
    checked: int
    total: int

    def lines(self) -> Iterator[str]:
        parts = []
        if self.unread:
            named = ", ".join(self.unread[:3]) + ", …" * (len(self.unread) > 3)
            parts.append(
                f"no ingredient list that it can read in {_counted(len(self.unread), 'recipe')} ({named})"
            )
        if self.doubted:
            some = f"{self.doubted} of the first {self.checked} recipes"
            where = _counted(self.doubted, "recipe") if self.checked == self.total else some
            parts.append(f"lines that it is not sure of in {where}")
        if parts:
            yield f"cookpub found {', and '.join(parts)}. See `cookpub doubts`."
        if not self.doubted and self.checked < self.total:
            yield f"Only the first {self.checked} recipes were read through. `cookpub doubts` reads them all."


def new_recipes(change: Change, added: list[Draft]) -> dict[str, Content]:
    paths = (layout.entry_path(draft.name, layout.RECIPE) for draft in added)
    return {path: content for path in paths if (content := change.writes.get(path))}


def doubts_in(workspace: Workspace, recipes: dict[str, Content]) -> Doubts:
    if not recipes:
        return Doubts([], 0, 0, 0)
    try:
        foods = load_foods(workspace)
    except BadFile:  # The entries are written by now, and `doubts` will name the broken file.
        foods = load_foods()
    unread, doubted = [], 0
    for number, (path, content) in enumerate(recipes.items()):
        entry = Entry.of(Document.parse(load(content).decode(), path))
        ingredients: Sequence[Ingredient] = ()
        if entry.document.get(TAUGHT):
            ingredients = read_recipe(entry, foods).ingredients
        elif number < _MOST_CHECKED:
            ingredients = read_ingredients(entry.tidy_body, foods, entry.language)
        elif has_ingredients(entry.tidy_body):
            continue
        unread += [entry.slug] * (not ingredients)
        doubted += number < _MOST_CHECKED and any(each.doubt for each in ingredients)
    return Doubts(unread, doubted, min(len(recipes), _MOST_CHECKED), len(recipes))


def _skipped(skipped: list[Skipped]) -> Iterator[str]:
    alike: dict[str, list[Skipped]] = defaultdict(list)
    for each in skipped:
        alike[_PARTICULARS.sub("", each.reason)].append(each)
    for group in sorted(alike.values(), key=len):
        shown = group if len(group) <= _FEW else group[:2]
        yield from (f"Skipped {each.source}: {each.reason}" for each in shown)
        if shown != group:
            yield f"Skipped {len(group) - len(shown)} more for the same reason."


def _photos_line(left: PhotosLeft) -> str:
    photos = _counted(left.count, "photo")
    if not left.folder:
        return f"Could not find {photos} that the notes show."
    # Nobody wants all that is in the home folder.
    is_home = Path(left.folder) == Path.home()
    what = "the folder of photos together with the notes" if is_home else left.folder
    return f"Left {photos} behind, outside what you named. To bring them, import {what}" + "." * is_home


def _first(lines: list[str], most: int) -> list[str]:
    more = len(lines) - most
    return [*lines[:most], f"… and {more} more, which --json lists."] if more > 1 else lines


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
