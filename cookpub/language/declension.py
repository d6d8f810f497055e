"""Czech nouns and adjectives after a number, and back in the form that a list has."""

import re
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from cookpub.language.endings import ADJECTIVE_ENDINGS, adjective_ending, is_adjective, is_adverb, with_ending
from cookpub.language.folding import fold
from cookpub.language.vocabulary import Words
from cookpub.language.vocabulary import words as words_of

Case = Literal["nominative", "accusative", "genitive", "instrumental", "locative"]

_AFTER_PREPOSITIONS: tuple[Case, ...] = ("genitive", "instrumental", "locative")
_ABOUT = Words("joins.about")
_MASCULINE, _FEMININE, _NEUTER, _PLURAL = range(4)


class Noun(NamedTuple):
    one: str
    few: str
    many: str
    # The genitive singular, as after "půl".
    part: str

    @property
    def gender(self) -> int:
        if self.one.endswith("o") or self.one in words_of("nouns.neuter"):
            return _NEUTER
        return _FEMININE if self.one.endswith(("a", "e", "ě", "ev", "rst", "žel")) else _MASCULINE

    @property
    def accusative(self) -> str:
        if self.gender != _FEMININE or self.one[-1] not in "aeě":
            return self.one
        return self.one[:-1] + ("u" if self.one[-1] == "a" else "i")

    def oblique_forms(self) -> tuple[str, str, str, str]:
        """The instrumental and the locative, each for one and for several."""
        stem, plural = self.part[:-1], self.few[:-1]
        if self.gender == _FEMININE and self.one[-1] == "a":
            local = stem[:-1] + "ce" if stem[-1] == "k" else stem + "ě"
            return stem + "ou", stem + "ami", local, stem + "ách"
        if self.gender == _FEMININE:
            return stem + "í", self.few + "mi", stem + "i", stem + "ích"
        if self.part[-1] == "e":
            return stem + "em", plural + ("y" if self.few[-1] == "a" else "i"), stem + "i", plural + "ích"
        return stem + "em", stem + "y", stem + "u", stem[:-1] + "cích" if stem[-1] == "k" else stem + "ech"

    def case_of(self, word: str, count: Fraction, otherwise: Case) -> Case:
        """The case that a form shows by itself, as "lžícemi" does far from its preposition."""
        is_instrumental = word == self.oblique_forms()[count > 1] and (count == 1 or word not in self)
        if is_instrumental:
            return "instrumental"
        # "na 2 lžících", as against "na 2 lžíce"
        return "locative" if word == self.oblique_forms()[3] and word not in self else otherwise

    def after(self, quantity: Fraction, case: Case = "nominative") -> str:
        case, several = _governed(quantity, case)
        if case == "genitive":
            return self.many if several else self.part
        if case in ("instrumental", "locative"):
            return self.oblique_forms()[2 * (case == "locative") + several]
        return self.few if several else self.accusative if case == "accusative" else self.one


def _governed(quantity: Fraction, case: Case) -> tuple[Case, bool]:
    """The case that a number puts its noun in, and whether that is plural."""
    if quantity.denominator > 1:
        return "genitive", False
    return "genitive" if quantity > 4 and case in ("nominative", "accusative") else case, quantity > 1


def case_after(before: str, otherwise: Case = "nominative") -> Case:
    words = (word for word in reversed(before.lower().split()) if fold(word).rstrip(".") not in _ABOUT)
    return _cases_after().get(next(words, ""), otherwise)


@cache
def _cases_after() -> dict[str, Case]:
    return {word: case for case in reversed(_AFTER_PREPOSITIONS) for word in words_of(f"cases.{case}")}


def adjective_for(word: str, noun: Noun, quantity: Fraction, case: Case = "nominative") -> str:
    case, several = _governed(quantity, case)
    ending = ADJECTIVE_ENDINGS[case][_PLURAL if several else noun.gender]
    return with_ending(word, "á" if several and ending == "é" and noun.gender == _NEUTER else ending)


def _declined(noun: str) -> Noun:
    stem = noun[:-1]
    if noun[-1] in "ao":
        # A vowel parts the last two consonants: okurka, okurek.
        bare = stem[:-1] + "e" + stem[-1] if re.search("[^aeiouyáéíůl][knlr]$|lk$", stem) else stem
        few = stem + ("y" if noun[-1] == "a" else "a")
        return Noun(noun, few, bare, few)
    if noun[-1] in "eě":
        return Noun(noun, noun, stem if noun.endswith("ice") else stem + "í", noun)
    stem = noun[:-2] + noun[-1] if noun.endswith(("ek", "ev")) else noun
    if noun.endswith(("ev", "žel")):
        return Noun(noun, stem + "e", stem + "í", stem + "e")
    soft = noun[-1] in "čšž"
    return Noun(noun, stem + ("e" if soft else "y"), stem + "ů", stem + ("e" if soft else "u"))


@cache
def _nouns() -> dict[str, Noun]:
    nouns = [_declined(noun) for noun in words_of("nouns.counted")]
    nouns += [Noun(*forms.split("/")) for forms in words_of("nouns.irregular")]
    return {form: noun for noun in nouns for form in (*noun.oblique_forms(), noun.accusative, *noun)}


def counted_noun(word: str) -> Noun | None:
    return _nouns().get(word)


def after_count(words: list[str], old: Fraction, quantity: Fraction, case: Case) -> list[str]:
    """The adjectives and the noun that open a name, as they go with a count. Empty if the noun is unknown."""
    for index, word in enumerate(words):
        if noun := counted_noun(word):
            case = noun.case_of(word, old, case)
            adjectives = [adjective_for(each, noun, quantity, case) for each in words[:index]]
            later = words[index + 1 :] if len(words) == index + 2 else []
            # "2 papriky červené"; a soft one may be a noun, as in "2 listy zelí".
            agreeing = [each for each in later if is_adjective(each) and "í" not in each[-3:]]
            following = [adjective_for(each, noun, quantity, case) for each in agreeing]
            return [*adjectives, noun.after(quantity, case), *following]
        if not is_adjective(word) and not is_adverb(word):
            break
    return []


def in_nominative(adjectives: list[str], word: str, listed: str) -> list[str] | None:
    """Adjectives and a noun out of the genitive, given the noun as a list has it. None if unsure."""
    noun = counted_noun(word)
    endings = set(filter(None, map(adjective_ending, adjectives)))
    if endings & {"ých", "ích"}:
        if not noun and listed[-1] not in "yeěa":
            return None
        listed = noun.few if noun else listed
        ending = "á" if listed[-1] == "a" or listed == "vejce" else "é"
    elif endings & {"ého", "ího"}:
        listed = noun.one if noun else listed
        ending = "é" if listed[-1] in "oeěíéiu" else "ý"
    elif endings <= {"í"} and word != listed and not (noun and word == noun.few and adjectives):
        listed, ending = noun.few if noun and word == noun.many else listed, "í"
    elif endings <= {"é", "í"} and _is_feminine_genitive(word, listed):
        ending = "á"
    else:
        return None
    return [*(with_ending(each, ending) for each in adjectives), listed]


def _is_feminine_genitive(word: str, listed: str) -> bool:
    if word == listed:
        return word in words_of("nouns.unchanging")
    return word[-1] in "yeiě" and (listed[-1] == "a" or listed.endswith(("ev", "ůl", "žel", "ť", "ec", "ěj")))


def agreeing_with(name: str, adjective: str) -> str:
    """A hard adjective in the form that goes before a name: "uzený" as "uzená" before "makrela"."""
    words = name.split()
    noun = next((word for word in words if not is_adjective(word)), words[-1])
    if words[0][-1] in "ýáé":
        return with_ending(adjective, words[0][-1])
    if noun.endswith(("a", "ev", "žel", "ice", "že", "ěj", "ule")):
        return with_ending(adjective, "á")
    return with_ending(adjective, "é" if noun[-1] in "yeěoíiu" else "ý")
