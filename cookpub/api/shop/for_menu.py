"""The menu's share of the shopping list."""

from datetime import date

from cookpub.api.shared.household import Household
from cookpub.api.shared.menu_meals import Served, meals_between
from cookpub.api.shared.writing import Decision
from cookpub.api.shop.for_recipes import shop_for
from cookpub.api.shop.results import RecipeShopping
from cookpub.errors import BadFile
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping.demands import Demand
from cookpub.planning.menu.shopped import behind_the_menu


def shop_for_menu(kitchen: Kitchen, first: date, last: date, language: str) -> Decision[RecipeShopping]:
    """For these days, the list becomes what their meals need. Those that are past or cooked need nothing."""
    household, asked = Household(kitchen), []
    meals, warnings = meals_between(household, max(first, kitchen.today), last), []
    for meal in meals:
        when, slug = meal.slot.when, meal.slot.slug or ""
        if meal.is_to_cook:
            asked.append(demand_for(household, meal))
        elif meal.helping.short:
            warnings.append(
                f"{when}: there will not be enough leftovers of {slug}, and nothing is listed for it."
            )

    def goes(demand: Demand) -> bool:
        return demand.source == "menu" and first <= (demand.date or first) <= last

    done = shop_for(
        household, asked, goes, language, [meal.slot.slug or "" for meal in meals if meal.servings]
    )
    summary = done.summary or ([] if asked else [f"The menu has nothing to cook from {first} to {last}."])
    return Decision(f"shop for the menu from {first}", done.value, summary, [*done.warnings, *warnings])


def demand_for(household: Household, meal: Served) -> Demand:
    when, slug = meal.slot.when, meal.slot.slug or ""
    return Demand(slug, when.day, when.meal, meal.servings if household.can_scale(slug) else None, "menu")


def list_warnings(kitchen: Kitchen, held: list[Demand]) -> list[str]:
    last = max(each.date or kitchen.today for each in held)
    try:
        meals = meals_between(Household(kitchen), kitchen.today, last)
    except BadFile as problem:
        return [f"The list is not compared with the menu, since {problem.cause}"]
    return behind_the_menu(held, [(meal.slot, meal.helping.servings) for meal in meals], kitchen.today)
