"""How long a recipe takes from the start to the table."""

from typing import NamedTuple

from cookpub.recipes.values import LONG_WAIT, Method, StatedTimes

# The minutes that these take even where the author gives none.
_SLOW_STEPS = (
    ({"rises"}, 60),
    ({"sets"}, 60),
    ({"bakes", "makes a dough"}, 25),
    ({"stews"}, 20),
    ({"boils", "fries"}, 10),
)
_SETTING_OUT, _MOST_HANDWORK, _BYTES_A_MINUTE = 5, 30, 80


class Minutes(NamedTuple):
    value: int
    is_estimated: bool


def minutes_of(stated: StatedTimes, method: Method) -> Minutes | None:
    """The stated times, and what the method shows that they leave out."""
    if stated.total:
        return Minutes(stated.total, False)
    parts, timed, allowance = stated.prep + stated.cook + stated.wait, sum(method.minutes), _allowance(method)
    long_waits = sum(minutes for minutes in method.minutes if minutes >= LONG_WAIT)
    if not parts:
        return _estimate(timed + allowance) if allowance else None
    if stated.has_unread_part:
        return _estimate(parts + max(timed, allowance))
    if long_waits > parts:
        return _estimate(parts + long_waits)
    if timed > parts and not stated.cook:
        return _estimate(parts + timed)
    if timed > parts == stated.cook:
        return _estimate(timed + allowance)
    return _estimate(parts + allowance) if parts == stated.wait else Minutes(parts, False)


def _allowance(method: Method) -> float:
    """For the work that the steps put no time on. It grows with their length."""
    longest = max(method.minutes, default=0)
    slow = sum(
        minutes for actions, minutes in _SLOW_STEPS if longest * 3 < minutes and actions & method.actions
    )
    handwork = min(_SETTING_OUT + method.length / _BYTES_A_MINUTE, _MOST_HANDWORK)
    return handwork + slow if slow or method.has_steps else 0


def _estimate(minutes: float) -> Minutes:
    return Minutes(max(5, round(minutes / 5) * 5), True)
