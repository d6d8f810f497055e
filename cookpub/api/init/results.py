"""The result of init."""

from dataclasses import field
from pathlib import Path
from typing import Any

from cookpub.result import IF_SET, Result


class Started(Result):
    workspace: Path
    # With `agent`: what each kind of host needs to be told.
    settings: dict[str, Any] | None = field(default=None, metadata=IF_SET)
    # With `samples`: the slugs of those that were added, and of those that would clash with an entry.
    samples: list[str] | None = field(default=None, metadata=IF_SET)
    left_out: list[str] | None = field(default=None, metadata=IF_SET)
