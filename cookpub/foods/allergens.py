"""The allergens in an ingredient line or a method."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from cookpub.foods.allergen_names import ALLERGENS, allergen_name, allergens_named
from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.values import Mention

__all__ = [
    "ALLERGENS",
    "Check",
    "Level",
    "allergen_name",
    "allergens_named",
    "in_line",
    "in_prose",
    "levels_of",
    "of_food",
]

Level = Literal["contains", "may"]


class Check(NamedTuple):
    found: dict[str, Level]
    # False when some part of the line may be a food that the table does not know.
    is_known: bool


def of_food(food: Food) -> dict[str, Level]:
    return levels_of([Mention(food.id, food.allergens, food.may)])


def in_line(text: str, foods: Foods, language: str | None) -> Check:
    """The allergens of every food in one ingredient as written, its alternatives and brackets included."""
    mentions, is_known = foods.in_line(text, language)
    return Check(levels_of(mentions), is_known)


def in_prose(
    text: str, foods: Foods, language: str | None, listed: Sequence[str] = ()
) -> list[tuple[str, dict[str, Level]]]:
    """Each sentence of a method that brings in allergens, with them.

    Given the recipe's ingredient lines as `listed`, "add the milk" means the coconut milk that is listed.
    """
    sentences = foods.in_method(text, language, listed)
    return [(sentence, found) for sentence, mentions in sentences if (found := levels_of(mentions))]


def levels_of(mentions: Iterable[Mention]) -> dict[str, Level]:
    found: dict[str, Level] = {}
    for _, allergens, may, _ in mentions:
        for id in may:
            found.setdefault(id, "may")
        for id in allergens:
            found[id] = "contains"
    return found if len(found) < 2 else {id: found[id] for id in ALLERGENS if id in found}
