"""Lengths of time, as they are written in Czech, English and Chinese."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.quantities.numbers import NUMBER_WORDS, parse_chinese

HOUR, DAY = 60, 24 * 60
NIGHT = 8 * HOUR
_LONGEST = 366 * DAY

_UNITS = {
    1 / 60: "s sec secs second seconds sek sekund sekundy sekundu vterin vteriny vterinu 秒 秒钟",
    1: "m min mins minute minutes minut minuta minuty minutu minutach minutami "
    "minutek minutky minutku 分钟 分",
    15: "ctvrthodiny ctvrthodinu ctvrthodinku ctvrthodina 刻钟",
    30: "pulhodiny pulhodinu pulhodinka pulhodinku pulhodinky pulhodina pulhodine",
    HOUR: "h hr hrs hour hours hod hodin hodina hodiny hodinu hodine hodinach "
    "hodinka hodinku hodinky 小时 钟头",
    DAY: "d day days den dne dny dni dnu dnech 天",
    7 * DAY: "week weeks tyden tydne tydny tydnu tydnech 周 星期",
}
_MINUTES_IN = {word: minutes for minutes, words in _UNITS.items() for word in words.split()}
# These mean one of themselves with no number: "pečeme hodinu".
_WHOLE = ("hodinu", "hodinku", "hodina", "hodinka", "minutu", "minutku", "tyden", "pulhod", "ctvrthod")
_NIGHTS = (
    "den predem|den dopredu|day before|night before|overnight|over night|pres noc|celou noc|"
    "do druheho dne|do 2\\. dne|do rana|过夜|隔夜|一夜|一晚|一整夜|一个晚上"
)
_NIGHT_WORDS = frozenset(_NIGHTS.replace("\\", "").split("|"))
_MORE_NUMBERS = {
    "few": "3", "several": "4", "couple": "2", "par": "3", "nekolik": "4", "thirty": "30", "forty": "40",
    "fifty": "50", "sixty": "60", "ninety": "90", "tricet": "30", "ctyricet": "40", "padesat": "50",
    "peti": "5", "deseti": "10", "patnacti": "15", "dvaceti": "20", "triceti": "30", "another": "1",
}  # fmt: skip
_NUMBER_WORDS = {fold(word): value for word, value in NUMBER_WORDS.items()} | _MORE_NUMBERS
_PHRASES = {
    "half an": "1/2", "half a": "1/2", "a half": "1/2", "quarter of an": "1/4", "a quarter": "1/4",
    "three quarters of an": "3/4", "tri ctvrte": "3/4", "couple of": "2",
}  # fmt: skip

# Units are found first, because they are rare and numbers are not.
_WORD_STARTS = "min hod hou hr sec sek vter day den dn week tyd pulhod ctvrthod"
# With a plain letter first in every branch, a search skips to the next of those letters.
_UNIT = pattern(
    f"{_NIGHTS}|分钟?|小时|钟头|刻钟|秒钟?|天|周|星期|"
    + "|".join(f"{start}(?<![a-z]{start})[a-z]*" for start in _WORD_STARTS.split())
    + "".join(f"|{letter}(?<![a-z].)(?![a-z])" for letter in "hmsd")
)
_TOKENS = pattern(r"\d+/\d+|\d+(?:[.,]\d+)?|[a-z]+|[零一二两三四五六七八九十百]+|[^\s个]")
_FILLERS = frozenset(
    ("-", "more", "additional", "further", "extra", "full", "good", "dalsich", "dalsi", "多")
)
_AND_A_HALF = pattern(r" (?:and a half|a pul)\b(?! hod)|半")
_ISO = pattern(r"p(?:0y)?(?:0m)?(?:([\d.]+)d)?(?:t(?:([\d.]+)h)?(?:([\d.]+)m)?(?:([\d.]+)s)?)?")


class Duration(NamedTuple):
    minutes: float
    start: int  # of its first unit; the number is before it
    end: int


def durations_in(folded: str) -> Iterator[Duration]:
    """Each length of time in folded text. A range counts as its upper end, and "1 h 30 min" as one."""
    last: Duration | None = None
    last_size = 0.0
    for unit in _UNIT.finditer(folded):
        word, start, end = unit[0], unit.start(), unit.end()
        size = _MINUTES_IN.get(word)
        if size:
            count = _count_before(folded[max(0, start - 32) : start], word)
            if not count or _means_something_else(folded, start, word):
                continue
            if half := _AND_A_HALF.match(folded, end):
                count, end = count + 0.5, half.end()
            minutes = count * size
        elif word in _NIGHT_WORDS:
            minutes, size = NIGHT, 0
        else:
            continue
        between = folded[last.end : start] if last and start - last.end < 16 else "?"
        if (
            last
            and 0 < size < last_size
            and re.fullmatch(r"[., ]*(?:and |a |零)?[\d一二三四五十]+ ?", between)
        ):
            last = Duration(last.minutes + minutes, last.start, end)
        elif last and size and re.fullmatch(r"\.? ?(?:[-–~到至]|to|az) ?(?:[\d.,/ ]+|an? |.个?)", between):
            last = Duration(max(last.minutes, minutes), last.start, end)
        else:
            if last:
                yield last
            last = Duration(minutes, start, end)
        last_size = size
    if last:
        yield last


def _means_something_else(text: str, start: int, unit: str) -> bool:
    """七分熟 is "medium well", and 四周 "all round"."""
    if unit == "分":
        return text[start + 1 : start + 2].isalpha()
    return unit == "周" and text[start - 1] in "一四"


def _count_before(text: str, unit: str) -> float | None:
    tokens = _TOKENS.findall(text)
    if len(unit) == 1 and unit.isascii() and not text.rstrip()[-1:].isdigit():
        return None
    # Czech "s" is "with", so it must touch its number, or be the whole value.
    if unit in ("s", "d") and text.endswith(" ") and not text[:-1].strip().isdigit():
        return None
    while tokens and tokens[-1] in _FILLERS:
        tokens.pop()
    if unit.startswith(("second", "sec")) and tokens[-1:] in (["a"], ["another"]):
        return None
    if not unit.isascii() and "第" in tokens[-2:]:
        return None
    if tokens[-2:] == ["十", "几"]:
        return 15
    for size in (4, 3, 2):
        if (phrase := " ".join(tokens[-size:])) in _PHRASES:
            tokens[-size:] = [_PHRASES[phrase]]
            break
    count = _value(tokens[-1]) if tokens else None
    if count is None:
        return 1 if unit.startswith(_WHOLE) else None
    earlier = [token for token in tokens[-3:-1] if token not in ("and", "a")]
    if tokens[-2:-1] == ["-"] and tokens[-1].isalpha():  # "forty-five"
        earlier = tokens[-3:-2] if "".join(tokens[-3:-2]).isalpha() else []
    whole = _value(earlier[-1]) if earlier else None
    is_mixed = (count < 1 and tokens[-1][1:2] not in (".", ",")) or (
        whole and whole >= 20 and count < 10 and tokens[-1].isalpha()
    )
    return count + whole if is_mixed and whole and whole >= 1 else count


def _value(token: str) -> float | None:
    token = _NUMBER_WORDS.get(token, token)
    if token[0] in "0123456789":
        above, _, below = token.replace(",", ".").partition("/")
        return float(above) / (float(below or 1) or 1)
    if token[0] in "半零一二两三四五六七八九十百":
        low, high = parse_chinese(token)
        return float(high or low)
    return 3 if token in "几数" else None


def plain(text: str) -> str:
    """Folded, with "1½" kept apart from eleven halves."""
    for sign in "¼½¾⅓⅔":
        if sign in text:
            text = text.replace(sign, f" {sign}")
    return fold(text)


def parse_minutes(text: str) -> int | None:
    """The minutes in a value such as "PT1H30M", "1 h 30 min", "1,5 hodiny", "1:30" or "45"."""
    folded = plain(text[:200]).strip()
    total = _without_units(folded)
    if total is None:
        folded = re.sub(r"(\d ?h) ?([0-5]\d)$", r"\1 \2 min", folded)
        total = _sum_of(re.sub(r"\((?!plus|\+)[^)]*\)", " ", folded)) or _sum_of(folded)
    return max(1, round(total)) if 0 < total <= _LONGEST else None


def _without_units(folded: str) -> float | None:
    if re.fullmatch(r"(?:p[\dt].*)", folded) and (iso := _ISO.fullmatch(folded)):
        parts = zip(iso.groups(), (DAY, HOUR, 1, 1 / 60), strict=True)
        return sum(float(part) * size for part, size in parts if part and re.fullmatch(r"\d+\.?\d*", part))
    if clock := re.fullmatch(r"(\d{1,2}):([0-5]\d)(?::\d\d)? ?(?:h[a-z]*\.?)?", folded):
        return int(clock[1]) * HOUR + int(clock[2])
    bare = re.fullmatch(r"(?:~|cca\.?|asi|about)? ?(?:\d+ ?[-–] ?)?(\d+)(?:\.0)? ?'?", folded)
    return int(bare[1]) if bare else None


def _sum_of(folded: str) -> float:
    """Parts add up, as in "20 min + 1 h rising"; of alternatives, the first counts."""
    total, end = 0.0, 0
    for duration in durations_in(folded):
        if total and re.search(r"\b(?:or|nebo|including|z toho)\b|或|其中", folded[end : duration.start]):
            break
        total, end = total + duration.minutes, duration.end
    return total
