"""What `remind` says of the menu."""

from datetime import timedelta

from cookpub.api.menu_meals import meals_between, wants_of
from cookpub.api.recipes import Household
from cookpub.api.results.reminders import DueMeal, ToThaw
from cookpub.api.results.stock import Quantity
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping.demands import listed_on
from cookpub.pantry.stock.cooking import Meal, to_thaw
from cookpub.pantry.stock.leftovers import frozen_share
from cookpub.quantities.json_numbers import json_number


def from_the_menu(kitchen: Kitchen) -> tuple[list[DueMeal], list[ToThaw]]:
    """Today's meals, and what tomorrow's take from the freezer."""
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
    return today, thaw
