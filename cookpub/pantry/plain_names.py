"""A food's name as a shopping list or a shelf has it, apart from the line that it came from."""

import re

from cookpub.foods.catalogue import Food
from cookpub.language.declension import counted_noun, in_nominative
from cookpub.language.endings import is_adjective
from cookpub.language.patterns import pattern
from cookpub.language.search_terms import searchable, words
from cookpub.language.stems import czech_stem, english_stem
from cookpub.recipes.values import Ingredient

_IN_A_TIN = pattern(r"\b(?:(cans?|tins?)\b|plech|konz)|[\d\s半两一][罐听]", re.I)
_MAY_NAME_A_TIN = pattern("can|tin|plech|konz|罐|听")
_ASIDE = pattern(r"\s*+[,;(，（]|$")


def plain_name(name: str, food: Food) -> str:
    """ "mléka" as "mléko"."""
    if any(name in names[:1] for names in food.names.values()):
        return name
    english = list(map(english_stem, words(searchable(name))))
    if any(list(map(english_stem, each.split())) == english for each in food.names.get("en", ())):
        return name
    same = (each for each in food.names.get("cs", ()) if stems_of(each) == stems_of(name))
    return next(same, None) or _out_of_the_genitive(name, food)


def tinned_name(ingredient: Ingredient, food: Food | None) -> str | None:
    """The name with a word for its tin, if the measure before or after the name has one."""
    if ingredient.unit != "can" and not _MAY_NAME_A_TIN.search(
        (ingredient.text or ingredient.raw).casefold()
    ):
        return None
    head = _ASIDE.split(ingredient.name)[0]
    before, _, after = (ingredient.text or ingredient.raw).partition(head) if head else ("", "", "")
    tin = _IN_A_TIN.search(before + (after if ingredient.unit == "can" else ""))
    if not (tin or ingredient.unit == "can") or (food and food.group == "dairy"):
        return None
    name = plain_name(head, food) if food else head
    if name != head and (noun := counted_noun(name)):
        name = noun.few
    aside = ingredient.name[len(head) :]
    if name[:1] >= "⺀":
        return f"{name}罐头{aside}"
    return f"canned {ingredient.name}" if not tin or tin[1] else f"{name} v konzervě{aside}"


def _out_of_the_genitive(name: str, food: Food) -> str:
    """ "čerstvého másla" as "čerstvé máslo". Where the form is in doubt, the name as it is."""
    parts = name.split(" ")
    listed = [word for each in food.names.get("cs", ()) for word in each.split() if not is_adjective(word)]
    listed += [each for each in food.names.get("cs", ()) if " " not in each]
    for index, word in enumerate(parts):
        noun = next((each for each in listed if stems_of(each) == stems_of(word)), None)
        if noun and word.isalpha():
            rest = parts[index + 1 :]
            plain = None if rest and is_adjective(rest[0]) else in_nominative(parts[:index], word, noun)
            return " ".join([*plain, *rest]) if plain else name
        if not is_adjective(word) and not word.endswith(("ě", "no", "bo")):
            break
    return name


def stems_of(name: str) -> list[str]:
    return [
        czech_stem(english_stem(word) if word.endswith("s") else word) for word in words(searchable(name))
    ]
