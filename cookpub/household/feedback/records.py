"""The records of feedback.json, ours and other tools' alike, and what each one says."""

from contextlib import suppress
from typing import NamedTuple

from cookpub.errors import BadFile
from cookpub.household.feedback.statements import EATEN_UP, statements
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen

# The types of record, each with its default importance.
TYPES = {"ingredient-fact": 3, "preference-correction": 4, "stock-change": 3, "pairing-feedback": 2}
STOCK_TYPES = ("ingredient-fact", "stock-change")
LANDS_FROM = 3


class Remark(NamedTuple):
    """What a record says about one food. Another tool's record may hold several."""

    record: Json
    stance: str | None
    goods: Goods | None

    @property
    def importance(self) -> int:
        return int(self.record.get("importance") or 1)

    @property
    def content(self) -> str:
        return str(self.record.get("content") or "")

    @property
    def day(self) -> str:
        """When it was last said."""
        return str(self.record.get("repeatedAt") or self.record.get("capturedAt") or "")[:10]

    @property
    def key(self) -> str | None:
        return self.goods.key if self.goods else None

    @property
    def landing(self) -> Json:
        return self.record.get("landing") or {}

    @property
    def is_refill(self) -> bool:
        return self.stance == EATEN_UP and self.importance >= LANDS_FROM and not self.landing.get("applied")


def is_active(record: Json) -> bool:
    return record.get("status") in (None, "active")


def remarks_in(record: Json, kitchen: Kitchen) -> list[Remark]:
    food, kind = record.get("food"), record.get("type")
    said = statements(record.get("content") or "", food and str(food), kind in STOCK_TYPES, kitchen.foods)
    if kind == "pairing-feedback":  # "I don't like tofu and rice" is about the pair
        return [Remark(record, None, said[0].goods)]
    return [Remark(record, *statement) for statement in said]


def active_remarks(kitchen: Kitchen) -> list[Remark]:
    records = filter(is_active, kitchen.feedback.data["records"])
    return [remark for record in records for remark in remarks_in(record, kitchen)]


def end_refills(kitchen: Kitchen, restocked: list[Goods]) -> None:
    """What is back in stock needs no refill.

    A broken feedback file is for `validate` to report: it must not keep food out of the pantry.
    """
    with suppress(BadFile):
        for record in filter(is_active, kitchen.feedback.data["records"]):
            if record.get("type") in STOCK_TYPES and not (record.get("landing") or {}).get("applied"):
                for remark in remarks_in(record, kitchen):
                    gone = remark.goods if remark.stance == EATEN_UP else None
                    if gone and any(map(gone.is_related, restocked)):
                        record["status"] = "decayed"
