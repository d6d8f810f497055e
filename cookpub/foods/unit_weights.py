"""What a can, a slice or a handful of each food usually weighs. All are model estimates."""

import csv
from functools import cache
from pathlib import Path

from cookpub.foods.table import Food


@cache
def all_weights() -> dict[str, dict[str, float]]:
    """Grams by unit, then by a food's id or kind; * is any other food.

    The rows for pcs and ml serve foods with no piece weight or density of their own.
    """
    weights: dict[str, dict[str, float]] = {}
    with (Path(__file__).parent / "data/unit_weights.csv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    for unit, grams, foods in rows:
        weights.setdefault(unit, {}).update(dict.fromkeys(foods.split(), float(grams)))
    return weights


def usual_grams(unit: str, food: Food | None) -> float | None:
    weights = all_weights().get(unit, {})
    for key in (food.id, food.parent, food.kind) if food else ():
        if key in weights:
            return weights[key]
    return weights.get("*")
