"""Numbers that say what they are by their own form, and never scale: 33 %, 180 °C, 3:2, T650, 10 minutes."""

import re

from cookpub.language.patterns import pattern
from cookpub.quantities import units
from cookpub.quantities.measures import unit_at
from cookpub.recipes.reading.markup import masked

_NUMBER = r"[\d½¼¾⅓⅔⅛]++(?:[.,/]\d++| ?[½¼¾]| \d/\d)?+"
# One number, a range, a ratio, or the sides of a tin.
_RUN = pattern(
    rf"{_NUMBER}(?:\s*+(?:[-–—~～至到:：比]|(?:cm|mm|\")?\s*+[x×*]|to\b|or\b|až\b)\s*+{_NUMBER})*+"
    r"|[一二两三四五六七八九十半]++(?:[到至][二两三四五六七八九十]++)?"
    r"(?= ?个?(?:半?小时|成?年?人)|分钟|[天秒]|成熟)"
)
_START_OF_A_RUN = pattern(r"[\d½¼¾⅓⅔⅛一二两三四五六七八九十半]")
_QUALITY = pattern(
    r"""\s*+-?(?:[%％°℃℉º˚"”″'’€$£]|(?:mm|mins?|minut\w*|h|hrs|hours?|hod|hodin\w*|sec|seconds?|sekund\w*"""
    r"|days?|dn[yíů]|den|weeks?|týdn\w+|months?|měsíc\w*|years?|let[ýáé]\w*|per ?cent|procent\w*|proof"
    r"|degrees?|stup[ně]\w*|people|persons?|osob\w*|lid[íi]|kcal|kj|calories|kč|czk"
    r"|watts?|spice|grain|times|krát)\b"
    r"|个?半?小时|分钟|毫米|摄氏度|个?成?年?人|个月|大卡|[年度秒天倍号成元寸顿次层℃])|-?in\b|(?:st|nd|rd|th|up|W)\b",
    re.I,
)
_LABEL = pattern(
    r"(?:[#$€£第]|\b(?:no\.|nr\.|č\.|page|str\.|step|krok\w*|bod[ue]?|type?|typu|tipo|size|vel\.|note|see|viz"
    r"|mark|grade|serves|makes)|方法|步骤|(?-i:\bT))\s?$",
    re.I,
)
_RATIO = pattern(r"[:：比]|^[1-9]\d/[1-9]\d$")
_SIDES = pattern(r"[x×*]")
_BEFORE_AN_AMOUNT = ("x", "X", "cca", "ca", "asi", "à", "á", "po", "&frac")


def mask_fixed(text: str) -> str:
    """The text with only those numbers left that may be amounts."""
    # Looking for one sign is many times as fast as trying the whole pattern at every place.
    pieces, done, position = [], 0, 0
    while first := _START_OF_A_RUN.search(text, position):
        run = _RUN.match(text, first.start())
        position = run.end() if run else first.end()
        if run and (kept := _without_fixed(run)) != run[0]:
            pieces += [text[done : run.start()], kept]
            done = position
    return "".join(pieces) + text[done:] if pieces else text


def has_quality_at(text: str, position: int) -> bool:
    """Whether what follows a number makes it a time, a temperature or the like."""
    return bool(_QUALITY.match(text, position))


def _without_fixed(run: re.Match[str]) -> str:
    text, written, (start, end) = run.string, run[0], run.span()
    unit = unit_at(text, end)[0]
    if not unit:
        return masked(written) if _is_fixed(text, written, start, end) else written
    # "2 个人" are no pieces, and "180 C" no cups.
    if _QUALITY.match(text, end) or (unit == "cup" and re.search(r"(?<![\d.,])(?:\d{3}|[4-9]\d)$", written)):
        return masked(written)
    if written.isdigit():
        return written
    if unit in units.LENGTHS and _SIDES.search(written):
        return masked(written)
    # In "T650: 500 g" and "T650 - 500 g" the first number ends the name.
    first = re.match(r"\d++(?=\s*+[-–—:：])", written)
    if first and (_RATIO.search(written) or _is_labelled(text, start)):
        return masked(first[0]) + written[first.end() :]
    return written


def _is_fixed(text: str, written: str, start: int, end: int) -> bool:
    following = text[end : end + 3]
    if _QUALITY.match(text, end) or _RATIO.search(written) or _SIDES.search(written) or written[0].isalpha():
        return True
    if following[:1] == "-" and following[1:2].isalpha():  # 5-spice
        return following[1:] not in ("to", "or")
    if len(written) > 1 and re.match(r" ?[CF]\b", following):
        return True
    is_a_year = len(written) == 4 and written[:2] in ("19", "20") and text[start - 1 : start] != "\t"
    return written == "00" or (is_a_year and written.isdigit()) or _is_labelled(text, start)


def _is_labelled(text: str, start: int) -> bool:
    before = text[max(0, start - 8) : start]
    if "A" <= before[-1:] <= "ž" and before[-1].isalpha():
        return not before.endswith(_BEFORE_AN_AMOUNT)
    return bool(before and _LABEL.search(before))
