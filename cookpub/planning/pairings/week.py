"""The week, one shopping trip at a time: first its list, then its meals."""

from datetime import date, timedelta

from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import shopping_items
from cookpub.planning.pairings.meal_plan import plan_lines, plan_meals, was_bought
from cookpub.planning.pairings.saved import dates_of, plan_on
from cookpub.planning.pairings.shopping_plan import Adjustments, plan_shop, still_to_buy
from cookpub.planning.planner import Planner, Segment
from cookpub.store.change import Change

_WEEK = 7


def segments_of(planner: Planner, start: date) -> list[Segment]:
    """Seven days, split as evenly as the trips allow, the longer stretches first."""
    trips = min(planner.profile.trips_per_week, _WEEK)
    lengths = [_WEEK // trips + (trip < _WEEK % trips) for trip in range(trips)]
    return [Segment(start + timedelta(sum(lengths[:trip])), days) for trip, days in enumerate(lengths)]


def plan_week(planner: Planner, start: date, following: bool, adjustments: Adjustments) -> None:
    """Propose the segment's next step, and say which it is."""
    kitchen, segments = planner.kitchen, segments_of(planner, start)
    segment, saved = segments[0], plan_on(kitchen, start)
    if following:
        after = dates_of(saved)[-1] if saved else segment.dates[-1]
        was_long = not saved or len(dates_of(saved)) >= segment.days
        segment = Segment(after + timedelta(1), segments[-1 if was_long else 0].days)
        saved = plan_on(kitchen, segment.start)
    if saved:
        days = saved.data["days"]
        kitchen.change.details.update(step="done", start=days[0]["date"], end=days[-1]["date"], days=days)
        kitchen.change.notes += [*plan_lines(days), "These days are planned; `plan week --next` goes on."]
    elif adjustments == Adjustments() and _has_its_list(planner, segment):
        plan_meals(planner, segment, [])
        kitchen.change.details["step"] = "meals"
    else:
        plan_shop(planner, segment, adjustments)
        kitchen.change.details["step"] = "shop"
        kitchen.change.notes.append("Once the list is confirmed, the same command plans the meals.")


def draft_week(planner: Planner, start: date) -> list[Json]:
    """Every segment's list and meals, worked out on a change that is thrown away."""
    scratch = _scratch(planner)
    drafts = []
    for segment in segments_of(planner, start):
        plan_shop(scratch, segment, Adjustments())
        details, saved = scratch.kitchen.change.details, plan_on(planner.kitchen, segment.start)
        if saved and dates_of(saved) == segment.dates:
            details["days"] = saved.data["days"]
        else:
            plan_meals(scratch, segment, [])
        drafts.append({key: details[key] for key in ("start", "end", "items", "check", "days")})
        scratch.drafted_days += details["days"]
    return drafts


def _has_its_list(planner: Planner, segment: Segment) -> bool:
    if any(
        item.record.get("segment") == segment.start.isoformat() for item in shopping_items(planner.kitchen)
    ):
        return True
    lacking = still_to_buy(planner, segment)
    # After a real shop a few foods may still be proposed; after buying only salt, all of them are.
    return not lacking or (
        len(lacking) < 5 and was_bought(planner, segment.start - timedelta(1), segment.dates[-1])
    )


def _scratch(planner: Planner) -> Planner:
    return Planner(Kitchen(Change(planner.kitchen.change.workspace), planner.kitchen.today), planner.habits)
