"""How long a recipe takes from the start to the table."""

from collections.abc import Mapping
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.quantities.durations import parse_minutes, plain
from cookpub.recipes.reading.method_times import Method, read_method
from cookpub.recipes.reading.stated_times import Stated, labelled_times, stated_in, whole_time_in
from cookpub.recipes.reading.titles import kind_of

__all__ = ["Minutes", "minutes_of", "parse_minutes"]

_TITLE = pattern(r"\n(?:#+ ([^\n]*)|[*_]*([^\n:*_]{2,24})(?::[*_]*|[*_]+:?) *(?=\n))")
_LONGEST_BODY, _LONGEST_STATEMENT = 50_000, 160


class Minutes(NamedTuple):
    value: int
    is_estimated: bool


def minutes_of(fields: Mapping[str, str], body: str) -> Minutes | None:
    """`fields` is the header, with folded keys and text values."""
    header = stated_in(sorted(fields.items(), key=lambda field: field[0] != "minutes"))
    if "total" in header.parts:
        return Minutes(header.parts["total"], False)
    # Czech "doba přípravy" is the whole time, whereas "prep time" is the part before cooking.
    is_whole = header.parts.keys() >= {"prep", "cook"} or any("priprav" in key for key in fields)
    if header.parts and is_whole and not header.has_unread_part:
        return Minutes(sum(header.parts.values()), False)

    labelled, text = _without_statements(plain(body[:_LONGEST_BODY]))
    written = stated_in(labelled)
    stated = Stated(written.parts | header.parts, written.has_unread_part or header.has_unread_part)
    if "total" in stated.parts:
        return Minutes(stated.parts["total"], False)

    introduction_end, start, end = _outline(text)
    if not stated.parts and (whole := whole_time_in(text[:introduction_end])):
        return Minutes(whole, False)
    method = read_method(text[start:end])
    if stated.parts:
        return _completed(stated, method)
    return _estimate(method.timed + method.allowance) if method.allowance else None


def _without_statements(folded: str) -> tuple[list[tuple[str, str]], str]:
    labelled: list[tuple[str, str]] = []
    rest = [""]
    times: list[tuple[str, str]] = []
    for line in folded.splitlines():
        may_be_one = (":" in line or "|" in line) and len(line) <= _LONGEST_STATEMENT
        times = labelled_times(line, follows_one=bool(times)) if may_be_one else []
        if times:
            labelled += times
        else:
            rest.append(line)
    return labelled, "\n".join(rest) + "\n"


def _outline(text: str) -> tuple[int, int, int]:
    """Where the introduction ends, and where the method starts and ends."""
    titles = [
        (title, kind) for title in _TITLE.finditer(text) if (kind := kind_of(title[1] or title[2] or ""))
    ]
    first = titles[0][0].start() if titles else len(text)
    start = next((title.end() for title, kind in titles if kind == "method"), first if titles else 0)
    asides = (
        title.start() for title, kind in titles if kind == "aside" and title[1] and title.start() > start
    )
    return first, start, next(asides, len(text))


def _completed(stated: Stated, method: Method) -> Minutes:
    """The stated parts, and what the method shows that they leave out."""
    total = sum(stated.parts.values())
    if stated.has_unread_part:
        return _estimate(total + max(method.timed, method.allowance))
    if method.long_waits > total:
        return _estimate(total + method.long_waits)
    if "cook" not in stated.parts and method.timed > total:
        return _estimate(total + method.timed)
    if stated.parts.keys() == {"cook"} and method.timed > total:
        return _estimate(method.timed + method.allowance)
    if stated.parts.keys() == {"wait"}:
        return _estimate(total + method.allowance)
    return Minutes(total, False)


def _estimate(minutes: float) -> Minutes:
    return Minutes(max(5, round(minutes / 5) * 5), True)
