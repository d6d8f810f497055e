"""Bringing the databases up to date before Datasette answers, so that no restart is ever needed."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from cookpub.errors import CookpubError
from cookpub.index import database
from cookpub.index.database import Index
from cookpub.store.workspace import Workspace

_log = logging.getLogger(__name__)


class KeepFresh:
    """ASGI middleware."""

    def __init__(self, app: Any, datasette: Any, workspace: Workspace, indexes: list[Index]) -> None:
        self.app = app
        self.datasette = datasette
        self.workspace = workspace
        self.indexes = indexes
        self.inodes = self._inodes()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "http" and not scope["path"].startswith(("/-/static", "/assets/")):
            try:
                inodes = await asyncio.to_thread(self._refresh)
            except (CookpubError, OSError) as error:
                _log.warning("Serving the index as it was: %s", error)
            else:
                self._follow(inodes)
        await self.app(scope, receive, send)

    def _refresh(self) -> list[int]:
        for index in self.indexes:
            database.refresh(self.workspace, index)
        return self._inodes()

    def _inodes(self) -> list[int]:
        return [index.path(self.workspace).stat().st_ino for index in self.indexes]

    def _follow(self, inodes: list[int]) -> None:
        """A deleted or damaged database comes back as a new file. Datasette connects once per thread."""
        if inodes != self.inodes and self.datasette.executor:
            self.datasette.executor = ThreadPoolExecutor(self.datasette.setting("num_sql_threads"))
        self.inodes = inodes
