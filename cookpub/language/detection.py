"""Telling Czech, English and Chinese apart."""

from functools import cache

from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import languages, meanings

HAN = "\u3040-\u30ff\u3400-\u9fff"
_HAN_RUN = pattern(f"[{HAN}]+")
_SAMPLE_LENGTH = 1500


def may_have_han(text: str) -> bool:
    """Compiling the range of Han characters takes longer than a query, so most text is spared it."""
    # UTF-8 starts each of them with one of these bytes.
    encoded = text.encode(errors="replace")
    return any(map(encoded.__contains__, range(0xE3, 0xEA)))


@cache
def _telling(language: str) -> tuple[frozenset[str], tuple[str, ...]]:
    listed = meanings("detection", language)
    return frozenset(listed.get("words", ())), listed.get("letters", ())


def language_of(text: str) -> str | None:
    """The code of a language, such as cs; None when the text gives no sign."""
    sample = text[:_SAMPLE_LENGTH].lower()
    words = sample.replace(":", " ").split()
    signs: dict[str, float] = {}
    for language in languages():
        telling, letters = _telling(language)
        signs[language] = sum(map(telling.__contains__, words)) if telling else 0
        signs[language] += sum([sample.count(letter) for letter in letters if letter in sample])
    if not sample.isascii() and may_have_han(sample):
        signs["zh"] = len("".join(_HAN_RUN.findall(sample))) / 4
    likeliest = max(signs, key=lambda language: signs[language])
    return likeliest if signs[likeliest] else None
