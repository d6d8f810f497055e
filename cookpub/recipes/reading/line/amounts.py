"""Telling which measure in a stretch is its amount, and what is left for the name."""

from fractions import Fraction
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, unit_at
from cookpub.recipes.reading.line.stretches import HEDGES, MAX_LINE, Stretch, scanned
from cookpub.recipes.reading.markup import shown

_REST_IN = {"lb": "oz", "kg": "g", "l": "ml", "jin": "liang"}
# More of a root or a bark than this is the size of a tin or a tortilla.
_LONGEST = {"cm": 10, "inch": 4}
# More than this after a name, with no unit or colon, is a grade or a year.
_MOST_PIECES = 24

_OPENING_SIGNS = pattern(r"[^\w½-¾¼⅐-⅞&.\uf700-\uf7ff]*+")
_SIGNS_BEFORE_A_NAME = pattern(r"[\s:：,，\-–—.×]*+")
_SIGNS_AFTER_A_NAME = " \t\xa0\u3000:：=,，-–—*×(（/" + HIDDEN
_RESTATING = pattern(r"\s*+[/(（]")
_TIMES = pattern(r"\s*+[*×/]")
_SEPARATOR = pattern(r"[:：\t]|\s[-–—]\s")
_FEW_WORDS = pattern(r"(?: [A-Za-z-]++){1,3} ")


class NamedAmount(NamedTuple):
    name: str
    quantity: Fraction | None = None
    quantity_max: Fraction | None = None
    unit: str | None = None
    # The measure that states the amount, and the size of one item, as in "2 x 250 g".
    measure: Measure | None = None
    size: Measure | None = None


def amount_in(line: str) -> NamedAmount:
    return amount_of(scanned(line))


def amount_of(line: Stretch) -> NamedAmount:
    """The amount stands before the name, or after it, or in words after a colon or an "of"."""
    text = line.text
    if len(text) > MAX_LINE:
        return NamedAmount(text)
    start = 0 if text[:1].isdigit() else _past_opening(line)
    first = line.measure_from(0)
    leading = first if first and first.start == start else measure_in_words(text, start)
    if leading and (found := _amount_first(line, leading)):
        return found
    for measure in line.measures:
        if measure.start > start and (found := _name_first(line, measure)):
            return found
    if (separator := _SEPARATOR.search(text)) and (worded := measure_in_words(text, separator.end())):
        return _named(shown(text[: separator.start()]), worded, worded.unit)
    worded = measure_in_words(text, part.end) if (part := line.has("part of")) else _last_in_words(line)
    return (worded and _name_first(line, worded)) or NamedAmount(shown(text))


def _last_in_words(line: Stretch) -> Measure | None:
    """As in "sůl (půl lžičky)". A tin or a cube there is only how the food is sold."""
    text = line.text
    pause = max(text.rfind("("), text.rfind(",")) + 1
    worded = measure_in_words(text, line.past(pause, *HEDGES)) if pause else None
    is_an_amount = worded and (worded.unit in units.MEASURED or worded.unit in ("pinch", "handful"))
    return worded if worded and is_an_amount and not text[worded.end :].strip(" )") else None


def opens_with(line: Stretch, measure: Measure) -> bool:
    """Whether only signs, and words such as "about", stand before a measure."""
    return not line.text[_past_opening(line) : measure.start].strip()


def is_bracketed(text: str) -> bool:
    """Whether one pair of brackets holds the whole text."""
    return text[:1] == "(" and text[-1] == ")" and all(is_in_brackets(text, at) for at in range(1, len(text)))


def is_in_brackets(text: str, position: int) -> bool:
    before = text[:position]
    opened = before.count("(") + before.count("（") + before.count("[")
    return bool(opened) and opened > before.count(")") + before.count("）") + before.count("]")


def is_the_rest(line: Stretch, first: Measure, second: Measure) -> bool:
    """Both "1 lb 4 oz" and "1 kg 200 g" are sums, but "1 kg (1000 g)" and "0,5 l 500 ml" are not."""
    is_next = line.text[first.end : second.start].strip() in ("", "-")
    is_smaller = first.unit in _REST_IN and second.unit == _REST_IN[first.unit] and second.quantity < 1000
    return is_next and is_smaller and first.quantity.denominator == 1


def _named(name: str, measure: Measure, unit: str | None, size: Measure | None = None) -> NamedAmount:
    return NamedAmount(name, measure.quantity, measure.quantity_max, unit or "pcs", measure, size)


def _times(name: str, count: Measure, size: Measure) -> NamedAmount:
    most = count.quantity_max and count.quantity_max * size.quantity
    return NamedAmount(name, count.quantity * size.quantity, most, size.unit, count, size)


def _past_opening(line: Stretch) -> int:
    """Skips signs, and words such as "about" and "optional"."""
    position = 0
    while signs := _OPENING_SIGNS.match(line.text, position):
        position = line.past(signs.end(), *HEDGES, "optional", "or", "for each food")
        if position == signs.end():
            break
    return position


def _amount_first(line: Stretch, measure: Measure) -> NamedAmount | None:
    text, unit = line.text, measure.unit
    if _is_part_of_a_name(text, measure):
        return None
    if packs := _shop_line(line, measure):
        return packs
    multiplied = _size_multiplied(line, measure)
    size, end = (multiplied, multiplied.end) if multiplied else _size_and_end(line, measure)
    end = _past_restatements(line, end)
    # A second unit may follow: "4.5 (650g) cups", "1 (14 oz) can", "1 ks stroužek", "400 g can".
    inner, words, inner_end = unit_at(text, end)
    if inner in units.MEASURED:
        if not unit and size and text[end - 1] == ")":
            return _named(_name_from(line, inner_end), measure._replace(unit=inner, unit_words=words), inner)
    elif words and _name_from(line, inner_end):
        if unit in (None, "pcs") and not multiplied:
            unit, end, measure = inner, inner_end, measure._replace(unit_words=words)
        elif inner in units.CONTAINERS and (multiplied or (unit in units.MEASURED and not size)):
            measure = measure._replace(unit_words=words) if size and not measure.unit else measure
            end, size = inner_end, size or measure
    name = _name_from(line, end)
    if multiplied:
        return _times(name, measure, multiplied)
    if unit not in units.MEASURED and unit != "pcs" and _is_the_food(line, measure, end, name):
        return _named(_name_from(line, measure.figures[-1].end), measure._replace(unit_words=()), None)
    return (not unit and _with_unit_after_the_food(line, measure, end)) or _named(name, measure, unit, size)


def _is_part_of_a_name(text: str, measure: Measure) -> bool:
    """As in "7Up", the number of "1. Flour", and "9 inch pie crust"."""
    if not measure.unit:
        following = text[measure.end : measure.end + 2]
        return text[measure.start : measure.end].isdigit() and (following[:1].isupper() or following == ". ")
    is_too_long = measure.unit in _LONGEST and measure.quantity > _LONGEST[measure.unit]
    return is_too_long and unit_at(text, measure.end)[0] != "pcs"


def _is_the_food(line: Stretch, measure: Measure, end: int, name: str) -> bool:
    """Whether no name follows a unit's word, so that it is the name: "4 cloves" are the spice."""
    is_the_spice = measure.unit == "clove" and name[:1] == "(" and not line.has("has cloves")
    is_last = (not name and end == measure.end) or line.text[end : end + 1] == ","
    return bool(measure.unit_words) and (is_last or is_the_spice)


def _with_unit_after_the_food(line: Stretch, count: Measure, end: int) -> NamedAmount | None:
    """As in "2 celery stalks". The cue may hold the food's own word, as "garlic cloves" does."""
    cue = line.cue_in(end, len(line.text), "unit after its food")
    start = line.text.rfind(" ", 0, cue.end) + 1 if cue else 0
    if not cue or not _FEW_WORDS.fullmatch(line.text, end, start):
        return None
    unit, words, unit_end = unit_at(line.text, start)
    name = _name_from(line, end, start - 1) + line.text[unit_end:]
    return _named(shown(name), count._replace(unit_words=words), unit) if unit else None


def _shop_line(line: Stretch, count: Measure) -> NamedAmount | None:
    """As a shop writes it: "2x Mléko 1 l"."""
    if count.unit != "pcs" or line.text[count.end - 1] not in "x×X":
        return None
    size = line.measure_from(count.end)
    if not size or size.unit not in units.METRIC or line.text[size.end :].strip():
        return None
    name = _name_from(line, count.end, size.start).rstrip(_SIGNS_AFTER_A_NAME)
    return _times(name, count, size) if name and "(" not in name else None


def _size_multiplied(line: Stretch, count: Measure) -> Measure | None:
    """The 250 g of "2x 250 g" and of "2 250g packs"."""
    size = line.measure_from(count.end) if count.unit in (None, "pcs") else None
    if not size or size.unit not in units.MEASURED or line.text[count.end : size.start].strip(" ×\xa0"):
        return None
    sign = line.text[count.start : count.end + 2].rstrip("0123456789 \xa0")[-1:]
    return size if sign in ("", "x", "×", "X") else None


def _size_and_end(line: Stretch, measure: Measure) -> tuple[Measure | None, int]:
    """The size that follows a count, as in "2 (14 oz) cans" or "1 bottle 700ml wine", and where both end."""
    text, unit = line.text, measure.unit
    size = line.measure_from(measure.end)
    if not size or size.start > measure.end + 3:
        return None, measure.end
    if is_the_rest(line, measure, size):
        return None, size.end
    gap = text[measure.end : size.start].strip()
    follows = not gap.strip("(- ") if not unit else unit in units.CONTAINERS and not gap
    if not follows or not (size.unit in units.MEASURED or size.unit in units.LENGTHS):
        return None, measure.end
    return size, max(size.end, text.find(")", size.end) + 1) if "(" in gap else size.end


def _past_restatements(line: Stretch, position: int) -> int:
    """Skips the same amount in other units, and what is added to it: "/5½oz", "(240 ml)", "+ 2 lžíce"."""
    while other := line.measure_from(position):
        sign, word = _RESTATING.match(line.text, position), line.cue_after(position, "or", "plus")
        start = sign.end() if sign else word.end if word else -1
        if start < 0 or line.text[line.past(start, *HEDGES, "of one", "article") : other.start].strip():
            break
        is_in_brackets = bool(sign and sign[0][-1] != "/")
        # "24 oz or 1 jar of sauce", but not the remark of "24 oz (1 jar) sauce".
        if other.unit not in units.MEASURED and (other.unit not in units.CONTAINERS or is_in_brackets):
            break
        if is_in_brackets:
            position = max(other.end, line.text.replace("）", ")").find(")", other.end) + 1)
        else:
            position = _size_and_end(line, other)[1] if other.unit in _REST_IN else other.end
    return position


def _name_from(line: Stretch, start: int, end: int | None = None) -> str:
    if (times := _TIMES.match(line.text, start)) and (servings := line.cue_after(times.end(), "servings")):
        start = servings.end
    if signs := _SIGNS_BEFORE_A_NAME.match(line.text, start):
        start = line.past(signs.end(), "of")
    name = shown(line.text[start:end])
    return name[:-1] if name[-1:] == ")" and "(" not in name else name


def _name_first(line: Stretch, measure: Measure) -> NamedAmount | None:
    text = line.text
    before, after = text[: measure.start], text[measure.end :]
    if line.cue_before(measure.start, "part of") and "(" not in before:
        if not measure.unit and "," not in before:  # "šťáva z 1 citronu"
            return _named(shown(before + after), measure, None)
        if measure.unit and after.strip()[:1].isalpha():  # "jíška ze 40 g másla" needs butter.
            return _amount_first(line, measure)
    end = _end_of_name(line, measure.start)
    name = shown(text[:end])
    if not name or measure.unit in units.LENGTHS or is_in_brackets(text, end):
        return None
    if _is_in_a_formula(line, measure) or line.cue_before(end, "rate", "cut"):
        return None
    if size := _size_multiplied(line, measure):
        return _times(name, measure, size)
    if measure.unit in units.MEASURED and (count := _count_after(line, measure)):
        return _times(name, count, measure)
    return _named(name, measure, measure.unit) if measure.unit or _is_a_count(line, measure) else None


def _end_of_name(line: Stretch, position: int) -> int:
    """Leaves out the signs and words that only lead to the amount: "盐的用量 = 份数 *", "eggs x"."""
    while True:
        position = len(line.text[:position].rstrip(_SIGNS_AFTER_A_NAME).removesuffix(" x"))
        cue = line.cue_before(position, *HEDGES, "amount is", "servings", "optional")
        if not cue or (cue.meaning == "optional" and line.text[cue.start - 1 : cue.start] not in "(（"):
            return position
        position = cue.start


def _is_in_a_formula(line: Stretch, measure: Measure) -> bool:
    """A figure that is multiplied by the servings, once, is an amount. With any other sum it is none."""
    before = line.text[: measure.start].rstrip()
    if before[-1:] == "*":
        times_servings = [cue for cue in line.cues if cue.meaning == "servings"]
        return len(times_servings) != 1
    return before[-1:] in ("/", "÷") and "=" in before


def _count_after(line: Stretch, size: Measure) -> Measure | None:
    """The 2x of "Mléko 1 l 2x"."""
    text = line.text
    count = line.measure_from(size.end) if text[-1] in "x×" else None
    is_last = count and count.end == len(text) and not text[size.end : count.start].strip(" ,")
    return count if is_last else None


def _is_a_count(line: Stretch, measure: Measure) -> bool:
    """Whether a bare number after a name counts it, as in "vejce: 3" but not "mouka T 650"."""
    before, after = line.text[: measure.start], line.text[measure.end :]
    mark, following = before.rstrip(" \xa0" + HIDDEN)[-1:], after.lstrip(" \xa0" + HIDDEN)[:1]
    if mark in ":：\t–—=×" or before.endswith((" x", " x ", " - ")):
        return measure.quantity < 1000 or mark == "\t"
    if measure.quantity > _MOST_PIECES or before[-1].isalpha():
        return False
    return following in "(（),\t" or bool(line.cue_after(measure.end, "piece size", "or"))
