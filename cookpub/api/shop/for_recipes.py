"""What `shop recipes`, `shop menu` and `shop remove --for` have in common."""

from collections.abc import Callable, Sequence

from cookpub.api.pantry.results import Item
from cookpub.api.shared.household import Household
from cookpub.api.shared.writing import Decision
from cookpub.api.shop.results import RecipeItem, RecipeShopping, SkippedItem
from cookpub.errors import CookpubError
from cookpub.pantry.shopping.demands import Demand, replace_demands
from cookpub.pantry.shopping.edited_recipes import note_needs
from cookpub.pantry.shopping.list_preview import changes_told
from cookpub.pantry.shopping.recipe_shopping import live_demands, relist
from cookpub.pantry.stock.wants import want_of
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes.facts.needs import Dish, Need, needs_for, servings_assumed


def shop_for(
    household: Household, asked: Sequence[Demand], goes: Callable[[Demand], bool], language: str
) -> Decision[RecipeShopping]:
    """Puts `asked` in the place of the demands that go, and works out the list afresh."""
    kitchen, recipes, warnings = household.kitchen, [], []
    guessed: dict[str, Dish] = {}
    needed: dict[Demand, list[Need]] = {}
    live = [demand for demand in live_demands(kitchen) if not goes(demand)]
    replace_demands(kitchen, goes, asked)
    for demand in (*live, *asked):
        try:
            dish = household.dish(demand.slug)
            needs, assumptions = needs_for(dish, demand.servings)
        except CookpubError as problem:
            warnings.append(f"Nothing is listed for {demand.slug}: {problem.cause}")
            continue
        needed[demand] = needs
        recipes.append((demand, [want_of(need, kitchen.foods) for need in needs]))
        warnings += [*household.objections(demand.slug), *assumptions] if demand in asked else []
        guessed[servings_assumed(dish)] = dish
    note_needs(kitchen, needed)
    to_buy, spared, dropped = relisted = relist(kitchen, recipes, asked, language)
    value = RecipeShopping(
        [*map(RecipeItem.needed_as, to_buy)], [*map(SkippedItem.spared, spared)], [*map(Item.of, dropped)]
    )
    summary = list(changes_told(relisted, kitchen, language))
    message = f"shop for {', '.join(dict.fromkeys(demand.slug for demand in asked))}"
    return Decision(message, value, summary, _in_brief([*dict.fromkeys(warnings)], guessed))


def _in_brief(warnings: list[str], guessed: dict[str, Dish]) -> list[str]:
    """One warning for all the recipes whose servings were estimated. `guessed` has them by their own."""
    dishes = [guessed[each] for each in warnings if each in guessed]
    if len(dishes) < 2:
        return warnings
    counts = ", ".join(f"{dish.slug} {json_number(dish.servings)}" for dish in dishes)
    together = (
        f"{len(dishes)} recipes do not say how many they serve, so this is assumed: {counts}. "
        "Correct one with `cookpub edit SLUG --set servings=N`."
    )
    return [*(each for each in warnings if each not in guessed), together]
