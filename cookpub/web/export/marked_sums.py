"""Sums among Obsidian's marks: a highlighted or struck figure, and a callout that is titled for a price."""

import re

from cookpub.language.patterns import pattern

_CALLOUT = pattern(r"^(?: {0,3}>){1,9} ?\[!(?P<kind>[^\]\n]{1,40}+)\][+-]? *+(?P<title>.*)", re.MULTILINE)
# Not a heading's underline, nor a fence.
_PAIR = pattern(r"(?<![=~])(?:==|~~)(?![=~])(?:(?<=\S..)|(?=\S))")
_MARKS = pattern(r"\*\*?|==|~~")


def plainly_marked(text: str) -> str:
    """Of the same length, with only the marks that the reader of sums knows."""
    text = _PAIR.sub("**", text) if "==" in text or "~~" in text else text
    if "[!" not in text:
        return text
    # With no title of its own, a callout shows its kind.
    return _CALLOUT.sub(lambda line: (line["title"] or line["kind"]).rjust(len(line[0]), "\n"), text)


def in_place_of(written: str, gap: str) -> str:
    """The sum in `**350** Kč` holds one half of a pair of marks, which the other half needs."""
    marks = list(_MARKS.finditer(written))
    if len(marks) != 1:
        return gap
    opens = written[: marks[0].start()][-1:].isspace()
    return marks[0][0] + gap if opens else gap + marks[0][0]
