"""The result of remind."""

from cookpub.api.results.shopping import ListItem
from cookpub.api.results.stock import PantryItem
from cookpub.result import Result


class Reminders(Result):
    shopping: list[ListItem]
    low: list[PantryItem]
    expiring: list[PantryItem]
