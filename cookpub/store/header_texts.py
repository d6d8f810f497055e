"""Changing one text in a header, at any depth, so that its quotes and all around it stay as written."""

import copy
import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

import yaml

from cookpub.errors import BadFile
from cookpub.store.document import Document
from cookpub.store.header import Node

# The keys and list positions that lead to a value.
Place = tuple[str | int, ...]


def scalars_in(node: Node, place: Place = ()) -> Iterator[tuple[Place, Node]]:
    """Each single value below a node, in the file's order. An empty one is None."""
    if node.items is None and node.pairs is None:
        yield place, node
    for position, item in enumerate(node.items or ()):
        yield from scalars_in(item, (*place, position))
    for key, (_, value) in (node.pairs or {}).items():
        yield from scalars_in(value, (*place, key))


def node_at(document: Document, place: Place) -> Node:
    node = document.root
    for step in place:
        node = (node.items or [])[step] if isinstance(step, int) else (node.pairs or {})[step][1]
    return node


def with_text(document: Document, place: Place, edit: Callable[[str], str]) -> Document:
    """The edit is made in the text as it is written. Where that would read back otherwise, it is quoted."""
    node = node_at(document, place)
    wanted = edit(str(node.value))
    if wanted == node.value:
        return document
    expected = copy.deepcopy(document.fields)
    _holder(expected, place)[place[-1]] = wanted
    written = document.header[node.start : node.end]
    quote = written[0] if written[0] in "'\"" else ""
    # A text of several lines opens with a line of its own, such as | or >-.
    opening = block[0] if (block := re.match(r"[|>][^\r\n]*", written)) else quote
    in_place = opening + edit(written.removeprefix(opening).removesuffix(quote)) + quote
    spellings = [in_place] * _stays_text(in_place) + [json.dumps(wanted, ensure_ascii=False)]
    return _spliced(document, node.start, node.end, spellings, expected)


def without_item(document: Document, place: Place) -> Document:
    """Take one item out of its list. A comment beside it stays."""
    holder, item, position = node_at(document, place[:-1]), node_at(document, place), place[-1]
    if not isinstance(position, int) or not holder.items or len(holder.items) < 2:
        raise too_unusual(document)
    expected = copy.deepcopy(document.fields)
    del _holder(expected, place)[position]
    header, start, end = document.header, item.start, item.end
    line_start = max(header.rfind("\n", 0, start), header.rfind("\r", 0, start)) + 1
    before = re.fullmatch(r"(\s*)(?:-\s*)?", header[line_start:start])
    after = re.compile(r"[ \t]*,?[ \t]*(?:(?=#)|(\r\n?|\n))").match(header, end)
    if before and after:  # It has a line to itself.
        start, end = line_start if after[1] else line_start + len(before[1]), after.end()
    elif comma := re.compile(r"\s*,[ \t]*").match(header, end):
        end = comma.end()
    else:
        start = len(re.sub(r",[ \t]*\Z", "", header[:start]))
    return _spliced(document, start, end, [""], expected)


def too_unusual(document: Document) -> BadFile:
    return BadFile(document.path, None, "this header is too unusual to edit safely. Change it by hand.")


def _holder(fields: Any, place: Place) -> Any:
    for step in place[:-1]:
        fields = fields[step]
    return fields


def _stays_text(written: str) -> bool:
    """Other YAML readers take a bare `no` for false, and 1:30 for 90."""
    kind = yaml.resolver.Resolver().resolve(yaml.ScalarNode, written, (True, False))  # type: ignore[no-untyped-call]
    return bool(kind == yaml.resolver.Resolver.DEFAULT_SCALAR_TAG)


def _spliced(document: Document, start: int, end: int, spellings: Iterable[str], expected: Any) -> Document:
    text, offset = document.text, document.header_start
    for spelling in spellings:
        with suppress(BadFile):
            edited = Document.parse(text[: offset + start] + spelling + text[offset + end :], document.path)
            if edited.fields == expected and edited.body == document.body:
                return edited
    raise too_unusual(document)
