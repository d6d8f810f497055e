"""A note's lines as Markdown understands them: headings, bullets, rows and plain text."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Literal, NamedTuple
from unicodedata import category

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.recipes.reading.markup import Event, events_in, without_markup

# "wrap" goes on with the bullet above it. "head" is a table's first row, and "tag" a line of HTML.
Kind = Literal["heading", "text", "bullet", "wrap", "head", "row", "definition", "rule", "tag"]

_IN_A_LINE = frozenset(("Text", "Code", "InlineHtml", "FootnoteReference"))
_AROUND_WORDS = ("Emphasis", "Strong", "Link", "Image")
_OPENING, _CLOSING = (frozenset(sign + tag for tag in _AROUND_WORDS) for sign in "+-")
# People type marks that Markdown does not know, and put its own where it does not look: in HTML, or indented.
_TYPED_BULLET = pattern(r"\s*+(?:[-*+]\s|[•·–]|(\d{1,3})(?:[.)]\s|、))\s*+(?:\[[ xX]\]\s*+)?")
_SIGN = pattern(r"\s*+([^\w\s])\ufe0f?\s*+")
# Unicode's dashes, arrows, shapes and emoji, and the private signs that Word pastes.
_KINDS_OF_MARK = ("Pd", "Po", "Sm", "So", "Co")
_TYPED_HEADING = pattern("#{1,6}+(?![#\\d])")


class Line(NamedTuple):
    kind: Kind
    number: int
    # Its text without any list mark. Only a table's row has several.
    cells: tuple[Span, ...]
    # A heading's level, or how many lists hold the line.
    depth: int = 0
    is_numbered: bool = False


class Outline(NamedTuple):
    body: str
    # The body, of the same length, with all markup hidden.
    text: str
    lines: list[Line]
    # The place of each line of the body, and one past its end.
    line_starts: list[int]


def outline_of(body: str) -> Outline:
    events = events_in(body)
    text = without_markup(body, events)
    walk = _Walk(body, text)
    return Outline(body, text, [*walk.lines(events)], walk.line_starts)


class _Walk:
    def __init__(self, body: str, text: str) -> None:
        self._body, self._text = body, text
        self.line_starts = [0, *accumulate([len(line) + 1 for line in body.split("\n")])]
        # For each list that is open, whether it is numbered.
        self._lists: list[bool] = []

    def lines(self, events: list[Event]) -> Iterator[Line]:
        kind: Kind = "text"
        first = last = -1
        level = skipped = 0
        cells: list[Span] = []
        for name, value, start, end in events:
            if start < skipped:
                continue
            if name in _IN_A_LINE or name in _CLOSING or name in _OPENING:
                if first < 0:
                    first = end if name in _CLOSING else start
                last = start if name in _OPENING else end
                continue
            if first >= 0:
                if kind == "head" or kind == "row":
                    cells.append((first, last))
                else:
                    yield from self._line(kind, first, last, level)
                    goes_on = name == "SoftBreak" or name == "HardBreak"
                    kind = "wrap" if goes_on and kind in ("bullet", "wrap") else "text"
                first = -1
            if name == "+Item":
                kind = "bullet"
            elif name == "-Item" or name == "-Heading":
                kind = "text"
            elif name == "+List":
                self._lists.append(value is not None)
            elif name == "-List":
                self._lists.pop()
            elif name == "+Heading":
                kind, level = "heading", int(value["level"][1])
            elif name == "+TableHead" or name == "+TableRow":
                kind = "head" if name == "+TableHead" else "row"
            elif name == "-TableHead" or name == "-TableRow":
                yield Line(kind, self._number_at(start), tuple(cells))
                kind, cells = "text", []
            elif name == "+DefinitionListDefinition":
                kind = "definition"
            elif name == "Rule":
                yield Line("rule", self._number_at(start), ())
            elif name == "+HtmlBlock" or name == "+CodeBlock":
                skipped = end
                yield from self._raw_lines(start, end) if value in (None, "Indented") else ()

    def _line(
        self, kind: Kind, start: int, end: int, level: int = 0, is_indented: bool = False
    ) -> Iterator[Line]:
        number, depth = self._number_at(start), len(self._lists)
        is_numbered, is_plain = kind == "bullet" and self._lists[-1], kind in ("text", "wrap")
        if self._body[start - 1 : start] == "\\":  # A mark that is escaped is meant as text.
            start -= 1
        elif is_plain and (typed := _TYPED_HEADING.match(self._body, start, end)):
            kind, start, level = "heading", typed.end(), len(typed[0])
        elif is_plain and (typed := _TYPED_BULLET.match(self._body, start, end)):
            kind, start, depth, is_numbered = "bullet", typed.end(), depth + 1 + is_indented, bool(typed[1])
        elif is_plain and (sign := _SIGN.match(self._body, start, end)) and self._is_a_mark(sign[1], number):
            kind, start, depth = "bullet", sign.end(), depth + 1 + is_indented
        if self._text[start:end].strip() or (kind == "text" and self._body.startswith("&nbsp;", start)):
            yield Line(kind, number, ((start, end),), level if kind == "heading" else depth, is_numbered)

    def _is_a_mark(self, sign: str, number: int) -> bool:
        """Any sign that opens two lines in a row makes a list. On one it may adorn a title or a tip."""
        if sign != "-" and (sign.isascii() or category(sign) not in _KINDS_OF_MARK):
            return False
        starts = self.line_starts
        above = self._body[starts[max(0, number - 3)] : starts[number - 1]].rstrip().rpartition("\n")[2]
        below = self._body[starts[number] : starts[min(number + 2, len(starts) - 1)]]
        return above.lstrip().startswith(sign) or below.lstrip().startswith(sign)

    def _raw_lines(self, start: int, end: int) -> Iterator[Line]:
        margin = start - self.line_starts[self._number_at(start) - 1]
        for line in self._body[start - margin : end].split("\n"):
            indent = len(line) - len(line.lstrip())
            first, last = start - margin + indent, start - margin + len(line.rstrip())
            if line.lstrip().startswith("<") and not self._text[first:last].strip():
                yield Line("tag", self._number_at(first), ((first, last),))
            elif first < last:
                yield from self._line("text", first, last, is_indented=indent > margin)
            start += len(line) + 1

    def _number_at(self, place: int) -> int:
        return bisect_right(self.line_starts, place)
