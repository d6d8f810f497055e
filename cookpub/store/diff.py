"""Showing a change as a unified diff."""

import difflib
import re

from cookpub.store.change import Change, load

_TEXT_SUFFIXES = (".md", ".json", ".txt", ".yml", ".csv", ".forgotten")
_MAX_NEW_FILES_SHOWN = 20


def diff_of(change: Change) -> str:
    """Exact for all text that is replaced or removed. Other files, and a big batch of new ones, are named."""
    new_files = sum(change.relied_on[path] is None for path in change.writes)
    parts = []
    for path, content in change.writes.items():
        existed = change.relied_on[path] is not None
        old_name = f"a/{path}" if existed else "/dev/null"
        new_name = "/dev/null" if content is None else f"b/{path}"
        if not path.endswith(_TEXT_SUFFIXES) or (not existed and new_files > _MAX_NEW_FILES_SHOWN):
            parts.append(f"Files {old_name} and {new_name} differ\n")
            continue
        before = change.workspace.inside(path).read_bytes() if existed else b""
        after = b"" if content is None else load(content)
        for line in difflib.unified_diff(_lines(before), _lines(after), old_name, new_name):
            parts.append(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
    return "".join(parts)


def _lines(content: bytes) -> list[str]:
    return re.findall(r"[^\n]*\n|[^\n]+", content.decode(errors="replace"))
