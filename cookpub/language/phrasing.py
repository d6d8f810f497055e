"""Naming or counting several things in one line of a message."""

from collections.abc import Sequence

_MOST_NAMED = 10


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + (f" and {more} more" if more > 0 else "")


def doubts_line(count: int, where: str, consequence: str = "") -> str:
    """The one line in which a command counts its doubts. `where` is "gulas" or "4 of these recipes"."""
    doubts, them = ("1 doubt", "it") if count == 1 else (f"{count} doubts", "them")
    return f"{doubts} in {where}{consequence and f', so {consequence}'}; `cookpub doubts` lists {them}."
