"""What a month's purchases came to."""

from decimal import Decimal

from cookpub.food.foods import Foods
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.non_food import charge_in, is_household
from cookpub.text.numbers import json_number

ALWAYS = ("food", "tea", "daily")
# What a receipt's total has beyond its lines' prices.
UNEXPLAINED = "unexplained"


def statistics(records: list[Json], foods: Foods) -> Json:
    sums = dict.fromkeys(ALWAYS, Decimal(0))
    for record in records:
        lines = [line for line in record.get("items") or [] if line.get("price")]
        shares = [(category_in(line, foods), _price(line)) for line in lines]
        rest = spent(record) - sum(map(_price, lines))
        for category, price in shares + ([(UNEXPLAINED, rest)] if rest else []):
            sums[category] = sums.get(category, Decimal(0)) + price
    return {
        "totalSpent": json_number(sum(map(spent, records), Decimal(0))),
        "recordCount": len(records),
        "byCategory": {category: json_number(total) for category, total in sums.items()},
    }


def spent(record: Json) -> Decimal:
    if record.get("total") is not None:
        return Decimal(str(record["total"]))
    return sum(map(_price, record.get("items") or []), Decimal(0))


def category_in(line: Json, foods: Foods) -> str:
    """A line that does not say is judged by its name."""
    if isinstance(category := line.get("category"), str) and category:
        return category
    return charge_of(line["name"], _price(line)) or category_of(Goods.stored(line, foods))


def category_of(goods: Goods) -> str:
    if goods.food:
        return "tea" if goods.food.group == "tea" else "food"
    return "daily" if is_household(goods.name) else "food"


def charge_of(line: str, price: Decimal | None) -> str | None:
    """The category of a line that is only money, and no goods."""
    charge = charge_in(line)
    return "discounts" if price and price < 0 and charge in (None, "daily") else charge


def _price(line: Json) -> Decimal:
    return Decimal(str(line.get("price") or 0))
