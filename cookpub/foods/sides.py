"""What is served beside a dish, and how much of it one person eats. The amounts are model estimates."""

import csv
from functools import cache
from typing import NamedTuple

from cookpub.foods.packs import amounts_by_food
from cookpub.foods.table import DATA, Food
from cookpub.quantities.amounts import Amount


class SideRow(NamedTuple):
    id: str
    # What is bought when there is no recipe for it.
    food: str
    # A starch does, and a salad does not.
    fills: bool
    also_named_by: tuple[str, ...]


class Side(NamedTuple):
    # A row of sides.csv, or a food that the header names. Empty for a linked recipe that is no row.
    id: str
    # The plain food that is bought when the user has no recipe for it.
    food: str | None
    # The recipe that the note links to.
    slug: str | None
    # The note itself names it. Otherwise it is a usual one.
    is_suggested: bool


@cache
def all_sides() -> dict[str, SideRow]:
    with open(f"{DATA}/sides.csv", encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {id: SideRow(id, food, bool(fills), tuple(also.split())) for id, food, fills, also in rows}


@cache
def side_named_by(food_id: str | None) -> SideRow | None:
    return next((row for row in all_sides().values() if food_id in (row.food, *row.also_named_by)), None)


def side_portion(food: Food) -> Amount | None:
    """What is bought for one person, raw or dry."""
    portions = amounts_by_food("side_portions.csv")
    return portions.get(food.id) or portions.get(food.parent or "") or portions.get(f"kind:{food.kind}")
