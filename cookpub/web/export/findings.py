"""What an export tells of its cleaning."""

from typing import Literal

from cookpub.result import Result
from cookpub.text.folding import tidy

# `private` is a trace of a private entry, and `link` a link to one that is only not selected.
Kind = Literal["price", "comment", "private", "link"]
_AROUND = 40


class Removed(Result):
    slug: str
    kind: Kind
    text: str


class Unsure(Result):
    """Something that was exported, and that its owner should look at."""

    # None where it is in no one entry's page.
    slug: str | None
    text: str


def passage(text: str, start: int, end: int) -> str:
    """A find with the words around it on its line."""
    before = text[max(start - _AROUND, 0) : start].rpartition("\n")[2]
    after = text[end : end + _AROUND].partition("\n")[0]
    before = before.partition(" ")[2] if len(before) == _AROUND else before
    after = after.rpartition(" ")[0] if len(after) == _AROUND else after
    return tidy(before + text[start:end] + after)
