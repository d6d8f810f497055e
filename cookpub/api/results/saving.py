"""Results of add and edit."""

from dataclasses import field
from pathlib import Path

from cookpub.api.results.finding import Entry
from cookpub.result import IF_SET, Result


class Saved(Result):
    slug: str
    entry: Entry


class Edited(Result):
    """The entry after the edit or, where nothing was asked for, the place of its file."""

    slug: str
    entry: Entry | None = field(default=None, metadata=IF_SET)
    path: str | None = field(default=None, metadata=IF_SET)
    absolute_path: Path | None = field(default=None, metadata=IF_SET)
