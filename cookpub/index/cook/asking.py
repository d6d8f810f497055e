"""How operations and pages ask the index."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import TypeVar

from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.listing import Filters, unread_files
from cookpub.store.workspace import Workspace

T = TypeVar("T")
_FILES_NAMED = 5


def ask_text(workspace: Workspace, query: Callable[[sqlite3.Connection], T]) -> tuple[T, list[str]]:
    """For a query that looks at no ingredient, fact or food, and so need not wait for recipes to be read."""
    return ask_index(workspace, query, with_readings=False)


def ask_index(
    workspace: Workspace, query: Callable[[sqlite3.Connection], T], with_readings: bool = True
) -> tuple[T, list[str]]:
    """The answer of a fresh cook.db, and warnings about the files that are missing from it."""
    answer, unread = database.read(
        workspace, COOK, lambda connection: (query(connection), unread_files(connection)), with_readings
    )
    warnings = ["left out {path}:{line}: {message}".format(**problem) for problem in unread[:_FILES_NAMED]]
    if len(unread) > _FILES_NAMED:
        warnings.append(f"left out {len(unread) - _FILES_NAMED} more; `cookpub validate` lists them.")
    if not workspace.exists():
        warnings.append(f"there is no notebook in {workspace.root} yet.")
    return answer, warnings


class Doubts:
    """What a filter could not be sure of, for the entries that are asked about."""

    def __init__(self, warnings: list[str], unchecked: dict[str, list[str]] | None = None) -> None:
        self._warnings, self._unchecked = warnings, unchecked
        self._named: list[str] = []

    def of(self, slug: str) -> list[str] | None:
        if self._unchecked is None:
            return None
        self._named += [slug] if slug in self._unchecked else []
        return self._unchecked.get(slug, [])

    def warnings(self) -> list[str]:
        if not self._named:
            return self._warnings
        which = self._named[0] if len(self._named) == 1 else f"{len(self._named)} of these"
        return [
            *self._warnings,
            f"lines of {which} could not be checked for what you leave out. Read them, and the labels.",
        ]


def filters_of(
    workspace: Workspace,
    type: str | None = None,
    category: str | None = None,
    cuisine: str | None = None,
    origin: str | None = None,
    tag: Sequence[str] = (),
    course: str | None = None,
    max_minutes: int | None = None,
    without: Sequence[str] = (),
) -> Filters:
    filters = Filters(type, category, cuisine, origin, tuple(tag), course, max_minutes)
    if not without:
        return filters
    from cookpub.foods.catalogue import load_foods
    from cookpub.index.cook.exclusion import Exclusion

    return filters._replace(without=Exclusion.typed(without, load_foods(workspace)))


def ask_filtered(
    workspace: Workspace,
    filters: Filters,
    query: Callable[[sqlite3.Connection], T],
    with_readings: bool = True,
) -> tuple[T, Doubts]:
    """`with_readings` says whether the query needs them. The filters may, even where it does not."""
    if not filters.without:
        answer, warnings = ask_index(workspace, query, with_readings or filters.need_readings)
        return answer, Doubts(warnings)
    from cookpub.index.cook.exclusion import unchecked_lines

    (answer, unchecked), warnings = ask_index(
        workspace, lambda connection: (query(connection), unchecked_lines(connection))
    )
    warnings += filters.without.warnings()
    return answer, Doubts(warnings, unchecked)
