"""The menu's meals as the kitchen meets them, read from the recipes themselves rather than the index."""

from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cookpub.api.shared.household import Household
from cookpub.household.profile import read_profile
from cookpub.pantry.stock.leftovers import leftovers_in
from cookpub.pantry.stock.wants import Want
from cookpub.planning.menu.batches import FREEZER_DAYS, Batches, Helping, Portions
from cookpub.planning.menu.slots import Calendar, Slot
from cookpub.recipes.facts.needs import dish_of, needs_for


class Served(NamedTuple):
    slot: Slot
    # The recipe's title, or the note.
    title: str | None
    helping: Helping
    # The meals that eat its leftovers, with their portions.
    later: list[tuple[date, float]]

    @property
    def servings(self) -> Fraction | None:
        return Fraction(str(round(self.helping.servings, 2))) if self.helping.servings else None

    @property
    def is_to_cook(self) -> bool:
        return self.slot.kind == "recipe" and not self.slot.done


def meals_between(household: Household, first: date, last: date) -> list[Served]:
    kitchen, cookbook, margin = household.kitchen, household.cookbook, timedelta(FREEZER_DAYS)
    slots = Calendar(kitchen).between(first - margin, last + margin)
    if not (shown := [slot for when, slot in slots.items() if first <= when.day <= last]):
        return []

    @cache
    def written_for(slug: str) -> float | None:
        servings = (recipe := cookbook.get(slug)) and dish_of(recipe, cookbook).servings
        return float(servings) if servings else None

    slugs = {slot.slug for slot in shown}
    helpings = Batches(
        (slot for slot in slots.values() if slot.slug in slugs),
        written_for,
        read_profile(kitchen).stated_persons,
        [Portions.of(item) for item in leftovers_in(kitchen)],
        min(first, kitchen.today),
    ).helpings
    return [
        Served(
            slot,
            recipe.entry.title
            if slot.slug and (recipe := cookbook.get(slot.slug))
            else slot.slug or slot.note,
            helpings.get(slot.when, Helping(None)),
            [
                (when.day, (helping.servings or 0) - helping.short)
                for when, helping in helpings.items()
                if helping.source == slot.when and not slots[when].done
            ],
        )
        for slot in shown
    ]


def wants_of(household: Household, meal: Served) -> list[Want]:
    """Nothing for a meal that is not to be cooked, or whose recipe is gone."""
    if not meal.is_to_cook or not (recipe := household.cookbook.get(meal.slot.slug or "")):
        return []
    dish = dish_of(recipe, household.cookbook)
    needs, _ = needs_for(dish, meal.servings if dish.servings else None)
    return household.wants(needs)
