"""The least of each food that an ordinary Czech supermarket sells. All are model estimates."""

import csv
from fractions import Fraction
from functools import cache
from pathlib import Path

from cookpub.foods.table import Food
from cookpub.foods.unit_weights import usual_grams
from cookpub.quantities.amounts import Amount


@cache
def amounts_by_food(table: str) -> dict[str, Amount | None]:
    """By a food's id, or by `kind:` and its kind."""
    with (Path(__file__).parent / "data" / table).open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {
        key: Amount(Fraction(value), unit) if value else None
        for value, unit, keys in rows
        for key in keys.split()
    }


def all_packs() -> dict[str, Amount | None]:
    return amounts_by_food("packs.csv")


def pack_of(food: Food) -> Amount | None:
    """None for what is sold loose by weight."""
    packs = all_packs()
    return packs[food.id] if food.id in packs else packs.get(f"kind:{food.kind}")


def pack_grams(food: Food) -> float | None:
    if not (pack := pack_of(food)):
        return None
    grams = pack.to("g", food) or (usual_grams(pack.unit, food) or 0) * pack.value
    return float(grams) or None
