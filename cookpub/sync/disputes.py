"""Where two machines truly disagree, and what else the user should hear of a merge."""

import json
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from cookpub.result import Result

T = TypeVar("T")
Side = Literal["mine", "theirs"]


class Conflict(Result):
    path: str
    # A field, a record or some lines; nothing for the whole file.
    place: str
    # None where that side removed it.
    mine: str | None
    theirs: str | None


@dataclass
class Disputes:
    """Those of one file."""

    path: str
    keep: Side | None = None
    # False where the file has no common past, so that what is equal in both is one record, not two.
    has_base: bool = True
    conflicts: list[Conflict] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def settle(self, place: str, mine: T, theirs: T, shown: tuple[object, object] | None = None) -> T:
        """With no side to keep it notes a conflict, and its answer only lets the search for more go on."""
        if not self.keep:
            self.conflicts.append(Conflict(self.path, place, *map(_shown, shown or (mine, theirs))))
        return theirs if self.keep == "theirs" else mine


def _shown(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    return (
        value.decode(errors="replace") if isinstance(value, bytes) else json.dumps(value, ensure_ascii=False)
    )
