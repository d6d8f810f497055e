"""The nutrients of a whole dish, summed from its ingredients."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cookpub.food.foods import Foods
from cookpub.food.ingredients import Ingredient
from cookpub.food.weighing import grams_of


class Nutrients(NamedTuple):
    kcal: float
    protein_g: float
    fat_g: float
    carbohydrate_g: float
    fibre_g: float
    left_out: list[str]


def nutrients_of(ingredients: Sequence[Ingredient], foods: Foods, method: str = "") -> Nutrients | None:
    sums, left_out = [0.0] * 5, []
    for ingredient in ingredients:
        food, grams = foods.get(ingredient.food or ""), grams_of(ingredient, foods)
        if food and food.kcal is not None and grams:
            figures = (food.kcal, food.protein, food.fat, food.carbohydrate, food.fibre)
            sums = [total + (figure or 0) * grams / 100 for total, figure in zip(sums, figures, strict=True)]
        else:
            left_out.append(ingredient.raw)
    kcal, protein, fat, carbohydrate, fibre = sums
    return Nutrients(kcal, protein, fat, carbohydrate, fibre, left_out) if kcal else None


def stated_in(fields: Mapping[str, str], body: str) -> dict[str, float]:
    return {}
