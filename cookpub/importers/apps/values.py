"""Taking loosely typed values out of recipe JSON. What is taken is removed, so that the rest can be kept."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple, TypeVar

from cookpub.importers.markup import as_markdown, without_html
from cookpub.importers.recipe import Markdown, Photo
from cookpub.language.folding import tidy
from cookpub.notebook.tags import BETWEEN_TAGS
from cookpub.quantities.dates import parse_date
from cookpub.quantities.decimals import decimal_of
from cookpub.quantities.durations import iso_minutes
from cookpub.store.change import Content

Fields = dict[str, Any]
T = TypeVar("T")


class Beside(NamedTuple):
    """The files that lie beside a recipe."""

    # Given names without their ending, the first that is a photo.
    photo: Callable[[Iterable[str]], Photo | None] = lambda names: None
    file: Callable[[str], Content | None] = lambda name: None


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


def is_plural(amount: str) -> bool:
    try:
        return decimal_of(amount) > 1
    except ArithmeticError:
        return False


def number_text(number: float) -> str:
    """A typed number such as 0.0625 stays whole. One that an app worked out, as a third, is rounded."""
    is_typed = round(number, 5) == round(number, 9)
    places = 5 if is_typed else 3 if abs(number) >= 0.1 else 6
    return f"{number:.{places}f}".rstrip("0").rstrip(".")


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


def working_copy(value: Any) -> Any:
    """With keys in snake_case, and with lists where PHP wrote one that has gaps as {"0": …, "2": …}."""
    if isinstance(value, list):
        return list(map(working_copy, value))
    if not isinstance(value, dict):
        return value
    if value and all(re.fullmatch("[0-9]{1,6}", key) for key in value):
        return [working_copy(value[key]) for key in sorted(value, key=int)]
    copy: Fields = {}
    for key, inner in value.items():
        name = re.sub("(?<=[a-z])(?=[A-Z])", "_", key).lower()
        while name in copy:
            name += "_"
        copy[name] = working_copy(inner)
    return copy


def items_of(data: Fields, key: str, order: str = "") -> list[Fields]:
    """The key's items as objects, a bare one as its `text`. They stay in place, to be taken from."""
    items = [item if isinstance(item, dict) else {"text": item} for item in _flat(data.get(key))]
    if order and all(re.fullmatch("-?[0-9]{1,9}", str(item.get(order))) for item in items):
        items.sort(key=lambda item: int(item.pop(order)))
    data[key] = items
    return items


def _flat(value: Any) -> Iterator[Any]:
    for item in listed(value):
        yield from _flat(item) if isinstance(item, list) else [item]


def take_as(data: Fields, key: str, read: Callable[[Any], T]) -> T | None:
    """The first text or number under the key that `read` makes something of."""
    value = data.get(key)
    if isinstance(value, list | dict):
        places = ((item, inner) for item in items_of(data, key) for inner in ("name", "text", "@value"))
        return next(filter(None, (take_as(item, inner, read) for item, inner in places)), None)
    if not value or isinstance(value, bool) or not (found := read(value)):
        return None
    del data[key]
    return found


def take(data: Fields, *keys: str) -> str:
    """One line, from the first of the keys that has any."""
    return next(filter(None, (take_as(data, key, text_of) for key in keys)), "")


def take_lines(data: Fields, *keys: str) -> list[str]:
    return next(filter(None, (take_as(data, key, lines_of) for key in keys)), [])


def take_markdown(data: Fields, key: str) -> Markdown:
    return take_as(data, key, lambda value: as_markdown(str(value))) or Markdown()


def take_each(data: Fields, key: str) -> list[str]:
    return list(filter(None, (take(item, "name", "text", "@value") for item in items_of(data, key))))


def take_names(data: Fields, key: str) -> list[str]:
    """Commas divide a single text, but not the items of a list."""
    if isinstance(data.get(key), str):
        return list(filter(None, map(str.strip, BETWEEN_TAGS.split(take(data, key)))))
    return take_each(data, key)


def take_times(data: Fields, **keys: str) -> dict[str, int | str]:
    """Minutes from an ISO duration or a bare number; anything else in the source's own words."""
    times: dict[str, int | str] = {}
    for name, key in keys.items():
        text = take(data, key)
        if len(text) < 40 and (minutes := iso_minutes(text)) is not None:
            times[name] = round(minutes)
        else:
            times[name] = int(text) if re.fullmatch("[0-9]{1,6}", text) else text
    return {name: time for name, time in times.items() if time}


def take_nutrition(data: Fields) -> dict[str, str]:
    """`fat_content` becomes `fat`, which is how a header states it."""
    stated: dict[str, str] = {}
    for figures in items_of(data, "nutrition")[:1]:
        for key, value in list(figures.items()):
            name = key.removesuffix("_content")
            if key.startswith("@") or key.endswith("id") or name in stated:
                continue
            if isinstance(value, dict):
                text = f"{take(value, 'value')} {take(value, 'unit_text')}".strip()
            else:
                text = "0" if value == 0 and value is not False else take(figures, key)
            if text:
                stated[name] = number_text(float(text)) if re.fullmatch(r"\d{1,9}\.\d+", text) else text
    return stated
