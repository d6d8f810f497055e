"""Exact numbers as JSON holds them."""

from typing import TYPE_CHECKING, Any, TypeAlias, overload

if TYPE_CHECKING:
    from decimal import Decimal
    from fractions import Fraction

Exact: TypeAlias = "Fraction | Decimal | int"
# A stored amount has this many decimal places, which survive a float exactly.
STORED_PLACES = 6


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
