"""Boxes to tick: one for each ingredient, and one for each task."""

import re
from collections import Counter
from html import escape
from zlib import crc32

from cookpub.web.pages import marks
from cookpub.web.pages.markup import plain_text

# A task's mark, an ingredient's with its number, or both.
_BOX = re.compile(
    rf"([{marks.TASK}{marks.DONE}{marks.BOX}])(?:(?:(?<={marks.BOX})|\s*+{marks.BOX})({marks.NUMBER}) ?)?"
)
_LINE_END = re.compile(r"<(?:/li|/p|/tr|/dd|[ou]l)>")
_NOT_SCALED = re.compile(r'<span class="not-scaled".*?</span>')
_LONGEST_LINE = 2000


def with_boxes(markup: str, lines: list[str], can_be_ticked: bool) -> str:
    """A tick is kept under its line's words, so it stays on that line when others are added above it."""
    seen = Counter[str]()

    def box(found: re.Match[str]) -> str:
        following = markup[found.end() : found.end() + _LONGEST_LINE]
        line = _NOT_SCALED.sub("", _LINE_END.split(following, maxsplit=1)[0])
        label = " ".join(marks.without_marks(plain_text(line)).split()) or "…"
        number = marks.number_of(found[2]) if found[2] else len(lines)
        words = lines[number] if number < len(lines) else label
        seen[words] += 1
        kind = f'data-tick="{crc32(words.encode()):x}-{seen[words]}"' if can_be_ticked else "disabled"
        state = " data-ingredient" * bool(found[2]) + " checked" * (found[1] == marks.DONE)
        return f'<input type="checkbox" autocomplete="off" {kind}{state} aria-label="{escape(label)}">'

    return _BOX.sub(box, markup)
