"""What makes an entry private: our own field, and the marks that blogs and Obsidian's publishers use."""

from collections.abc import Iterator
from datetime import date

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.language.word_lists import is_one_of, said, spaced
from cookpub.notebook.tags import tags_of
from cookpub.quantities.dates import parse_date
from cookpub.store.document import Document, as_text, pick
from cookpub.store.header import Value
from cookpub.store.markdown import headings

# Hugo publishes a page from the first of these days until the second.
_FROM_KEYS, _UNTIL_KEYS = ("publishdate", "pubdate"), ("expirydate", "unpublishdate")
SCHEDULE_KEYS = (*_FROM_KEYS, *_UNTIL_KEYS)
_INLINE_TAG = pattern(r"#(?<!\S#)([^\W\d][\w/-]{0,60}+)")
_INLINE_FIELD = pattern(r"(?<![\w-])([\w-]{1,30}+):: *+([^\n\])]{1,30}+)")
_LONGEST_MARK = 30


def private_mark(document: Document) -> str | None:
    """The first thing that keeps the entry out of every export, as its owner would find it written."""
    return next(_marks(document), None)


def private_sections(body: str) -> list[Span]:
    """The span of each section headed Private, up to the next heading of its level."""
    found, sections = list(headings(body)), []
    for place, heading in enumerate(found):
        if is_one_of(heading.text.strip("*_: "), f"{said('private')} {said('private heading')}"):
            ends = (later.line.start for later in found[place + 1 :] if later.level <= heading.level)
            start = heading.line.start
            sections.append((start, start + len(body[start : next(ends, len(body))].rstrip())))
    return sections


def means_private(answer: str) -> bool:
    """Anything but a clear no hides the entry: a typo must not publish it."""
    return bool(answer) and not is_one_of(answer, said("no"))


def is_private_word(word: str) -> bool:
    return len(word) <= _LONGEST_MARK and is_one_of(word, said("private"))


def _marks(document: Document) -> Iterator[str]:
    body = document.body
    inline = _INLINE_FIELD.findall(body) if "::" in body else []
    for key, value in (*document.fields.items(), *inline):
        if _is_mark(key, value):
            yield f"{key}: {as_text(value) or ''}".strip()
    for tag in (*tags_of(document), *_INLINE_TAG.findall(body)):
        if any(is_private_word(part) or is_one_of(part, said("hidden")) for part in tag.split("/")):
            yield f"#{tag}"


def _is_mark(key: str, value: Value) -> bool:
    name = spaced(key)
    if is_private_word(key):  # `private:` with no value hides the entry too.
        return means_private(as_text(value) or "yes")
    if isinstance(value, dict):
        return name == "build" and _says(pick(value, "render"), said("no"))
    if isinstance(value, list):
        return name not in ("aliases", "alias") and _says(value, said("private"))
    if key.lower() in SCHEDULE_KEYS:
        return _is_out_of_time(key.lower(), value or "")
    return (
        (name != "title" and _says(value, said("private")))
        or (is_one_of(key, said("hidden")) and _says(value, said("yes")))
        or (is_one_of(key, said("public")) and _says(value, said("no")))
        or (is_one_of(key, said("status keys")) and _says(value, said("hidden")))
    )


def _says(value: Value, words: str) -> bool:
    texts = (text for text in (value if isinstance(value, list) else [value]) if isinstance(text, str))
    return any(len(text) <= _LONGEST_MARK and is_one_of(text.strip("#[] "), words) for text in texts)


def _is_out_of_time(key: str, written: str) -> bool:
    try:
        is_ahead = parse_date(written) > date.today()
    except ValueError:
        return False
    return is_ahead == (key in _FROM_KEYS)
