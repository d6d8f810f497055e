"""What a receipt's discounts take off the price of each tea on it."""

from decimal import Decimal

from cookpub.foods.catalogue import Foods
from cookpub.pantry.json_file import Json
from cookpub.pantry.non_food import is_refund
from cookpub.pantry.plain_names import stems_of
from cookpub.pantry.purchases.spending import category_in, currency_in, price_in, unexplained
from cookpub.quantities.json_numbers import json_number
from cookpub.quantities.money import currency_of

SHARE = "discountShare"
_CENT = Decimal("0.01")


def with_discounts_shared(record: Json, foods: Foods) -> Json:
    """A copy in which each discounted tea has its share. A record that has shares keeps them."""
    lines = [dict(line) for line in record.get("items") or []]
    if not any(SHARE in line for line in lines):
        for place, share in _shares(record, lines, foods).items():
            if share and category_in(lines[place], foods) == "tea":
                lines[place][SHARE] = json_number(share)
    return record | {"items": lines} if lines else record


def paid_for(line: Json) -> Decimal:
    return price_in(line) - Decimal(str(line.get(SHARE) or 0))


def _shares(record: Json, lines: list[Json], foods: Foods) -> dict[int, Decimal]:
    """By the places of the lines. A total below the sum of the prices is a discount on all of them."""
    discounts = [
        (line["name"], -price_in(line), _currency(line, record))
        for line in lines
        if price_in(line) < 0 and category_in(line, foods) == "discounts" and not is_refund(line["name"])
    ]
    if (rest := unexplained(record)) < 0 and all(line.get("price") is not None for line in lines):
        discounts.append(("", -rest, _currency(record, record)))
    left = {
        place: price_in(line)
        for place, line in enumerate(lines)
        if price_in(line) > 0 and (line.get("tea") or line.get("stocked") is not False)
    }
    for name, amount, currency in discounts:
        alike = {place: lines[place] for place in left if _currency(lines[place], record) == currency}
        meant = _meant_by(name, alike, foods)
        whole = sum((left[place] for place in meant), Decimal(0))
        amount = min(amount, whole)
        for place in filter(left.get, meant):  # Each takes its part of what remains, so no cent is lost.
            part = min((amount * left[place] / whole).quantize(_CENT), left[place])
            amount, whole, left[place] = amount - part, whole - left[place], left[place] - part
    return {place: price_in(lines[place]) - price for place, price in left.items()}


def _meant_by(discount: str, lines: dict[int, Json], foods: Foods) -> list[int]:
    """The lines that it names best. One that names nothing is on all of them."""
    said = {stem for stem in stems_of(discount) if len(stem) > 2 or not stem.isascii()}
    named = {
        place: len(said.intersection(stems_of(f"{line['name']} {line.get('tea') or ''}")))
        for place, line in lines.items()
    }
    if best := max(named.values(), default=0):
        return [place for place, count in named.items() if count == best]
    if food := next(filter(None, map(foods.guess, [discount, *discount.split()])), None):
        category = "tea" if food.group == "tea" else "food"
        return [place for place, line in lines.items() if category_in(line, foods) == category]
    return list(lines)


def _currency(line: Json, record: Json) -> str:
    return currency_of(currency_in(line) or currency_in(record))
