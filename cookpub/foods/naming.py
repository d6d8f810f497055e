"""The one food that a name means, out of all that its words name."""

import re
from typing import NamedTuple

from cookpub.foods.lexicon import Lexicon, Word, ends_of, names_at
from cookpub.foods.table import Food, food_set
from cookpub.language.endings import made_of
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem
from cookpub.language.tokens import is_han, tokens

_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
_JOINS = frozenset(("or", "and", "with", "plus", "for", "in"))
_BESIDE_ONE_CHARACTER = _JOINS | {"beside one character"}
_LONGEST_NAME = 200


class _Found(NamedTuple):
    start: int
    end: int
    language: str
    food: Food


def food_named(name: str, lexicon: Lexicon) -> Food | None:
    for part in _parts(name):
        if food := _choose(lexicon.words(part)):
            return food
    return None


def is_in_a_remark(name: str, food: Food, lexicon: Lexicon) -> bool:
    """Whether only a remark names the food: "rub (best on pork)". "Gothaj (salám)" says what it is."""
    folded = fold(name)
    own, asides = _BRACKETED.sub(" ", folded), _BRACKETED.findall(folded)
    if not asides or not any(map(str.isalpha, own)) or food_named(own, lexicon):
        return False
    aside = [word for word in lexicon.words(asides[0]) if not _PAUSE.match(word.folded)]
    is_a_gloss = any((one.food, one.start, one.end) == (food, 0, len(aside)) for one in _find(aside))
    return not is_a_gloss or any("product" in word.means for word in lexicon.words(own))


def _find(words: list[Word]) -> list[_Found]:
    """Every name among the words that is not part of a longer one."""
    found, reached = [], 0
    for start, word in enumerate(words):
        if (word.alone or word.longer) and (names := names_at(words, start)):
            spelling, _, language, sense = names[0]
            if start + len(spelling) > reached and sense.food:
                reached = start + len(spelling)
                found.append(_Found(start, reached, language, sense.food))
    return found


def _choose(words: list[Word]) -> Food | None:
    found = _find(words)
    joins = [
        place
        for place, word in enumerate(words)
        if not _JOINS.isdisjoint(word.means) and not any(one.start <= place < one.end for one in found)
    ]
    if joins and joins[0] and "or" in words[joins[0]].means and len(words) > joins[0] + 2:
        # "chicken or beef stock" shares its last word.
        shared = [*words[: joins[0]], words[(*joins, len(words))[1] - 1]]
        for one in _find(shared):
            if one.start < joins[0] < one.end and not is_han(shared[one.start].folded):
                return one.food
    meant = [one for one in found if _is_meant(one, words, found)]
    if len(meant) < 2:
        return meant[0].food if meant else None

    def rank(one: _Found) -> tuple[int, int, int]:
        """The first clause, then the longest name. Czech puts the main noun first, and the others last."""
        clause = sum(place < one.start for place in joins)
        return clause, one.start - one.end, one.start if one.language == "cs" else -one.start

    return min(meant, key=rank).food


def _is_meant(one: _Found, words: list[Word], found: list[_Found]) -> bool:
    """Whether a name stands for its food here, rather than describing something else."""
    before, first = words[one.start - 1 : one.start], words[one.start]
    if before and not before[0].means.isdisjoint(("without", "not meant")):
        return False
    if ends_of(words, one.end, "product"):
        return False
    if one.food.id == "any-meat":  # lobster meat
        return len(found) == 1
    if one.end - one.start > 1:
        return True
    if is_han(first.folded):
        beside = [word for word in before + words[one.end : one.end + 1] if is_han(word.folded)]
        return not any(_BESIDE_ONE_CHARACTER.isdisjoint(word.means) for word in beside)
    if "of an animal" in first.means:
        return all(other.start != one.end for other in found)
    if before and one.food.id in food_set("plain"):
        follows_a_food = any(other.end == one.start and other.food.id != one.food.id for other in found)
        return not (follows_a_food or made_of(before[0].folded))
    return True


def _parts(name: str) -> list[str]:
    """The name proper, then whatever follows a comma or stands in brackets."""
    folded = fold(name[:_LONGEST_NAME]).partition("=")[0]  # 盐量 = 猪肉斤数 * 6 克 is about salt
    if not _PAUSE.search(folded):
        return [folded]
    parts = _PAUSE.split(_BRACKETED.sub(" ", folded) + "".join(_BRACKETED.findall(folded)))
    return [part for part in parts if part.strip()] or [""]


def unknown_key(name: str) -> str:
    """What the forms of a name share when no food has it."""
    words = _key_words(_parts(name)[0]) or _key_words(fold(name))
    if any(map(is_han, words)):
        return "".join(words)
    return " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))


def _key_words(folded: str) -> list[str]:
    return [token for token in tokens(folded) if token.isalnum() or token in "/+&"]


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word
