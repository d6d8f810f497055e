"""The week, one shopping trip at a time: first its list, then its meals."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from cookpub.pantry.json_file import Json, JsonFile
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping.shopping_list import shopping_items
from cookpub.planning.pairings.meal_plan import MealPlan, plan_meals, was_bought
from cookpub.planning.pairings.planner import Planner, Segment
from cookpub.planning.pairings.saved import dates_of, plan_on
from cookpub.planning.pairings.shopping_plan import Adjustments, ShoppingPlan, plan_shop, still_to_buy
from cookpub.store.change import Change

_WEEK = 7


def segments_of(planner: Planner, start: date) -> list[Segment]:
    """Seven days, split as evenly as the trips allow, the longer stretches first."""
    trips = min(planner.profile.trips_per_week, _WEEK)
    lengths = [_WEEK // trips + (trip < _WEEK % trips) for trip in range(trips)]
    return [Segment(start + timedelta(sum(lengths[:trip])), days) for trip, days in enumerate(lengths)]


def plan_week(
    planner: Planner, start: date, following: bool, adjustments: Adjustments
) -> ShoppingPlan | MealPlan | JsonFile:
    """The segment's next step: its list, its meals or, once both are made, the saved plan."""
    kitchen, segments = planner.kitchen, segments_of(planner, start)
    segment, saved = segments[0], plan_on(kitchen, start)
    if following:
        after = dates_of(saved)[-1] if saved else segment.end
        was_long = not saved or len(dates_of(saved)) >= segment.days
        segment = Segment(after + timedelta(1), segments[-1 if was_long else 0].days)
        saved = plan_on(kitchen, segment.start)
    if saved:
        return saved
    if adjustments == Adjustments() and _has_its_list(planner, segment):
        return plan_meals(planner, segment, [])
    return plan_shop(planner, segment, adjustments)


def draft_week(planner: Planner, start: date) -> Iterator[tuple[ShoppingPlan, list[Json]]]:
    """Every segment's list and days of meals, worked out on a change that is thrown away.

    Read each before asking for the next, which may add to the same lines.
    """
    scratch = _scratch(planner)
    for segment in segments_of(planner, start):
        shopping, saved = plan_shop(scratch, segment, Adjustments()), plan_on(planner.kitchen, segment.start)
        is_saved = saved and dates_of(saved) == segment.dates
        days = saved.data["days"] if saved and is_saved else plan_meals(scratch, segment, []).days
        yield shopping, days
        scratch.drafted_days += days


def _has_its_list(planner: Planner, segment: Segment) -> bool:
    if any(
        item.record.get("segment") == segment.start.isoformat() for item in shopping_items(planner.kitchen)
    ):
        return True
    lacking = still_to_buy(planner, segment)
    # After a real shop a few foods may still be proposed; after buying only salt, all of them are.
    return not lacking or (
        len(lacking) < 5 and was_bought(planner, segment.start - timedelta(1), segment.end)
    )


def _scratch(planner: Planner) -> Planner:
    kitchen = Kitchen(Change(planner.kitchen.change.workspace), planner.kitchen.today)
    return replace(planner, kitchen=kitchen, drafted_days=[])
