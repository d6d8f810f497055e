"""Declaring tables and filling them."""

import sqlite3
from typing import Any, NamedTuple


class Table(NamedTuple):
    """What sqlite-utils is given, kept as data so that a refresh can name the tables without loading it."""

    columns: dict[str, type]
    key: str | None = None
    indexes: tuple[str, ...] = ()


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


def insert_rows(connection: sqlite3.Connection, table: str, rows: list[dict[str, Any]]) -> None:
    """Not sqlite-utils' insert_all: loading it would slow a search after an edit by almost a third."""
    if rows:
        names, values = ", ".join(f'"{name}"' for name in rows[0]), ", ".join(f":{name}" for name in rows[0])
        connection.executemany(f"insert into {table} ({names}) values ({values})", rows)
