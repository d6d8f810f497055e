"""What `shop recipes`, `shop menu` and `shop remove --for` have in common."""

from collections.abc import Callable, Sequence

from cookpub.api.recipes import Household
from cookpub.api.results.shopping import RecipeItem, RecipeShopping, SkippedItem
from cookpub.api.results.stock import Item
from cookpub.api.writing import Decision
from cookpub.errors import CookpubError
from cookpub.notebook.needs import needs_for
from cookpub.pantry.demands import Demand, replace_demands
from cookpub.pantry.goods import amount_from
from cookpub.pantry.recipe_shopping import ToBuy, live_demands, relist
from cookpub.pantry.wants import want_of


def shop_for(
    household: Household, asked: Sequence[Demand], goes: Callable[[Demand], bool], language: str
) -> Decision[RecipeShopping]:
    """Puts `asked` in the place of the demands that go, and works out the list afresh."""
    kitchen, recipes, warnings = household.kitchen, [], []
    live = [demand for demand in live_demands(kitchen) if not goes(demand)]
    replace_demands(kitchen, goes, asked)
    for demand in (*live, *asked):
        try:
            needs, assumptions = needs_for(household.dish(demand.slug), demand.servings)
        except CookpubError as problem:
            warnings.append(f"Nothing is listed for {demand.slug}: {problem.cause}")
            continue
        recipes.append((demand, [want_of(need, kitchen.foods) for need in needs]))
        warnings += [*household.objections(demand.slug), *assumptions] if demand in asked else []
    to_buy, spared, dropped = relist(kitchen, recipes, asked, language)
    value = RecipeShopping(
        [*map(RecipeItem.needed_as, to_buy)], [*map(SkippedItem.spared, spared)], [*map(Item.of, dropped)]
    )
    summary = [*map(_told, sorted(to_buy, key=lambda each: bool(each.line.record.get("staple"))))]
    summary += [f"No longer needed: {goods}" for goods in dropped]
    summary += [f"Skip {goods} ({reason})" for goods, reason in spared]
    message = f"shop for {', '.join(dict.fromkeys(demand.slug for demand in asked))}"
    return Decision(message, value, summary, [*dict.fromkeys(warnings)])


def _told(to_buy: ToBuy) -> str:
    line, goods, _, reason = to_buy
    notes = [f"{line.goods.amount} in all"] if line.goods.amount != goods.amount else []
    notes += [f"from {line.record['buyFrom']}"] if line.record.get("buyFrom") else []
    notes += [f"freeze {amount_from(line.record['freeze']) or 'it'}"] if "freeze" in line.record else []
    notes += [reason] if reason else []
    verb = "Check at home:" if line.record.get("staple") else "Buy"
    return f"{verb} {goods}" + (f" ({'; '.join(notes)})" if notes else "")
