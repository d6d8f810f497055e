"""The databases that our own server gives to Datasette."""

import sqlite3
from pathlib import Path
from typing import Any

from datasette.database import Database


class ReadOnly(Database):  # type: ignore[misc]
    """One file, or with no path an empty database through which the attached ones can be joined."""

    def __init__(self, datasette: Any, path: Path | None, attached: dict[str, Path]) -> None:
        super().__init__(datasette, path and str(path), is_memory=path is None)
        self.uri = _uri(path) if path else ":memory:"
        self.attached = attached
        self.opened: list[sqlite3.Connection] = []

    def connect(self, write: bool = False) -> sqlite3.Connection:
        connection = sqlite3.connect(self.uri, uri=True, check_same_thread=False)
        self.opened.append(connection)
        for name, path in self.attached.items():
            connection.execute("attach ? as ?", (_uri(path), name))
        return connection

    async def execute(self, sql: str, *arguments: Any, **options: Any) -> Any:
        # The page shows a mistake in SQL. Datasette would write it to stderr as well.
        return await super().execute(sql, *arguments, **options | {"log_sql_errors": False})

    def close(self) -> None:
        super().close()
        for connection in self.opened:
            connection.close()


def _uri(path: Path) -> str:
    """Datasette's own is not escaped, so a # or ? in a folder's name would cut off mode=ro."""
    return f"{path.as_uri()}?mode=ro"
