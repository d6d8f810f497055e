"""Cutting text into tokens: a word, a run of digits, a Han character or a sign."""

import re
from functools import cache
from typing import NamedTuple

from cookpub.language.folding import fold
from cookpub.language.memo import Memo

# Latin, Greek and Cyrillic letters make words. Any other stands alone, since Chinese has no spaces.
_TOKEN = "[A-Za-zÀ-ÖØ-öø-\u052f\u1e00-\u1eff]+|\\d+|\\S"
_FOLDED = Memo(fold, 100_000)


class Token(NamedTuple):
    text: str
    folded: str
    start: int
    end: int


@cache
def _tokeniser() -> re.Pattern[str]:
    return re.compile(_TOKEN)


def tokens(text: str) -> list[str]:
    return _tokeniser().findall(text)


def folded_tokens(text: str) -> list[str]:
    return list(map(_FOLDED.__getitem__, tokens(text)))


def placed_tokens(text: str) -> list[Token]:
    return [Token(found[0], _FOLDED[found[0]], *found.span()) for found in _tokeniser().finditer(text)]


def token_places(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _tokeniser().finditer(text)]


def is_han(token: str) -> bool:
    return "\u3040" <= token[:1] <= "\u9fff"
