"""Merging two commits: which file of one side goes with which of the other."""

import itertools
import posixpath
from collections.abc import Mapping
from datetime import date

from cookpub.notebook import layout
from cookpub.store.repository import PLAIN_MODES, Blob, Repository
from cookpub.sync.branches import Branch
from cookpub.sync.contents import Content, FileMerger
from cookpub.sync.disputes import Conflict, Side
from cookpub.sync.renames import Renames, is_note, slug_of

Files = dict[str, Content]


class Merge:
    def __init__(self, repository: Repository, keep: Mapping[str, Side], today: date) -> None:
        self.repository, self._today = repository, today
        self.files = FileMerger(repository, keep, today)
        # How the merged tree differs from mine.
        self.contents: Files = {}
        self.renamed: dict[str, str] = {}
        self.deleted: set[str] = set()

    def join(self, my_tip: str, their_tip: str, bases: list[str]) -> None:
        base, files = self._one_base(bases), self.files
        mine, theirs = (Branch(self.repository, base, tip) for tip in (my_tip, their_tip))
        self.renamed = self._agreed_names(mine.renames.slugs, theirs.renames.slugs)
        self.deleted = mine.deleted ^ theirs.deleted
        files.subjects, files.is_related = mine.subjects + theirs.subjects, bool(base)
        files.edits_of = lambda path: (mine.edits_of(self._slugs(path)), theirs.edits_of(self._slugs(path)))
        old, own, other = (self._state(side, mine, theirs) for side in (None, mine, theirs))
        self._keep_both_assets(old, own, other)
        final: Files = {}
        # Notes come last, since a lot names its purchase, which may get a new id.
        for path in sorted(old | own | other, key=lambda path: is_note(files.shown(path))):
            final[path] = files.file(path, old.get(path), self._repointed(path, own), other.get(path))
        self._require_one_type(final, own, other)
        before = {
            path: mine.changed[path].after if path in mine.changed else each.before
            for path, each in (theirs.changed | mine.changed).items()
        }
        self.contents = {
            path: final.get(path) for path in before | final if final.get(path) != before.get(path)
        }

    def blobs(self) -> dict[str, Blob | None]:
        return {
            path: Blob(PLAIN_MODES[0], self.repository.store(path, content))
            if isinstance(content, bytes)
            else content
            for path, content in self.contents.items()
        }

    def _one_base(self, bases: list[str]) -> str | None:
        """Where each side has merged the other, the base is the merge of what they had in common."""
        repository, base = self.repository, next(iter(bases), None)
        for other in bases[1:]:
            assert base
            inner = Merge(repository, {}, self._today)
            inner.join(base, other, repository.bases(base, other))
            base = repository.new_commit(repository.tree_with(base, inner.blobs()), [base, other], "base")
        return base

    def _agreed_names(self, mine: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
        names = theirs | mine
        for old in (old for old in mine.keys() & theirs.keys() if mine[old] != theirs[old]):
            names[old] = self.files.disputes(old).settle("renamed", mine[old], theirs[old])
        return names

    def _slugs(self, path: str) -> set[str]:
        slug = slug_of(path) or ""
        return {slug, *(old for old, new in self.renamed.items() if new == slug)}

    def _state(self, side: Branch | None, mine: Branch, theirs: Branch) -> Files:
        """One side's state, or the base's, of every file that either changed, under the merged names."""
        own = side.renames.slugs if side else {}
        missed = Renames(
            {own.get(old, old): new for old, new in self.renamed.items() if own.get(old, old) != new}
        )
        state: Files = {}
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
            if path in state:  # A rename to a slug that the other side has just taken.
                shown = ["a renamed entry", "a new entry"][:: 1 if side is theirs else -1]
                self.files.conflicts.append(
                    Conflict(self.files.shown(path), "rename one of the two first", *shown)
                )
            state[path] = content
        return state

    def _keep_both_assets(self, base: Files, mine: Files, theirs: Files) -> None:
        """Two phones may each call a photo image.jpg."""
        for path in sorted(mine.keys() & theirs.keys() - base.keys()):
            shown = self.files.shown(path)
            if shown.startswith(f"{layout.ASSETS}/") and mine[path] != theirs[path]:
                stem, suffix = posixpath.splitext(path)
                free = next(
                    name
                    for number in itertools.count(2)
                    if (name := f"{stem}-{number}{suffix}") not in mine | theirs
                    and not (self.repository.top / name).exists()
                )
                mine[free] = mine.pop(path)
                self.files.notes.append(
                    f"Both machines added {shown}. This machine's is now {posixpath.basename(free)}, "
                    "so change any link that means it."
                )

    def _repointed(self, path: str, mine: Files) -> Content:
        content, new_ids = mine.get(path), self.files.new_purchase_ids
        if not (content and new_ids and is_note(self.files.shown(path))):
            return content
        from cookpub.sync.lots import with_purchase_ids

        written = self.files.bytes_of(content)
        return content if (mended := with_purchase_ids(written, new_ids)) == written else mended

    def _require_one_type(self, final: Files, mine: Files, theirs: Files) -> None:
        """One side may have added a recipe, and the other a tea, under one slug."""
        for path in [path for path in mine.keys() - theirs.keys() if final[path]]:
            if slug := slug_of(self.repository.own(path) or ""):
                twins = (self.repository.prefix + layout.entry_path(slug, kind) for kind in layout.FOLDERS)
                for twin in (twin for twin in twins if twin != path and final.get(twin) and twin not in mine):
                    kept = self.files.disputes(path).settle("one slug for two entries", path, twin)
                    final[twin if kept == path else path] = None
