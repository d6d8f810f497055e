"""Numbers as cooks write them: in digits, in words and in Han numerals, read exactly."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import meanings, spellings

SIGN_OF = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾", "1/5": "⅕", "1/6": "⅙"}
SIGN_OF |= {"1/8": "⅛", "3/8": "⅜", "5/8": "⅝", "7/8": "⅞"}
_SIGNS = {sign: written for written, sign in SIGN_OF.items()}

# "21/2" is 2 1/2 that lost its space in copying, so it has its whole part already.
_RUN_TOGETHER = r"[1-9](?:1[/⁄][2348]|2[/⁄]3|3[/⁄][48]|[57][/⁄]8)(?!\d)"
_AND = r"\s?(?:<joins.and>|&)\s"
_DIGITS = pattern(
    rf"(?:[1-9]\d{{0,2}}(?:{_AND}|\s[-–]\s(?=[1-7]/[2-8])|[ -])(?!{_RUN_TOGETHER}))?"
    r"\d{1,2}(?:[/⁄]|\s/\s(?=[2-9]\b))[1-9]\d?(?!\d)"
    rf"|(?:\d{{1,3}}(?:{_AND}|\s|(?<!0)-)?)?(?:[{''.join(_SIGNS)}]|&frac[1-7][2-8];)"
    r"|[1-9]\d?\s000(?!\d)"
    r"|\d{1,7}(?:[.,．]\d{1,6})?(?!\d)|(?<![\w.])\.\d{1,6}(?![\d/])"
)

_VALUES = {
    word: Fraction(value)
    for value in meanings("numbers")
    if value[0].isdigit()
    for word in spellings(f"numbers.{value}")
}
_DENOMINATORS = {
    word: int(row[1:]) for row in meanings("numbers") if row[0] == "/" for word in spellings(f"numbers.{row}")
}
ARTICLES = spellings("numbers.article")
HAN_NUMERALS = {word: value for word, value in _VALUES.items() if is_han(word)}
ANY_WORDS = {word: value for word, value in _VALUES.items() if not is_han(word)}
ANY_WORDS |= dict.fromkeys(ARTICLES, Fraction(1))
# Those that are numbers even where no unit bears it out.
NUMBER_WORDS = {word: ANY_WORDS[word] for word in ANY_WORDS.keys() - spellings("numbers.lookalike")}

HALF = Fraction(1, 2)
_HAN_WHOLE = "".join(word for word, value in HAN_NUMERALS.items() if value != HALF)
_HAN_FIRST = "".join(word for word, value in HAN_NUMERALS.items() if value)
HAN_NUMBER = pattern(f"[{_HAN_WHOLE}]<numbers.parts of>[{_HAN_WHOLE}]|[{_HAN_WHOLE}]{{1,5}}|[{_HAN_FIRST}]")
# Looking for one sign is many times as fast as trying every form of number at every place.
START_OF_A_NUMBER = pattern(rf"[\d.&{''.join(_SIGNS)}{_HAN_FIRST}](?:(?<![.&])|(?=\d|frac))")
_WORD = pattern(r"[A-Za-zÀ-ž]++")
_NEXT_WORD = pattern(r"(?:\s<numbers.and>)?[\s-]([A-Za-zÀ-ž]++)(?![\w-])")
_ONE_AND_A_HALF = pattern("<numbers.one and a half>", re.I)
_HUNDREDS = pattern(r"\s(?:<numbers.hundreds>|(<numbers.hundreds from five>))")
_AND_A_PART = pattern(
    r"(?:\s(?=[A-ž]))?(?:(<numbers.and a half>)|(<numbers.and a quarter>)|<numbers.and three quarters>)"
)
_PARTS = {1: HALF, 2: Fraction(1, 4), None: Fraction(3, 4)}
_A_PART = pattern(r"\s<numbers.after an article>")
OF_ONE = pattern(" <numbers.of one>")
DOZENS = pattern(r"\s?<numbers.dozens>", re.I)


class Figure(NamedTuple):
    """One number. Where a unit stands alone, as in "špetka soli", it is an empty span worth 1."""

    value: Fraction
    start: int
    end: int


def digits_at(text: str, position: int) -> Figure | None:
    """The number in digits at a position: 2, 1,5, 1 1/2 or ¾. A comma or point is decimal here."""
    number = _DIGITS.match(text, position)
    return Figure(parse_number(number[0]), position, number.end()) if number else None


@lru_cache(maxsize=2048)
def parse_number(text: str) -> Fraction:
    """The value of text that is known to be a number in digits."""
    if text[-1] == ";":
        text = f"{text[:-8]} {text[-3]}/{text[-2]}"
    elif text[-1] in _SIGNS:
        text = f"{text[:-1]} {_SIGNS[text[-1]]}"
    elif re.fullmatch(_RUN_TOGETHER, text):
        text = f"{text[0]} {text[1:]}"
    parts = re.findall(r"[\d.,．/]+", re.sub(r"\s?[/⁄]\s?", "/", text))
    if "/" in parts[-1]:
        above, below = parts[-1].split("/")
        return Fraction(int(above), int(below)) + (int(parts[0]) if len(parts) > 1 else 0)
    whole, _, decimals = "".join(parts).replace(",", ".").replace("．", ".").partition(".")
    return Fraction(int(whole + decimals), 10 ** len(decimals))


def words_at(text: str, position: int, known: dict[str, Fraction] = NUMBER_WORDS) -> Figure | None:
    """The number in words at a position: "půl", "twenty-four", "dvě stě padesát"."""
    if whole := _ONE_AND_A_HALF.match(text, position):
        return Figure(1 + HALF, *whole.span())
    word = _WORD.match(text, position)
    if not word or not (value := known.get(word[0].lower())):
        return None
    end = word.end()
    if (hundreds := _HUNDREDS.match(text, end)) and (5 if hundreds[1] else 1) <= value < 10:
        value, end = value * 100, hundreds.end()
    while value >= 20 and (word := _NEXT_WORD.match(text, end)):
        more, room = _VALUES.get(word[1], HALF), 0 if value % 10 else 10 if value % 100 else 100
        if not 1 <= more < room:
            break
        value, end = value + more, word.end()
    return Figure(value, position, end)


def with_parts(text: str, figure: Figure) -> Figure:
    """With the words that go on after it: "tři čtvrtě", "1 and a half"."""
    word = _NEXT_WORD.match(text, figure.end)
    below = _DENOMINATORS.get(word[1]) if word and word.start(1) == figure.end + 1 else None
    if text[figure.start : figure.end].lower() in ARTICLES and not _A_PART.match(text, figure.end):
        return figure
    if word and below and figure.value.denominator == 1 and figure.value < below:
        return Figure(figure.value / below, figure.start, word.end())
    part = added_part(text, figure.end)
    return Figure(figure.value + part.value, figure.start, part.end) if part else figure


def added_part(text: str, position: int) -> Figure | None:
    """The "a půl" of "hrnek a půl"."""
    part = _AND_A_PART.match(text, position)
    return Figure(_PARTS[part.lastindex], *part.span()) if part else None


def parse_chinese(text: str) -> tuple[Fraction, Fraction | None]:
    """A numeral such as 十二, 半 or 三分之一. Two digits in a row, as in 两三, are a range."""
    values = [HAN_NUMERALS[sign] for sign in text if sign in HAN_NUMERALS]
    if len(values) == 1:
        return values[0], None
    if len(values) < len(text):
        return values[-1] / (values[0] or 1), None
    if len(values) == 2 and max(values) < 10:
        return min(values), max(values)
    total = digit = Fraction(0)
    for value in values:
        total, digit = (total + (digit or 1) * value, Fraction(0)) if value >= 10 else (total, value)
    return total + digit, None


def with_signs_apart(text: str) -> str:
    """Before text is folded, or "1½" would become eleven halves."""
    return text if text.isascii() else re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
