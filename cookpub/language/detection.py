"""Telling Czech, English and Chinese apart."""

from cookpub.language.patterns import pattern

HAN = "\u3040-\u30ff\u3400-\u9fff"
# In folded text, a letter past Latin-1 stands in for that range, which takes a millisecond to compile.
SIGN = r"[^\W\0-\xff]"
_HAN_RUN = pattern(f"[{HAN}]+")
_SAMPLE_LENGTH = 1500
_ENGLISH_WORDS = frozenset(
    "the and of with for in is it or until into this add cup cups tbsp tsp tea ingredients".split()  # noqa: SIM905
)
_CZECH_WORDS = frozenset(("na", "se", "nebo", "pak", "je", "po", "ve", "ze", "suroviny", "postup"))


def may_have_han(text: str) -> bool:
    """Compiling the range of Han characters takes longer than a query, so most text is spared it."""
    # UTF-8 starts each of them with one of these bytes.
    encoded = text.encode(errors="replace")
    return any(map(encoded.__contains__, range(0xE3, 0xEA)))


def language_of(text: str) -> str | None:
    """cs, en or zh; None when the text gives no sign."""
    sample = text[:_SAMPLE_LENGTH].lower()
    words = sample.replace(":", " ").split()
    signs: dict[str, float] = {
        "cs": sum(map(words.count, _CZECH_WORDS.intersection(words))),
        "en": len([word for word in words if word in _ENGLISH_WORDS]),
    }
    if not sample.isascii():
        signs["cs"] += sum([sample.count(letter) for letter in "ěščřžůýťďňáí" if letter in sample])
        if may_have_han(sample):
            signs["zh"] = len("".join(_HAN_RUN.findall(sample))) / 4
    likeliest = max(signs, key=lambda language: signs[language])
    return likeliest if signs[likeliest] else None
