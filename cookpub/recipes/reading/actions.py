"""What a method does, and how long its steps take."""

from cookpub.language.patterns import pattern
from cookpub.language.tokens import tokens
from cookpub.language.vocabulary import Words
from cookpub.quantities.durations import DAY, NIGHT, durations_in
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.values import LONG_WAIT, Method, StatedTimes

_ACTIONS = Words("actions")
# A step's number, such as "1. ", counts towards the method's length.
_MARK = 3
# A bare list of ingredients has none.
_SENTENCE = pattern(r"(?m)^[a-z]+,? (?:[^ \n]+ ){7}|。")
_SENTENCE_ENDS = (". ", "\n", "。", "! ", "; ")

# These look at the words before a time, after it, or between two.
_KEEPS = pattern(r"<times.keeps>|<times.keep> (?:\w+ ){0,4}<times.keep for>")
_AT_MOST = pattern(r"<times.at most>[^,.]{0,10}$")
_NOT_SPENT = pattern(r"<times.not spent>(?:(?<=[a-z])[^,.]{0,12}|[^,。]{0,8})$")
_NOT_SPENT_AFTER = pattern(r"\.?[ -](?:<times.not spent after>|<times.before the> \w+ <times.is>)")
_ALTERNATIVE = pattern("<joins.or>|<times.rather>")
_AHEAD, _OPTIONAL = pattern("<times.ahead>"), pattern("<times.optional>")
_MEANWHILE, _EACH_SIDE = pattern("<times.meanwhile>"), pattern("<times.each side>")
_END = pattern("[.。\n]")


def read_method(prose: Prose, stated: StatedTimes, statements: set[str]) -> Method:
    """`statements` are the folded lines that state the recipe's times."""
    text = "\n".join([line for line in prose.folded("method").split("\n") if line.strip() not in statements])
    minutes = [] if stated.total else _minutes_in(text)
    has_steps = bool(
        minutes
        or any(each.is_step and each.is_numbered for each in prose.paragraphs)
        or _SENTENCE.search(text)
    )
    length = len(text.strip().encode(errors="replace")) + _MARK * sum(
        each.is_step for each in prose.paragraphs
    )
    return Method(_actions_in(text), tuple(minutes), length, has_steps)


def _actions_in(folded: str) -> frozenset[str]:
    """Of two that overlap, the first counts: an "air fryer" is no fryer."""
    actions, position = set(), 0
    for start, end, action in _ACTIONS.among(tokens(folded)):
        if start >= position:
            actions.add(action)
            position = end if end > start + 1 else start
    return frozenset(actions)


def _minutes_in(text: str) -> list[float]:
    """The times that pass one after another."""
    spent: list[float] = []
    last_end, head_start = -1, 0.0
    for duration in durations_in(text):
        window = max(0, duration.start - 200)
        opening = max(window, *[text.rfind(mark, window, duration.start) for mark in _SENTENCE_ENDS])
        before, after = text[opening : duration.start], text[duration.end : duration.end + 40]
        minutes = duration.minutes
        if not _is_spent(minutes, before, after):
            continue
        if minutes < 20 and _EACH_SIDE.search(before[-30:] + after[:24]):
            minutes *= 2
        if minutes >= LONG_WAIT and _AHEAD.search(before[-12:] + text[duration.start : duration.end + 12]):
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
        spent.append(head_start - sum(minutes for minutes in spent if minutes >= LONG_WAIT))
    return spent


def _is_spent(minutes: float, before: str, after: str) -> bool:
    """Not how long the dish keeps, an interval, or a moment within a time that is counted already."""
    if minutes >= LONG_WAIT and _KEEPS.search(before + _END.split(after)[0]):
        return False
    if minutes >= DAY and _AT_MOST.search(before):
        return False
    return not _NOT_SPENT.search(before[-24:]) and not _NOT_SPENT_AFTER.match(after)
