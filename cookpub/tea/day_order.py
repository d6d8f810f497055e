"""Keeping a lot in its place among that day's brews, when one of those is removed or moved."""

from cookpub.notebook.log_records import Record, log_key, records_in
from cookpub.store.document import Document
from cookpub.store.nested_editor import with_value
from cookpub.tea.brew_log import BREWS
from cookpub.tea.lot_records import AFTER_BREWS, LOTS, read_record


def keep_order_of_day(before: Document, after: Document, changed: Record) -> Document:
    """A lot or a finish stays after the brews that it was after, and before the others."""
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
