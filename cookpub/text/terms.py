"""Turning text into search terms, the same way for the index and for every query."""

import re
from functools import lru_cache

from cookpub.text.folding import fold
from cookpub.text.language import HAN
from cookpub.text.stems import czech_stem, english_stem

# Compiling the range of Han characters takes longer than a query, so text without any is spared it.
_BEYOND_LATIN = re.compile("[^\0-\xff\u2010-\u2027]")
_WORD = re.compile(r"[^\W_]+")
_COMPOUND = r"(?<![a-z])[a-z]++(?:['-][a-z]++)+"


def searchable(text: str) -> str:
    """Folded text in which every Han character is a word, since Chinese has no spaces."""
    folded = fold(text)
    if folded.isascii() or not _BEYOND_LATIN.search(folded):
        return folded
    return re.sub(f"[{HAN}]+", lambda run: f" {' '.join(run[0])} ", folded)


def words(searchable_text: str) -> list[str]:
    return _WORD.findall(searchable_text)


@lru_cache(maxsize=100_000)
def _chunk_words(chunk: str) -> tuple[str, ...]:
    joined = (re.sub("['-]", "", compound) for compound in re.findall(_COMPOUND, chunk))
    return (*words(chunk), *joined)


def vocabulary(searchable_text: str) -> set[str]:
    """The distinct words, and compounds also as one word: pu-erh gives pu, erh and puerh."""
    return {word for chunk in set(searchable_text.split()) for word in _chunk_words(chunk)}


@lru_cache(maxsize=100_000)
def word_stems(word: str, czech: bool = True) -> tuple[str, ...]:
    """A word's stems, marked by language so that English "past" never meets Czech "pasta"."""
    if not word.isascii() or word.isdigit():
        return ()
    english = "e" + english_stem(word)
    return (english, "c" + czech_stem(word)) if czech else (english,)


def stems(searchable_text: str, language: str | None) -> str:
    """The text's stems, space-separated. Czech ones are left out of plainly English text."""
    of_chunk = _english_stems if language == "en" else _all_stems
    return " ".join(sorted(set().union(*map(of_chunk, set(searchable_text.split())))))


@lru_cache(maxsize=100_000)
def _all_stems(chunk: str) -> tuple[str, ...]:
    return tuple(stem for word in _chunk_words(chunk) for stem in word_stems(word))


@lru_cache(maxsize=100_000)
def _english_stems(chunk: str) -> tuple[str, ...]:
    return tuple(stem for word in _chunk_words(chunk) for stem in word_stems(word, czech=False))
