"""Keeping a tea's lots: buying it again, finishing it, and their order among a day's brews."""

from datetime import date
from hashlib import sha256

from cookpub.editing.validation import save
from cookpub.errors import CookpubError
from cookpub.language.folding import tidy_lines
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, open_document
from cookpub.notebook.log_records import Record, log_key, records_in
from cookpub.quantities.decimals import plain
from cookpub.quantities.money import Price
from cookpub.store.change import Change
from cookpub.store.document import Document
from cookpub.store.header import Value
from cookpub.store.header_editor import append_item
from cookpub.store.nested_editor import with_value
from cookpub.tea.brew_log import BREWS, brews_of
from cookpub.tea.fields import Tea
from cookpub.tea.ledger import Ledger
from cookpub.tea.lot_log import AFTER_BREWS, LOTS, Lot, read_record


def open_tea(change: Change, slug: str) -> Entry:
    return Entry.of(open_document(change, slug)).require_type(layout.TEA)


def add_lot(change: Change, slug: str, lot: Lot, today: date) -> Entry:
    assert lot.date
    entry = open_tea(change, slug)
    record: dict[str, Value] = {
        "grams": plain(lot.grams or 0),
        "price": _written(lot.price) if lot.price else None,
        "vendor": lot.vendor,
        "purchase": lot.purchase,
    }
    return _append(change, entry, lot.date, today, record)


def finish(change: Change, slug: str, day: date, today: date, note: str | None) -> tuple[Entry, Entry]:
    """The tea before and after. They are the same if it was finished already."""
    entry = open_tea(change, slug)
    tea = Tea.of(entry)
    if Ledger(tea, brews_of(entry)).finish:
        return entry, entry
    if tea.lots and (first := min(lot.date or "" for lot in tea.lots)) > day.isoformat():
        raise CookpubError("bad_date", f"{entry.title} was bought on {first}, which is after {day}.")
    record: dict[str, Value] = {"finished": "true", "note": tidy_lines(note or "").strip()}
    return entry, _append(change, entry, day.isoformat(), today, record)


def _written(price: Price) -> str:
    """Three decimal places would read back as thousands."""
    is_in_cents = price.amount == round(price.amount, 2)
    return str(price) if is_in_cents else f"{price.amount:.4f} {price.currency}".strip()


def _append(change: Change, entry: Entry, day: str, today: date, own: dict[str, Value]) -> Entry:
    if day > today.isoformat():
        raise CookpubError("bad_date", f"{day} is in the future.", "Record a tea on the day, or afterwards.")
    document = entry.document
    earlier = sum(brew.date == day for brew in brews_of(entry))
    # The id tells two equal records apart. It comes from the file so far, so that it is not random.
    name = sha256(f"{document.text} {day} {own}".encode(errors="replace")).hexdigest()[:6]
    record = {"date": day, **own, AFTER_BREWS: str(earlier) if earlier else None, "id": f"lot_{name}"}
    written: dict[str, Value] = {key: value for key, value in record.items() if value}
    return save(change, append_item(document, log_key(document, LOTS), written), document)


def keep_order_of_day(before: Document, after: Document, changed: Record) -> Document:
    """When a brew is changed or removed, a lot or finish of that day keeps its place among the brews."""
    if changed.path[0] != log_key(before, BREWS):
        return after
    old, new = (
        {each.path: each.fields.date() for each in records_in(text, BREWS)} for text in (before, after)
    )
    now = old | {changed.path: new[changed.path] if len(new) == len(old) else None}
    for each in records_in(after, LOTS):
        record = read_record(each.fields)
        earlier = [path for path, day in old.items() if day and day == record.date][: record.after_brews]
        if earlier and isinstance(each.written, dict) and AFTER_BREWS in each.written:
            count = sum(day == record.date for path, day in now.items() if path <= earlier[-1])
            after = with_value(after, (*each.path, AFTER_BREWS), str(count))
    return after
