"""Finding what reaches a person or their money: addresses, and the numbers of phones, accounts and orders."""

import re

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span, blanked, merged
from cookpub.language.word_lists import any_of, said, whole
from cookpub.notebook.labels import UUID
from cookpub.web.export.currency_sums import UNIT

_MAILBOX, _HOST = r"(?<![a-z0-9._%+-])[a-z0-9._%+-]{1,64}+", r"[a-z0-9-]{1,63}+"
_AT, _DOT = any_of(said("at sign")), rf"(?:\.| ?[\[(]{any_of(said('dot'))}[\])] ?| {any_of(said('dot'))} )"
# foto@2x.png is a file.
_EMAIL = pattern(
    rf"{_MAILBOX}(?:\\?[@＠]| @ | ?[\[({{](?:{_AT}|@)[\])}}] ?| zavin[aá][cč] | at (?={_HOST} dot ))"
    rf"(?:{_HOST}{_DOT}){{1,5}}(?!png|jpe?g|webp|gif|avif)[a-z]{{2,20}}+",
    re.I,
)
_EMAIL_CUES = ("@", "＠", "(at)", "[at]", "{at}", "zavin", " dot ")
_SPACE = r"[ \xa0\u202f]"
_NUMBER = pattern(
    r"(?=[\d+(A-Z])(?<![A-Za-z0-9])(?<![A-Za-z]_)(?:"
    rf"[A-Z]{{2}}\d\d(?:{_SPACE}?[A-Z0-9]{{4}}){{3,7}}(?:{_SPACE}?\d{{1,3}})?(?![A-Za-z0-9])"  # IBAN
    r"|[A-Z]{1,2}\d{9,10}[A-Z]{0,2}\b"  # A parcel.
    r"|(?:\d{1,6}-)?\d{6,10} ?/ ?\d{3,4}(?!\d)"  # A Czech account, or a birth number.
    rf"|(?<!\d[.,])(?P<run>(?:\(?\+|\()?\d(?:\)?[ \xa0\u202f.–-]?\(?\d){{8,24}}+))"
)
# A street with its number, then a Czech postcode and its town.
_STREET = pattern(
    r"\b(?:[^\W\d]{1,30}+\.? ){1,3}\d{1,4}(?:/\d{1,4})?[a-z]?,?"
    r" \d{3} ?\d\d [A-ZÁ-Ž][^\W\d]++(?: \d\d?\b)?"
)
# With no postcode: after or before a word for a street, or named like a Czech one and followed by its town.
_NAME, _HOUSE = r"[A-ZÁČĎÉÍŇÓŘŠŤÚÝŽ][^\W\d]++", r"\d{1,4}(?:/\d{1,4})?[a-z]?\b"
_TOWN = rf", {_NAME}(?: \d\d?\b)?"
_SHORT_ADDRESS = pattern(
    rf"(?i:<sharing.before a street>) (?:{_NAME} ){{1,3}}{_HOUSE}(?:{_TOWN})?"
    rf"|\b{_HOUSE} (?:{_NAME} ){{1,3}}(?i:<sharing.after a street>)(?:{_TOWN})?"
    rf"|\b{_NAME}(?:(?<=ská|cká|ova|ová)|(?<=ní|ná)) (?!\d{{4}}\b[^/]){_HOUSE}{_TOWN}"
)
_MAY_BE_AN_ADDRESS = pattern(r"\d[a-z]?,? [A-ZÁ-Ž]|[A-ZÁ-Ž]\w++ \d")
_LABEL = whole(said("contacts"))
_LABELLED = pattern(
    rf"{_LABEL}(?:[\s.:：#*号]|č\.|číslo|no\b|id\b|number\b){{0,8}}+"
    rf"(?P<number>[a-z]{{0,4}}-?\d{{3}}(?:[ /-]?\d){{2,24}}+)(?! ?{UNIT})"
    rf"|{whole(said('messengers'))}(?:号| id)?"
    r"(?:[*]*[:：][* ]*|(?<![a-z]) ?| (?=@))"
    r"(?P<handle>@?[a-z][a-z0-9_.-]{3,40})"
    rf"|{whole(said('addresses'))}[*]*[:：][* ]*(?!http)(?P<address>[^\n|。]{{3,200}}+)",
    re.I,
)
_MAY_BE_LABELLED = pattern(r"\d[ /-]?\d[ /-]?\d[ /-]?\d[ /-]?\d")
_LABEL_CUES = tuple(word[:5] for word in f"{said('messengers')} {said('addresses')}".split())
_POSTCODE = pattern(r"\d\d\d ?\d\d [A-ZÁ-Ž]")
_NOT_A_NUMBER = pattern(
    rf"https?://(?!wa\.me|t\.me)\S++|(?:ISBN|EAN)[\s:-]*+[\d -]++|{UUID.pattern}"
    r"|(?<![\w-])[\w-]++\.[a-z]{3,4}\b"
)
_DATED = pattern(r"(?:19|20)\d\d\b|\d\d?\. ?\d\d?\. ?(?:19|20)\d\d|\d\d?-\d\d?-(?:19|20)\d\d")
_MEASURED = pattern(rf" ?(?!s \w\w){UNIT}", re.I)


def contacts_in(text: str) -> list[Span]:
    lowered = text.lower()
    spans, has_digits = emails_in(text), _MAY_BE_LABELLED.search(text)
    if has_digits or any(cue in lowered for cue in _LABEL_CUES):
        spans += [found.span(found.lastgroup or 0) for found in _LABELLED.finditer(text)]
    if has_digits:
        numbers = [found.span() for found in _NUMBER.finditer(text) if not _is_measures(found)]
        rest = blanked(text, [found.span() for found in _NOT_A_NUMBER.finditer(text)]) if numbers else text
        spans += [(start, end) for start, end in numbers if rest[start] == text[start]]
        spans += [found.span() for found in _STREET.finditer(text)] if _POSTCODE.search(text) else []
    if _MAY_BE_AN_ADDRESS.search(text):
        spans += [found.span() for found in _SHORT_ADDRESS.finditer(text)]
    return merged(spans)


def emails_in(text: str) -> list[Span]:
    has_cue = any(map(text.lower().__contains__, _EMAIL_CUES))
    return [found.span() for found in _EMAIL.finditer(text)] if has_cue else []


def _is_measures(number: re.Match[str]) -> bool:
    """Nine digits in a row are somebody's number, unless they are dates, decimals or a row of steeps."""
    run = number["run"]
    if not run or run.lstrip("(").startswith("+"):
        return False
    groups = re.findall(r"\d+", run)
    if _DATED.match(run.lstrip("(")) or ("." in run and (len(groups) == 2 or min(map(len, groups)) == 1)):
        return True
    if any(len(group) > 3 or group[0] == "0" for group in groups):
        return len(groups) > 1 and len(groups[0]) < 5 and bool(_MEASURED.match(number.string, number.end()))
    is_round = all(group[-1] in "05" for group in groups)
    return int(groups[0]) < (600 if is_round else 213) or bool(_MEASURED.match(number.string, number.end()))
