"""Values that YAML would cut short, though their meaning is sure. header_doubts.py has the rest."""

from cookpub.language.patterns import pattern

_COMMA = pattern(r"\s*,\s*")
_COLON = pattern(r"\s*:")
_KEY_WITH_NO_SPACE = pattern(r"[^\W\d]\w*:(?!//)")
_LINE_BREAK = pattern(r"[ \t]*[\r\n]\s*")
_BEFORE_A_COMMENT = r"(?=[ \t]*(?:[\r\n]|\Z)|[ \t]+#\s)"
# Any more words than these could be a comment, and an export must never show one.
_AFTER_A_HASH = {
    "title": pattern(rf" #\d\w*{_BEFORE_A_COMMENT}"),
    "tags": pattern(rf"(?<=[,;]) #\w[\w/-]*+(?:(?:[,;] ?#?| #)\w[\w/-]*+)*+[,;]?{_BEFORE_A_COMMENT}"),
}


def is_bare(text: str, start: int, end: int) -> bool:
    """Whether this is a value with no quotes or brackets."""
    return start < end and text[start] not in "'\"|>[{!&"


def has_colon(text: str, key_end: int) -> bool:
    return bool(_COLON.match(text, key_end))


def goes_on(text: str, value: tuple[int, int], key: tuple[int, int]) -> bool:
    """In `{leaf: 5,5 g}` YAML sees a key `5 g` with no value. It is the rest of the value before it."""
    return (
        is_bare(text, *value)
        and is_bare(text, *key)
        and not has_colon(text, key[1])
        and bool(_COMMA.fullmatch(text, value[1], key[0]))
        and not _KEY_WITH_NO_SPACE.match(text, *key)
    )


def end_past_hash(text: str, key: str, start: int, end: int) -> int:
    """Where the value ends in `title: Menghai #901` and in `tags: sheng, #chata`."""
    rest = _AFTER_A_HASH.get(key.lower())
    found = rest.match(text, end) if rest and is_bare(text, start, end) else None
    return found.end() if found else end


def on_one_line(written: str) -> str:
    return _LINE_BREAK.sub(" ", written)
