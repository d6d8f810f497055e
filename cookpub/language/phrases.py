"""Cutting a short text, such as a remark or an entry of the profile, at words of the vocabulary."""

from collections.abc import Iterable

from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import Phrase, Words


def stands_apart(phrase: Phrase, text: str) -> bool:
    """Whether it is no part of a longer word, as "no" is in "no-bake". Chinese needs no spaces."""
    beside = text[phrase.start - 1 : phrase.start] + text[phrase.end : phrase.end + 1]
    return is_han(text[phrase.start]) or all(sign.isspace() or is_han(sign) for sign in beside)


def after(words: Words, text: str) -> str:
    """What follows one of the words at the start of a text; nothing if it starts otherwise."""
    opening = (each for each in words.placed_in(text) if each.start == 0 and stands_apart(each, text))
    return next((text[each.end :].strip() for each in opening), "")


def before(words: Words, text: str) -> str:
    """What comes before one of the words at the end of a text; nothing if it ends otherwise."""
    closing = (each for each in words.placed_in(text) if each.end == len(text))
    return next((text[: each.start].rstrip(" -") for each in closing), "")


def joints(phrases: Iterable[Phrase], text: str) -> list[Phrase]:
    """Those that stand between other words, as an "and" must. One with a capital is a name, or "I"."""
    inner = (each for each in phrases if each.start and each.end < len(text))
    return [each for each in inner if stands_apart(each, text) and not text[each.start].isupper()]
