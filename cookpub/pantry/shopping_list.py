"""The shopping list."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from cookpub.food.amounts import Amount
from cookpub.pantry.goods import Goods, amount_json, merged, pick
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen

# A litre of milk settles a line for 1,065 ml.
_NEAR_ENOUGH = Fraction(4, 5)


@dataclass(frozen=True, eq=False)
class ShoppingItem:
    record: Json
    category: str
    goods: Goods

    # It is not bought yet, so it cannot spoil.
    last_day: date | None = None

    @property
    def is_ticked(self) -> bool:
        return bool(self.record.get("checked"))


class Tick(NamedTuple):
    item: ShoppingItem
    # What stays on the list, where less was bought.
    rest: Goods | None = None


def shopping_items(kitchen: Kitchen) -> list[ShoppingItem]:
    """Unticked first, and of those the urgent ones."""
    items = [
        ShoppingItem(record, category, Goods.stored(record, kitchen.foods))
        for category, section in kitchen.shopping.data["categories"].items()
        for record in section.get("items") or []
    ]
    rank = {"high": 0, "low": 2}
    return sorted(items, key=lambda item: (item.is_ticked, rank.get(item.record.get("priority", ""), 1)))


def unticked(kitchen: Kitchen) -> list[ShoppingItem]:
    return [item for item in shopping_items(kitchen) if not item.is_ticked]


def add_to_list(
    kitchen: Kitchen, all_goods: list[Goods], category: str = "food", priority: str | None = None
) -> list[ShoppingItem]:
    listed = {
        id(item.record): item
        for goods in all_goods
        for item in [put_on_list(kitchen, goods, category, priority)]
    }
    return list(listed.values())


def put_on_list(
    kitchen: Kitchen, goods: Goods, category: str = "food", priority: str | None = None
) -> ShoppingItem:
    """Joins an unticked line for the same thing, where the amounts add up."""
    items = shopping_items(kitchen)
    for item in items:
        if (
            not item.is_ticked
            and item.category == category
            and len(lines := merged([item.goods, goods])) == 1
        ):
            if lines[0].amount != item.goods.amount:
                item.record["quantity"] = amount_json(lines[0].amount)
            item.record.update({"priority": priority} if priority else {})
            return ShoppingItem(item.record, category, lines[0])
    record = {"id": kitchen.new_id("shop", goods.name, (item.record for item in items)), **goods.as_json()}
    record |= {
        "priority": priority or "normal",
        "added": kitchen.today.isoformat(),
        "checked": False,
        "tags": [],
    }
    kitchen.shopping.data["categories"][category].setdefault("items", []).append(record)
    return ShoppingItem(record, category, goods)


def tick(kitchen: Kitchen, item: ShoppingItem) -> None:
    if not item.is_ticked:
        item.record.update(checked=True, checkedOn=kitchen.today.isoformat())


def tick_bought(kitchen: Kitchen, bought: Goods) -> list[Tick]:
    """Ticks the lines that a purchase answers. Oil ticks olive oil, unless another oil is listed too."""
    waiting = unticked(kitchen)
    lines = [item for item in waiting if item.goods.key == bought.key] or [
        item for item in waiting if item.goods.is_related(bought) or item.goods.part_of == bought.key
    ]
    if len({item.goods.key for item in lines}) > 1:
        return []
    ticks = [_set_rest_aside(kitchen, item, bought) for item in lines]
    for item, _ in ticks:
        tick(kitchen, item)
    return ticks


def _set_rest_aside(kitchen: Kitchen, item: ShoppingItem, bought: Goods) -> Tick:
    """Where clearly less was bought than listed, the rest stays, on a line of its own."""
    listed, worth = item.goods.amount, bought.unit_worth(item.goods)
    if not (listed and worth and bought.amount) or bought.amount.value * worth >= listed.value * _NEAR_ENOUGH:
        return Tick(item)
    got = Amount(bought.amount.value * worth, listed.unit)
    rest = item.goods.with_amount(Amount(listed.value - got.value, listed.unit))
    new_id = kitchen.new_id("shop", rest.name, (other.record for other in shopping_items(kitchen)))
    records = kitchen.shopping.data["categories"][item.category]["items"]
    records.append(item.record | {"id": new_id} | rest.as_json())
    item.record["quantity"] = amount_json(got)
    return Tick(ShoppingItem(item.record, item.category, item.goods.with_amount(got)), rest)


def listed_as(kitchen: Kitchen, id_or_name: str) -> ShoppingItem:
    """A name means the unticked line, if there is one: last week's milk is still on the list, ticked."""
    waiting = unticked(kitchen)
    key = Goods.named(id_or_name, None, kitchen.foods).key
    is_waiting = any(item.goods.key == key for item in waiting)
    return pick(waiting if is_waiting else shopping_items(kitchen), id_or_name, kitchen.foods, "on the list")


def take_off_list(kitchen: Kitchen, items: list[ShoppingItem]) -> None:
    for item in items:
        records = kitchen.shopping.data["categories"][item.category]["items"]
        records[:] = [record for record in records if record is not item.record]
