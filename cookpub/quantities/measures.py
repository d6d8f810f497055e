"""Finding the numbers in a line, each with its range, its unit and its place."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN, Span
from cookpub.quantities import units
from cookpub.quantities.numbers import FIRST_SIGNS, NUMBER, NUMBER_WORDS, parse_chinese, parse_number

_HAN_NUMERALS = "一二两三四五六七八九十半"
_NUMBER = pattern(f"{NUMBER}|[{_HAN_NUMERALS}][一二两三四五六七八九十百]{{0,4}}")
# Looking for one sign is many times as fast as trying every form of number at every place.
_START_OF_A_NUMBER = pattern(f"[{FIRST_SIGNS}{_HAN_NUMERALS}]")
_WORD = pattern(r"(\s*+-?)([A-Za-zÀ-ž]++|[^\W\d_]{1,2})(\.?)")
_JOINER = pattern(
    r"\s*+(?:- to\b|-(?:to|or)-|[-–—~～〜－至到+]|to\b|or\b|a[žz]\b|nebo\b|[，、](?=\d++ ?[个只根片]))\s*+"
)
_AFTER_A_WORD = pattern(r"(?:(\s(?:a )?dozen)|(?: of)? an?)\b")
_AND_A_PART = pattern(
    r"\s(?:and|a)\s(?:((?:a|one)[ -]half|p[ůu]l)|((?:a|one)[ -]quarter|[čc]tvrt)"
    r"|(three[ -]quarters?|tři ?čtvrtě))\b"
)
_PARTS = {1: Fraction(1, 2), 2: Fraction(1, 4), 3: Fraction(3, 4)}
_HUNDREDS = pattern(r"\s(?:hundred|stě|sta|(?<=[tm] )set)\b")
_NEXT_NUMERAL = pattern(r"(?:\sand)?[\s-]([^\W\d]{3,})\b(?!-)")
_PART_AND_UNIT = pattern(r"(p[ůu]l|čtvrt)(?=(?:kil[oa]|litru?)\b)", re.I)
_OF_THE_SECOND = pattern(r"\s?druh(?:ého|é|a)\b")
_CHINESE_FRACTION = pattern("([二三四五六八])分之([一二三])")
_DASH = pattern(r"\s*+[-–—]\s*+(?=[A-Za-z]{2})")
_DENOMINATORS = {"half": 2, "polovin": 2, "third": 3, "třetin": 3, "quarter": 4, "fourth": 4}
_DENOMINATORS |= {"čtvrtě": 4, "ctvrte": 4, "čtvrtin": 4, "eighth": 8, "osmin": 8}
_DENOMINATOR = pattern(rf"[\s-]({'|'.join(_DENOMINATORS)})([sayu]?)(?![\w-])")
_DOZEN = pattern(r"\s?(?:dozen|doz\b\.?|tuc(?:et|ty|tů|tu)\b)", re.I)
_OF_A = pattern(r"(?: of)? an?(?= )")
_NEIGHBOURS = pattern(r"(\d\d?)(\s?)/\s?(\d\d?)")
_PLURAL = pattern(r"(?:\s[a-z]++){0,2}?\s[a-z]+[^s\W]s\b", re.I)
_VAGUE = {"few", "little", "couple", "bit", "lot", "touch", "splash", "drizzle", "dab", "squeeze"}


class Figure(NamedTuple):
    """One number. Where a unit stands alone, as in "špetka soli", it is an empty span worth 1."""

    value: Fraction
    start: int
    end: int


class Measure(NamedTuple):
    start: int
    end: int
    figures: tuple[Figure, ...]
    quantity: Fraction
    quantity_max: Fraction | None
    unit: str | None
    unit_words: tuple[Span, ...]
    # It reads in two ways: "2/3 apples".
    doubtful: bool = False


def unit_at(text: str, position: int) -> tuple[str | None, tuple[Span, ...], int]:
    """The unit that follows a position, the places of its words, and its end."""
    if (dash := _DASH.match(text, position)) and text[position - 1 : position].isnumeric():
        # "8- ounce", "13.5 – ounce"
        found = unit_at(text, dash.end())
        if found[0] in units.MEASURED or found[0] in units.LENGTHS:
            return found
    spans: list[Span] = []
    end, modifier = position, ""
    while len(spans) < 3 and (word := _WORD.match(text, end)):
        written, start = word[2], word.start(2)
        if written[0] >= "⺀":
            for size in (2, 1):
                if code := units.CHINESE_CODES.get(written[:size]):
                    return code, (), start + len(written[:size])
            if written[0] in "小大整" and (code := units.CHINESE_CODES.get(written[1:])):
                return code, (), start + 2
            # Before other words, 份 is a part in a ratio, or the recipe itself.
            if written == "份" and text[start + 1 :].lstrip(" ")[:1] in ("", HIDDEN, "（", "("):
                return "serving", (), start + 1
            break
        key, end = written.lower(), word.end()
        spans.append(word.span(2))
        if code := units.CAPITAL_CODES.get(written) or units.CODES.get(key):
            if text[end : end + 1] in ("-", "'") and text[end + 1 : end + 2].isalpha():
                break
            if code == "clove" and modifier == "whole":  # the spice
                break
            return units.modified_code(code, modifier) if modifier else code, tuple(spans), end
        if key not in units.MODIFIERS:
            break
        modifier = key
    return None, (), position


def measures(text: str, position: int = 0) -> Iterator[Measure]:
    """Every measure in digits or Chinese numerals from a position on."""
    while first := _START_OF_A_NUMBER.search(text, position):
        if not (number := _NUMBER.match(text, first.start())):
            position = first.end()
            continue
        start, position = number.span()
        if first[0] in _HAN_NUMERALS:
            measure = _chinese_measure(text, start, position)
        elif text[start - 1 : start].isdigit():
            continue
        else:
            measure = _measure(text, Figure(parse_number(number[0]), start, position))
        if measure:
            position = measure.end
            yield measure


def measure_in_words(text: str, position: int) -> Measure | None:
    """A measure such as "půl hrnku", "two" or "špetka" that starts at a position."""
    if not (word := _WORD.match(text, position)):
        return None
    key, (start, end) = word[2].lower(), word.span(2)
    if glued := _PART_AND_UNIT.match(text, start):  # "půlkilo"
        key, end = glued[1].lower(), glued.end()
    if key in NUMBER_WORDS:
        value, end = _whole_numeral(text, parse_number(NUMBER_WORDS[key]), end)
        if more := _AND_A_PART.match(text, end):
            value, end = value + _PARTS[more.lastindex or 1], more.end()
        elif more := _AFTER_A_WORD.match(text, end):
            value, end = value * 12 if more[1] else value, more.end()
        following = text[end:].lower().split()[:2]
        if key in ("a", "an"):
            if following[:1] in (["half"], ["quarter"]):
                return _from(start, measure_in_words(text, end))
            if _VAGUE.intersection(following) or not (more or unit_at(text, end)[0] or len(following) == 1):
                return None
        if following[:1] in (["and"], ["&"], ["spice"]):
            return None
        return _measure(text, Figure(value, start, end))
    if key in units.SINGULARS or key in units.MODIFIERS:
        unit, words, end = unit_at(text, start)
        last = text[slice(*words[-1])].lower() if words else ""
        if last in units.SINGULARS and (unit not in ("clove", "stalk", "leaf", "pcs") or last[:3] == "str"):
            # In English only "of" tells a "glass of wine" from "glass noodles".
            plain = units.is_czech_unit(last) or unit in ("pinch", "handful", "bunch", "dash", "sprig")
            if plain or last in ("šp", "kilo") or text.startswith(" of ", end):
                one = Fraction(1)
                return _and_a_half(
                    text, Measure(start, end, (Figure(one, start, start),), one, None, unit, words)
                )
    return None


def _whole_numeral(text: str, value: Fraction, end: int) -> tuple[Fraction, int]:
    """The value and the end of a numeral in several words: "dvě stě padesát", "twenty-four"."""
    if value == Fraction(1, 2) and (second := _OF_THE_SECOND.match(text, end)):  # "půl druhého"
        return Fraction(3, 2), second.end()
    if value < 10 and (hundreds := _HUNDREDS.match(text, end)):
        value, end = value * 100, hundreds.end()
    while value >= 20 and (word := _NEXT_NUMERAL.match(text, end)):
        more, room = NUMBER_WORDS.get(word[1], ""), 0 if value % 10 else 10 if value % 100 else 100
        if not more.isdigit() or int(more) >= room:
            break
        value, end = value + int(more), word.end()
    return value, end


def _from(start: int, measure: Measure | None) -> Measure | None:
    return measure and measure._replace(start=start, figures=(measure.figures[0]._replace(start=start),))


def _measure(text: str, low: Figure) -> Measure | None:
    is_digits = text[low.start].isdigit()
    low = _with_denominator(text, low)
    if is_digits and (part := _AND_A_PART.match(text, low.end)):
        low = Figure(low.value + _PARTS[part.lastindex or 1], low.start, part.end())
    elif low.value.denominator > 1 and (article := _OF_A.match(text, low.end)):  # "1/3 of a cup"
        low = low._replace(end=article.end()) if unit_at(text, article.end())[0] else low
    measure = _range(text, low)
    if not measure:
        return None
    if not measure.unit and (dozen := _DOZEN.match(text, measure.end)):
        most = measure.quantity_max and measure.quantity_max * 12
        return measure._replace(end=dozen.end(), quantity=measure.quantity * 12, quantity_max=most)
    if low.value.denominator > 1 and measure.unit not in units.MEASURED and not measure.quantity_max:
        return _slashed(text, measure)
    return _and_a_half(text, measure)


def _with_denominator(text: str, figure: Figure) -> Figure:
    """A fraction in words: "tři čtvrtě", "two thirds". But "2 quarter chickens" are two."""
    word = _DENOMINATOR.match(text, figure.end)
    if not word or figure.value.denominator > 1 or figure.value >= _DENOMINATORS[word[1]]:
        return figure
    is_an_adjective = word[0][0] != "-" and word[1] in ("quarter", "third") and not word[2]
    if is_an_adjective and figure.value > 1 and unit_at(text, word.end())[0] not in units.MEASURED:
        return figure
    return Figure(figure.value / _DENOMINATORS[word[1]], figure.start, word.end())


def _range(text: str, low: Figure) -> Measure | None:
    unit, words, end = unit_at(text, low.end)
    low = _with_thousands(text, low, unit)
    joiner = _JOINER.match(text, end)
    if joiner and (high := _figure_at(text, joiner.end())):
        high_unit, high_words, high_end = unit_at(text, high.end)
        high = _with_thousands(text, high, high_unit)
        if "+" in joiner[0]:
            if not unit:
                total = low.value + high.value
                return Measure(low.start, high_end, (low, high), total, None, high_unit, high_words)
        elif high.value > low.value and unit in (None, high_unit):
            # "1 - 400 g can" is no range.
            if not unit and high_unit in units.MEASURED and 0 < low.value * 12 < high.value:
                return Measure(low.start, end, (low,), low.value, None, None, ())
            return Measure(low.start, high_end, (low, high), low.value, high.value, high_unit, high_words)
    return Measure(low.start, end, (low,), low.value, None, unit, words) if low.value else None


def _slashed(text: str, measure: Measure) -> Measure:
    """Nobody counts five sixths of a bay leaf: "5/6" is five or six."""
    figure = measure.figures[0]
    pair = _NEIGHBOURS.fullmatch(text, figure.start, figure.end)
    if not pair or not 1 < int(pair[1]) < int(pair[3]):
        return measure
    low, high = Fraction(pair[1]), Fraction(pair[3])
    is_plural = bool(_PLURAL.match(text, figure.end))
    if (low > 3 and high - low < 3) or (pair[2] and is_plural):
        return measure._replace(figures=(figure._replace(value=low),), quantity=low, quantity_max=high)
    return measure._replace(doubtful=is_plural or bool(pair[2]))


def _and_a_half(text: str, measure: Measure) -> Measure:
    """In "hrnek a půl" the first figure includes the half, and a figure worth nothing marks its words."""
    half = _AND_A_PART.match(text, measure.end) if measure.unit and not measure.quantity_max else None
    if not half or unit_at(text, half.end())[0]:
        return measure
    value = measure.quantity + _PARTS[half.lastindex or 1]
    figures = (measure.figures[0]._replace(value=value), Figure(Fraction(0), *half.span()))
    return measure._replace(end=half.end(), figures=figures, quantity=value)


def _figure_at(text: str, position: int) -> Figure | None:
    if (number := _NUMBER.match(text, position)) and number[0][0] not in _HAN_NUMERALS:
        return Figure(parse_number(number[0]), *number.span())
    word = _WORD.match(text, position)
    if word and len(word[2]) > 2 and word[2] in NUMBER_WORDS:
        return Figure(parse_number(NUMBER_WORDS[word[2]]), *word.span(2))
    return None


def _with_thousands(text: str, figure: Figure, unit: str | None) -> Figure:
    """Nobody weighs to a thousandth of a gram: "1,500 g" is 1500, while "1,500 kg" is 1.5."""
    _, start, end = figure
    if end - start > 4 and unit in ("g", "ml", "mg") and text[end - 4] in ",." and text[start] != "0":
        return figure._replace(value=figure.value * 1000)
    return figure


def _chinese_measure(text: str, start: int, end: int) -> Measure | None:
    """Without a unit, a numeral is part of a name: 五花肉, 八角, 十三香."""
    if (part := _CHINESE_FRACTION.match(text, start)) and (found := unit_at(text, part.end()))[0]:
        value = parse_chinese(part[2])[0] / parse_chinese(part[1])[0]
        return Measure(start, found[2], (Figure(value, *part.span()),), value, None, found[0], ())
    if (
        end - start > 1
        and text[end - 1] == "两"
        and not (text[start:end] == "一两" and unit_at(text, end)[0])
    ):
        end -= 1
    if text[end : end + 1] in ("到", "至") and (upper := _NUMBER.match(text, end + 1)):
        most = None if upper[0][0].isdigit() else _chinese_measure(text, *upper.span())
        least = parse_chinese(text[start:end])[0] if most and "半" not in text[start:end] else None
        if most and least and least < most.quantity:
            figures = (Figure(least, start, end), *most.figures)
            return Measure(start, most.end, figures, least, most.quantity, most.unit, ())
    unit, _, unit_end = unit_at(text, end)
    numeral = text[start:end]
    if not unit or text[start - 1 : start] in ("之", "第", "每") or ("半" in numeral and numeral != "半"):
        return None
    low, high = parse_chinese(numeral)
    if text[unit_end : unit_end + 1] == "半" and not high:
        low += Fraction(1, 2)
        half = Figure(Fraction(0), unit_end, unit_end + 1)
        return Measure(start, unit_end + 1, (Figure(low, start, end), half), low, None, unit, ())
    return Measure(start, unit_end, (Figure(low, start, end),), low, high, unit, ())
