"""Results of add, edit and relabel."""

from dataclasses import field
from pathlib import Path

from cookpub.api.results.finding import Entry
from cookpub.result import IF_SET, Result


class Saved(Result):
    slug: str
    entry: Entry


class Edited(Result):
    """The entry after the edit or, where nothing was asked for, the place of its file.

    Where several are named, the first four fields are about the first of them.
    """

    slug: str
    entry: Entry | None = field(default=None, metadata=IF_SET)
    path: str | None = field(default=None, metadata=IF_SET)
    absolute_path: Path | None = field(default=None, metadata=IF_SET)
    # Of several: every entry as the edit leaves it, and the slugs of those that it does not change.
    entries: list[Entry] | None = field(default=None, metadata=IF_SET)
    unchanged: list[str] | None = field(default=None, metadata=IF_SET)
    absolute_paths: list[Path] | None = field(default=None, metadata=IF_SET)


class Relabelled(Result):
    label: str
    old: str
    new: str
    # How many entries change, and which.
    count: int
    slugs: list[str]
    # The ids of the menu's rules that change with them.
    rules: list[str]
