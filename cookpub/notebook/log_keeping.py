"""Adding to a tea's log of brews, or to a recipe's log of cooking."""

from datetime import date

from cookpub.notebook import layout
from cookpub.notebook.brew_log import BREWS, TypedBrew, brews_of
from cookpub.notebook.cook_log import COOKED, COOKING_DAYS_AHEAD, ID, Cooking, parse_servings
from cookpub.notebook.entry import Entry, open_document
from cookpub.notebook.log_records import Fields, day_to_log, log_key, new_record, plain, records_in, typed
from cookpub.notebook.validation import save
from cookpub.store.change import Change
from cookpub.store.header import Value
from cookpub.store.header_editor import append_item


def log_cooking(
    change: Change,
    slug: str,
    today: date,
    *,
    servings: str | None = None,
    rating: str | None = None,
    note: str | None = None,
    day: str | None = None,
    id: str | None = None,
) -> tuple[Entry, Cooking]:
    entry = Entry.of(open_document(change, slug)).require_type(layout.RECIPE)
    count = typed("servings", servings, parse_servings)
    when = day_to_log(day, today, COOKING_DAYS_AHEAD)
    record = new_record(when, {"servings": plain(count) if count else None}, rating, note)
    record |= {ID: id} if id else {}
    entry, number = _append(change, entry, COOKED, record)
    return entry, Cooking.read(Fields(record), number)


def log_brew(change: Change, slug: str, given: TypedBrew, today: date) -> tuple[Entry, int]:
    """The tea, and the new brew's number."""
    entry = Entry.of(open_document(change, slug)).require_type(layout.TEA)
    return _append(change, entry, BREWS, given.record_after(brews_of(entry), today))


def _append(change: Change, entry: Entry, log: str, record: dict[str, Value]) -> tuple[Entry, int]:
    document = entry.document
    entry = save(change, append_item(document, log_key(document, log), record), document)
    paths = [each.path for each in records_in(entry.document, log)]
    return entry, paths.index(max(paths)) + 1
