"""The times that a recipe states, in its header or in so many words."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.detection import SIGN
from cookpub.language.patterns import pattern
from cookpub.quantities.durations import durations_in, parse_minutes

_LABELS = {
    "total": "minutes minuty minut mins time total duration required ready cas doba celkem celkovy celkova "
    "hotovo trvani delka narocnost "
    "时间 时长 用时 耗时 总时间 总时长 总用时 总耗时 制作时间 制作时长 预计时间 预计用时",
    "prep": "prep preparation preparing active working hands priprava pripravy aktivni 准备时间 备料时间",
    "cook": "cook cooking bake baking roasting perform vareni peceni smazeni duseni upravy uprava "
    "烹饪时间 烘烤时间",
    "wait": "rest resting wait waiting chill chilling cooling fridge rise rising proof proofing marinating "
    "marinate soak soaking fermentation inactive passive additional freezing kynuti chlazeni odlezeni "
    "marinovani tuhnuti cekani 腌制时间 发酵时间 冷藏时间 等待时间",
}
_PART_OF = {word: part for part, words in _LABELS.items() for word in words.split()}
_EMPTY_WORDS = frozenset(("in", "on", "za", "na", "v", "estimated", "approx", "tepelne", "casova", "min"))
_SAYS_TOTAL = frozenset(("total", "celkem", "celkovy", "celkova"))
_MARK = pattern("time|cas|doba|pripra|prep|cook|total|celk|ready|hotovo|时")
_LABELLED = pattern(r"([^\d:|,;]{2,40})[:|]([^:|]{1,80}?)(?=[,;|][^\d:|]{2,30}:|\||$)")
# What stands before the time in "Ready in about 20 minutes" and in 全程大约需要 30 分钟.
_WHOLE_TIME = pattern(
    r"(?:ready in|total time(?: is| of)?|(?:recipe|dish|it all) takes|hotov[aoey]? za"
    r"|priprava (?:trva|zabere)|doba pripravy(?: je)?)[^.;\n]{0,20}$"
)
_IN_ALL = pattern("(?:全程|总时[长间]|总[耗用]时|总共|总计|一共|共[约需])[^,]*$")
_TAKES = pattern("[耗用]时|时长|预[计估]|整个|整体|从.{1,12}到|[约只仅]需")
_THEN_DONE = pattern("(?:左右|内|以内)?(?:即可|就能|便可|就可以?|便能|可以?|能)")


class Stated(NamedTuple):
    parts: dict[str, int]  # minutes under "total", "prep", "cook" and "wait"
    has_unread_part: bool = False


@lru_cache(maxsize=1024)
def _part_named(label: str) -> str | None:
    words = re.findall(f"[a-z]+|{SIGN}+", re.sub("(?<=[a-z])time", " time", label))
    parts = [_PART_OF.get(word) for word in words if word not in _EMPTY_WORDS]
    if not parts or None in parts:
        return None
    if _SAYS_TOTAL.intersection(words):
        return "total"
    return next((part for part in parts if part != "total"), "total")


def stated_in(labelled: Iterable[tuple[str, str]]) -> Stated:
    """From folded labels and their values. Of two that name the same part, the first counts."""
    parts: dict[str, int] = {}
    has_unread_part = False
    for label, value in labelled:
        if part := _part_named(label):
            if minutes := parse_minutes(value):
                parts.setdefault(part, minutes)
            elif part != "total" and not re.fullmatch(r"\W*(?:(?:pt)?0.*|none|n/a|)\W*", value.lower()):
                has_unread_part = True
    return Stated(parts, has_unread_part)


def labelled_times(line: str, follows_one: bool) -> list[tuple[str, str]]:
    """The labels and values of a folded line such as "- **prep time:** 10 min | cook: 1 h"."""
    # "Bake: 20 min" alone is a step, and so is "Prep: chop the onion and soak it for 5 min".
    labels = line[: max(line.rfind(":"), line.rfind("|"))]
    if not follows_one and not _MARK.search(labels):
        return []
    pairs = [(label, value.strip("*_ ")) for label, value in _LABELLED.findall(line)]
    return [pair for pair in pairs if _part_named(pair[0]) and _is_a_time(*pair)]


def _is_a_time(label: str, value: str) -> bool:
    opening = re.split(r"\d", value, maxsplit=1)[0]
    return bool(value) and ("time" in label or len(opening) < 16)


def whole_time_in(introduction: str) -> int | None:
    """The time that a sentence before the method gives for the whole recipe."""
    likely: list[float] = []
    for duration in durations_in(introduction):
        before = introduction[max(0, duration.start - 60) : duration.start]
        sentence = re.split("[。\n;!]", before)[-1]
        if _WHOLE_TIME.search(sentence) or _IN_ALL.search(sentence):
            return max(1, round(duration.minutes))
        if _TAKES.search(sentence) or _THEN_DONE.match(introduction, duration.end):
            likely.append(duration.minutes)
    # Of "half an hour's work, then four hours to set", the longer is nearer the whole.
    return max(1, round(max(likely))) if likely else None
