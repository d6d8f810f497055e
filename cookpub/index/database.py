"""Keeping a database in step with its files. It is disposable: rebuilt when in doubt, never migrated."""

import errno
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import NamedTuple, TypeVar

from cookpub.index.declaration import DAMAGE, Index, connect
from cookpub.index.filling import fill, finish, rebuild, update
from cookpub.index.signatures import UNSETTLED, Signatures, fingerprint_of
from cookpub.store.lock import locked, settle
from cookpub.store.workspace import Workspace

__all__ = ["Built", "Condition", "Index", "is_sound", "read", "refresh"]

T = TypeVar("T")
# Past this many changed files, building afresh beside the live database is quicker and blocks no reader.
_MANY_CHANGES = 1000
_IS_BEHIND = "exists (select 1 from _waiting)"


class Condition(NamedTuple):
    """A condition on a table's row, with named parameters."""

    sql: str
    parameters: dict[str, str]


class Built(NamedTuple):
    updated: int
    removed: int
    full: bool


def read(
    workspace: Workspace, index: Index, query: Callable[[sqlite3.Connection], T], both_stages: bool = True
) -> T:
    """Answer from a fresh database. For a workspace that is missing or read-only, it is built in memory."""
    if not workspace.exists() or not _could_refresh(workspace, index, both_stages):
        with closing(connect(":memory:")) as connection:
            fill(connection, workspace, index, index.scan(workspace), both_stages)
            return query(connection)
    is_damaged = False
    try:
        with _snapshot(workspace, index) as connection:
            # Another process may just have taken in an edit, as far as the first stage.
            if not (both_stages and _is_behind(connection)):
                return query(connection)
    except DAMAGE:
        is_damaged = True
    with locked(workspace):
        refresh(workspace, index, is_damaged, both_stages)
        with _snapshot(workspace, index) as connection:
            return query(connection)


def refresh(workspace: Workspace, index: Index, full: bool = False, both_stages: bool = True) -> Built:
    settle(workspace)
    last_write, found = _last_write(workspace), index.scan(workspace)
    state = f"select fingerprint, {_IS_BEHIND if both_stages else 0} from _state"
    if not full and _stored(workspace, index, state) == {fingerprint_of(found): 0}:
        return Built(0, 0, full=False)
    with locked(workspace):
        if _last_write(workspace) != last_write:  # The scan may have seen half of a change.
            found = index.scan(workspace)
        stored = None if full else _stored(workspace, index, "select key, signature from _files")
        if stored is not None:
            changed = [key for key, now in found.items() if stored.get(key) != now or now == UNSETTLED]
            gone = [key for key in stored if key not in found]
            if len(changed) + len(gone) <= _MANY_CHANGES and "" not in changed + gone:
                with suppress(*DAMAGE):
                    update(workspace, index, found, changed, gone)
                    if both_stages:
                        finish(workspace, index)
                    return Built(len(changed), len(gone), full=False)
        rebuild(workspace, index, found, both_stages)
        return Built(len(found.keys() - {""}), 0, full=True)


def _is_behind(connection: sqlite3.Connection) -> bool:
    """Whether the second stage has yet to catch up with the first."""
    return bool(connection.execute(f"select {_IS_BEHIND}").fetchone()[0])


def is_sound(workspace: Workspace, index: Index) -> bool:
    """A look at every page, for damage that no query has run into yet."""
    return _stored(workspace, index, "select quick_check, 0 from pragma_quick_check") == {"ok": 0}


@contextmanager
def _snapshot(workspace: Workspace, index: Index) -> Iterator[sqlite3.Connection]:
    with closing(connect(index.path(workspace))) as connection:
        # One transaction, so that another process's refresh cannot land between two statements.
        connection.execute("begin")
        yield connection


def _last_write(workspace: Workspace) -> int | None:
    """Every change starts and ends with a folder coming or going in .cookpub/."""
    return workspace.state.stat().st_mtime_ns if workspace.state.exists() else None


def _could_refresh(workspace: Workspace, index: Index, both_stages: bool) -> bool:
    try:
        refresh(workspace, index, both_stages=both_stages)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EROFS):
            raise
        return False
    return True


def _stored(workspace: Workspace, index: Index, sql: str) -> Signatures | None:
    """None when the database is missing, damaged or from another version."""
    if not index.path(workspace).exists():
        return None
    try:
        with closing(sqlite3.connect(index.path(workspace), timeout=30)) as connection:
            is_current = connection.execute("pragma user_version").fetchone()[0] == index.version
            return dict(connection.execute(sql)) if is_current else None
    except DAMAGE:
        return None
