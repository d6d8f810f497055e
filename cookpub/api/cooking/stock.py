"""What `cooked` does to the stock. Each step adds to the decision."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING

from cookpub.api.cooking.results import Cooked, Cooking
from cookpub.api.pantry.effects import left_as_counted, told, used_in
from cookpub.api.pantry.results import Item, PantryItem
from cookpub.api.shared.household import Household
from cookpub.api.shared.writing import Decision
from cookpub.errors import BadFile, CookpubError
from cookpub.notebook.entry import Entry, open_document
from cookpub.pantry.shopping.demands import demands, listed_on
from cookpub.pantry.stock import leftovers
from cookpub.pantry.stock.cooking import Meal, cook_from_stock
from cookpub.pantry.stock.items import StockItem
from cookpub.pantry.stock.wants import Want, want_of
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes.facts.needs import dish_of, needs_for

if TYPE_CHECKING:
    from cookpub.api.shared.menu_meals import Served


def with_stock_taken(
    decision: Decision[Cooked], household: Household, planned: date, counted: Collection[str]
) -> Decision[Cooked]:
    """`planned` is the day that the list knows it by. What was `counted` since is left as it is."""
    kitchen, day = household.kitchen, _day(decision, household)
    needs, assumptions = needs_for(household.dish(decision.value.slug), _servings(decision))
    meal, later = Meal(day, [want_of(need, kitchen.foods) for need in needs], counted=counted), []
    with suppress(BadFile):  # The next step warns of a broken list.
        meal = meal._replace(listed=listed_on(kitchen, decision.value.slug, planned))
        later = list(_still_to_cook(household, decision.value.slug))
    taken = cook_from_stock(kitchen, meal, later)
    cooked = replace(
        decision.value,
        used=used_in(taken.drawn),
        not_in_stock=list(map(Item.of, taken.short)),
        not_measured=[Item.of(need) for need, _ in taken.unmeasured],
    )
    unweighed = dict.fromkeys(item.goods.name for _, item in taken.unmeasured if not item.goods.amount)
    summary = [
        *decision.summary,
        *map(told, taken.drawn),
        *left_as_counted(goods.name for goods in taken.counted_since),
        *(f"Not in stock: {goods}" for goods in taken.short),
        *(
            f"Not taken: {need} cannot be converted to the unit of {item.goods}"
            for need, item in taken.unmeasured
            if item.goods.amount
        ),
        *([f"At home, with no amount to take from: {', '.join(unweighed)}"] if unweighed else []),
        *(f"Not taken: {item.goods} {_why_not(item, day)}" for item in taken.passed_over),
    ]
    late = (
        f"{item.goods.name} was taken after its estimated date, {item.expires}." for item in taken.overdue
    )
    return decision._replace(
        value=cooked, summary=summary, warnings=[*decision.warnings, *assumptions, *late]
    )


def with_portions_kept(
    decision: Decision[Cooked], household: Household, portions: Fraction, zone: str | None
) -> Decision[Cooked]:
    kitchen = household.kitchen
    entry = Entry.of(open_document(kitchen.change, decision.value.slug))
    dish = dish_of(household.cookbook.holding(entry), household.cookbook)
    made = _servings(decision) or dish.recipe.reading.servings
    if made and portions > made:
        cause = (
            f"Cannot keep {json_number(portions, 2)} portions of the {json_number(made, 2)} that were cooked."
        )
        raise CookpubError("not_enough", cause, "If you cooked more, say so with --servings.")
    serving = leftovers.serving_of(dish.batch, made)
    kept = leftovers.keep(
        kitchen, entry.slug, entry.title, portions, zone, _day(decision, household), serving
    )
    cooked = replace(decision.value, kept=PantryItem.of(kept, kitchen.today))
    return decision._replace(value=cooked, summary=[*decision.summary, told(kept)])


def planned_portions(meal: "Served", cooking: Cooking) -> dict[str | None, Fraction]:
    """By zone, what later meals are to eat of it. A batch smaller than planned leaves them less."""
    left = meal.helping.kept + meal.helping.spare + (cooking.servings or 0) - (meal.helping.servings or 0)
    portions: dict[str | None, Fraction] = {}
    for day, wanted in meal.later:
        zone = "cold" if (day - (cooking.date or day)).days <= leftovers.COLD_DAYS else "frozen"
        if (taken := min(wanted, left if cooking.servings else wanted)) > 0:
            portions[zone], left = portions.get(zone, 0) + Fraction(str(round(taken, 2))), left - taken
    return portions


def _still_to_cook(household: Household, cooked: str) -> Iterator[Want]:
    """What else the list was shopping for."""
    slugs = Counter(demand.slug for demand in demands(household.kitchen))
    for slug in slugs - Counter([cooked]):
        if recipe := household.cookbook.get(slug):
            yield from (want_of(need, recipe.foods) for need in dish_of(recipe, household.cookbook).needs)


def _why_not(item: StockItem, day: date) -> str:
    return f"was due on {item.last_day}" if item.is_spoiled(day) else f"was only bought on {item.bought}"


def _servings(decision: Decision[Cooked]) -> Fraction | None:
    servings = decision.value.cooked.servings
    return Fraction(str(servings)) if servings else None


def _day(decision: Decision[Cooked], household: Household) -> date:
    return decision.value.cooked.date or household.kitchen.today
