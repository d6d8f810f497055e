"""Putting what was typed into a logged brew, however that is written."""

from datetime import date

from cookpub.editing.log_amending import Values, amend_day, amend_opinion, put
from cookpub.errors import CookpubError
from cookpub.notebook.log_records import NOTE_KEYS, Fields
from cookpub.quantities.decimals import plain
from cookpub.store.header import Value
from cookpub.tea import brew_parameters as known
from cookpub.tea.brew_log import BREW_DAYS_AHEAD, TypedBrew
from cookpub.tea.brew_parameters import (
    STEEP_NOTES_KEYS,
    Parameters,
    infusion_rows,
    notes_by_number,
    parse_infusion,
    typed_steep_notes,
)
from cookpub.tea.steeps import clock, parse_rinse, parse_seconds, parse_steeps
from cookpub.tea.temperatures import parse_temperatures


def amend_brew(values: Values, given: TypedBrew, today: date) -> None:
    new, notes = given.over(Parameters()), typed_steep_notes(given.steep_notes)
    written = new.as_written()
    for text, names, parse in (
        (given.vessel, known.VESSEL_KEYS, str),
        (given.leaf, known.LEAF_KEYS, known.parse_grams),
        (given.water, known.WATER_KEYS, known.parse_water),
        (given.rinse, known.RINSE_KEYS, parse_rinse),
    ):
        if text is not None:
            put(values, names, parse, written.get(names[0]))
    key, rows = infusion_rows(Fields(values))
    if given.temp is not None and not (new.temps_c and _have_temperatures(rows)):
        put(values, known.TEMP_KEYS, parse_temperatures, written.get("temp"))
    if key:
        notes = _amend_rows(values, key, [row.mapping for row in rows], given, notes)
    elif given.steeps is not None:
        put(values, known.STEEPS_KEYS, parse_steeps, written.get("steeps"))
        for names in (known.FIRST_KEYS, known.INCREMENT_KEYS):
            put(values, names, parse_seconds, None)
    if notes:
        _amend_notes(values, notes)
    amend_opinion(values, given.rating, given.note)
    amend_day(values, given.day, today, BREW_DAYS_AHEAD)


def _have_temperatures(rows: list[Fields]) -> bool:
    return any(row.key_among(known.TEMP_KEYS) for row in rows)


def _amend_rows(
    values: Values, key: str, rows: list[Values], given: TypedBrew, notes: dict[int, str]
) -> dict[int, str]:
    """Returns what is left to do in the notes by number."""
    new, old = given.over(Parameters()), values[key]
    assert isinstance(old, list)
    if given.steeps is not None:
        rows = [*rows, *({} for _ in new.steeps_s)][: len(new.steeps_s)]
        for row, seconds in zip(rows, new.steeps_s, strict=True):
            put(row, known.TIME_KEYS, parse_seconds, clock(seconds))
    if given.temp is not None and _have_temperatures([Fields(row) for row in old]):
        if len(new.temps_c) > len(rows):
            cause = f"--temp: {len(new.temps_c)} temperatures do not fit {len(rows)} infusions."
            raise CookpubError("bad_field", cause, "Give --steeps too.")
        for number, row in enumerate(rows, 1):
            degrees = new.temp_of(number)
            put(row, known.TEMP_KEYS, parse_temperatures, None if degrees is None else f"{plain(degrees)} °C")
    for number, row in enumerate(rows, 1):
        if number in notes:
            put(row, NOTE_KEYS, str, notes[number])
    # A row that was a bare time stays one.
    bare = [place for place, row in enumerate(old) if not isinstance(row, dict)]
    values[key] = [
        row["time"] if place in bare and list(row) == ["time"] else row for place, row in enumerate(rows)
    ]
    if not rows:
        del values[key]
    return {number: note if number > len(rows) else "" for number, note in notes.items()}


def _amend_notes(values: Values, notes: dict[int, str]) -> None:
    key = Fields(values).key_among(STEEP_NOTES_KEYS) or STEEP_NOTES_KEYS[0]
    old = values.get(key)
    try:
        had = notes_by_number(old)
    except ValueError as error:
        raise CookpubError("bad_field", f"{key}: {error}.", "Mend that by hand first.") from error
    wanted = {number: note for number, note in (had | notes).items() if note or number not in notes}
    new: Value
    if isinstance(old, list):
        new = [wanted.get(number) for number in range(1, max(wanted, default=0) + 1)]
    else:
        names = {parse_infusion(name): name for name in old} if isinstance(old, dict) else {}
        new = {names.get(number, str(number)): note for number, note in wanted.items()}
    if any(wanted.values()):
        values[key] = new
    elif any(had.values()):
        del values[key]
