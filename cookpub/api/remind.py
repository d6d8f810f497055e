"""remind."""

from __future__ import annotations

from dataclasses import field
from datetime import timedelta
from typing import Any

from cookpub.api.pantry.results import Item, PantryItem, Quantity
from cookpub.api.shared.area import Area, operation
from cookpub.api.shared.household import Household
from cookpub.api.shared.kitchen import look
from cookpub.api.shared.menu_meals import meals_between, wants_of
from cookpub.api.shop.results import ListItem
from cookpub.errors import BadFile
from cookpub.household.in_force import buys_lactose_free
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping.demands import listed_on
from cookpub.pantry.shopping.edited_recipes import behind_its_recipes
from cookpub.pantry.shopping.shopping_list import unticked
from cookpub.pantry.stock.changes import running_low
from cookpub.pantry.stock.cooking import Meal, to_thaw
from cookpub.pantry.stock.items import expiring
from cookpub.pantry.stock.leftovers import frozen_share
from cookpub.quantities.json_numbers import json_number
from cookpub.result import PYTHON_ONLY, Result, as_json


class DueMeal(Result):
    meal: str
    kind: str
    slug: str | None
    title: str | None
    servings: float | None


class ToThaw(Item):
    # Of tomorrow's recipe.
    slug: str


class Reminders(Result):
    shopping: list[ListItem]
    low: list[PantryItem]
    expiring: list[PantryItem]
    # Today's, from the menu.
    meals: list[DueMeal]
    thaw: list[ToThaw]
    warnings: list[str] = field(metadata=PYTHON_ONLY)

    def as_brief(self) -> dict[str, Any]:
        return {
            "meals": as_json(self.meals),
            "thaw": list(map(str, self.thaw)),
            "shopping": list(map(str, self.shopping)),
            "low": list(map(str, self.low)),
            "expiring": [f"{each}, {each.expires}" for each in self.expiring],
        }


class Reminding(Area):
    @operation
    def remind(self) -> Reminders:
        """Say what is on the menu, what to thaw and buy, what expires soon and what runs low."""
        kitchen = look(self._workspace)
        meals: list[DueMeal] = []
        thaw: list[ToThaw] = []
        warnings: list[str] = []
        if kitchen.names_in("menu"):
            try:
                meals, thaw, warnings = from_the_menu(kitchen)
            except BadFile as problem:
                warnings.append(f"The menu is left out, since {problem.cause}")
        if behind := behind_its_recipes(kitchen, buys_lactose_free):
            warnings.append(str(behind))
        return Reminders(
            meals=meals,
            thaw=thaw,
            warnings=warnings,
            shopping=list(map(ListItem.of, unticked(kitchen))),
            low=[PantryItem.of(item, kitchen.today, short) for item, short in running_low(kitchen)],
            expiring=[PantryItem.of(item, kitchen.today) for item in expiring(kitchen)],
        )


def from_the_menu(kitchen: Kitchen) -> tuple[list[DueMeal], list[ToThaw], list[str]]:
    """Today's meals, and what tomorrow's take from the freezer, and what the profile has against either."""
    household, tomorrow = Household(kitchen), kitchen.today + timedelta(1)
    meals = [meal for meal in meals_between(household, kitchen.today, tomorrow) if not meal.slot.done]
    frozen = to_thaw(
        kitchen,
        [
            Meal(day, wants_of(household, meal), listed_on(kitchen, meal.slot.slug or "", day))
            for meal in meals
            for day in [meal.slot.when.day]
        ],
    )
    today, thaw = [], []
    for meal, all_goods in zip(meals, frozen, strict=True):
        slot = meal.slot
        if slot.when.day < tomorrow:
            today.append(
                DueMeal(slot.when.meal, slot.kind, slot.slug, meal.title, json_number(meal.servings))
            )
        elif slot.slug:
            if slot.kind == "leftovers" and meal.servings and not meal.helping.source:
                all_goods = frozen_share(kitchen, slot.slug, meal.servings, tomorrow)
            thaw += [ToThaw(goods.name, Quantity.of(goods.amount), slot.slug) for goods in all_goods]
    named = dict.fromkeys([*(meal.slug for meal in today if meal.slug), *(item.slug for item in thaw)])
    return today, thaw, household.warnings(named)
