"""Mealie's recipe JSON: snake_case in its exports, camelCase from its API."""

import re
from typing import Any

from cookpub.importers.recipe import Recipe, Section
from cookpub.importers.recipe_values import (
    PhotoFinder,
    add_line,
    date_of,
    lines_of,
    listed,
    names_of,
    objects,
    rating_of,
    text_of,
    times_of,
)


def is_mealie_recipe(data: dict[str, Any]) -> bool:
    return "recipe_ingredient" in data or ("recipeIngredient" in data and "slug" in data)


def read_mealie_recipe(given: dict[str, Any], find_photo: PhotoFinder) -> Recipe:
    data = _snake_case(given)
    categories = names_of(data.get("recipe_category"))
    made = " ".join(
        filter(None, (text_of(data.get(key) or "") for key in ("recipe_yield_quantity", "recipe_yield")))
    )
    cooking = data.get("perform_time") or data.get("cook_time")
    recipe = Recipe(
        title=text_of(data.get("name")),
        description="\n".join(lines_of(data.get("description"))),
        servings=text_of(data.get("recipe_servings") or "") or made,
        times=times_of(prep_time=data.get("prep_time"), cook_time=cooking, total_time=data.get("total_time")),
        notes=[
            Section(lines_of(note.get("text")), text_of(note.get("title")))
            for note in objects(data.get("notes"))
        ],
        tags=names_of(data.get("tags")) + categories[1:],
        category="".join(categories[:1]),
        rating=rating_of(data.get("rating")),
        source=text_of(data.get("org_url")),
        added=date_of(data.get("date_added")),
        photo=find_photo(["images/original", "original", "images/min-original"]),
    )
    for item in listed(data.get("recipe_ingredient")):
        line = _snake_case(item) if isinstance(item, dict) else {"note": item}
        add_line(recipe.ingredients, _ingredient(line), text_of(line.get("title")))
    for item in listed(data.get("recipe_instructions")):
        step = item if isinstance(item, dict) else {"text": item}
        add_line(recipe.steps, " ".join(lines_of(step.get("text"))), text_of(step.get("title")))
    return recipe


def _ingredient(item: dict[str, Any]) -> str:
    """An unparsed line is all in `note`, beside a quantity of 1 that means nothing."""
    note, food, unit = (text_of(item.get(key)) for key in ("note", "food", "unit"))
    quantity = text_of(item.get("quantity") or "")
    if not food and (item.get("disable_amount") or (not unit and quantity in ("", "1"))):
        return note or text_of(item.get("display") or item.get("original_text"))
    return " ".join(filter(None, (quantity, unit, ", ".join(filter(None, (food, note))))))


def _snake_case(data: dict[str, Any]) -> dict[str, Any]:
    return {re.sub("(?<=[a-z])(?=[A-Z])", "_", key).lower(): value for key, value in data.items()}
