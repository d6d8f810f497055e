"""Correcting or removing one record of a log, by its number."""

import copy
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Literal, NamedTuple

from cookpub.editing.lot_keeping import keep_order_of_day
from cookpub.editing.validation import save
from cookpub.errors import CookpubError
from cookpub.language.folding import fold, tidy_lines
from cookpub.notebook.entry import Entry
from cookpub.notebook.log_records import (
    DATE_KEYS,
    NOTE_KEYS,
    RATING_KEYS,
    Fields,
    Record,
    date_above,
    day_to_log,
    parse_rating,
    records_in,
    shape_flaws,
    typed,
)
from cookpub.quantities.dates import parse_date
from cookpub.quantities.decimals import plain
from cookpub.recipes.cook_log import COOKING_DAYS_AHEAD, SERVINGS_KEYS, parse_servings
from cookpub.store.change import Change
from cookpub.store.document import Document, as_text
from cookpub.store.header import Value
from cookpub.store.nested_editor import with_key, with_value, without

Which = int | Literal["last"]
Values = dict[str, Value]


class Chosen(NamedTuple):
    entry: Entry
    log: str
    number: int
    record: Record
    warnings: list[str]


def parse_which(text: str) -> Which:
    word = fold(text).strip()
    if word in ("last", "posledni", "最后"):
        return "last"
    if re.fullmatch(r"[1-9]\d{0,8}", word):
        return int(word)
    raise ValueError(f'"{text}" is not a record\'s number; write one from 1 up, or last')


def choose(entry: Entry, log: str, which: Which, shown_by: str) -> Chosen:
    """`shown_by` is the command that lists the log."""
    for flaw in shape_flaws(entry.document, log):
        raise flaw
    records = records_in(entry.document, log)
    number = len(records) if which == "last" else which
    if not 1 <= number <= len(records):
        cause = f"{entry.title} has no record {which} in `{log}`; it has {len(records)}."
        raise CookpubError("missing", cause, f"See the numbers with `cookpub {shown_by} {entry.slug}`.")
    paths, warnings = [each.path for each in records], []
    if which == "last" and paths[-1] != max(paths):
        lowest = paths.index(max(paths)) + 1
        warnings = [f"`last` is {number}, which has the latest date. The last in the file is {lowest}."]
    return Chosen(entry, log, number, records[number - 1], warnings)


def remove_record(change: Change, chosen: Chosen) -> Entry:
    before, path = chosen.entry.document, chosen.record.path
    document = without(before, path)
    if len(path) > 1 and not document.get(chosen.log):
        document = without(document, path[:1])
    return save(change, keep_order_of_day(before, document, chosen.record), before)


def amend_record(change: Change, chosen: Chosen, amend: Callable[[Values], None]) -> tuple[Entry, int]:
    """`amend` changes a copy of the record's values. Returns its number too, which a new date may change."""
    before, record = chosen.entry.document, chosen.record
    amend(values := copy.deepcopy(record.fields.mapping))
    if values == record.fields.mapping:
        return chosen.entry, chosen.number
    if not values:
        raise CookpubError("bad_field", "That would leave the record empty.", "Take it out with --remove.")
    entry = save(change, keep_order_of_day(before, _rewritten(before, record, values), record), before)
    return entry, [each.path for each in records_in(entry.document, chosen.log)].index(record.path) + 1


def amend_cooking(values: Values, given: dict[str, str], today: date) -> None:
    if "servings" in given:
        count = typed("servings", given["servings"] or None, parse_servings)
        put(values, SERVINGS_KEYS, parse_servings, plain(count) if count else None)
    amend_opinion(values, given.get("rating"), given.get("note"))
    amend_day(values, given.get("day"), today, COOKING_DAYS_AHEAD)


def amend_opinion(values: Values, rating: str | None, note: str | None) -> None:
    if rating is not None:
        stars = typed("rating", rating or None, parse_rating)
        put(values, RATING_KEYS, parse_rating, plain(stars) if stars else None)
    if note is not None:
        put(values, NOTE_KEYS, str, tidy_lines(note).strip())


def amend_day(values: Values, day: str | None, today: date, days_ahead: int) -> None:
    if day is not None:
        put(values, DATE_KEYS, parse_date, day and day_to_log(day, today, days_ahead).isoformat())


def put(values: Values, names: tuple[str, ...], parse: Callable[[str], object], new: Value) -> None:
    """Under the record's own key for it, and in bare numbers if it had those. An empty value drops it."""
    fields = Fields(values)
    old = fields.read(names, parse)
    key = fields.key_among(names) or names[0]
    if not (text := as_text(new)):
        values.pop(key, None)
    elif old != (meant := parse(text)):
        if re.fullmatch(r"[\d., ]+", as_text(values.get(key)) or ""):
            with suppress(ValueError):
                new = _bare(new) if parse(as_text(_bare(new)) or "") == meant else new
        values[key] = new


def _bare(value: Value) -> Value:
    if isinstance(value, list):
        return list(map(_bare, value))
    return value.partition(" ")[0] if isinstance(value, str) else value


def _rewritten(document: Document, record: Record, values: Values) -> Document:
    """In the form that the record had, as long as that can hold the values."""
    path, old = record.path, record.written
    day, rest = values.get("date"), {key: value for key, value in values.items() if key != "date"}
    if isinstance(old, str):
        return with_value(document, path, values if rest else day)
    if not (key := date_above(old)) or not isinstance(old, dict):
        return with_value(document, path, values)
    inner = old[key]
    if isinstance(inner, dict) and "date" in inner:
        return with_value(document, (*path, key), values)
    if not isinstance(day, str):
        return with_value(document, path, values)
    if isinstance(inner, dict):
        document = with_value(document, (*path, key), rest)
    else:
        rest = {name: value for name, value in rest.items() if value}
        if inner and not rest:
            return with_value(document, path, day)
        document = with_value(document, (*path, key), rest.get("note") if rest.keys() <= {"note"} else rest)
    return document if day == key else with_key(document, (*path, key), day)
