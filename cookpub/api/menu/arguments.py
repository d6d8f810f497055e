"""Reading the arguments that the menu's operations share."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from cookpub.api.arguments import Day, as_typed, day_in
from cookpub.errors import BadArgument
from cookpub.household.meals import MEALS, meal_named
from cookpub.planning.menu.slots import When
from cookpub.text.days import day_ahead, weekday_named

# Also as oběd or 晚餐.
Meal = Annotated[Literal["breakfast", "lunch", "dinner"], meal_named]


class Asked(NamedTuple):
    day: date
    meal: str | None

    def when(self, usual_meal: str) -> When:
        return When.of(self.day, self.meal or usual_meal)


def day_and_meal_in(name: str, given: Day, start: date | None = None) -> Asked:
    """From DATE[:MEAL]. A weekday is the first such day from `start`, or from today."""
    written, _, meal = as_typed(given).replace("：", ":").partition(":")
    before, _, last_word = written.rpartition(" ")
    if before and not meal and meal_named(last_word) in MEALS:
        written, meal = before, last_word
    if meal and meal_named(meal) not in MEALS:
        raise BadArgument(name, f'"{meal}" is none of {", ".join(MEALS)}. Write it like 2026-09-10:lunch.')
    if start and weekday_named(written) is not None:
        day = day_ahead(written, start)
    else:
        day = day_in(name, written, is_planned=True) or date.today()
    return Asked(day, meal_named(meal) if meal else None)
