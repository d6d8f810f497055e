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
# A cooking that touched the pantry has one, and so has its trace there.
ID = "id"
SERVINGS_KEYS = ("servings", "porce", "porci")
# People log a planned day early.
COOKING_DAYS_AHEAD = 366


@dataclass(frozen=True)
class Cooking:
    date: str | None
    rating: int | float | None
    note: str | None
    servings: int | float | None
    # Its place in the recipe's log, from 1.
    number: int = 0

    @classmethod
    def read(cls, fields: Fields, number: int = 0) -> "Cooking":
        servings = fields.read(SERVINGS_KEYS, parse_servings)
        return cls(fields.date(), fields.rating(), fields.note(), servings, number)


def cookings_of(entry: Entry) -> list[Cooking]:
    """Oldest first."""
    records = records_in(entry.document, COOKED)
    return [Cooking.read(each.fields, number) for number, each in enumerate(records, 1)]


def parse_servings(text: str) -> int | float:
    found = re.fullmatch(NUMBER + r"(?: [^\W\d]+)?", text.strip())
    if found and (servings := json_number(decimal_of(found[1]))):
        return servings
    raise ValueError(f'"{text}" is not a number of servings; write 4')
