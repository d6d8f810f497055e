"""The shopping list."""

from dataclasses import dataclass

from cookpub.pantry.goods import Goods, amount_json, matching, merged, pick
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stocking import names_of

PRIORITIES = ("high", "normal", "low")


@dataclass(frozen=True, eq=False)
class ShoppingItem:
    record: Json
    category: str
    goods: Goods

    @property
    def is_ticked(self) -> bool:
        return bool(self.record.get("checked"))

    def as_json(self) -> Json:
        food = self.goods.food and self.goods.food.id
        return {**self.record, "checked": self.is_ticked, "category": self.category, "food": food}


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
) -> None:
    listed = {
        id(item.record): item
        for goods in all_goods
        for item in [put_on_list(kitchen, goods, category, priority)]
    }
    kitchen.change.message = f"list {names_of(all_goods)}"
    kitchen.change.details["items"] = [item.as_json() for item in listed.values()]
    kitchen.change.notes += [f"On the list: {item.goods}" for item in listed.values()]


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


def check_item(kitchen: Kitchen, id_or_name: str) -> None:
    item = _pick(kitchen, id_or_name)
    tick(kitchen, item)
    kitchen.change.message = f"tick {item.goods.name}"
    kitchen.change.details["items"] = [item.as_json()]


def tick(kitchen: Kitchen, item: ShoppingItem) -> None:
    if not item.is_ticked:
        item.record.update(checked=True, checkedOn=kitchen.today.isoformat())
        kitchen.change.notes.append(f"Ticked {item.goods}")


def remove_item(kitchen: Kitchen, id_or_name: str) -> None:
    item = _pick(kitchen, id_or_name)
    _remove(kitchen, [item])
    kitchen.change.message = f"remove {item.goods.name} from the list"


def clear_ticked(kitchen: Kitchen) -> None:
    _remove(kitchen, [item for item in shopping_items(kitchen) if item.is_ticked])
    kitchen.change.message = "clear ticked items"


def _pick(kitchen: Kitchen, id_or_name: str) -> ShoppingItem:
    """A name means the unticked line, if there is one: last week's milk is still on the list, ticked."""
    waiting = unticked(kitchen)
    is_waiting = matching(waiting, Goods.named(id_or_name, None, kitchen.foods))
    return pick(waiting if is_waiting else shopping_items(kitchen), id_or_name, kitchen.foods, "on the list")


def _remove(kitchen: Kitchen, items: list[ShoppingItem]) -> None:
    for item in items:
        records = kitchen.shopping.data["categories"][item.category]["items"]
        records[:] = [record for record in records if record is not item.record]
        kitchen.change.notes.append(f"Removed {item.goods}")
    kitchen.change.details["items"] = [item.as_json() for item in items]
