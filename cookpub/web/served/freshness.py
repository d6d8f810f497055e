"""Bringing the databases up to date before Datasette answers, so that no restart is ever needed."""

import asyncio
import logging
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cookpub.errors import CookpubError
from cookpub.index import database
from cookpub.index.database import Index
from cookpub.store.workspace import Workspace

_log = logging.getLogger(__name__)
# How Datasette answers when SQLite fails it.
_FAILED = (400, 500)


class KeepFresh:
    """ASGI middleware."""

    def __init__(self, app: Any, datasette: Any, workspace: Workspace, indexes: list[Index]) -> None:
        self.app = app
        self.datasette = datasette
        self.workspace = workspace
        self.indexes = indexes
        self.inodes = self._inodes()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http" or scope["path"].startswith(("/-/static", "/assets/")):
            await self.app(scope, receive, send)
            return
        await self._refresh(thorough=False)
        is_mended = False

        async def send_unless_mended(message: Any) -> None:
            nonlocal is_mended
            # A damaged page in the middle of a database shows only when a query runs into it.
            if message.get("status") in _FAILED and scope["method"] in ("GET", "HEAD"):
                is_mended = await self._refresh(thorough=True)
            if not is_mended:
                await send(message)

        await self.app(scope, receive, send_unless_mended)
        if is_mended:
            await self.app(scope, receive, send)

    async def _refresh(self, thorough: bool) -> bool:
        """Whether a database had to be built afresh."""

        def refresh(index: Index) -> bool:
            is_damaged = thorough and not database.is_sound(self.workspace, index)
            return database.refresh(self.workspace, index, full=is_damaged).full

        try:
            rebuilt = await asyncio.to_thread(lambda: [refresh(index) for index in self.indexes])
            self._follow(self._inodes())
        except (CookpubError, OSError, sqlite3.Error) as error:
            _log.warning("Serving the index as it was: %s", error)
            return False
        return any(rebuilt)

    def _inodes(self) -> list[int]:
        return [index.path(self.workspace).stat().st_ino for index in self.indexes]

    def _follow(self, inodes: list[int]) -> None:
        """A deleted or damaged database comes back as a new file. Datasette connects once per thread."""
        if inodes != self.inodes and self.datasette.executor:
            self.datasette.executor = ThreadPoolExecutor(self.datasette.setting("num_sql_threads"))
        self.inodes = inodes
