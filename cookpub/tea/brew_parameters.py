"""Brewing parameters, as people write them. Each parser's ValueError names the accepted forms."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from cookpub.language.folding import fold, tidy
from cookpub.notebook.log_records import NUMBER, Fields, decimal_of, plain
from cookpub.store.header import Value
from cookpub.tea.infusions import MAX_STEEPS, SteepNotes, infusion_rows, read_steep_notes
from cookpub.tea.temperatures import parse_temperature, parse_temperatures

# Each parameter's keys, the one that cookpub writes first.
LEAF_KEYS = ("leaf", "leaf_g", "material_amount", "grams", "list", "davka")
WATER_KEYS = ("water", "water_ml", "liquid_amount", "volume", "voda", "objem")
TEMP_KEYS = ("temp", "temp_c", "temperature", "teplota", "temps", "temps_c", "temperatures", "teploty")
RINSE_KEYS = ("rinse", "rinse_s", "oplach", "proplach")
STEEPS_KEYS = ("steeps", "steeps_s", "steep", "times", "time", "nalevy", "louhovani", "cas", "casy")
FIRST_KEYS = ("first", "first_steep", "first_infusion_duration", "prvni_nalev")
INCREMENT_KEYS = ("increment", "infusion_increment", "prirustek", "pridavat")
VESSEL_KEYS = ("vessel", "teaware", "nadoba")
# Of one infusion, where each is written by itself.
TIME_KEYS = ("time", "seconds", "duration", "steep", "cas", "doba")
_USUAL_STEEPS = 8
LONGEST_STEEP_S = 48 * 3600  # Cold brews take a night or two.
_GRAMS = {"": "1", "g": "1", "gr": "1", "gram": "1", "grams": "1", "gramu": "1", "gramy": "1", "克": "1"}
_GRAMS |= {"dkg": "10", "kg": "1000", "oz": "28.35"}
_MILLILITRES = {"": "1", "ml": "1", "cc": "1", "g": "1", "毫升": "1", "cl": "10", "dl": "100", "l": "1000"}
_MILLILITRES |= {"oz": "29.57", "floz": "29.57"}
_CLOCK = re.compile(r"(?:(\d\d?):(?=\d\d:))?(\d{1,3}):([0-5]\d)(?: ?min)?")
_SPAN = re.compile(
    rf"(?:{NUMBER} ?(?:h|hod|hours?) ?)?(?:{NUMBER} ?(?:m|min|mins|minut[aye]?|minutes?|'|分钟?) ?)?"
    r'(?:(\d{1,6}) ?(?:s|secs?|seconds?|sekundy?|"|秒)?)?'
)


@dataclass(frozen=True)
class Parameters:
    leaf_g: Decimal | None = None
    water_ml: Decimal | None = None
    # One for each infusion; the last goes on for the rest.
    temps_c: tuple[Decimal, ...] = ()
    rinse_s: int | None = None
    steeps_s: tuple[int, ...] = ()
    increment_s: int | None = None
    vessel: str | None = None
    steep_notes: SteepNotes = ()

    @classmethod
    def read(cls, fields: Fields) -> "Parameters":
        key, rows = infusion_rows(fields)
        steeps, increment = ((), None) if key else _steeps(fields)
        parameters = cls(
            leaf_g=fields.read(LEAF_KEYS, parse_grams),
            water_ml=fields.read(WATER_KEYS, parse_water),
            temps_c=fields.read(TEMP_KEYS, parse_temperatures) or (),
            rinse_s=fields.read(RINSE_KEYS, parse_rinse),
            steeps_s=steeps,
            increment_s=increment,
            vessel=fields.read(VESSEL_KEYS, str),
            steep_notes=read_steep_notes(fields),
        )
        return _with_rows(parameters, fields, key, rows) if key else parameters

    @property
    def temp_c(self) -> Decimal | None:
        return self.temp_of(1)

    def temp_of(self, infusion: int) -> Decimal | None:
        return self.temps_c[:infusion][-1] if self.temps_c else None

    def __str__(self) -> str:
        written = self.as_written()
        written.pop("steep_notes", None)
        if self.temps_c:
            written["temp"] = f"{'/'.join(map(plain, self.temps_c))} °C"
        if isinstance(steeps := written.get("steeps"), list):
            written["steeps"] = ",".join(map(str, steeps))
        return ", ".join(
            f"{key} {value}" if key in ("rinse", "steeps") else str(value) for key, value in written.items()
        )

    def as_written(self) -> dict[str, Value]:
        """The values that are set, as a file holds them."""
        steeps: Value = [clock(seconds) for seconds in self.steeps_s]
        if self.increment_s is not None:
            steeps = f"{clock(self.steeps_s[0])}+{clock(self.increment_s)}x{len(self.steeps_s)}"
        temps: list[Value] = [f"{plain(degrees)} °C" for degrees in self.temps_c]
        written: dict[str, Value] = {
            "vessel": self.vessel,
            "leaf": None if self.leaf_g is None else f"{plain(self.leaf_g)} g",
            "water": None if self.water_ml is None else f"{plain(self.water_ml)} ml",
            "temp": temps[0] if len(temps) == 1 else temps,
            "rinse": None if self.rinse_s is None else f"{self.rinse_s} s",
            "steeps": steeps,
            "steep_notes": {str(number): note for number, note in self.steep_notes},
        }
        return {key: value for key, value in written.items() if value}


def clock(seconds: int) -> str:
    """45, 1:30 or 8:00:00."""
    minutes, rest = divmod(seconds, 60)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    return f"{minutes}:{rest:02}" if minutes else str(rest)


def parse_grams(text: str) -> Decimal:
    return _amount(text, _GRAMS, "a weight; write 5, 5g or 7.5 g")


def parse_water(text: str) -> Decimal:
    return _amount(text, _MILLILITRES, "a volume; write 100, 100ml or 0.5 l")


def parse_seconds(text: str) -> int:
    spelled = fold(tidy(text))
    if spelled and (found := _CLOCK.fullmatch(spelled) or _SPAN.fullmatch(spelled)):
        hours, minutes, seconds = (decimal_of(part or "0") for part in found.groups())
        if (total := round(hours * 3600 + minutes * 60 + seconds)) <= LONGEST_STEEP_S:
            return total
    raise ValueError(f'"{text}" is not a time; write 10, 10s, 1:30 or 2min, up to 48h')


def parse_rinse(text: str) -> int:
    return 0 if fold(text) in ("no", "none", "false", "ne", "bez") else parse_seconds(text)


def parse_steeps(text: str) -> tuple[tuple[int, ...], int | None]:
    """Every steep in seconds, and the increment if they were given by one."""
    spelled = fold(tidy(text)).strip("[], ")
    try:
        if series := re.fullmatch(r"([^+]+)\+([^x×*]+)(?:[x×*] ?(\d{1,3}))?", spelled):
            first, step = parse_seconds(series[1].rstrip(", ")), parse_seconds(series[2])
            if 1 <= (count := int(series[3] or _USUAL_STEEPS)) <= MAX_STEEPS:
                return _series(first, step, count), step
        else:
            # In "1,5 min" the comma is a decimal one.
            spelled = re.sub(r"^(\d),5(?= ?(?:m|h))", r"\1.5", spelled)
            times = re.split("[,;/]" if re.search("[,;/a-z]", spelled) else " ", spelled)
            if len(times) <= MAX_STEEPS:
                return tuple(
                    parse_seconds(time.strip().strip("'") if ":" in time else time) for time in times
                ), None
    except ValueError:
        pass
    raise ValueError(
        f'"{text}" is not a list of times; write 10,15,1:30, or a first time and what to add as 10+5 '
        f"or 10+5x8, for up to {MAX_STEEPS} steeps"
    )


def _steeps(fields: Fields) -> tuple[tuple[int, ...], int | None]:
    if listed := fields.read(STEEPS_KEYS, parse_steeps):
        return listed
    if (first := fields.read(FIRST_KEYS, parse_seconds)) is None:
        return (), None
    step = fields.read(INCREMENT_KEYS, parse_seconds)
    return ((first,), None) if step is None else (_series(first, step, _USUAL_STEEPS), step)


def _with_rows(whole: Parameters, fields: Fields, key: str, rows: list[Fields]) -> Parameters:
    """An infusion without a temperature has the whole brew's, else that of the one before."""
    times = [row.read(TIME_KEYS, parse_seconds) for row in rows]
    own = [row.read(TEMP_KEYS, parse_temperature) for row in rows]
    notes = {number: note for number, row in enumerate(rows, 1) if (note := row.note())}
    temps: list[Decimal] = []
    for number, degrees in enumerate(own if own.count(None) < len(own) else [], 1):
        known = [each for each in (degrees, whole.temp_of(number), *temps[-1:]) if each is not None]
        if not known:
            fields.complaints.append(f"{key}: the first infusion needs a `temp`, since a later one has one")
            break
        temps.append(known[0])
    while temps[-2:-1] == temps[-1:] != []:
        temps.pop()
    fields.complaints += [f"{key}: {complaint}" for row in rows for complaint in row.complaints]
    steeps = tuple(time for time in times if time is not None)
    if len(steeps) < len(rows) or len(rows) > MAX_STEEPS:
        fields.complaints.append(f"{key}: each infusion needs a `time`, for up to {MAX_STEEPS} steeps")
        steeps = ()
    elif all(row.all_taken() for row in rows):
        fields.taken.add(key)
    for number, note in whole.steep_notes:
        notes[number] = " ".join(filter(None, (notes.get(number), note)))
    return replace(
        whole,
        steeps_s=steeps,
        temps_c=tuple(temps) or whole.temps_c,
        steep_notes=tuple(sorted(notes.items())),
    )


def _series(first: int, step: int, count: int) -> tuple[int, ...]:
    return tuple(first + step * number for number in range(count))


def _amount(text: str, units: dict[str, str], expected: str) -> Decimal:
    spelled = re.sub(r"(?<=\d) (?=\d{3}\b)", "", fold(tidy(text)))
    found = re.fullmatch(NUMBER + r"(\D*)", spelled)
    factor = units.get(found[2].replace(" ", "").rstrip(".")) if found else None
    if not found or not factor or not decimal_of(found[1]):
        raise ValueError(f'"{text}" is not {expected}')
    return Decimal(plain(decimal_of(found[1]) * Decimal(factor)))
