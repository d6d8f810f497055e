"""list and search."""

import sqlite3
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import click

from cookpub.cli.base import command, printable, report, tell, warn, workspace
from cookpub.cli.parameters import filter_options
from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.listing import Filters, list_entries, unread_files

T = TypeVar("T")
_LINES_SHOWN = 5
_WARNINGS_SHOWN = 5


@command("list", "list --type caj", "list --tag chata --category polévka")
@filter_options
def list_(**filters: Any) -> None:
    """List entries in Czech order: slug, type, category, added, title."""
    entries = ask_index(lambda connection: list_entries(connection, Filters(**filters)))
    report(entries, _table(entries))


@command(
    "search",
    "search cibule",
    "search '\"kysané zelí\"' -klobása",
    "search 'svíč*' --type recept",
    # With -h known, -houby would ask for help.
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
)
@click.argument("text", nargs=-1, required=True)
@filter_options
@click.option("--limit", type=click.IntRange(min=0), default=20, show_default=True, help="0 for all.")
def search(text: tuple[str, ...], limit: int, **filters: Any) -> None:
    """Find entries by their words, best first.

    Case, accents and inflection do not matter. Every word must occur. Use "a phrase", a prefix* or an
    -exclusion.
    """
    from cookpub.index.cook.search import search_entries

    for word in text:
        if word.startswith("--") and word[2:3].isalpha():
            raise click.NoSuchOption(word)
    found = ask_index(
        lambda connection: search_entries(connection, " ".join(text), Filters(**filters), limit)
    )
    report(found.entries, _matching_lines(found.entries))
    if not found.total:
        tell("Nothing found.")
    elif found.by_substring:
        tell("No whole word matches, so these are substring matches.")
    if found.total > len(found.entries):
        tell(f"Showing {len(found.entries)} of {found.total}; --limit 0 shows all.")


def ask_index(query: Callable[[sqlite3.Connection], T]) -> T:
    """Query a fresh cook.db, and say which files are missing from it."""
    place = workspace()
    if not place.exists():
        tell(f"There is no notebook in {place.root} yet.")
    answer, unread = database.read(
        place, COOK, lambda connection: (query(connection), unread_files(connection))
    )
    for problem in unread[:_WARNINGS_SHOWN]:
        warn("left out {path}:{line}: {message}".format(**problem))
    if len(unread) > _WARNINGS_SHOWN:
        warn(f"left out {len(unread) - _WARNINGS_SHOWN} more; `cookpub validate` lists them.")
    return answer


def _table(entries: list[dict[str, Any]]) -> Iterator[str]:
    slugs, categories = (
        min(40, max((len(entry[column] or "-") for entry in entries), default=0))
        for column in ("slug", "category")
    )
    for entry in entries:
        yield printable(
            f"{entry['slug']:{slugs}}  {entry['type']:6}  {entry['category'] or '-':{categories}}  "
            f"{entry['added'] or '-':10}  {entry['title']}"
        )


def _matching_lines(entries: list[dict[str, Any]]) -> Iterator[str]:
    for entry in entries:
        slug, matches = click.style(entry["slug"], fg="green"), entry["matches"]
        if not matches:
            yield f"{slug}: {printable(entry['title'])}"
        for match in matches[:_LINES_SHOWN]:
            yield f"{slug}:{match['line']}: {printable(match['text'])}"
        if len(matches) > _LINES_SHOWN:
            yield f"{slug}: and {len(matches) - _LINES_SHOWN} more lines"
