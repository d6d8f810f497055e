"""Accounting for every number in an ingredient line, or finding that one cannot be placed."""

import re
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.quantities import units
from cookpub.quantities.amounts import Amount
from cookpub.quantities.measures import Measure, measure_in_words, measures
from cookpub.recipes.reading.each_or_all import checked_role
from cookpub.recipes.reading.fixed import has_quality_at
from cookpub.recipes.reading.lines import MAX_LINE, Reading, read, readable
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.parts import measured_parts
from cookpub.recipes.reading.remarks import ABOUT, names_something
from cookpub.recipes.reading.roles import CUT, FOR_ONE_PERSON, IN_A_RATE, placed_numbers, words_before
from cookpub.recipes.values import Role

# Most lines have one number and none of these signs, and need no closer look.
_NEEDS_A_LOOK = pattern(
    r"[\d½¼¾⅓⅔⅛⅜⅝⅞⅕⅙一二两三四五六七八九十半(/每人无]|\b(?:per|na|pro|each|or|nebo|plus)\b"
)
_NUMERAL = pattern(r"[\d½¼¾⅓⅔⅛⅜⅝⅞⅕⅙⅖⅗⅘⅚⅐⅑⅒]")
_WORDS_MAY_FOLLOW = pattern(rf"(?:\b(?:or|nebo|plus)\s|\()\s*+(?:{ABOUT}\s*+)?(?=[a-zčš])")
_RATE = pattern(r"\s*+(?:(?:\w++\s){0,2}?(?:per|for (?:every|each)|na každ\w+)\b|每|/\s?\S{0,2}人)")


class Account(NamedTuple):
    """One ingredient's stretch of a line, with the numbers that `fixed` left in it."""

    start: int
    text: str
    reading: Reading
    numbers: tuple[tuple[Measure, Role], ...] = ()
    total: Amount | None = None
    per_serving: bool = False
    unplaced: bool = False


@lru_cache(maxsize=1024)
def accounts(raw: str) -> tuple[Account, ...]:
    """One for each stretch of the line that has its own amount."""
    if len(raw) > MAX_LINE:
        return (Account(0, raw, Reading(raw), unplaced=bool(_NUMERAL.search(raw))),)
    text = readable(raw)
    return tuple([account(text[start:end], start) for start, end in measured_parts(raw)])


def account(text: str, start: int = 0) -> Account:
    reading = read(text)
    amount = reading.measure
    if not amount:
        return Account(start, text, reading, unplaced=_has_stray_numbers(text))
    if not reading.size and not _NEEDS_A_LOOK.search(text[: amount.start] + " " + text[amount.end :]):
        return Account(start, text, reading, ((amount, Role.AMOUNT),), unplaced=amount.doubtful)
    others = _other_measures(text, amount)
    numbers = placed_numbers(text, reading, amount, others)
    if len(numbers) == 2 and numbers[1][1] in (Role.PACK, Role.SECOND):
        weight, role = numbers[1]
        numbers = (numbers[0], (weight, checked_role(text, reading.name, amount, reading.unit, weight, role)))
    per_serving = _is_per_serving(text, amount, numbers)
    unplaced = (
        any(role is Role.UNPLACED or measure.doubtful for measure, role in numbers)
        or bool(_NUMERAL.search(_without(text, [amount, *others])))
        or (not per_serving and _is_a_rate(text, amount))
    )
    return Account(
        start, text, reading, numbers, None if unplaced else _total(numbers), per_serving, unplaced
    )


def _without(text: str, found: list[Measure]) -> str:
    for measure in found:
        text = text[: measure.start] + " " * (measure.end - measure.start) + text[measure.end :]
    return text


def _has_stray_numbers(text: str) -> bool:
    """With no amount, only a size to cut to is in its place: "ginger, cut into 2 cm pieces"."""
    if not _NUMERAL.search(text):
        return any(measure.unit in units.MEASURED for measure in measures(text))
    return bool(
        _NUMERAL.search(_without(text, [m for m in measures(text) if CUT.search(words_before(text, m))]))
    )


def _other_measures(text: str, amount: Measure) -> list[Measure]:
    found = [*measures(text[: amount.start]), *measures(text, amount.end)]
    for opening in _WORDS_MAY_FOLLOW.finditer(text, amount.end):
        worded = measure_in_words(text, opening.end())
        if (
            worded
            and not has_quality_at(text, worded.end)
            and not any(other.start < worded.end and worded.start < other.end for other in found)
        ):
            is_a_choice = opening[0][0] != "(" and names_something(text[worded.end :])
            found += [worded] if worded.unit in units.MEASURED or is_a_choice or worded.quantity > 1 else []
    return sorted(found)


def _is_per_serving(text: str, amount: Measure, numbers: tuple[tuple[Measure, Role], ...]) -> bool:
    if "人" in text and re.search("(?<![到至两三])一个?人|单人", shown(text[: amount.start])):
        return True
    phrase = FOR_ONE_PERSON.search(text)
    if not phrase or (phrase[0] in ("人数", "多少人") and not re.search("[*×]", text)):
        return False
    if phrase.start() < amount.start:
        return True
    between = [role for measure, role in numbers if amount.start < measure.start < phrase.start()]
    return all(role in (Role.SECOND, Role.PACK) for role in between)


def _is_a_rate(text: str, amount: Measure) -> bool:
    """Whether the amount depends on something else: "4 g per sausage", "2 g + 1 g * 份数"."""
    after = text[amount.end :]
    if (
        _RATE.match(after)
        or "无论" in after
        or ("份数" in text and "+" in text)
        or IN_A_RATE.search(words_before(text, amount)[-1:])
    ):
        return True
    other = next(measures(after), None) if amount.start and after.lstrip()[:1] == "/" else None
    return bool(other and after[other.end :].strip()[:1] >= "⺀" and text[:1] >= "⺀")


def _total(numbers: tuple[tuple[Measure, Role], ...]) -> Amount | None:
    """Of a range, the upper end."""
    stated: list[Amount] = []
    own: Amount | None = None
    amount = next(measure for measure, role in numbers if role is Role.AMOUNT)
    count = 1 if amount.unit in units.MEASURED else amount.quantity_max or amount.quantity
    is_restated = False
    for measure, role in numbers:
        value = measure.quantity_max or measure.quantity
        if role is Role.OTHER:
            break
        if measure.unit not in units.MEASURED:
            continue
        if role is Role.AMOUNT:
            own = Amount(value, measure.unit or "")
        elif role is Role.ADDED and own and (more := Amount(value, measure.unit or "")).base == own.base:
            # A second measure before it did not include it.
            growth = 1 + (more.to(own.unit) or 0) / own.value
            stated = [each._replace(value=each.value * growth) for each in stated]
            own, is_restated = own.plus(more, None), True
        elif role in (Role.SECOND, Role.PACK):
            stated.append(Amount(value * (count if role is Role.PACK else 1), measure.unit or ""))
    if not stated and not is_restated:
        return None
    return min(
        [*([own] if own else []), *stated],
        key=lambda each: (each.base != "g", each.unit not in ("g", "ml"), each.unit not in units.METRIC),
    )
