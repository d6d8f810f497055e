"""What is not sure in an ingredient that has been read: its food, or else its amount."""

import re
from fractions import Fraction
from itertools import takewhile

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.plain_words import is_listed
from cookpub.foods.shop_amounts import grams_in
from cookpub.foods.table import food_set
from cookpub.foods.values import Naming
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.quantities import units
from cookpub.quantities.numbers import ARTICLES, NUMBER_WORDS
from cookpub.recipes.reading.line.remarks import before_brackets, is_function_word, words_of
from cookpub.recipes.reading.links import without_links
from cookpub.recipes.reading.markup import bare_words
from cookpub.recipes.values import Doubt, Ingredient

PAPRIKA = pattern("<remarks.pepper or paprika>", re.I)
# A line with one of these needs no amount.
_AS_NEEDED = frozenset({"serving", "trimming", "coating", "frying", "deep frying", "pie weights"})
_ASIDE = pattern(r"[,(]| [-–] |<joins.for>|<joins.or>|<lines.cut>", re.I)
_PAUSE = pattern(r"[,;()]")
# Not that of "33% smetana", "5-spice" or "1. Flour".
_OPENING_NUMBER = pattern(r"[1-9]\d*+(?![\w.,)-]|\s?%)")
_ONLY_AMOUNTS = units.MEASURED | units.CONTAINERS | {"pinch", "dash", "handful", "bunch", "shot"}
_ABOUT = Words("joins.about")
_PART = Words("measures.no unit")
_PURPOSE = Words("joins.for", "measures.vague")
# More than this of one food is no home cook's recipe. Of salt or a spice it is far less.
_MOST_GRAMS, _MOST_OF_A_SPICE, _MOST_PIECES = 15_000, 1000, 100
_MOST_SPOONS = 40
_SURELY_FEW, _HALF = 5, Fraction(1, 2)


def with_doubt(line: Ingredient, naming: Naming, foods: Foods, language: str | None) -> Ingredient:
    if not naming.is_sure and line.links and not line.sub_recipe:  # "butter or [[ghee]]"
        naming = foods.naming(bare_words(without_links(line.text)), language)
        line = line._replace(food=naming.food and naming.food.id)
    if not naming.is_sure and not line.sub_recipe:
        guess = naming.guess.id if naming.guess else None
        return line._replace(doubt=Doubt("food", line.text, None, _unknown_name(line, naming, foods), guess))
    if line.sub_recipe and not line.not_scaled:
        return line
    if line.quantity and not line.name:
        return line._replace(doubt=Doubt("food", line.text))
    is_wrong = naming.food and not (_is_credible(line, naming.food) and _has_its_own_unit(line, language))
    return line._replace(doubt=Doubt("amount", line.text)) if line.not_scaled or is_wrong else line


def _unknown_name(line: Ingredient, naming: Naming, foods: Foods) -> str | None:
    """What `teach food` may be given, with its capitals and signs. Never a known food, or plain words."""
    words = naming.unknown_name
    if all(is_listed(fold(word)) or not word.isalpha() for word in words):
        return None
    found = re.search(r"\W*".join(map(re.escape, words)), line.name, re.I)
    name = found[0] if found else " ".join(words)
    return None if foods.match(name, line.language) else name


def _has_its_own_unit(line: Ingredient, language: str | None) -> bool:
    """In an English line, "sp." is no Czech pinch."""
    if language != "en" or line.unit in units.METRIC or line.unit == "pcs":
        return True
    said = (line.text[slice(*span)] for number in line.numbers[:1] for span in number.measure.unit_words[:1])
    return not any(len(word) < 4 and word.isascii() and units.is_czech_unit(word) for word in said)


def _is_credible(line: Ingredient, food: Food) -> bool:
    if line.quantity is None:
        return not _needs_an_amount(line, food) and not _has_lost_its_amount(line, food)
    unit = line.unit or "pcs"
    if line.is_bare_count and not line.total and not _is_countable(line, line.quantity, food):
        return False
    if line.size and line.quantity_max and unit in units.MEASURED:  # "2-8 oz. packs" may be two of 8 oz.
        return line.quantity_max <= 2 * line.quantity
    if food.id == "bell-pepper" and unit in ("tsp", "pinch", "dash"):  # "a dash of red pepper"
        return False
    if unit not in units.MEASURED and line.quantity > _MOST_PIECES:
        return False
    if unit in units.SPOONS and line.quantity > _MOST_SPOONS:
        return False
    if line.quantity <= _SURELY_FEW or food.kind == "water":
        return True
    grams = float(line.quantity) * (1 if unit in ("g", "ml") else float(grams_in(unit, food) or 0))
    return grams <= (_MOST_OF_A_SPICE if food.kind == "spice" else _MOST_GRAMS)


def _needs_an_amount(line: Ingredient, food: Food) -> bool:
    if food.id == "bell-pepper":  # Only its amount tells the Czech "paprika" from the spice.
        return bool(PAPRIKA.fullmatch(before_brackets(line.name).strip()))
    if not _is_in("need an amount", food) or line.optional or line.qualities & _AS_NEEDED:
        return False
    return not _PURPOSE.meanings_in(line.text)


def _has_lost_its_amount(line: Ingredient, food: Food) -> bool:
    """Whether a number or a unit stands in a line that got no amount: "Tin tomatoes", "citron, půlka"."""
    if _OPENING_NUMBER.match(line.text) and not any(name[0].isdigit() for name in _names_of(food)):
        return True
    said = [word for part in _PAUSE.split(line.text) for word in _own_words(part)]
    said = [word for word in said if _is_a_unit(word) or (word in NUMBER_WORDS and word not in ARTICLES)]
    return not _are_in_a_name(said, food)


def _own_words(text: str) -> list[str]:
    """Those before a purpose or a source: the tin of "butter for the tin" is no amount."""
    return list(takewhile(lambda word: not is_function_word(word) or word in _ABOUT, words_of(text)))


def _is_a_unit(word: str) -> bool:
    """One that is no shape or part of a food, as slices and leaves are."""
    return len(word) > 2 and units.CODES.get(word) in _ONLY_AMOUNTS


def _are_in_a_name(words: list[str], food: Food) -> bool:
    return not words or {*words} <= {*words_of(" ".join(_names_of(food)))}


def _names_of(food: Food) -> list[str]:
    return [name for names in food.names.values() for name in names]


def _is_countable(line: Ingredient, count: Fraction, food: Food) -> bool:
    """Whether a bare number counts the food. "1/8 másla" is of a kilo, and "2 peppers" are no spice."""
    if _is_in("never counted", food) or (count < _HALF and food.group in ("dairy", "oil")):
        return False
    if food.id == "black-pepper" and count <= 2:
        return False
    if " " not in line.name:
        return True
    name = _ASIDE.split(line.name, 1)[0]
    return not _PART.meanings_in(name) and _are_in_a_name(list(filter(_is_a_unit, _own_words(name))), food)


def _is_in(name: str, food: Food) -> bool:
    return not food_set(name).isdisjoint((food.id, food.kind))
