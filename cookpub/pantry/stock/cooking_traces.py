"""A cooking's trace: what it did to the stock, the menu and the list. It lets the cooking be taken back.

Traces are in pantry/data/cooked/YYYY-MM.json. The record in the recipe's log has the same id.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from itertools import count

from cookpub.foods.catalogue import Foods
from cookpub.pantry import shapes
from cookpub.pantry.json_file import Json, JsonFile
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock.counts import moment
from cookpub.pantry.stock.shifts import Shift, flat_records, shifts_between

TRACES = "cooked"
# The shifts of what was cooked with or eaten, and those of the leftovers.
TOOK, KEPT = "took", "kept"
# Of a cooking that was logged on a later day: the end of its own.
OVER_BY = "overBy"


def trace_file(kitchen: Kitchen, month: str) -> JsonFile:
    return kitchen.open(f"{TRACES}/{month}.json", {"month": month, "records": []}, shapes.Traces)


def traces_of(kitchen: Kitchen, day: date) -> list[Json]:
    """Those of that day's month."""
    records: list[Json] = trace_file(kitchen, f"{day:%Y-%m}").data["records"]
    return records


def new_trace_id(kitchen: Kitchen, slug: str, day: date, meal: str | None) -> str:
    """Every machine gives a dish at one meal of the menu the same id, and any other cooking its own."""
    if not meal:
        return f"cook_{os.urandom(4).hex()}"
    taken = {each["id"] for each in traces_of(kitchen, day) if each["slug"] == slug}
    ids = (f"{day}-{meal}" + (f"-{number}" if number > 1 else "") for number in count(1))
    return next(id for id in ids if id not in taken)


def find_trace(kitchen: Kitchen, slug: str, id: str) -> tuple[Json, list[Json]] | None:
    """The trace, and the records of its month."""
    for records in _all_months(kitchen):
        for trace in records:
            if (trace["slug"], trace["id"]) == (slug, id):
                return trace, records
    return None


@contextmanager
def noting(kitchen: Kitchen, trace: Json, part: str) -> Iterator[None]:
    """What happens to the stock meanwhile becomes that part of the trace."""
    before = flat_records(kitchen.stock.data)
    yield
    trace[part] = [shift.as_json() for shift in shifts_between(before, flat_records(kitchen.stock.data))]


def shifts_of(trace: Json, *parts: str) -> list[Shift]:
    return [Shift.stored(each) for part in parts for each in trace.get(part) or []]


def note_day(trace: Json, day: date) -> None:
    trace.pop(OVER_BY, None)
    if (end := moment(datetime.combine(day, time.max))) < trace["at"]:
        trace[OVER_BY] = end


def moment_of(trace: Json) -> str:
    """When it was cooked, at the latest."""
    return str(trace.get(OVER_BY) or trace["at"])


def is_counted_since(trace: Json, shift: Shift, counts: dict[str, str], foods: Foods) -> bool:
    """Then the count says what there is, whatever becomes of the cooking."""
    return bool(counts) and counts.get(shift.goods(foods).key, "") > moment_of(trace)


def rename_in_traces(kitchen: Kitchen, old: str, new: str) -> None:
    for trace in (trace for records in _all_months(kitchen) for trace in records):
        for record in (trace, *(trace.get("demands") or []), *(trace.get("settled") or [])):
            if record["slug"] == old:
                record["slug"] = new
        for shift in (*(trace.get(TOOK) or []), *(trace.get(KEPT) or [])):
            for item in filter(None, (shift.get("before"), shift.get("after"))):
                if item.get("recipe") == old:
                    item["recipe"] = new


def _all_months(kitchen: Kitchen) -> Iterator[list[Json]]:
    return (trace_file(kitchen, month).data["records"] for month in reversed(kitchen.names_in(TRACES)))
