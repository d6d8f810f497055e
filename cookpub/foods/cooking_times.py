"""How long raw foods need to cook, soak, rise or set."""

from functools import cache
from typing import Literal

from cookpub.foods.table import DATA, Food
from cookpub.language.vocabulary import rows_of

Way = Literal["cooks", "softens", "soaks", "waits"]


def minutes_for(food: Food, way: Way) -> int:
    listed = _minutes(way)
    return next((listed[key] for key in (food.id, food.parent, f"kind:{food.kind}") if key in listed), 0)


@cache
def _minutes(way: Way) -> dict[str, int]:
    rows = ((row.split(), foods) for row, foods in rows_of(f"{DATA}/cooking_times.txt").items())
    return {food: int(minutes) for (name, minutes), foods in rows if name == way for food in foods}
