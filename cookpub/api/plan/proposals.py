"""What the `plan` group says about the plans that its rules made."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cookpub.api.pantry.effects import told, used_in
from cookpub.api.pantry.results import Item
from cookpub.api.plan.results import (
    MealProposal,
    PlanDay,
    PlannedItem,
    Proposal,
    ShoppingProposal,
    TripDraft,
    UnplannedDish,
    WeekStep,
)
from cookpub.api.shared.writing import Decision
from cookpub.api.shop.results import SkippedItem
from cookpub.household.meals import MEALS
from cookpub.pantry.json_file import Json, JsonFile
from cookpub.pantry.stock.items import probe_is_due
from cookpub.planning.pairings.meal_plan import MealPlan
from cookpub.planning.pairings.own_dishes import OwnDish
from cookpub.planning.pairings.planner import Planner
from cookpub.planning.pairings.saved import date_of, dated_meals
from cookpub.planning.pairings.shopping_plan import ShoppingPlan


def of_shopping(planner: Planner, plan: ShoppingPlan) -> Decision[ShoppingProposal]:
    proposal = ShoppingProposal(
        items=list(map(PlannedItem.proposed, plan.lines)),
        skipped=list(map(SkippedItem.spared, plan.spared)),
        dishes=[plan.seats[slot].name for slot in planner.open_slots(plan.segment) if slot in plan.seats],
        check=plan.check,
        refills=list(map(Item.of, plan.review.refills)),
        question=plan.review.question,
        probe=probe_is_due(planner.kitchen),
        **_common(planner, plan),
    )
    summary = [
        *map(told, plan.review.effects),
        *_shopping_lines(proposal),
        *_taken_lines(planner, plan),
        *_reminders(proposal, "as the food or its weight is unknown"),
    ]
    return Decision(
        f"plan the shopping from {proposal.start}", proposal, summary, _assumed(plan.seats.values())
    )


def of_meals(planner: Planner, plan: MealPlan) -> Decision[MealProposal]:
    proposal = MealProposal(days=days_beside_menu(planner, plan.days), **_common(planner, plan))
    summary = [
        *map(told, plan.review.effects),
        *_day_lines(proposal.days),
        *_reminders(proposal, "as cookpub does not know the food; only your own dishes use it"),
    ]
    served = {str(meal.get("exemplar")) for _, meal in dated_meals(plan.days)}
    assumed = _assumed(dish for dish in planner.dishes if dish.name in served or not dish.recipe)
    return Decision(f"plan the meals from {proposal.start}", proposal, summary, assumed)


def of_step(planner: Planner, step: ShoppingPlan | MealPlan | JsonFile) -> Decision[WeekStep]:
    if isinstance(step, ShoppingPlan):
        message, shopping, summary, assumed, *_ = of_shopping(planner, step)
        then = "Once the list is confirmed, the same command plans the meals."
        return Decision(
            message,
            WeekStep("shop", shopping.start, shopping.end, shopping=shopping),
            [*summary, then],
            assumed,
        )
    if isinstance(step, MealPlan):
        message, meals, summary, assumed, *_ = of_meals(planner, step)
        return Decision(
            message, WeekStep("meals", meals.start, meals.end, meals.days, meals=meals), summary, assumed
        )
    days = days_beside_menu(planner, step.data["days"])
    summary = [*_day_lines(days), "These days are planned; `plan week --next` goes on."]
    return Decision("", WeekStep("done", days[0].date, days[-1].date, days), summary)


def with_drafts(
    planner: Planner, step: Decision[WeekStep], drafts: Iterable[tuple[ShoppingPlan, list[Json]]]
) -> Decision[WeekStep]:
    trips, summary = [], list(step.summary)
    for plan, stored_days in drafts:
        items, days = list(map(PlannedItem.proposed, plan.lines)), days_beside_menu(planner, stored_days)
        trips.append(TripDraft(plan.segment.start, plan.segment.end, items, plan.check, days))
        names = ", ".join(item.name for item in items) or "nothing"
        summary += [f"Draft from {plan.segment.start}; to buy: {names}", *_day_lines(days)]
    return step._replace(value=replace(step.value, segments=trips), summary=summary)


def days_beside_menu(planner: Planner, stored: list[Json]) -> list[PlanDay]:
    """What the menu has is added for reading only: in a saved plan it would go stale."""
    days = []
    for day in stored:
        when = date_of(day)
        if taken := {meal: planner.taken[when, meal] for meal in MEALS if (when, meal) in planner.taken}:
            day = day | {
                "meals": [meal for meal in day["meals"] if meal["meal"] not in taken],
                "taken": taken,
            }
        days.append(PlanDay.of(day, taken))
    return days


def _assumed(dishes: Iterable[OwnDish]) -> list[str]:
    return list(dict.fromkeys(line for dish in dishes for line in dish.assumptions))


def _taken_lines(planner: Planner, plan: ShoppingPlan) -> Iterator[str]:
    if count := len(MEALS) * plan.segment.days - len(planner.open_slots(plan.segment)):
        yield f"The menu has {count} of these days' meals; `cookpub shop menu` lists what they need."


def _common(planner: Planner, plan: ShoppingPlan | MealPlan) -> dict[str, Any]:
    profile = planner.profile
    return {
        "start": plan.segment.start,
        "end": plan.segment.end,
        "unchecked": plan.unchecked,
        "unplanned": [UnplannedDish(*pair) for pair in plan.unplanned.items()],
        "held_back": len(planner.barred_dishes.held_back),
        "profile": None if profile.confirmed else profile,
        "disclaimer": profile.disclaimer(planner.language),
        "rules": list(profile.rules),
        "used": used_in(plan.review.effects) or None,
    }


def _shopping_lines(proposal: ShoppingProposal) -> Iterator[str]:
    yield f"Shopping for {proposal.start} to {proposal.end}:"
    if proposal.dishes:
        yield f"Your dishes: {'; '.join(proposal.dishes)}"
    if not proposal.items:
        yield "  nothing to buy"
    for item in proposal.items:
        yield f"  {item.group or 'other':10}  {item}" + (f" ({item.reason})" if item.reason else "")
    yield from (f"Skipped {item.name}: {item.reason}" for item in proposal.skipped)
    yield from (f"Eaten up: {item.name}. To buy more, use --add." for item in proposal.refills)
    if proposal.check:
        yield "Quantities:"
    for row in proposal.check:
        side = "too little" if row.grams < row.low else "far too much" if row.verdict == "off" else "too much"
        verdict = "ok" if row.verdict == "ok" else f"{side}; about {row.suggested} g would do"
        yield f"  {row.group:10}  {row.grams} g, where {row.low}-{row.high} g is usual: {verdict}"
    if proposal.probe:
        yield "Any oil, rice or flour at home? Add them with `cookpub pantry add`, and plans will skip them."
    if proposal.question:
        yield proposal.question


def _day_lines(days: list[PlanDay]) -> Iterator[str]:
    return (line for day in days for line in day.lines())


def _reminders(proposal: Proposal, why_unchecked: str) -> Iterator[str]:
    """What goes with every plan: the profile until it is confirmed, and the word on health."""
    for reason in dict.fromkeys(dish.reason for dish in proposal.unplanned):
        names = "; ".join(dish.name for dish in proposal.unplanned if dish.reason == reason)
        yield f"Not planned: {names} ({reason})"
    if proposal.unchecked:
        yield f"Unchecked, {why_unchecked}: {', '.join(proposal.unchecked)}"
    if profile := proposal.profile:
        facts = {
            "allergies": [each.name for each in profile.allergies],
            "avoid": profile.avoid,
            "prefer": profile.prefer,
            "conditions": profile.conditions,
        }
        known = [f"{label} {', '.join(words)}" for label, words in facts.items() if words]
        summary = "; ".join([f"household of {profile.persons}", *known])
        yield f"Profile: {summary}. If so, run `cookpub profile confirm`; if not, see `cookpub profile`."
    yield from (f"Your rule, to check yourself: {rule}" for rule in proposal.rules)
    if proposal.disclaimer:
        yield proposal.disclaimer
