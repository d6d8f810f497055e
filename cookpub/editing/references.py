"""Pointing a note's references at an entry's new slug: links in its text, and values in its header."""

import posixpath
import re
from functools import partial
from typing import NamedTuple

from cookpub.errors import BadFile
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import fits, folded_words
from cookpub.notebook.layout import ASSETS
from cookpub.notebook.links import (
    Link,
    asset_link,
    is_local,
    linked_asset,
    linked_slug,
    path_of,
    retarget,
    split_suffix,
)
from cookpub.recipes.teachings import TAUGHT
from cookpub.store.document import Document
from cookpub.store.header_texts import scalars_in, with_text
from cookpub.store.nested_editor import Path, with_key

_NOTE_PATH = pattern(r"(?:(?:\.\.?|cook|recepty|caj)?/)*[^/\n\[\]]+\.md(?:#.*)?")


class Mended(NamedTuple):
    content: bytes
    # Keys whose value is the old slug, and might be meant as a word.
    unsure: list[str]


def mend_references(content: bytes, path: str, old: str, new: str) -> Mended:
    if not re.search(rb"\]\(|\[\[|\]:|src=|href=|assets/|\.md|" + old.encode(), content):
        return Mended(content, [])
    text, unsure = content.decode(errors="surrogateescape"), list[str]()
    try:
        document = Document.parse(text, path)
    except (BadFile, UnicodeError):
        header, body = "", text
    else:
        document, unsure = _in_header(document, old, new)
        header, body = document.text[: document.body_start], document.body
    # A sentence or a comment may name a file in assets too.
    header = re.sub(rf"(?<=[\s\"'\[])((?:\.\./|/|cook/)?assets/){old}/", rf"\g<1>{new}/", header)
    return Mended((header + _in_text(old, new, body)).encode(errors="surrogateescape"), unsure)


def with_asset_renamed(content: bytes, path: str, asset: str, name: str) -> bytes:
    """The note at `path`, once the file at `asset` is called `name`. A note may name its own files bare."""
    owner, _, old = asset.removeprefix(f"{ASSETS}/").partition("/")

    def renamed(target: str) -> str | None:
        named = linked_asset(target) or (posixpath.basename(path)[:-3], posixpath.basename(path_of(target)))
        if not is_local(target) or (named[0], tidy(named[1])) != (owner, tidy(old)):
            return None
        folder, last, rest = re.split(r"([^/\\#?]*)(?=[#?]|$)", target, maxsplit=1)
        return folder + (asset_link(owner, name).rpartition("/")[2] if "%" in last else name) + rest

    def in_text(text: str) -> str:
        return retarget(text, lambda link: renamed(link.target))

    try:
        document = Document.parse(content.decode(), path)
    except (BadFile, UnicodeError):
        return content
    for place, node in scalars_in(document.root):
        if isinstance(node.value, str) and (renamed(node.value) or in_text(node.value) != node.value):
            document = with_text(document, place, lambda text: in_text(renamed(text) or text))
    return (document.text[: document.body_start] + in_text(document.body)).encode()


def _in_header(document: Document, old: str, new: str) -> tuple[Document, list[str]]:
    header, unsure = document.header, []
    is_own = document.path.endswith(f"/{old}.md")
    bare = rf"(?:^|(?<=,))(\s*){old}(?=\s*(?:,|$))"
    for place, node in scalars_in(document.root):
        if not isinstance(value := node.value, str):
            continue
        key = re.sub("[_-]", " ", fold(_key_of(place)))
        if place[0] == TAUGHT:  # A food may be spelt as the slug is.
            edit = partial(_in_text, old, new)
        elif header.endswith("[[", 0, node.start) and header.startswith("]]", node.end):
            edit = partial(_in_unquoted_link, old, new)
        elif _is_path(value):
            edit = partial(_in_path, old, new)
        elif _names_entries(key) or (is_own and place == ("slug",)):
            edit = partial(_in_list_of_slugs, bare, old, new)
        else:
            edit = partial(_in_text, old, new)
            if value == old and not is_own and key not in folded_words("record_keys.holds words"):
                unsure.append(_key_of(place))
        if edit(value) != value:
            document = with_text(document, place, edit)
    return _in_taught_words(document, old, new), list(dict.fromkeys(unsure))


def _in_taught_words(document: Document, old: str, new: str) -> Document:
    """They quote the note, links and all."""
    taught = document.fields.get(TAUGHT)
    for part, meanings in taught.items() if isinstance(taught, dict) else ():
        all_words = list(meanings) if isinstance(meanings, dict) else []
        for words in all_words:
            if (mended := _in_text(old, new, words)) not in all_words:
                document = with_key(document, (TAUGHT, part, words), mended)
    return document


def _names_entries(key: str) -> bool:
    return any(fits(key, listed) for listed in folded_words("record_keys.names entries"))


def _key_of(place: Path) -> str:
    return next(step for step in reversed(place) if isinstance(step, str))


def _is_path(value: str) -> bool:
    if "assets/" in value:
        return is_local(value) and bool(re.match(r"(?:\.{0,2}/|cook/)*assets/[^\[\]]*$", value))
    return is_local(value) and bool(_NOTE_PATH.fullmatch(value))


def _in_path(old: str, new: str, path: str) -> str:
    return renamed_target(Link(0, path, is_wiki=False), path, old, new) or path


def _in_unquoted_link(old: str, new: str, inside: str) -> str:
    """To YAML, [[gulas]] without quotes is a list in a list."""
    return _in_text(old, new, f"[[{inside}]]")[2:-2]


def _in_list_of_slugs(bare: str, old: str, new: str, text: str) -> str:
    return _in_text(old, new, re.sub(bare, rf"\g<1>{new}", text))


def _in_text(old: str, new: str, text: str) -> str:
    return retarget(text, lambda link: renamed_target(link, text, old, new))


def renamed_target(link: Link, body: str, old: str, new: str) -> str | None:
    if (asset := linked_asset(link.target)) and asset[0] == old:
        return link.target.replace(f"assets/{old}/", f"assets/{new}/", 1)
    if linked_slug(link.target) != old:
        return None
    path, mark, anchor = link.target.partition("#")
    folder, slash, name = re.sub(r"/(?:index\.\w+)?$", "", path).rpartition("/")
    stem, suffix = split_suffix(name)
    # [[Guláš]] shows its target, and those words are the user's.
    shows_target = link.is_wiki and stem != old and body[link.start + len(link.target)] == "]"
    # In a table a bare bar would end the cell.
    bar = "\\|" if shows_target and body.startswith("|", body.rfind("\n", 0, link.start) + 1) else "|"
    return f"{folder}{slash}{new}{suffix}{mark}{anchor}" + (bar + link.target if shows_target else "")
