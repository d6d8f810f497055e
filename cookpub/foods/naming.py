"""The key under which a name that no food has is compared with others."""

import re

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem
from cookpub.language.tokens import is_han, tokens

_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
_LONGEST_NAME = 200


def _first_part(name: str) -> str:
    folded = fold(name[:_LONGEST_NAME]).partition("=")[0]  # 盐量 = 猪肉斤数 * 6 克 is about salt
    parts = _PAUSE.split(_BRACKETED.sub(" ", folded) + "".join(_BRACKETED.findall(folded)))
    return next((part for part in parts if part.strip()), "")


def unknown_key(name: str) -> str:
    """What the forms of a name share when no food has it."""
    words = _key_words(_first_part(name)) or _key_words(fold(name))
    if any(map(is_han, words)):
        return "".join(words)
    return " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))


def _key_words(folded: str) -> list[str]:
    return [token for token in tokens(folded) if token.isalnum() or token in "/+&"]


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word
