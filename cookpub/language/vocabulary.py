"""Each language's words, as data. A language is a folder here, and a topic is a file in it.

A line of cs/joins.txt gives a meaning and its words, and may go on in indented lines:

    or: nebo, anebo, případně, popř.

Python names that meaning "joins.or". A word may be a phrase, and a * at its end stands for any ending.
Words are written with their accents, and are found without them too. A file is read when it is first needed.
"""

import os
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import NamedTuple

from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.tokens import folded_tokens, token_places

_HERE = os.path.dirname(__file__)
_MOST_WORDS = 100_000


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(each.name for each in os.scandir(_HERE) if each.is_dir() and each.name.isalpha()))


@cache
def meanings(topic: str, language: str | None = None) -> dict[str, tuple[str, ...]]:
    """A topic's words by their meaning, as they are written: in one language, or in all."""
    found: dict[str, tuple[str, ...]] = {}
    for each in [language] if language else languages():
        for meaning, listed in rows_of(f"{_HERE}/{each}/{topic}.txt").items():
            found[meaning] = found.get(meaning, ()) + listed
    return found


def words(name: str, language: str | None = None) -> tuple[str, ...]:
    """The words of a meaning such as "joins.or". A name that no language has is a mistake in the code."""
    topic, _, meaning = name.partition(".")
    in_all = meanings(topic)[meaning]
    return meanings(topic, language).get(meaning, ()) if language else in_all


@cache
def spellings(*names: str) -> frozenset[str]:
    """The words of some meanings in small letters, with their accents and without."""
    return frozenset(form for name in names for word in words(name) for form in (word.lower(), fold(word)))


@cache
def stems(*names: str) -> tuple[str, ...]:
    """A folded text that holds none of these has no word of the meanings."""
    every = {fold(word).split()[0].rstrip("*") for name in names for word in words(name)}
    return tuple(stem for stem in every if not any(other in stem for other in every - {stem}))


@cache
def folded_words(name: str) -> frozenset[str]:
    return frozenset(fold("\n".join(words(name))).split("\n"))


def rows_of(path: str) -> dict[str, tuple[str, ...]]:
    """Any file in this format."""
    found: dict[str, tuple[str, ...]] = {}
    for meaning, listed in _lines(path):
        found[meaning] = (*found.get(meaning, ()), *filter(None, map(str.strip, listed.split(","))))
    return found


def _lines(path: str) -> Iterator[tuple[str, str]]:
    if not os.path.exists(path):  # A language need not have every topic.
        return
    with open(path, encoding="utf-8") as file:
        meaning = ""
        for line in file:
            if line.startswith(" "):
                yield meaning, line
            elif line.strip() and not line.startswith("#"):
                meaning, _, listed = line.partition(":")
                yield meaning, listed


class Phrase(NamedTuple):
    """Its start and end count tokens or, from `placed_in`, characters."""

    start: int
    end: int
    meaning: str


class Words:
    """Finds the words of whole topics, or of single meanings: Words("headings"), Words("joins.or")."""

    def __init__(self, *names: str, language: str | None = None) -> None:
        self._names, self._language = names, language
        self._starting = Memo(self._entries_starting, _MOST_WORDS)

    def __contains__(self, folded: str) -> bool:
        return bool(self.meanings_of(folded))

    def meanings_of(self, folded: str) -> list[str]:
        """Of one token, in the order of the files."""
        return [meaning for rest, meaning in self._starting[folded] if not rest]

    def may_start(self, folded: str) -> bool:
        """Whether a token is one of the words, or the first of a phrase."""
        return bool(self._starting[folded])

    def starting(self, folded: str) -> list[tuple[tuple[str, ...], str]]:
        """The words and phrases that a token starts: the rest of their tokens, and their meaning."""
        return self._starting[folded]

    def among(self, folded: Sequence[str]) -> list[Phrase]:
        """Every word and phrase among folded tokens, from left to right. They may overlap."""
        found = []
        for start, entries in enumerate(map(self._starting.__getitem__, folded)):
            for rest, meaning in entries:
                end = start + 1 + len(rest)
                if not rest or (end <= len(folded) and all(map(fits, folded[start + 1 : end], rest))):
                    found.append(Phrase(start, end, meaning))
        return found

    def placed_in(self, text: str) -> list[Phrase]:
        """Every word and phrase in a text, from left to right and the longest first. They may overlap."""
        places = token_places(text)
        found = (
            Phrase(places[a][0], places[b - 1][1], each) for a, b, each in self.among(folded_tokens(text))
        )
        return sorted(found, key=lambda phrase: (phrase.start, -phrase.end))

    def meaning_of_all(self, text: str) -> str | None:
        """Of a text that is one word or phrase and no more."""
        folded = folded_tokens(text)
        return next((each.meaning for each in self.among(folded) if each[:2] == (0, len(folded))), None)

    def meanings_in(self, text: str) -> set[str]:
        return {phrase.meaning for phrase in self.among(folded_tokens(text))}

    def may_be_in(self, text: str) -> bool:
        """For a few words in much text. It is far quicker than finding them, and never wrongly says no."""
        return any(map("".join(fold(text).split()).__contains__, self._unspaced))

    @cached_property
    def _unspaced(self) -> set[str]:
        return {"".join(_tokens_of(word)).partition("*")[0] for _, word in self._listed()}

    @cached_property
    def _by_first_token(self) -> dict[str, list[tuple[int, tuple[str, ...], str]]]:
        entries: dict[str, list[tuple[int, tuple[str, ...], str]]] = {}
        for place, (meaning, word) in enumerate(self._listed()):
            first, *rest = _tokens_of(word)
            entries.setdefault(first, []).append((place, tuple(rest), meaning))
        return entries

    @cached_property
    def _stem_lengths(self) -> dict[str, set[int]]:
        """Of the words that end in *, by their first letter."""
        lengths: dict[str, set[int]] = {}
        for first in self._by_first_token:
            if first.endswith("*"):
                lengths.setdefault(first[0], set()).add(len(first) - 1)
        return lengths

    def _listed(self) -> Iterator[tuple[str, str]]:
        for name in self._names:
            topic, _, only = name.partition(".")
            for meaning in [only] if only else meanings(topic):
                yield from ((meaning, word) for word in words(f"{topic}.{meaning}", self._language))

    def _entries_starting(self, folded: str) -> list[tuple[tuple[str, ...], str]]:
        listed = self._by_first_token
        keys = [folded, *(f"{folded[:length]}*" for length in self._stem_lengths.get(folded[:1], ()))]
        entries = sorted({entry for key in keys if key in listed for entry in listed[key]})
        return [(rest, meaning) for _, rest, meaning in entries]


def _tokens_of(word: str) -> list[str]:
    """A * stays with its stem, and an abbreviation's full stop need not be typed."""
    if word.isalpha() and word < "\u0530":
        return [fold(word)]
    tokens: list[str] = []
    for token in folded_tokens(word.removesuffix(".") or word):
        if token == "*" and tokens:
            tokens[-1] += token
        else:
            tokens.append(token)
    return tokens


def fits(folded: str, entry: str) -> bool:
    return folded == entry or (entry.endswith("*") and folded.startswith(entry[:-1]))
