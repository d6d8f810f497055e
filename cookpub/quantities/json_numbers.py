"""Exact numbers as people type them and as JSON holds them."""

import re
from typing import TYPE_CHECKING, Any, TypeAlias, overload

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

Exact: TypeAlias = "Fraction | Decimal | int"
# A stored amount has this many decimal places, which survive a float exactly.
STORED_PLACES = 6
TYPED = r"\d{1,4}(?:[.,]\d{1,6}|/[1-9]\d{0,2})?|[.,]\d{1,6}"


def positive_number(given: float | str) -> "Fraction":
    """Of servings or batches. ValueError says what is wrong."""
    from fractions import Fraction

    if isinstance(given, str):
        number = Fraction(given.replace(",", ".")) if re.fullmatch(TYPED, given.strip()) else None
    else:
        number = Fraction(float(given)).limit_denominator(10**6)
    if not number or not 0 < number < 10_000:
        raise ValueError(f'"{given}" is not a number between 0 and 10,000, such as 2, 1,5 or 1/2')
    return number


@overload
def json_number(number: Exact, places: int | None = None) -> int | float: ...
@overload
def json_number(number: "Exact | None", places: int | None = None) -> int | float | None: ...
def json_number(number: "Exact | None", places: int | None = None) -> int | float | None:
    """5, not 5.0. It is rounded only if `places` is given."""
    if number is None:
        return None
    if places is None:
        above, below = number.as_integer_ratio()
        return above if below == 1 else above / below
    rounded: Any = number if number == int(number) else round(number, places)
    return int(rounded) if rounded == int(rounded) else float(rounded)
