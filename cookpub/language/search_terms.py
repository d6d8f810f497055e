"""Turning text into search terms, the same way for the index and for every query."""

import re
from functools import lru_cache, partial
from itertools import chain

from cookpub.language.detection import HAN, may_have_han
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem, english_stem

_HAN_RUN = pattern(f"([{HAN}]+)")
_SPACED_HAN = pattern(f" [{HAN}][{HAN} ]* ")
_WORD = re.compile(r"[^\W_]+")
_COMPOUND = pattern(r"(?<![a-z])[a-z]++(?:['-][a-z]++)+")
_MOST_CHUNKS = 100_000


def searchable(text: str) -> str:
    """Folded text in which every Han character is a word, since Chinese has no spaces."""
    return with_han_apart(fold(text))


def with_han_apart(folded: str) -> str:
    if folded.isascii() or not may_have_han(folded):
        return folded
    pieces = _HAN_RUN.split(folded)
    pieces[1::2] = map(" ".join, pieces[1::2])
    return " ".join(pieces)


def words(searchable_text: str) -> list[str]:
    return _WORD.findall(searchable_text)


def _words_in_chunk(chunk: str) -> tuple[str, ...]:
    if chunk.isalnum():
        return (chunk,)
    joined = (compound.replace("'", "").replace("-", "") for compound in _COMPOUND.findall(chunk))
    return (*words(chunk), *joined)


_CHUNK_WORDS = Memo(_words_in_chunk, _MOST_CHUNKS)


def vocabulary(searchable_text: str) -> set[str]:
    """The distinct words, and compounds also as one word: pu-erh gives pu, erh and puerh."""
    return set(chain.from_iterable(map(_CHUNK_WORDS.__getitem__, searchable_text.split())))


@lru_cache(maxsize=100_000)
def word_stems(word: str, czech: bool = True) -> tuple[str, ...]:
    """A word's stems, marked by language so that English "past" never meets Czech "pasta"."""
    if not word.isascii() or word.isdigit():
        return ()
    english = "e" + english_stem(word)
    return (english, "c" + czech_stem(word)) if czech else (english,)


def stems(searchable_text: str, language: str | None) -> str:
    """The text's stems, space-separated. Czech ones are left out of plainly English text."""
    of_chunk = _ENGLISH_STEMS if language == "en" else _ALL_STEMS
    if language == "zh":  # Han characters have none, and are most of the text.
        searchable_text = _SPACED_HAN.sub(" ", searchable_text)
    return " ".join(sorted(set(chain.from_iterable(map(of_chunk.__getitem__, searchable_text.split())))))


def _stems_in_chunk(czech: bool, chunk: str) -> tuple[str, ...]:
    return tuple([stem for word in _words_in_chunk(chunk) for stem in word_stems(word, czech)])


_ALL_STEMS = Memo(partial(_stems_in_chunk, True), _MOST_CHUNKS)
_ENGLISH_STEMS = Memo(partial(_stems_in_chunk, False), _MOST_CHUNKS)
