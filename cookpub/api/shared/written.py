"""The result of every write."""

import re
from dataclasses import field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from cookpub.result import Result, as_brief, as_json

if TYPE_CHECKING:
    from cookpub.planning.pairings.checking import Finding


_DATA_DIFF = r"(?:--- .*\n\+\+\+ b|--- a)/pantry/data/"

V = TypeVar("V", bound=Result | None, covariant=True)


class Written(Result, Generic[V]):
    """What a write did or, while it is pending, what it will do."""

    status: Literal["applied", "pending", "unchanged"]
    # The operation's own result.
    value: V
    paths: list[str]
    # The same in sentences.
    summary: list[str]
    warnings: list[str]
    # Of a pending write: `apply` takes it.
    token: str | None = None
    # Of an applied write. False means that the files are saved but git has not got them.
    committed: bool | None = None
    # The folder of the notebook that this write had to start.
    started: Path | None = None
    # After a change to the shopping list: the saved meals that lack a food.
    affected: "list[Finding] | None" = None
    # Of a saved skill: whether it reads back as it was shown.
    verified: bool | None = None
    _diff: object = field(default="", repr=False, compare=False)

    @cached_property
    def diff(self) -> str:
        return str(self._diff)

    def own_json(self) -> dict[str, Any]:
        """The keys that are the same whether it waits or is applied."""
        value: dict[str, Any] = as_json(self.value) or {}
        return value | ({} if self.affected is None else {"affected": as_json(self.affected)})

    def as_json(self) -> dict[str, Any]:
        outcome = {"token": self.token, "committed": self.committed, "verified": self.verified}
        always = {
            "status": self.status,
            "paths": list(self.paths),
            "diff": self.diff,
            "warnings": list(self.warnings),
        }
        return self.own_json() | always | {key: value for key, value in outcome.items() if value is not None}

    def as_brief(self) -> dict[str, Any]:
        head: dict[str, Any] = {"summary": self.summary, "status": self.status, "token": self.token}
        if self.token:
            head["next"] = (
                "Nothing is written yet. Show this to the user; then `apply` the token, or `discard` it."
            )
            head["diff"] = self.diff_of_notes().splitlines() or None
            # A summary that goes with a diff is in the past tense.
            head["summary"] = ["Once confirmed:", *self.summary] if head["diff"] else self.summary
        return head | (as_brief(self.value) or {}) | {"committed": self.committed, "paths": self.paths}

    def diff_of_notes(self) -> str:
        """The diff without the pantry's JSON files, of which the summary says more."""
        files = re.split(r"(?m)^(?=--- \S.*\n\+\+\+ )", self.diff)
        return "".join(file for file in files if not re.match(_DATA_DIFF, file))
