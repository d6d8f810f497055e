"""Buying: the month's record, the stock and the list, in one change."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import NamedTuple

from cookpub.pantry.goods import Goods, names_of
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.spending import category_of, statistics
from cookpub.pantry.stock_changes import Label, put_in
from cookpub.pantry.stock_items import StockItem
from cookpub.pantry.stock_moves import move
from cookpub.pantry.ticking import Tick, tick_bought
from cookpub.text.numbers import json_number


class Charge(NamedTuple):
    """A line that is only money: a discount, a refund, a deposit or a bag."""

    name: str
    price: Decimal | None
    category: str


@dataclass(frozen=True)
class Receipt:
    # Each price is for its whole line.
    lines: list[tuple[Goods, Decimal | None]]
    day: date
    store: str | None = None
    total: Decimal | None = None
    zone: str | None = None
    charges: list[Charge] = field(default_factory=list)
    # By its place in `lines`: the id of the one line of the list that it was bought for.
    meant: dict[int, str | None] = field(default_factory=dict)


class Buying(NamedTuple):
    # In the shapes of the month's file.
    record: Json
    month: Json
    # For each line of goods: what it ticked, and what it became in the stock.
    lines: list[tuple[list[Tick], list[StockItem]]]


def buy(kitchen: Kitchen, receipt: Receipt) -> Buying:
    month = kitchen.month(f"{receipt.day:%Y-%m}").data
    lines, items = [], []
    for place, (goods, price) in enumerate(receipt.lines):
        ticks = tick_bought(kitchen, goods, receipt.day, receipt.meant.get(place))
        zone = receipt.zone or ("daily" if any(item.category == "daily" for item, _ in ticks) else None)
        stocked = put_in(kitchen, goods, Label(zone=zone, bought=receipt.day))
        lines.append((ticks, [stocked] if zone else _frozen_as_listed(kitchen, stocked, ticks, receipt.day)))
        category = "daily" if stocked.zone == "daily" else category_of(goods)
        items.append(goods.as_json() | {"price": json_number(price), "category": category})
    for name, price, category in receipt.charges:
        items.append(
            {
                "name": name,
                "quantity": None,
                "price": json_number(price),
                "category": category,
                "stocked": False,
            }
        )
    prices = [price for _, price in receipt.lines] + [charge.price for charge in receipt.charges]
    names = names_of([goods for goods, _ in receipt.lines])
    record = {
        "id": kitchen.new_id("rec", f"{month['month']} {names}", month["records"]),
        "date": receipt.day.isoformat(),
        "items": items,
        "total": json_number(
            sum(filter(None, prices), Decimal(0)) if receipt.total is None else receipt.total
        ),
        **({"store": receipt.store} if receipt.store else {}),
    }
    month["records"].append(record)
    month["stats"] |= statistics(month["records"], kitchen.foods)
    return Buying(record, month, lines)


def _frozen_as_listed(kitchen: Kitchen, item: StockItem, ticks: list[Tick], day: date) -> list[StockItem]:
    """Where the list said to freeze some, only what is cooked in time stays in the fridge."""
    own, lines = item.goods.amount, [tick.item for tick in ticks]
    if item.zone == "frozen" or not any("freeze" in line.record for line in lines):
        return [item]
    fresh = Fraction(0)
    for line in lines:
        for share in line.shares(kitchen):
            if share.amount and not (share.date and item.is_spoiled(share.date)):
                worth = item.goods.unit_worth(line.goods.with_amount(share.amount))
                fresh += share.amount.value / worth if worth else 0
    if own and fresh >= own.value:
        return [item]
    part = own._replace(value=floor((own.value - fresh) * 1000) / Fraction(1000)) if own and fresh else None
    frozen, rest, _ = move(kitchen, item, "frozen", day, part)
    return [rest, frozen] if rest else [frozen]


def month_report(kitchen: Kitchen, month: str) -> Json:
    """Stored statistics go stale when the file is edited by hand, so they are worked out again."""
    data = kitchen.month(month).data
    return data | {"stats": data["stats"] | statistics(data["records"], kitchen.foods)}
