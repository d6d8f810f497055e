"""Tags: lower-case text without the #, however they were typed."""

import re
from collections.abc import Iterable

from cookpub.language.folding import fold, tidy
from cookpub.store.document import Document, pair_in, texts_in
from cookpub.store.header import Value


def split_tags(*typed: str) -> list[str]:
    """ "#chata, Chata,no" gives chata and no."""
    pieces = (piece for text in typed for piece in re.split(r"[,;，、]| #", tidy(text)))
    return _distinct(piece.strip("# ").lower() for piece in pieces)


def tags_of(document: Document) -> list[str]:
    value = document.get("tags")
    if isinstance(value, str) and not re.search("[,;，、]", value):
        return split_tags(*value.split())  # Jekyll and Obsidian separate them with spaces.
    return _distinct(split_tags(*texts_in(value)) + _hashtags_read_as_comments(document))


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


def _hashtags_read_as_comments(document: Document) -> list[str]:
    """In `tags: #chata` YAML sees a comment, but the writer meant a tag."""
    pair = pair_in(document.root, "tags")
    blanks = [node for node in pair[1].items or [pair[1]] if node.value is None] if pair else []
    comments = (re.compile(r" +(#\w[^\r\n]*)").match(document.header, node.end) for node in blanks)
    return split_tags(*(comment[1] for comment in comments if comment))


def _distinct(tags: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, tags)))
