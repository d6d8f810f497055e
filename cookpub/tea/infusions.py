"""What a record says about single infusions: notes by their number, or a row for each."""

import re
from collections.abc import Iterable

from cookpub.errors import CookpubError
from cookpub.language.folding import fold, tidy
from cookpub.notebook.log_records import Fields, typed
from cookpub.store.document import as_text
from cookpub.store.header import Value

MAX_STEEPS = 50
STEEP_NOTES_KEYS = ("steep_notes", "infusion_notes", "poznamky_k_nalevum", "poznamky_nalevu")
_ROWS_KEYS = ("steeps", "infusions", "nalevy", "louhovani")
# Each an infusion's number, from 1, and its note.
SteepNotes = tuple[tuple[int, str], ...]


def parse_infusion(text: str) -> int:
    """From 2, 2nd, "2. nálev" or 第2泡."""
    found = re.fullmatch(r"[^\d-]*(\d{1,2})\D*", fold(text))
    if found and 1 <= int(found[1]) <= MAX_STEEPS:
        return int(found[1])
    raise ValueError(f'"{text}" is not the number of an infusion; write 1 to {MAX_STEEPS}')


def typed_steep_notes(given: Iterable[tuple[str, str]]) -> dict[int, str]:
    notes: dict[int, str] = {}
    for named, note in given:
        number = typed("steep-note", named, parse_infusion) or 0
        if number in notes:
            raise CookpubError("bad_field", f"--steep-note: infusion {number} has two notes; write one.")
        notes[number] = tidy(note)
    return notes


def read_steep_notes(fields: Fields) -> SteepNotes:
    if not (key := fields.key_among(STEEP_NOTES_KEYS)):
        return ()
    try:
        notes = notes_by_number(fields.mapping[key])
    except ValueError as error:
        fields.complaints.append(f"{key}: {error}")
        return ()
    fields.taken.add(key)
    return tuple(sorted((number, text) for number, note in notes.items() if (text := as_text(note))))


def notes_by_number(written: Value) -> dict[int, Value]:
    """From a mapping by number, or a list with one for each infusion."""
    if isinstance(written, str) and written.strip():
        raise ValueError("write each note under the number of its infusion, as {2: sweet}")
    if not isinstance(written, dict):
        return dict(enumerate(written if isinstance(written, list) else [], 1))
    notes = {parse_infusion(name): note for name, note in written.items()}
    if len(notes) < len(written):
        raise ValueError("one infusion has two notes; write one")
    return notes


def infusion_rows(fields: Fields) -> tuple[str | None, list[Fields]]:
    """The key and the rows of `steeps: [{time: 60, temp: 70, note: sweet}, 20]`, if it is written so."""
    for key in filter(None, map(fields.spellings.get, _ROWS_KEYS)):
        rows = fields.mapping[key]
        if isinstance(rows, list) and any(isinstance(row, dict) for row in rows):
            return key, [Fields(row if isinstance(row, dict) else {"time": row}) for row in rows]
    return None, []
