"""Telling which measure in an ingredient line is its amount, and what is left for the name."""

import re
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, measures, unit_at
from cookpub.recipes.reading.fixed import mask_fixed
from cookpub.recipes.reading.markup import hide_markup, shown
from cookpub.recipes.reading.remarks import ABOUT, SIZES

__all__ = ["MAX_LINE", "Reading", "hide_markup", "is_bracketed", "is_optional", "read", "readable", "shown"]

# A longer line is prose, and stays as written.
MAX_LINE = 400
# More of a root or a bark than this is the size of a tin or a tortilla.
_LONGEST = {"cm": 10, "inch": 4}
# "1 lb 4 oz", "1 kg 200 g"
_REST_IN = {"lb": "oz", "kg": "g", "l": "ml"}

_OPENING = pattern(
    rf"(?:[^\w½-¾¼⅐-⅞&.\uf700-\uf7ff]|{ABOUT}|(?:optional(?:ly)?|volitelně|případně)\b)*+", re.I
)
_CLOSING = pattern(rf"(?:{ABOUT}|(?:份|人)数\s?[*×x]|的?用?量为?|每份|\b[x×])$", re.I)
_ALTERNATIVE = pattern(rf"\s*+(?:[/(（]|or\b|plus\b|\+)\s*+(?:(?:{ABOUT}|à|á|po\b|@)\s*+)?")
_FORMULA = pattern(r"^\s*+[*×/]\s*+(?:份数?|人数?)")
_SEPARATOR = pattern(r"[:：\t]|\s[-–—]\s")
_PART_OF = pattern(r"\b(?:of|from|ze?)\s+$")
_IN_WORDS_A_PART_OF = pattern(r"(?:juice|zest|rind|peel|šťáv[ay]|kůr[ay]) (?:of|from|ze?) ", re.I)
_LATER_UNIT = pattern(r"((?: [A-Za-z-]++){1,3}?) (?:clove|stalk|sprig|slice|bulb|(?<=celery )rib)s?\b")
_OPTIONAL = pattern("optional|if desired|volitel|nepovinn|nemusí|případně|可选|可不")
_EDGES = " \t\xa0\u3000:：=,，-–—*×(（/" + HIDDEN


class Reading(NamedTuple):
    name: str
    quantity: Fraction | None = None
    quantity_max: Fraction | None = None
    unit: str | None = None
    # The measure that states the amount, and the size of one item, as in "2 x 250 g".
    measure: Measure | None = None
    size: Measure | None = None


@lru_cache(maxsize=1024)
def readable(raw: str) -> str:
    """A line without its markup, and without the numbers that are plainly no amounts."""
    return mask_fixed(hide_markup(raw))


def is_optional(text: str) -> bool:
    return bool(_OPTIONAL.search(text.lower())) or is_bracketed(text)


def is_bracketed(text: str) -> bool:
    """Whether one pair of brackets holds the whole text."""
    if text[:1] != "(" or text[-1] != ")":
        return False
    return all(accumulate((sign == "(") - (sign == ")") for sign in text[:-1]))


@lru_cache(maxsize=1024)  # Finding the list, reading it and scaling it each look at a line.
def read(raw: str) -> Reading:
    """A tab in the line stands for the border between two cells."""
    if len(raw) > MAX_LINE:
        return Reading(raw)
    text = readable(raw)
    opening = None if text[:1].isdigit() else _OPENING.match(text)
    start = opening.end() if opening else 0
    found = measures(text)
    first = next(found, None)
    leading = first if first and first.start == start else measure_in_words(text, start)
    if leading and (reading := _amount_first(text, leading)):
        return reading
    while first:
        if first.start > start and (reading := _name_first(text, first)):
            return reading
        first = next(found, None)
    if (separator := _SEPARATOR.search(text)) and (worded := measure_in_words(text, separator.end())):
        return _reading(shown(text[: separator.start()]), worded, worded.unit)
    if (part := _IN_WORDS_A_PART_OF.search(text)) and (worded := measure_in_words(text, part.end())):
        return _name_first(text, worded) or Reading(shown(text))
    return Reading(shown(text))


def _reading(name: str, measure: Measure, unit: str | None, size: Measure | None = None) -> Reading:
    return Reading(name, measure.quantity, measure.quantity_max, unit or "pcs", measure, size)


def _times(name: str, count: Measure, size: Measure) -> Reading:
    most = count.quantity_max and count.quantity_max * size.quantity
    return Reading(name, count.quantity * size.quantity, most, size.unit, count, size)


def _size_after(text: str, count: Measure) -> Measure | None:
    """The 250 g of "2x 250 g" and of "2 250g packs"."""
    sign = text[count.start : count.end + 2].rstrip("0123456789 \xa0")[-1:]
    if count.unit in (None, "pcs") and sign in ("", "x", "×", "X"):
        size = next(measures(text, count.end), None)
        if size and size.unit in units.MEASURED and not text[count.end : size.start].strip(" ×\xa0"):
            return size
    return None


def _amount_first(text: str, measure: Measure) -> Reading | None:
    unit, end = measure.unit, measure.end
    if not unit:
        written = text[measure.start : end]
        glued = text[end : end + 1].isupper() or text[end : end + 2] == ". "
        if glued and written.isdigit():
            return None
    elif unit in units.LENGTHS and measure.quantity > _LONGEST[unit] and not text.startswith(" piece ", end):
        return None
    if packs := _packs_of(text, measure):
        return packs
    multiplied = size = _size_after(text, measure)
    if size or (unit not in units.MEASURED and (size := _size_at(text, end, unit))):
        end = size.end
        if not multiplied and "(" in text[measure.end : size.start]:
            end = max(end, text.find(")", end) + 1)
    elif unit in _REST_IN and (rest := _size_at(text, end)) and rest.unit == _REST_IN[unit]:
        end = rest.end if unit == "lb" or "(" not in text[end : rest.start] else end
    end = _past_alternatives(text, end)
    if not unit and size and text[end - 1] == ")":
        # "4.5 (650g) cups"
        inner, words, inner_end = unit_at(text, end)
        if inner in units.MEASURED:
            return _reading(_name(text[inner_end:]), measure._replace(unit=inner, unit_words=words), inner)
    if unit in (None, "pcs") or (unit in units.MEASURED and not size):
        # "1 (14 oz) can", "1 ks stroužek", "400 g can"
        inner, words, inner_end = unit_at(text, end)
        if words and inner not in units.MEASURED and _name(text[inner_end:]):
            if unit in (None, "pcs") and not multiplied:
                unit, end, measure = inner, inner_end, measure._replace(unit_words=words)
            elif inner in units.CONTAINERS:
                measure = measure._replace(unit_words=words) if size and not measure.unit else measure
                end, size = inner_end, size or measure
    name = _name(text[end:])
    if multiplied:
        return _times(name, measure, multiplied)
    if (
        unit not in units.MEASURED
        and measure.unit_words
        and (
            (not name and end == measure.end)
            or (unit == "clove" and name[0] == "(" and "garlic" not in name)
            or text[end : end + 1] == ","
        )
    ):
        if unit != "pcs":  # "4 cloves" are the spice
            return _reading(_name(text[measure.figures[-1].end :]), measure._replace(unit_words=()), None)
    elif not unit and (later := _LATER_UNIT.match(text, end)):
        part, words, part_end = unit_at(text, later.end(1))
        if part in units.AFTER_THE_FOOD and (part != "clove" or "garlic" in later[1].lower()):
            name = _name(later[1] + text[part_end:])
            return _reading(name, measure._replace(unit_words=words), part)
    return _reading(name, measure, unit, size)


def _packs_of(text: str, count: Measure) -> Reading | None:
    """As a shop writes it: "2x Mléko 1 l"."""
    if count.unit != "pcs" or text[count.end - 1] not in "x×X":
        return None
    size = next(measures(text, count.end), None)
    if not size or size.unit not in units.METRIC or text[size.end :].strip():
        return None
    name = _name(text[count.end : size.start]).rstrip(_EDGES)
    return _times(name, count, size) if name and "(" not in name else None


def _size_at(text: str, position: int, unit: str | None = None) -> Measure | None:
    """The size that follows a count: "2 (14 oz) cans", "one 3-pound chicken", "1 bottle 700ml wine"."""
    following = text[position : position + 4].lstrip(" \xa0" if unit else " \xa0(-")
    if not following[:1].isnumeric() or (unit and unit not in units.CONTAINERS):
        return None
    size = next(measures(text, position), None)
    if (
        not size
        or size.start > position + 3
        or not (size.unit in units.MEASURED or size.unit in units.LENGTHS)
    ):
        return None
    return size


def _past_alternatives(text: str, position: int) -> int:
    """Skips the same amount said in other units: "/5½oz", "(240 ml)"."""
    while opening := _ALTERNATIVE.match(text, position):
        other = next(measures(text, opening.end()), None)
        if not other or other.start != opening.end():
            break
        # "24 oz or 1 jar of sauce", but not the remark of "24 oz (1 jar) sauce".
        if other.unit not in units.MEASURED and (other.unit not in units.CONTAINERS or "(" in opening[0]):
            break
        position = other.end
        if "(" in opening[0] or "（" in opening[0]:
            position = max(position, text.replace("）", ")").find(")", position) + 1)
        elif other.unit == "lb" and (ounces := _size_at(text, position)):
            position = ounces.end
    return position


def _name(rest: str) -> str:
    name = shown(_FORMULA.sub("", rest) if "份" in rest else rest).lstrip(":：,，-–—.×的 ")
    if name[:3] == "of ":
        name = name[3:]
    if name[-1:] == ")" and "(" not in name:
        name = name[:-1]
    return name


def _name_first(text: str, measure: Measure) -> Reading | None:
    before, after = text[: measure.start], text[measure.end :]
    lead = before.rstrip()
    if not measure.unit and _PART_OF.search(before[-8:]) and "," not in before and "(" not in before:
        return _reading(shown(before + after), measure, None)
    if measure.unit and _PART_OF.search(before[-8:]) and "(" not in before and after.strip()[:1].isalpha():
        # "jíška ze 40 g másla" needs butter.
        return _amount_first(text, measure)
    if measure.unit in units.LENGTHS or (lead[-1:] == "*" and "份" not in lead and "人" not in lead):
        return None
    while closing := _CLOSING.search(lead, max(0, len(lead) - 14)):
        lead = lead[: closing.start()].rstrip(" =:：" + HIDDEN)
    name = lead.rstrip(_EDGES)
    name = name.removesuffix("（可选").rstrip()
    if name.count("(") + name.count("（") > name.count(")") + name.count("）") or name[-1:] in "每成切":
        return None
    size = _size_after(text, measure)
    if not measure.unit and not size and not _is_a_count(before, measure, after):
        return None
    if not size and measure.unit in units.MEASURED and (count := _count_after(text, measure)):
        return _times(shown(name), count, measure)
    if name[-1] == "量":
        name = name[:-1].removesuffix("用").removesuffix("的") or name
    return _times(shown(name), measure, size) if size else _reading(shown(name), measure, measure.unit)


def _count_after(text: str, size: Measure) -> Measure | None:
    """The 2x of "Mléko 1 l 2x"."""
    count = next(measures(text, size.end), None) if text[-1] in "x×" else None
    return (
        count if count and count.end == len(text) and not text[size.end : count.start].strip(" ,") else None
    )


def _is_a_count(before: str, measure: Measure, after: str) -> bool:
    """Whether a bare number after a name counts it, as in "vejce: 3" but not "mouka T 650"."""
    mark, following = before.rstrip(" \xa0" + HIDDEN)[-1:], after.lstrip(" \xa0" + HIDDEN)[:1]
    if mark in ":：\t–—=×" or before.endswith((" x", " x ", " - ")):
        return measure.quantity < 1000 or mark == "\t"
    if measure.quantity > 24 or before[-1].isalpha():
        return False
    word = after.lower().replace("-", " ").split()[:1]
    return following in ("", "(", "（", ")", ",", "\t") or any(
        w.strip(",.)") in SIZES or w == "or" for w in word
    )
