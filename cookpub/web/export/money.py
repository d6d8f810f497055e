"""Finding sums of money in running text: by their currency, or by a word such as "cena" before them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span, blanked, merged
from cookpub.web.export import money_words as said
from cookpub.web.export.currency_sums import lower_case, sums_with_currency
from cookpub.web.export.money_words import FIGURE, WORD_END, WORD_START

_LABEL = pattern(
    rf"{WORD_START}(?:(?P<label>{said.LABELS})|(?P<buying>{said.BUYING})){WORD_END}|{said.HAN_LABELS}", re.I
)
_RATING = pattern(rf"[ /:_-]{{1,3}}(?:(?:to|vs\.?|a|ku) ?-?)?(?:{said.VALUE_FOR_MONEY})", re.I)
# The rest of a label, as in "Price per cake (Amana): 35".
_REST_OF_LABEL = pattern(r"[^\n:：|,.!?]{0,40}+[:：|](?=[\s*_:~]{0,9}+\d)")
_FOR = pattern(r"[^\n.!?]{0,60}?\b(?:za|for) (?=(?:\w{1,8} )?\d)", re.I)
_NEW_CLAUSE = pattern(r" (?:and|then|pak) .*(?:for|za) $")
_TOKEN = pattern(
    r"(?P<other>https?://\S++|\d{4}-\d\d(?:-\d\d)?(?!\d)|\d\d?\. ?\d\d?\.(?: ?\d{4})?"
    r"|\d\d?/\d\d?/\d{2,4}|\d\d?:\d\d"
    r"|(?:in|v roce|roku|ročník) (?:19|20)\d\d(?!\d)|(?<=[\d…] )\((?:19|20)\d\d\)|^[ >]{0,9}\d\d?[.)] "
    rf"|(?:10|\d(?:[.,]\d)?) ?(?:/|z|out of) ?(?:5|10)(?!\d| ?(?:{said.UNITS}){WORD_END})"
    rf"|{FIGURE}(?:(?:, \d\d?){{2,12}}|(?: ?[-–] ?| až | to ){FIGURE})?[ \xa0-]?"
    rf"(?:(?:{said.UNITS}){WORD_END}(?<! s(?= \w))|[{said.HAN_UNITS}]))"
    rf"|(?P<figure>{FIGURE}块?)"
    rf"|(?P<between>(?:{said.BETWEEN}|{said.CODES}){WORD_END}|</?\w{{1,6}}>|&nbsp;|cca\.|[^\w.!?;。\n]|_)"
    r"|(?P<word>[^\W\d]++(?:(?<=[a-z])\d++)?|[\s\S])",
    re.I | re.M,
)
_NOUN = pattern(rf" (?!(?:{said.BETWEEN}){WORD_END})[a-zá-ž]")
_ONLY_LABEL = pattern(
    rf"[\s#>*_+-]{{0,12}}+(?:\w{{1,12}} )?(?:{said.LABELS}|{said.HAN_LABELS})"
    r"(?: ?(?:[(/]|(?:za|per|v|in|a|and) )[^\n:]{0,30}+)?[\s*_:：#]{0,9}+",
    re.I,
)
_HEADING, _TABLE_RULE = pattern(r" {0,3}#{1,6} "), pattern(r"(?=.*\|)[ |:-]*-[ |:-]*")
# Not every unit rules a sum out: "za stovku kus" is a price.
_IN_WORDS = pattern(
    rf"(?:{said.ROUND_SUMS})(?! (?:let|years|minut|minutes|gramů|grams){WORD_END}|[克年天]|毫升)", re.I
)
_BEFORE_WORDS = pattern(
    rf"(?:{WORD_START}(?:za|vyš\w{{2,3}}|{said.LABELS}|{said.BUYING})[*_:]{{0,3}}(?: \w{{1,9}}){{0,3}} "
    rf"|(?:{said.HAN_LABELS})[^，。\n]{{0,3}})\Z",
    re.I,
)
# With no word about money near them: "Za 350 dobrý", "一饼 300 块".
_BARE = pattern(rf"[Zz]a (?<!\w...)(?=\d\d)(?>{FIGURE})(?![-–:.,]?\d| ?(?:(?i:{said.UNITS}){WORD_END}|[°%]))")
_BARE_HAN = pattern(r"(?<!\d)\d{3,6}+ ?块")
_DIGIT, _YEAR = pattern(r"\d"), pattern(r"(?:19|20)\d\d")
_SENTENCE_END = pattern(r"[.!?;](?:\s|$)|[。\n]")
# How far a sum may be from its label.
_REACH, _WORDS_REACH = 200, 50


class Sums(NamedTuple):
    sure: list[Span]
    # Figures near a word about money that may be something else.
    doubtful: list[Span]


def sums_in(text: str, label: str = "") -> Sums:
    """In the text's order, none overlapping. `label` is a header's key, which is read as the text's start."""
    if has_label(label):
        shift = len(label) + 2
        found = sums_in(f"{label}: {text}")
        return Sums(*([(max(a - shift, 0), b - shift) for a, b in spans if b > shift] for spans in found))
    lowered = lower_case(text)
    sums = Sums(sums_with_currency(text, lowered), [])
    if any(cue in lowered for cue in said.ROUND_SUM_CUES):
        sums.doubtful.extend(_in_words(text))
    for cue, hint in (("za ", _BARE), ("块", _BARE_HAN)):
        sums.doubtful.extend(found.span() for found in (hint.finditer(text) if cue in lowered else ()))
    if _DIGIT.search(text) and (lines := _lines_with(said.LABEL_CUES, lowered)):
        # So that the 1 of "1 890 Kč" is not read again as a bare figure.
        rest, done = blanked(text, sums.sure), 0
        for start, end in lines:
            for found_label in _LABEL.finditer(rest, start, end):
                _after_label(rest, found_label, sums)
            if start >= done and _LABEL.search(rest, start, end):
                done = _below_label(rest, start, end, sums)
    sure = merged(sums.sure)
    rest = blanked(text, sure) if sums.doubtful else text
    return Sums(sure, [span for span in merged(sums.doubtful) if "…" not in rest[slice(*span)]])


@lru_cache(maxsize=1000)
def has_label(key: str) -> bool:
    return bool(key and _LABEL.search(key))


def _in_words(text: str) -> Iterator[Span]:
    """As in "dal jsem za něj tři stovky" and "tři stovky za koláč"."""
    for words in _IN_WORDS.finditer(text):
        if before := _BEFORE_WORDS.search(text, max(words.start() - _WORDS_REACH, 0), words.start()):
            yield before.start(), words.end()
        elif text.startswith(" za ", words.end()):
            yield words.span()


def _lines_with(cues: tuple[str, ...], lowered: str) -> list[Span]:
    lines = set()
    for cue in filter(lowered.__contains__, cues):
        end = 0
        while (place := lowered.find(cue, end)) >= 0:
            end = _line_end(lowered, place)
            lines.add((lowered.rfind("\n", 0, place) + 1, end))
    return sorted(lines)


def _after_label(text: str, label: re.Match[str], sums: Sums) -> None:
    start, end = label.end(), min(label.end() + _REACH, len(text))
    if _RATING.match(text, start):
        return
    lead = (_FOR if label["buying"] else _REST_OF_LABEL).match(text, start)
    if label["buying"] and not lead:
        return
    start = lead.end() if lead else start
    is_near = not text.startswith((",", "，"), start) and not (lead and _NEW_CLAUSE.search(lead[0]))
    # After a colon the figure is money whatever follows it. After a verb, "stojí 2 hrnce" is not.
    is_stated = bool(lead) and not label["buying"]
    for token in _TOKEN.finditer(text, start):
        if token.start() >= end or _SENTENCE_END.match(text, token.start()):
            break
        if token["figure"]:
            _note(token, sums, is_near and (is_stated or not _is_a_count(text, token)))
            is_stated = False
        elif token["word"]:
            if _LABEL.match(text, token.start()):  # It has its own turn.
                break
            is_near = False


def _below_label(text: str, start: int, end: int, sums: Sums) -> int:
    """The figures under a heading or in a column that is named for prices. Returns how far it read."""
    line, below = text[start:end], _lines_from(text, end + 1)
    columns: list[int] = []
    if "|" in line and _TABLE_RULE.fullmatch(text, end + 1, _line_end(text, end + 1)):
        cells = line.strip().removeprefix("|").split("|")
        columns = [
            n for n, cell in enumerate(cells) if _ONLY_LABEL.fullmatch(cell) and not _RATING.search(cell)
        ]
    if not columns and (not _ONLY_LABEL.fullmatch(line) or _RATING.search(line)):
        return end
    has_begun = False
    for start, end in below:
        row = text[start:end]
        if _HEADING.match(row) or (has_begun and not row.strip() and not _HEADING.match(line)):
            return start
        has_begun = has_begun or bool(row.strip("=- "))
        for left, right in _cells(row, start, columns) if columns else [(start, end)]:
            for token in _TOKEN.finditer(text, left, right):
                if token["figure"]:
                    is_year = not columns and _YEAR.fullmatch(token[0]) and row.strip("-* ") != token[0]
                    _note(token, sums, not is_year and not _is_a_count(text, token))
    return end


def _is_a_count(text: str, figure: re.Match[str]) -> bool:
    """As in "12 guests" and "2019 harvest". Nobody counts 230 of anything in a kitchen without a unit."""
    is_modest = len(figure[0]) < 3 or _YEAR.fullmatch(figure[0])
    return bool(is_modest and _NOUN.match(text, figure.end()))


def _note(figure: re.Match[str], sums: Sums, is_sure: bool) -> None:
    if is_sure:
        sums.sure.append(figure.span())
    elif len(figure[0]) > 1 and not _YEAR.fullmatch(figure[0]):
        sums.doubtful.append(figure.span())


def _cells(row: str, start: int, columns: list[int]) -> Iterator[Span]:
    for number, cell in enumerate(row.split("|"), -row.lstrip().startswith("|")):
        if number in columns:
            yield start, start + len(cell)
        start += len(cell) + 1


def _lines_from(text: str, start: int) -> Iterator[Span]:
    while start < len(text):
        yield start, (end := _line_end(text, start))
        start = end + 1


def _line_end(text: str, place: int) -> int:
    end = text.find("\n", place)
    return len(text) if end < 0 else end
