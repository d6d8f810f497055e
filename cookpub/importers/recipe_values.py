"""Reading the loosely typed values of recipe JSON."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any, NamedTuple

from cookpub.importers.html_text import without_html
from cookpub.importers.recipe import Section
from cookpub.language.folding import fold, tidy
from cookpub.quantities.dates import parse_date
from cookpub.quantities.decimals import decimal_of
from cookpub.quantities.durations import iso_minutes
from cookpub.store.change import Content

Photo = tuple[str, Content]


class Beside(NamedTuple):
    """The files that lie beside a recipe."""

    # Given names without their ending, the first that is a photo.
    photo: Callable[[Iterable[str]], Photo | None] = lambda names: None
    file: Callable[[str], Content | None] = lambda name: None


_SERVINGS = ("serving", "portion", "person", "people", "porc", "osob")
_SIGNATURES = {
    rb"\xff\xd8\xff": ".jpg",
    rb"\x89PNG": ".png",
    rb"GIF8": ".gif",
    rb"RIFF....WEBP": ".webp",
    rb"....ftypavi": ".avif",
}
_NUMBERING = re.compile(r"(?:(?:step|krok) )?(\d{1,2})\\?[.):] ", re.IGNORECASE)


def photo_suffix(content: bytes) -> str | None:
    return next(
        (suffix for start, suffix in _SIGNATURES.items() if re.match(start, content, re.DOTALL)), None
    )


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value in (None, "") else [value]


def objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in listed(value) if isinstance(item, dict)]


def lines_of(value: Any) -> list[str]:
    """Plain lines from text that may hold HTML, from a number, or from an object's name."""
    if isinstance(value, dict):
        value = value.get("name") or value.get("text") or value.get("@value")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return []
    text = number_text(value) if isinstance(value, float) else str(value)
    return [line for line in map(tidy, without_html(text).splitlines()) if line]


def text_of(value: Any) -> str:
    """One line; of a list, its first item that has any text."""
    return next((" ".join(lines) for item in listed(value) if (lines := lines_of(item))), "")


def one_tag(name: str) -> str:
    """A note divides its tags at commas, so "Salt, Fat, Acid, Heat" can stay one only without them."""
    return tidy(re.sub("[,;，、]| #", " ", name))


def counts_servings(amount: str) -> bool:
    return fold(amount).rpartition(" ")[2].startswith(_SERVINGS)


def is_plural(amount: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]+)?", amount)) and float(amount) > 1


def number_text(number: float) -> str:
    """As it was typed, such as 0.0625. What an app worked out, such as a third, is rounded."""
    is_typed = round(number, 5) == round(number, 9)
    places = 5 if is_typed else 3 if abs(number) >= 0.1 else 6
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


def drop_numbering(sections: list[Section]) -> None:
    """Remove the source's own step numbers, but not the ordinal in a step such as "2. den otočte"."""
    expected = 1
    for section in sections:
        is_bulleted = all(line.startswith(("- ", "* ", "• ")) for line in section.lines)
        for index, line in enumerate(section.lines):
            found = _NUMBERING.match(line)
            if re.search(r"\n(?:[-*+]|\d{1,2}[.)]) ", line) and (is_bulleted or re.search(r"\n\d", line)):
                continue  # The step is a list of its own.
            if is_bulleted:
                section.lines[index] = type(line)(line[2:])
            elif found and int(found[1]) in (
                (1, expected) if index == 0 else (expected,) if expected > 1 else ()
            ):
                section.lines[index], expected = type(line)(line[found.end() :]), int(found[1]) + 1


def add_line(sections: list[Section], line: str, title: str = "") -> None:
    """A title starts a new section, and so does a line that is a Markdown subheading."""
    if "\n" not in line and (heading := re.match("#{2,6} ", line)):
        title, line = " / ".join(filter(None, (title, line[heading.end() :]))), ""
    if title or not sections:
        sections.append(Section([], title))
    if line:
        sections[-1].lines.append(line)


def times_of(**given: Any) -> dict[str, int | str]:
    """Minutes from an ISO duration or a bare number; anything else in the source's own words."""
    times: dict[str, int | str] = {}
    for name, value in given.items():
        text = text_of(value)
        if len(text) < 40 and (minutes := iso_minutes(text)) is not None:
            times[name] = round(minutes)
        else:
            times[name] = int(text) if re.fullmatch("[0-9]{1,6}", text) else text
    return {name: time for name, time in times.items() if time}


def rating_of(value: Any, best: Any = 5) -> float | None:
    """Out of five. Zero means unrated."""
    try:
        rating = float(decimal_of(text_of(value))) * 5 / float(text_of(best) or 5)
    except (ValueError, ArithmeticError):
        return None
    return round(rating, 1) if 0 < rating <= 5 else None


def date_of(value: Any) -> date | None:
    try:
        return parse_date(text_of(value))
    except ValueError:
        return None
