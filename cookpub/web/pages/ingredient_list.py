"""A recipe's ingredients on its page: a row and a box for each, however they were written."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from cookpub.language.spans import Edit
from cookpub.recipes.values import Item
from cookpub.web.pages import marks

# Markdown takes these for text.
_NO_LIST = re.compile(r"[\s>]*+(?:[^\w\s\0-\x7f]\ufe0f?|-$|\d{1,3}、)\s*+|\s*+")
_LABEL = re.compile(r"[^:：|]{1,24}[:：][*_\s]*+")
_DEFINITION = re.compile(r"\s++:\s")
_BETWEEN = " \t,;，；、。."


def as_rows(body: str, items: Sequence[Item]) -> Iterator[Edit]:
    """The edits after which Markdown makes a row of each item, with a mark where its box goes."""
    lines = {item.line for item in items}
    for line, numbered in groupby(enumerate(items), lambda each: each[1].line):
        own = [(*min(item.places), marks.numbered(marks.BOX, number) + " ") for number, item in numbered]
        first, _, box = own[0]
        start, end = body.rfind("\n", 0, first) + 1, (body + "\n").index("\n", first)
        before = body[start:first]
        if _LABEL.fullmatch(before) and not before.lstrip().startswith(("- ", "* ", "+ ")):
            yield from _in_a_sentence(body, own, end)
        elif before.strip() == ":" and (term := re.compile(r"&nbsp;\s*+\Z").search(body, 0, start)):
            yield term.start(), term.start(), box
        elif _NO_LIST.fullmatch(before) and "|" not in body[first:end] and not _DEFINITION.match(body, end):
            yield start, first, f"{before[: before.rfind('>') + 1]}- {box}"
            if line + 1 not in lines and not before.strip():
                yield end, end + 1, "\n\n"
        else:
            yield first, first, box


def _in_a_sentence(body: str, items: list[tuple[int, int, str]], end: int) -> Iterator[Edit]:
    """From "Suroviny: 2 vejce, 100 g mouky". What is no ingredient gets a row without a box."""
    position = items[0][0]
    for start, item_end, box in items:
        yield position, start, f"{_row(body[position:start])}\n- {box}"
        position = item_end
    yield position, end + 1, _row(body[position:end]) + "\n\n"


def _row(text: str) -> str:
    return f"\n- {words}" if (words := text.strip(_BETWEEN)) else ""
