"""Telling Czech, English and Chinese apart."""

import re

HAN = "\u3040-\u30ff\u3400-\u9fff"
_SAMPLE_LENGTH = 3000
_ENGLISH_WORDS = r"the|and|of|with|for|in|is|it|or|until|into|this|add|cups?|tbsp|tsp|tea|ingredients"
_CZECH_WORDS = r"na|se|nebo|pak|je|po|ve|ze|suroviny|postup"


def language_of(text: str) -> str | None:
    """cs, en or zh; None when the text gives no sign."""
    sample = text[:_SAMPLE_LENGTH].lower()
    signs = {
        "cs": len(re.findall(rf"[ěščřžůýťďňáí]|\b(?:{_CZECH_WORDS})\b", sample)),
        "en": len(re.findall(rf"\b(?:{_ENGLISH_WORDS})\b", sample)),
        "zh": len(re.findall(f"[{HAN}]", sample)) / 4,
    }
    likeliest = max(signs, key=lambda language: signs[language])
    return likeliest if signs[likeliest] else None
