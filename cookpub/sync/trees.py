"""Merging two commits, file by file."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from cookpub.food.foods import load_foods
from cookpub.notebook import layout
from cookpub.pantry.kitchen import FOLDER
from cookpub.store.repository import PLAIN_MODES, Blob, Repository
from cookpub.sync.disputes import Conflict, Disputes, Side
from cookpub.sync.lines import merged_text
from cookpub.sync.renames import Renames, is_note, renames_in, slug_of

if TYPE_CHECKING:
    from cookpub.sync.records import PantryMerger

# What a path is to hold: something that git has, new bytes, or nothing.
Content = Blob | bytes | None


class Branch:
    """One side: what it has done since the base."""

    def __init__(self, repository: Repository, base: str | None, tip: str) -> None:
        self.changed = repository.differences(base, tip)
        self.subjects = repository.subjects(tip, base)
        own = {inner: each for path, each in self.changed.items() if (inner := repository.own(path))}
        self.renames = renames_in(repository, base, tip, own, self.subjects)


class Merge:
    def __init__(self, repository: Repository, keep: Mapping[str, Side], today: date) -> None:
        """`keep` has paths as they are shown: from the workspace, unless they are outside the notebook."""
        self.repository, self._keep, self._today = repository, keep, today
        # How the merged tree differs from mine.
        self.contents: dict[str, Content] = {}
        self.merged: list[str] = []
        self.conflicts: list[Conflict] = []
        self.notes: list[str] = []
        self.renamed: dict[str, str] = {}
        self._subjects: list[str] = []
        self._is_related = True

    def join(self, my_tip: str, their_tip: str, bases: list[str]) -> None:
        base = self._one_base(bases)
        mine, theirs = (Branch(self.repository, base, tip) for tip in (my_tip, their_tip))
        self._subjects, self._is_related = mine.subjects + theirs.subjects, bool(base)
        self.renamed = self._agreed_names(mine.renames.slugs, theirs.renames.slugs)
        old, own, other = (self._files(side, mine, theirs) for side in (None, mine, theirs))
        final = {
            path: self._file(path, old.get(path), own.get(path), other.get(path))
            for path in old | own | other
        }
        self._require_one_type(final, own, other)
        before = {
            path: mine.changed[path].after if path in mine.changed else each.before
            for path, each in (theirs.changed | mine.changed).items()
        }
        self.contents = {
            path: final.get(path) for path in before | final if final.get(path) != before.get(path)
        }

    def three_way(self, path: str, base: bytes | None, mine: bytes, theirs: bytes) -> bytes:
        """Of a file that both sides have, and have changed."""
        inner = self.repository.own(path) or ""
        is_records = inner.startswith(f"{FOLDER}/") and inner.endswith(".json")
        # Two first purchases of a month are two; two imports of one tea are one.
        disputes = self._disputes(path, has_base=base is not None or (is_records and self._is_related))
        if is_records:
            content = self.pantry.merged(inner, (base or b"", mine, theirs), disputes)
        elif is_note(inner):
            from cookpub.sync.notes import merged_note

            content = merged_note(base or b"", mine, theirs, disputes, self.repository)
        else:
            content = merged_text(base or b"", mine, theirs, disputes, self.repository)
        return content

    @cached_property
    def pantry(self) -> "PantryMerger":
        from cookpub.sync.records import PantryMerger

        def thrown_out() -> set[str]:
            said = (re.fullmatch("cook: remove (.*) from stock", subject) for subject in self._subjects)
            return {found[1] for found in said if found}

        return PantryMerger(load_foods(self.repository.workspace), self._today, thrown_out)

    @property
    def needs_relisting(self) -> bool:
        return "pantry" in vars(self) and self.pantry.needs_relisting

    def _one_base(self, bases: list[str]) -> str | None:
        """Where each side has merged the other, the base is the merge of what they had in common."""
        repository, base = self.repository, next(iter(bases), None)
        for other in bases[1:]:
            assert base
            inner = Merge(repository, {}, self._today)
            inner.join(base, other, repository.bases(base, other))
            base = repository.new_commit(repository.tree_with(base, inner.blobs()), [base, other], "base")
        return base

    def blobs(self) -> dict[str, Blob | None]:
        return {
            path: Blob(PLAIN_MODES[0], self.repository.store(path, content))
            if isinstance(content, bytes)
            else content
            for path, content in self.contents.items()
        }

    def _agreed_names(self, mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
        names = theirs | mine
        for old in (old for old in mine.keys() & theirs.keys() if mine[old] != theirs[old]):
            names[old] = self._disputes(old).settle("renamed", mine[old], theirs[old])
        return names

    def _files(self, side: Branch | None, mine: Branch, theirs: Branch) -> dict[str, Content]:
        """One side's state, or the base's, of every file that either changed, under the merged names."""
        own = side.renames.slugs if side else {}
        missed = Renames(
            {own.get(old, old): new for old, new in self.renamed.items() if own.get(old, old) != new}
        )
        files: dict[str, Content] = {}
        for path, difference in (theirs.changed | mine.changed).items():
            blob = side.changed[path].after if side and path in side.changed else difference.before
            if not blob:
                continue
            inner = self.repository.own(path)
            content: Content = blob
            if inner and missed.slugs:
                path = self.repository.prefix + missed.path(inner)
                written = self.repository.read(blob) if is_note(inner) else None
                if written and (mended := missed.content(inner, written)) != written:
                    content = mended
            if path in files:  # A rename to a slug that the other side has just taken.
                renamed_here = side is theirs
                self._disputes(path).conflicts.append(
                    Conflict(
                        self._shown(path),
                        "rename one of the two first",
                        *(
                            ("a renamed entry", "a new entry")
                            if renamed_here
                            else ("a new entry", "a renamed entry")
                        ),
                    )
                )
            files[path] = content
        return files

    def _file(self, path: str, base: Content, mine: Content, theirs: Content) -> Content:
        if self._are_same(base, theirs):
            return mine
        if self._are_same(base, mine) or (mine is theirs is None):
            return theirs
        inner = self.repository.own(path) or ""
        if mine == theirs and not (is_note(inner) or inner.startswith(f"{FOLDER}/")):
            return mine
        if not (_is_plain(mine) and _is_plain(theirs) and (base is None or _is_plain(base))):
            shown = ["changed" if side else None for side in (mine, theirs)]
            return self._disputes(path).settle("", mine, theirs, (shown[0], shown[1]))
        self.merged.append(self._shown(path))
        old, own, other = map(self._bytes, (base, mine, theirs))
        content = self.three_way(path, old, own or b"", other or b"")
        return mine if content == own else theirs if content == other else content

    def _require_one_type(
        self, final: dict[str, Content], mine: dict[str, Content], theirs: dict[str, Content]
    ) -> None:
        """One side may have added a recipe, and the other a tea, under one slug."""
        for path in [path for path in mine.keys() - theirs.keys() if final[path]]:
            if slug := slug_of(self.repository.own(path) or ""):
                twins = (self.repository.prefix + layout.entry_path(slug, kind) for kind in layout.FOLDERS)
                for twin in (twin for twin in twins if twin != path and final.get(twin) and twin not in mine):
                    kept = self._disputes(path).settle("one slug for two entries", path, twin)
                    final[twin if kept == path else path] = None

    def _are_same(self, one: Content, other: Content) -> bool:
        if isinstance(one, bytes) or isinstance(other, bytes):
            return self._bytes(one) == self._bytes(other)
        return one == other

    def _bytes(self, content: Content) -> bytes | None:
        return content if isinstance(content, bytes) else self.repository.read(content)

    def _shown(self, path: str) -> str:
        return self.repository.own(path) or path

    def _disputes(self, path: str, has_base: bool = True) -> Disputes:
        shown = self._shown(path)
        return Disputes(shown, self._keep.get(shown), has_base, self.conflicts, self.notes)


def _is_plain(content: Content) -> bool:
    return isinstance(content, bytes) or bool(content and content.mode in PLAIN_MODES)
