"""Keeping a database in step with its files. It is disposable: rebuilt when in doubt, never migrated."""

import errno
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cookpub.index.declaration import Index, connect
from cookpub.index.filling import fill, rebuild, update
from cookpub.index.signatures import UNSETTLED, Signatures, fingerprint_of
from cookpub.store.lock import locked, settle
from cookpub.store.workspace import Workspace

if TYPE_CHECKING:
    from cookpub.index.watching import Watch

__all__ = ["Built", "Condition", "Index", "is_sound", "read", "refresh", "watches"]

T = TypeVar("T")
# Past this many changed files, building afresh beside the live database is quicker and blocks no reader.
_MANY_CHANGES = 1000
# By a workspace's root and an index's name. Only a process that stays running has any.
watches: "dict[tuple[Path, str], Watch]" = {}


class Condition(NamedTuple):
    """A condition on a table's row, with named parameters."""

    sql: str
    parameters: dict[str, str]


class Built(NamedTuple):
    updated: int
    removed: int
    full: bool


def read(workspace: Workspace, index: Index, query: Callable[[sqlite3.Connection], T]) -> T:
    """Answer from a fresh database. For a workspace that is missing or read-only, it is built in memory."""
    if not workspace.exists() or not _could_refresh(workspace, index):
        with closing(connect(":memory:")) as connection:
            fill(connection, workspace, index, index.scan(workspace))
            return query(connection)
    try:
        return _ask(index.path(workspace), query)
    except sqlite3.DatabaseError:
        refresh(workspace, index, full=True)
        return _ask(index.path(workspace), query)


def refresh(workspace: Workspace, index: Index, full: bool = False) -> Built:
    settle(workspace)
    last_write = _last_write(workspace)
    watch = watches.get((workspace.root, index.name))
    scan = partial(index.scan, workspace)
    found = watch.scanned(scan, lambda each: UNSETTLED not in each.values()) if watch else scan()
    if not full and _stored(workspace, index, "select fingerprint, 0 from _state") == {
        fingerprint_of(found): 0
    }:
        return Built(0, 0, full=False)
    with locked(workspace):
        if _last_write(workspace) != last_write:  # The scan may have seen half of a change.
            found = index.scan(workspace)
        stored = None if full else _stored(workspace, index, "select key, signature from _files")
        if stored is not None:
            changed = [key for key, now in found.items() if stored.get(key) != now or now == UNSETTLED]
            gone = [key for key in stored if key not in found]
            if len(changed) + len(gone) <= _MANY_CHANGES and "" not in changed + gone:
                try:
                    update(workspace, index, found, changed, gone)
                    return Built(len(changed), len(gone), full=False)
                except sqlite3.DatabaseError:
                    pass
        rebuild(workspace, index, found)
        return Built(len(found.keys() - {""}), 0, full=True)


def is_sound(workspace: Workspace, index: Index) -> bool:
    """A look at every page, for damage that no query has run into yet."""
    return _stored(workspace, index, "select quick_check, 0 from pragma_quick_check") == {"ok": 0}


def _ask(path: Path, query: Callable[[sqlite3.Connection], T]) -> T:
    with closing(connect(path)) as connection:
        # One transaction, so that another process's refresh cannot land between two statements.
        connection.execute("begin")
        return query(connection)


def _last_write(workspace: Workspace) -> int | None:
    """Every change starts and ends with a folder coming or going in .cookpub/."""
    return workspace.state.stat().st_mtime_ns if workspace.state.exists() else None


def _could_refresh(workspace: Workspace, index: Index) -> bool:
    try:
        refresh(workspace, index)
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
    except sqlite3.DatabaseError:
        return None
