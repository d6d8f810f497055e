"""Finding names in text, whatever their case, accents and Czech endings."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from cookpub.language.detection import HAN
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem

Stems = tuple[str, ...]
_WORD = pattern(rf"[{HAN}]|[^\W_{HAN}]+")
# Room for a line break, or for the stars around one word.
_WIDEST_GAP = 4
_MOST_WORDS = 100_000


class Mention(NamedTuple):
    start: int
    end: int
    stems: Stems


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.spellings: dict[Stems, list[str]] = {}
        for name in names:
            if stems := stems_of(name):
                self.spellings.setdefault(stems, []).append(name)
        self._by_first: dict[str, list[Stems]] = {}
        for stems in sorted(self.spellings, key=len, reverse=True):
            self._by_first.setdefault(stems[0], []).append(stems)
        self._stems = {stem for stems in self.spellings for stem in stems}
        self._stems_in = Memo(self._own_stems_in, _MOST_WORDS)

    def mentions(self, text: str) -> Iterator[Mention]:
        """The longest name at each place. Only a text that has all the words of some name is read through."""
        if not self._by_first:
            return
        present: set[str] = set().union(*filter(None, map(self._stems_in.__getitem__, text.split())))
        firsts = present.intersection(self._by_first)
        if not any(present.issuperset(stems) for first in firsts for stems in self._by_first[first]):
            return
        words = list(_WORD.finditer(text))
        said, done = [_STEMS[word[0]] for word in words], 0
        for at, stem in enumerate(said):
            for stems in self._by_first.get(stem, ()) if at >= done else ():
                run = words[at : at + len(stems)]
                gaps = (text[left.end() : right.start()] for left, right in pairwise(run))
                if tuple(said[at : at + len(stems)]) == stems and all(map(_joins, gaps)):
                    yield Mention(run[0].start(), run[-1].end(), stems)
                    done = at + len(stems)
                    break

    def _own_stems_in(self, chunk: str) -> Stems:
        """Most words are in no name, and leave nothing to keep."""
        return tuple(self._stems.intersection(stems_of(chunk)))


def stems_of(text: str) -> Stems:
    return tuple(map(_STEMS.__getitem__, _WORD.findall(text)))


def _joins(gap: str) -> bool:
    return len(gap.strip(" ")) <= _WIDEST_GAP and "\n\n" not in gap


def _stem(word: str) -> str:
    folded = fold(word)
    return czech_stem(folded) if folded.isascii() and folded.isalpha() else folded


_STEMS = Memo(_stem, _MOST_WORDS)
