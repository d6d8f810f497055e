"""The figures of a food in the form that a line means: cooked rice, lean mince, chicken on the bone."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cookpub.foods.qualities import Qualities
from cookpub.foods.table import Food

# In 100 g: kcal, then grams of protein, fat, carbohydrate and fibre.
Figures = tuple[float, ...]
_FAT = 2


class Form(NamedTuple):
    qualifier: str  # % stands for a grade that a line chooses by its share of fat
    usda: str
    density: float | None
    figures: Figures


@cache
def all_forms() -> dict[str, list[Form]]:
    """By a food's id, or by `kind:` and its kind. The first form that a line names counts."""
    forms: dict[str, list[Form]] = {}
    for foods, qualifier, usda, density, *figures in _rows("forms.csv"):
        form = Form(qualifier, usda, float(density) if density else None, tuple(map(float, figures)))
        for food in foods.split():
            forms.setdefault(food, []).append(form)
    return forms


@cache
def shares_left() -> dict[tuple[str, str], float]:
    """The share of a food, or of `kind:` and its kind, that is left without some waste, such as "bone".

    Whole birds, pork ribs and fruit follow USDA's refuse. The rest are estimates.
    """
    return {(food, waste): float(left) for food, waste, left in _rows("waste.csv")}


def _rows(name: str) -> list[list[str]]:
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))[1:]


def form_of(food: Food, qualities: Qualities) -> Form | None:
    if qualities:
        forms = all_forms()
        # Only a dry food has a kind's cooked form: fresh gnocchi do not swell.
        for key in (food.id, f"kind:{food.kind}") if food.dry else (food.id,):
            for form in forms.get(key, ()):
                if form.qualifier in qualities:
                    return form
    return None


def figures_of(food: Food, qualities: Qualities, fat_percent: float | None = None) -> Figures | None:
    forms = all_forms().get(food.id, ())
    if fat_percent is not None:
        grades = [form.figures for form in forms if form.qualifier == "%"]
        if grades:
            return min(grades, key=lambda figures: abs(figures[_FAT] - fat_percent))
    if form := form_of(food, qualities):
        return form.figures
    if food.kcal is None:
        return None
    return food.kcal, food.protein or 0, food.fat or 0, food.carbohydrate or 0, food.fibre or 0
