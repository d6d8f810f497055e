"""Results of buy and purchases."""

from datetime import date
from typing import Self

from cookpub.api.results.shopping import ListItem
from cookpub.api.results.stock import Quantity, StoredItem, stored_date
from cookpub.pantry.goods import amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.purchases import Buying
from cookpub.pantry.spending import spent
from cookpub.result import Result, Stored
from cookpub.text.numbers import json_number


class BoughtItem(StoredItem):
    price: float | None

    @classmethod
    def of(cls, line: Json) -> Self:
        return cls(line, line["name"], Quantity.of(amount_from(line.get("quantity"))), line.get("price"))


class Purchase(Stored):
    id: str | None
    date: date | None
    store: str | None
    items: list[BoughtItem]
    total: float

    @classmethod
    def of(cls, record: Json) -> Self:
        items, total = list(map(BoughtItem.of, record.get("items") or [])), json_number(spent(record))
        return cls(
            record, record.get("id"), stored_date(record.get("date")), record.get("store"), items, total
        )


class Spending(Stored):
    total_spent: float
    record_count: int
    # Adds up to the total. It always has food, tea and daily.
    by_category: dict[str, float]

    @classmethod
    def of(cls, stats: Json) -> Self:
        return cls(stats, stats["totalSpent"], stats["recordCount"], stats["byCategory"])


class Purchases(Stored):
    month: str
    records: list[Purchase]
    stats: Spending

    @classmethod
    def of(cls, month: Json) -> Self:
        return cls(
            month, month["month"], list(map(Purchase.of, month["records"])), Spending.of(month["stats"])
        )


class Bought(Result):
    record: Purchase
    ticked: list[ListItem]
    stats: Spending

    @classmethod
    def of(cls, buying: Buying) -> Self:
        ticked = [ListItem.of(tick.item) for ticks, _ in buying.lines for tick in ticks]
        return cls(Purchase.of(buying.record), ticked, Spending.of(buying.month["stats"]))
