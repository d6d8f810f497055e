"""Boxes to tick: one for each ingredient, and one for each task."""

import re
from collections import Counter
from html import escape
from zlib import crc32

from cookpub.web.pages import marks
from cookpub.web.pages.markup import plain_text

_TASK = f"[{marks.TASK}{marks.DONE}]"
_BOX = re.compile(rf"(?:({_TASK})\s*+)?{marks.BOX}({marks.NUMBER}) ?|({_TASK})")
_LINE_END = re.compile(r"</(?:li|p|tr|dd)>|<[ou]l>|$")


def with_boxes(markup: str, lines: list[str], can_be_ticked: bool) -> str:
    """A tick is kept under its line's words, so it stays on that line when others are added above it."""
    seen = Counter[str]()

    def box(found: re.Match[str]) -> str:
        end = _LINE_END.search(markup, found.end(), found.end() + 2000)
        line = re.sub(r'<span class="not-scaled".*?</span>', "", markup[found.end() : end and end.start()])
        label = " ".join(marks.without_marks(plain_text(line)).split()) or "…"
        number = marks.number_of(found[2]) if found[2] else len(lines)
        words = lines[number] if number < len(lines) else label
        seen[words] += 1
        kind = f'data-tick="{crc32(words.encode()):x}-{seen[words]}"' if can_be_ticked else "disabled"
        state = " data-ingredient" * bool(found[2]) + " checked" * (marks.DONE in (found[1], found[3]))
        return f'<input type="checkbox" autocomplete="off" {kind}{state} aria-label="{escape(label)}">'

    return _BOX.sub(box, markup)
