"""Finding sums that have their currency beside them, which can be nothing but money."""

import re
from collections.abc import Iterator

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span, blanked, merged
from cookpub.web.export import money_words as said
from cookpub.web.export.money_words import FIGURE, WORD_END, WORD_START

_GAP = r"(?:[ \xa0\u202f\u2009*_]|&nbsp;|</?(?:b|i|em|strong)>){0,4}+"
_CURRENCY = (
    rf"(?:(?:{said.NAMES}|{said.CODES}){WORD_END}"
    rf"|(?-i:{said.CASED}){WORD_END}|{said.HAN_NAMES}|\\?[{said.SIGNS}])"
)
_DASH = r",[-–]{1,2}(?!\d)"
# In "Rou Gui 2019 - 300 Kč" the year starts no range.
_FROM = (
    rf"(?:(?!(?:19|20)\d\d [-–]){FIGURE}(?: ?[-–~] ?| (?:až|to|nebo|or) |到|至)"
    rf"|(?:(?<=\bz )|(?<=\bze )|(?<=\bod )|(?<=\bmezi )|(?<=\bbetween )){FIGURE} (?:na|do|a|and) )"
)
_NUMERAL = rf"(?:{said.NUMERALS})"
_WITH_CURRENCY = pattern(
    rf"(?=\d)(?<![\d])(?<!\d[.,])(?:(?<!\d-){_FROM})?{FIGURE}(?: ?(?:k|tis\.?|tisíce?|多|万))?"
    rf"(?:(?:{_DASH}|\.-)?{_GAP}\n?{_CURRENCY}|{_DASH})"
    rf"|(?:(?:{WORD_START}(?:us|nt|hk|ca|au))?\\?[{said.SIGNS}]|{WORD_START}(?:{said.CODES})\.?)"
    rf"{_GAP}(?:{FIGURE}|\.\d\d?)"
    rf"(?:[-–]{FIGURE}(?! ?(?:{said.UNITS}){WORD_END}))?(?:{_DASH}|k{WORD_END}| ?(?:{said.CODES}){WORD_END})?"
    rf"|{WORD_START}(?:{_NUMERAL}[ -]?){{1,5}}(?:{said.NAMES}|{said.CODES}){WORD_END}"
    rf"|[一二两三四五六七八九十百千万]{{1,8}}+多?(?:块钱|(?<=[十百千万多])(?:{said.HAN_NAMES})|(?<=[百千])块)",
    re.I,
)
_FORMULA = pattern(r"(?<![\\\d])\$(?=[^$\n]{0,200}?\\[a-z]{2})[^\s$][^$\n]{0,200}+(?<![\s\\])\$(?!\d)")
# How far a sum may reach from its currency.
_NEAR = 60


def sums_with_currency(text: str, lowered: str | None = None) -> list[Span]:
    spans, lowered = [], lowered or lower_case(text)
    if "\\" in text and "$" in text:  # $2 \times 3$
        text = blanked(text, [formula.span() for formula in _FORMULA.finditer(text)])
    # Most text has no cue, and so meets no pattern at all.
    places = (
        place for cue in filter(lowered.__contains__, said.CURRENCY_CUES) for place in _places(cue, lowered)
    )
    for start, end in merged([(max(place - _NEAR, 0), place + _NEAR) for place in places]):
        spans += [found.span() for found in _WITH_CURRENCY.finditer(text, start, end)]
    return spans


def _places(cue: str, lowered: str) -> Iterator[int]:
    place = -1
    while (place := lowered.find(cue, place + 1)) >= 0:
        yield place


def lower_case(text: str) -> str:
    """Of the same length: İ alone becomes two characters."""
    return text.replace("İ", "I").lower()
