"""How well a dish suits a day, taken alone. All are costs in points: the lower, the better."""

from collections.abc import Iterable
from datetime import date

from cookpub.foods.seasons import is_in_season
from cookpub.planning.menu.dishes import Bought, MenuDish
from cookpub.planning.menu.planned import REMEMBERED

QUICK_MINUTES, SLOW_MINUTES = 45, 90
# A dish of this week or the last is a repeat.
REPEAT_DAYS = 14
_REPEAT, _LATELY = 18, 14
_MIDDLING, _A_STAR, _DISLIKED, _POOR = 3.5, 1.5, 12, 2
_LIGHT_KCAL = 250
_GRAMS_OF_PRODUCE = 50
_WARM_MONTHS = range(5, 10)


def is_working_day(day: date) -> bool:
    return day.weekday() < 5


def nearest(day: date, others: Iterable[date]) -> date | None:
    return min(others, key=lambda other: abs(other - day), default=None)


def cost_of_repeating(gap: int) -> float:
    return _REPEAT * (gap < REPEAT_DAYS) + _LATELY * max(0, 1 - gap / REMEMBERED.days)


def cost_of_dish(dish: MenuDish, month: int) -> float:
    rating = dish.rating or _MIDDLING
    cost = dish.luck + (_MIDDLING - rating) * _A_STAR + _DISLIKED * (rating <= _POOR)
    # With no servings there is no telling whether it feeds everyone.
    cost += 3 * (not dish.servings)
    cost += 2 * bool(dish.suits != "breakfast" and dish.kcal and dish.kcal < _LIGHT_KCAL)
    cost += 1.5 * (dish.suits != "breakfast" and not dish.protein)
    cost += (3 if dish.course == "salad" else 12) * (dish.is_cold and month not in _WARM_MONTHS)
    produce = produce_of(dish, month)
    out_of_season = sum(food.grams for food, is_ripe in produce if not is_ripe) / (dish.servings or 4)
    return cost + min(out_of_season / 100, 3) - any(is_ripe for _, is_ripe in produce)


def cost_of_day(dish: MenuDish, day: date) -> float:
    if not dish.minutes:
        return 1 if is_working_day(day) else 0.5
    if not is_working_day(day):
        return 0 if dish.minutes > QUICK_MINUTES else 1
    return min(max(dish.minutes - QUICK_MINUTES, 0) / 15, 7) + (dish.minutes > 30) / 4


def produce_of(dish: MenuDish, month: int) -> list[tuple[Bought, bool]]:
    """The foods with a season that it has plenty of, and whether this is their time."""
    least = _GRAMS_OF_PRODUCE * (dish.servings or 4)
    seasons = ((each, is_in_season(each.food, month)) for each in dish.bought if each.grams >= least)
    return [(food, is_ripe) for food, is_ripe in seasons if is_ripe is not None]


def cost_of_likeness(one: MenuDish, other: MenuDish, gap: int) -> float:
    """Of two different dishes so many days apart."""
    alike = 1.2 * (one.protein == other.protein) + 0.7 * bool(one.starch and one.starch == other.starch)
    alike += 0.4 * bool(one.cuisine and one.cuisine == other.cuisine)
    alike += 1.5 * (one.course == other.course != "main")
    return alike * (2 if gap <= 1 else 1)
