"""Results of list and search."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from datetime import date
from typing import Any, Literal, Self

from cookpub.result import IF_SET, Listing, Result


class Entry(Result):
    """A recipe or a tea."""

    slug: str
    type: Literal["recept", "caj"]
    title: str
    category: str | None
    cuisine: str | None
    origin: str | None
    tags: list[str]
    added: date | None
    path: str
    # With `without`: the lines that could not be checked for it.
    unchecked: list[str] | None = field(default=None, kw_only=True, metadata=IF_SET)
    # In a list that is sorted by it.
    last_cooked: date | None = field(default=None, kw_only=True, metadata=IF_SET)

    @classmethod
    def of(cls, row: Mapping[str, Any], **more: Any) -> Self:
        days = {name: date.fromisoformat(row[name]) for name in ("added", "last_cooked") if row.get(name)}
        return cls(**{**row, **days, **more})


class EntryList(Listing[Entry]):
    def __init__(self, entries: Iterable[Entry], warnings: Iterable[str], total: int) -> None:
        super().__init__(entries, warnings)
        # How many there are without the limit.
        self.total = total


class Match(Result):
    line: int
    text: str


class Hit(Entry):
    matches: list[Match]

    @classmethod
    def of(cls, row: Mapping[str, Any], **more: Any) -> Self:
        return super().of(row, matches=[Match(**match) for match in row["matches"]], **more)


class Hits(Listing[Hit]):
    def __init__(self, hits: Iterable[Hit], warnings: Iterable[str], total: int, by_substring: bool) -> None:
        super().__init__(hits, warnings)
        # How many there are without the limit.
        self.total = total
        # No whole word matched, so these only contain the text.
        self.by_substring = by_substring
