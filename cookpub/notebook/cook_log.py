"""When a recipe was cooked, and the rules that add to either log."""

import re
from dataclasses import asdict, dataclass
from datetime import date

from cookpub.errors import CookpubError
from cookpub.notebook import layout
from cookpub.notebook.brew_log import BREWS, Brew, TypedBrew, brews_json, brews_of, cost_of, grams_left
from cookpub.notebook.entry import Entry, open_document
from cookpub.notebook.log_records import (
    NUMBER,
    Fields,
    decimal_of,
    log_key,
    new_record,
    plain,
    records_in,
    typed,
)
from cookpub.notebook.tea import Tea
from cookpub.store.change import Change
from cookpub.store.header import Value
from cookpub.text.numbers import json_number

COOKED = "cooked"


@dataclass(frozen=True)
class Cooking:
    date: str | None
    rating: int | float | None
    note: str | None
    servings: int | float | None

    @classmethod
    def read(cls, fields: Fields) -> "Cooking":
        servings = fields.read(("servings", "porce", "porci"), _servings)
        return cls(fields.date(), fields.rating(), fields.note(), servings)


def cookings_of(entry: Entry) -> list[Cooking]:
    """Oldest first."""
    return sorted(map(Cooking.read, records_in(entry.document, COOKED)), key=lambda each: each.date or "")


def _servings(text: str) -> int | float:
    found = re.fullmatch(NUMBER + r"(?: [^\W\d]+)?", text.strip())
    if found and (servings := json_number(decimal_of(found[1]))):
        return servings
    raise ValueError(f'"{text}" is not a number of servings; write 4')


def log_cooking(
    change: Change,
    slug: str,
    today: date,
    *,
    servings: str | None = None,
    rating: str | None = None,
    note: str | None = None,
    day: str | None = None,
) -> None:
    entry = require_type(Entry.of(open_document(change, slug)), layout.RECIPE)
    count = typed("servings", servings, _servings)
    record = new_record(today, day, {"servings": plain(count) if count else None}, rating, note)
    entry = _append(change, entry, COOKED, record)
    change.message = f"cooked {entry.slug}"
    change.details.update(slug=entry.slug, cooked=asdict(Cooking.read(Fields(record))))
    change.notes.append(f"Logged {entry.title} as cooked on {record['date']}.")


def log_brew(change: Change, slug: str, given: TypedBrew, today: date) -> None:
    entry = require_type(Entry.of(open_document(change, slug)), layout.TEA)
    earlier = brews_of(entry)
    record = given.record_after(earlier, today)
    entry = _append(change, entry, BREWS, record)
    tea, brew = Tea.of(entry), Brew.read(Fields(record))
    brews = [*earlier, brew]
    change.message = f"brew {entry.slug}"
    change.details.update(slug=entry.slug, brew=brews_json(entry.slug, tea, brews)[-1])
    change.notes.append(f"Logged {entry.title} on {brew.date}: {brew.parameters}".rstrip(": "))
    if cost := cost_of(tea, brew):
        change.notes.append(f"It cost {cost}.")
    if (left := grams_left(tea, brews)) is not None:
        change.notes.append(f"{plain(left)} g left.")


def require_type(entry: Entry, wanted: str) -> Entry:
    if entry.type != wanted:
        kind, verb = ("tea", "brew") if entry.type == layout.TEA else ("recipe", "cooked")
        raise CookpubError(
            "wrong_type", f"{entry.slug} is a {kind}.", f"Log it with `cookpub {verb} {entry.slug}`."
        )
    return entry


def _append(change: Change, entry: Entry, log: str, record: dict[str, Value]) -> Entry:
    # Validation reads the logs, so it cannot be imported before this module is.
    from cookpub.notebook.validation import save
    from cookpub.store.header_editor import append_item

    document = entry.document
    return save(change, append_item(document, log_key(document, log), record), document)
