"""Rounding an amount to one that a cook can measure."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple


class Rounding(NamedTuple):
    # Into how many parts one may be divided, each with the amount under which that is done.
    steps: tuple[tuple[int, float], ...] = ()
    # A whole number is taken if it is within so many percent.
    slack: int = 0
    # Nobody takes half a pinch.
    is_by_eye: bool = False


_OF_UNITS = {
    ("g", "ml", "mg"): Rounding(((2, 10), (4, 1.5), (10, 1.5))),
    ("kg",): Rounding(((10, 100), (100, 10))),
    ("l",): Rounding(((2, 100), (20, 10))),
    ("dkg", "dl", "jin"): Rounding(((10, 10),)),
    ("cl", "liang"): Rounding(((2, 10), (10, 1))),
    ("tsp",): Rounding(((2, 5), (4, 2), (3, 1), (8, 0.25))),
    ("tbsp",): Rounding(((2, 6), (4, 1))),
    ("cup",): Rounding(((2, 10), (4, 4), (3, 3), (8, 0.25))),
    ("oz", "floz"): Rounding(((2, 10), (4, 2))),
    ("lb", "pint", "quart", "gallon"): Rounding(((2, 20), (4, 10))),
    ("pinch", "dash", "drop"): Rounding(is_by_eye=True),
    ("serving",): Rounding(((100, 10_000),)),
    # Another recipe can be made in any size.
    ("batch",): Rounding(((100, 10_000), (3, 10_000))),
    (None, "pcs", "clove", "leaf", "sprig", "slice", "stalk", "strip", "ear", "sheet"): Rounding(
        ((2, 2), (4, 0.375), (3, 0.375), (8, 0.1875)), slack=25
    ),
}
_OF_UNIT = {unit: rounding for units, rounding in _OF_UNITS.items() for unit in units}
# A pack, a bunch or a glass is easily divided.
_OF_OTHERS = Rounding(((2, 5), (4, 1), (3, 1)))


def rounding_of(unit: str | None) -> Rounding:
    return _OF_UNIT.get(unit, _OF_OTHERS)


def measurable(value: Fraction, rounding: Rounding) -> Fraction:
    """It is never rounded to nothing."""
    whole = nearest_mark(value, [1])
    if not value:
        return value
    if rounding.is_by_eye:
        return whole
    if value.denominator <= 2 and value < 100:
        return value
    if is_near(whole, value, rounding.slack):
        return whole
    parts = [1, *(each for each, under in rounding.steps if value < under)]
    if value * 2 * max(parts) >= 1:
        return nearest_mark(value, parts)
    tens = 10
    while value * tens < 1:
        tens *= 10
    return nearest_mark(value, [tens])


def nearest_mark(value: Fraction, parts: Iterable[int]) -> Fraction:
    """On a measure that is marked in halves, thirds or other `parts`."""
    marks = (Fraction(round(value * each) or 1, each) for each in parts)
    return min(marks, key=lambda mark: abs(mark - value))


def is_near(mark: Fraction, value: Fraction, percent: int) -> bool:
    return abs(mark - value) * 100 <= value * percent
