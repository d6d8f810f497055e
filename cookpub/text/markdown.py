"""The little Markdown structure that quick commands need, without loading a parser."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_FENCE = re.compile(r"\s*+(`{3,}+(?=[^`]*$)|~{3,})")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:\s(.*))?")
_UNDERLINE = re.compile(r" {0,3}(?:=+|-{3,})\s*")
_MAY_HAVE_H1 = re.compile(r"#(?<!##)\s|=[^\S\r\n]*+(?:[\r\n]|\Z)")
_NOT_A_PARAGRAPH = re.compile(r"\s*+(?:$|[-*+:>]\s|\d+[.)]\s|[#|<]|[-=]{3})")


class Line(NamedTuple):
    number: int
    start: int
    text: str


class Heading(NamedTuple):
    level: int
    text: str
    line: Line


def lines(text: str) -> Iterator[Line]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        if match[0]:
            yield Line(number, match.start(), match[1])


def prose_lines(text: str) -> Iterator[Line]:
    """The lines outside code fences."""
    if "```" not in text and "~~~" not in text:
        return lines(text)
    return _outside_fences(text)


def _outside_fences(text: str) -> Iterator[Line]:
    fence = ""
    for line in lines(text):
        marker = _FENCE.match(line.text)
        if fence:
            if marker and marker[1].startswith(fence) and not line.text[marker.end() :].strip():
                fence = ""
        elif marker:
            fence = marker[1]
        else:
            yield line


def headings(text: str) -> Iterator[Heading]:
    previous = Line(0, 0, "")
    for line in prose_lines(text):
        if marked := _HEADING.fullmatch(line.text):
            title = (marked[2] or "").strip()
            unclosed = title.rstrip("#")
            yield Heading(len(marked[1]), unclosed.strip() if unclosed.endswith(" ") else title, line)
        elif (
            _UNDERLINE.fullmatch(line.text)
            and previous.number == line.number - 1
            and not _NOT_A_PARAGRAPH.match(previous.text)
        ):
            yield Heading(1 if "=" in line.text else 2, previous.text.strip(), previous)
        previous = line


def in_heading(title: str) -> str:
    """A # at a heading's end only closes it, so a title that ends in one needs another."""
    return f"{title} #" if title.endswith("#") and title.rstrip("#")[-1:] in ("", " ") else title


def first_h1(text: str) -> Heading | None:
    if not _MAY_HAVE_H1.search(text):
        return None
    return next((heading for heading in headings(text) if heading.level == 1 and heading.text), None)


def line_at(text: str, offset: int) -> int:
    before = text[:offset]
    return before.count("\n") + before.count("\r") - before.count("\r\n") + 1
