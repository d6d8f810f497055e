"""The packs of a stock item, and setting a part of it apart with dates of its own."""

from copy import deepcopy
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.packs import pack_of
from cookpub.pantry.goods import amount_from
from cookpub.pantry.kitchen import Kitchen, date_in
from cookpub.pantry.shelf_life import days_once_opened
from cookpub.pantry.stock.expiry import Keeping, opened
from cookpub.pantry.stock.items import StockItem, drop, stock_items
from cookpub.quantities.json_numbers import STORED_PLACES, json_number
from cookpub.quantities.units import CONTAINERS, MEASURED

DEEDS = ("opened", "frozen", "thawed")
# Six sausages come in one pack, but six yogurts in six.
_SEVERAL_TO_A_PACK = ("cured-meat", "fish", "seafood", "dumpling", "pickle")


class Parted(NamedTuple):
    item: StockItem
    # What stays as it was, where only a part was set apart.
    rest: StockItem | None


def pack_size(item: StockItem) -> Fraction | None:
    """In the item's own unit. None where it may as well be loose, or in packs of any size."""
    goods, own = item.goods, item.goods.amount
    if not own:
        return None
    if (pack := amount_from(item.record.get("pack"))) and (size := pack.to(own.unit, goods.food)):
        return size if size > 0 else None
    is_packed = days_once_opened(goods.food, goods.is_tinned) is not None or not goods.food
    is_loose = goods.food and goods.food.kind in _SEVERAL_TO_A_PACK and goods.usual_zone == "cold"
    if own.unit in CONTAINERS or (own.unit == "pcs" and is_packed and not is_loose):
        return Fraction(1)
    usual = pack_of(goods.food) if goods.food and is_packed and own.unit in MEASURED else None
    size = usual and usual.to(own.unit, goods.food)
    if goods.keeps_long:  # Nobody has six litres of long-life milk in one carton.
        return size if size and own.value >= 2 * size else own.value
    return own.value if size and own.value <= size else None


def begun_pack(
    kitchen: Kitchen, item: StockItem, left: Fraction, day: date
) -> tuple[Fraction, Keeping] | None:
    """Once only `left` remains: what is in the pack that was taken from that day, and how it now keeps.

    None where whole packs were taken, or where an open pack keeps as a closed one does.
    """
    own, size = item.goods.amount, pack_size(item)
    begun = size and round(left % size, STORED_PLACES)
    if not own or not begun or left == own.value or item.record.get("opened"):
        return None
    before = keeping_of(kitchen, item)
    after = opened(item.goods, before, day)
    return None if after._replace(opened=None) == before else (begun, after)


def open_begun_pack(kitchen: Kitchen, item: StockItem, left: Fraction, day: date) -> StockItem | None:
    if not (found := begun_pack(kitchen, item, left, day)) or not (own := item.goods.amount):
        return None
    (begun, keeping), left = found, round(left, STORED_PLACES)
    now = replace(item, goods=item.goods.with_amount(own._replace(value=left)))
    return kept_as(kitchen, now, begun if begun < left else None, keeping).item


def keeping_of(kitchen: Kitchen, item: StockItem) -> Keeping:
    record = item.record
    days = {deed: date_in(record, deed, kitchen.stock.path) for deed in DEEDS}
    dating = item.zone, item.expires, item.date_kind, item.is_estimated
    return Keeping(
        *dating, days["opened"], days["frozen"], days["thawed"], record.get("daysSaved"), item.use_by
    )


def kept_as(kitchen: Kitchen, item: StockItem, part: Fraction | None, keeping: Keeping) -> Parted:
    """`part` is in the item's own unit, and becomes an item of its own. None is all of it."""
    record, goods, rest = item.record, item.goods, None
    if part and goods.amount:
        taken = (each.record for each in stock_items(kitchen))
        record = deepcopy(record) | {"id": kitchen.new_id("item", goods.name, taken)}
        record.pop("min", None)
        left = goods.amount._replace(value=goods.amount.value - part)
        item.record["quantity"]["value"] = json_number(left.value, STORED_PLACES)
        record["quantity"]["value"] = json_number(part, STORED_PLACES)
        rest = StockItem(item.record, item.zone, goods.with_amount(left), item.expires, item.use_by)
        goods = goods.with_amount(left._replace(value=part))
    else:
        drop(kitchen, item)
    if item.expires and not item.is_estimated and keeping.is_estimated:
        record["labelDate"] = item.expires.isoformat()
    days = {deed: getattr(keeping, deed) for deed in DEEDS} | {"useBy": keeping.use_by}
    notes = {key: day and day.isoformat() for key, day in days.items()}
    notes |= {
        "dateKind": keeping.kind,
        "estimated": keeping.is_estimated or None,
        "daysSaved": keeping.days_saved,
    }
    for key, value in notes.items():
        if value is None:
            record.pop(key, None)
        else:
            record[key] = value
    kept = StockItem(record, keeping.zone, goods, keeping.expires, keeping.use_by)
    record |= {"expires": kept.expires and kept.expires.isoformat(), "status": kept.status(kitchen.today)}
    kitchen.kept_in(keeping.zone).append(record)
    return Parted(kept, rest)
