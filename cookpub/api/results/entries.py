"""Results of show, rename, delete and attach."""

from dataclasses import field
from typing import TYPE_CHECKING, Any

from cookpub.api.results.finding import Entry
from cookpub.notebook.assets import Attachment
from cookpub.quantities.json_numbers import json_number
from cookpub.result import PYTHON_ONLY, Result

if TYPE_CHECKING:
    from cookpub.recipes import values


class Total(Result):
    value: float
    unit: str


class Ingredient(Result):
    raw: str
    name: str
    quantity: float | None
    quantity_max: float | None
    unit: str | None
    food: str | None
    group: str | None
    # The whole as a weight or a volume, where the line gives a pack's size or a second measure.
    total: Total | None = None
    per_serving: bool = False
    # The line has a number that could not be placed, so scaling leaves it as written.
    not_scaled: bool = False

    @classmethod
    def of(cls, line: "values.Ingredient") -> "Ingredient":
        least, most = json_number(line.quantity), json_number(line.quantity_max)
        total = Total(json_number(line.total.value), line.total.unit) if line.total else None
        marks = (line.per_serving, line.not_scaled)
        return cls(line.raw, line.name, least, most, line.unit, line.food, line.group, total, *marks)


class Shown(Entry):
    # The whole header. Its values are text, or lists and dicts of text.
    fields: dict[str, Any]
    body: str
    ingredients: list[Ingredient]
    assets: list[str]
    # The whole file, scaled like the body, with a mark after each amount that had to stay.
    text: str = field(metadata=PYTHON_ONLY, repr=False)


class Renamed(Result):
    slug: str
    path: str
    mended: list[str]


class Deleted(Result):
    slug: str
    kept_assets: list[str]


class Attached(Result):
    slug: str
    attached: list[Attachment]
