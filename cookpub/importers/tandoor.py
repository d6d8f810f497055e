"""Tandoor's recipe JSON, in which each step has its own ingredients."""

import re
from typing import Any

from cookpub.importers.recipe import Recipe
from cookpub.importers.recipe_values import (
    PhotoFinder,
    add_line,
    lines_of,
    names_of,
    objects,
    text_of,
    times_of,
)

_REFERENCE = re.compile(r"\{\{ *(?:ingredients\[(\d{1,3})\](?:\.(\w+))?|scale\(([\d.]+)\)) *\}\}")


def is_tandoor_recipe(data: dict[str, Any]) -> bool:
    return "name" in data and any("instruction" in step for step in objects(data.get("steps")))


def read_tandoor_recipe(data: dict[str, Any], find_photo: PhotoFinder) -> Recipe:
    recipe = Recipe(
        title=text_of(data.get("name")),
        description="\n".join(lines_of(data.get("description"))),
        servings=f"{text_of(data.get('servings') or '')} {text_of(data.get('servings_text'))}".strip(),
        times=times_of(prep_time=data.get("working_time"), cook_time=data.get("waiting_time")),
        tags=names_of(data.get("keywords")),
        source=text_of(data.get("source_url")),
        photo=find_photo(["image"]),
    )
    for step in objects(data.get("steps")):
        name, items = text_of(step.get("name")), objects(step.get("ingredients"))
        add_line(recipe.ingredients, "", name)
        for item in items:
            if item.get("is_header"):
                add_line(recipe.ingredients, "", text_of(item.get("note") or item.get("food")))
            else:
                note = text_of(item.get("note"))
                add_line(recipe.ingredients, f"{_ingredient(item)} ({note})" if note else _ingredient(item))
        add_line(recipe.steps, "", name)
        for line in lines_of(step.get("instruction")):
            add_line(recipe.steps, _filled_in(line, items))
    return recipe


def _ingredient(item: dict[str, Any]) -> str:
    keys = ("food",) if item.get("no_amount") or not item.get("amount") else ("amount", "unit", "food")
    return " ".join(filter(None, (text_of(item.get(key)) for key in keys)))


def _filled_in(line: str, items: list[dict[str, Any]]) -> str:
    """A step may refer to its ingredients, as in {{ ingredients[0] }}."""

    def value(reference: re.Match[str]) -> str:
        if reference[3] or int(reference[1]) >= len(items):
            return reference[3] or reference[0]
        item = items[int(reference[1])]
        return text_of(item.get(reference[2])) if reference[2] else _ingredient(item)

    return _REFERENCE.sub(value, line)
