"""The little Markdown structure that quick commands need, without loading a parser."""

from collections.abc import Iterator
from itertools import accumulate, count
from typing import NamedTuple

from cookpub.language.patterns import pattern

_LINE = pattern(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_FENCE = pattern(r"\s*+(`{3,}+(?=[^`]*$)|~{3,})")
_HEADING = pattern(r" {0,3}(#{1,6})(?:\s(.*))?")
_UNDERLINE = pattern(r" {0,3}(?:=+|-{3,})\s*")
_H1_MARK = pattern(r"#(?<!##)\s")
_H1_UNDERLINE = pattern(r"=[^\S\r\n]*+(?:[\r\n]|\Z)")
_NOT_A_PARAGRAPH = pattern(r"\s*+(?:$|[-*+:>]\s|\d+[.)]\s|[#|<]|[-=]{3})")


class Line(NamedTuple):
    number: int
    start: int
    text: str


class Heading(NamedTuple):
    level: int
    text: str
    line: Line


def lines(text: str) -> Iterator[Line]:
    return map(Line._make, line_places(text))


def line_places(text: str) -> Iterator[tuple[int, int, str]]:
    """What `lines` gives, as plain tuples, which are quicker to make."""
    if "\r" in text:
        found = enumerate(_LINE.finditer(text), 1)
        return ((number, match.start(), match[1]) for number, match in found if match[0])
    texts = text.split("\n")
    if not texts[-1]:
        texts.pop()
    return zip(count(1), accumulate([len(line) + 1 for line in texts], initial=0), texts)


def prose_lines(text: str) -> Iterator[Line]:
    """The lines outside code fences."""
    return _outside_fences(text) if _has_fences(text) else lines(text)


def prose_line_places(text: str) -> Iterator[tuple[int, int, str]]:
    return _outside_fences(text) if _has_fences(text) else line_places(text)


def _has_fences(text: str) -> bool:
    return "```" in text or "~~~" in text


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
    if not _H1_MARK.search(text) and not ("=" in text and _H1_UNDERLINE.search(text)):
        return None
    return next((heading for heading in headings(text) if heading.level == 1 and heading.text), None)


def line_at(text: str, offset: int) -> int:
    before = text[:offset]
    return before.count("\n") + before.count("\r") - before.count("\r\n") + 1
