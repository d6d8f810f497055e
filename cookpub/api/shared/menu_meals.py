"""The menu's meals as the kitchen meets them, read from the recipes themselves rather than the index."""

from datetime import date, timedelta
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from cookpub.api.shared.household import Household
from cookpub.household.profile import read_profile
from cookpub.pantry.shopping.demands import Demand
from cookpub.pantry.shopping.plain_sides import side_needs
from cookpub.pantry.stock.leftovers import leftovers_in
from cookpub.pantry.stock.wants import Want
from cookpub.planning.menu.batches import FREEZER_DAYS, Batches, Helping, Portions
from cookpub.planning.menu.calendar import Calendar
from cookpub.planning.menu.seating import Seating
from cookpub.planning.menu.shopped import demands_of
from cookpub.planning.menu.slots import Slot, plain_sides
from cookpub.recipes.facts.needs import Need, dish_of, needs_for


class Served(NamedTuple):
    """One dish."""

    slot: Slot
    # The recipe's title, or the note.
    title: str | None
    helping: Helping
    # The meals that eat its leftovers, with their portions.
    later: list[tuple[date, float]]
    # What the list is to hold for it. None if neither it nor a plain side of it is still to be made.
    demand: Demand | None
    # The plain foods that go with it.
    sides: list[Slot]
    # Those with a diet of their own who eat it.
    eaters: list[str]

    @property
    def servings(self) -> Fraction | None:
        return Fraction(str(round(self.helping.servings, 2))) if self.helping.servings else None

    @property
    def is_to_cook(self) -> bool:
        return self.slot.kind == "recipe" and not self.slot.done


def meals_between(household: Household, first: date, last: date) -> list[Served]:
    kitchen, cookbook, margin = household.kitchen, household.cookbook, timedelta(FREEZER_DAYS)
    calendar = Calendar(kitchen)
    slots = calendar.between(first - margin, last + margin)
    if not (shown := [slot for when, slot in slots.items() if first <= when.day <= last]):
        return []

    @cache
    def written_for(slug: str) -> float | None:
        servings = (recipe := cookbook.get(slug)) and dish_of(recipe, cookbook).servings
        return float(servings) if servings else None

    slugs, profile = {slot.slug for slot in shown}, read_profile(kitchen)
    seating = Seating(slots.values(), profile.stated_persons, calendar.guests(first - margin, last + margin))
    helpings = Batches(
        (slot for slot in slots.values() if slot.slug in slugs),
        written_for,
        seating,
        [Portions.of(item) for item in leftovers_in(kitchen)],
        min(first, kitchen.today),
    ).helpings
    demands, sides = demands_of(shown, helpings), plain_sides(shown)
    return [
        Served(
            slot,
            recipe.entry.title
            if slot.slug and (recipe := cookbook.get(slot.slug))
            else slot.slug or slot.food or slot.note,
            helpings.get(slot.when, Helping(None)),
            [
                (when.day, (helping.servings or 0) - helping.short)
                for when, helping in helpings.items()
                if helping.source == slot.when and not slots[when].done
            ],
            demands.get(slot.when),
            sides.get(slot.when, []),
            [person for person in profile.diets if seating.eats(person, slot)],
        )
        for slot in shown
    ]


def wants_of(household: Household, meal: Served) -> list[Want]:
    """With those of its plain sides. A recipe that is cooked already, or is gone, wants nothing."""
    needs = side_needs_of(household, meal)
    if meal.is_to_cook and (recipe := household.cookbook.get(meal.slot.slug or "")):
        dish = dish_of(recipe, household.cookbook)
        needs[:0] = needs_for(dish, meal.servings if dish.servings else None)[0]
    return household.wants(needs)


def side_needs_of(household: Household, meal: Served | None) -> list[Need]:
    return (
        side_needs(meal.demand.sides, meal.demand.slug, household.kitchen.foods)
        if meal and meal.demand
        else []
    )
