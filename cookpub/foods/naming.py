"""The one food that a name means, out of all that its words name."""

import re
from typing import NamedTuple

from cookpub.foods.lexicon import Lexicon, Word, ends_of, names_at
from cookpub.foods.qualities import first_choice, qualities_in
from cookpub.foods.table import Food, food_set
from cookpub.language.endings import made_of, tells_of_preparing
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem
from cookpub.language.tokens import is_han, token_places, tokens
from cookpub.language.vocabulary import Words

_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
_ASIDE = pattern(r"\s*+(?:[(（\[【]([^()（）\[\]【】,，;]*+)[)）\]】]|[,，]([^,，;()（）]*+))")
_OPEN_BRACKET = pattern(r"[(（\[【]")
_SOURCE = Words("food_names.source")
_SOLD_SO = frozenset(("ground", "minced", "smoked", "tinned", "dried", "pickled", "soured"))
_LONGEST_QUALITY = 3
_JOINS = frozenset(("or", "and", "with", "plus", "for", "in"))
_BESIDE_ONE_CHARACTER = _JOINS | {"beside one character"}
_LONGEST_NAME = 200


class _Found(NamedTuple):
    start: int
    end: int
    language: str
    food: Food


def food_named(name: str, lexicon: Lexicon) -> Food | None:
    for part in _parts(with_quality_first(name, lexicon)):
        if food := _choose(lexicon.words(part)):
            return food
    return None


def with_quality_first(name: str, lexicon: Lexicon) -> str:
    """ "flour (rye)" as "rye flour", where that is another food of the table. Any other name stays."""
    asides = list(_ASIDE.finditer(name[:_LONGEST_NAME]))
    head = name[: asides[0].start()] if asides else ""
    # "mléko (kravské, sójové)" and "butter, almond, sugar" list several, and name no one kind.
    if (
        not head
        or _OPEN_BRACKET.search(head)
        or any(_is_a_food_or_kind(each[2], lexicon) for each in asides[1:])
    ):
        return name
    for aside in [asides[0], *(each for each in asides[1:] if each[1])]:
        said = aside[1] or aside[2] or ""
        quality = first_choice(said).strip()
        if _may_be_a_quality(quality, bool(aside[2]), lexicon) and (
            joined := _joined(head, quality, lexicon)
        ):
            # An aside that offers a choice stays, since the other choice may be the plain food.
            rest = name[len(head) : aside.start()] + name[aside.end() :]
            return joined + (rest if quality == said.strip() else f"{rest} ({said} {head})")
    return name


def _is_a_food_or_kind(said: str | None, lexicon: Lexicon) -> bool:
    words = lexicon.words(fold(said or ""))
    return 0 < len(words) <= _LONGEST_QUALITY and bool(_find(words) or _SOURCE.meanings_in(said or ""))


def _may_be_a_quality(said: str, follows_a_comma: bool, lexicon: Lexicon) -> bool:
    """The cook mashes "potatoes, mashed", but buys "beef, minced". "salt, garlic" is two foods."""
    words = lexicon.words(fold(said))
    if not 0 < len(words) <= _LONGEST_QUALITY or not all(word.folded.isalpha() for word in words):
        return False
    if any(map(tells_of_preparing, said.lower().split())):
        return not _SOLD_SO.isdisjoint(qualities_in(said))
    return not follows_a_comma or not _find(words) or bool(_SOURCE.meanings_in(said))


def _joined(head: str, quality: str, lexicon: Lexicon) -> str | None:
    """The name with the quality before one of its words. In Chinese it may come last too: 猪肉末."""
    if not (plain := _choose(lexicon.words(fold(head)))):
        return None
    if plain.kind == "nut" and "ground" in qualities_in(quality):  # A cook grinds "almonds, ground" at home.
        return None
    length, gap = len(tokens(quality)), "" if is_han(quality) else " "
    starts = [start for start, _ in token_places(head)] + ([] if gap else [len(head)])
    for place, start in enumerate(starts):
        joined = f"{head[:start]}{quality}{gap}{head[start:]}"
        words = lexicon.words(fold(joined))
        for one in _find(words):
            holds_both = one.start <= place and place + length <= one.end and one.end - one.start > length
            if holds_both and one.food != plain and one.food == _choose(words):
                return joined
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
