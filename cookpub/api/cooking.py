"""`cooked`: the log, the stock and the menu, in one change."""

from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from cookpub.api.recipes import Household
from cookpub.api.results.logs import Cooked, Cooking, MenuSlot
from cookpub.api.writing import Decision
from cookpub.editing.log_keeping import log_cooking
from cookpub.errors import BadFile
from cookpub.notebook.log_records import day_typed, typed
from cookpub.pantry.kitchen import Kitchen
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes.cook_log import parse_servings

if TYPE_CHECKING:
    from cookpub.api.menu_meals import Served

# A dish is that of the menu if it is cooked so many days after its day, or one day before it.
_NEAR, _EARLY = timedelta(3), timedelta(1)


class Afterwards(NamedTuple):
    use_stock: bool
    # None leaves it to the menu.
    keep: Fraction | None
    zone: str | None


def record_cooking(kitchen: Kitchen, slug: str, given: dict[str, str], then: Afterwards) -> Decision[Cooked]:
    """`given` is the log's record, as typed."""
    household, day = Household(kitchen), day_typed(given.get("day"), kitchen.today)
    try:
        meal, warnings = _meal_of(household, slug, day, may_reheat=not then.keep), []
    except BadFile as problem:  # It must not stop anyone from cooking.
        meal, warnings = None, [f"The menu is not marked, since {problem.cause}"]
    if meal and meal.slot.when.day > day + _EARLY:
        when = meal.slot.when
        warnings.append(
            f"{slug} stays on the menu for {when.day}. If this was that meal: `cookpub menu clear {when}`."
        )
        meal = None
    if meal and meal.slot.kind == "leftovers":
        decision = _eaten(household, meal, given)
    else:
        decision = _cooked(household, slug, given, then, meal)
    if meal:
        decision = _marked(decision, kitchen, meal)
    return decision._replace(warnings=[*household.objections(slug), *decision.warnings, *warnings])


def _meal_of(household: Household, slug: str, day: date, may_reheat: bool) -> "Served | None":
    """The nearest day on which it is still to be cooked, unless this day has its leftovers."""
    if not household.kitchen.names_in("menu"):
        return None
    from cookpub.api.menu_meals import meals_between

    meals = [
        meal
        for meal in meals_between(household, day - _NEAR, day + _NEAR)
        if meal.slot.slug == slug and not meal.slot.done
        if meal.is_to_cook or (may_reheat and meal.slot.when.day == day)
    ]
    return min(meals, key=lambda meal: abs(meal.slot.when.day - day), default=None)


def _cooked(
    household: Household, slug: str, given: dict[str, str], then: Afterwards, meal: "Served | None"
) -> Decision[Cooked]:
    kitchen = household.kitchen
    if meal and meal.servings and "servings" not in given and household.can_scale(slug):
        given = given | {"servings": str(json_number(meal.servings))}
    entry, cooking = log_cooking(kitchen.change, slug, kitchen.today, **given)
    summary = [f"Logged {entry.title} as cooked on {cooking.date}."]
    decision = Decision(f"cooked {slug}", Cooked(slug, Cooking.of(cooking)), summary)
    day = meal.slot.when.day if meal else decision.value.cooked.date or kitchen.today
    if not then.use_stock and not then.keep:
        return _off_the_list(decision, kitchen, day)
    from cookpub.api.after_cooking import planned_portions, with_portions_kept, with_stock_taken

    if then.use_stock:
        decision = with_stock_taken(decision, household, day)
    by_the_menu = planned_portions(meal, decision.value.cooked) if meal and then.keep is None else {}
    for zone, portions in ({then.zone: then.keep} if then.keep else by_the_menu).items():
        decision = with_portions_kept(decision, household, entry, portions, zone)
    return _off_the_list(decision, kitchen, day)


def _off_the_list(decision: Decision[Cooked], kitchen: Kitchen, day: date) -> Decision[Cooked]:
    from cookpub.pantry.shopping.demands import demands

    try:
        if all(each.slug != decision.value.slug for each in demands(kitchen)):
            return decision
    except BadFile as problem:
        return decision._replace(
            warnings=[*decision.warnings, f"The list is left as it is, since {problem.cause}"]
        )
    from cookpub.pantry.shopping.ticking import end_demand

    gone = [f"No longer needed: {goods}" for goods in end_demand(kitchen, decision.value.slug, day)]
    return decision._replace(summary=[*decision.summary, *gone])


def _eaten(household: Household, meal: "Served", given: dict[str, str]) -> Decision[Cooked]:
    """Reheating is no cooking, so only a rating or a note puts it in the log."""
    from cookpub.api.effects import told, used_in
    from cookpub.api.results.stock import Item, Quantity
    from cookpub.pantry.goods import PORTION
    from cookpub.pantry.stock.leftovers import eat

    kitchen, slug, day = household.kitchen, meal.slot.slug or "", meal.slot.when.day
    portions = Fraction(str(typed("servings", given.get("servings"), parse_servings) or meal.servings or 1))
    cooking = Cooking(day, None, None, json_number(portions))
    if given.keys() & {"rating", "note"}:
        cooking = Cooking.of(log_cooking(kitchen.change, slug, kitchen.today, **given)[1])
    drawn, lacking = eat(kitchen, slug, portions, day)
    short = [Item(meal.title or slug, Quantity(json_number(lacking, 2), PORTION))] if lacking else []
    summary = [f"Ate leftovers of {meal.title}, as the menu has it.", *map(told, drawn)]
    summary += [f"Not in stock: {each}" for each in short]
    return Decision(f"eat leftovers of {slug}", Cooked(slug, cooking, used_in(drawn), short, []), summary)


def _marked(decision: Decision[Cooked], kitchen: Kitchen, meal: "Served") -> Decision[Cooked]:
    from cookpub.planning.menu.slots import Calendar

    slot = meal.slot._replace(done=True, servings=decision.value.cooked.servings or meal.slot.servings)
    Calendar(kitchen).put(slot)
    cooked = replace(decision.value, slot=MenuSlot(slot.when.day, slot.when.meal, slot.kind))
    return decision._replace(
        value=cooked, summary=[*decision.summary, f"Marked {slot.when} as done on the menu."]
    )
