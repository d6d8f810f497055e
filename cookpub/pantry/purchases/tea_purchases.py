"""Teas among the purchases: a lot on a receipt, and a lot that only its tea's note knows of."""

from collections.abc import Callable
from copy import deepcopy
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.foods.catalogue import Foods
from cookpub.foods.plain_names import stems_of
from cookpub.language.folding import tidy
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.purchases.tea_names import Named, Wanted, resembling, tea_in
from cookpub.pantry.shopping.shopping_list import unticked
from cookpub.pantry.shopping.ticking import Tick, tick_bought
from cookpub.quantities.amounts import Amount
from cookpub.quantities.currencies import HOME, currency_of
from cookpub.quantities.json_numbers import json_number
from cookpub.quantities.prices import Price


class TeaLine(NamedTuple):
    tea: Named
    grams: Decimal
    price: Price | None
    # The one line of the list that it was bought for.
    line_id: str | None = None
    # The price was a bare number, and took its tea's currency.
    is_currency_assumed: bool = False

    def as_json(self) -> Json:
        return _line(self.tea.slug, self.tea.title, json_number(self.grams), self.price)


def tea_wanted(line: str, teas: list[Named], foods: Foods) -> Wanted | None:
    def is_other_food() -> bool:
        try:
            goods = Goods.typed(line, foods)
        except CookpubError:
            return False
        # A food's name inside a longer one, as in Stone Milk, does not count.
        return bool(goods.food and goods.food.group != "tea" and _is_only_a_food(goods))

    return tea_in(line, teas, is_other_food) if teas else None


def grams_of(wanted: Wanted, line: str) -> Decimal:
    if wanted.grams is None:
        cause = f'"{tidy(line)}" is your tea {wanted.tea.title}, so it needs a weight.'
        raise CookpubError("bad_amount", cause, f'Write it like "50 g {wanted.tea.slug}=230".')
    if not 0 < wanted.grams <= 100_000:
        raise CookpubError("bad_item", f'The amount in "{line}" must be above zero, and of a likely size.')
    return wanted.grams


def shelf_hint(goods: Goods, teas: list[Named]) -> str | None:
    """For something that went to the pantry, but may have been meant for the tea shelf."""
    is_tea = bool(goods.food and goods.food.group == "tea")
    if alike := resembling(goods.name, teas, is_whole=not is_tea and _is_only_a_food(goods)):
        slugs = " or ".join(tea.slug for tea in alike[:3])
        return (
            f'"{goods.name}" went to the pantry. If you meant {slugs}, undo and give its slug and a weight.'
        )
    advice = "To track its brews, undo, `cookpub add` it as a tea and buy it again."
    return f'"{goods.name}" is not one of your teas, so it went to the pantry. {advice}' if is_tea else None


def tick_tea(kitchen: Kitchen, line: TeaLine, day: date) -> list[Tick]:
    """A line that names this very tea comes before one for any tea of its kind."""
    amount, foods = Amount(Fraction(line.grams), "g"), kitchen.foods
    for item in unticked(kitchen):
        own, line_id = item.goods.amount, item.record.get("id")
        # The list takes the year of "2010 Dayi 7542" for a count.
        names = [item.goods.name, *([f"{own.value} {item.goods.name}"] if own and own.unit == "pcs" else [])]
        if line.line_id in (None, line_id) and any(_names(name, line.tea, foods) for name in names):
            return tick_bought(
                kitchen, item.goods.with_amount(amount if own and own.base == "g" else None), day, line_id
            )
    food = foods.match(line.tea.title)
    kind = food if food and food.group == "tea" else foods.get("tea")
    return tick_bought(kitchen, Goods.of(line.tea.title, amount, kind, foods), day, line.line_id)


def with_noted(records: list[Json], lots: list[Json], foods: Foods) -> list[Json]:
    """A copy of a month's records, with a purchase for each lot that no receipt covers. It is not stored."""
    if not lots:
        return records
    records, noted = deepcopy(records), []
    for lot in lots:
        tea = Named(lot["slug"], lot["title"], None)
        that_day = (record for record in records if record.get("date") == lot["date"])
        # A tea may have been bought as a pantry item first, and given its note afterwards.
        for line in (line for record in that_day for line in record.get("items") or []):
            is_as_dear = not line.get("tea") and line.get("price") == lot["price"]
            if is_as_dear and (_names(line["name"], tea, foods) or resembling(line["name"], [tea])):
                line |= {"category": "tea", "tea": tea.slug}
                break
        else:
            noted.append(_record_of(lot))
    return sorted(records + noted, key=lambda record: str(record.get("date") or ""))


def _record_of(lot: Json) -> Json:
    price = Price(Decimal(str(lot["price"])), lot["currency"] or "")
    grams = lot["grams"] and json_number(Decimal(str(lot["grams"])))
    return {
        "id": None,
        "date": lot["date"],
        "items": [_line(lot["slug"], lot["title"], grams, price)],
        "total": json_number(price.amount),
        **({"currency": price.currency} if currency_of(price.currency) != HOME else {}),
        **({"store": lot["vendor"]} if lot["vendor"] else {}),
        "fromNote": lot["slug"],
    }


def _names(name: str, tea: Named, foods: Foods) -> bool:
    return tea_wanted(name, [tea], foods) is not None


def _is_only_a_food(goods: Goods) -> bool:
    own = stems_of(goods.name)
    known = (name for names in goods.food.names.values() for name in names) if goods.food else ()
    return any(stems_of(name) == own for name in known)


def _line(slug: str, title: str, grams: float | None, price: Price | None) -> Json:
    return {
        "name": title,
        "quantity": {"value": grams, "unit": "g"} if grams else None,
        "price": json_number(price.amount if price else None),
        **({"currency": price.currency} if price and price.currency else {}),
        "category": "tea",
        "stocked": False,
        "tea": slug,
    }


def rename_in_purchases(kitchen: Kitchen, old: str, new: str) -> None:
    for month in kitchen.names_in("history"):
        for record in kitchen.month(month).data["records"]:
            for line in record.get("items") or []:
                line |= {"tea": new} if line.get("tea") == old else {}


def respell_store(kitchen: Kitchen, month: str, respell: Callable[[str], str]) -> int:
    """In the month's purchases that have a lot of tea on them. Returns how many change."""
    changed = 0
    for record in kitchen.month(month).data["records"]:
        has_tea = any(line.get("tea") for line in record.get("items") or [])
        if has_tea and (store := record.get("store")) and respell(store) != store:
            record["store"] = respell(store)
            changed += 1
    return changed
