"""Taking values out of recipe JSON. Only what is returned is removed, so the rest can be kept as well."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from cookpub.importers.markup import as_markdown
from cookpub.importers.recipe import Markdown
from cookpub.importers.recipe_values import lines_of, listed, number_text, text_of, times_of

Fields = dict[str, Any]
T = TypeVar("T")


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
        return list(filter(None, map(str.strip, re.split("[,;，、]| #", take(data, key)))))
    return take_each(data, key)


def take_times(data: Fields, **keys: str) -> dict[str, int | str]:
    return times_of(**{name: take(data, key) for name, key in keys.items()})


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
