"""Changing a value deep in a header, such as one key of one record in a list, and no byte around it."""

import copy
import re
from typing import Any, TypeAlias

from cookpub.store.document import Document
from cookpub.store.header import Node, Value
from cookpub.store.splicing import as_block, as_inline, as_scalar, replace_value, splice, whole_lines

# Keys as they are spelled, and places in lists.
Path: TypeAlias = tuple[str | int, ...]
_COMMENT = r"#[^\r\n]*+"


def with_value(document: Document, path: Path, new: Value) -> Document:
    """In a mapping or a list, only the parts that differ are written."""
    old = node_at(document, path).value
    if old == new:
        return document
    if not old or type(old) is not type(new) or isinstance(old, str):
        return _replaced(document, path, new)
    had, wanted = _parts(old), _parts(new)
    for step, value in wanted.items():
        document = (with_value if step in had else _added)(document, (*path, step), value)
    for step in reversed(had):
        if step not in wanted:
            document = without(document, (*path, step))
    return document


def with_key(document: Document, path: Path, name: str) -> Document:
    """The same value under another key."""
    expected, parent = mirrored(document, path)
    parent[name] = parent.pop(path[-1])
    key, _ = _ends(node_at(document, path[:-1]), path[-1])
    return splice(document, key.start, key.end, _in_flow(name), expected)


def without(document: Document, path: Path) -> Document:
    """An item of a block list goes with its own lines. Any other comment stays."""
    parent, step, header = node_at(document, path[:-1]), path[-1], document.header
    expected, mirror = mirrored(document, path)
    del mirror[step]
    if not mirror and not parent.is_flow and path[:-1]:
        expected, above = mirrored(document, path[:-1])
        above[path[-2]] = None
    steps = list(_parts(parent.value))
    place = steps.index(step)
    first, last = _ends(parent, step)
    after_previous = _ends(parent, steps[place - 1])[1].end if place else parent.start
    if parent.is_flow:
        header = _without_in_flow(header, after_previous if place else None, first.start, last.end)
    elif parent.items:
        start, end = whole_lines(header, _after_comments(header, after_previous), last.end)
        header = header[:start] + header[end:]
    elif comment := re.search(_COMMENT, header[first.end : last.start]):
        header = _cut(_cut(header, last.start, last.end), first.start, first.end + comment.start())
    else:
        header = _cut(header, first.start, last.end)
    return splice(document, 0, len(document.header), header, expected)


def _replaced(document: Document, path: Path, new: Value) -> Document:
    parent = node_at(document, path[:-1])
    key, old = _ends(parent, path[-1])
    expected, mirror = mirrored(document, path)
    mirror[path[-1]] = new
    if parent.pairs and not parent.is_flow:
        return replace_value(document, (key, old), new, expected)
    text = _in_flow(new) if parent.is_flow else as_scalar(new)
    if old.start < old.end:
        return splice(document, old.start, old.end, text, expected)
    return splice(document, key.end, old.end, f": {text}" if parent.pairs else f" {text}", expected)


def _added(document: Document, path: Path, new: Value) -> Document:
    parent, step = node_at(document, path[:-1]), path[-1]
    expected, mirror = mirrored(document, path)
    part: Value
    if isinstance(step, str):
        mirror.update(part := {step: new})
    else:
        mirror.extend(part := [new])
    if parent.is_flow:
        end = _ends(parent, list(_parts(parent.value))[-1])[1].end
        return splice(document, end, end, f", {as_inline(part)[1:-1]}", expected)
    line_start, end = whole_lines(document.header, parent.start, parent.end)
    lines = as_block(part) if parent.pairs else f"- {as_scalar(new)}"
    indent = " " * (parent.start - line_start)
    text = "".join(f"{indent}{line}{document.newline}" for line in lines.split("\n"))
    return splice(document, end, end, text, expected)


def _without_in_flow(header: str, after_previous: int | None, start: int, end: int) -> str:
    """One comma goes too: the one after it, else the one before."""
    if header[comma := _after_comments(header, end)] == ",":
        if header[end:comma].strip(" "):
            return _cut(_cut(header, comma, comma + 1), start, end)
        return _cut(header, start, len(header) - len(header[comma + 1 :].lstrip(" ")))
    if after_previous is not None and header[after_previous:start].strip() == ",":
        return _cut(header, after_previous, end) if "#" not in header[end:comma] else _cut(header, start, end)
    return _cut(header, start, end)


def _cut(header: str, start: int, end: int) -> str:
    """It leaves no empty line behind, and no dash alone on its line."""
    line_start, line_end = whole_lines(header, start, end)
    before, after = header[line_start:start], header[end:line_end]
    if not (before + after).strip():
        return header[:line_start] + header[line_end:]
    if before.strip() == "-" and not after.strip() and not header[end:].lstrip().startswith("#"):
        return header[:start] + header[end:].lstrip()
    if not before.strip() or (before.endswith(" ") and after.strip()):
        return header[:start] + header[end:].lstrip(" ")
    return (header[:start] if after.strip() else header[:start].rstrip(" ")) + header[end:]


def _after_comments(header: str, start: int) -> int:
    gap = re.compile(rf"(?:\s|{_COMMENT})*+").match(header, start)
    assert gap
    return gap.end()


def _in_flow(value: Value) -> str:
    return as_inline([value])[1:-1]


def _parts(value: Value) -> dict[Any, Value]:
    return value if isinstance(value, dict) else dict(enumerate(value or []))


def _ends(parent: Node, step: str | int) -> tuple[Node, Node]:
    """A key and its value, or a list's item twice."""
    if isinstance(step, str):
        return (parent.pairs or {})[step]
    item = (parent.items or [])[step]
    return item, item


def node_at(document: Document, path: Path) -> Node:
    node = document.root
    for step in path:
        node = _ends(node, step)[1]
    return node


def mirrored(document: Document, path: Path) -> tuple[dict[str, Value], Any]:
    """A copy of the header's values to change, and in it the parent of the path's end."""
    parent: Any = (fields := copy.deepcopy(document.fields))
    for step in path[:-1]:
        parent = parent[step]
    return fields, parent
