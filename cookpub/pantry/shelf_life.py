"""How long food keeps, where the foods table does not say. The figures follow USDA's FoodKeeper."""

from functools import cache
from typing import NamedTuple

from cookpub.foods.catalogue import Food
from cookpub.foods.qualities import Qualities
from cookpub.foods.table import DATA
from cookpub.language.vocabulary import rows_of

# A cooked dish, by zone. Left out of the fridge, it is for the same day.
DISH_DAYS = {"cold": 3, "frozen": 90, "ambient": 0}
# For a food that has no figure of its own.
FROZEN_DAYS = 90


class Form(NamedTuple):
    """How a food is sold, where its name says so and that changes its keeping."""

    zone: str
    # Outside the freezer. None leaves it to the foods table.
    days: int | None = None

    @property
    def keeps_long(self) -> bool:
        return self.zone == "ambient"


_SOLD_LONG_LIFE = ("milk", "cream", "soy-milk", "drink", "other")
_OPENED_TIN_DAYS = 3
_THAWED_DAYS, _THAWED_DAYS_IF_DELICATE = 2, 1
_DELICATE = ("poultry", "fish", "seafood", "offal")
_STAND_THE_WARM = ("egg", "cheese")


def form_of(qualities: Qualities, food: Food | None) -> Form | None:
    if "frozen" in qualities:
        return Form("frozen")
    if not food:
        return None
    if food.long_cycle:
        days = {"herb": 7, "pasta": 1}.get(food.kind)
        return Form("cold", days) if days and "fresh" in qualities else None
    if food.kind in _SOLD_LONG_LIFE and "long-life" in qualities:
        return Form("ambient", 180)
    is_plant = food.group in ("vegetables", "fruit") or food.kind == "herb"
    return Form("ambient", 180) if is_plant and "dried" in qualities else None


def days_once_opened(food: Food | None, is_tinned: bool) -> int | None:
    """None where opening changes nothing, or nothing is known."""
    for name in (food.id, food.parent or "") if food else ():
        if name in _once_opened("food"):
            return _once_opened("food")[name]
    if is_tinned and not (food and food.kind in ("pickle", "condiment", "drink", "alcohol")):
        return _OPENED_TIN_DAYS
    return _once_opened("kind").get(food.kind) if food else None


@cache
def _once_opened(by: str) -> dict[str, int | None]:
    days: dict[str, int | None] = {}
    for row, names in rows_of(f"{DATA}/opened.txt").items():
        of, figure = row.split()
        if of == by:
            days |= dict.fromkeys(names, int(figure) if figure.isdigit() else None)
    return days


def days_once_thawed(food: Food | None) -> int | None:
    """None for what goes on as it would have, such as butter and nuts."""
    if (
        food
        and (food.long_cycle or food.kind in ("solid-fat", "cheese"))
        and food.kind not in ("herb", "pasta")
    ):
        return None
    is_delicate = food and (food.kind in _DELICATE or food.id.startswith("minced-"))
    return _THAWED_DAYS_IF_DELICATE if is_delicate else _THAWED_DAYS


def needs_the_cold(food: Food) -> bool:
    """Whether a day out of the fridge makes it unsafe."""
    is_risky = food.group in ("animal", "dairy", "soy", "other") and food.kind not in _STAND_THE_WARM
    return is_risky and food.zone != "ambient" and not food.long_cycle
