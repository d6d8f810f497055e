"""What each commit of one side did to some files."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cookpub.store.repository import Blob, Difference, Repository


class Commit(NamedTuple):
    subject: str
    # When it was written, in seconds.
    time: int
    files: dict[str, Difference]


def commits_in(
    repository: Repository, tip: str, base: str | None, paths: Iterable[str], kinds: str = "ADM"
) -> Iterator[Commit]:
    """Oldest first, without merges. `kinds` has git's letters for added, deleted and modified."""
    order = ("--no-show-signature", "--topo-order", "--reverse", "--full-history", "--no-merges", "--root")
    shape = ("--raw", "-z", "--no-abbrev", "--no-renames", "--no-color", "--format=%x01%at %s")
    span = [tip, f"^{base}"] if base else [tip]
    said = repository.run("log", *order, *shape, f"--diff-filter={kinds}", *span, "--", *paths)
    for commit in said.split("\x01")[1:]:
        heading, *fields = commit.split("\0")
        time, _, subject = heading.partition(" ")
        yield Commit(subject, int(time), dict(zip(fields[1::2], map(_difference, fields[::2]), strict=False)))


def _difference(raw: str) -> Difference:
    words = raw.lstrip("\n:").split()
    return Difference(*(Blob(words[at], words[at + 2]) if int(words[at]) else None for at in (0, 1)))
