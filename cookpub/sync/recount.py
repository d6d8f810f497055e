"""Putting right what a plain `git pull` merged. To git, two eggs used on each machine are the same two."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from cookpub.store.repository import Blob, Repository
from cookpub.sync.contents import is_records
from cookpub.sync.renames import is_note
from cookpub.sync.trees import Merge

SYNC = "cook: sync"
_RECOUNT = "cook: count again what git merged in "


class Recount(NamedTuple):
    # A child of git's merge, with these files as sync would have merged them.
    commit: str
    notes: list[str]


def recounts(repository: Repository, today: date) -> Iterator[Recount]:
    """Only of merges that no remote has yet, or two machines might each count one again."""
    commits = repository.unpushed()
    subjects = {subject for _, _, subject in commits}
    for commit, parents, subject in commits:
        if len(parents) != 2 or subject == SYNC or _RECOUNT + commit in subjects:
            continue
        merge, bases = Merge(repository, {}, today), repository.bases(*parents)
        merge.join(parents[0], parents[1], bases)
        blobs, right = merge.blobs(), dict[str, Blob | None]()
        for inner in sorted({*merge.files.merged} - {each.path for each in merge.files.conflicts}):
            path = repository.prefix + inner
            made = repository.blob_at(commit, path)
            base, mine, theirs = (repository.blob_at(each, path) for each in ([*bases, None][0], *parents))
            # A note that differs from git's own merge was settled by hand, and stays so.
            is_ours = is_records(inner) or (is_note(inner) and _by_git(repository, made, base, mine, theirs))
            if made and is_ours and (blob := blobs.get(path, mine)) and blob.id != made.id:
                right[path] = blob
        if right:
            tree, names = repository.tree_with(commit, right), ", ".join(map(merge.files.shown, right))
            yield Recount(
                repository.new_commit(tree, [commit], _RECOUNT + commit),
                [f"A `git pull` had merged {names} by lines. Both machines' changes were counted again."],
            )


def _by_git(repository: Repository, made: Blob | None, *three: Blob | None) -> bool:
    return repository.read(made) == repository.merge_text(*(repository.read(each) or b"" for each in three))
