"""Finding sums of money in running text: by their currency, or by a word such as "cena" before them."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cookpub.text import money_words as said
from cookpub.text.patterns import pattern

Span = tuple[int, int]
_LETTER, _FIGURE = "[a-zá-žł]", said.FIGURE
_START, _END = rf"(?<!{_LETTER})", rf"(?!{_LETTER})"
_GAP = r"(?:[ \xa0\u202f\u2009*_]|&nbsp;|</?(?:b|i|em|strong)>){0,4}+"
_CURRENCY = rf"(?:(?:{said.NAMES}|{said.CODES}){_END}|{said.HAN_NAMES}|\\?[{said.SIGNS}])"
_DASH = r",[-–]{1,2}(?!\d)"
# In "Rou Gui 2019 - 300 Kč" the year starts no range.
_FROM = (
    rf"(?:(?!(?:19|20)\d\d [-–]){_FIGURE}(?: ?[-–~] ?| (?:až|to|nebo|or) |到|至)"
    rf"|(?:(?<=\bz )|(?<=\bze )|(?<=\bod )|(?<=\bmezi )|(?<=\bbetween )){_FIGURE} (?:na|do|a|and) )"
)
_NUMERAL = rf"(?:{said.NUMERALS})"
_WITH_CURRENCY = pattern(
    rf"(?=\d)(?<![\d])(?<!\d[.,])(?:(?<!\d-){_FROM})?{_FIGURE}(?: ?(?:k|tis\.?|tisíce?|多|万))?"
    rf"(?:(?:{_DASH}|\.-)?{_GAP}\n?{_CURRENCY}|{_DASH})"
    rf"|(?:(?:{_START}(?:us|nt|hk|ca|au))?\\?[{said.SIGNS}]|{_START}(?:{said.CODES})\.?)"
    rf"{_GAP}(?:{_FIGURE}|\.\d\d?)"
    rf"(?:[-–]{_FIGURE}(?! ?(?:{said.UNITS}){_END}))?(?:{_DASH}|k{_END}| ?(?:{said.CODES}){_END})?"
    rf"|{_START}(?:{_NUMERAL}[ -]?){{1,5}}(?:{said.NAMES}|{said.CODES}){_END}"
    rf"|[一二两三四五六七八九十百千万]{{1,8}}+多?(?:块钱|(?<=[十百千万多])(?:{said.HAN_NAMES})|(?<=[百千])块)",
    re.I,
)
_LABEL = pattern(
    rf"{_START}(?:(?P<label>{said.LABELS})|(?P<buying>{said.BUYING})){_END}|{said.HAN_LABELS}", re.I
)
_RATING = pattern(rf"[ /:_-]{{1,3}}(?:(?:to|vs\.?|a|ku) ?-?)?(?:{said.VALUE_FOR_MONEY})", re.I)
# The rest of a label, as in "Price per cake (Amana): 35".
_REST_OF_LABEL = pattern(r"[^\n:：|,.!?]{0,40}+[:：|](?=[\s*_:~]{0,9}+\d)")
_FOR = pattern(r"[^\n.!?]{0,60}?\b(?:za|for) (?=(?:\w{1,8} )?\d)", re.I)
_TOKEN = pattern(
    r"(?P<other>https?://\S++|\d{4}-\d\d(?:-\d\d)?(?!\d)|\d\d?\. ?\d\d?\.(?: ?\d{4})?"
    r"|\d\d?/\d\d?/\d{2,4}|\d\d?:\d\d"
    r"|(?:in|v roce|roku|ročník) (?:19|20)\d\d(?!\d)|^[ >]{0,9}\d\d?[.)] "
    rf"|(?:10|\d(?:[.,]\d)?) ?(?:/|z|out of) ?(?:5|10)(?!\d| ?(?:{said.UNITS}){_END})"
    rf"|{_FIGURE}(?:(?: ?[-–] ?| až | to ){_FIGURE})?[ \xa0-]?"
    rf"(?:(?:{said.UNITS}){_END}(?<! s(?= \w))|[{said.HAN_UNITS}]))"
    rf"|(?P<figure>{_FIGURE}块?)"
    rf"|(?P<between>(?:{said.BETWEEN}|{said.CODES}){_END}|</?\w{{1,6}}>|&nbsp;|cca\.|[^\w.!?;。\n]|_)"
    r"|(?P<word>[^\W\d]++(?:(?<=[a-z])\d++)?|[\s\S])",
    re.I | re.M,
)
_NOUN = pattern(rf" (?!(?:{said.BETWEEN}){_END})[a-zá-ž]")
_ONLY_LABEL = pattern(
    rf"[\s#>*_+-]{{0,12}}+(?:\w{{1,12}} )?(?:{said.LABELS}|{said.HAN_LABELS})"
    r"(?: ?(?:[(/]|(?:za|per|v|in|a|and) )[^\n:]{0,30}+)?[\s*_:：#]{0,9}+",
    re.I,
)
_HEADING, _TABLE_RULE = pattern(r" {0,3}#{1,6} "), pattern(r"(?=.*\|)[ |:-]*-[ |:-]*")
_SLANG = pattern(
    r"\b(?:za|st[áa]l[aoy]?|stojí|cena:?)(?: \w{1,9})? (?:stov(?:k[uy]|ek)|pětikilo|tisícovku)\b", re.I
)
_FORMULA = pattern(r"(?<![\\\d])\$(?=[^$\n]{0,200}?\\[a-z]{2})[^\s$][^$\n]{0,200}+(?<![\s\\])\$(?!\d)")
_DIGIT, _YEAR = pattern(r"\d"), pattern(r"(?:19|20)\d\d")
_SENTENCE_END = pattern(r"[.!?;](?:\s|$)|[。\n]")
_REACH = 200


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
    lowered = _lowered(text)
    sums = Sums(sums_with_currency(text, lowered), [])
    if "stov" in lowered or "kilo" in lowered or "tisícovku" in lowered:
        sums.doubtful.extend(slang.span() for slang in _SLANG.finditer(text))
    if _DIGIT.search(text) and (lines := _lines_with(said.LABEL_CUES, lowered)):
        # So that the 1 of "1 890 Kč" is not read again as a bare figure.
        rest, done = _blanked(text, sums.sure), 0
        for start, end in lines:
            for found_label in _LABEL.finditer(rest, start, end):
                _after_label(rest, found_label, sums)
            if start >= done and _LABEL.search(rest, start, end):
                done = _below_label(rest, start, end, sums)
    sure = _merged(sums.sure)
    ends = {end for _, end in sure}
    return Sums(sure, [span for span in _merged(sums.doubtful) if span[1] not in ends])


@lru_cache(maxsize=1000)
def has_label(key: str) -> bool:
    return bool(key and _LABEL.search(key))


def sums_with_currency(text: str, lowered: str | None = None) -> list[Span]:
    spans, lowered = [], lowered or _lowered(text)
    if "\\" in text and "$" in text:  # $2 \times 3$
        text = _blanked(text, [formula.span() for formula in _FORMULA.finditer(text)])
    for start, end in _lines_with(said.CURRENCY_CUES, lowered):
        # A wrapped line may leave the figure on the one above.
        above = start - 1 - len(text[max(start - 41, 0) : max(start - 1, 0)].rpartition("\n")[2])
        spans += [found.span() for found in _WITH_CURRENCY.finditer(text, max(above, 0), end)]
    return _merged(spans)


def _lowered(text: str) -> str:
    """Of the same length: İ alone becomes two characters."""
    return text.replace("İ", "I").lower()


def _lines_with(cues: tuple[str, ...], lowered: str) -> list[Span]:
    """Most text has no cue, and so meets no pattern at all."""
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
    is_near = not text.startswith((",", "，"), start)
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


def _blanked(text: str, spans: list[Span]) -> str:
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], "…" * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            start, end = merged[-1][0], max(end, merged.pop()[1])
        merged.append((start, end))
    return merged
