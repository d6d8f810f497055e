"""A line or a sentence as words, with the foods, telling phrases and cues among them."""

from collections.abc import Callable, Collection
from functools import cache

from cookpub.foods.lexicon import FOOD, ROOT, Lexicon, Name, Names, Sense, Word, ends_of, names_at
from cookpub.foods.plain_words import is_listed
from cookpub.foods.table import Food
from cookpub.foods.values import Mention
from cookpub.language.endings import is_attribute, is_from_a_noun, made_of
from cookpub.language.patterns import word_parts
from cookpub.language.vocabulary import Words, folded_words, meanings
from cookpub.language.vocabulary import words as words_of

_VOCABULARY = Words("joins", "food_names", "food_cues", "food_neighbours")
# In tokens.
_LONGEST_CUE = 6


def _phrases_in(language: str) -> list[str]:
    return ["|".join(meanings("food_phrases", language).get(key, ())) for key in meanings("food_phrases")]


def _sense_of_phrases(row: int) -> Sense:
    kind, *allergens = list(meanings("food_phrases"))[row].split()
    return Sense(kind, None, Mention(None, frozenset(), frozenset(allergens)))


_PHRASES = Names(_phrases_in, _sense_of_phrases)


@cache
def _cue_meanings() -> frozenset[str]:
    return frozenset((*meanings("food_cues"), "without"))


class TextLexicon(Lexicon):
    """For running text. It is warier of look-alikes, and also knows phrases and words made from a name."""

    def __init__(self, names: Names, get: Callable[[str], Food | None], language: str | None) -> None:
        super().__init__(names, _VOCABULARY, language)
        self._get = get

    def passage(self, text: str) -> "Passage":
        return Passage(self.words(text.replace(" - ", " – ").replace("\t", " – ")))

    def ancestors(self, food: Food) -> list[str]:
        """The ids of what a food is a kind of."""
        parent = self._get(food.parent or "")
        return [parent.id, *self.ancestors(parent)] if parent else []

    def food_called(self, word: Word) -> Food | None:
        """A word that is plain beside a food may be one when it stands alone: a clove."""
        names = (name for name in self.names.starting(word.folded) if len(name.words) == 1)
        return next((name.sense.food for name in names if self.language in (None, name.language)), None)

    def word(self, text: str, folded: str) -> Word:
        word = super().word(text, folded)
        is_told = any(not name.sense.food or name.sense.food.is_checked for name in word.alone)
        if not is_told and folded.isalpha() and (food := self._get(self._source(text, folded) or "")):
            kind = FOOD if is_from_a_noun(folded) or is_attribute(text) else ROOT
            word.alone = [*word.alone, Name([folded], [folded], "", Sense.of(food, kind))]
        word.cues = tuple(_cue_meanings() & word.means)
        phrases = [rest for cue in _cue_meanings().intersection(word.phrases) for rest in word.phrases[cue]]
        if word.alone or word.longer or word.cues or phrases:
            word.seconds = frozenset([*word.longer, *(rest[0] for rest in phrases)])
        return word

    def names_of(self, text: str, folded: str) -> list[Name]:
        names = self.names.starting(folded) + _PHRASES.starting(folded) if folded.isalnum() else []
        return [name for name in names if self._is_the_name(text, folded, name)]

    def _is_the_name(self, text: str, folded: str, name: Name) -> bool:
        """Crisp is not crisps, and Czech "ale" is no beer."""
        if name.is_own:
            return True
        is_foreign = self.language is not None and name.language not in (self.language, "zh")
        if is_foreign and not text.isascii():
            if name.language == "en":
                return False
            is_foreign = False
        if len(name.words) > 1:
            return True
        if not is_foreign:
            return folded == name.words[0] or not is_listed(folded)
        is_clear = len(folded) > 3 and folded not in folded_words("food_names.in two languages")
        return is_clear and folded in (name.words[0], f"{name.words[0]}s") and not is_listed(folded)

    def _source(self, text: str, folded: str) -> str | None:
        """The id of the food that jahodový, lískooříškový or lionfish is made from."""
        if text.startswith(words_of("food_names.of cheese")):
            return "cheese"
        id, noun = word_parts("food_roots")(folded), made_of(folded)
        if (not id or id == "none") and noun:
            nouns = (name for ending in ("", "a") for name in self.names.starting(noun + ending))
            foods = (name.sense.food for name in nouns if len(name.words) == 1 and name.language == "cs")
            id = next((food.id for food in foods if food), None)
        return id if id and id != "none" and not is_listed(folded) else None


class Term:
    """A name at its place. A method has hundreds, and slots are quicker to fill than a named tuple."""

    __slots__ = ("end", "food", "kind", "mention", "start")

    def __init__(self, start: int, end: int, sense: Sense) -> None:
        self.start, self.end = start, end
        self.kind, self.food, self.mention = sense

    def at(self, place: int) -> "Term":
        """As if one word there stood for it."""
        return Term(place, place + 1, Sense(self.kind, self.food, self.mention))


class Passage:
    __slots__ = ("cues", "terms", "words")

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        # The longest name or phrase at each place, from left to right.
        self.terms: list[Term] = []
        # The meanings of food_cues.txt that it holds. Most passages hold none.
        self.cues: set[str] = set()
        reached, last = 0, len(words) - 1
        for start, word in enumerate(words):
            if word.seconds is None:
                continue
            names = word.alone
            if word.cues:
                self.cues.update(word.cues)
            if start < last and not word.seconds.isdisjoint(words[start + 1].forms):
                if word.phrases:
                    self.cues.update(_longer_cues(words, start))
                if start >= reached:
                    names = names_at(words, start)
            if not names or start < reached:
                continue
            for name in names:
                term = Term(start, start + len(name.words), name.sense)
                self.terms.append(term)
                # An own food of unknown make must not hide what its name tells.
                if term.food is None or term.food.is_checked:
                    reached = term.end
                    break

    def starts(self, meaning: str, place: int) -> list[int]:
        """The ends of a meaning's words and phrases that start at a place."""
        ends = ends_of(self.words, place, meaning)
        is_none = ends and meaning in self.cues and ends_of(self.words, place, "no cue")
        return [] if is_none else ends

    def places(self, meaning: str, start: int = 0, end: int | None = None) -> list[int]:
        """Where a meaning starts within a stretch."""
        start = max(start, 0)
        return [
            place
            for place, word in enumerate(self.words[start:end], start)
            if meaning in word.means or meaning in word.phrases
            if self.starts(meaning, place)
        ]

    def follows(self, meaning: str, place: int, within: int = 0, unless: Collection[str] = ()) -> bool:
        """Whether a meaning ends before a place. Between may be `within` words, but none of `unless`."""
        for start in self.places(meaning, place - within - _LONGEST_CUE, max(place, 0)):
            for end in self.starts(meaning, start):
                between = self.words[end:place]
                if 0 <= place - end <= within and all(_is_between(word, unless) for word in between):
                    return True
        return False


def _longer_cues(words: list[Word], start: int) -> list[str]:
    return [each for each in words[start].phrases if each in _cue_meanings() and ends_of(words, start, each)]


def _is_between(word: Word, unless: Collection[str]) -> bool:
    return word.folded not in ",;、" and word.means.isdisjoint(unless)
