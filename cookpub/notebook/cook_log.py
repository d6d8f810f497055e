"""When a recipe was cooked."""

import re
from dataclasses import dataclass

from cookpub.notebook.entry import Entry
from cookpub.notebook.log_records import (
    NUMBER,
    Fields,
    decimal_of,
    records_in,
)
from cookpub.text.numbers import json_number

COOKED = "cooked"


@dataclass(frozen=True)
class Cooking:
    date: str | None
    rating: int | float | None
    note: str | None
    servings: int | float | None

    @classmethod
    def read(cls, fields: Fields) -> "Cooking":
        servings = fields.read(("servings", "porce", "porci"), parse_servings)
        return cls(fields.date(), fields.rating(), fields.note(), servings)


def cookings_of(entry: Entry) -> list[Cooking]:
    """Oldest first."""
    return sorted(map(Cooking.read, records_in(entry.document, COOKED)), key=lambda each: each.date or "")


def parse_servings(text: str) -> int | float:
    found = re.fullmatch(NUMBER + r"(?: [^\W\d]+)?", text.strip())
    if found and (servings := json_number(decimal_of(found[1]))):
        return servings
    raise ValueError(f'"{text}" is not a number of servings; write 4')
