"""Gated changes that wait under a token until someone confirms them."""

import base64
import json
import os
import re
from pathlib import Path

from cookpub.errors import CookpubError
from cookpub.store.change import Change, load
from cookpub.store.workspace import Workspace

KEPT_TOKENS = 100


def save(change: Change) -> str:
    """Call with the lock held."""
    token = os.urandom(4).hex()
    place = _place(change.workspace, token)
    place.parent.mkdir(exist_ok=True)
    for old in sorted(place.parent.iterdir(), key=os.path.getmtime)[: 1 - KEPT_TOKENS]:
        old.unlink()
    writes = {
        path: None if content is None else base64.b64encode(load(content)).decode()
        for path, content in change.writes.items()
    }
    plain = {name: value for name, value in vars(change).items() if name != "workspace"}
    place.write_text(json.dumps({**plain, "writes": writes}))
    return token


def restore(change: Change, token: str) -> None:
    """Fill a change with exactly what was saved."""
    place = _place(change.workspace, token)
    if not re.fullmatch("[0-9a-f]{8}", token) or not place.exists():
        raise CookpubError(
            "unknown_token",
            f'No change waits under "{token}": it was applied already, or is too old.',
            "Run the command again for a new token.",
        )
    try:
        saved = json.loads(place.read_bytes())
        writes = {
            path: None if text is None else base64.b64decode(text) for path, text in saved["writes"].items()
        }
        is_whole = writes.keys() <= saved["relied_on"].keys()
    except (ValueError, KeyError, TypeError, AttributeError):
        is_whole = False
    if not is_whole:
        cause = f'The change that waits under "{token}" is damaged, so nothing was written.'
        raise CookpubError("damaged", cause, "Run the command again for a new token.")
    vars(change).update(saved, writes=writes)


def forget(workspace: Workspace, token: str) -> None:
    _place(workspace, token).unlink(missing_ok=True)


def _place(workspace: Workspace, token: str) -> Path:
    return workspace.state / "pending" / f"{token}.json"
