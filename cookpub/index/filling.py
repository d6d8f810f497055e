"""Writing a database's rows: those of a few changed files, or all of them afresh."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from cookpub.index.declaration import DAMAGE, Index, connect
from cookpub.index.signatures import UNSETTLED, Signatures, fingerprint_of
from cookpub.store.workspace import Workspace


def _is_readable(path: Path) -> bool:
    """Whichever version wrote it."""
    if not path.exists():
        return False
    try:
        with closing(connect(path)) as connection:
            connection.execute("select * from _state").fetchall()
    except DAMAGE:
        return False
    return True


def update(
    workspace: Workspace, index: Index, found: Signatures, changed: list[str], gone: list[str]
) -> None:
    rows = index.rows()
    with closing(connect(index.path(workspace))) as connection, connection:
        for key in changed + gone:
            rows.forget(connection, key)
            connection.execute("delete from _files where key = ?", (key,))
        rows.insert(connection, workspace, sorted(changed))
        _remember(connection, found, changed)
        _put_off(connection, index, changed + gone)


def finish(workspace: Workspace, index: Index) -> None:
    """Bring the second stage up to date with the first."""
    with closing(connect(index.path(workspace))) as connection:
        connection.execute("pragma synchronous = off")
        index.finish(connection, workspace)


def fill(
    connection: sqlite3.Connection, workspace: Workspace, index: Index, found: Signatures, both_stages: bool
) -> None:
    rows, keys = index.rows(), sorted(found.keys() - {""})
    connection.executescript(
        f"""pragma journal_mode = off; pragma synchronous = off; pragma user_version = {index.version};
        create table _files (key text primary key, signature integer) without rowid;
        create table _waiting (key text primary key) without rowid;
        create table _state (fingerprint text);"""
    )
    rows.create_tables(connection)
    with connection:
        rows.insert(connection, workspace, keys)
        _remember(connection, found, list(found))
        # "" stands for the rows that come from no one file.
        _put_off(connection, index, ["", *keys])
    if both_stages:
        index.finish(connection, workspace)


def _put_off(connection: sqlite3.Connection, index: Index, keys: list[str]) -> None:
    if index.second_stage_module:
        connection.executemany("insert or ignore into _waiting values (?)", zip(keys))


def _remember(connection: sqlite3.Connection, found: Signatures, keys: list[str]) -> None:
    connection.executemany("insert into _files values (?, ?)", ((key, found[key]) for key in keys))
    connection.execute("delete from _state")
    if UNSETTLED not in found.values():
        connection.execute("insert into _state values (?)", (fingerprint_of(found),))


def rebuild(workspace: Workspace, index: Index, found: Signatures, both_stages: bool) -> None:
    live = index.path(workspace)
    draft = live.with_suffix(".building")
    draft.unlink(missing_ok=True)
    try:
        with closing(connect(draft)) as connection:
            fill(connection, workspace, index, found, both_stages)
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
