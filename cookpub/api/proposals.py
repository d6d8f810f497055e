"""What the `plan` group says about the plans that its rules made."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from cookpub.api.effects import told, used_in
from cookpub.api.results.household import Profile
from cookpub.api.results.plans import (
    MealProposal,
    PlanDay,
    PlannedItem,
    Proposal,
    ShoppingProposal,
    TripDraft,
    WeekStep,
)
from cookpub.api.results.shopping import SkippedItem
from cookpub.api.results.stock import Item
from cookpub.api.writing import Decision
from cookpub.pantry.json_file import Json, JsonFile
from cookpub.pantry.stock_items import probe_is_due
from cookpub.planning.pairings.meal_plan import MealPlan
from cookpub.planning.pairings.shopping_plan import ShoppingPlan
from cookpub.planning.planner import Planner


def of_shopping(planner: Planner, plan: ShoppingPlan) -> Decision[ShoppingProposal]:
    proposal = ShoppingProposal(
        items=list(map(PlannedItem.proposed, plan.lines)),
        skipped=list(map(SkippedItem.spared, plan.spared)),
        check=plan.check,
        refills=list(map(Item.of, plan.review.refills)),
        question=plan.review.question,
        probe=probe_is_due(planner.kitchen),
        **_common(planner, plan),
    )
    summary = [
        *map(told, plan.review.effects),
        *_shopping_lines(proposal),
        *_reminders(proposal, "as the food or its weight is unknown"),
    ]
    return Decision(f"plan the shopping from {proposal.start}", proposal, summary)


def of_meals(planner: Planner, plan: MealPlan) -> Decision[MealProposal]:
    proposal = MealProposal(days=list(map(PlanDay.of, plan.days)), **_common(planner, plan))
    summary = [
        *map(told, plan.review.effects),
        *_day_lines(proposal.days),
        *_reminders(proposal, "as the foods table lacks it; only your own dishes use it"),
    ]
    return Decision(f"plan the meals from {proposal.start}", proposal, summary)


def of_step(planner: Planner, step: ShoppingPlan | MealPlan | JsonFile) -> Decision[WeekStep]:
    if isinstance(step, ShoppingPlan):
        message, shopping, summary, *_ = of_shopping(planner, step)
        then = "Once the list is confirmed, the same command plans the meals."
        return Decision(
            message, WeekStep("shop", shopping.start, shopping.end, shopping=shopping), [*summary, then]
        )
    if isinstance(step, MealPlan):
        message, meals, summary, *_ = of_meals(planner, step)
        return Decision(message, WeekStep("meals", meals.start, meals.end, meals.days, meals=meals), summary)
    days = list(map(PlanDay.of, step.data["days"]))
    summary = [*_day_lines(days), "These days are planned; `plan week --next` goes on."]
    return Decision("", WeekStep("done", days[0].date, days[-1].date, days), summary)


def with_drafts(
    step: Decision[WeekStep], drafts: Iterable[tuple[ShoppingPlan, list[Json]]]
) -> Decision[WeekStep]:
    trips, summary = [], list(step.summary)
    for plan, stored_days in drafts:
        items, days = list(map(PlannedItem.proposed, plan.lines)), list(map(PlanDay.of, stored_days))
        trips.append(TripDraft(plan.segment.start, plan.segment.end, items, plan.check, days))
        names = ", ".join(item.name for item in items) or "nothing"
        summary += [f"Draft from {plan.segment.start}; to buy: {names}", *_day_lines(days)]
    return step._replace(value=replace(step.value, segments=trips), summary=summary)


def _common(planner: Planner, plan: ShoppingPlan | MealPlan) -> dict[str, Any]:
    profile = planner.profile
    return {
        "start": plan.segment.start,
        "end": plan.segment.end,
        "unchecked": plan.unchecked,
        "profile": None if profile.confirmed else Profile.of(profile),
        "disclaimer": profile.disclaimer(planner.language),
        "rules": list(profile.rules),
        "used": used_in(plan.review.effects) or None,
    }


def _shopping_lines(proposal: ShoppingProposal) -> Iterator[str]:
    yield f"Shopping for {proposal.start} to {proposal.end}:"
    for item in proposal.items:
        yield f"  {item.group or 'other':10}  {item}" + (f" ({item.reason})" if item.reason else "")
    yield from (f"Skipped {item.name}: {item.reason}" for item in proposal.skipped)
    yield from (f"Eaten up; --add it to refill: {item.name}" for item in proposal.refills)
    yield "Quantities:"
    for row in proposal.check:
        advice = "" if row.verdict == "ok" else f", about {row.suggested} g would do"
        yield f"  {row.group:10}  {row.grams} g for {row.low}-{row.high}: {row.verdict}{advice}"
    if proposal.probe:
        yield "Any oil, rice or flour at home? `cookpub pantry add` them, and plans will skip them."
    if proposal.question:
        yield proposal.question


def _day_lines(days: list[PlanDay]) -> Iterator[str]:
    return (line for day in days for line in day.lines())


def _reminders(proposal: Proposal, why_unchecked: str) -> Iterator[str]:
    """What goes with every plan: the profile until it is confirmed, and the word on health."""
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
        yield f"Profile: {summary}. Correct it with `cookpub profile`, or `profile confirm` it."
    yield from (f"Your rule, to check yourself: {rule}" for rule in proposal.rules)
    if proposal.disclaimer:
        yield proposal.disclaimer
