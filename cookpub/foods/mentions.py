"""The door to finding every food in a line or a method."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from cookpub.foods.in_line import mentions_in
from cookpub.foods.in_method import sentences_in
from cookpub.foods.lexicon import Names
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Mentions, Sentence
from cookpub.language.folding import tidy_lines

# A longer one is no ingredient: it is read as a method is, which is quicker, and stays unchecked.
_LONGEST_LINE = 2000


class Reader:
    def __init__(self, names: Names, get: Callable[[str], Food | None]) -> None:
        self._lexicon = cache(partial(TextLexicon, names, get))
        # A recipe's lines are read for themselves, and again as the background of its method.
        self._line = lru_cache(maxsize=64)(self._passage)

    def line(self, text: str, language: str | None) -> Mentions:
        if len(text) > _LONGEST_LINE:
            return Mentions(tuple(each for one in self.method(text, language) for each in one.mentions))
        return mentions_in(self._line(text, language))

    def method(
        self, text: str, language: str | None, listed: Sequence[str] = (), title: str = ""
    ) -> tuple[Sentence, ...]:
        lines = [self._line(line[:_LONGEST_LINE], language) for line in listed]
        return tuple(sentences_in(_readable(text), self._lexicon(language), lines, title))

    def _passage(self, line: str, language: str | None) -> Passage:
        return self._lexicon(language).passage(_readable(line))


def _readable(text: str) -> str:
    return tidy_lines(text).replace("\xad", "").replace("\u200b", "")
