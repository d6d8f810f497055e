"""One side of a merge: what it has done since the base."""

import re
from collections.abc import Iterator

from cookpub.notebook import layout
from cookpub.store.repository import Repository
from cookpub.sync.renames import names_of, renames_in, slug_of

_AMENDMENT = re.compile("cook: (undo )?amend ")
# These only add to a log, and the next commit that does more shows what they added.
_ADDITION = re.compile("cook: (brew|cooked|eat leftovers of|buy|finish) ")


class Branch:
    def __init__(self, repository: Repository, base: str | None, tip: str) -> None:
        self._repository, self._span = repository, (tip, base)
        self.changed = repository.differences(base, tip)
        self.subjects = repository.subjects(tip, base)
        own = {inner: each for path, each in self.changed.items() if (inner := repository.own(path))}
        self.renames = renames_in(repository, base, tip, own, self.subjects)
        had = {slug_of(path) for path, each in own.items() if each.before}
        has = {slug_of(path) for path, each in own.items() if each.after}
        self.deleted = {slug for slug in had - has if slug and slug not in self.renames.slugs}

    def edits_of(self, slugs: set[str]) -> Iterator[tuple[bytes, bytes, bool]]:
        """A note before and after each commit, under any of its names, and whether that amended a record."""
        repository = self._repository
        paths = [
            repository.prefix + layout.entry_path(slug, kind)
            for slug in names_of(slugs, self.subjects)
            for kind in layout.FOLDERS
        ]
        for subject, each in repository.edits(*self._span, paths):
            if _ADDITION.match(subject):
                continue
            before, after = (repository.read(blob) or b"" for blob in each)
            yield before, after, bool(_AMENDMENT.match(subject))
