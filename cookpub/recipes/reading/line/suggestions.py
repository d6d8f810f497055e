"""The plain line that a doubted one may mean. Enter accepts it, so none is better than a careless one."""

import re
from collections.abc import Callable
from difflib import get_close_matches

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.lexicon import forms_of
from cookpub.foods.plain_words import IS_PLAIN, is_listed, shelf_marks
from cookpub.foods.values import Naming
from cookpub.language.detection import language_of
from cookpub.language.folding import fold
from cookpub.language.vocabulary import meanings
from cookpub.quantities import units
from cookpub.recipes.reading.line.remarks import before_brackets, words_of
from cookpub.recipes.reading.markup import bare_words
from cookpub.recipes.values import Ingredient

# A bare number from here up is a weight or a volume.
_FEWEST_GRAMS = 50
_SAME_NAME = 0.85

Reread = Callable[[str], list[Ingredient]]


def with_suggestion(line: Ingredient, naming: Naming, foods: Foods, reread: Reread) -> Ingredient:
    """`reread` gives a line's ingredients with their doubts."""
    if not line.doubt:
        return line
    if line.doubt.kind == "amount":
        said = _with_its_amount(line, naming.food)
        is_sure = said and not any(each.doubt for each in reread(said))
        return line._replace(doubt=line.doubt._replace(suggestion=said)) if is_sure else line
    text, language = bare_words(line.text), line.language or language_of(line.name) or "cs"
    name, food = _mended(line.name, naming, foods, language)
    if not food or food.id == "any-meat" or line.name not in text or _hides_an_amount(line, naming):
        return line
    said = text.replace(line.name, name, 1)
    if not _says_as_much(reread(said), line, food, foods):
        return line
    return line._replace(doubt=line.doubt._replace(suggestion=said, guess=food.id))


def _with_its_amount(line: Ingredient, food: Food | None) -> str | None:
    """With the unit that a large number has lost, or the 1 of "Tin tomatoes"."""
    if not food or line.not_scaled:
        return None
    if line.quantity is None:
        return f"1 {line.text}" if line.text.split()[0].lower() in units.SINGULARS else None
    if not line.is_bare_count or line.quantity < _FEWEST_GRAMS:
        return None
    end = line.numbers[0].measure.end
    return None if food.piece_g else f"{line.text[:end]} {'ml' if food.is_poured else 'g'}{line.text[end:]}"


def _mended(name: str, naming: Naming, foods: Foods, language: str) -> tuple[str, Food | None]:
    """The food that is sure once one word is mended, with a name of it. No unknown word is just left out."""
    for word in naming.strange[:3]:
        # With no other word for a food, "parsly" is no adverb.
        is_plain = IS_PLAIN[word] if naming.guess else is_listed(fold(word))
        is_known = is_plain or foods.in_line(word, language, naming._replace(also=())).named
        for close in [] if is_known else foods.spelling.close_to(word):
            mended = re.sub(re.escape(word), close, name, count=1, flags=re.I)
            food = foods.match(mended, language)
            if not food or (language == "cs" and _ends_otherwise(word, close) and foods.match(close) == food):
                continue
            listed = _as_listed(before_brackets(mended), close, food) or food.name(language)
            if _has(listed, close):
                # The table lists common misspellings too.
                usual = get_close_matches(listed, list(map(food.name, food.names)), 1, _SAME_NAME)
                return usual[0] if usual else listed, food
    return name, None


def _ends_otherwise(word: str, close: str) -> bool:
    """In Czech another suffix makes another food: nugeta and nugetka, tatarák and tatarka."""
    adds_a_case_ending = word.isascii() and word[-1] in "aeiuy" and word[-2] == close[-1]
    return fold(word)[-2:] != close[-2:] and not adds_a_case_ending


def _has(name: str, word: str) -> bool:
    return not _forms_in(name).isdisjoint(forms_of(word))


def _forms_in(name: str) -> set[str]:
    return {form for word in words_of(fold(name)) for form in forms_of(word)}


def _as_listed(name: str, word: str, food: Food) -> str | None:
    """The food's longest name in these words that has one of them. It keeps the sort: penne, not pasta."""
    said = _forms_in(name)
    names = (each for listed in food.names.values() for each in listed if _has(each, word))
    held = (each for each in names if all(said.intersection(forms_of(word)) for word in words_of(fold(each))))
    return max(held, key=lambda each: (fold(each) in fold(name), len(each)), default=None)


def _hides_an_amount(line: Ingredient, naming: Naming) -> bool:
    """The name holds a unit, perhaps a mistyped one, which the food's own name would drop."""
    if line.unit not in (None, "pcs"):
        return False
    said = words_of(before_brackets(line.name))
    first = said[0] if said and said[0] in naming.strange else ""
    as_long = [word for word in units.CODES if len(word) == len(first)]
    is_a_unit = any(map(units.unit_named, said))
    return is_a_unit or bool(get_close_matches(first, as_long, 1, 0.8))


def _says_as_much(read: list[Ingredient], line: Ingredient, food: Food, foods: Foods) -> bool:
    """With the same amount, and with every allergen, meat and quality that the doubted words name."""
    if len(read) != 1 or read[0].doubt or read[0].food != food.id:
        return False
    if any(getattr(read[0], each) != getattr(line, each) for each in ("quantity", "unit", "per_serving")):
        return False
    if (line.qualities - read[0].qualities) & {*shelf_marks(), *meanings("left_out"), "vegan"}:
        return False
    named = foods.in_line(bare_words(line.text), line.language).named
    others = filter(None, (foods.get(each.food or "") for each in named))
    keeps_its_meat = food.group == "animal" or all(each.group != "animal" for each in others)
    return keeps_its_meat and all(
        each.allergens <= food.allergens and (each.food or each.may <= food.allergens) for each in named
    )
