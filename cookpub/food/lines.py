"""Telling which measure in an ingredient line is its amount, and what is left for the name."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cookpub.food import units
from cookpub.food.measures import HIDDEN, Measure, measure_in_words, measures, unit_at

# A longer line is prose, and stays as written.
MAX_LINE = 400

_MAY_HOLD_MARKUP = re.compile(r"[*_`\[<&\\]")
_MARKUP = re.compile(
    r"!\[[^\]]*+\]\([^)]*+\)|\[(?=[^\[\]]*+\][(\[])|\]\((?:[^()]|\([^()]*+\))*+\)|\]\[[^\]]*+\]|\[\[|\]\]"
    r"|</?[a-zA-Z][^<>]*+>|<!--.*?-->|\*\*++|__|`|\\(?=[*_~-])"
)
_EMPHASIS = re.compile(r"(?<!\w)([*_])([^*_\s][^*_]*+)(?<! )\1")
_ABOUT = (
    r"(?:(?:about|around|approx|approximately|roughly|scant|up to|at least"
    r"|cca|ca|asi|zhruba|přibližně|alespoň|aspoň)\b\.?|大约|大概|约|[~≈])"
)
_OPENING = re.compile(rf"(?:[^\w½-¾¼⅐-⅞&.]|{_ABOUT}|(?:optional(?:ly)?|volitelně|případně)\b)*+", re.I)
_CLOSING = re.compile(rf"(?:{_ABOUT}|份数\s?[*×x]|的?用?量为?|每份|\b[x×])$", re.I)
_ALTERNATIVE = re.compile(r"\s*+(?:[/(（]|or\b|plus\b|\+)\s*+(?:~|about |approx\.? |cca |asi )?")
_FORMULA = re.compile(r"^\s*+[*×/]\s*+(?:份数?|人数?)")
_SEPARATOR = re.compile(r"[:：\t]|\s[-–—]\s")
_PART_OF = re.compile(r"\b(?:of|from|ze?)\s+$")
_LATER_UNIT = re.compile(r"((?: [A-Za-z-]++){1,3}?) (?:clove|stalk|sprig|slice|bulb|(?<=celery )rib)s?\b")
_OPTIONAL = ("optional", "if desired", "volitel", "nepovinn", "nemusí", "případně", "可选", "可不")
_EDGES = " \t\xa0\u3000:：=,，-–—*×(（/" + HIDDEN


class Reading(NamedTuple):
    name: str
    quantity: Fraction | None = None
    quantity_max: Fraction | None = None
    unit: str | None = None
    # The measure that states the amount, and the size of one item, as in "2 x 250 g".
    measure: Measure | None = None
    size: Measure | None = None


def hide_markup(text: str) -> str:
    """The text with its Markdown syntax hidden, and every other character in its place."""
    if not _MAY_HOLD_MARKUP.search(text):
        return text
    text = _MARKUP.sub(lambda syntax: HIDDEN * len(syntax[0]), text)
    text = text.replace("&nbsp;", " " + HIDDEN * 5).replace("&amp;", "&" + HIDDEN * 4)
    return _EMPHASIS.sub(lambda emphasis: HIDDEN + emphasis[2] + HIDDEN, text)


def shown(text: str) -> str:
    return " ".join(text.replace(HIDDEN, "").split())


def is_optional(text: str) -> bool:
    lower = text.lower()
    for word in _OPTIONAL:
        if word in lower:
            return True
    return text[:1] == "(" and text.find(")") == len(text) - 1


@lru_cache(maxsize=4096)  # Finding the list, reading it and scaling it each look at a line.
def read(raw: str) -> Reading:
    """A tab in the line stands for the border between two cells."""
    if len(raw) > MAX_LINE:
        return Reading(raw)
    text = hide_markup(raw)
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
    return Reading(shown(text))


def _reading(name: str, measure: Measure, unit: str | None, size: Measure | None = None) -> Reading:
    return Reading(name, measure.quantity, measure.quantity_max, unit or "pcs", measure, size)


def _times(name: str, count: Measure, size: Measure) -> Reading:
    most = count.quantity_max and count.quantity_max * size.quantity
    return Reading(name, count.quantity * size.quantity, most, size.unit, count, size)


def _size_after(text: str, count: Measure) -> Measure | None:
    """The 250 g of "2x 250 g"."""
    if count.unit in (None, "pcs") and text[count.start : count.end + 2].rstrip("0123456789 ")[-1:] in "x×X":
        size = next(measures(text, count.end), None)
        if size and size.unit in units.MEASURED and not text[count.end : size.start].strip(" ×\xa0"):
            return size
    return None


def _amount_first(text: str, measure: Measure) -> Reading | None:
    unit, end = measure.unit, measure.end
    if not unit:
        written = text[measure.start : end]
        glued = text[end : end + 1].isupper() or text[end : end + 2] in ("up", "th", "st", ". ")
        if (glued and written.isdigit()) or (len(written) == 4 and written[:2] in ("19", "20")):
            return None
    multiplied = size = _size_after(text, measure)
    if size or (not unit and (size := _size_at(text, end))):
        end = size.end
    end = _past_alternatives(text, end)
    if unit in (None, "pcs") or (unit in units.MEASURED and not size):
        # "1 (14 oz) can", "1 ks stroužek", "400 g can"
        inner, words, inner_end = unit_at(text, end)
        if words and inner not in units.MEASURED and _name(text[inner_end:]):
            if unit in (None, "pcs") and not multiplied:
                unit, end, measure = inner, inner_end, measure._replace(unit_words=words)
            elif inner in units.CONTAINERS:
                end, size = inner_end, size or measure
    name = _name(text[end:])
    if multiplied:
        return _times(name, measure, multiplied)
    if (
        unit not in units.MEASURED
        and measure.unit_words
        and (
            not name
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


def _size_at(text: str, position: int) -> Measure | None:
    """The size that follows a count: "2 (14 oz) cans", "one 3-pound chicken"."""
    following = text[position : position + 4].lstrip(" (")
    if not following[:1].isdigit():
        return None
    size = next(measures(text, position), None)
    if (
        not size
        or size.start > position + 3
        or not (size.unit in units.MEASURED or size.unit in units.LENGTHS)
    ):
        return None
    if "(" in text[position : size.start]:
        return size._replace(end=max(size.end, text.find(")", size.end) + 1))
    return size


def _past_alternatives(text: str, position: int) -> int:
    """Skips the same amount said in other units: "/5½oz", "(240 ml)"."""
    while opening := _ALTERNATIVE.match(text, position):
        other = next(measures(text, opening.end()), None)
        if not other or other.start != opening.end() or other.unit not in units.MEASURED:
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
    if measure.unit in units.LENGTHS or (lead[-1:] == "*" and "份" not in lead and "人" not in lead):
        return None
    while closing := _CLOSING.search(lead, max(0, len(lead) - 14)):
        lead = lead[: closing.start()].rstrip(" =:：" + HIDDEN)
    name = lead.rstrip(_EDGES)
    name = name.removesuffix("（可选").rstrip()
    if name.count("(") + name.count("（") > name.count(")") + name.count("）") or name[-1:] in "每成":
        return None
    size = _size_after(text, measure)
    if not measure.unit and not size and not _is_a_count(before, measure, after):
        return None
    if name[-1] == "量":
        name = name[:-1].removesuffix("用").removesuffix("的") or name
    return _times(shown(name), measure, size) if size else _reading(shown(name), measure, measure.unit)


def _is_a_count(before: str, measure: Measure, after: str) -> bool:
    """Whether a bare number after a name counts it, as in "vejce: 3" but not "mouka T 650"."""
    mark, following = before.rstrip(" \xa0" + HIDDEN)[-1:], after.lstrip(" \xa0" + HIDDEN)[:1]
    if mark in ":：\t–—=×" or before.endswith((" x", " x ", " - ")):
        return measure.quantity < 1000 or mark == "\t"
    if following not in ("", "(", "（", ")", ",", "\t") or measure.quantity > 24 or before[-1].isalpha():
        return False
    return before.lower().split()[-1] not in (
        "no.",
        "č.",
        "page",
        "step",
        "type",
        "typ",
        "size",
        "note",
        "see",
    )
