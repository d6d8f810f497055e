"""The measures in a paragraph that may be amounts. Most paragraphs have none, or only times."""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import spellings
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, measures
from cookpub.quantities.numbers import ARTICLES, HAN_NUMERALS, NUMBER_WORDS
from cookpub.recipes.reading.line.fixed_numbers import FIXED_AFTER, is_fixed_by, mask_fixed

_HAN_NUMERALS = "".join(HAN_NUMERALS)
_HAN_UNITS = "".join({word[0] for word in units.CHINESE_CODES})
# Digits before anything but a time or a temperature, or a Han numeral before a unit.
_MAY_BE_AN_AMOUNT = pattern(
    rf"[0-9０-９¼-¾⅐-⅞{_HAN_NUMERALS}](?:(?<=[{_HAN_NUMERALS}])\s*+<zh:measures.size>?[{_HAN_UNITS}]"
    rf"|(?<![{_HAN_NUMERALS}])[\d.,/–~-]*+(?i:(?=\s*+<units.cup>)|(?!{FIXED_AFTER})))"
)
_AFTER_AN_ARTICLE = (units.CODES, units.MODIFIERS, spellings("numbers.after an article", "numbers.dozens"))
_HOURS = pattern("<durations.3600>")


def measures_in(text: str, is_czech: bool) -> tuple[str, list[Measure]]:
    """The text with its times and the like masked, and the measures that are left in it."""
    found = []
    if _MAY_BE_AN_AMOUNT.search(text):
        text = mask_fixed(text)
        found = [each for each in measures(text) if is_czech or not _is_in_hours(text, each)]
    for worded in _in_words(text, is_czech):
        at = bisect(found, worded.start, key=attrgetter("start"))
        neighbours = found[max(0, at - 1) : at + 1]
        if not any(other.start < worded.end and worded.start < other.end for other in neighbours):
            found.insert(at, worded)
    return text, found


def _is_in_hours(text: str, measure: Measure) -> bool:
    """The Czech cup is the English hour."""
    return measure.unit == "cup" and bool(measure.unit_words and _HOURS.match(text, measure.unit_words[0][0]))


def _in_words(text: str, is_czech: bool) -> Iterator[Measure]:
    present = _opening_words(is_czech).intersection(text.replace("(", " ").replace("-", " ").split())
    if not present:
        return
    found = (place for word in present for place in _whole(word).finditer(text))
    for start, word, following in sorted((each.start(), each[0].lower(), each[1].lower()) for each in found):
        # "an egg" is right for any number of them.
        if word in ARTICLES and not any(following in listed for listed in _AFTER_AN_ARTICLE):
            continue
        worded = measure_in_words(text, start)
        is_an_amount = worded and (worded.unit or worded.quantity != 1 or word not in ARTICLES)
        if worded and is_an_amount and not is_fixed_by(text, worded.figures[-1].end):
            yield worded


@cache
def _whole(word: str) -> re.Pattern[str]:
    """Finds a word, and captures the next."""
    word = re.escape(word)
    return re.compile(rf"{word}(?<!\w{word})\b(?=\s*+(\w*))")


@cache
def _opening_words(is_czech: bool) -> frozenset[str]:
    """In Czech a unit needs no number, and some of the English numbers are other words."""
    opening = set(NUMBER_WORDS)
    if is_czech:
        opening |= {*units.SINGULARS, *units.MODIFIERS}
        opening -= spellings("scaling.no number")
    return frozenset({*opening, *map(str.capitalize, opening)})
