"""What a heading or label in a recipe announces."""

from functools import lru_cache

from cookpub.language.tokens import folded_tokens, is_han
from cookpub.language.vocabulary import Words, words

_KINDS = Words("headings.ingredients", "headings.aside", "headings.method")
_NAMES_NO_GROUP = Words("headings.ingredients", "headings.aside", "headings.method", "headings.filler")
_SERVINGS = Words("headings.servings")
# A longer one is a sentence. A Han character counts as half a word.
_MOST_WORDS = 7


@lru_cache(maxsize=1024)
def kind_of(title: str) -> str | None:
    """One of "ingredients", "amounts", "method" and "aside", or None for any other title."""
    if title in words("headings.amounts"):
        return "amounts"
    own = _words_of(title)
    if len(own) - sum(map(is_han, own)) / 2 > _MOST_WORDS or title.endswith(words("headings.title")):
        return None
    found = _KINDS.among(own)
    # "必备原料和工具" and "制作材料" are both over ingredients.
    if any(map(is_han, own)):
        found.sort(key=lambda phrase: ("ingredients", "aside", "method").index(phrase.meaning))
    return found[0].meaning if found else None


@lru_cache(maxsize=1024)
def group_of(title: str) -> str | None:
    """The sub-group that a title names: none for "Suroviny" or "每份", but one for "Sauce ingredients"."""
    if not title or len(title) > 60 or title[-1] in ".。" or _SERVINGS.meanings_in(title):
        return None
    if kind_of(title) in ("ingredients", "amounts") and title not in words("headings.group"):
        return (
            title
            if any(word not in _NAMES_NO_GROUP and not is_han(word) for word in _words_of(title))
            else None
        )
    return title


def _words_of(title: str) -> list[str]:
    return list(filter(str.isalpha, folded_tokens(title.partition("(")[0])))
