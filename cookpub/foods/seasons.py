"""When fresh produce is at its best."""

from functools import cache

from cookpub.foods.table import DATA
from cookpub.language.vocabulary import rows_of


@cache
def _months() -> dict[str, list[int]]:
    rows = rows_of(f"{DATA}/seasons.txt")
    return {id: list(map(int, months.split("-"))) for months, ids in rows.items() for id in ids}


def is_in_season(food_id: str, month: int) -> bool | None:
    """None for a food that has no season."""
    if food_id not in _months():
        return None
    first, last = _months()[food_id]
    return (month - first) % 12 <= (last - first) % 12
