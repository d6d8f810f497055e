"""Results of init, validate and build."""

from dataclasses import field
from pathlib import Path
from typing import Any

from cookpub.errors import BadFile
from cookpub.result import IF_SET, PYTHON_ONLY, Result


class Started(Result):
    workspace: Path
    # With `agent`: what each kind of host needs to be told.
    settings: dict[str, Any] | None = field(default=None, metadata=IF_SET)
    # With `samples`: the slugs of those that were added, and of those that would clash with an entry.
    samples: list[str] | None = field(default=None, metadata=IF_SET)
    left_out: list[str] | None = field(default=None, metadata=IF_SET)


class FileProblem(Result):
    path: str
    line: int
    message: str
    # All three in a sentence.
    text: str = field(metadata=PYTHON_ONLY, repr=False)

    @classmethod
    def of(cls, problem: BadFile) -> "FileProblem":
        return cls(**problem.as_json(), text=problem.cause)

    def __str__(self) -> str:
        return self.text


class Validation(Result):
    problems: list[FileProblem]
    warnings: list[str] = field(metadata=PYTHON_ONLY)


class Built(Result):
    database: str
    entries: int
    updated: int
    removed: int
    full: bool
    warnings: list[str] = field(metadata=PYTHON_ONLY)
