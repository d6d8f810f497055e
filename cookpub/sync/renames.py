"""The entries that one side renamed, and making the other side's files follow."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from cookpub.editing.references import mend_references
from cookpub.notebook import layout
from cookpub.store.repository import Difference, Repository

_RENAME = re.compile(r"cook: (undo )?rename (\S+) to (\S+)")
_NOTE = re.compile(rf"({'|'.join(layout.FOLDERS.values())})/([^/]+)\.md")
_ASSET = re.compile(rf"{layout.ASSETS}/([^/]+)/(.+)")


class Renames(NamedTuple):
    # New slugs by old ones.
    slugs: dict[str, str]

    def path(self, path: str) -> str:
        if note := _NOTE.fullmatch(path):
            return f"{note[1]}/{self.slugs.get(note[2], note[2])}.md"
        if asset := _ASSET.fullmatch(path):
            return f"{layout.assets_folder(self.slugs.get(asset[1], asset[1]))}/{asset[2]}"
        return path

    def content(self, path: str, content: bytes) -> bytes:
        if not is_note(path):
            return content
        # By way of a third name, since two entries may have swapped theirs.
        steps = [(old, f"renamed-for-a-moment-{old}") for old in self.slugs]
        for old, new in (
            steps + [(halfway, self.slugs[old]) for old, halfway in steps]
            if len(steps) > 1
            else self.slugs.items()
        ):
            content = mend_references(content, path, old, new).content
        return content


def is_note(path: str) -> bool:
    return bool(_NOTE.fullmatch(path))


def slug_of(path: str) -> str | None:
    return note[2] if (note := _NOTE.fullmatch(path)) else None


def names_of(slugs: set[str], subjects: list[str]) -> set[str]:
    """These, and all that the commits renamed them to."""
    for said in filter(None, map(_RENAME.fullmatch, subjects)):
        slugs = slugs | {said[3]} if said[2] in slugs else slugs
    return slugs


def renames_in(
    repository: Repository, base: str | None, tip: str, changed: Mapping[str, Difference], subjects: list[str]
) -> Renames:
    """By the commits that say so, else by git's likeness. `changed` has the workspace's own paths."""
    had = {slug_of(path) for path, each in changed.items() if each.before}
    has = {slug_of(path) for path, each in changed.items() if each.after}
    first_names: dict[str, str] = {}
    for said in filter(None, map(_RENAME.fullmatch, subjects)):
        old, new = (said[3], said[2]) if said[1] else (said[2], said[3])
        first_names[new] = first_names.pop(old, old if old not in first_names.values() else "")
    slugs = {old: new for new, old in first_names.items() if old != new and old in had and new in has}
    gone, come = had - has - slugs.keys() - {None}, has - had - {*slugs.values(), None}
    is_by_hand = any(not subject.startswith(("cook: add ", "cook: delete ")) for subject in subjects)
    if base and gone and come and is_by_hand:
        folders = [repository.prefix + folder for folder in layout.FOLDERS.values()]
        for paths in repository.moves(base, tip, folders):
            old, new = (slug_of(path.removeprefix(repository.prefix)) or "" for path in paths)
            if old in gone and new in come and f"cook: delete {old}" not in subjects:
                slugs[old] = new
    return Renames(slugs)
