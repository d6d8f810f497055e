"""An estimate of how long a method takes, from the times in its steps."""

import re
from typing import NamedTuple

from cookpub.foods.table import listed
from cookpub.language.patterns import pattern
from cookpub.quantities.durations import DAY, HOUR, NIGHT, durations_in

_SENTENCE_ENDS = (". ", "\n", "。", "! ", "; ")
_STORAGE = pattern(
    r"\b(?:keeps|kept|keep (?:\w+ ){0,4}(?:for|up)|will keep|stor(?:e|ed|es|age|ing)\b|lasts?\b"
    r"|good for|stays? fresh|shelf|leftover|use within|consume"
    r"|vydrz|sklad|uchov|spotreb|trvanliv)|保存|存放|保质|储存|吃完|用完"
)
# A moment within a time that is counted already, an interval, or a time to avoid.
_NOT_SPENT_BEFORE = pattern(
    r"(?:\b(?:every|each|last|final|first|kazd\w+|posledni\w*|techto|teto|these|those"
    r"|prvni\w*)\b[^,.]{0,12}"
    r"|(?:每|最后|还有|还剩|超过)[^,。]{0,8})$"
)
_NOT_SPENT_AFTER = pattern(
    r"\.?[ -](?:before (?:the end|it|they|the \w+ (?:is|are))|pred konc|old|star[ey]|interval|left|remain)"
)
_AT_MOST = pattern(r"\b(?:up to|az|within)\b[^,.]{0,10}$")
_ALTERNATIVE = pattern(
    r"\b(?:or|preferably|ideally|better|best|up to|if"
    r"|nebo|nejlepe|idealne|lepe|klidne|pripadne|ci)\b|或|最好|若|如果"
)
_AHEAD = pattern("ahead|in advance|(?:day|night) before|predem|dopredu|提前")
_OPTIONAL = pattern(
    r"\b(?:can|may|could|optional\w*|lze|muze\w*|da se|ideal\w+|nejlepe|preferably)\b|可以|最好"
)
_MEANWHILE = pattern(
    r"\b(?:meanwhile|meantime|while (?:the|it|that|this|they|you|wait)|mezitim|mezi tim|zatimco)|同时|期间|趁"
)
_EACH_SIDE = pattern(r"(?:per|each|a) side|both sides|kazde stran|obou stran|每面|两面各")
_BAKING = (*listed("pecem pecte pecu upec troub testo dough 烤箱"), " pect", "bake ", "roast ")
# Verbs that take a long time even where the author gives none.
_SLOW_STEPS = (
    (("kynout", "kynuti", "let rise", "to rise", "doubled", "两倍大"), 60),
    (_BAKING, 25),
    (("ztuhnout", "zatuhnout", "vychladit", "chill until", "refrigerate until", "freeze until"), 60),
    (("do mekka", "domekka", "until tender", "dusime", "simmer", "炖"), 20),
    (("uvar", "varime", "varte", "boil", "smaz", "fry "), 10),
)
# A sentence or a numbered line, which a bare list of ingredients does not have.
_STEP = pattern(r"^(?: *\d+[.)] |(?:[-*] )?[a-z]+,? (?:[^ \n]+ ){7})|。", re.MULTILINE)
_SETTING_OUT = 5
_LONG_WAIT = 2 * HOUR


class Method(NamedTuple):
    timed: float  # the minutes that its steps name
    allowance: float  # for the work that they put no time on
    long_waits: float  # the share of `timed` that is hours of soaking, rising or chilling


def read_method(text: str) -> Method:
    """The times in a folded method."""
    spent: list[float] = []
    last_end, head_start = -1, 0.0
    for duration in durations_in(text):
        window = max(0, duration.start - 200)
        opening = max(window, *(text.rfind(mark, window, duration.start) for mark in _SENTENCE_ENDS))
        before, after = text[opening : duration.start], text[duration.end : duration.end + 40]
        minutes = duration.minutes
        if not _is_spent(minutes, before, after):
            continue
        if minutes < 20 and _EACH_SIDE.search(before[-30:] + after[:24]):
            minutes *= 2
        if minutes >= _LONG_WAIT and _AHEAD.search(before[-12:] + text[duration.start : duration.end + 12]):
            head_start = max(head_start, 0 if _OPTIONAL.search(before) else minutes)
            continue
        if last_end > opening and _ALTERNATIVE.search(text, last_end, duration.start):
            spent[-1] = min(spent[-1], minutes)
        elif last_end > opening and duration.start - last_end < 14 and spent[-1] == NIGHT:
            spent[-1] = minutes  # "overnight (12 hours)"
        elif spent and _MEANWHILE.search(before):
            spent[-1] = max(spent[-1], minutes)
        else:
            spent.append(minutes)
        last_end = duration.end
    # "Start a day ahead" announces the waits that follow, and is not one more.
    if head_start > sum(spent):
        spent.append(head_start - sum(minutes for minutes in spent if minutes >= _LONG_WAIT))
    longest = max(spent, default=0)
    slow = sum(
        minutes for words, minutes in _SLOW_STEPS if longest * 3 < minutes and any(w in text for w in words)
    )
    waits = sum(minutes for minutes in spent if minutes >= _LONG_WAIT)
    has_steps = spent or slow or _STEP.search(text)
    return Method(sum(spent), _handwork(text) + slow if has_steps else 0, waits)


def _is_spent(minutes: float, before: str, after: str) -> bool:
    if minutes >= _LONG_WAIT:
        if _STORAGE.search(before + re.split("[.。\n]", after)[0]):
            return False
        if minutes >= DAY and _AT_MOST.search(before):
            return False
    return not _NOT_SPENT_BEFORE.search(before[-24:]) and not _NOT_SPENT_AFTER.match(after)


def _handwork(method: str) -> float:
    """Work grows with its description. In UTF-8, a Chinese step is about as long as an English one."""
    length = len(method.strip().encode(errors="replace"))
    return min(_SETTING_OUT + length / 80, 30)
