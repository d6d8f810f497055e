"""Matching the plain lists of `sharing_words`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from cookpub.text.folding import fold

# Not \b, to which Chinese is letters too.
WORD_START, WORD_END = "(?<![a-zá-žł])", "(?![a-zá-žł])"
_LETTER = "[a-zá-žł]"


def spellings(*lists: str) -> list[str]:
    """With and without accents, the longest first."""
    words = " ".join(lists).split()
    plain = [fold(word) for word in words if re.match(_LETTER, word)]
    return sorted({*words, *plain}, key=lambda word: (-len(word), word))


@cache
def any_of(*lists: str) -> str:
    """A pattern, to be used without regard to case. A word in Latin letters must end where its match does."""
    words = spellings(*lists)
    stems = _either(word[:-1] for word in words if word.endswith("*"))
    latin = _either(word for word in words if re.match(_LETTER, word[-1]))
    others = _either(word for word in words if not re.match(rf"{_LETTER}|\*", word[-1]))
    return f"(?:(?:{latin}){WORD_END}|(?:{stems}){_LETTER}*+|{others})"


def whole(*lists: str) -> str:
    """`any_of`, where a word starts."""
    return rf"(?:{WORD_START}|(?!{_LETTER})){any_of(*lists)}"


@lru_cache(maxsize=10_000)
def is_one_of(text: str, words: str) -> bool:
    """For a list with no `*`. Case, accents and the way that words are joined do not count."""
    return spaced(text).replace(" ", "_") in _folded(words)


@lru_cache(maxsize=10_000)
def has_one_of(text: str, words: str) -> bool:
    """For a short text, such as a field's name or a heading."""
    return bool(_compiled(words).search(spaced(text)))


@lru_cache(maxsize=10_000)
def spaced(key: str) -> str:
    """`pricePerGram` and `Price_per-gram` are both `price per gram`."""
    return re.sub(r"[\s_-]+", " ", fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", key))).strip()


def _either(words: Iterable[str]) -> str:
    """Grouped, so that a place costs one try for each first letter and not for each word."""
    by_first: dict[str, list[str]] = {}
    for word in words:
        by_first.setdefault(re.escape(word[0]), []).append(re.escape(word[1:]).replace("_", "[ ._-]{0,2}"))
    return "|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in by_first.items()) or "(?!)"


@cache
def _folded(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())


@cache
def _compiled(words: str) -> re.Pattern[str]:
    return re.compile(whole(fold(words)))
