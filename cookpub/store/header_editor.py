"""Changing a header by splicing its text, so that comments, order and line ends survive."""

import copy
import re
from collections.abc import Callable, Sequence
from itertools import pairwise

import yaml
from frontmatter.default_handlers import YAMLHandler

from cookpub.errors import BadFile
from cookpub.store.document import Document, pair_in, spelling_of
from cookpub.store.header import Node, Value

_READS_BACK_AS_TYPED = re.compile(r"true|false|-?(?:0|[1-9]\d{0,14})(?:\.\d+)?|\d{4}-\d\d-\d\d", re.ASCII)


class _Dumper(yaml.SafeDumper):
    """Quotes what another YAML reader would mangle (1:30, 0532, no), and nothing else."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, value: str) -> yaml.Node:
        if _READS_BACK_AS_TYPED.fullmatch(value):
            tag = self.resolve(yaml.ScalarNode, value, (True, False))  # type: ignore[no-untyped-call]
            return self.represent_scalar(tag, value)
        return self.represent_scalar("tag:yaml.org,2002:str", value, None if value.isprintable() else '"')

    def sequence(self, values: list[Value]) -> yaml.Node:
        is_flat = all(isinstance(value, str) for value in values)
        return self.represent_sequence("tag:yaml.org,2002:seq", values, flow_style=is_flat or None)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.sequence)


def new_document(path: str, fields: dict[str, Value], body: str) -> Document:
    return with_fields(Document.parse("", path), fields).with_body(body)


def with_fields(document: Document, fields: dict[str, Value]) -> Document:
    if document.has_header or not fields:
        for key, value in fields.items():
            document = set_field(document, [key], value)
        return document
    header = document.in_own_line_ends(f"---\n{_block(fields)}\n---\n")
    return Document.parse(document.text[: document.body_start] + header + document.body, document.path)


def set_field(document: Document, keys: Sequence[str], value: Value) -> Document:
    """Set the value at a path of keys, making the mappings on the way."""
    if not document.has_header:
        return with_fields(document, _nested(keys, value))
    expected = copy.deepcopy(document.fields)
    parent, key = _parent_of(expected, keys)
    parent[key] = value
    if expected == document.fields:
        return document
    mapping, mirror = document.root, expected
    for depth, key in enumerate(keys):
        pair = pair_in(mapping, key)
        if mapping.is_flow:
            return _splice(document, mapping.start, mapping.end, inline(mirror), expected)
        if not pair:
            return _add_lines(document, mapping, _block(_nested(keys[depth:], value)), expected)
        inner = mirror[spelling_of(mirror, key) or key]
        if depth == len(keys) - 1 or pair[1].pairs is None or not isinstance(inner, dict):
            return _replace_value(document, pair, inner, expected)
        mapping, mirror = pair[1], inner
    raise ValueError("a field needs a key")


def unset_field(document: Document, keys: Sequence[str]) -> Document:
    mapping = document.root
    for key in keys[:-1]:
        mapping = pair[1] if (pair := pair_in(mapping, key)) else Node(0, 0, None)
    if not (pair := pair_in(mapping, keys[-1])):
        return document
    expected = copy.deepcopy(document.fields)
    parent, key = _parent_of(expected, keys)
    del parent[key]
    if len(keys) > 1 and not parent:
        return unset_field(document, keys[:-1])
    if mapping.is_flow:
        return _splice(document, mapping.start, mapping.end, inline(parent), expected)
    return _splice(document, *_whole_lines(document.header, pair[0].start, pair[1].end), "", expected)


def append_item(document: Document, key: str, item: Value) -> Document:
    """Add to the list under a key, in the style that the list has."""
    pair = pair_in(document.root, key)
    if pair and pair[1].value and pair[1].items is None:
        raise BadFile(document.path, document.line_of(key), f"`{key}` should be a list.")
    if not pair or not pair[1].items:
        # Records read best one below the other, which only a new key is written as.
        return set_field(unset_field(document, [key]) if isinstance(item, dict) else document, [key], [item])
    sequence, items = pair[1], pair[1].items
    expected = {**document.fields, str(pair[0].value): [*(old.value for old in items), item]}
    if sequence.is_flow:
        return _splice(document, items[-1].end, items[-1].end, ", " + inline([item])[1:-1], expected)
    entry = _block([item]) if isinstance(item, dict) else f"- {_scalar(item)}"
    return _add_lines(document, sequence, entry, expected)


def remove_items(document: Document, key: str, is_unwanted: Callable[[Value], bool]) -> Document:
    pair = pair_in(document.root, key)
    items = (pair and pair[1].items) or []
    kept = [item for item in items if not is_unwanted(item.value)]
    if not pair or len(kept) == len(items):
        return document
    header = document.header
    expected = {**document.fields, str(pair[0].value): [item.value for item in kept]}
    if not kept:
        return _replace_value(document, pair, [], expected)
    if pair[1].is_flow:
        written = ", ".join(header[item.start : item.end] for item in kept)
        return _splice(document, pair[1].start, pair[1].end, f"[{written}]", expected)
    cuts = [_whole_lines(header, item.start, item.end) for item in items if is_unwanted(item.value)]
    between = "".join(header[end:start] for (_, end), (start, _) in pairwise(cuts))
    return _splice(document, cuts[0][0], cuts[-1][1], between, expected)


def _replace_value(
    document: Document, pair: tuple[Node, Node], value: Value, expected: dict[str, Value]
) -> Document:
    key, old = pair
    gap = document.header[key.end : old.start]
    if old.start < old.end and not re.search("[\r\n]", gap):
        return _splice(document, old.start, old.end, _scalar(value), expected)
    # The old value was empty or stood on the lines below; a comment beside the key stays.
    comment = re.search(r"\s#[^\r\n]*", gap.splitlines()[0])
    return _splice(document, key.end, old.end, f": {_scalar(value)}{comment[0] if comment else ''}", expected)


def _add_lines(document: Document, parent: Node, lines: str, expected: dict[str, Value]) -> Document:
    first_line, place = _whole_lines(document.header, parent.start, parent.end)
    if parent is document.root:
        place = len(document.header)
    indent = re.split("[^ ]", document.header[first_line:], maxsplit=1)[0] if parent.value else ""
    text = "".join(f"{indent}{line}{document.newline}" for line in lines.split("\n"))
    return _splice(document, place, place, text, expected)


def _splice(document: Document, start: int, end: int, text: str, expected: dict[str, Value]) -> Document:
    offset = document.header_start
    edited = Document.parse(
        document.text[: offset + start] + text + document.text[offset + end :], document.path
    )
    if edited.fields != expected or edited.body != document.body:
        raise BadFile(document.path, None, "this header is too unusual to edit safely. Change it by hand.")
    return edited


def _whole_lines(header: str, start: int, end: int) -> tuple[int, int]:
    line_end = re.compile(r"\r\n?|\n|\Z").search(header, end)
    assert line_end
    return max(header.rfind("\n", 0, start), header.rfind("\r", 0, start)) + 1, line_end.end()


def _parent_of(fields: dict[str, Value], keys: Sequence[str]) -> tuple[dict[str, Value], str]:
    for key in keys[:-1]:
        spelled = spelling_of(fields, key) or key
        inner = fields.get(spelled)
        if not isinstance(inner, dict):
            inner = fields[spelled] = {}
        fields = inner
    return fields, spelling_of(fields, keys[-1]) or keys[-1]


def _nested(keys: Sequence[str], value: Value) -> dict[str, Value]:
    return {keys[0]: _nested(keys[1:], value) if keys[1:] else value}


def _block(value: Value, flow: bool = False) -> str:
    options = {"Dumper": _Dumper, "sort_keys": False, "width": 2**30, "default_flow_style": flow}
    return YAMLHandler().export(value, **options)  # type: ignore[arg-type]


def inline(value: Value) -> str:
    return _block(value, flow=True)


def _scalar(value: Value) -> str:
    """A value on one line, as it stands after `key: `."""
    return inline(value) if isinstance(value, list | dict) else _block({"k": value})[3:]
