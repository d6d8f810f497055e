"""Declaring tables and filling them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from json.encoder import encode_basestring
from operator import itemgetter
from typing import Any, NamedTuple

Row = dict[str, Any]
# By table.
Rows = dict[str, list[Row]]


class Table(NamedTuple):
    """What sqlite-utils is given, kept as data so that a refresh can name the tables without loading it."""

    columns: dict[str, type]
    key: str | None = None
    indexes: tuple[str, ...] = ()


class Batch(NamedTuple):
    """Rows as tuples, which are quicker than dicts to send between processes and to insert."""

    names: tuple[str, ...]
    values: list[tuple[Any, ...]]


def create(connection: sqlite3.Connection, tables: dict[str, Table], views: dict[str, str]) -> None:
    # Slow to import, and only a full build creates tables.
    import sqlite_utils

    database = sqlite_utils.Database(connection, execute_plugins=False)
    for name, table in tables.items():
        created = database.create_table(name, table.columns, pk=table.key)
        for column in table.indexes:
            created.create_index([column])
    for name, sql in views.items():
        database.create_view(name, sql)


@contextmanager
def indexes_last(connection: sqlite3.Connection) -> Iterator[None]:
    """Making an index of full tables is quicker than keeping it in order row by row."""
    indexes = connection.execute(
        "select name, sql from sqlite_master where type = 'index' and sql not null"
    ).fetchall()
    for name, _ in indexes:
        connection.execute(f'drop index "{name}"')
    yield
    for _, sql in indexes:
        connection.execute(sql)


def as_batches(rows: Rows) -> dict[str, Batch]:
    """The rows of one table must have the same keys."""
    return {table: _as_batch(own) for table, own in rows.items() if own}


def _as_batch(rows: list[Row]) -> Batch:
    names = tuple(rows[0])
    values = map(itemgetter(*names), rows)
    return Batch(names, list(values if len(names) > 1 else zip(values)))


def insert_batches(connection: sqlite3.Connection, batches: dict[str, Batch]) -> None:
    """Not sqlite-utils' insert_all: loading it would slow a search after an edit by almost a third."""
    for table, batch in batches.items():
        names, places = ", ".join(f'"{name}"' for name in batch.names), ", ".join("?" * len(batch.names))
        connection.executemany(f"insert into {table} ({names}) values ({places})", batch.values)


def insert_rows(connection: sqlite3.Connection, table: str, rows: list[Row]) -> None:
    insert_batches(connection, as_batches({table: rows}))


def json_list(texts: list[str]) -> str:
    """As `json.dumps` writes it, but with no encoder to set up."""
    return f"[{', '.join(map(encode_basestring, texts))}]"
