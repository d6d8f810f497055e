"""Writing a multiplied measure as its writer would, in a measure that a cook has."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from cookpub.food import numbers, units
from cookpub.food.declension import Case
from cookpub.food.measures import Measure
from cookpub.text.patterns import pattern

Edit = tuple[int, int, str]

_DECIMAL = pattern(r"[.,](?=\d)(?!\d{3})|(?<=\b0)[.,]")
_SMALLER = {"cup": ("tbsp", 16), "tbsp": ("tsp", 3), "tsp": ("pinch", 16), "lb": ("oz", 16)}
_SMALLER |= {"kg": ("g", 1000), "l": ("ml", 1000)}
# The parts of each that a set of measures has.
_PARTS = {"cup": (4, 3), "tbsp": (2,), "tsp": (4, 8, 3), "lb": (4,), "pinch": (1,), "oz": (4,)}
_CZECH_WORDS = {"tbsp": "lžíce", "tsp": "lžička", "pinch": "špetka"}
_TOLERANCE = Fraction(1, 20)


def rewritten(text: str, measure: Measure, factor: Fraction, language: str, case: Case) -> Iterator[Edit]:
    style = text[measure.figures[0].start : measure.figures[-1].end]
    exact = factor.denominator == 1
    if not exact and (smaller := _in_a_smaller_unit(text, measure, factor, language, case)):
        yield smaller
        return
    shown = Fraction(0)
    for index, (value, start, end) in enumerate(measure.figures):
        if not value and index:  # "a půl" and 半, which the first figure includes
            yield start, end, ""
            continue
        new, shown = written(value * factor, style, measure.unit, language, exact)
        if measure.quantity_max and len(measure.figures) == 1:
            new, _ = written(value * factor, "", measure.unit, language, exact)
            most, shown = written(measure.quantity_max * factor, "", measure.unit, language, exact)
            new += "-" + most
        yield start, end, new + " " if start == end else new
    if measure.unit_words:
        unit_word = text[slice(*measure.unit_words[-1])]
        case = units.case_of(unit_word, measure.quantity, case)
        for start, end in measure.unit_words:
            if text[:start].rstrip()[-1:] not in ("-", "–"):  # "3-inch piece"
                word = units.inflect(text[start:end], unit_word, shown, language == "cs", case)
                yield start, end, word.lower() if start == measure.start and word.istitle() else word


def _in_a_smaller_unit(
    text: str, measure: Measure, factor: Fraction, language: str, case: Case
) -> Edit | None:
    """No cup has a sixth: that is 8 teaspoons."""
    if not measure.unit_words or measure.unit_words[-1][1] > measure.end or language == "zh":
        return None
    unit = measure.unit or ""
    values = [each * factor for each in (measure.quantity, measure.quantity_max) if each]
    while (
        unit in _SMALLER
        and values[0] < (3 if unit == "tbsp" else 1)
        and not all(_fits(each, unit) for each in values)
    ):
        if unit == "tsp" and values[-1] > Fraction(1, 10):
            break
        unit, times = _SMALLER[unit]
        values = [each * times for each in values]
    if unit == measure.unit:
        return None
    if unit in _PARTS:
        values = [_nearest(each, unit) for each in values]
    figures = [written(each, "", unit, language) for each in values]
    word = _CZECH_WORDS.get(unit, unit) if language == "cs" else unit
    word = units.inflect(word, word, figures[-1][1], language == "cs", case)
    return measure.start, measure.end, "-".join(dict.fromkeys(new for new, _ in figures)) + " " + word


def _nearest(value: Fraction, unit: str) -> Fraction:
    marks = (Fraction(max(1, round(value * parts)), parts) for parts in _PARTS[unit])
    return min(marks, key=lambda mark: abs(mark - value))


def _fits(value: Fraction, unit: str) -> bool:
    if unit in units.METRIC:
        return value >= Fraction(1, 10)
    return abs(_nearest(value, unit) - value) <= value * _TOLERANCE


@lru_cache(maxsize=4096)  # Recipes use few different amounts, and an export scales them all.
def written(
    value: Fraction, old: str, unit: str | None, language: str, exact: bool = False
) -> tuple[str, Fraction]:
    """A number in the style of the one it replaces, and the value that it shows after rounding."""
    decimal = _DECIMAL.search(old)
    mark = decimal[0] if decimal else ""
    signs = any(sign in "¼½¾&" or "⅐" <= sign <= "⅞" for sign in old)
    in_fractions = signs or "/" in old or not (mark or language != "en" or unit in units.METRIC)
    if unit in units.SPOONS and not exact and value < 20:
        value = _nearest(value, unit or "") if _fits(value, unit or "") or unit == "tsp" else value
    if unit not in units.METRIC and value.denominator in (3, 8) and not (mark and exact):
        in_fractions = True
    if exact and ((in_fractions and value.denominator <= 16) or 10_000 % value.denominator):
        return numbers.as_fraction(value, signs), value
    if not exact and in_fractions and (fraction := numbers.kitchen_fraction(value)):
        return numbers.as_fraction(fraction, signs), fraction
    value = value if exact else numbers.rounded(value, fine=unit in ("kg", "l"))
    return numbers.as_decimal(value, mark or ("," if language == "cs" else ".")), value
