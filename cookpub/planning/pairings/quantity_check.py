"""The quantity check: is this about what the household eats in these days?"""

from collections.abc import Iterable
from typing import Literal

from cookpub.household.meals import MEALS
from cookpub.pantry.goods import Goods
from cookpub.planning.pairings.planner import Slot
from cookpub.planning.pairings.portions import SWELLING, grams_of, kind_of
from cookpub.result import Result

# Grams for an adult for a day, after the Chinese Dietary Guidelines 2022.
DAILY_GRAMS = {
    "vegetables": (300, 500),
    "fruit": (200, 350),
    "animal": (120, 200),
    "soy": (25, 35),
    "grains": (200, 300),
    "tubers": (50, 100),
    "dairy": (300, 500),
    "oil": (25, 30),
}
# How a day's ration is shared between breakfast, lunch and dinner.
_BY_MEAL = {
    "vegetables": (1, 4, 4),
    "fruit": (1, 1, 0),
    "animal": (1, 3, 2),
    "soy": (0, 1, 1),
    "grains": (1, 1, 1),
    "tubers": (0, 1, 1),
    "dairy": (8, 1, 1),
    "oil": (0, 1, 1),
}
# Soy is counted as dry beans.
_DRY_SHARE = {"tofu": 1 / 4, "soy-milk": 1 / 15}
_WAY_OFF = 1.5


class GroupCheck(Result):
    """Grams for the whole household, over all the days."""

    group: str
    grams: int
    low: int
    high: int
    verdict: Literal["ok", "warn", "off"]
    suggested: int


def group_of(goods: Goods) -> str | None:
    """Lentils and beans count as soy: they take its place in a European kitchen."""
    group = goods.food.group if goods.food else None
    return "soy" if group == "legumes" else group if group in DAILY_GRAMS else None


def days_worth(group: str, slots: Iterable[Slot]) -> float:
    """How many days' rations of a group these meals eat."""
    shares = _BY_MEAL[group]
    return sum(shares[MEALS.index(meal)] for _, meal in slots) / sum(shares)


def counted_share(goods: Goods) -> float:
    if kind_of(goods) == "pulse" and goods.is_tinned:
        return float(1 / SWELLING)
    return _DRY_SHARE.get(kind_of(goods), 1)


def counted_grams(goods: Goods) -> float:
    return float(grams_of(goods) or 0) * counted_share(goods)


def check_group(group: str, listed: Iterable[Goods], at_home: float, person_days: float) -> GroupCheck:
    own = [goods for goods in listed if group_of(goods) == group]
    low, high = (round(daily * person_days) for daily in DAILY_GRAMS[group])
    grams = round(at_home + sum(map(counted_grams, own)))
    perishable = sum(counted_grams(goods) for goods in own if goods.food and not goods.food.long_cycle)
    if low <= grams <= high:
        return GroupCheck(group, grams, low, high, "ok", grams)
    is_way_off = perishable > high * _WAY_OFF
    return GroupCheck(group, grams, low, high, "off" if is_way_off else "warn", round((low + high) / 2))
