"""A cell as the value of a field, spelled so that cookpub reads it back. ValueError if it is not one."""

import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal

from cookpub.importers.spreadsheets.cells import Cell
from cookpub.importers.spreadsheets.figures import Habits
from cookpub.importers.spreadsheets.headings import CURRENCY, PER, currency_named, weight_in
from cookpub.language.folding import fold, tidy
from cookpub.notebook.log_records import parse_rating
from cookpub.quantities.decimals import plain
from cookpub.quantities.durations import parse_minutes
from cookpub.tea import brew_parameters
from cookpub.tea.steeps import parse_rinse, parse_seconds, parse_steeps
from cookpub.tea.temperatures import parse_temperature

# Given a cell and the unit of its column.
Reader = Callable[[Cell, str, Habits], str]
_IN_GRAMS = {
    "斤": "500",
    "两": "50",
    "公斤": "1000",
    "千克": "1000",
    "lb": "453.6",
    "lbs": "453.6",
    "gramech": "1",
}
# A bare 3 may be minutes, or a count of infusions. Nobody means either by 15.
_SURELY_SECONDS = 11


def price_in(cell: Cell, habits: Habits) -> tuple[Decimal, str, str]:
    """The amount, its currency, and the weight that it is for, if the cell names them."""
    amount, words = habits.number(cell)
    if not (found := re.fullmatch(rf"({CURRENCY})? ?(?:(?=za|per|/|每){PER})?\.?", words)):
        raise ValueError
    return amount, currency_named(found[1] or ""), weight_in(found)


def money(amount: Decimal, currency: str, places: int = 2) -> str:
    rounded = amount.quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    figure = plain(rounded) if rounded == int(rounded) or rounded != round(rounded, 2) else f"{rounded:.2f}"
    return currency + figure if currency.endswith(("$", "€", "£", "¥")) else f"{figure} {currency}".strip()


def grams_of(number: Decimal, unit: str) -> Decimal:
    if unit in _IN_GRAMS:
        number, unit = number * Decimal(_IN_GRAMS[unit]), "g"
    return brew_parameters.parse_grams(f"{plain(round(number, 6))} {unit}")


def _weight(cell: Cell, unit: str, habits: Habits) -> str:
    number, words = habits.number(cell)
    return f"{plain(grams_of(number, words or unit))} g"


def _water(cell: Cell, unit: str, habits: Habits) -> str:
    number, words = habits.number(cell)
    if not (words or unit) and number < 10:  # Litres or cups.
        raise ValueError
    return f"{plain(brew_parameters.parse_water(f'{plain(number)} {words or unit}'))} ml"


def _temperature(cell: Cell, unit: str, habits: Habits) -> str:
    number, words = habits.number(cell)
    scale = re.sub("^[°o度 ]+", "", words) or re.sub("^[°o度 ]+", "", unit)
    return f"{plain(parse_temperature(plain(number) + scale))} °C"


def _time_unit(unit: str) -> str:
    return "h" if unit.startswith(("h", "小")) else "min" if unit.startswith(("m", "分")) else unit and "s"


def _steeps(cell: Cell, unit: str, habits: Habits) -> str:
    text, unit = tidy(str(cell)), _time_unit(unit)
    if cell.kind == "clock" and text.count(":") == 1:
        # A spreadsheet takes a typed 1:30 for an hour and a half, and stores three minutes as 0:03.
        text = re.sub(r"^0:0(\d)$", r"\1:00", text)
        habits.settled.append(f"the time {cell} was read as {parse_seconds(text)} seconds")
    if re.fullmatch(r"\d+(?:\.\d+)?|\d,(?:[05]|[27]5)", text):
        number = Decimal(text.replace(",", "."))
        if not unit and number < _SURELY_SECONDS:
            raise ValueError
        text = f"{plain(number)} {unit}"
    elif unit and re.fullmatch(r"[\d ,;/+]+", text):
        text = re.sub(r"\d+", rf"\g<0>{unit}", re.sub(r"(?<=\d) +(?=\d)", ",", text))
    steeps, increment = parse_steeps(text)
    written = brew_parameters.Parameters(steeps_s=steeps, increment_s=increment).as_written()["steeps"]
    return ", ".join(map(str, written)) if isinstance(written, list) else str(written)


def _rinse(cell: Cell, unit: str, habits: Habits) -> str:
    text = f"{cell} {_time_unit(unit)}" if cell.text.isdecimal() and not cell.unit else str(cell)
    return f"{parse_rinse(text)} s"


def _duration(cell: Cell, unit: str, habits: Habits) -> str:
    if cell.kind != "clock" and re.fullmatch(r"\d+(?:[.,]\d+)?", str(cell)):
        return f"{plain(habits.number(cell)[0])} {_time_unit(unit) or 'min'}"
    if not parse_minutes(str(cell)):
        raise ValueError
    return tidy(str(cell))


def _year(cell: Cell, unit: str, habits: Habits) -> str:
    if not (found := re.fullmatch(r"([12])[ ,.]?(\d{3})(?:[.,]0+| ?年|0*e\+0?3)?", fold(tidy(cell.text)))):
        raise ValueError
    return found[1] + found[2]


def _rating(cell: Cell, unit: str, habits: Habits) -> str:
    """Out of five, from whatever scale the cell or its heading states."""
    if not re.search(r"\d", cell.text):
        return str(parse_rating(cell.text))
    number, words = habits.number(cell)
    if not (found := re.fullmatch(r"(?:/|z|of|out of) ?(5|10|100)|%|[★*分星]|stars?|", words)):
        raise ValueError
    stated = words if found[1] or words == "%" else unit
    best = 100 if stated.endswith(("100", "%")) else 10 if stated.endswith("10") else 5
    return str(parse_rating(plain(round(number * 5 / best, 2))))


def _day(cell: Cell, unit: str, habits: Habits) -> str:
    return habits.day(cell, unit).isoformat()


def _servings(cell: Cell, unit: str, habits: Habits) -> str:
    return re.sub(r"^(\d+)[.,]0$", r"\1", tidy(str(cell)))


# Each field's reader, and what it expects.
READERS: dict[str, tuple[Reader, str]] = {
    "year": (_year, "a year"),
    "grams": (_weight, "a weight"),
    "leaf": (_weight, "a weight"),
    "water": (_water, "a volume in ml or l"),
    "temp": (_temperature, "one temperature"),
    "rinse": (_rinse, "a time"),
    "steeps": (_steeps, "a time in s or min, or a list of times"),
    "rating": (_rating, "a rating from 1 to 5"),
    "purchased": (_day, "a date"),
    "added": (_day, "a date"),
    "servings": (_servings, "a number of servings"),
    **dict.fromkeys(("prep_time", "cook_time", "total_time"), (_duration, "a time")),
}
