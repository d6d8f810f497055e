"""Patterns hold grammar, and name their words: r"\\d+ <joins.or> \\d+", or <cs:joins.or> for one language.

A pattern is compiled when it is first used, since a command needs few of them.
"""

import re
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any, cast

from cookpub.language.folding import fold
from cookpub.language.vocabulary import meanings, words

_LETTER = "[A-Za-zÀ-ÖØ-öø-ž]"


class _Lazy:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(with_words(self._source), self._flags)

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._compiled, name)
        return value


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    return cast("re.Pattern[str]", _Lazy(source, flags))


def with_words(source: str) -> str:
    if "<" not in source:
        return source
    return re.sub(r"<(?:([a-z]+):)?([a-z_]+\.[\w /-]+)>", lambda name: _any_of(name[2], name[1]), source)


@cache
def _any_of(name: str, language: str | None) -> str:
    """Whole words, with or without their accents, the longest first."""
    spellings = {spelling for word in words(name, language) for spelling in (word.lower(), fold(word))}
    ordered = sorted(spellings, key=lambda word: (-len(word), word))
    spelt = [_spelt(word) for word in ordered if _is_latin(word[0])]
    others = [re.escape(word) for word in ordered if not _is_latin(word[0])]
    branches = [f"(?<!{_LETTER})(?:{'|'.join(spelt)})(?:(?<=\\.)|(?!{_LETTER}))"] if spelt else []
    return f"(?:{'|'.join([*branches, *others]) or '(?!)'})"


def _spelt(word: str) -> str:
    escaped = re.escape(word).replace(r"\*", rf"{_LETTER}*+").replace(r"\ ", r"\s++")
    return f"{escaped}?" if word.endswith(".") else escaped


def _is_latin(sign: str) -> bool:
    return sign.isalpha() and sign <= "ž"


@cache
def word_parts(name: str) -> Callable[[str], str | None]:
    """Gives the meaning of a folded word, in a topic or a meaning whose words may also start with a *.

    The part that comes first in the word wins, and then the earlier row.
    """
    topic, _, only = name.partition(".")
    rows = {only: words(name)} if only else meanings(topic)
    parts = [(fold(word), meaning) for meaning, listed in rows.items() for word in listed]
    meaning_of = {part.strip("*"): meaning for part, meaning in reversed(parts)}
    sources = {part: re.escape(part.strip("*")) + ("" if part[-1] == "*" else "$") for part, _ in parts}
    at_start = re.compile("|".join(sources.values()))
    inside = re.compile("|".join(source for part, source in sources.items() if part[0] == "*") or "(?!)")

    def find(folded: str) -> str | None:
        found = at_start.match(folded) or inside.search(folded)
        return meaning_of[found[0]] if found else None

    return find
