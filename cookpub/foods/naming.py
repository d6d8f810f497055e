"""Which food some words name, and whether that is sure. It is when every word is accounted for."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile
from typing import NamedTuple

from cookpub.foods.in_line import Eaten, eaten_in
from cookpub.foods.lexicon import FOOD, FREE, TOOL, Name, Word, ends_of
from cookpub.foods.parts import JOINTS, Part, names_a_food, parts_of
from cookpub.foods.plain_words import IS_PLAIN, describes, is_a_measure, makes_a_product
from cookpub.foods.qualities import qualities_in
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Naming
from cookpub.language.endings import is_adjective, tells_of_preparing
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem
from cookpub.language.tokens import is_han, tokens

_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
# The cook mashes "potatoes, mashed", but buys "beef, minced".
_SOLD_SO = frozenset(("ground", "minced", "smoked", "tinned", "dried", "pickled", "soured"))
_OFFERS = ("or", "also", "instead", "offering")
# With one of these after it, a few words are no gloss: "(rye and spelt)", "(vegan if you like)".
_GOING_ON = ("and", "remark")
_LONGEST_GLOSS = 3
_LONGEST_NAME = 200


class _Found(NamedTuple):
    food: Food
    places: tuple[int, ...]
    language: str


def naming_of(passage: Passage, lexicon: TextLexicon) -> Naming:
    food = _only_food(passage)
    return Naming(food, True, food) if food else _Line(passage, lexicon).naming()


def _only_food(passage: Passage) -> Food | None:
    """The short way for the commonest names: one food among plain words, as in "ripe plums, halved"."""
    words, terms = passage.words, passage.terms
    if len(terms) != 1 or passage.cues or terms[0].kind != FOOD:
        return None
    start, end, food = terms[0].start, terms[0].end, terms[0].food
    if end - start == 1 and not names_a_food(words[start]):
        return None
    if end - start == len(words):
        return food
    pause = end if end < len(words) and words[end].folded in ",(" else len(words)
    for word in (*words[:start], *words[end:pause]):
        if not (word.folded.isalpha() and describes(word, food)) or word.means:
            return None
    if not all(IS_PLAIN[word.text] and not makes_a_product(word) for word in words[pause:]):
        return None
    forms = {form for word in words for form in word.forms}
    spelt = (name for word in words for form in forms.intersection(word.longer) for name in word.longer[form])
    return None if any(name.sense.food != food and forms.issuperset(name.forms) for name in spelt) else food


class _Line:
    def __init__(self, passage: Passage, lexicon: TextLexicon) -> None:
        self._passage, self._words, self._lexicon = passage, passage.words, lexicon
        self._eaten = eaten_in(passage)
        self._name, self._remarks = parts_of(passage, self._eaten)
        # The words of a term that is no ingredient here: "lactose free", "instead of butter".
        eaten = {place for each in self._eaten for place in each.places}
        self._excused = {
            place for term in passage.terms for place in range(term.start, term.end) if place not in eaten
        }
        self._glosses = [part for part in self._remarks if self._is_a_gloss(part)]

    def naming(self) -> Naming:
        found = self._longest_names()
        if not found:
            return self._with_no_food()
        tried = ((self._strange_in_name(each), each) for each in found)
        strange, best = next((each for each in tried if not each[0]), None) or (
            self._strange_in_name(found[0]),
            found[0],
        )
        food, kinds = self._kind_of(best), self._other_kinds(best)
        also = (food, *(each.food for each in kinds))
        if strange or any(each.is_unusual and each.places[0] in self._name for each in self._eaten):
            is_a_product = strange and ends_of(self._words, max(best.places) + 1, "product")
            doubted = self._doubt(None if is_a_product else food, strange, self._name)
            return doubted._replace(also=also[1:], is_close=self._only_describe(strange, best))
        read = {*best.places, *self._excused, *(at for each in kinds for at in each.places)}
        for part in self._remarks:
            if strange := self._strange_in_remark(part, read, food):
                is_close = not any(
                    self._words[at].alone or makes_a_product(self._words[at]) for at in strange
                )
                return self._doubt(food, strange, part.places)._replace(also=also, is_close=is_close)
        return Naming(food, True, food, also=also, absorbed=self._absorbed(best))

    def _only_describe(self, strange: list[int], found: _Found) -> bool:
        """Whether words stand where a variety does: "Lincolnshire sausages", but not "chicken strips"."""
        words = [self._words[at] for at in strange]
        if not words or any(word.alone or makes_a_product(word) or is_han(word.folded) for word in words):
            return False
        if any(each.food != found.food for each in self._eaten if set(each.places).isdisjoint(found.places)):
            return False
        if found.language == "cs":
            return all(is_adjective(word.text) for word in words)
        return max(strange) < max(found.places)

    def _with_no_food(self) -> Naming:
        is_a_tool = any(term.kind == TOOL and term.start in self._name for term in self._passage.terms)
        rest = [
            word for at, word in enumerate(self._words) if at not in self._excused and word.folded.isalpha()
        ]
        is_plain = not self._eaten and all(IS_PLAIN[word.text] for word in rest)
        if (is_a_tool and is_plain) or not (rest or self._passage.terms):
            return Naming(None, True)
        if len(self._words) == 1 and (food := self._lexicon.food_called(self._words[0])):
            return Naming(food, True, food)
        glossed = (each.food for part in self._glosses for each in _names_among(self._words, part.places))
        return self._doubt(next(glossed, None), self._name, self._name or range(len(self._words)))

    def _doubt(self, guess: Food | None, strange: Sequence[int], places: Sequence[int]) -> Naming:
        """The unknown name loses what only leads up to it, or trails it: "kousek čerstvého uzeného"."""
        words = self._words
        if places is self._name:
            telling = [at for at in places if words[at].alone or not describes(words[at], None)]
            telling = list(dropwhile(lambda at: is_a_measure(words[at]) and not words[at].alone, telling))
        else:
            telling = [at for at in places if at in strange or words[at].alone]
        said = words[telling[0] : telling[-1] + 1] if telling else [words[at] for at in places]
        return Naming(
            None, False, guess, tuple([words[at].text for at in strange]), tuple([each.text for each in said])
        )

    def _is_a_gloss(self, part: Part) -> bool:
        """A few words in brackets or after a comma, which may say which kind is meant."""
        words = [self._words[at] for at in part.places]
        if part.joint not in ("(", ",", ":") or not 0 < len(words) <= _LONGEST_GLOSS:
            return False
        if not all(word.folded.isalpha() for word in words) or self._offers(part.places):
            return False
        last = part.places[-1]
        goes_on = any(each.places[:1] == [last + 1] and each.joint in _GOING_ON for each in self._remarks)
        if goes_on or (last in self._excused and not self._is_free(last)):
            return False
        said = " ".join([word.text for word in words])
        is_done_to_it = any(tells_of_preparing(word.text) and not word.alone for word in words)
        return not is_done_to_it or not _SOLD_SO.isdisjoint(qualities_in(said))

    def _offers(self, places: Sequence[int]) -> bool:
        return any(self._passage.starts(meaning, at) for at in places for meaning in _OFFERS)

    def _longest_names(self) -> list[_Found]:
        """Those with a word in the name proper. The rest of one may be in a gloss, or after an "or"."""
        name = [at for at in self._name if at not in self._excused or self._is_free(at)]
        glossed = [at for part in self._glosses if self._may_qualify(part) for at in part.places]
        found = [
            each
            for each in _names_among(self._words, [*name, *self._shared_noun()], glossed)
            if not set(each.places).isdisjoint(name)
            and self._is_whole(each)
            and self._takes_its_glosses(each)
        ]
        longest = max((len(each.places) for each in found), default=0)
        return sorted((each for each in found if len(each.places) == longest), key=self._rank)

    def _rank(self, found: _Found) -> tuple[int, bool, int]:
        """The first choice, as a gloss has it. Czech has the main noun first, and the others last."""
        first = min(found.places)
        choice = sum("or" in word.means for word in self._words[:first])
        is_glossed = any(at not in self._name for at in found.places)
        return choice, not is_glossed, first if found.language == "cs" else -first

    def _shared_noun(self) -> list[int]:
        """The stock of "chicken or beef stock"."""
        for joint, is_bracketed, places in self._remarks[:1]:
            said = [self._words[at].folded for at in places[1:]]
            is_spelt = all(word.isalpha() and not is_han(word) for word in said)
            if joint == "or" and not is_bracketed and len(places) > 2 and is_spelt:
                return places[-1:]
        return []

    def _may_qualify(self, gloss: Part) -> bool:
        """ "flour, rye" is one food, and "salt, garlic" is two."""
        words = [self._words[at] for at in gloss.places]
        return gloss.is_bracketed or all("source" in word.means or not names_a_food(word) for word in words)

    def _takes_its_glosses(self, found: _Found) -> bool:
        """Not where they list several foods: "beef (chuck, brisket)"."""
        if all(at in self._name for at in found.places):
            return True
        rest = [at for part in self._glosses for at in part.places if at not in found.places]
        others = (self._words[at] for at in rest if not describes(self._words[at], found.food))
        return not any(map(names_a_food, others)) and all(
            "ordinary" not in self._words[at].means for at in rest
        )

    def _is_free(self, place: int) -> bool:
        return any(term.kind == FREE and term.start <= place < term.end for term in self._passage.terms)

    def _is_whole(self, found: _Found) -> bool:
        """Whether a name stands for its food here. One character is a name only beside a few others."""
        words, first = self._words, found.places[0]
        if len(found.places) > 1:
            # A cook grinds "almonds, ground" at home.
            is_glossed = first not in self._name and "ground" in qualities_in(words[first].text)
            return not (
                is_glossed and any(each.food and each.food.kind == "nut" for each in self._passage.terms)
            )
        beside = [words[at] for at in (first - 1, first + 1) if at in self._name and is_han(words[at].folded)]
        return not is_han(words[first].folded) or all("beside one character" in each.means for each in beside)

    def _kind_of(self, found: _Found) -> Food:
        """The cheddar of "cheese, cheddar". With a choice of kinds it is the food in general."""
        others = [each for each in self._eaten if each.food and set(each.places).isdisjoint(found.places)]
        kinds = [each for each in others if each.food and found.food.id in self._lexicon.ancestors(each.food)]
        if len({each.food for each in kinds}) != 1 or not (food := kinds[0].food):
            return found.food
        places = kinds[0].places
        is_the_gloss = len(others) == 1 and any(
            places[0] in part.places
            and all(at in places or describes(self._words[at], None) for at in part.places)
            for part in self._glosses
        )
        return food if is_the_gloss or places[0] in self._name else found.food

    def _other_kinds(self, found: _Found) -> list[_Found]:
        """Those that share a noun with it: "olej (řepkový či olivový)", "plain or almond flour"."""
        beside = [at for part in self._remarks if part.joint != "for" for at in part.places]
        if any("or" in self._words[at].means for at in self._name):
            beside += self._name
        beside = [at for at in beside if at not in found.places and at not in self._excused]
        if not beside or is_han(self._words[found.places[0]].folded):
            return []
        return [
            each
            for each in _names_among(self._words, found.places, beside)
            if len(each.places) == 2
            and len(set(each.places) & set(found.places)) == 1
            and self._is_a_kind(each, found)
        ]

    def _is_a_kind(self, other: _Found, found: _Found) -> bool:
        """ "tomatoes, crushed" names no tin."""
        word = next(self._words[at] for at in other.places if at not in found.places)
        return bool(word.alone) or not tells_of_preparing(word.text)

    def _strange_in_name(self, found: _Found) -> list[int]:
        words, food = self._words, self._kind_of(found)
        kin = {food.id, *self._lexicon.ancestors(food)}
        read = {*found.places, *self._excused}
        for term in self._passage.terms:
            if term.kind == FOOD and term.food and term.food.id in kin:
                read.update(range(term.start, term.end))
        read.update(at for each in self._other_kinds(found) for at in each.places if self._is_a_choice(at))
        read.update(at for at in self._name if "or" in words[at].means)
        first = min(found.places)
        return [
            at
            for at in self._name
            if at not in read
            and not (at < first and is_a_measure(words[at]))
            and not (describes(words[at], food) or describes(words[at], found.food))
            and not (is_han(words[at].folded) and self._is_plain_han(at, found))
        ]

    def _is_a_choice(self, place: int) -> bool:
        return any("or" in word.means for word in self._words[max(place - 1, 0) : place + 2])

    def _is_plain_han(self, place: int, found: _Found) -> bool:
        word = self._words[place]
        is_a_product = place - 1 in found.places and ends_of(self._words, place, "product")
        is_a_food = any(
            place in each.places and set(each.places).isdisjoint(found.places) for each in self._eaten
        )
        return IS_PLAIN[word.text] and not is_a_product and not is_a_food

    def _strange_in_remark(self, part: Part, read: set[int], food: Food) -> list[int]:
        """Any plain word may stand here, and a food that is no second thing to buy."""
        words = self._words
        if part.joint == "for":
            return []
        unread = [at for at in part.places[part.joint in JOINTS :] if at not in read]
        if part.joint not in ("and", "or", "number") and len(unread) > 1:  # "(the soup will be thinner)"
            unread = [at for at in unread if "any dish" not in words[at].means or names_a_food(words[at])]
        for each in self._eaten:
            if own := [at for at in each.places if at in unread]:
                is_read = not each.is_unusual and self._is_no_second_food(each, part, food)
                if not is_read and not all(describes(words[at], food) for at in own):
                    return own
                unread = [at for at in unread if at not in own]
        # "pears (candied)" and "salt and garlic powder", but not "pears, washed, dried and cut".
        is_bare = part in self._glosses or (part is self._remarks[0] and len(part.places) == 1)
        products = [at for at in unread if makes_a_product(words[at])]
        if part.joint == "and" and (named := [at for at in products if not IS_PLAIN[words[at].text]]):
            return named
        return [
            at
            for at in unread
            if not describes(words[at], food)
            and (not IS_PLAIN[words[at].text] or (is_bare and at in products))
        ]

    def _is_no_second_food(self, eaten: Eaten, part: Part, food: Food) -> bool:
        other, start = eaten.food, eaten.places[0]
        if not other:
            return False
        if other == food or other.kind == "water" or self._passage.starts("counted", eaten.places[-1] + 1):
            return True
        if self._offers([at for at in range(start) if at not in self._name]):
            return True
        if part.joint == "number" or (part.joint == "and" and not part.is_bracketed):
            return False
        if part.joint == "in" and (other.group == "oil" or other.id in ("syrup", "tomato", "vinegar")):
            return True
        family, others = ({each.id, *self._lexicon.ancestors(each)} for each in (food, other))
        is_alike = other.kind == food.kind or other.group == food.group == "oil"
        if not family.isdisjoint(others) or (part.is_bracketed and is_alike):
            return True
        return self._offers(range(start, len(self._words)))

    def _absorbed(self, found: _Found) -> tuple[str, ...]:
        """None where the line offers a choice, since the other choice may be the plain food."""
        if len(self._glosses) > 1 or self._offers(range(len(self._words))):
            return ()
        parts = (each for each in self._eaten if set(each.places) < set(found.places))
        return tuple([each.food.id for each in parts if each.food and each.food != found.food])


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
