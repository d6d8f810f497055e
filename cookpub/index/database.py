"""Keeping a database in step with its files. It is disposable: rebuilt when in doubt, never migrated."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from time import time_ns
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeVar, cast
from zlib import crc32

from cookpub.store.lock import locked, settle
from cookpub.store.workspace import Workspace
from cookpub.version import __version__

if TYPE_CHECKING:
    from cookpub.index.watching import Watch

T = TypeVar("T")
Signatures = dict[str, int]

# A file written this close to a scan could change again within one tick of the file system's clock.
_CLOCK_TICK_NS = 20_000_000
_UNSETTLED = 0
# Past this many changed files, building afresh beside the live database is quicker and blocks no reader.
_MANY_CHANGES = 1000
# By a workspace's root and an index's name. Only a process that stays running has any.
watches: "dict[tuple[Path, str], Watch]" = {}


class Rows(Protocol):
    """The module that knows a database's tables. It is heavy, so a fresh index never loads it."""

    def create_tables(self, connection: sqlite3.Connection) -> None: ...
    def dependants(self, connection: sqlite3.Connection, keys: list[str]) -> set[str]: ...
    def forget(self, connection: sqlite3.Connection, key: str) -> None: ...
    def insert(self, connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> None: ...


class Index(NamedTuple):
    name: str
    # Raised whenever the same files would give other rows.
    schema: int
    # The signature of each unit that is indexed as a whole. A change to the key "" affects every row.
    scan: Callable[[Workspace], Signatures]
    rows_module: str

    def path(self, workspace: Workspace) -> Path:
        return workspace.state / f"{self.name}.db"

    def rows(self) -> Rows:
        return cast(Rows, import_module(self.rows_module))

    @property
    def version(self) -> int:
        return crc32(f"{__version__} {self.schema}".encode()) >> 1


class Condition(NamedTuple):
    """A condition on a table's row, with named parameters."""

    sql: str
    parameters: dict[str, str]


class Built(NamedTuple):
    updated: int
    removed: int
    full: bool


def signatures_in(folder: Path, names: Iterable[str]) -> Signatures:
    """Size, mtime, ctime and inode of each name, as one number."""
    signatures: Signatures = {}
    if not folder.is_dir():
        return signatures
    recent = time_ns() - _CLOCK_TICK_NS
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        for name in names:
            try:
                status = os.stat(name, dir_fd=descriptor)
            except OSError:  # A dangling link: reading it will report the problem.
                signatures[name] = 1
                continue
            changed = status.st_ctime_ns
            unsettled = changed > recent and changed <= time_ns()
            signatures[name] = (
                _UNSETTLED
                if unsettled
                else hash((status.st_size, status.st_mtime_ns, changed, status.st_ino))
            )
    finally:
        os.close(descriptor)
    return signatures


def read(workspace: Workspace, index: Index, query: Callable[[sqlite3.Connection], T]) -> T:
    """Answer from a fresh database. For a workspace that is missing or read-only, it is built in memory."""
    if not workspace.exists() or not _could_refresh(workspace, index):
        with closing(connect(":memory:")) as connection:
            _fill(connection, workspace, index, index.scan(workspace))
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
    found = watch.scanned(scan, lambda each: _UNSETTLED not in each.values()) if watch else scan()
    if not full and _stored(workspace, index, "select fingerprint, 0 from _state") == {
        _fingerprint(found): 0
    }:
        return Built(0, 0, full=False)
    with locked(workspace):
        if _last_write(workspace) != last_write:  # The scan may have seen half of a change.
            found = index.scan(workspace)
        stored = None if full else _stored(workspace, index, "select key, signature from _files")
        if stored is not None:
            changed = [key for key, now in found.items() if stored.get(key) != now or now == _UNSETTLED]
            gone = [key for key in stored if key not in found]
            if len(changed) + len(gone) <= _MANY_CHANGES and "" not in changed + gone:
                try:
                    _update(workspace, index, found, changed, gone)
                    return Built(len(changed), len(gone), full=False)
                except sqlite3.DatabaseError:
                    pass
        _rebuild(workspace, index, found)
        return Built(len(found.keys() - {""}), 0, full=True)


def is_sound(workspace: Workspace, index: Index) -> bool:
    """A look at every page, for damage that no query has run into yet."""
    return _stored(workspace, index, "select quick_check, 0 from pragma_quick_check") == {"ok": 0}


def connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=30)
    connection.row_factory = sqlite3.Row
    return connection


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


def _is_readable(path: Path) -> bool:
    """Whichever version wrote it."""
    if not path.exists():
        return False
    try:
        _ask(path, lambda connection: connection.execute("select * from _state").fetchall())
    except sqlite3.DatabaseError:
        return False
    return True


def _fingerprint(found: Signatures) -> str:
    names = crc32("/".join(found).encode(errors="replace"))
    return f"{names} {hash(tuple(found.values()))}"


def _update(
    workspace: Workspace, index: Index, found: Signatures, changed: list[str], gone: list[str]
) -> None:
    rows = index.rows()
    with closing(connect(index.path(workspace))) as connection, connection:
        changed = sorted({*changed, *rows.dependants(connection, changed + gone) & found.keys()})
        for key in changed + gone:
            rows.forget(connection, key)
            connection.execute("delete from _files where key = ?", (key,))
        rows.insert(connection, workspace, changed)
        _remember(connection, found, changed)


def _fill(connection: sqlite3.Connection, workspace: Workspace, index: Index, found: Signatures) -> None:
    rows = index.rows()
    connection.executescript(
        f"""pragma journal_mode = off; pragma synchronous = off; pragma user_version = {index.version};
        create table _files (key text primary key, signature integer) without rowid;
        create table _state (fingerprint text);"""
    )
    rows.create_tables(connection)
    with connection:
        rows.insert(connection, workspace, sorted(found.keys() - {""}))
        _remember(connection, found, list(found))


def _remember(connection: sqlite3.Connection, found: Signatures, keys: list[str]) -> None:
    connection.executemany("insert into _files values (?, ?)", ((key, found[key]) for key in keys))
    connection.execute("delete from _state")
    if _UNSETTLED not in found.values():
        connection.execute("insert into _state values (?)", (_fingerprint(found),))


def _rebuild(workspace: Workspace, index: Index, found: Signatures) -> None:
    live = index.path(workspace)
    draft = live.with_suffix(".building")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft)) as connection:
            _fill(connection, workspace, index, found)
            if _is_readable(live):
                # Copied in, because a running server would go on reading a file that was replaced.
                with closing(connect(live)) as target:
                    target.execute("pragma synchronous = off")
                    connection.backup(target)
                return
        Path(f"{live}-journal").unlink(missing_ok=True)
        os.replace(draft, live)
    finally:
        draft.unlink(missing_ok=True)
