"""The one workspace lock. It is a bare flock: loading a locking library cost a tenth of a write's time.

A commit's hooks run while it is held. So the holder lends it: a file in .cookpub/loans/ stands in for the
lock, among the processes that the commit started and no others.
"""

import fcntl
import os
import time
from _thread import get_ident
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from cookpub.errors import CookpubError
from cookpub.store import hooks
from cookpub.store.workspace import Workspace

TIMEOUT_SECONDS = 60
_LOANS = "loans"
_held: set[tuple[int, Path]] = set()


@contextmanager
def locked(workspace: Workspace) -> Iterator[None]:
    """Hold the lock, with any interrupted change rolled back. A thread may nest these."""
    from cookpub.store import journal

    holder = (get_ident(), workspace.root)
    if holder in _held:
        yield
        return
    hooks.require_no_loop(writes=False)
    workspace.prepare_state()
    with ExitStack() as stack:
        if not (loan := _borrow(workspace, stack)):
            _wait_for(stack.enter_context((workspace.state / "lock").open("ab")), workspace)
        _end_loans(workspace, f"{loan}-" if loan else "")  # Those of a lender that was killed.
        _held.add(holder)
        try:
            journal.recover(workspace)
            yield
        finally:
            _held.discard(holder)


@contextmanager
def lent(workspace: Workspace) -> Iterator[str]:
    """Call with the lock held and no change under way. Gives the chain with which a hook can borrow it."""
    loan = hooks.longer_chain()
    with suppress(OSError):  # On a full disk, the commit is still worth a try.
        (workspace.state / _LOANS).mkdir(exist_ok=True)
        (workspace.state / _LOANS / loan).touch()
    try:
        yield loan
    finally:
        _end_loans(workspace, loan)


def settle(workspace: Workspace) -> None:
    """Before reading: wait for a change under way, or roll back one that was interrupted."""
    if workspace.unfinished.exists():
        with locked(workspace):
            pass


def _borrow(workspace: Workspace, stack: ExitStack) -> str | None:
    """The nearest loan that is still open. A hook that outlives its commit queues like anyone else."""
    chain = hooks.chain()
    for loan in ("-".join(chain[:length]) for length in range(len(chain), 0, -1)):
        with suppress(FileNotFoundError), ExitStack() as attempt:
            if loan in _loans(workspace):
                _wait_for(attempt.enter_context((workspace.state / _LOANS / loan).open("rb")), workspace)
            if loan in _loans(workspace):
                stack.push(attempt.pop_all())
                return loan
    return None


def _end_loans(workspace: Workspace, prefix: str) -> None:
    """Waits for a borrower to finish what it is doing."""
    while loans := [loan for loan in _loans(workspace) if loan.startswith(prefix)]:
        place = workspace.state / _LOANS / min(loans)
        with suppress(FileNotFoundError), place.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            place.unlink()


def _loans(workspace: Workspace) -> list[str]:
    folder = workspace.state / _LOANS
    return os.listdir(folder) if folder.is_dir() else []


def _wait_for(file: BinaryIO, workspace: Workspace) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while True:
        try:
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            if time.monotonic() > deadline:
                cause = f"Another cookpub has held {workspace.root} for {TIMEOUT_SECONDS} seconds."
                raise CookpubError("busy", cause, "Try again when it has finished.") from error
            time.sleep(0.01)
