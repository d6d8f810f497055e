"""The door to reading the foods of a name, a line or a method."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from cookpub.foods.in_line import eaten_in
from cookpub.foods.in_method import sentences_in
from cookpub.foods.lexicon import Names
from cookpub.foods.sureness import naming_of
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage, TextLexicon
from cookpub.foods.values import Mention, Naming, Sentence
from cookpub.language.folding import tidy_lines
from cookpub.language.patterns import pattern

# A longer one is no ingredient: it is read as a method is, which is quicker.
_LONGEST_LINE = 2000
_LONGEST_NAME = 400
# A sentence's end or a typed dash, and not the stop of "hl. Mouka".
_STOP = pattern(r"(?<=[^\W\d]{4})[.!]\s+(?=[A-Z])|--|\s\*(?=\w)|(?<=\s)-(?=\w)")


class Reader:
    def __init__(self, names: Names, get: Callable[[str], Food | None]) -> None:
        self._lexicon = cache(partial(TextLexicon, names, get))
        # A recipe's lines are read for themselves, and again as the background of its method.
        self._line = lru_cache(maxsize=64)(self._passage)

    def naming(self, name: str, language: str | None) -> Naming:
        if len(name) > _LONGEST_NAME:
            return Naming(None, False)
        return naming_of(self._passage(_STOP.sub("; ", name), language), self._lexicon(language))

    def line(self, text: str, language: str | None) -> list[Mention]:
        if len(text) > _LONGEST_LINE:
            return [each for one in self.method(text, language) for each in one.mentions]
        return [each.mention for each in eaten_in(self._line(text, language))]

    def method(
        self, text: str, language: str | None, listed: Sequence[str] = (), title: str = ""
    ) -> tuple[Sentence, ...]:
        lines = [self._line(line[:_LONGEST_LINE], language) for line in listed]
        return tuple(sentences_in(_readable(text), self._lexicon(language), lines, title))

    def _passage(self, line: str, language: str | None) -> Passage:
        return self._lexicon(language).passage(_readable(line))


def _readable(text: str) -> str:
    return tidy_lines(text).replace("\xad", "").replace("\u200b", "")
