"""Where a menu falls short of the rules, the profile or its own leftovers."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Rule, Week, weeks_counted
from cookpub.planning.menu.slots import Slot, When


class Unmet(NamedTuple):
    kind: Literal["unknown", "barred", "diet", "short", "rule", "empty", "week"]
    # For the command line. It may name what the household leaves out, so a page has its own words.
    text: str
    when: When | None = None
    rule: Rule | None = None
    # Of a counted rule: the week, and how many of its meals count.
    week: Week | None = None
    found: int = 0


def unmet_in(planned: Planned, left_empty: Mapping[When, str] | None = None) -> list[str]:
    return [unmet.text for unmet in all_unmet(planned, left_empty)]


def all_unmet(planned: Planned, left_empty: Mapping[When, str] | None = None) -> list[Unmet]:
    """`left_empty` is what a filling found nothing for, and why. Any other empty slot may yet keep a rule."""
    found = [unmet for slot in planned.shown for unmet in _of_slot(planned, slot)]
    found += [Unmet("empty", f"{when} is empty: {why}", when) for when, why in (left_empty or {}).items()]
    meals = planned.meals_counted | {when.meal for when in left_empty or ()}
    weeks = list(weeks_counted(planned.rules, planned.first, planned.last, meals))
    # Only a filling answers for seven days that do not begin on a Monday.
    weeks = [week for week in weeks if left_empty is not None or week.first.weekday() == 0]
    broken: dict[str, Unmet] = {}
    for week in sorted(weeks, key=lambda week: week.first < planned.first):
        if problem := _of_week(planned, week, [*(left_empty or ())]):
            broken.setdefault(week.rule.id if len(planned.days) <= 7 else problem.text, problem)
    return found + list(broken.values())


def _of_slot(planned: Planned, slot: Slot) -> Iterator[Unmet]:
    when, what = slot.when, slot.slug or slot.food or slot.note or "out"
    if slot.done:
        return
    if slot.slug and slot.slug not in planned.dishes:
        yield Unmet(
            "unknown", f"{when}: {slot.slug} is not a recipe in the notebook, or cannot be read.", when
        )
    elif slot.key in planned.barred:
        yield Unmet("barred", f"{when}: {what} is against the household's allergies or avoided foods.", when)
    if slot.key not in planned.barred and (people := planned.not_suited_by(slot)):
        how = (
            ""
            if slot.who
            else f" `cookpub menu fill`, or `menu add {when} SLUG --for {people[0]}`, gives one."
        )
        instead = "" if slot.who else ", and there is no dish in its place"
        yield Unmet("diet", f"{when}: {what} does not suit {' or '.join(people)}{instead}.{how}", when)
    helping = planned.batches.helpings.get(slot.when)
    if helping and helping.short:
        how = (
            "cook more of it"
            if helping.source
            else "put it on an earlier day, or keep some with `cooked --keep`"
        )
        portions = f"{helping.short:g} of {helping.servings:g} portions of {slot.slug}"
        yield Unmet("short", f"{when}: {portions} will not be there; {how}.", when)
    for rule in planned.rules_at(slot.when):
        if not _keeps_to(planned, rule, slot):
            broken = (
                f"does not suit the guests ({rule.wish})"
                if rule.guests_at
                else f'does not keep the rule "{rule}"'
            )
            is_open = rule.guests_at and not planned.slots.get(when.whole, slot).pinned
            how = f" `cookpub menu fill --redo {when}` gives another meal." if is_open else ""
            yield Unmet("rule", f"{when}: {what} {broken}.{obstacle_to(planned, rule)}{how}", when, rule)
        elif slot.slug and not when.place and (lacking := planned.courses_lacking(when, rule)):
            yield Unmet(
                "rule", f'{when} has no {" or ".join(lacking)}, against the rule "{rule}".', when, rule
            )


def _keeps_to(planned: Planned, rule: Rule, slot: Slot) -> bool:
    if slot.when.place or slot.food or (rule.courses and slot.role != rule.wish.course):
        return not (rule.wish.without and slot.key) or slot.key in planned.free_of[rule.id]
    if not rule.sets_meal:
        return not slot.slug or planned.passes(rule, slot.slug, slot.kind == "leftovers")
    return slot.is_like(rule.slot_at(slot.when))


def obstacle_to(planned: Planned, rule: Rule) -> str:
    if not (slug := rule.recipe or rule.leftovers):
        return ""
    if slug not in planned.dishes:
        return f" {slug} is not in the notebook."
    if slug in planned.barred:
        return f" {slug} is against the household's allergies or avoided foods."
    if planned.is_held_back(slug):
        return f" {slug} is held back, since cookpub is not sure what is in it; `cookpub doubts` says why."
    return f" There may be no leftovers of {slug} that day." if rule.leftovers else ""


def _of_week(planned: Planned, week: Week, left_empty: list[When]) -> Unmet | None:
    rule, slots = week.rule, [planned.slots[when] for when in week.meals if when in planned.slots]
    count = sum(planned.passes(rule, slot.slug) for slot in slots)
    undecided = len({*week.meals} - {*left_empty}) - len(slots)
    if count + undecided >= (rule.min or 0) and (rule.max is None or count <= rule.max):
        return None
    text = (
        f'The rule "{rule}" is not kept: the week from {week.first} has {count}.{obstacle_to(planned, rule)}'
    )
    return Unmet("week", text, rule=rule, week=week, found=count)
