"""The result of sync."""

from dataclasses import field
from typing import Any, Literal

from cookpub.result import IF_SET, Result
from cookpub.sync.disputes import Conflict


class Synced(Result):
    status: Literal["applied", "unchanged", "conflict", "pending"]
    # Numbers of commits.
    pulled: int
    pushed: int
    # The files that changed here, and those that both machines had changed.
    paths: list[str]
    merged: list[str]
    conflicts: list[Conflict]
    warnings: list[str]
    # The same in sentences.
    summary: list[str]
    # With a conflict, as any refusal has it.
    error: dict[str, str] | None = field(default=None, metadata=IF_SET)
    # While the profile's first push waits for a yes: `apply` takes it.
    token: str | None = field(default=None, metadata=IF_SET)

    def as_brief(self) -> dict[str, Any]:
        waits = "Nothing is sent yet. Show this to the user; then `apply` the token, or `discard` it."
        return self.as_json() | {"next": self.token and waits}
