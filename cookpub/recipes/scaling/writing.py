"""Writing a multiplied measure as its writer would, in a measure that a cook has.

A page does the same sums in web/pages/theme/amounts.js, and a test holds the two equal.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.declension import Case
from cookpub.language.patterns import pattern
from cookpub.quantities import numbers, units
from cookpub.quantities.measures import Measure

Edit = tuple[int, int, str]

_DECIMAL = pattern(r"[.,](?=\d)(?!\d{3})|(?<=\b0)[.,]")
_SMALLER = {"cup": ("tbsp", 16), "tbsp": ("tsp", 3), "tsp": ("pinch", 16), "lb": ("oz", 16)}
_SMALLER |= {"kg": ("g", 1000), "l": ("ml", 1000)}
# The parts of each that a set of measures has.
_PARTS = {"cup": (4, 3), "tbsp": (2,), "tsp": (4, 8, 3), "lb": (4,), "pinch": (1,), "oz": (4,)}
_CZECH_WORDS = {"tbsp": "lžíce", "tsp": "lžička", "pinch": "špetka"}
TOLERANCE = Fraction(1, 20)


class Style(NamedTuple):
    """How the numbers of one measure are written."""

    mark: str
    # Whether the writer used a decimal mark, and signs such as ½.
    is_decimal: bool
    signs: bool
    in_fractions: bool
    is_metric: bool
    is_fine: bool
    is_spoon: bool
    # Whether it is always rounded to one of its parts.
    is_smallest_spoon: bool
    parts: tuple[int, ...]
    # Under this a smaller unit may read better.
    least: int


@lru_cache(maxsize=1024)
def style_of(old: str, unit: str | None, language: str) -> Style:
    decimal = _DECIMAL.search(old)
    signs = any(sign in "¼½¾&" or "⅐" <= sign <= "⅞" for sign in old)
    return Style(
        mark=decimal[0] if decimal else "," if language == "cs" else ".",
        is_decimal=bool(decimal),
        signs=signs,
        in_fractions=signs or "/" in old or not (decimal or language != "en" or unit in units.METRIC),
        is_metric=unit in units.METRIC,
        is_fine=unit in ("kg", "l"),
        is_spoon=unit in units.SPOONS,
        is_smallest_spoon=unit == "tsp",
        parts=_PARTS.get(unit or "", ()),
        least=3 if unit == "tbsp" else 1,
    )


def figures_of(text: str, measure: Measure) -> str:
    return text[measure.figures[0].start : measure.figures[-1].end]


def rewritten(text: str, measure: Measure, factor: Fraction, language: str, case: Case) -> Iterator[Edit]:
    style = figures_of(text, measure)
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
    yield from unit_words(text, measure, language, case, shown)


def unit_words(text: str, measure: Measure, language: str, case: Case, shown: Fraction) -> Iterator[Edit]:
    if measure.unit_words:
        unit_word = text[slice(*measure.unit_words[-1])]
        case = units.case_of(unit_word, measure.quantity, case)
        for start, end in measure.unit_words:
            if text[:start].rstrip()[-1:] not in ("-", "–"):  # "3-inch piece"
                word = units.inflect(text[start:end], unit_word, shown, language == "cs", case)
                yield start, end, word.lower() if start == measure.start and word.istitle() else word


def smaller_units(text: str, measure: Measure, language: str) -> Iterator[tuple[str, int]]:
    """The units that a measure may step down to, each with how many of it make the one before."""
    if not measure.unit_words or measure.unit_words[-1][1] > measure.end or language == "zh":
        return
    if "\t" in text[measure.start : measure.end]:  # The number and its unit are in two cells of a table.
        return
    unit = measure.unit or ""
    while unit in _SMALLER:
        yield _SMALLER[unit]
        unit = _SMALLER[unit][0]


def word_for(unit: str, language: str, case: Case, shown: Fraction) -> str:
    word = _CZECH_WORDS.get(unit, unit) if language == "cs" else unit
    return units.inflect(word, word, shown, language == "cs", case)


def _in_a_smaller_unit(
    text: str, measure: Measure, factor: Fraction, language: str, case: Case
) -> Edit | None:
    """No cup has a sixth: that is 8 teaspoons."""
    unit = measure.unit or ""
    style = style_of("", unit, language)
    values = [each * factor for each in (measure.quantity, measure.quantity_max) if each]
    for smaller, times in smaller_units(text, measure, language) if values else ():
        if values[0] >= style.least or all(_fits(each, style) for each in values):
            break
        if style.is_smallest_spoon and values[-1] > Fraction(1, 10):
            break
        unit, style, values = smaller, style_of("", smaller, language), [each * times for each in values]
    if unit == (measure.unit or ""):
        return None
    figures = [written(_nearest(each, style) if style.parts else each, "", unit, language) for each in values]
    word = word_for(unit, language, case, figures[-1][1])
    return measure.start, measure.end, "-".join(dict.fromkeys(new for new, _ in figures)) + " " + word


def _nearest(value: Fraction, style: Style) -> Fraction:
    marks = (Fraction(max(1, round(value * parts)), parts) for parts in style.parts)
    return min(marks, key=lambda mark: abs(mark - value))


def _fits(value: Fraction, style: Style) -> bool:
    if style.is_metric:
        return value >= Fraction(1, 10)
    return abs(_nearest(value, style) - value) <= value * TOLERANCE


@lru_cache(maxsize=4096)  # Recipes use few different amounts.
def written(
    value: Fraction, old: str, unit: str | None, language: str, exact: bool = False
) -> tuple[str, Fraction]:
    """A number in the style of the one it replaces, and the value that it shows after rounding."""
    style = style_of(old, unit, language)
    if style.is_spoon and not exact and value < 20 and (style.is_smallest_spoon or _fits(value, style)):
        value = _nearest(value, style)
    in_fractions = style.in_fractions or (
        not style.is_metric and value.denominator in (3, 8) and not (style.is_decimal and exact)
    )
    if exact and ((in_fractions and value.denominator <= 16) or 10_000 % value.denominator):
        return numbers.as_fraction(value, style.signs), value
    if not exact and in_fractions and (fraction := numbers.kitchen_fraction(value)):
        return numbers.as_fraction(fraction, style.signs), fraction
    value = value if exact else numbers.rounded(value, style.is_fine)
    return numbers.as_decimal(value, style.mark), value
