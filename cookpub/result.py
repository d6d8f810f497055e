"""What results have in common: they are frozen dataclasses, and their fields are their JSON."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import date
from functools import cache
from pathlib import PurePath
from typing import Any, TypeVar, cast

R = TypeVar("R")
# Metadata for a field that `as_json` leaves out.
PYTHON_ONLY = {"json": "never"}
# And for one that it leaves out while it is None.
IF_SET = {"json": "if set"}


class Result:
    def as_json(self) -> dict[str, Any]:
        """What the command prints with --json."""
        return {
            name: as_json(value)
            for name, is_always_there in _json_keys(cast(Any, type(self)))
            if (value := getattr(self, name)) is not None or is_always_there
        }


@dataclass(frozen=True)
class Stored(Result):
    """A record of a file that people and other tools write too. Its JSON keeps their keys."""

    stored: dict[str, Any] = field(repr=False)

    def as_json(self) -> dict[str, Any]:
        return {key: as_json(value) for key, value in self.stored.items()}


class Listing(list[R]):
    """A list of results, with a word on anything that had to be left out of it."""

    def __init__(self, results: Iterable[R] = (), warnings: Iterable[str] = ()) -> None:
        super().__init__(results)
        self.warnings = list(warnings)

    def as_json(self) -> list[Any]:
        return [as_json(result) for result in self]


def as_json(value: Any) -> Any:
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "as_json"):
        return value.as_json()
    if isinstance(value, dict):
        return {key: as_json(item) for key, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    return str(value) if isinstance(value, PurePath) else [as_json(item) for item in value]


@cache
def _json_keys(kind: Any) -> list[tuple[str, bool]]:
    return [(each.name, each.metadata != IF_SET) for each in fields(kind) if each.metadata != PYTHON_ONLY]
