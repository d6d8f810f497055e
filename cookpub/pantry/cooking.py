"""Recipes against the stock: what to buy for them, and which can be cooked now."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cookpub.food.amounts import Amount
from cookpub.food.foods import Foods
from cookpub.notebook.entry import Entry
from cookpub.notebook.recipe import factor_for, ingredients_of, no_ingredients
from cookpub.pantry.allocator import Cover, Supply
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import ShoppingItem, put_on_list, unticked
from cookpub.pantry.stock_changes import Drawn, draw_down
from cookpub.pantry.stock_items import SOON_DAYS, USE_BY, StockItem, at_home
from cookpub.result import Result
from cookpub.text.folding import fold

_AND = re.compile(r",|、| (?:a|and|&) ")


class ToBuy(NamedTuple):
    line: ShoppingItem
    # What was added to the line, and what the recipes take in all.
    goods: Goods
    need: Goods
    reason: str | None


class Spared(NamedTuple):
    goods: Goods
    reason: str


class Consumption(NamedTuple):
    drawn: list[Drawn]
    short: list[Goods]
    # Needs whose amount does not compare with that of the item in stock.
    unmeasured: list[tuple[Goods, StockItem]]


class Cookable(Result):
    slug: str
    missing: list[str]
    uses_up: list[str]


def needs_of(entry: Entry, foods: Foods, servings: Fraction | None, optional: bool = False) -> list[Goods]:
    """A recipe's required ingredients, or its optional ones."""
    ingredients = ingredients_of(entry, foods, factor_for(entry, servings) if servings else None)
    if not ingredients:
        raise no_ingredients(entry)
    chosen = (each for each in ingredients if each.name and each.optional == optional)
    needs = _as_stocked([Goods.needed(each, foods) for each in chosen], foods)
    return [need.as_shopped(foods) for need in needs]


def shop_for_recipes(
    kitchen: Kitchen, recipes: list[Entry], servings: Fraction | None
) -> tuple[list[ToBuy], list[Spared]]:
    needs = merged(need for entry in recipes for need in needs_of(entry, kitchen.foods, servings))
    stock, listed = Supply(at_home(kitchen)), Supply(unticked(kitchen))
    to_buy, spared = [], []
    for need in needs:
        if need.is_from_the_tap:
            spared.append(Spared(need, "from the tap"))
            continue
        in_stock = stock.take(need, kitchen.today)
        on_list = listed.take(in_stock.shortfall, kitchen.today) if in_stock.shortfall else Cover(None)
        reasons = [f"in stock: {item.goods}" for item in in_stock.sources]
        reasons += [f"already on the list: {item.goods}" for item in on_list.sources]
        if in_stock.is_unmeasured or on_list.is_unmeasured:
            reasons.append("check that it is enough")
        if on_list.shortfall:
            wanted = _rounded_up(on_list.shortfall)
            to_buy.append(ToBuy(put_on_list(kitchen, wanted), wanted, need, "; ".join(reasons) or None))
        else:
            spared.append(Spared(need, "; ".join(reasons)))
    extras = merged(
        need for entry in recipes for need in needs_of(entry, kitchen.foods, servings, optional=True)
    )
    return to_buy, spared + [Spared(need, "optional") for need in extras]


def cook_from_stock(kitchen: Kitchen, entry: Entry, servings: Fraction | None) -> Consumption:
    """The meal is cooked whatever the stock says, so a shortfall is only reported."""
    needs = [need for need in needs_of(entry, kitchen.foods, servings) if not need.is_from_the_tap]
    supply = Supply(at_home(kitchen))
    covers = [(need, supply.take(need, kitchen.today)) for need in needs]
    return Consumption(
        drawn=draw_down(kitchen, supply.drawn),
        short=[cover.shortfall for need, cover in covers if cover.shortfall and need.amount],
        unmeasured=[(need, cover.sources[-1]) for need, cover in covers if cover.is_unmeasured],
    )


def can_cook(kitchen: Kitchen, recipes: Mapping[str, list[Goods]], most_missing: int) -> list[Cookable]:
    """Recipes that use up expiring food come first, then those that lack least."""
    supply, today = Supply(at_home(kitchen)), kitchen.today
    ranked = []
    for slug, ingredients in recipes.items():
        needs = [need for need in _as_stocked(ingredients, kitchen.foods) if not need.is_from_the_tap]
        if not needs or len({need.key for need in needs if not supply.offers(need, today)}) > most_missing:
            continue
        supply.drawn.clear()
        covers = [supply.take(need, today) for need in needs]
        missing = {
            short.key: short.as_shopped(kitchen.foods).name for cover in covers if (short := cover.shortfall)
        }
        if len(missing) <= most_missing:
            rescued = _expiring((item for cover in covers for item in cover.sources), today)
            urgency = (min(rescued.values(), default=SOON_DAYS + 1), -len(rescued), len(missing))
            ranked.append((urgency, Cookable(slug, list(missing.values()), list(rescued))))
    return [recipe for _, recipe in sorted(ranked, key=lambda pair: pair[0])]


def _as_stocked(needs: list[Goods], foods: Foods) -> list[Goods]:
    """One recipe's lines as a kitchen holds them: salt apart from pepper, and yolks inside their eggs."""
    return _with_whole_eggs([each for need in needs for each in _one_by_one(need, foods)], foods)


def _one_by_one(need: Goods, foods: Foods) -> list[Goods]:
    if need.amount or not _AND.search(need.name):
        return [need]
    named = [Goods.named(name.strip(), None, foods) for name in _AND.split(need.name)]
    return named if all(each.food for each in named) and "(" not in need.name else [need]


def _with_whole_eggs(needs: list[Goods], foods: Foods) -> list[Goods]:
    """Four yolks and four whites take four eggs, not eight."""
    parts = [need for need in needs if need.part_of == "egg" and need.amount and need.amount.unit == "pcs"]
    counts = {part.key: part.amount.value for part in merged(parts) if part.amount}
    if len(counts) < 2 or not (egg := foods.get("egg")):
        return needs
    written = fold(parts[0].name)
    language = "zh" if not written.isascii() else "en" if re.search("yolk|white", written) else "cs"
    eggs = Goods.of(egg.name(language), Amount(max(counts.values()), "pcs"), egg, foods)
    return [need for need in needs if need not in parts] + [eggs]


def _expiring(items: Iterable[StockItem], today: date) -> dict[str, int]:
    """Days left by name. Rice past its best can wait longer than anything with a use-by date."""
    due = ((item, item.days_left(today)) for item in items)
    return {
        item.goods.name: left if item.date_kind == USE_BY else SOON_DAYS
        for item, left in due
        if left is not None and left <= SOON_DAYS
    }


def _rounded_up(goods: Goods) -> Goods:
    """Shops sell neither half an egg nor a fraction of a gram."""
    amount = goods.amount
    if not amount:
        return goods
    step = Fraction(1) if amount.unit in ("g", "ml") or amount.base not in ("g", "ml") else Fraction(1, 100)
    return goods.with_amount(Amount(ceil(amount.value / step) * step, amount.unit))
