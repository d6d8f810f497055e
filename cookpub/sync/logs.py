"""Merging a log, whose records have no ids. What each side added is kept, even where the two are equal."""

import json
from difflib import SequenceMatcher
from typing import NamedTuple

from cookpub.store.header import Value
from cookpub.sync.disputes import Disputes
from cookpub.sync.values import merged


class _Side(NamedTuple):
    # By a record's place in the base: what it is now.
    kept: dict[int, Value]
    # By the place in the base that they come before.
    added: dict[int, list[Value]]


def merged_log(base: Value, mine: Value, theirs: Value, disputes: Disputes, name: str) -> list[Value]:
    old = _records(base)
    own, other = _side(old, _records(mine)), _side(old, _records(theirs))
    records: list[Value] = []
    for place in range(len(old) + 1):
        first, then = other.added.get(place, []), list(own.added.get(place, []))
        for twin in first if not disputes.has_base else ():
            if twin in then:
                then.remove(twin)
        records += first + then
        if place < len(old):
            three = old[place], own.kept.get(place), other.kept.get(place)
            record = merged(*three, disputes, f"{name} {place + 1}", as_sets=False)
            records += [] if record is None else [record]
    return records


def _records(log: Value) -> list[Value]:
    return [each for each in log if each is not None] if isinstance(log, list) else [log] if log else []


def _side(base: list[Value], now: list[Value]) -> _Side:
    side = _Side({}, {})
    before, after = ([json.dumps(record, sort_keys=True) for record in log] for log in (base, now))
    for _, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        for record in now[first:last]:
            place = max(range(start, end), key=lambda place: _likeness(base[place], record), default=None)
            if place is not None and _likeness(base[place], record) >= 0.5:
                side.kept[place], start = record, place + 1
            else:
                side.added.setdefault(end, []).append(record)
    return side


def _likeness(old: Value, new: Value) -> float:
    """From a half, the new one is the old one amended. On another day, only the date may differ."""
    if not isinstance(old, dict) or not isinstance(new, dict):
        return old == new
    differing = {key for key in old | new if old.get(key) != new.get(key)}
    if differing & {"date", "datum"} and (len(differing) > 1 or len(old) == 1):
        return 0
    return 1 - len(differing & old.keys()) / (len(old) or 1) if differing else 2
