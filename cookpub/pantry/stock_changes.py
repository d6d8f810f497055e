"""Changing the stock: putting in, using, throwing out, and what runs low."""

from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from cookpub.errors import CookpubError
from cookpub.food.amounts import Amount
from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods, amount_from, amount_json, matching, pick, require_one_kind
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock_items import (
    BEST_BEFORE,
    USE_BY,
    StockItem,
    earliest_first,
    stock_items,
    usable,
    usual_date_kind,
)
from cookpub.text.numbers import STORED_PLACES, json_number


@dataclass(frozen=True)
class Label:
    """What the user said about an item; the foods table supplies the rest."""

    zone: str | None = None
    bought: date | None = None
    use_by: date | None = None
    best_before: date | None = None
    minimum: Amount | None = None


def add_stock(kitchen: Kitchen, all_goods: list[Goods], label: Label) -> None:
    expires = label.use_by or label.best_before
    if label.bought and expires and expires < label.bought:
        cause = f"It would expire on {expires}, before it was bought on {label.bought}."
        raise CookpubError("bad_date", cause, "Check both dates, or leave out --bought.")
    added = [put_in(kitchen, goods, label) for goods in all_goods]
    kitchen.change.message = f"stock {names_of(all_goods)}"
    kitchen.change.details["items"] = [item.as_json(kitchen.today) for item in added]


def put_in(kitchen: Kitchen, goods: Goods, label: Label) -> StockItem:
    """Each purchase is an item of its own, with its own date."""
    items = stock_items(kitchen)
    earlier = [item for item in items if item.goods.key == goods.key]
    usual_zone = goods.usual_zone or (earlier[-1].zone if earlier else None)
    zone, bought = label.zone or usual_zone or "ambient", label.bought or kitchen.today
    expires = label.use_by or label.best_before
    dating: Json = {"dateKind": USE_BY if label.use_by else BEST_BEFORE} if expires else {}
    if not expires and (days := goods.keeps(zone)) is not None:
        expires = bought + timedelta(days)
        dating = {"dateKind": usual_date_kind(goods, zone), "estimated": True}
    record = {"id": kitchen.new_id("item", goods.name, (item.record for item in items)), **goods.as_json()}
    record |= {"bought": bought.isoformat(), "expires": expires and expires.isoformat(), "tags": []}
    item = StockItem(record, zone, goods, expires)
    record |= {"status": item.status(kitchen.today), **dating}
    for old in earlier:
        if old.record.get("min") and (old.is_used_up or label.minimum):
            record["min"] = old.record.pop("min")
        if old.is_used_up:
            _drop(kitchen, old)
    if label.minimum:
        record["min"] = amount_json(label.minimum)
    kitchen.stock.data["zones"][zone].setdefault("items", []).append(record)
    dated = (
        f", {item.date_kind} {expires}{' (estimated)' if record.get('estimated') else ''}" if expires else ""
    )
    kitchen.change.notes.append(f"Stocked {goods} in {zone}{dated}")
    return item


def use_stock(kitchen: Kitchen, all_goods: list[Goods]) -> None:
    """Earliest expiry first. With no amount, the earliest item is used up."""
    for goods in all_goods:
        held = earliest_first(matching([item for item in stock_items(kitchen) if not item.is_used_up], goods))
        if not held:
            raise CookpubError(
                "missing", f'There is no "{goods.name}" in stock.', "See `cookpub pantry list`."
            )
        require_one_kind(held, goods)
        there = " and ".join(str(item.goods) for item in held)
        supply = Supply(held)
        cover = supply.take(goods)
        if cover.is_unmeasured:
            cause = f"Cannot take {goods.amount} from {there}: the amounts do not compare."
            raise CookpubError(
                "bad_amount", cause, "Give it in the stock's unit, or give no amount to use it up."
            )
        if cover.shortfall:
            cause = f"There is only {there}, not {goods.amount}."
            raise CookpubError("not_enough", cause, "Give no amount to use it up.")
        _draw_down(kitchen, supply.left if goods.amount else {held[0]: Fraction(0)})
    kitchen.change.message = f"use {names_of(all_goods)}"


def use_for_cooking(kitchen: Kitchen, needs: list[Goods]) -> None:
    """The meal is cooked whatever the stock says, so a shortfall is only reported."""
    needs = [need for need in needs if not need.is_from_the_tap]
    supply = Supply(usable(kitchen))
    short = [cover.shortfall for need in needs if (cover := supply.take(need)).shortfall and need.amount]
    _draw_down(kitchen, supply.left)
    kitchen.change.details["not_in_stock"] = [goods.as_json() for goods in short]
    kitchen.change.notes += [f"Not in stock: {goods}" for goods in short]


def remove_stock(kitchen: Kitchen, id_or_name: str) -> None:
    item = pick(stock_items(kitchen), id_or_name, kitchen.foods, "in stock")
    _drop(kitchen, item)
    kitchen.change.message = f"remove {item.goods.name} from stock"
    kitchen.change.details["items"] = [item.as_json(kitchen.today)]
    kitchen.change.notes.append(f"Removed {item.goods}")


def clean(kitchen: Kitchen) -> None:
    """Only what is past its use-by date: never best-before goods, never tea."""
    spoiled = [item for item in stock_items(kitchen) if item.is_spoiled(kitchen.today)]
    kitchen.change.message = "throw out expired stock"
    kitchen.change.details["items"] = [item.as_json(kitchen.today) for item in spoiled]
    kitchen.change.notes += [f"Out: {item.goods}, use-by {item.expires}" for item in spoiled]
    for item in spoiled:
        _finish(kitchen, item)


def running_low(kitchen: Kitchen) -> list[Json]:
    """Things whose edible stock, in all zones, is below their minimum."""
    low, supply = {}, usable(kitchen)
    for item in stock_items(kitchen):
        minimum = amount_from(item.record.get("min"))
        same = Supply([other for other in supply if other.goods.key == item.goods.key]) if minimum else None
        if same and (short := same.take(item.goods.with_amount(minimum)).shortfall):
            low[item.goods.key] = item.as_json(kitchen.today) | {"shortfall": amount_json(short.amount)}
    return list(low.values())


def names_of(all_goods: list[Goods]) -> str:
    names = ", ".join(goods.name for goods in all_goods[:3])
    return names + (f" and {len(all_goods) - 3} more" if len(all_goods) > 3 else "")


def _draw_down(kitchen: Kitchen, left: dict[StockItem, Fraction]) -> None:
    used = kitchen.change.details.setdefault("used", [])
    for item, value in left.items():
        rest = item.goods.amount and Amount(value, item.goods.amount.unit)
        used.append({"id": item.record.get("id"), "name": item.goods.name, "left": amount_json(rest)})
        kitchen.change.notes.append(f"{item.goods.name}: {f'{rest} left' if value else 'used up'}")
        if value:
            item.record["quantity"]["value"] = json_number(value, STORED_PLACES)
        else:
            _finish(kitchen, item)


def _finish(kitchen: Kitchen, item: StockItem) -> None:
    """An item with a minimum stays, at zero, so that it is reported as low."""
    if item.record.get("min"):
        item.record["quantity"] = {**(item.record.get("quantity") or item.record["min"]), "value": 0}
    else:
        _drop(kitchen, item)


def _drop(kitchen: Kitchen, item: StockItem) -> None:
    records = kitchen.stock.data["zones"][item.zone]["items"]
    records[:] = [record for record in records if record is not item.record]
