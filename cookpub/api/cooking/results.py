"""Results of cooked and cookings."""

from dataclasses import field
from datetime import date

from cookpub.api.pantry.results import Item, PantryItem, Used
from cookpub.recipes import cook_log
from cookpub.result import IF_SET, Result


class Cooking(Result):
    date: date | None
    rating: float | None
    note: str | None
    servings: float | None
    # Its place in the recipe's log, which `amend` and `remove` take. None for what is not logged.
    number: int | None = None

    @classmethod
    def of(cls, record: cook_log.Cooking) -> "Cooking":
        day = date.fromisoformat(record.date) if record.date else None
        return cls(day, record.rating, record.note, record.servings, record.number)


class MenuSlot(Result):
    date: date
    meal: str
    # "leftovers" means that portions were eaten, and nothing was cooked.
    kind: str


class Cooked(Result):
    slug: str
    cooked: Cooking
    # These three only with `use_stock`.
    used: list[Used] | None = field(default=None, metadata=IF_SET)
    not_in_stock: list[Item] | None = field(default=None, metadata=IF_SET)
    not_measured: list[Item] | None = field(default=None, metadata=IF_SET)
    # Only with `keep`.
    kept: PantryItem | None = field(default=None, metadata=IF_SET)
    # The meal that it was on the menu.
    slot: MenuSlot | None = field(default=None, metadata=IF_SET)
