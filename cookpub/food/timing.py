"""How long a recipe takes from the start to the table."""

from collections.abc import Mapping
from typing import NamedTuple

from cookpub.food.durations import durations_in, parse_minutes, plain

__all__ = ["Minutes", "minutes_of", "parse_minutes"]


class Minutes(NamedTuple):
    value: int
    is_estimated: bool


def minutes_of(fields: Mapping[str, str], body: str) -> Minutes | None:
    for key in ("minutes", "total_time", "time", "cas", "doba_pripravy"):
        if total := parse_minutes(fields.get(key, "")):
            return Minutes(total, False)
    if total := sum(parse_minutes(fields.get(key, "")) or 0 for key in ("prep_time", "cook_time")):
        return Minutes(total, False)
    timed = sum(duration.minutes for duration in durations_in(plain(body)))
    return Minutes(round(timed) + 10, True) if timed else None
