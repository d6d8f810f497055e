"""Which food some words name, and whether that is sure. It is when every word is accounted for."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cookpub.foods import cues
from cookpub.foods.in_line import Eaten, eaten_in
from cookpub.foods.lexicon import FOOD, FREE, IDIOM, TOOL, Name, Word, ends_of
from cookpub.foods.parts import Part, parts_of
from cookpub.foods.plain_words import IS_PLAIN, describes, is_a_measure, makes_a_product
from cookpub.foods.qualities import qualities_in
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Naming
from cookpub.language.endings import tells_of_preparing
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem
from cookpub.language.tokens import is_han, tokens

_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
# The cook mashes "potatoes, mashed", but buys "beef, minced".
_SOLD_SO = frozenset(("ground", "minced", "smoked", "tinned", "dried", "pickled", "soured"))
_OFFERS = ("or", "also", "instead", "offering")
_LONGEST_GLOSS = 3
_LONGEST_NAME = 200


class _Found(NamedTuple):
    food: Food
    places: tuple[int, ...]
    language: str


def naming_of(passage: Passage, lexicon: TextLexicon) -> Naming:
    words, terms = passage.words, passage.terms
    if len(terms) == 1 and terms[0].end - terms[0].start == len(words):
        whole = next(_names_among(words, range(len(words))), None)
        if whole and whole.food == terms[0].food:
            return Naming(whole.food, True, whole.food)
    return _Line(passage, lexicon).naming()


class _Line:
    def __init__(self, passage: Passage, lexicon: TextLexicon) -> None:
        self._passage, self._words, self._lexicon = passage, passage.words, lexicon
        self._name, self._remarks = parts_of(passage)
        self._eaten = eaten_in(passage)
        self._glosses = [part for part in self._remarks if self._is_a_gloss(part)]
        # The words of a term that is no ingredient here: "lactose free", "instead of butter".
        eaten = {place for each in self._eaten for place in each.places}
        self._excused = {
            place for term in passage.terms for place in range(term.start, term.end) if place not in eaten
        }

    def naming(self) -> Naming:
        found = self._longest_names()
        if not found:
            return self._with_no_food()
        tried = [(self._strange_in_name(each), each) for each in found]
        strange, best = min(tried, key=lambda each: bool(each[0]))
        food = self._kind_of(best)
        guess = None if ends_of(self._words, max(best.places) + 1, "product") and strange else food
        if strange or any(each.is_unusual and each.places[0] in self._name for each in self._eaten):
            return self._doubt(guess, strange, self._name)
        for part in self._remarks:
            if strange := self._strange_in_remark(part, best, food):
                return self._doubt(guess, strange, part.places)
        return Naming(food, True, food, absorbed=self._absorbed(best))

    def _with_no_food(self) -> Naming:
        is_a_tool = any(term.kind == TOOL and term.start in self._name for term in self._passage.terms)
        if not any(word.folded.isalpha() for word in self._words) or (is_a_tool and not self._eaten):
            return Naming(None, True)
        glossed = (each.food for part in self._glosses for each in _names_among(self._words, part.places))
        return self._doubt(next(glossed, None), self._name, self._name or range(len(self._words)))

    def _doubt(self, guess: Food | None, strange: Sequence[int], name: Sequence[int]) -> Naming:
        """The name loses what only leads up to it, or trails it: "kousek čerstvého uzeného"."""
        words = self._words
        is_a_remark = name is not self._name
        telling = [
            at
            for at in name
            if (at in strange if is_a_remark else not _says_little(words[at])) or words[at].alone
        ] or name
        said = [words[at].text for at in name if telling[0] <= at <= telling[-1]]
        return Naming(None, False, guess, tuple([words[at].text for at in strange]), tuple(said))

    def _is_a_gloss(self, part: Part) -> bool:
        """A few words in brackets or after a comma, which may say which kind is meant."""
        words = [self._words[at] for at in part.places]
        if part.joint not in ("(", ",", ":") or not 0 < len(words) <= _LONGEST_GLOSS:
            return False
        if not all(word.folded.isalpha() for word in words) or self._offers(part.places):
            return False
        said = " ".join([word.text for word in words])
        is_done_to_it = any(tells_of_preparing(word.text) and not word.alone for word in words)
        return not is_done_to_it or not _SOLD_SO.isdisjoint(qualities_in(said))

    def _offers(self, places: Sequence[int]) -> bool:
        return any(self._passage.starts(meaning, at) for at in places for meaning in _OFFERS)

    def _longest_names(self) -> list[_Found]:
        """Those with a word in the name proper. The rest of one may be in a gloss, or after an "or"."""
        words, name = self._words, [at for at in self._name if at not in self._excused or self._is_free(at)]
        glossed = [at for part in self._glosses for at in part.places]
        shared = [part.places[-1] for part in self._remarks[:2] if part.joint == "or" and part.places[2:]]
        found = [
            each
            for each in _names_among(words, [*name, *shared[:1]], glossed)
            if not set(each.places).isdisjoint(name) and self._is_whole(each)
        ]
        longest = max((len(each.places) for each in found), default=0)
        # Czech has the main noun first, and the others last.
        return sorted(
            (each for each in found if len(each.places) == longest),
            key=lambda each: (max(each.places) not in name, 0 if each.language == "cs" else -each.places[0]),
        )

    def _is_free(self, place: int) -> bool:
        return any(term.kind == FREE and term.start <= place < term.end for term in self._passage.terms)

    def _is_whole(self, found: _Found) -> bool:
        """Whether a name stands for its food here. One character is a name only beside a few others."""
        words, first = self._words, found.places[0]
        if len(found.places) > 1:
            # A cook grinds "almonds, ground" at home.
            is_glossed = first not in self._name and "ground" in qualities_in(words[first].text)
            return not (is_glossed and any(each.food and each.food.kind == "nut" for each in self._passage.terms))
        beside = [words[at] for at in (first - 1, first + 1) if at in self._name and is_han(words[at].folded)]
        return not is_han(words[first].folded) or all("beside one character" in each.means for each in beside)

    def _kinds_in(self, places: Sequence[int], found: _Found) -> set[Food]:
        named = (term.food for term in self._passage.terms if term.start in places and term.food)
        return {food for food in named if found.food.id in self._lexicon.ancestors(food)}

    def _kind_of(self, found: _Found) -> Food:
        """The cheddar of "cheese, cheddar". With a choice of kinds it is the food in general."""
        said = {*self._name, *(at for part in self._glosses for at in part.places)} - set(found.places)
        kinds = self._kinds_in(range(len(self._words)), found)
        return kinds.pop() if len(kinds) == 1 and self._kinds_in(sorted(said), found) else found.food

    def _strange_in_name(self, found: _Found) -> list[int]:
        words, food = self._words, self._kind_of(found)
        kin = {food.id, *self._lexicon.ancestors(food)}
        read = {*found.places, *self._excused}
        for term in self._passage.terms:
            if term.kind == FOOD and term.food and term.food.id in kin:
                read.update(range(term.start, term.end))
        first = min(found.places)
        return [
            at
            for at in self._name
            if at not in read
            and not (at < first and is_a_measure(words[at]))
            and not (describes(words[at], food) or describes(words[at], found.food))
            and not (is_han(words[at].folded) and self._is_plain_han(at, found))
        ]

    def _is_plain_han(self, place: int, found: _Found) -> bool:
        word = self._words[place]
        is_a_product = place - 1 in found.places and ends_of(self._words, place, "product")
        is_a_food = any(place in each.places and not set(each.places) <= set(found.places) for each in self._eaten)
        return IS_PLAIN[word.text] and not is_a_product and not is_a_food

    def _strange_in_remark(self, part: Part, found: _Found, food: Food) -> list[int]:
        """Any plain word may stand here, and a food that is no second thing to buy."""
        if part.joint == "for":
            return []
        read = {*found.places, *self._excused}
        for each in self._eaten:
            if each.places[0] in part.places or each.places[-1] in part.places:
                if not each.is_unusual and self._is_no_second_food(each, part, food):
                    read.update(each.places)
                elif strange := [at for at in each.places if at not in read and not self._fits(at, found, food)]:
                    return strange
        is_bare = part in self._glosses
        return [
            at
            for at in part.places
            if at not in read
            and not self._fits(at, found, food)
            and (not IS_PLAIN[self._words[at].text] or (is_bare and makes_a_product(self._words[at])))
        ]

    def _fits(self, place: int, found: _Found, food: Food) -> bool:
        """It describes the food, or names another kind with the same noun: "olej (řepkový či olivový)"."""
        if describes(self._words[place], food):
            return True
        kinds = _names_among(self._words, found.places, [place])
        return any(place in each.places and len(each.places) > 1 for each in kinds)

    def _is_no_second_food(self, eaten: Eaten, part: Part, food: Food) -> bool:
        other, start = eaten.food, eaten.places[0]
        if not other:
            return False
        if other == food or other.kind == "water":
            return True
        if self._offers([at for at in range(start) if at not in self._name]):
            return True
        if part.joint == "number" or (part.joint == "and" and not part.is_bracketed):
            return food.id in self._lexicon.ancestors(other) and part.joint == "and" and len(self._remarks) > 1
        if part.joint == "in" and (other.group == "oil" or other.id in ("syrup", "tomato", "vinegar")):
            return True
        family, others = ({each.id, *self._lexicon.ancestors(each)} for each in (food, other))
        is_alike = other.kind == food.kind or other.group == food.group == "oil"
        if not family.isdisjoint(others) or (part.is_bracketed and is_alike):
            return True
        return self._offers(range(start, len(self._words)))

    def _absorbed(self, found: _Found) -> tuple[str, ...]:
        """None where the line offers a choice, since the other choice may be the plain food."""
        if self._offers(range(len(self._words))) or any(
            not describes(self._words[at], found.food) for part in self._glosses for at in part.places if at not in found.places
        ):
            return ()
        parts = (each for each in self._eaten if set(each.places) < set(found.places))
        return tuple([each.food.id for each in parts if each.food and each.food != found.food])


def _says_little(word: Word) -> bool:
    return describes(word, None) or is_a_measure(word)


def _names_among(words: list[Word], places: Sequence[int], glossed: Sequence[int] = ()) -> Iterator[_Found]:
    """Other words may stand inside a name, as in "kysané bílé zelí". Those of a gloss fit in anywhere."""
    every = [*places, *glossed]
    where: dict[str, list[int]] = {}
    for at in every:
        for form in words[at].forms:
            where.setdefault(form, []).append(at)
    for start in every:
        word = words[start]
        longer = [name for form in word.longer.keys() & where.keys() for name in word.longer[form]]
        for name in [*sorted(longer, key=lambda name: _closeness(name, word, where)), *word.alone]:
            if name.language and name.sense.kind == FOOD and name.sense.food:
                spelt = _places_of(name, start, where)
                if spelt and _is_in_order([at for at in spelt if at not in glossed], name, words):
                    yield _Found(name.sense.food, spelt, name.language)


def _closeness(name: Name, first: Word, where: dict[str, list[int]]) -> tuple[int, bool, list[str]]:
    is_exact = name.words[0] == first.folded and all(word in where for word in name.words)
    return -len(name.words), not is_exact, name.forms


def _places_of(name: Name, start: int, where: dict[str, list[int]]) -> tuple[int, ...]:
    places = [start]
    for form in name.forms[1:]:
        free = [at for at in where.get(form, ()) if at not in places]
        if not free:
            return ()
        places.append(next((at for at in free if at > places[-1]), free[0]))
    return tuple(places)


def _is_in_order(places: list[int], name: Name, words: list[Word]) -> bool:
    """Czech endings say which word is the noun. Milk chocolate is not chocolate milk."""
    if name.language == "cs" or len(places) < 2:
        return True
    if is_han(name.words[0]):
        return places == list(range(places[0], places[0] + len(places)))
    return places == sorted(places)


def _first_part(name: str) -> str:
    folded = fold(name[:_LONGEST_NAME]).partition("=")[0]  # 盐量 = 猪肉斤数 * 6 克 is about salt
    parts = _PAUSE.split(_BRACKETED.sub(" ", folded) + "".join(_BRACKETED.findall(folded)))
    return next((part for part in parts if part.strip()), "")


def unknown_key(name: str) -> str:
    """What the forms of a name share when no food has it."""
    words = _key_words(_first_part(name)) or _key_words(fold(name))
    if any(map(is_han, words)):
        return "".join(words)
    return " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))


def _key_words(folded: str) -> list[str]:
    return [token for token in tokens(folded) if token.isalnum() or token in "/+&"]


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word
