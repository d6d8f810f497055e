"""How operations ask the index."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.index.cook.listing import unread_files
from cookpub.store.workspace import Workspace

T = TypeVar("T")
_FILES_NAMED = 5


def ask_index(workspace: Workspace, query: Callable[[sqlite3.Connection], T]) -> tuple[T, list[str]]:
    """The answer of a fresh cook.db, and warnings about the files that are missing from it."""
    answer, unread = database.read(
        workspace, COOK, lambda connection: (query(connection), unread_files(connection))
    )
    warnings = ["left out {path}:{line}: {message}".format(**problem) for problem in unread[:_FILES_NAMED]]
    if len(unread) > _FILES_NAMED:
        warnings.append(f"left out {len(unread) - _FILES_NAMED} more; `cookpub validate` lists them.")
    if not workspace.exists():
        warnings.append(f"there is no notebook in {workspace.root} yet.")
    return answer, warnings
