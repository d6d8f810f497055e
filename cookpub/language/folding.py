"""Comparing text regardless of case and accents, and sorting it the Czech way."""

import re
import unicodedata

_ACCENT_OR_INVISIBLE = re.compile("[\u0300-\u036f\u00ad\u200b-\u200d\ufe0f\ufeff\x00]")
# Unicode has no decomposition for these.
PLAIN_LETTERS = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "‐": "-", "⁄": "/"}
# "{" sorts after "z", which puts each of these letters behind every word of its base letter.
_OWN_LETTERS = {"č": "c{", "ř": "r{", "š": "s{", "ž": "z{", "ch": "h{"}
_BETWEEN_WORDS = re.compile(r"[^\w{]+")
_DIGITS = re.compile(r"\d+")


def fold(text: str) -> str:
    """Lower case without accents. Line breaks stay where they are."""
    if text.isascii():
        return text.lower().replace("\0", "")
    folded = _ACCENT_OR_INVISIBLE.sub("", unicodedata.normalize("NFKD", text).casefold())
    if folded.isascii():
        return folded
    for letter, plain in PLAIN_LETTERS.items():
        if letter in folded:
            folded = folded.replace(letter, plain)
    return folded


def tidy(text: str) -> str:
    """One line with composed accents and single plain spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def tidy_lines(text: str) -> str:
    """Text with composed accents and LF line ends, however it was saved."""
    text = unicodedata.normalize("NFC", text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def czech_order(text: str) -> str:
    """A sort key: č, ř, š, ž and ch are letters of their own, and numbers count by value."""
    key = tidy(text).lower()
    for letter, place in _OWN_LETTERS.items():
        key = key.replace(letter, place)
    key = _BETWEEN_WORDS.sub(" ", fold(key)).strip()
    return _DIGITS.sub(lambda number: number[0].zfill(6), key)
