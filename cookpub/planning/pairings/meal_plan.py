"""The meal plan for one segment."""

import copy
from datetime import date, timedelta
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.household import feedback_hooks
from cookpub.household.meals import MEALS
from cookpub.pantry.json_file import Json
from cookpub.pantry.shopping_list import unticked
from cookpub.planning.pairings.composing import Sitting
from cookpub.planning.pairings.pool import Pool
from cookpub.planning.pairings.saved import dated_meals, dates_of, plan_file, plan_on
from cookpub.planning.pairings.shopping_plan import still_to_buy
from cookpub.planning.planner import Planner, Segment


class MealPlan(NamedTuple):
    segment: Segment
    # As the plan's file holds them.
    days: list[Json]
    # Names that the foods table lacks.
    unchecked: list[str]
    review: feedback_hooks.Review


def plan_meals(planner: Planner, segment: Segment, redo: list[tuple[date, str]]) -> MealPlan:
    """A new plan; with `redo`, the saved plan, or else the proposal, with those meals changed."""
    kitchen = planner.kitchen
    review = feedback_hooks.review(kitchen)
    file = plan_on(kitchen, redo[0][0]) if redo else None
    if file:
        segment = Segment(dates_of(file)[0], len(dates_of(file)))
        days = copy.deepcopy(file.data["days"])
    else:
        file = plan_file(kitchen, segment.start.isoformat())
        days = _new_days(planner, segment)
    for day, meal in redo:
        _redo(planner, days, day, meal)
    file.data.update(days=days)
    names = [line.goods.name for line in unticked(kitchen) if line.category == "food" and not line.goods.food]
    names += [
        name for _, meal in dated_meals(days) for name in meal["ingredients"] if not kitchen.foods.match(name)
    ]
    return MealPlan(segment, days, list(dict.fromkeys(names)), review)


def was_bought(planner: Planner, since: date, until: date) -> bool:
    return any(day and since <= day <= until and goods.food for day, goods in planner.purchases)


def _new_days(planner: Planner, segment: Segment) -> list[Json]:
    last_trip = segment.start - timedelta(planner.profile.days_per_trip)
    is_listed = any(item.category == "food" for item in unticked(planner.kitchen))
    if not is_listed and not was_bought(planner, last_trip, segment.end) and still_to_buy(planner, segment):
        cause = "Nothing is listed or bought for these days, and meals are made only of that and the stock."
        raise CookpubError("no_shopping", cause, "Plan the shopping first: cookpub plan shop")
    pool = Pool(planner, segment.start)
    served = [(day, meal) for day, meal in pool.earlier if day >= segment.start - timedelta(3)]
    for day in segment.dates:
        for meal in MEALS:
            served.append((day, Sitting(pool, day, meal, served).serve()))
    return [
        {"date": day.isoformat(), "meals": [meal for when, meal in served if when == day]}
        for day in segment.dates
    ]


def _redo(planner: Planner, days: list[Json], day: date, name: str) -> None:
    meals = list(dated_meals(days))
    old = next((meal for when, meal in meals if (when, meal["meal"]) == (day, name)), None)
    if old is None:
        raise CookpubError("missing", f"The plan has no {name} on {day}.", "See it with `cookpub plan show`.")
    pool = Pool(planner, meals[0][0])
    for when, meal in meals:
        if meal is not old and when >= planner.kitchen.today:
            pool.eat(meal, when)
    new = Sitting(pool, day, name, pool.earlier + meals).serve()
    if (
        set(new["ingredients"]) in (set(old["ingredients"]), set())
        and old["ingredients"]
        and not _is_gone(pool, old, day)
    ):
        cause = f"The other meals leave nothing else for {name} on {day}."
        raise CookpubError("no_alternative", cause, "Add something with `cookpub shop add`, and try again.")
    old.clear()
    old.update(new)


def _is_gone(pool: Pool, meal: Json, day: date) -> bool:
    return not all(pool.find(name, day) for name in meal["ingredients"])
