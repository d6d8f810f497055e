"""How many people a recipe says that it feeds."""

import re
from collections.abc import Sequence
from fractions import Fraction

from cookpub.food.foods import Foods
from cookpub.food.ingredients import Ingredient
from cookpub.food.numbers import NUMBER_WORDS, parse_chinese, parse_number
from cookpub.food.weighing import grams_of
from cookpub.text.folding import fold

_WORDS = {fold(word): value for word, value in NUMBER_WORDS.items() if len(word) > 2 and value.isdigit()}
_COUNT = r"(?<![\d.,/])(\d{1,3}(?:[.,]\d)?(?!\d)|[一二两三四五六七八九十]{1,3}|\b[a-z]{3,8}\b)"
_RANGE = r"(?: ?(?:[-–—~至到]|to|az|or) ?\d{1,3})?"
_STATEMENTS = (
    r"(?:\b(?:serves|feeds)"
    r"|\b(?:(?<!per )servings?|portions|porce|(?<!na )porci|pocet osob|份量|人数)[*_ ]{0,3}[:|])"
    rf"[:*_| ]{{0,6}}(?:about |cca |asi |~)?{_COUNT}(?! ?(?:g|ml|oz|cups?|kcal|kj)\b)",
    rf"{_COUNT}{_RANGE} ?(?:servings?\b|portions\b|people\b|persons?\b|porc[ei]\b|osob[yu]?\b|lidi\b|个?人)",
)
_MENTIONS = ("serv", "feeds", "portion", "people", "person", "porc", "osob", "lidi", "人", "份量")


def servings_in(body: str) -> Fraction | None:
    """The first statement of servings in a body; of a range, the lower end."""
    for line in fold(body).splitlines():
        if any(word in line for word in _MENTIONS):
            for statement in _STATEMENTS:
                for match in re.finditer(statement, line):
                    if count := _count(match[1]):
                        return count
    return None


def servings_from(text: str) -> Fraction | None:
    """The servings in a header value such as "4", "4-6" or "4 porce"."""
    first = re.search(r"(?<![\d.,-])\d{1,3}(?:[.,]\d)?(?!\d)", text)
    return servings_in(text) or _count(first[0] if first else fold(text).strip())


def _count(text: str) -> Fraction | None:
    if text in _WORDS:
        return Fraction(_WORDS[text])
    if text[:1].isdecimal():
        return (parse_number(text) or None) if re.fullmatch(r"\d{1,3}(?:[.,]\d)?", text) else None
    return parse_chinese(text)[0] if text and not text.strip("一二两三四五六七八九十") else None


def estimated_servings(ingredients: Sequence[Ingredient], foods: Foods, course: str | None) -> int | None:
    grams = sum(grams_of(ingredient, foods) or 0 for ingredient in ingredients)
    return max(1, round(grams / (100 if course == "dessert" else 400))) if grams else None
