"""The words of an ingredient line that name no food. Any other word may be a food that the table lacks."""

from functools import cache

from cookpub.language.endings import adjective_stem, tells_of_preparing
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import word_parts
from cookpub.language.vocabulary import folded_words, words
from cookpub.quantities import units


@cache
def _listed() -> tuple[frozenset[str], frozenset[str]]:
    """The words, and the stems of the adjectives."""
    plurals = (f"{word}s" for word in words("plain_words.plain", "en") if len(word) > 2)
    plain = folded_words("plain_words.plain").union(plurals, units.CODES, units.MODIFIERS)
    return plain, frozenset(map(adjective_stem, folded_words("plain_words.adjective")))


def is_listed(folded: str) -> bool:
    plain, adjectives = _listed()
    return folded in plain or adjective_stem(folded) in adjectives


def _is_plain(word: str) -> bool:
    folded = fold(word)
    if not folded.isalpha() or is_listed(folded):
        return True
    return tells_of_preparing(word) and not word_parts("plain_words.not plain")(folded)


# By a word in small letters, with its accents.
IS_PLAIN = Memo(_is_plain, 100_000)
