"""What is not sure in an ingredient that has been read: its food, or else its amount."""

import re
from fractions import Fraction

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.shop_amounts import grams_in
from cookpub.foods.table import food_set
from cookpub.foods.values import Naming
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.quantities import units
from cookpub.recipes.reading.line.remarks import before_brackets
from cookpub.recipes.reading.links import without_links
from cookpub.recipes.reading.markup import bare_words
from cookpub.recipes.values import Doubt, Ingredient

PAPRIKA = pattern("<remarks.pepper or paprika>", re.I)
# A line with one of these needs no amount.
_AS_NEEDED = frozenset({"serving", "trimming", "coating", "frying", "deep frying", "pie weights"})
_ASIDE = pattern(r"[,(]| [-–] |<joins.for>|<joins.or>", re.I)
_PART = Words("measures.no unit")
_PURPOSE = Words("joins.for", "measures.vague")
# More than this of one food is no home cook's recipe. Of salt or a spice it is far less.
_MOST_GRAMS, _MOST_OF_A_SPICE, _MOST_PIECES = 15_000, 1000, 100
_SURELY_FEW, _HALF = 5, Fraction(1, 2)


def with_doubt(line: Ingredient, naming: Naming, foods: Foods, language: str | None) -> Ingredient:
    if not naming.is_sure and line.links and not line.sub_recipe:  # "butter or [[ghee]]"
        naming = foods.naming(bare_words(without_links(line.text)), language)
        line = line._replace(food=naming.food and naming.food.id)
    if not naming.is_sure and not line.sub_recipe:
        guess = naming.guess.id if naming.guess else None
        name = _as_written(naming.unknown_name, line.name)
        return line._replace(doubt=Doubt("food", line.text, None, name, guess))
    if line.not_scaled or (naming.food and not line.sub_recipe and not _is_credible(line, naming.food)):
        return line._replace(doubt=Doubt("amount", line.text))
    return line


def _as_written(words: tuple[str, ...], name: str) -> str:
    """Some of a name's words, with their capitals and the signs between them."""
    found = re.search(r"\W*".join(map(re.escape, words)), name, re.I) if words else None
    return found[0] if found else " ".join(words) or name


def _is_credible(line: Ingredient, food: Food) -> bool:
    if line.quantity is None:
        return not _needs_an_amount(line, food)
    unit = line.unit or "pcs"
    if line.is_bare_count and not line.total and not _is_countable(line, line.quantity, food):
        return False
    if line.size and line.quantity_max and unit in units.MEASURED:  # "2-8 oz. packs" may be two of 8 oz.
        return line.quantity_max <= 2 * line.quantity
    if food.id == "bell-pepper" and unit in ("tsp", "pinch", "dash"):  # "a dash of red pepper"
        return False
    if unit not in units.MEASURED and line.quantity > _MOST_PIECES:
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


def _is_countable(line: Ingredient, count: Fraction, food: Food) -> bool:
    """Whether a bare number counts the food. "1/8 másla" is of a kilo, and "2 peppers" are no spice."""
    if _is_in("never counted", food) or (count < _HALF and food.group in ("dairy", "oil")):
        return False
    if food.id == "black-pepper" and count <= 2:
        return False
    return " " not in line.name or not _PART.meanings_in(_ASIDE.split(line.name, 1)[0])


def _is_in(name: str, food: Food) -> bool:
    return not food_set(name).isdisjoint((food.id, food.kind))
