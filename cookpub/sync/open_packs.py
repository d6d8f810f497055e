"""Two machines share one fridge. Where each has opened a pack of the same item, that is one pack."""

from collections.abc import Iterator
from datetime import date
from fractions import Fraction

from cookpub.foods.catalogue import Foods
from cookpub.pantry.json_file import Json
from cookpub.pantry.stock.items import StockItem, day_in, item_of
from cookpub.pantry.stock.open_packs import pack_size
from cookpub.pantry.stock.shifts import KEPT_IN, Shift, batch_of, item_key, value_of, with_value


def as_one_pack(
    states: list[list[Json]], summed: list[Json], foods: Foods, path: str
) -> Iterator[list[Shift]]:
    """For each item that both sides opened, the shifts that put the `summed` records right.

    `states` are the base's records, mine and theirs.
    """
    known, of_theirs = ({*map(item_key, states[side])} for side in (0, 2))
    for sealed in states[0]:
        if sealed.get("opened") or sealed in states[1] or sealed in states[2]:
            continue
        begun = [
            record
            for record in summed
            if record.get("opened") and item_key(record) not in known and batch_of(record) == batch_of(sealed)
        ]
        theirs = [record for record in begun if item_key(record) in of_theirs]
        mine = [record for record in begun if record not in theirs]
        if mine and theirs:
            items = (item_of(each, each[KEPT_IN], foods, path) for each in (sealed, mine[0], theirs[0]))
            yield _joined(*items)


def _joined(sealed: StockItem, mine: StockItem, theirs: StockItem) -> list[Shift]:
    """Theirs keeps its id, since other machines may know it."""
    size, amount = pack_size(sealed), sealed.goods.amount
    first, second = sorted((theirs, mine), key=_opened_on)
    # Whoever found the open pack spoiled or frozen did open another.
    if not (size and amount) or mine.zone != theirs.zone or first.is_spoiled(_opened_on(second)):
        return []
    rests = [value_of(item.record, amount.unit) or Fraction(0) for item in (mine, theirs)]
    if not all(0 < rest <= size for rest in rests):
        return []
    # If the two uses come to more than a pack, the first pack is empty and the second is the open one.
    is_one_enough = sum(rests) >= size
    rest = rests[0] + rests[1] - (size if is_one_enough else 0)
    pack = (first if is_one_enough else second).record | {"id": theirs.record.get("id")}
    left = with_value(pack | {"quantity": sealed.record["quantity"]}, rest) if rest else None
    unopened = [Shift(None, with_value(sealed.record, size))] if is_one_enough else []
    return [Shift(mine.record, None), Shift(theirs.record, left), *unopened]


def _opened_on(item: StockItem) -> date:
    return day_in(item.record, "opened") or date.min
