"""Looking back: the log, undo, and what git has not got yet."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from cookpub.errors import CookpubError
from cookpub.store import git, journal
from cookpub.store.change import Change, file_digest
from cookpub.store.workspace import DATA_FOLDERS, Workspace


def undo(change: Change) -> str:
    """Fill a change with the inverse of the latest one, and return that one's message."""
    workspace = change.workspace
    folders = journal.recorded_folders(workspace)
    if not folders:
        raise CookpubError("nothing_to_undo", "There is nothing to undo.", "Older history is in git.")
    record = journal.Record.read(folders[-1])
    change.undoes = record.folder.name
    for index, step in enumerate(record.steps):
        if file_digest(workspace.inside(step.path)) != step.after:
            cause = f'Cannot undo "{record.message}": {step.path} has changed since.'
            raise CookpubError("stale", cause, "Put that file back first, or use git.", path=step.path)
        change.relied_on[step.path] = step.after
        change.writes[step.path] = None
        if step.before:
            image = record.intact_before_image(index)
            change.writes[step.path] = image.read_bytes
            change.modes[step.path] = image.stat().st_mode
    return record.message


def log(workspace: Workspace, paths: list[str], limit: int) -> list[dict[str, Any]]:
    """Commits, and journalled changes that git does not have; newest first. No paths means all."""
    commits: list[dict[str, Any]] = []
    if workspace.exists() and git.in_repository(workspace):
        with suppress(git.Unavailable):
            commits = git.log(workspace, paths or DATA_FOLDERS, limit)
    events: list[dict[str, Any]] = []
    for record in reversed(journal.records(workspace)):
        touched = [step.path for step in record.steps]
        if not (commits and record.is_committed) and (not paths or set(paths) & set(touched)):
            message = f"cook: {record.message}"
            events.append({"time": record.time, "message": message, "paths": touched, "commit": None})
    events += commits
    events.sort(key=lambda event: datetime.fromisoformat(event["time"]), reverse=True)
    return events[: limit or None]


def require_git(workspace: Workspace) -> None:
    if not git.in_repository(workspace):
        raise CookpubError(
            "no_git", f"{workspace.root} is not in a git repository.", "Run `cookpub init` there."
        )


def hand_edit_subject(paths: list[str]) -> str:
    return f"edit {paths[0]} by hand" if len(paths) == 1 else f"edit {len(paths)} files by hand"


def uncommitted(workspace: Workspace) -> list[str]:
    """Hand edits, and cookpub's own changes that git refused. Other people's skills are left alone."""
    require_git(workspace)
    written = {step.path for record in journal.records(workspace) for step in record.steps}
    changed = git.uncommitted(workspace, DATA_FOLDERS)
    return [path for path in changed if not path.startswith("skills/") or path in written]


def commit(workspace: Workspace, paths: list[str], message: str) -> bool:
    """Commit files that are already on disk. Call with the lock held."""
    committed = git.commit(workspace, paths, f"cook: {message}")
    for record in journal.records(workspace):
        if committed and any(step.path in paths for step in record.steps):
            record.mark_committed()
    return committed
