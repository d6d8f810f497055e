"""Results of the `profile` and `feedback` groups."""

from dataclasses import field
from typing import Any, Self

from cookpub.api.results.stock import Item, Used
from cookpub.household import profile
from cookpub.household.feedback_hooks import Offer
from cookpub.household.profile_keys import KEYS
from cookpub.pantry.json_file import Json
from cookpub.result import IF_SET, Result, Stored


class Allergy(Result):
    name: str
    who: str | None
    # Which of the EU's fourteen it rules out.
    allergens: list[str]

    def __str__(self) -> str:
        return (
            self.name
            + (f" ({self.who})" if self.who else "")
            + (f": {', '.join(self.allergens)}" if self.allergens else "")
        )


class Profile(Stored):
    persons: int
    language: str | None
    allergies: list[Allergy]
    conditions: list[str]
    avoid: list[str]
    prefer: list[str]
    rules: list[str]
    confirmed: bool
    # Every key that `set` and `add` take, dotted, with its value.
    values: dict[str, Any] = field(repr=False)

    @classmethod
    def of(cls, read: profile.Profile) -> Self:
        stored = read.as_json()
        conditions, avoid, prefer, rules = map(list, (read.conditions, read.avoid, read.prefer, read.rules))
        values = {key: profile.value_at(stored, key) for key in KEYS}
        return cls(
            stored,
            read.persons,
            read.language,
            [Allergy(**each) for each in stored["allergies"]],
            conditions,
            avoid,
            prefer,
            rules,
            read.confirmed,
            values,
        )


class ProfileChanged(Result):
    profile: Profile


class FeedbackRecord(Stored):
    id: str | None
    type: str | None
    content: str | None
    importance: int | None
    # "active" or "decayed".
    status: str | None
    merged_into: str | None

    @classmethod
    def of(cls, record: Json) -> Self:
        return cls(record, *map(record.get, ("id", "type", "content", "importance", "status", "mergedInto")))


class FeedbackRecords(Result):
    records: list[FeedbackRecord]


class Recorded(Result):
    record: FeedbackRecord
    # One for each food that the remark is about.
    records: list[FeedbackRecord]
    offers: list[Offer]
    used: list[Used] | None = field(metadata=IF_SET)


class Reviewed(Result):
    applied: list[FeedbackRecord]
    refills: list[Item]
    question: str | None
    offers: list[Offer]
    used: list[Used] | None = field(metadata=IF_SET)
