"""What a recipe or a list costs, by the latest prices paid."""

from collections.abc import Iterator
from dataclasses import field
from fractions import Fraction

from cookpub.food.ingredients import Ingredient
from cookpub.food.shop_amounts import as_bought
from cookpub.food.weighing import grams_of
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen, date_in
from cookpub.pantry.own_currency import in_own_currency, own_currency
from cookpub.pantry.spending import currency_in
from cookpub.pantry.variants import is_marked
from cookpub.result import IF_SET, Result
from cookpub.text.currencies import currency_of
from cookpub.text.numbers import json_number

# An older price says little about today's.
_MONTHS = 12
# Some prices by the places of their goods, and the currency that they are all in.
_Prices = tuple[dict[int, Fraction], str]


class Cost(Result):
    total: float
    per_serving: float | None
    left_out: list[str]
    # None for prices that name no currency, or crowns.
    currency: str | None = field(default=None, metadata=IF_SET)


def cost_of(kitchen: Kitchen, ingredients: list[Ingredient], servings: Fraction | None) -> Cost | None:
    """Only the share of a pack that is used counts. None if no line has a price."""
    needs = {place: Goods.needed(each, kitchen.foods) for place, each in enumerate(ingredients)}
    needs = {place: need for place, need in needs.items() if not need.is_from_the_tap}
    waiting = {
        place: need for place, need in needs.items() if need.amount and not ingredients[place].optional
    }
    prices, currency = _prices(kitchen, waiting, ingredients)
    if not prices:
        return None
    total = sum(prices.values(), Fraction(0))
    left_out = dict.fromkeys(ingredients[place].raw for place in needs if place not in prices)
    per_serving = json_number(total / servings, 2) if servings else None
    return Cost(json_number(total, 2), per_serving, list(left_out), currency or None)


def prices_of(kitchen: Kitchen, all_goods: list[Goods]) -> _Prices:
    """For those that have a price. One with no amount costs what was last paid for it."""
    return _prices(kitchen, dict(enumerate(all_goods)), list(map(_as_ingredient, all_goods)))


def _prices(kitchen: Kitchen, waiting: dict[int, Goods], ingredients: list[Ingredient]) -> _Prices:
    same: dict[int, Fraction] = {}
    alike: dict[int, Fraction] = {}
    keys = {key for need in waiting.values() for key in (need.key, *need.kind_of, need.part_of or need.key)}
    lines, currency = _lines_in_one_currency(kitchen) if waiting else ([], "")
    for paid, price in _latest_first(kitchen, lines, keys):
        for place, need in list(waiting.items()):
            is_same = paid.key == need.key
            stands_in = place not in alike and (paid.is_related(need) or need.part_of == paid.key)
            if (is_same or stands_in) and (share := _share(ingredients[place], need, paid, kitchen)):
                (same if is_same else alike)[place] = share * price
                if is_same:
                    del waiting[place]
        if not waiting:
            break
    return alike | same, currency


def _lines_in_one_currency(kitchen: Kitchen) -> tuple[list[Json], str]:
    """The priced goods, latest first: in the household's currency or, with none in that, in the commonest."""
    own, lines = own_currency(kitchen), dict[str, list[Json]]()
    for name in reversed(kitchen.names_in("history")[-_MONTHS:]):
        month = kitchen.month(name)
        records: list[Json] = sorted(
            month.data["records"], key=lambda each: str(date_in(each, "date", month.path) or "")
        )
        for record in (in_own_currency(each, own) for each in reversed(records)):
            for line in record.get("items") or []:
                if (line.get("price") or 0) > 0:
                    lines.setdefault(currency_of(currency_in(line) or currency_in(record)), []).append(line)
    if not lines or currency_of(own) in lines:
        return lines.get(currency_of(own), []), own
    currency = max(lines, key=lambda each: len(lines[each]))
    return lines[currency], currency


def _latest_first(kitchen: Kitchen, lines: list[Json], keys: set[str]) -> Iterator[tuple[Goods, Fraction]]:
    """The latest price of each name in each unit, for these foods and their kinds."""
    seen, are_plain = set(), not any(map(is_marked, keys))
    for line in lines:
        key = line["name"], (line.get("quantity") or {}).get("unit")
        if key in seen:
            continue
        seen.add(key)
        # A year's receipts hold hundreds of other foods, and most need no closer look.
        if are_plain and (ids := kitchen.foods.ids_as_listed(line["name"])) and keys.isdisjoint(ids):
            continue
        goods = Goods.named(line["name"], None, kitchen.foods)
        if not keys.isdisjoint((goods.key, *goods.kind_of)):
            amount = amount_from(line.get("quantity"))
            yield goods.with_amount(amount and as_bought(amount, goods.food)), Fraction(str(line["price"]))


def _share(line: Ingredient, need: Goods, paid: Goods, kitchen: Kitchen) -> Fraction | None:
    """How much of what was paid for the line takes."""
    if not need.amount:
        return Fraction(1)
    if not paid.amount or paid.amount.value <= 0:
        return None
    if worth := paid.unit_worth(need):
        return need.amount.value / (paid.amount.value * worth)
    if need.part_of == paid.key:
        return None
    grams, whole = grams_of(line, kitchen.foods), grams_of(_as_ingredient(paid), kitchen.foods)
    if grams and whole:
        return grams / whole
    worth = paid.likely_worth(need)
    return need.amount.value / (paid.amount.value * worth) if worth else None


def _as_ingredient(goods: Goods) -> Ingredient:
    value, unit = (goods.amount and as_bought(goods.amount, goods.food)) or (None, None)
    return Ingredient("", goods.name, value, None, unit, goods.food and goods.food.id)
