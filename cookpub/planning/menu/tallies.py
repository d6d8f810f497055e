"""Counting a week's meals for the rules that ask for at least or at most so many."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from cookpub.planning.menu.rules import Rule
from cookpub.planning.menu.slots import When


class Week(NamedTuple):
    """The meals of seven days that one rule counts."""

    rule: Rule
    first: date
    meals: list[When]


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def in_one_week(one: date, other: date, first: date) -> bool:
    """From Monday to Sunday, or in the same seven days counted from `first`."""
    return (one - first).days // 7 == (other - first).days // 7 or 0 <= (other - one).days + one.weekday() < 7


def whole_weeks(first: date, last: date) -> tuple[date, date]:
    return monday_of(first), monday_of(last) + timedelta(6)


def weeks_counted(rules: list[Rule], first: date, last: date, meals: Collection[str]) -> Iterator[Week]:
    """A rule holds from Monday to Sunday, and also for each seven days from `first`, whatever day that is."""
    starts = {monday_of(first + timedelta(step)) for step in range((last - first).days + 1)}
    starts |= {first + timedelta(step) for step in range(0, (last - first).days - 5, 7)}
    for rule in (rule for rule in rules if rule.is_counted):
        for start in sorted(starts):
            whens = (When.of(start + timedelta(step), meal) for step in range(7) for meal in meals)
            yield Week(rule, start, [when for when in whens if rule.covers(when, when.meal)])
