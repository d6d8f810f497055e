"""The times that a recipe states, in its header or in so many words."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from cookpub.language.patterns import pattern
from cookpub.language.tokens import tokens
from cookpub.language.vocabulary import Words
from cookpub.quantities.durations import durations_in, parse_minutes
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.values import StatedTimes

_PARTS = {"preparation": "prep", "prep": "prep", "cook": "cook", "wait": "wait"}
_IN_A_LABEL = Words(*(f"times.{meaning}" for meaning in ("time", "total", "filler", *_PARTS)))
_OPENING = Words("times.opening", "times.surely a time")
_LONGEST_STATEMENT, _MOST_LINES = 160, 10
_LABELLED = pattern(r"([^\d:|,;]{2,40})[:|]([^:|]{1,80}?)(?=[,;|][^\d:|]{2,30}:|\||$)")
_NO_TIME = pattern(r"(?i)\W*(?:(?:pt)?0.*|<times.none>|)\W*")
_OPENS_WITH_WORDS = pattern(r"\D{16}")

_SENTENCE_END = pattern("[。\n;!]")
_IN_ALL = pattern(r"<times.in all>(?:(?<=[a-z])[^.]{0,28}|(?<![a-z])[^,]*)$")
_TAKES = pattern("<times.takes>|<times.from>.{1,12}<joins.to>")
_THEN_DONE = pattern("<times.or so>?<times.then done>")


def read_times(fields: Mapping[str, str], prose: Prose) -> tuple[StatedTimes, set[str]]:
    """Also the folded lines that state them, which are no steps. `fields` is the header, by folded keys."""
    header, is_unread = _parts_in(sorted(fields.items(), key=lambda field: field[0] != "minutes"))
    is_whole = header.keys() >= {"prep", "cook"} or any("preparation" in _meanings_of(key) for key in fields)
    is_in_header = "total" in header or bool(header and is_whole and not is_unread)
    if is_in_header and len(header) == 1:
        header = {"total": sum(header.values())}

    statements = _statements_in(prose)
    written, has_unread = _parts_in(pair for pairs in statements.values() for pair in pairs)
    parts = header if is_in_header else written | header
    if not parts:
        # With no titles, a note may say it anywhere.
        has_titles = any(each.is_title for each in prose.paragraphs)
        parts["total"] = _whole_time_in(
            prose.folded("introduction") if has_titles else "\n".join(prose.folded_lines)
        )
    return StatedTimes(is_unread or has_unread, is_in_header, **parts), set(statements)


def _statements_in(prose: Prose) -> dict[str, list[tuple[str, str]]]:
    """The labels and values of each run of lines such as "- prep time: 10 min | cook: 1 h"."""
    statements: dict[str, list[tuple[str, str]]] = {}
    for number, _, _ in prose.lines_with("times.opening"):
        for place, line in enumerate(prose.folded_lines[number - 1 : number + _MOST_LINES]):
            if line in statements or (":" not in line and "|" not in line) or len(line) > _LONGEST_STATEMENT:
                break
            pairs = [(label, value.strip()) for label, value in _LABELLED.findall(line)]
            pairs = [pair for pair in pairs if _part_named(pair[0]) and _is_a_time(*pair)]
            if not pairs or not (place or any(_OPENING.meanings_in(label) for label, _ in pairs)):
                break
            statements[line] = pairs
    return statements


def _is_a_time(label: str, value: str) -> bool:
    """A step may have a label too: "Prep: chop the onion and soak it for 5 min"."""
    return bool(value) and (
        not _OPENS_WITH_WORDS.match(value) or "surely a time" in _OPENING.meanings_in(label)
    )


def _parts_in(labelled: Iterable[tuple[str, str]]) -> tuple[dict[str, int], bool]:
    """The first minutes of each part, and whether the time of some part could not be read."""
    parts: dict[str, int] = {}
    has_unread_part = False
    for label, value in labelled:
        if part := _part_named(label):
            if minutes := parse_minutes(value):
                parts.setdefault(part, minutes)
            elif part != "total" and not _NO_TIME.fullmatch(value):
                has_unread_part = True
    return parts, has_unread_part


def _part_named(label: str) -> str | None:
    if not (meanings := _meanings_of(label)):
        return None
    return "total" if "total" in meanings else next(filter(None, map(_PARTS.get, meanings)), "total")


@lru_cache(maxsize=1024)
def _meanings_of(label: str) -> tuple[str, ...]:
    """Empty unless every word is one of a time's label."""
    words = list(filter(str.isalpha, tokens(label)))
    found = _IN_A_LABEL.among(words)
    is_all_read = len({place for phrase in found for place in range(phrase.start, phrase.end)}) == len(words)
    return tuple(phrase.meaning for phrase in found if phrase.meaning != "filler") if is_all_read else ()


def _whole_time_in(introduction: str) -> int:
    """The time that a sentence gives for the whole recipe."""
    likely: list[float] = []
    for duration in durations_in(introduction):
        before = _SENTENCE_END.split(introduction[max(0, duration.start - 60) : duration.start])[-1]
        if _IN_ALL.search(before):
            return max(1, round(duration.minutes))
        if _TAKES.search(before) or _THEN_DONE.match(introduction, duration.end):
            likely.append(duration.minutes)
    # Of "half an hour's work, then four hours to set", the longer is nearer the whole.
    return max(1, round(max(likely))) if likely else 0
