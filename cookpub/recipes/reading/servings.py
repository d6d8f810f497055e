"""How many people a recipe feeds: as it says, or as its amounts suggest."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.quantities.numbers import NUMBER_WORDS, parse_chinese, parse_number
from cookpub.quantities.units import CHINESE_CODES, CODES, CONTAINERS, LENGTHS, MEASURED

if TYPE_CHECKING:
    from cookpub.foods.catalogue import Foods
    from cookpub.recipes.values import Ingredient

_WORDS = {
    fold(word): value for word, value in NUMBER_WORDS.items() if len(word) > 2 and value.denominator == 1
}
_COUNT = r"(?<![\d.,/])(\d{1,3}(?:[.,]\d)?(?!\d)|[一二两三四五六七八九十]{1,3}|\b[a-z]{3,8}\b)"
_RANGE = r"(?: ?(?:[-–—~至到]|to|az|or) ?\d{1,3})?"
_STATEMENTS = (
    pattern(
        r"(?:\b(?:serves|feeds)"
        r"|\b(?:(?<!per )servings?|portions|porce|(?<!na )porci|pocet osob|份量|人数)[*_ ]{0,3}[:|])"
        rf"[:*_| ]{{0,6}}(?:about |cca |asi |~)?{_COUNT}"
    ),
    pattern(
        rf"{_COUNT}{_RANGE} ?"
        r"(?:servings?\b|portions\b|people\b|persons?\b|porc[ei]\b|osob[yu]?\b|lidi\b|个?人)"
    ),
)
# Portions of a dough or a filling, of a fish, or of a pack.
_NOT_THE_DISH = pattern(
    r"(?:\b(?:(?:roz)?del|(?:na|roz)kraj|(?:na|roz)porc)\w*(?: \w+){0,3} (?:na|do)"
    r"|\b(?:divide|split|cut|separate|shape)(?: \w+){0,4} in(?:to)?|\d ?k?g ?=) $"
)
_MENTIONS = ("serv", "feeds", "portion", "people", "person", "porc", "osob", "lidi", "人", "份量")
# A yield in these is an amount of food, or a thing that several people share.
_BULK_UNITS = MEASURED | CONTAINERS | LENGTHS | {"loaf"}
_SHARED = (
    r"kcal|kj|cal(?:orie)?s?|cakes?|pies?|tarts?|pizzas?|batch(?:es)?|pans?|trays?|pots?|breads?|crusts?|recipes?"
    r"|dort\w*|kolac|form[ay]|plech\w*|pekac\w*|hrnec|davk\w+|chleb[ay]?|sklenic\w*"
)
_NEXT_WORDS = rf"{_RANGE}(?:[ /]\d[\d/]*)?[ (-]*([a-z]+|[^\W\d]{{1,2}})?(?:[ .-]+([a-z]+))?"


def servings_in(body: str) -> Fraction | None:
    """The first statement of servings in a body; of a range, the lower end."""
    return servings_in_folded(fold(body))


def servings_in_folded(folded: str) -> Fraction | None:
    mentions = [word for word in _MENTIONS if word in folded]
    for line in folded.splitlines() if mentions else ():
        for word in mentions:
            if word in line:
                if count := _stated_on(line):
                    return count
                break
    return None


def _stated_on(line: str) -> Fraction | None:
    for statement in _STATEMENTS:
        for match in statement.finditer(line):
            if _NOT_THE_DISH.search(line[max(0, match.start() - 60) : match.start()]):
                continue
            if (count := _count(match[1])) and not _is_bulk(line[match.end(1) :], count):
                return count
    return None


def servings_from(text: str) -> Fraction | None:
    """The servings in a header value such as "4", "4-6" or "12 muffins". "200 g" and "1 loaf" state none."""
    if stated := servings_in(text):
        return stated
    folded = fold(text)
    for number in re.finditer(
        r"(?<![\d.,/-])(?<!\dx)(?<!\d x )\d{1,3}(?:[.,]\d)?(?![\d/]|[.,]\d| \d{3})", folded
    ):
        rest = folded[number.end() :]
        if (count := _count(number[0])) and not _is_bulk(rest, count):
            return count * 12 if rest.startswith(" dozen") else count
    return _count(folded.strip())


def _is_bulk(rest: str, count: Fraction) -> bool:
    """Whether the words after a number make it a weight, a volume or so many loaves."""
    match = re.match(_NEXT_WORDS, rest)
    first, second = (match[1] or "", match[2] or "") if match else ("", "")
    if first == "x":  # a tin's sides
        return True
    word = second if first in ("large", "small", "big", "medium", "whole", "fl", "velky", "velka") else first
    unit = CODES.get(word) or CHINESE_CODES.get(word) or CHINESE_CODES.get(word[:1])
    # Twelve cakes are small ones, one for each person.
    return unit in _BULK_UNITS or (
        bool(re.fullmatch(_SHARED, word)) and (count < 4 or word[0] == "k" or "cal" in word)
    )


def estimated_servings(ingredients: "Sequence[Ingredient]", foods: "Foods", course: str | None) -> int | None:
    # Imported here because reading stated servings needs none of it.
    from cookpub.recipes.facts.portions import portions_in

    return portions_in(ingredients, foods, course)


def _count(text: str) -> Fraction | None:
    if text in _WORDS:
        return Fraction(_WORDS[text])
    if text[:1].isdecimal():
        return (parse_number(text) or None) if re.fullmatch(r"\d{1,3}(?:[.,]\d)?", text) else None
    return parse_chinese(text)[0] if text and not text.strip("一二两三四五六七八九十") else None
