"""Buying: the month's record, the stock and the list, in one change."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from cookpub.pantry.goods import Goods, names_of
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock_changes import Label, put_in
from cookpub.pantry.stock_items import StockItem
from cookpub.pantry.ticking import Tick, tick_bought
from cookpub.text.numbers import json_number


@dataclass(frozen=True)
class Receipt:
    # Each price is for its whole line.
    lines: list[tuple[Goods, Decimal | None]]
    day: date
    store: str | None = None
    total: Decimal | None = None
    zone: str | None = None


class Buying(NamedTuple):
    # In the shapes of the month's file.
    record: Json
    month: Json
    # For each line of the receipt: what it ticked, and what it became in the stock.
    lines: list[tuple[list[Tick], StockItem]]


def buy(kitchen: Kitchen, receipt: Receipt) -> Buying:
    month = kitchen.month(f"{receipt.day:%Y-%m}").data
    bought = [goods for goods, _ in receipt.lines]
    prices = [price for _, price in receipt.lines if price is not None]
    record = {
        "id": kitchen.new_id("rec", f"{month['month']} {names_of(bought)}", month["records"]),
        "date": receipt.day.isoformat(),
        "items": [goods.as_json() | {"price": json_number(price)} for goods, price in receipt.lines],
        "total": json_number(sum(prices, Decimal(0)) if receipt.total is None else receipt.total),
        **({"store": receipt.store} if receipt.store else {}),
    }
    month["records"].append(record)
    month["stats"] |= statistics(month["records"])
    lines = []
    for goods in bought:
        ticks = tick_bought(kitchen, goods)
        zone = receipt.zone or ("daily" if any(item.category == "daily" for item, _ in ticks) else None)
        lines.append((ticks, put_in(kitchen, goods, Label(zone=zone, bought=receipt.day))))
    return Buying(record, month, lines)


def month_report(kitchen: Kitchen, month: str) -> Json:
    """Stored statistics go stale when the file is edited by hand, so they are worked out again."""
    data = kitchen.month(month).data
    return data | {"stats": data["stats"] | statistics(data["records"])}


def statistics(records: list[Json]) -> Json:
    return {"totalSpent": json_number(sum(map(spent, records), Decimal(0))), "recordCount": len(records)}


def spent(record: Json) -> Decimal:
    if record.get("total") is not None:
        return Decimal(str(record["total"]))
    return sum((Decimal(str(line.get("price") or 0)) for line in record.get("items") or []), Decimal(0))
