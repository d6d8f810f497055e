"""Adding to a tea's log of brews, or to a recipe's log of cooking."""

from datetime import date

from cookpub.notebook import layout
from cookpub.notebook.brew_log import BREWS, Brew, TypedBrew, brews_of
from cookpub.notebook.cook_log import COOKED, Cooking, parse_servings
from cookpub.notebook.entry import Entry, open_document
from cookpub.notebook.log_records import Fields, log_key, new_record, plain, typed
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
) -> tuple[Entry, Cooking]:
    entry = Entry.of(open_document(change, slug)).require_type(layout.RECIPE)
    count = typed("servings", servings, parse_servings)
    record = new_record(today, day, {"servings": plain(count) if count else None}, rating, note)
    return _append(change, entry, COOKED, record), Cooking.read(Fields(record))


def log_brew(change: Change, slug: str, given: TypedBrew, today: date) -> tuple[Entry, list[Brew]]:
    """The tea, and its brews with the new one last."""
    entry = Entry.of(open_document(change, slug)).require_type(layout.TEA)
    earlier = brews_of(entry)
    record = given.record_after(earlier, today)
    return _append(change, entry, BREWS, record), [*earlier, Brew.read(Fields(record))]


def _append(change: Change, entry: Entry, log: str, record: dict[str, Value]) -> Entry:
    document = entry.document
    return save(change, append_item(document, log_key(document, log), record), document)
