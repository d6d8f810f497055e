"""A recipe's ingredients on its page: boxes to tick, and the same lines in other amounts."""

import re
from collections.abc import Callable
from fractions import Fraction
from html import escape, unescape
from itertools import accumulate

from cookpub.food.method import mentions
from cookpub.food.scaling import edited, list_edits, method_edits
from cookpub.food.sections import ingredient_items
from cookpub.food.writing import Edit
from cookpub.web.pages.markup import inline_text

FACTORS = {"½": Fraction(1, 2), "2": Fraction(2), "3": Fraction(3)}
# Private-use characters carry each ingredient's line number through the Markdown parser,
_MARK = "\ue000"
_MARKED = re.compile(rf"(<(?:li|dt|td|p)>\s*+)?{_MARK}(\d+){_MARK} ?")
# the place of each amount in the method, and the place for the words "not scaled".
_OPEN, _CLOSE, _NOT_SCALED = "\ue001", "\ue002", "\ue003"
_AMOUNT = re.compile(rf"{_OPEN}(\d+){_OPEN}([^{_CLOSE}<>]*+){_CLOSE}")
_STRAY = re.compile(rf"{_OPEN}\d+{_OPEN}|{_CLOSE}")
_SYNTAX = re.compile(r"[*_`\[\]<>\\|~]")


class IngredientList:
    def __init__(self, body: str, is_recipe: bool, render: Callable[[str], str]) -> None:
        self._body = body
        self._render = render
        self._items = [item for item, _ in ingredient_items(body)] if is_recipe else []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in body.split("\n"))]
        self.lines = {item.line: inline_text(item.text) for item in self._items}
        found = mentions(body, self._items) if self._items else []
        self._in_method = {
            label: list(method_edits(body, factor, self._items, found, _NOT_SCALED))
            for label, factor in FACTORS.items()
        }
        # A stretch that a script can swap must not cut through Markdown.
        phrases = [(start, end) for start, end, _ in found if not _SYNTAX.search(body, start, end)]
        self._amounts = _joined(
            [*phrases, *(edit[:2] for edits in self._in_method.values() for edit in edits)]
        )

    def whole_note(self) -> str:
        spans = [
            (start, end, f"{_OPEN}{number}{_OPEN}{self._body[start:end]}{_CLOSE}")
            for number, (start, end) in enumerate(self._amounts)
        ]
        markup = self._with_boxes(self._marked_lines(edited(self._body, spans)), named=True)
        return _STRAY.sub("", _AMOUNT.sub(r'<span data-amount="\1">\2</span>', markup))

    def scaled(self, not_scaled: str) -> dict[str, str]:
        """For each factor, the list's stretch of the note and the method's amounts. Empty if none changes."""
        stretches = {}
        for label, factor in FACTORS.items():
            edits = list(list_edits(factor, self._items, _NOT_SCALED))
            if all(new == _NOT_SCALED for _, _, new in edits):
                return {}
            lines = self._marked_lines(edited(self._body, edits))
            start, end = min(self.lines) - 1, max(self.lines)
            while start and lines[start - 1].strip():  # A table needs its head.
                start -= 1
            while end < len(lines) and (lines[end].strip() or "".join(lines[end + 1 : end + 2])[:1] == ":"):
                end += 1
            markup = self._with_boxes(lines[start:end], named=False) + self._method(self._in_method[label])
            stretches[label] = markup.replace(
                _NOT_SCALED, f' <span class="not-scaled">({escape(not_scaled)})</span>'
            )
        return stretches

    def _method(self, edits: list[Edit]) -> str:
        spans = []
        for number, (start, end) in enumerate(self._amounts):
            own = [(a - start, b - start, new) for a, b, new in edits if start <= a and b <= end]
            text = escape(unescape(edited(self._body[start:end], own)))
            spans.append(f'<span data-amount="{number}">{text}</span>')
        return "".join(spans)

    def _marked_lines(self, body: str) -> list[str]:
        """Scaling keeps every item's line, and the column in which it starts."""
        lines = body.split("\n")
        starts = self._line_starts
        for item in self._items:
            offset = min(item.places)[0]
            line, column = lines[item.line - 1], offset - starts[item.line - 1]
            if not line.lstrip().startswith(("<", "&nbsp;")) and column >= 0 and offset < starts[item.line]:
                lines[item.line - 1] = f"{line[:column]}{_MARK}{item.line}{_MARK} {line[column:]}"
            elif line.startswith("&nbsp;") or not line.startswith("<"):  # A term that stands empty.
                lines[item.line - 1] = f"{_MARK}{item.line}{_MARK} {line}"
        return lines

    def _with_boxes(self, lines: list[str], named: bool) -> str:
        def box(mark: re.Match[str]) -> str:
            if not mark[1] or int(mark[2]) not in self.lines:
                return mark[1] or ""
            label = f' aria-label="{escape(self.lines[int(mark[2])])}"' if named else ""
            return f'{mark[1]}<input type="checkbox" data-line="{mark[2]}"{label}>'

        return _MARKED.sub(box, self._render("\n".join(lines)))


def _joined(spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    joined: list[tuple[int, int]] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined
