"""Results of apply, discard, undo and log."""

from datetime import date, datetime
from typing import Any

from cookpub.result import Result, Stored


class Confirmed(Stored):
    """`stored` holds the JSON of the value that the pending write had."""

    def __repr__(self) -> str:
        return f"Confirmed({self.stored!r})"


class Discarded(Result):
    discarded: str


class Undone(Result):
    undone: str


class Event(Result):
    time: datetime
    message: str
    paths: list[str]
    # None for a change that git has not got.
    commit: str | None
    date: date

    @classmethod
    def of(cls, event: dict[str, Any]) -> "Event":
        time = datetime.fromisoformat(event["time"])
        return cls(time, event["message"], event["paths"], event["commit"], time.astimezone().date())
