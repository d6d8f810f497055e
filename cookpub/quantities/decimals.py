"""Exact decimals, for what is stored as text: prices, ratings and a tea's figures."""

import re
from decimal import Decimal
from typing import TYPE_CHECKING

from cookpub.quantities.json_numbers import STORED_PLACES

if TYPE_CHECKING:
    from fractions import Fraction

# Digits with any marks of thousands and decimals: 1 250,50 or 1,250.5.
FIGURE = r"(?:\d{1,3}(?:(?:[ \xa0\u202f.,']|&nbsp;)\d{3}(?!\d)){1,4}+|\d{1,12}+)(?:[.,]\d{1,20}+)?+"
_OTHER_MARK = {".": ",", ",": "."}


def is_ambiguous(figure: str) -> bool:
    """1,250 is a thousand to some, and a little over one to others."""
    return bool(re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", figure))


def decimal_mark(figure: str) -> str:
    """Empty if the figure does not show it."""
    marks = re.findall("[.,]", figure)
    if not marks or is_ambiguous(figure):
        return ""
    is_of_thousands = marks.count(marks[-1]) > 1 and figure[-4] == marks[-1]
    return _OTHER_MARK[marks[-1]] if is_of_thousands else str(marks[-1])


def parse_figure(figure: str, mark: str = "") -> Decimal:
    """Of a FIGURE. An ambiguous one has thousands, unless `mark` is the decimal mark that it has."""
    mark = mark if is_ambiguous(figure) else decimal_mark(figure)
    whole, _, part = figure.rpartition(mark) if mark and mark in figure else (figure, "", "")
    return Decimal(f"{re.sub(r'[^0-9]', '', whole) or 0}.{part}")


def decimal_of(number: "str | Fraction") -> Decimal:
    """Of a fraction, or of digits in which a comma or point can only be a decimal one."""
    if isinstance(number, str):
        return Decimal(number.replace(",", "."))
    return Decimal(plain(round(Decimal(number.numerator) / number.denominator, STORED_PLACES)))


def plain(number: Decimal | int | float) -> str:
    """5, not 5.0 or 5E+0."""
    return f"{Decimal(str(number)).normalize():f}"
