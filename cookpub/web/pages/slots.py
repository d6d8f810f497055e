"""The stretches of a text that a page rewrites when it scales, cut so that none holds any Markdown."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from html import escape, unescape
from itertools import pairwise

from cookpub.language.spans import HIDDEN
from cookpub.recipes.reader import hide_markup
from cookpub.recipes.scaling.writing import Edit
from cookpub.web.pages import marks

Span = tuple[int, int]
_SHOWN = re.compile(f"[^{HIDDEN}]+")
_MARKED = re.compile(rf"<[^<>]*+>|{marks.SLOT}({marks.NUMBER})[^{marks.SLOT_END}<]*+{marks.SLOT_END}")


class Slots:
    def __init__(self, text: str, spans: Iterable[Span]) -> None:
        spans = set(spans)
        covered = {position for start, end in spans for position in range(start, end)}
        cuts = sorted({edge for span in spans for edge in span})
        # An entity has to stay in one piece.
        lines = text.replace("&nbsp;", " " * 6).replace("&amp;", " " * 5).split("\n") if spans else []
        bare = "\n".join(map(hide_markup, lines))
        pieces = (_SHOWN.finditer(bare, start, end) for start, end in pairwise(cuts) if start in covered)
        empty = [span for span in spans if span[0] == span[1]]
        self._spans = sorted([*empty, *(piece.span() for found in pieces for piece in found)])
        self._text = text

    def __len__(self) -> int:
        return len(self._spans)

    def as_json(self) -> list[tuple[int, int, str]]:
        return [(start, end, unescape(self._text[start:end])) for start, end in self._spans]

    def marking(self) -> Iterator[Edit]:
        for number, (start, end) in enumerate(self._spans):
            yield start, end, marks.numbered(marks.SLOT, number) + self._text[start:end] + marks.SLOT_END

    def filled(self, markup: str, edits: Iterable[Edit]) -> str:
        """An edit goes into the first slot that it covers, and empties the others."""
        texts, position = [written for _, _, written in self.as_json()], 0
        for start, end, new in sorted(edits):
            if start < position:
                continue
            position = end
            for index in range(
                bisect_left(self._spans, (start, 0)), bisect_left(self._spans, (end, end + 1))
            ):
                first, last = self._spans[index]
                if (first == last) == (start == end):
                    texts[index], new = (texts[index] if start == end else "") + new, ""

        def slot(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0]
            number = marks.number_of(found[1])
            return f'<span data-slot="{number}">{escape(texts[number], quote=False)}</span>'

        return _MARKED.sub(slot, markup) if texts else markup
