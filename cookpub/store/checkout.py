"""git's own part of a sync: moving HEAD, and then its index and the files that are not the notebook's."""

from contextlib import suppress

from cookpub.store import git
from cookpub.store.repository import Repository
from cookpub.store.workspace import Workspace


def move_head(workspace: Workspace, old: str | None, new: str) -> None:
    """It fails if anything else has moved HEAD meanwhile."""
    git.run(workspace, "update-ref", "-m", "cookpub sync", "HEAD", new, old or "")


def catch_up(workspace: Workspace, old: str | None, new: str, written: list[str]) -> bool:
    """Whether HEAD has reached `new`. It may be called twice, and never overwrites an edited file."""
    repository = Repository(workspace)
    if not (head := repository.commit_named("HEAD")) or (
        head != new and new not in repository.bases(head, new)
    ):
        return False
    own = {repository.prefix + path for path in written}
    # A lock that a killed git left must not stop the notebook. The next sync names it.
    with suppress(git.GitError):
        if own:
            repository.run("reset", "--quiet", "--pathspec-from-file=-", "--pathspec-file-nul", paths=own)
        if head == new and repository.differences(old, new).keys() - own:
            repository.run("update-index", "-q", "--refresh", allow=(1,))
            repository.run("read-tree", "-m", "-u", *filter(None, [old, new]))
    return True
