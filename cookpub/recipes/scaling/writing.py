"""Writing a multiplied amount as its writer would, in a measure that a cook has.

A page does the same sums in web/pages/theme/amounts.js, and a test holds the two equal.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.declension import Case
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.language.vocabulary import words
from cookpub.quantities import units
from cookpub.quantities.numbers import SIGN_OF
from cookpub.recipes.scaling.rounding import Rounding, is_near, measurable, nearest_mark, rounding_of
from cookpub.recipes.values import COUNTS, Packs, Scalable

_DECIMAL_MARK = pattern(r"[.,](?=\d)(?!\d{3})|(?<=\b0)[.,]")


class Smaller(NamedTuple):
    """The unit to step down to. No cup has a sixth: that is 8 teaspoons."""

    unit: str
    times: int
    # It is for an amount under this that is not within so many percent of one of the larger unit's parts.
    under: float
    parts: tuple[int, ...]
    percent: int
    # Its word, after each of COUNTS.
    forms: tuple[str, ...] = ()


_SMALLER = {
    "kg": Smaller("g", 1000, under=1, parts=(4,), percent=0),
    "l": Smaller("ml", 1000, under=1, parts=(4,), percent=0),
    "lb": Smaller("oz", 16, under=1, parts=(4,), percent=10),
    "cup": Smaller("tbsp", 16, under=1, parts=(4, 3), percent=10),
    "tbsp": Smaller("tsp", 3, under=3, parts=(2,), percent=5),
    "tsp": Smaller("pinch", 16, under=0.125, parts=(8,), percent=25),
}


class Style(NamedTuple):
    """How the numbers of one amount are written."""

    rounding: Rounding
    mark: str
    # Whether the writer used signs such as ½.
    signs: bool
    # With neither, a half is written as a decimal and a third or a quarter as a fraction.
    in_fractions: bool
    in_decimals: bool
    smaller: "tuple[Smaller, Style] | None"


def style_of(text: str, amount: Scalable) -> Style:
    """`text` is that of its passage."""
    start, end = amount.digits[0].place[0], amount.digits[-1].place[1]
    is_glued = amount.unit_word is not None and start < end == amount.unit_word.place[0]
    # Many numbers are written alike, and the style is worked out once for them all.
    old = "" if text[start:end].isdigit() else text[start:end]
    return _style(old, amount.unit, amount.language, amount.case, bool(amount.unit_word), is_glued)


def style_of_weight(amount: Scalable) -> Style:
    """For the weight of its packs."""
    return _style("", amount.packs.weight.unit if amount.packs else None, amount.language)


@lru_cache(maxsize=1024)
def _style(
    old: str,
    unit: str | None,
    language: str,
    case: Case = "nominative",
    may_step_down: bool = False,
    is_glued: bool = False,
) -> Style:
    decimal = _DECIMAL_MARK.search(old)
    signs = "&frac" in old or any(sign in old for sign in SIGN_OF.values())
    in_decimals = unit in units.METRIC or unit == "serving"
    has_fraction = (signs or "/" in old) and unit != "serving"
    smaller = None
    if may_step_down and (step := _SMALLER.get(unit or "")):
        word = next(iter(words(f"scaling.{step.unit}", language)), step.unit)
        space = " " if is_glued and not in_decimals else ""
        forms = tuple(space + units.inflect(word, word, count, language == "cs", case) for count in COUNTS)
        in_signs = "½" if signs and not in_decimals else ""
        smaller = step._replace(forms=forms), _style(in_signs, step.unit, language, case, True, is_glued)
    return Style(
        rounding=rounding_of(unit),
        mark=decimal[0] if decimal else "," if language == "cs" else ".",
        signs=signs,
        in_fractions=has_fraction or (language == "en" and not decimal and not in_decimals),
        in_decimals=in_decimals,
        smaller=smaller,
    )


def rewritten(text: str, amount: Scalable, factor: Fraction) -> Iterator[tuple[Span, str]]:
    """What to write in its places. Only a factor that is not a whole number makes it round."""
    is_exact = factor.denominator == 1

    def shown(value: Fraction, style: Style) -> Fraction:
        return value if is_exact else measurable(value, style.rounding)

    values, style = [each.value * factor for each in amount.digits], style_of(text, amount)
    if packs := _packs_to_weigh(amount, factor):
        style = style_of_weight(amount)
        weight = _written(shown(packs.weight.value * factor, style), style, is_exact)
        yield amount.digits[0].place, weight + packs.after
        yield from ((place, "") for place in packs.replaced)
        return
    unit_word = amount.unit_word
    while unit_word and style.smaller and not is_exact and _needs_smaller(values, style.smaller[0]):
        smaller, style = style.smaller
        values, unit_word = [each * smaller.times for each in values], unit_word._replace(forms=smaller.forms)
    values = [shown(each, style) for each in values]
    for index, (place, _, before, after) in enumerate(amount.digits):
        is_upper_end = amount.is_range and index
        if is_upper_end and values[0] == values[1]:
            yield place, after
        else:
            # The larger unit may stand between the two ends.
            before = "-" if is_upper_end and unit_word is not amount.unit_word else before
            yield place, before + _written(values[index], style, is_exact) + after
    for word in (unit_word, *amount.other_words):
        if word and word.forms:
            yield word.place, _form_after(values[-1], word.forms)


def factor_as_rounded(count: Scalable, factor: Fraction) -> Fraction:
    """What a count is in fact multiplied by. Two eggs times 0.8 are still two, so that is 1."""
    values = [each.value for each in count.digits]
    if factor.denominator == 1 or not any(values) or _packs_to_weigh(count, factor):
        return factor
    return sum(measurable(each * factor, rounding_of(count.unit)) for each in values) / sum(
        values, Fraction(0)
    )


def _packs_to_weigh(amount: Scalable, factor: Fraction) -> Packs | None:
    packs, count = amount.packs, amount.digits[0].value * factor
    return packs if packs and count.denominator > 1 + packs.may_be_halved else None


def _needs_smaller(values: list[Fraction], smaller: Smaller) -> bool:
    stated = [each for each in values if each]
    fits = all(is_near(nearest_mark(each, smaller.parts), each, smaller.percent) for each in stated)
    return not fits and stated[0] < smaller.under


def _form_after(count: Fraction, forms: tuple[str, ...]) -> str:
    if count.denominator > 1:
        return forms[count > 1]
    return forms[4 if count > 4 else 3 if count > 1 else 2]


def _written(value: Fraction, style: Style, is_exact: bool) -> str:
    below = value.denominator
    in_fractions = style.in_fractions or (not style.in_decimals and (below == 8 if is_exact else below > 2))
    if below == 1:
        return str(value)
    if not 10**10 % below and not (in_fractions and (below <= 16 if is_exact else not 8 % below)):
        return f"{float(value):.9f}".rstrip("0").replace(".", style.mark)
    whole, part = divmod(value, 1)
    if style.signs and str(part) in SIGN_OF:
        return f"{whole or ''}{SIGN_OF[str(part)]}"
    return f"{whole} {part}" if whole else str(part)
