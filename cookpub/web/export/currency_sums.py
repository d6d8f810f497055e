"""Finding sums that have their currency beside them, which can be nothing but money."""

import re
from collections.abc import Iterator

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span, blanked, merged
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import meanings, words
from cookpub.language.word_lists import WORD_END, WORD_START, any_of, said, spellings
from cookpub.quantities import money
from cookpub.quantities.decimals import FIGURE

CODES = " ".join(money.CODES).lower()
_NAMES = {word for row in meanings("currencies").values() for word in row} - {
    *words("currencies.also a piece")
}
CURRENCIES = " ".join(sorted(word for word in _NAMES if not is_han(word)))
_HAN_CURRENCIES = " ".join(sorted(filter(is_han, _NAMES)))
NUMERAL, UNIT = any_of(said("small numerals"), said("round numerals")), any_of(said("units"))
_CODE, _NAME = any_of(CODES), any_of(CURRENCIES, CODES)
HAN_NUMERALS, HAN_ROUND_NUMERALS = (
    said(each).replace(" ", "") for each in ("han numerals", "han round numerals")
)
_HAN_NAME = f"(?!{any_of(said('han not money'))}){any_of(_HAN_CURRENCIES)}"
_CURRENCY = (
    rf"(?:{_NAME}|(?:nt|us|hk)?\\?[{money.SIGNS}]|(?-i:{'|'.join(money.CASED_CODES)}){WORD_END}|{_HAN_NAME})"
)
_GAP = r"(?:[ \xa0\u202f\u2009*_]|&nbsp;|</?(?:b|i|em|strong)>){0,4}+"
# "3.- 5. nálev" is a range.
_DASH = r"(?:,[-–]{1,2}(?!\d)|(?<=\d\d)\.[-–]{1,2}(?! ?\d\d?\.|\d))"
# In "Rou Gui 2019 - 300 Kč" the year starts no range.
_FROM = (
    rf"(?:(?!(?:19|20)\d\d [-–]){FIGURE}(?: ?[-–~] ?| ?(?:<joins.to>|<joins.or>) ?)"
    rf"|(?:(?<=\bz )|(?<=\bze )|(?<=\bod )|(?<=\bmezi )|(?<=\bbetween )){FIGURE} (?:na|do|a|and) )"
)
_WITH_CURRENCY = pattern(
    rf"(?=\d)(?<![\d])(?<!\d[.,])(?:(?<!\d-){_FROM})?{FIGURE}(?: ?(?:k|tis\.?|tisíce?|多|万))?"
    rf"(?:{_DASH}?{_GAP}\n?{_CURRENCY}|{_DASH})"
    rf"|(?:(?:{WORD_START}(?:us|nt|hk|ca|au))?\\?[{money.SIGNS}]|{WORD_START}(?:{_CODE}\.?|(?-i:NT)))"
    rf"{_GAP}(?:{FIGURE}|\.\d\d?)"
    rf"(?:[-–]{FIGURE}(?! ?{UNIT}))?(?:{_DASH}|k{WORD_END}| ?{_CODE})?"
    rf"|{WORD_START}(?:{NUMERAL}[ -]?){{1,5}}{_NAME}"
    rf"|[{HAN_NUMERALS}{HAN_ROUND_NUMERALS}]{{1,8}}+多?"
    rf"(?:块钱|(?<=[十百千万多]){_HAN_NAME}|(?<=[百千])块)",
    re.I,
)
_WORDS = spellings(CODES, CURRENCIES, _HAN_CURRENCIES)
# Each sum has one of these in it, in lower case.
_CUES = (
    *(word for word in _WORDS if not any(other in word for other in _WORDS if other != word)),
    *(f" {name.lower()}" for name in money.CASED_CODES),
    *(*money.SIGNS, ",-", ",–", ".-", ".–", "百块", "千块"),
)
_FORMULA = pattern(r"(?<![\\\d])\$(?=[^$\n]{0,200}?\\[a-z]{2})[^\s$][^$\n]{0,200}+(?<![\s\\])\$(?!\d)")
# How far a sum may reach from its currency.
_NEAR = 60


def sums_with_currency(text: str) -> list[Span]:
    lowered = text.replace("İ", "I").lower()  # İ alone would become two characters.
    if "\\" in text and "$" in text:  # $2 \times 3$
        text = blanked(text, [formula.span() for formula in _FORMULA.finditer(text)])
    # Most text has no cue, and so meets no pattern at all.
    places = (place for cue in filter(lowered.__contains__, _CUES) for place in _places(cue, lowered))
    near = merged([(max(place - _NEAR, 0), place + _NEAR) for place in places])
    return [found.span() for start, end in near for found in _WITH_CURRENCY.finditer(text, start, end)]


def _places(cue: str, lowered: str) -> Iterator[int]:
    place = -1
    while (place := lowered.find(cue, place + 1)) >= 0:
        yield place
