"""Numbers as cooks write them: reading them exactly, and writing them back in the same style."""

import re
from fractions import Fraction
from functools import lru_cache

_SIGNS = dict(
    zip(
        "½⅓⅔¼¾⅛⅜⅝⅞⅕⅙",
        ["1/2", "1/3", "2/3", "1/4", "3/4", "1/8", "3/8", "5/8", "7/8", "1/5", "1/6"],
        strict=True,
    )
)
SIGN_OF = {written: sign for sign, written in _SIGNS.items()}
_SIGN = rf"(?:[{''.join(_SIGNS)}]|&frac[1-7][2-8];)"

# "21/2" is 2 1/2 that lost its space in copying, so it has its whole part already.
_RUN_TOGETHER = r"[1-9](?:1[/⁄][2348]|2[/⁄]3|3[/⁄][48]|[57][/⁄]8)(?!\d)"

# What a number can start with, as the inside of a character class.
FIRST_SIGNS = rf"\d.&{''.join(_SIGNS)}"
NUMBER = (
    rf"(?:(?:[1-9]\d{{0,2}}(?:\s?(?:and|a|&)\s|\s[-–]\s(?=[1-7]/[2-8])|[ -])(?!{_RUN_TOGETHER}))?"
    r"\d{1,2}(?:[/⁄]|\s/\s(?=[2-9]\b))[1-9]\d?(?!\d)"
    rf"|(?:\d{{1,3}}(?:\s?(?:and|a|&)\s|\s|(?<!0)-)?)?{_SIGN}"
    # "1 500 g brambor" is one number, but "1 400 g can" is two.
    r"|[1-9]\d?\s(?:000|\d\d0(?=\s(?:g|ml)\s(?!can\b|tin\b|jar|pack|pk|bag|box|tub|bott|plech|bal|konz)))(?!\d)"
    r"|\d{1,7}(?:[.,．]\d{1,4})?(?!\d)|(?<![\w.])\.\d{1,3}(?![\d/]))"
)

_WORDS = {
    "1": "a an one jeden jedna jedno jednu jednoho jedné jedne",
    "2": "two dva dvě dve dvou",
    "3": "three tři tri tří",
    "4": "four čtyři ctyri čtyř",
    "5": "five pět",
    "6": "six šest sest",
    "7": "seven sedm",
    "8": "eight osm",
    "9": "nine devět devet",
    "10": "ten deset",
    "11": "eleven jedenáct",
    "12": "twelve dozen dvanáct tucet",
    "13": "thirteen třináct",
    "14": "fourteen čtrnáct",
    "15": "fifteen patnáct",
    "16": "sixteen šestnáct",
    "17": "seventeen sedmnáct",
    "18": "eighteen osmnáct",
    "19": "nineteen devatenáct",
    "20": "twenty dvacet",
    "25": "pětadvacet",
    "30": "thirty třicet",
    "40": "forty čtyřicet",
    "50": "fifty padesát",
    "60": "sixty šedesát",
    "70": "seventy sedmdesát",
    "80": "eighty osmdesát",
    "90": "ninety devadesát",
    "100": "sto",
    "1/8": "osmina osminu osminka osminku",
    "1/2": "half půl pul půlka půlku půlky polovina polovinu poloviny",
    "1/3": "třetina třetinu",
    "1/4": "quarter čtvrt ctvrt čtvrtka čtvrtku čtvrtina",
    "3/4": "třičtvrtě",
}
NUMBER_WORDS = {word: value for value, words in _WORDS.items() for word in words.split()}
_CHINESE_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_CHINESE_PLACES = {"十": 10, "百": 100}


@lru_cache(maxsize=2048)
def parse_number(text: str) -> Fraction:
    """The value of text that matches NUMBER. A comma or point is decimal here."""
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


def parse_chinese(text: str) -> tuple[Fraction, Fraction | None]:
    """A numeral such as 十二 or 半. Two digits in a row, as in 两三, are a range."""
    if text == "半":
        return Fraction(1, 2), None
    if len(text) == 2 and all(digit in _CHINESE_DIGITS for digit in text):
        low, high = sorted(_CHINESE_DIGITS[digit] for digit in text)
        return Fraction(low), Fraction(high)
    total = digit = 0
    for sign in text:
        if sign in _CHINESE_PLACES:
            total, digit = total + (digit or 1) * _CHINESE_PLACES[sign], 0
        else:
            digit = _CHINESE_DIGITS[sign]
    return Fraction(total + digit), None


def rounded(value: Fraction, fine: bool = False) -> Fraction:
    """As exact as a kitchen can measure, and never zero. Large units such as kg need to be `fine`."""
    places = 0 if value >= 10 else 1 if value >= 1 else 2
    if (
        fine
        or (value < 100 and (value * 2).denominator == 1)
        or (value < 10 and (value * 4).denominator == 1)
    ):
        places += 1
    while 0 < value * 10**places < 1:
        places += 1
    return Fraction(int(value * 10**places + Fraction(1, 2)), 10**places)


def as_decimal(value: Fraction, mark: str) -> str:
    """An already rounded value in digits."""
    return f"{float(value):.9f}".rstrip("0").rstrip(".").replace(".", mark)


def kitchen_fraction(value: Fraction) -> Fraction | None:
    """The whole number, half, third, quarter or eighth within 4% of a value."""
    nearest = min((Fraction(round(value * parts), parts) for parts in (3, 8)), key=lambda n: abs(n - value))
    return nearest if abs(nearest - value) * 25 <= value < 20 else None


def as_fraction(value: Fraction, signs: bool) -> str:
    whole, part = divmod(value, 1)
    if not part:
        return str(whole)
    if signs and str(part) in SIGN_OF:
        return f"{whole or ''}{SIGN_OF[str(part)]}"
    return f"{whole} {part}" if whole else str(part)
