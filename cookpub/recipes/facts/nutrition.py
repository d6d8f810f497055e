"""The nutrients of a whole dish, summed from its ingredients."""

from collections.abc import Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.recipes.facts.guesses import guess, is_main
from cookpub.recipes.facts.plate import Part, parts_of
from cookpub.recipes.reading.stated_nutrients import stated_in
from cookpub.recipes.values import Ingredient

__all__ = ["Nutrients", "nutrients_of", "stated_in"]

# With more of the dish's likely energy missing than this, a sum would mislead.
_MOST_MISSING = 0.25
# So few kcal cannot mislead, even in a cup of tea.
_SLIGHT_KCAL = 20


class Nutrients(NamedTuple):
    kcal: float
    protein_g: float
    fat_g: float
    carbohydrate_g: float
    fibre_g: float
    left_out: list[str]


def nutrients_of(ingredients: Sequence[Ingredient], foods: Foods, method: str = "") -> Nutrients | None:
    """For the whole dish; None if too little of it is known."""
    parts = parts_of(ingredients, foods, method)
    counted = [
        (part.grams / 100, part.figures) for part in parts if part.is_counted and part.grams and part.figures
    ]
    kcal, protein, fat, carbohydrate, fibre = (
        sum([hundreds * figures[column] for hundreds, figures in counted]) for column in range(5)
    )
    if not counted or _lacks_too_much([part for part in parts if part.role == "dish"], kcal):
        return None
    left_out = [part.ingredient.raw for part in parts if not part.is_counted and part.role != "seasoning"]
    return Nutrients(kcal, protein, fat, carbohydrate, fibre, list(dict.fromkeys(left_out)))


def _lacks_too_much(dish: list[Part], kcal: float) -> bool:
    unknown = [part for part in dish if not part.is_counted]
    if any(is_main(part, dish) for part in unknown):
        return True
    missing = sum(guess(part, dish)[1] for part in unknown)
    return missing > _SLIGHT_KCAL and missing > _MOST_MISSING * (kcal + missing)
