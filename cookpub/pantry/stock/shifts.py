"""What a change did to the stock, item by item, so that it can be taken back or done again later.

The records here are flat: each holds its zone's name, so that a move is one more changed field.
"""

from collections.abc import Hashable, Iterable
from copy import deepcopy
from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json, by_identity
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock.items import goods_in
from cookpub.quantities.amounts import Amount
from cookpub.quantities.json_numbers import STORED_PLACES, json_number

KEPT_IN = "keptIn"


class Shift(NamedTuple):
    """One item before and after. None where it was not there."""

    before: Json | None
    after: Json | None

    @classmethod
    def stored(cls, record: Json) -> "Shift":
        before, changed = record.get("before"), record.get("changed")
        return cls(before, before | changed if before and changed else record.get("after"))

    def as_json(self) -> Json:
        before, after = self
        if before and after and before.keys() <= after.keys():
            changed = {key: value for key, value in after.items() if (key, value) not in before.items()}
            return {"before": before, "changed": changed}
        return {key: record for key, record in self._asdict().items() if record}

    @property
    def item(self) -> Json:
        return self.after or self.before or {}

    @property
    def gain(self) -> Amount | None:
        """Below zero for what was taken. None where the amounts do not compare."""
        if not (own := amount_from(self.item.get("quantity"))):
            return None
        old, new = (value_of(each, own.unit) if each else Fraction(0) for each in self)
        return None if old is None or new is None else Amount(new - old, own.unit)

    def goods(self, foods: Foods) -> Goods:
        return goods_in(self.item, foods)

    def undone(self) -> "Shift":
        return Shift(self.after, self.before)


def flat_records(data: Json, key: str = "zones") -> list[Json]:
    return [
        deepcopy(record) | {KEPT_IN: name}
        for name, section in (data.get(key) or {}).items()
        for record in section.get("items") or []
    ]


def shifts_between(before: list[Json], after: list[Json]) -> list[Shift]:
    old, new = by_identity(before, item_key), by_identity(after, item_key)
    return [Shift(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]


def take_back(kitchen: Kitchen, shifts: Iterable[Shift]) -> None:
    """What a shift had added, and is gone by now, stays gone."""
    records = flat_records(kitchen.stock.data)
    carry_out(records, [shift.undone() for shift in shifts])
    zones = kitchen.stock.data["zones"]
    for section in (section for section in zones.values() if section.get("items")):
        section["items"] = []
    for record in records:
        section = zones.setdefault(record.pop(KEPT_IN), {})
        section["items"] = [*(section.get("items") or []), record]


def carry_out(records: list[Json], shifts: list[Shift]) -> list[Json]:
    """An item that has changed since gains or loses only the amount. Returns what was not there to take."""
    lacking = []
    for shift in sorted(shifts, key=lambda shift: bool(shift.gain and shift.gain.value < 0)):
        gain = shift.gain
        if shift.before in records:
            place = records.index(shift.before)
            records[place : place + 1] = [deepcopy(shift.after)] if shift.after else []
        elif not shift.before and not gain:
            records.append(deepcopy(shift.item))
        elif gain and gain.value > 0:
            _add(records, shift.item, gain)
        elif gain and (short := _take(records, shift.item, Amount(-gain.value, gain.unit))):
            lacking.append(with_value(shift.item, short))
    return lacking


def item_key(record: Json) -> Hashable:
    """Another tool's items may have no id."""
    return record.get("id") or batch_of(record)


def value_of(record: Json, unit: str) -> Fraction | None:
    amount = amount_from(record.get("quantity"))
    return amount.to(unit) if amount else None


def with_value(record: Json, value: Fraction) -> Json:
    return record | {"quantity": record["quantity"] | {"value": json_number(value, STORED_PLACES)}}


def _add(records: list[Json], item: Json, amount: Amount) -> None:
    same = [each for each in records if item_key(each) == item_key(item)]
    if held := next((each for each in same if value_of(each, amount.unit) is not None), None):
        _change(records, held, amount)
    else:
        records.append(with_value(item | ({"id": f"{item_key(item)}-back"} if same else {}), amount.value))


def _take(records: list[Json], item: Json, amount: Amount) -> Fraction:
    """From the item, then from what was split off it. Returns what is short."""
    short = amount.value
    alike = [each for each in records if item_key(each) == item_key(item) or batch_of(each) == batch_of(item)]
    for held in sorted(alike, key=lambda each: item_key(each) != item_key(item)):
        if (taken := min(short, value_of(held, amount.unit) or Fraction(0))) > 0:
            _change(records, held, Amount(-taken, amount.unit))
            short -= taken
    return short


def _change(records: list[Json], held: Json, by: Amount) -> None:
    own = amount_from(held["quantity"])
    assert own
    held |= with_value(held, own.value + (by.to(own.unit) or 0))
    if not held["quantity"]["value"] and not held.get("min"):
        records.remove(held)


def batch_of(record: Json) -> Hashable:
    """The same for an item and what was split off it."""
    return record["name"], str(record.get("recipe")), str(record.get("bought"))
