"""What a recipe costs, by the latest prices paid."""

from collections.abc import Iterator
from fractions import Fraction

from cookpub.food.ingredients import Ingredient
from cookpub.food.weighing import grams_of
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen, date_in
from cookpub.result import Result
from cookpub.text.numbers import json_number

# An older price says little about today's.
_MONTHS = 12


class Cost(Result):
    total: float
    per_serving: float | None
    left_out: list[str]


def cost_of(kitchen: Kitchen, ingredients: list[Ingredient], servings: Fraction | None) -> Cost | None:
    """Only the share of a pack that is used counts. None if no line has a price."""
    needs = {place: Goods.needed(each, kitchen.foods) for place, each in enumerate(ingredients)}
    needs = {place: need for place, need in needs.items() if not need.is_from_the_tap}
    waiting = {
        place: need for place, need in needs.items() if need.amount and not ingredients[place].optional
    }
    same: dict[int, Fraction] = {}
    alike: dict[int, Fraction] = {}
    keys = {key for need in waiting.values() for key in (need.key, *need.kind_of, need.part_of or need.key)}
    for paid, price in _latest_first(kitchen, keys) if waiting else ():
        for place, need in list(waiting.items()):
            is_same = paid.key == need.key
            stands_in = place not in alike and (paid.is_related(need) or need.part_of == paid.key)
            if (is_same or stands_in) and (share := _share(ingredients[place], need, paid, kitchen)):
                (same if is_same else alike)[place] = share * price
                if is_same:
                    del waiting[place]
        if not waiting:
            break
    if not (prices := alike | same):
        return None
    total = sum(prices.values(), Fraction(0))
    left_out = dict.fromkeys(ingredients[place].raw for place in needs if place not in prices)
    return Cost(json_number(total, 2), json_number(total / servings, 2) if servings else None, list(left_out))


def _latest_first(kitchen: Kitchen, keys: set[str]) -> Iterator[tuple[Goods, Fraction]]:
    """The latest price of each name in each unit, for these foods and their kinds."""
    seen = set()
    for name in reversed(kitchen.names_in("history")[-_MONTHS:]):
        month = kitchen.month(name)
        records: list[Json] = sorted(
            month.data["records"], key=lambda each: str(date_in(each, "date", month.path) or "")
        )
        for line in (line for record in reversed(records) for line in record.get("items") or []):
            key = line["name"], (line.get("quantity") or {}).get("unit")
            if key in seen or (line.get("price") or 0) <= 0 or not (line.get("quantity") or {}).get("value"):
                continue
            seen.add(key)
            goods = Goods.named(line["name"], None, kitchen.foods)
            if not keys.isdisjoint((goods.key, *goods.kind_of)) and line["quantity"]["value"] > 0:
                yield goods.with_amount(amount_from(line["quantity"])), Fraction(str(line["price"]))


def _share(line: Ingredient, need: Goods, paid: Goods, kitchen: Kitchen) -> Fraction | None:
    """How much of what was paid for the line takes."""
    assert need.amount and paid.amount
    if worth := paid.unit_worth(need):
        return need.amount.value / (paid.amount.value * worth)
    if need.part_of == paid.key:
        return None
    bought = Ingredient("", paid.name, paid.amount.value, None, paid.amount.unit, paid.food and paid.food.id)
    grams, whole = grams_of(line, kitchen.foods), grams_of(bought, kitchen.foods)
    return grams / whole if grams and whole else None
