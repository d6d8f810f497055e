"""The .gitattributes of a new notebook. It is committed or absent: left lying, it would stop a pull."""

import os
from collections.abc import Iterable

from cookpub.store import git
from cookpub.store.workspace import DATA_FOLDERS, Workspace

NAME = ".gitattributes"
_OWED = "attributes-owed"
_CONTENT = (
    "# git must not convert line ends here: undo and skill packs know a file by its bytes.\n"
    + "".join(f"/{folder}/** -text\n" for folder in DATA_FOLDERS)
)


def add_to_next_commit(workspace: Workspace) -> None:
    (workspace.state / _OWED).touch()


def commit(workspace: Workspace, paths: Iterable[str], message: str) -> bool:
    """Commit these paths, and with them the .gitattributes if it is still owed. Call with the lock held."""
    owed, place, paths = workspace.state / _OWED, workspace.root / NAME, list(paths)
    if not owed.exists():
        return git.commit(workspace, paths, message)
    if paths and not git.unignored(workspace, paths):
        return False
    if os.path.lexists(place) or not _would_help(workspace):
        owed.unlink()
        return git.commit(workspace, paths, message)
    place.write_text(_CONTENT)
    owed.unlink()
    try:
        return git.commit(workspace, [*paths, NAME], message)
    except BaseException:
        if not git.tracked(workspace, NAME):
            place.unlink(missing_ok=True)
            owed.touch()
        raise


def _would_help(workspace: Workspace) -> bool:
    """Files that git has converted already would all look changed."""
    listed = git.run(workspace, "ls-files", "--eol", "--", *DATA_FOLDERS).splitlines()
    is_converted = any(line.split()[:2] == ["i/lf", "w/crlf"] for line in listed)
    return not is_converted and not git.tracked(workspace, NAME) and bool(git.unignored(workspace, [NAME]))
