"""Portions of a cooked recipe, kept in stock. They are that dish, and none of the foods in it."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import TYPE_CHECKING

from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import PORTION, Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shelf_life import DISH_DAYS
from cookpub.pantry.stock.changes import Drawn, Label, draw_down, put_in
from cookpub.pantry.stock.items import StockItem, at_home, stock_items
from cookpub.quantities.amounts import Amount

if TYPE_CHECKING:
    from cookpub.recipes.facts.needs import Batch

COLD_DAYS, FROZEN_DAYS = DISH_DAYS["cold"], DISH_DAYS["frozen"]


def keep(
    kitchen: Kitchen,
    slug: str,
    title: str,
    portions: Fraction,
    zone: str | None,
    day: date,
    serving: Sequence[Amount] = (),
) -> StockItem:
    """In the fridge unless `zone` says. With `serving`, another recipe can take them by weight."""
    goods = Goods.leftovers(slug, title, Amount(portions, PORTION), serving)
    return put_in(kitchen, goods, Label(zone=zone, bought=day))


def serving_of(batch: "Batch", servings: Fraction | None = None) -> list[Amount]:
    """What one serving comes to, by the recipe's yield and by the weight of its ingredients."""
    count, stated = batch.servings or servings, batch.stated
    wholes = [stated] if stated and stated.unit != PORTION else []
    if batch.grams and all(whole.base != "g" for whole in wholes):
        wholes.append(Amount(batch.grams, "g"))
    return [Amount(whole.value / count, whole.unit) for whole in wholes] if count else []


def leftovers_in(kitchen: Kitchen) -> list[StockItem]:
    """Earliest expiry first, spoiled or not."""
    return [item for item in at_home(kitchen, lambda record: record.get("recipe")) if item.recipe]


def eat(kitchen: Kitchen, slug: str, portions: Fraction, day: date) -> tuple[list[Drawn], Fraction]:
    """Takes what is fit to eat that day, the freezer last. Returns also the portions that were lacking."""
    supply, lacking = _portions_taken(kitchen, slug, portions, day)
    return draw_down(kitchen, supply.drawn), lacking


def frozen_share(kitchen: Kitchen, slug: str, portions: Fraction, day: date) -> list[Goods]:
    """What eating them would take from the freezer."""
    supply, _ = _portions_taken(kitchen, slug, portions, day)
    return [
        item.goods.with_amount(own._replace(value=own.value - left))
        for item, left in supply.drawn.items()
        if item.zone == "frozen" and (own := item.goods.amount)
    ]


def _portions_taken(
    kitchen: Kitchen, slug: str, portions: Fraction, day: date
) -> tuple[Supply[StockItem], Fraction]:
    held = [item for item in leftovers_in(kitchen) if item.recipe == slug]
    supply = Supply(sorted(held, key=lambda item: item.zone == "frozen"))
    short = supply.take(Goods.leftovers(slug, slug, Amount(portions, PORTION)), day).shortfall
    return supply, short.amount.value if short and short.amount else Fraction(0)


def rename_recipe(kitchen: Kitchen, old: str, new: str) -> None:
    for item in stock_items(kitchen):
        if item.recipe == old:
            item.record["recipe"] = new
