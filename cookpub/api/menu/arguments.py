"""Reading the arguments that the menu's operations share."""

from datetime import date
from typing import Annotated, Literal

from cookpub.api.arguments import Day, as_typed, day_in
from cookpub.errors import BadArgument
from cookpub.household.meals import MEALS, meal_named
from cookpub.planning.menu.slots import When

# Also as oběd or 晚餐.
Meal = Annotated[Literal["breakfast", "lunch", "dinner"], meal_named]


def day_and_meal_in(name: str, given: Day) -> tuple[date, str | None]:
    """From DATE[:MEAL]."""
    written, _, meal = as_typed(given).replace("：", ":").partition(":")
    if meal and meal_named(meal) not in MEALS:
        raise BadArgument(name, f'"{meal}" is none of {", ".join(MEALS)}. Write it like 2026-09-10:lunch.')
    return day_in(name, written, is_planned=True) or date.today(), meal_named(meal) if meal else None


def when_at(typed: tuple[date, str | None], usual_meal: str) -> When:
    return When.of(typed[0], typed[1] or usual_meal)
