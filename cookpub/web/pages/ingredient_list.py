"""A recipe's ingredients on its page: boxes to tick, and the same lines in other amounts."""

import re
from collections.abc import Callable
from fractions import Fraction
from html import escape
from itertools import accumulate

from cookpub.food.scaling import scale_body
from cookpub.food.sections import ingredient_items
from cookpub.web.pages.markup import inline_text

FACTORS = {"½": Fraction(1, 2), "2": Fraction(2), "3": Fraction(3)}
# A private-use character carries each ingredient's line number through the Markdown parser.
_MARK = "\ue000"
_MARKED = re.compile(rf"(<(?:li|dt|td|p)>\s*+)?{_MARK}(\d+){_MARK} ?")


class IngredientList:
    def __init__(self, body: str, is_recipe: bool, render: Callable[[str], str]) -> None:
        self._body = body
        self._render = render
        self._items = [item for item, _ in ingredient_items(body)] if is_recipe else []
        self._line_starts = [0, *accumulate(len(line) + 1 for line in body.split("\n"))]
        self.lines = {item.line: inline_text(item.text) for item in self._items}

    def whole_note(self) -> str:
        return self._with_boxes(self._marked_lines(self._body), named=True)

    def scaled(self) -> dict[str, str]:
        """For each factor, the stretch of the note that has the ingredients. Empty if no amount changes."""
        stretches = {}
        for label, factor in FACTORS.items():
            body = scale_body(self._body, factor, self._items)
            if body == self._body:
                return {}
            lines = self._marked_lines(body)
            start, end = min(self.lines) - 1, max(self.lines)
            while start and lines[start - 1].strip():  # A table needs its head.
                start -= 1
            while end < len(lines) and (lines[end].strip() or "".join(lines[end + 1 : end + 2])[:1] == ":"):
                end += 1
            stretches[label] = self._with_boxes(lines[start:end], named=False)
        return stretches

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
