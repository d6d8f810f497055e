"""Finding the measures in a text: each number with its range, its unit and its place."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN, Span
from cookpub.language.vocabulary import spellings
from cookpub.quantities import numbers, units
from cookpub.quantities.numbers import HAN_NUMERALS, Figure

_WORD = pattern(r"(\s*+[-–—]\s++|\s*+[-–—]?)([A-Za-zÀ-ž]++|[^\W\d_]{1,2})(\.?)")
_SHARE = pattern(rf"<measures.share>(?= *+(?:$|[{HIDDEN}（(]))")
_JOINERS = r"(?:- ?)?(?:<joins.to>|<joins.or>)-?|[-–—~～〜－+]|[，、](?=\d++ ?<measures.counter>)"
_JOINER = pattern(rf"\s*+(?:{_JOINERS})\s*+")
_MAY_GO_ON = pattern(rf"\s*+(?:{_JOINERS}|<joins.and>|<numbers.and a half>)")
_SPACED_THOUSANDS = pattern(r"([1-9]\d?\s\d\d0)(?:\s?[-–]\s?\d\d?\s\d\d0)?(?=\s)")
_NEIGHBOURS = pattern(r"(\d\d?)(\s?)/\s?(\d\d?)")
_PLURAL = pattern(r"(?:\s[a-z]++){0,2}?\s[a-z]+[^s\W]s\b", re.I)
_OF = pattern(" <measures.of> ")
_IN_A_NAME = pattern(r"\s<measures.in a name>", re.I)
_PART_AS_A_NAME = pattern(r"\s<measures.part as a name>")
_VAGUE, _ONE_UNIT = spellings("measures.vague"), spellings("measures.one unit")
_NOT_AN_AMOUNT, _PREFIXES = spellings("measures.not an amount"), tuple(spellings("numbers.prefix"))
_LOOKALIKES = spellings("numbers.lookalike")
# Nobody measures a thousandth of these.
_SMALLEST = ("g", "ml", "mg")
# With no number, the first are more often a food's name, and the second are always a unit.
_ALSO_FOODS = ("clove", "stalk", "leaf", "pcs")
_NEVER_FOODS = ("pinch", "handful", "bunch", "dash", "sprig")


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


def measures(text: str, position: int = 0) -> Iterator[Measure]:
    """Every measure in digits or Chinese numerals from a position on."""
    while first := numbers.START_OF_A_NUMBER.search(text, position):
        start, position = first.span()
        measure = None
        if first[0] in HAN_NUMERALS:
            if numeral := numbers.HAN_NUMBER.match(text, start):
                measure, position = _chinese_measure(text, *numeral.span()), numeral.end()
        elif figure := numbers.digits_at(text, start):
            position = figure.end
            measure = None if text[start - 1 : start].isdigit() else _measure(text, figure)
        if measure:
            position = measure.end
            yield measure


def measure_in_words(text: str, position: int) -> Measure | None:
    """A measure such as "půl hrnku", "two" or "špetka" that starts at a position."""
    if not (word := _WORD.match(text, position)):
        return None
    key, start = word[2].lower(), word.start(2)
    if key in units.SINGULARS or key in units.MODIFIERS:
        return _lone_unit(text, start)
    if key not in numbers.ANY_WORDS and not key.startswith(_PREFIXES):
        return None
    if not (figure := numbers.words_at(text, start, numbers.ANY_WORDS) or _prefix(key, start)):
        return None
    if key in _LOOKALIKES and unit_at(text, figure.end)[0] not in units.MEASURED:  # "PET láhev"
        return None
    figure = _with_parts(text, figure)
    if dozens := numbers.DOZENS.match(text, figure.end):
        figure = Figure(figure.value * 12, start, dozens.end())
    elif figure.value < 1 and (article := numbers.OF_ONE.match(text, figure.end)):
        figure = figure._replace(end=article.end())
    if key in numbers.ARTICLES and figure.end == word.end(2):
        following = text[figure.end :].lower().split()[:2]
        if _VAGUE.intersection(following) or not (unit_at(text, figure.end)[0] or len(following) == 1):
            return None
    return None if _IN_A_NAME.match(text, figure.end) else _measure(text, figure)


def unit_at(text: str, position: int) -> tuple[str | None, tuple[Span, ...], int]:
    """The unit that follows a position, the places of its words, and its end."""
    spans: tuple[Span, ...] = ()
    end, modifier, is_set_off = position, "", False
    while len(spans) < 3 and (word := _WORD.match(text, end)):
        gap, written = word.group(1, 2)
        if gap.strip() and not gap.endswith("-"):
            # After a dash only a size goes on: "13.5 – ounce can".
            if spans or len(written) < 2 or not text[position - 1 : position].isnumeric():
                break
            is_set_off = True
        if written >= "⺀":
            code, end = (None, 0) if is_set_off else _chinese_unit(text, word.start(2), written)
            return code, (), end if code else position
        key, end = written.lower(), word.end()
        spans += (word.span(2),)
        if code := units.CODES.get(written) or units.CODES.get(key):
            code = units.modified_code(code, modifier) if modifier else code
            is_in_a_compound = text[end : end + 1] in ("-", "'") and text[end + 1 : end + 2].isalpha()
            is_a_size = code in units.MEASURED or code in units.LENGTHS
            if not code or is_in_a_compound or (is_set_off and not is_a_size):
                break
            return code, spans, end
        if key not in units.MODIFIERS:
            break
        modifier = key
    return None, (), position


def _chinese_unit(text: str, start: int, signs: str) -> tuple[str | None, int]:
    if code := units.CHINESE_CODES.get(signs):
        return code, start + len(signs)
    if code := units.CHINESE_CODES.get(signs[0]):
        return code, start + 1
    if signs[0] in units.MODIFIERS:
        return units.CHINESE_CODES.get(signs[1:]), start + 2
    return "serving" if _SHARE.match(text, start) else None, start + 1


def _lone_unit(text: str, start: int) -> Measure | None:
    """A unit with no number is one of itself, where it cannot be part of a name."""
    unit, words, end = unit_at(text, start)
    last = text[slice(*words[-1])].lower() if words else ""
    is_sure = unit in _NEVER_FOODS or units.is_czech_unit(last) or _OF.match(text, end)
    if last in _ONE_UNIT or (is_sure and last in units.SINGULARS and unit not in _ALSO_FOODS):
        one = Fraction(1)
        return _and_a_half(text, Measure(start, end, (Figure(one, start, start),), one, None, unit, words))
    return None


def _prefix(word: str, start: int) -> Figure | None:
    """The number in "půlkilo"."""
    for prefix in _PREFIXES:
        if word.startswith(prefix) and len(unit := word[len(prefix) :]) > 3 and unit in units.CODES:
            return Figure(numbers.NUMBER_WORDS[prefix], start, start + len(prefix))
    return None


def _measure(text: str, low: Figure) -> Measure | None:
    measure = _with_unit(text, low)
    if measure.unit and low.value.denominator == 1 and not _MAY_GO_ON.match(text, measure.end):
        return measure if low.value else None
    if not measure.unit and (longer := _with_parts(text, low)) is not low:
        measure = _with_unit(text, longer)
    if joiner := _JOINER.match(text, measure.end):
        measure = _with_upper_end(text, measure, joiner)
    if not measure.quantity and not measure.quantity_max:
        return None
    if not measure.unit and (dozens := numbers.DOZENS.match(text, measure.end)):
        most = measure.quantity_max and measure.quantity_max * 12
        return measure._replace(end=dozens.end(), quantity=measure.quantity * 12, quantity_max=most)
    if measure.unit not in units.MEASURED and measure.quantity.denominator > 1 and not measure.quantity_max:
        return _slashed(text, measure)
    return _and_a_half(text, measure)


def _with_parts(text: str, figure: Figure) -> Figure:
    whole = numbers.with_parts(text, figure)
    if whole is not figure and figure.value > 1 and _PART_AS_A_NAME.match(text, figure.end):
        return whole if unit_at(text, whole.end)[0] in units.MEASURED else figure
    article = numbers.OF_ONE.match(text, whole.end) if whole.value.denominator > 1 else None
    if article and unit_at(text, article.end())[0]:  # "1/3 of a cup"
        return whole._replace(end=article.end())
    return whole


def _with_unit(text: str, figure: Figure) -> Measure:
    unit, words, end = unit_at(text, figure.end)
    if not unit and (spaced := _SPACED_THOUSANDS.match(text, figure.start)):
        # "1 500 g brambor" is one number, but "1 400 g can" is two.
        after = unit_at(text, spaced.end())
        if after[0] in _SMALLEST and unit_at(text, after[2])[0] not in units.CONTAINERS:
            figure = Figure(numbers.parse_number(spaced[1]), *spaced.span(1))
            unit, words, end = unit_at(text, figure.end)
    else:
        figure = _with_thousands(text, figure, unit)
    return Measure(figure.start, end, (figure,), figure.value, None, unit, words)


def _with_thousands(text: str, figure: Figure, unit: str | None) -> Figure:
    """Both "1,500 g" and "1.500 g" are 1500, while "1,500 kg" is 1.5.

    "14.175 g" is half an ounce: a program writes decimals so, with a point and no zero at the end.
    """
    _, start, end = figure
    if end - start < 5 or unit not in _SMALLEST or text[start] == "0":
        return figure
    has_thousands = text[end - 4] == "," or (text[end - 4] == "." and text[end - 1] == "0")
    return figure._replace(value=figure.value * 1000) if has_thousands else figure


def _with_upper_end(text: str, low: Measure, joiner: re.Match[str]) -> Measure:
    """A range such as "2-3 lžíce", or a sum such as "2 + 1"."""
    figure = numbers.digits_at(text, joiner.end()) or numbers.words_at(text, joiner.end())
    if not figure or text[figure.start : figure.end].lower() in numbers.ARTICLES:
        return low
    high = _with_unit(text, figure)
    first = low.figures[0] if low.unit else _with_thousands(text, low.figures[0], high.unit)
    both = high._replace(start=low.start, figures=(first, *high.figures))
    if "+" in joiner[0]:
        return low if low.unit else both._replace(quantity=first.value + high.quantity)
    is_a_size = not low.unit and high.unit in units.MEASURED and 0 < first.value * 12 < high.quantity
    if is_a_size or high.quantity <= first.value or low.unit not in (None, high.unit):  # "1 - 400 g can"
        return low
    return both._replace(quantity=first.value, quantity_max=high.quantity)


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
    part = numbers.added_part(text, measure.end) if measure.unit and measure.quantity_max is None else None
    # "hrnek a půl lžíce" are two measures.
    if not part or (text[part.start].isspace() and unit_at(text, part.end)[0]):
        return measure
    value = measure.quantity + part.value
    figures = (measure.figures[0]._replace(value=value), part._replace(value=Fraction(0)))
    return measure._replace(end=part.end, figures=figures, quantity=value)


def _chinese_measure(text: str, start: int, end: int) -> Measure | None:
    """Without a unit, a numeral is part of a name: 五花肉, 八角, 十三香."""
    # 两 is a unit in 三两肉, but a numeral in 一两个.
    if end - start > 1 and text[end - 1] in units.CHINESE_CODES:
        is_a_range = end - start == 2 and HAN_NUMERALS[text[start]] == 1
        end -= not (is_a_range and unit_at(text, end)[0])
    low, high = numbers.parse_chinese(text[start:end])
    joiner = _JOINER.match(text, end)
    if joiner and (upper := numbers.HAN_NUMBER.match(text, joiner.end())):
        most = _chinese_measure(text, *upper.span())
        if most and 1 <= low < most.quantity:
            figures = (Figure(low, start, end), *most.figures)
            return Measure(start, most.end, figures, low, most.quantity, most.unit, ())
    unit, _, unit_end = unit_at(text, end)
    if not unit or not low or text[start - 1 : start] in _NOT_AN_AMOUNT:
        return None
    return _and_a_half(text, Measure(start, unit_end, (Figure(low, start, end),), low, high, unit, ()))
