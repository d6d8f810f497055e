"""Telling Czech, English and Chinese apart."""

import re

HAN = "\u3040-\u30ff\u3400-\u9fff"
# In folded text, a letter past Latin-1 stands in for that range, which takes a millisecond to compile.
SIGN = r"[^\W\0-\xff]"
_SAMPLE_LENGTH = 1500
_ENGLISH_WORDS = frozenset(
    "the and of with for in is it or until into this add cup cups tbsp tsp tea ingredients".split()  # noqa: SIM905
)
_CZECH_WORDS = frozenset(("na", "se", "nebo", "pak", "je", "po", "ve", "ze", "suroviny", "postup"))


def language_of(text: str) -> str | None:
    """cs, en or zh; None when the text gives no sign."""
    sample = text[:_SAMPLE_LENGTH].lower()
    words = sample.replace(":", " ").split()
    signs = {
        "cs": sum(map(_CZECH_WORDS.__contains__, words)) + sum(map(sample.count, "ěščřžůýťďňáí")),
        "en": sum(map(_ENGLISH_WORDS.__contains__, words)),
        "zh": 0
        if sample.isascii() or max(sample) < HAN[0]
        else sum(map(len, re.findall(f"[{HAN}]+", sample))) / 4,
    }
    likeliest = max(signs, key=lambda language: signs[language])
    return likeliest if signs[likeliest] else None
