"""The one workspace lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from cookpub.errors import CookpubError
from cookpub.store.workspace import Workspace

TIMEOUT_SECONDS = 60


@contextmanager
def locked(workspace: Workspace) -> Iterator[None]:
    """Hold the lock, with any interrupted change rolled back. A thread may nest these."""
    import filelock

    from cookpub.store import journal

    workspace.prepare_state()
    lock = filelock.FileLock(workspace.state / "lock", is_singleton=True)
    try:
        held = lock.acquire(timeout=TIMEOUT_SECONDS, poll_interval=0.01)
    except filelock.Timeout as error:
        cause = f"Another cookpub has held {workspace.root} for {TIMEOUT_SECONDS} seconds."
        raise CookpubError("busy", cause, "Try again when it has finished.") from error
    with held:
        journal.recover(workspace)
        yield


def settle(workspace: Workspace) -> None:
    """Before reading: wait for a change under way, or roll back one that was interrupted."""
    if workspace.unfinished.exists():
        with locked(workspace):
            pass
