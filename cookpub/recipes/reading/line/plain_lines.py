"""The short way for the commonest lines: "200 g hladké mouky", "2 vejce", "盐 3 克", "sůl".

It has no rules of its own. Each new word is tried once the long way, to learn whether it does anything there.
"""

from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.quantities import units
from cookpub.quantities.measures import Measure
from cookpub.quantities.numbers import Figure, parse_number
from cookpub.recipes.reading.line.amounts import NamedAmount, amount_in, amount_of
from cookpub.recipes.reading.line.stretches import MAX_LINE, may_start_a_cue, scanned

_WORD = r"[^\W\d_]++"
_NAME = rf"(?P<name>{_WORD}(?: {_WORD})*+)"
_NUMBER = r"(?P<number>1/[2-8]|\d\d?[.,]\d?[1-9]|[1-9]\d{0,3}|[½¼¾])"
_AMOUNT_FIRST = pattern(rf"{_NUMBER}(?: ?(?P<unit>{_WORD}))?[ \t]{_NAME}")
_NAME_FIRST = pattern(rf"{_NAME}(?:(?:: | = |[ \t：]){_NUMBER} ?(?P<unit>{_WORD}))?")
# A greater number without a metric unit may be a temperature or a year.
_MOST_COUNTED = 39


def plain_amount(line: str) -> NamedAmount | None:
    """None for a line that needs the long way."""
    found = (_AMOUNT_FIRST.fullmatch(line) or _NAME_FIRST.fullmatch(line)) if len(line) <= MAX_LINE else None
    if not found:
        return None
    name, number, word = found.group("name", "number", "unit")
    unit = _UNIT_OF[word] if word else None
    start, end = found.span("number")
    if word and not unit:  # It is the name's first word.
        if start or line[end] != " " or "\t" in line:
            return None
        name = line[end + 1 :]
    if not all(map(_ONLY_NAMES.__getitem__, name.split(" "))):
        return None
    if not number:
        return NamedAmount(name)
    value = parse_number(number)
    if unit not in units.METRIC and value > _MOST_COUNTED:
        return None
    places = (found.span("unit"),) if unit and not is_han(word) else ()
    measure = Measure(
        start, found.end("unit") if unit else end, (Figure(value, start, end),), value, None, unit, places
    )
    return NamedAmount(name, value, None, unit or "pcs", measure)


def _only_names(word: str) -> bool:
    """Whether a word stays a name, and nothing else, both alone and after a number."""
    counted = scanned(f"1 {word}")
    is_left_alone = amount_of(counted).name == word and not amount_in(word).measure
    is_no_unit = [(each.end, each.unit) for each in counted.measures] == [(1, None)]
    return is_left_alone and is_no_unit and not counted.cues and not may_start_a_cue(word)


def _unit_of(word: str) -> str | None:
    """Not of an x, which may multiply, nor of a length, which may be a tin's."""
    line = scanned(f"1 {word} q")
    stated = amount_of(line)
    is_a_unit = (
        stated.name == "q" and stated.quantity == 1 and stated.unit not in units.LENGTHS and word not in "xX"
    )
    return stated.measure.unit if stated.measure and is_a_unit and not line.cues else None


_ONLY_NAMES, _UNIT_OF = Memo(_only_names, 50_000), Memo(_unit_of, 50_000)
