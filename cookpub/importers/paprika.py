"""Paprika's recipe JSON, whose ingredients and directions are plain text and whose photo is inside it."""

import base64
import re
from collections.abc import Callable
from typing import Any

from cookpub.importers.recipe import Recipe, Section
from cookpub.importers.recipe_values import (
    add_line,
    date_of,
    lines_of,
    names_of,
    objects,
    photo_suffix,
    rating_of,
    text_of,
    times_of,
)

_TITLE = re.compile(r"\*\*([^*]{1,60}?):?\*\*:?|([^\d:.]{1,60}):")
_LINK = re.compile(r"\[(?:recipe|photo):([^\]]{0,200}+)\]")


def is_paprika_recipe(data: dict[str, Any]) -> bool:
    return "name" in data and "directions" in data and "ingredients" in data


def read_paprika_recipe(data: dict[str, Any], read_again: Callable[[], dict[str, Any]]) -> Recipe:
    """The photo is decoded again when it is written, so that thousands need not wait in memory."""
    categories, suffix = names_of(data.get("categories")), photo_suffix(_photo(data))
    return Recipe(
        title=text_of(data.get("name")),
        description="\n".join(lines_of(data.get("description"))),
        servings=text_of(data.get("servings")),
        times=times_of(**{name: data.get(name) for name in ("prep_time", "cook_time", "total_time")}),
        ingredients=_sections(lines_of(data.get("ingredients"))),
        steps=_sections(lines_of(data.get("directions"))),
        notes=[Section(lines_of(data.get("notes")) + lines_of(data.get("nutritional_info")))],
        tags=categories,
        category="".join(categories[:1]),
        rating=rating_of(data.get("rating")),
        source=text_of(data.get("source_url") or data.get("source")),
        added=date_of(data.get("created")),
        photo=(suffix, lambda: _photo(read_again())) if suffix else None,
        other_fields={"difficulty": text_of(data.get("difficulty"))},
    )


def _sections(lines: list[str]) -> list[Section]:
    sections: list[Section] = []
    for line in lines:
        title = _TITLE.fullmatch(line)
        add_line(sections, "" if title else _LINK.sub(r"\1", line), title[1] or title[2] if title else "")
    return sections


def _photo(data: dict[str, Any]) -> bytes:
    """`photo_data` is a thumbnail when the full photo is among `photos`."""
    large = [
        photo.get("data")
        for photo in objects(data.get("photos"))
        if photo.get("filename") == data.get("photo_large")
    ]
    try:
        return base64.b64decode(next(filter(None, [*large, data.get("photo_data")]), ""))
    except (ValueError, TypeError):
        return b""
