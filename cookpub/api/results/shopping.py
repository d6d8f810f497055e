"""Results of the `shop` group, and of buy, purchases and remind."""

from datetime import date
from typing import TYPE_CHECKING, Any, Self

from cookpub.api.results.stock import Item, PantryItem, Quantity, StoredItem, stored_date
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.purchases import Buying, spent
from cookpub.pantry.shopping_list import ShoppingItem
from cookpub.result import Itemised, Result, Stored
from cookpub.text.numbers import json_number

if TYPE_CHECKING:
    from cookpub.pantry.cooking import Spared, ToBuy


class ListItem(StoredItem):
    id: str | None
    checked: bool
    category: str
    priority: str | None
    food: str | None

    @classmethod
    def of(cls, line: ShoppingItem, added: Goods | None = None, **more: Any) -> Self:
        """With `added`, the name and quantity are those of what was added to the line."""
        goods, food = added or line.goods, line.goods.food and line.goods.food.id
        known: Json = {"checked": line.is_ticked, "category": line.category, "food": food, **more}
        stored = line.record | known | (added.as_json() if added else {})
        return cls(
            stored,
            goods.name,
            Quantity.of(goods.amount),
            stored.get("id"),
            priority=stored.get("priority"),
            **known,
        )


class ListItems(Itemised[ListItem]):
    pass


class RecipeItem(ListItem):
    # What the recipes take in all, and why less is to be bought.
    needed: Quantity | None
    reason: str | None

    @classmethod
    def needed_as(cls, to_buy: "ToBuy") -> Self:
        return cls.of(to_buy.line, to_buy.goods, needed=Quantity.of(to_buy.need.amount), reason=to_buy.reason)


class SkippedItem(Item):
    reason: str

    @classmethod
    def spared(cls, spared: "Spared") -> Self:
        return cls(spared.goods.name, Quantity.of(spared.goods.amount), spared.reason)


class RecipeShopping(Result):
    items: list[RecipeItem]
    skipped: list[SkippedItem]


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

    @classmethod
    def of(cls, stats: Json) -> Self:
        return cls(stats, stats["totalSpent"], stats["recordCount"])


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


class Reminders(Result):
    shopping: list[ListItem]
    low: list[PantryItem]
    expiring: list[PantryItem]
