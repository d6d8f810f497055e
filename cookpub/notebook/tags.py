"""Tags: lower-case text without the #, however they were typed."""

import re
from collections.abc import Iterable

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.store.document import Document, pair_in, texts_in
from cookpub.store.header import Node, Value

BETWEEN_TAGS = pattern("[,;，、]| #")
_HASHTAGS = pattern(r" +#\w[^\r\n]*")


def split_tags(*typed: str) -> list[str]:
    """ "#chata, Chata,no" gives chata and no."""
    pieces = (piece for text in typed for piece in BETWEEN_TAGS.split(tidy(text)))
    return _distinct(piece.strip("# ").lower() for piece in pieces)


def tags_of(document: Document) -> list[str]:
    value = document.get("tags")
    if are_spaced(value):
        return split_tags(*str(value).split())
    return _distinct(split_tags(*texts_in(value)) + _hashtags_read_as_comments(document))


def are_spaced(tags: Value) -> bool:
    """Jekyll and Obsidian separate tags with spaces."""
    return isinstance(tags, str) and not re.search("[,;，、]", tags)


def with_tags(document: Document, added: list[str], removed: list[str]) -> Document:
    from cookpub.store import header_editor

    unwanted = {fold(tag) for tag in removed}
    current = tags_of(document)
    wanted = _distinct([tag for tag in current if fold(tag) not in unwanted] + added)
    if wanted == current:
        return document
    if isinstance(document.get("tags"), list):
        # Item by item, so that the list keeps its style and comments.
        edited = header_editor.remove_items(
            document, "tags", lambda item: any(fold(tag) in unwanted for tag in split_tags(*texts_in(item)))
        )
        for tag in wanted:
            if tag not in tags_of(edited):
                edited = header_editor.append_item(edited, "tags", tag)
        if tags_of(edited) == wanted:
            return edited
    listed: list[Value] = [*wanted]
    return header_editor.set_field(document, ["tags"], listed)


def hashtags_after(document: Document, blank: Node) -> str:
    """In `tags: #chata` YAML sees no value and a comment, but the writer meant a tag."""
    comment = _HASHTAGS.match(document.header, blank.end)
    return comment[0] if comment else ""


def _hashtags_read_as_comments(document: Document) -> list[str]:
    pair = pair_in(document.root, "tags")
    blanks = [node for node in pair[1].items or [pair[1]] if node.value is None] if pair else []
    return split_tags(*(hashtags_after(document, blank) for blank in blanks))


def _distinct(tags: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, tags)))
