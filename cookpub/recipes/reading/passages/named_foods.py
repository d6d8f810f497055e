"""Whether the words beside an amount in the method name a food."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem, english_stem
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import Words
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.line.remarks import before_brackets, is_function_word, names_something, words_of
from cookpub.recipes.values import Ingredient

_WORD = pattern(r"[^\W\d_]+")
_NEXT_WORDS = pattern(r"\s*+(?:<scaling.before a name>\s*+){0,3}((?:[^\W\d_]|[-'\s]){0,80}+)")
_NO_FOOD_IN_HAN = pattern("<scaling.no food>")
_NO_FOOD, _ENDS_A_NAME = Words("scaling.no food"), Words("joins.and", "numbers.article")
_LONGEST_HAN_NAME = 6


class _Word(NamedTuple):
    ends_a_name: bool
    is_no_food: bool
    # Those of a word that may name a food. A describing word has none.
    stems: tuple[str, ...]


def _looked_up(word: str) -> _Word:
    folded = fold(word)
    stems: tuple[str, ...] = ()
    if is_han(word):  # A name is often cut down to its last two signs.
        stems = (word, word[-2:])
    elif len(word) > 2 and names_something(word):
        stems = (czech_stem(folded), english_stem(folded))
    return _Word(is_function_word(word) or folded in _ENDS_A_NAME, folded in _NO_FOOD, stems)


_WORDS = Memo(_looked_up, 50_000)


def is_no_food(word: str) -> bool:
    """A pot, a piece or the like."""
    return _WORDS[word.lower()].is_no_food


class Named(NamedTuple):
    """What the words beside an amount stand for."""

    # "food", "no food" for a pot or a piece, "unknown" for any other name, or "nothing".
    kind: str
    # Where the name ends, if it follows the amount.
    end: int = 0
    # How much of that food each of the list's lines asks for.
    listed: Sequence[tuple[Fraction | None, str | None]] = ()

    def has(self, measure: Measure) -> bool:
        """Whether a line of the list asks for just so much. A bare number goes with any unit."""
        return any(
            quantity == measure.quantity and measure.unit in (None, unit) for quantity, unit in self.listed
        )


NOTHING = Named("nothing")


class NamedFoods:
    """A food is one of the recipe's ingredients, or one that the foods table has."""

    def __init__(self, ingredients: Sequence[Ingredient], foods: Foods) -> None:
        self._ingredients, self._foods = ingredients, foods

    def after(self, text: str, position: int, is_a_count: bool) -> Named:
        following = _NEXT_WORDS.match(text, position)
        if not following or not following[1].strip():
            return NOTHING
        if is_han(following[1]):
            return self._in_han(following[1].split()[0], following.start(1), is_a_count)
        named, words = NOTHING, list(_WORD.finditer(text, *following.span(1)))
        for index, found in enumerate(words[: 3 if is_a_count else 5]):
            word = _WORDS[found[0].lower()]
            if word.ends_a_name:
                break
            if word.is_no_food:
                return Named("no food")
            if food := self._food(word.stems, found[0].lower(), found.end()):
                later = words[index + 1][0] if is_a_count and index + 1 < len(words) else None
                return Named("no food") if later and is_no_food(later) else food  # "4 onion rings"
            if word.stems:
                named = Named("unknown", named.end or found.end())
        # "baking powder" is a food, though neither of its words is.
        is_a_food = (
            named.end and len(words) > 1 and self._foods.guess(text[words[0].start() : words[1].end()])
        )
        return Named("food", words[1].end()) if is_a_food else named

    def before(self, text: str) -> Named:
        """The food that a text ends with."""
        last = words_of(text)[-1] if text[-1:].isalpha() else ""
        if is_no_food(last[-1:] if is_han(last) else last):
            return Named("no food")
        if not is_han(last[-1:]):
            named = (self._food(_WORDS[word].stems, word) for word in words_of(text)[-2:] if last)
            return next(filter(None, named), NOTHING)
        ends = [last[-size:] for size in range(1, min(len(last), _LONGEST_HAN_NAME) + 1)]
        return self._listed_as(ends) or self._in_the_table(last[-1], last[-4:]) or NOTHING

    def _in_han(self, signs: str, start: int, is_a_count: bool) -> Named:
        """With no spaces, a name has no end to find. After a weight, two other signs may come before it."""
        if _NO_FOOD_IN_HAN.match(signs):
            return Named("no food")
        sizes = range(1, min(len(signs), _LONGEST_HAN_NAME) + 1)
        names = [signs[skip : skip + size] for skip in range(1 if is_a_count else 3) for size in sizes]
        openings = (signs[0], signs[:3]) if is_a_count else (*signs[:3], signs[:_LONGEST_HAN_NAME])
        return self._listed_as(names) or self._in_the_table(*openings) or Named("unknown")

    def _in_the_table(self, *names: str) -> Named | None:
        """The table finds a longer name inside other signs, but a name of one sign only by itself."""
        return Named("food") if any(map(self._foods.guess, names)) else None

    def _food(self, stems: Sequence[str], word: str, end: int = 0) -> Named | None:
        return self._listed_as(stems, end) or (
            Named("food", end) if stems and self._foods.guess(word) else None
        )

    def _listed_as(self, stems: Iterable[str], end: int = 0) -> Named | None:
        listed = next(filter(None, map(self._listed.get, stems)), None)
        return Named("food", end, listed) if listed else None

    @cached_property
    def _listed(self) -> dict[str, list[tuple[Fraction | None, str | None]]]:
        listed: dict[str, list[tuple[Fraction | None, str | None]]] = {}
        for each in self._ingredients:
            for word in words_of(before_brackets(each.name).replace("，", ",").partition(",")[0]):
                for stem in _WORDS[word].stems:
                    listed.setdefault(stem, []).append((each.quantity, each.unit))
        return listed
