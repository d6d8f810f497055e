"""The result of remind."""

from dataclasses import field

from cookpub.api.results.shopping import ListItem
from cookpub.api.results.stock import Item, PantryItem
from cookpub.result import PYTHON_ONLY, Result


class DueMeal(Result):
    meal: str
    kind: str
    slug: str | None
    title: str | None
    servings: float | None


class ToThaw(Item):
    # Of tomorrow's recipe.
    slug: str


class Reminders(Result):
    shopping: list[ListItem]
    low: list[PantryItem]
    expiring: list[PantryItem]
    # Today's, from the menu.
    meals: list[DueMeal]
    thaw: list[ToThaw]
    warnings: list[str] = field(metadata=PYTHON_ONLY)
