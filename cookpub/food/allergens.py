"""The allergens in an ingredient line or a method."""

import re
from typing import Literal, NamedTuple

from cookpub.food.allergen_names import ALLERGENS, allergen_name, allergens_named
from cookpub.food.foods import Food, Foods

__all__ = [
    "ALLERGENS",
    "Check",
    "Level",
    "allergen_name",
    "allergens_named",
    "in_line",
    "in_prose",
    "of_food",
]

Level = Literal["contains", "may"]


class Check(NamedTuple):
    found: dict[str, Level]
    is_known: bool


def of_food(food: Food) -> dict[str, Level]:
    return _of([food])


def _of(foods: list[Food]) -> dict[str, Level]:
    found: dict[str, Level] = {id: "may" for food in foods for id in food.may}
    found |= {id: "contains" for food in foods for id in food.allergens}
    return {id: found[id] for id in ALLERGENS if id in found}


def in_line(text: str, foods: Foods, language: str | None) -> Check:
    named = foods.mentioned(text, language)
    return Check(_of(named), bool(named) and all(food.is_checked for food in named))


def in_prose(text: str, foods: Foods, language: str | None) -> list[tuple[str, dict[str, Level]]]:
    sentences = map(str.strip, re.split(r"(?<=[.!?])\s|[\n。]", text))
    return [(one, found) for one in sentences if (found := _of(foods.mentioned(one, language)))]
