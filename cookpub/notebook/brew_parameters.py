"""Brewing parameters, as people write them. Each parser's ValueError names the accepted forms."""

import re
from dataclasses import dataclass
from decimal import Decimal

from cookpub.notebook.log_records import NUMBER, Fields, decimal_of, plain
from cookpub.store.header import Value
from cookpub.text.folding import fold, tidy

MAX_STEEPS = 50
_USUAL_STEEPS = 8
_LONGEST_STEEP_S = 48 * 3600  # Cold brews take a night or two.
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
    temp_c: Decimal | None = None
    rinse_s: int | None = None
    steeps_s: tuple[int, ...] = ()
    increment_s: int | None = None
    vessel: str | None = None

    @classmethod
    def read(cls, fields: Fields) -> "Parameters":
        names = ("steeps", "steeps_s", "steep", "times", "time", "nalevy", "louhovani", "cas", "casy")
        steeps, increment = fields.read(names, parse_steeps) or _first_and_increment(fields)
        return cls(
            leaf_g=fields.read(("leaf", "leaf_g", "material_amount", "grams", "list", "davka"), parse_grams),
            water_ml=fields.read(
                ("water", "water_ml", "liquid_amount", "volume", "voda", "objem"), parse_water
            ),
            temp_c=fields.read(("temp", "temp_c", "temperature", "teplota"), parse_temperature),
            rinse_s=fields.read(("rinse", "rinse_s", "oplach", "proplach"), parse_rinse),
            steeps_s=steeps,
            increment_s=increment,
            vessel=fields.read(("vessel", "teaware", "nadoba"), str),
        )

    def __str__(self) -> str:
        written = self.as_written()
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
        written: dict[str, Value] = {
            "vessel": self.vessel,
            "leaf": None if self.leaf_g is None else f"{plain(self.leaf_g)} g",
            "water": None if self.water_ml is None else f"{plain(self.water_ml)} ml",
            "temp": None if self.temp_c is None else f"{plain(self.temp_c)} °C",
            "rinse": None if self.rinse_s is None else f"{self.rinse_s} s",
            "steeps": steeps,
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


def parse_temperature(text: str) -> Decimal:
    """In Celsius. A bare number over 100 is Fahrenheit."""
    spelled = fold(text.replace("º", "°").replace("˚", "°"))
    if found := re.fullmatch(NUMBER + "°?([cf]?)", "".join(spelled.split())):
        degrees = decimal_of(found[1])
        if found[2] == "f" or (not found[2] and degrees > 100):
            degrees = Decimal(round((degrees - 32) * 5 / 9))
        if 0 <= degrees <= 100:
            return degrees
    raise ValueError(f'"{text}" is not a temperature of water; write 95, 95C or 205F, up to 100 °C or 212 °F')


def parse_seconds(text: str) -> int:
    spelled = fold(tidy(text))
    if spelled and (found := _CLOCK.fullmatch(spelled) or _SPAN.fullmatch(spelled)):
        hours, minutes, seconds = (decimal_of(part or "0") for part in found.groups())
        if (total := round(hours * 3600 + minutes * 60 + seconds)) <= _LONGEST_STEEP_S:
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
        f'"{text}" is not a list of times; write 10,15,1:30, or a first time and an increment as 10+5 '
        f"or 10+5x8, for up to {MAX_STEEPS} steeps"
    )


def _first_and_increment(fields: Fields) -> tuple[tuple[int, ...], int | None]:
    first = fields.read(("first", "first_steep", "first_infusion_duration", "prvni_nalev"), parse_seconds)
    if first is None:
        return (), None
    step = fields.read(("increment", "infusion_increment", "prirustek", "pridavat"), parse_seconds)
    return ((first,), None) if step is None else (_series(first, step, _USUAL_STEEPS), step)


def _series(first: int, step: int, count: int) -> tuple[int, ...]:
    return tuple(first + step * number for number in range(count))


def _amount(text: str, units: dict[str, str], expected: str) -> Decimal:
    spelled = re.sub(r"(?<=\d) (?=\d{3}\b)", "", fold(tidy(text)))
    found = re.fullmatch(NUMBER + r"(\D*)", spelled)
    factor = units.get(found[2].replace(" ", "").rstrip(".")) if found else None
    if not found or not factor or not decimal_of(found[1]):
        raise ValueError(f'"{text}" is not {expected}')
    return Decimal(plain(decimal_of(found[1]) * Decimal(factor)))
