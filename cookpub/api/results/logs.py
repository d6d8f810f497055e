"""Results of brew, brews, cooked and cookings."""

from collections.abc import Iterable
from dataclasses import field
from datetime import date

from cookpub.api.results.stock import Item, PantryItem, Used
from cookpub.notebook.entry import Entry
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes import cook_log
from cookpub.result import IF_SET, PYTHON_ONLY, Listing, Result
from cookpub.tea import brew_log
from cookpub.tea.fields import Tea
from cookpub.tea.ledger import costed_json, costs_of, grams_left


class Brew(Result):
    slug: str
    date: date | None
    leaf_g: float | None
    water_ml: float | None
    temp_c: float | None
    rinse_s: int | None
    steeps_s: list[int]
    vessel: str | None
    rating: float | None
    note: str | None
    # The best in its vessel.
    best: bool
    cost: float | None
    currency: str | None
    # Of the tea, today.
    grams_left: float | None
    # Its place in the tea's log, which `amend` and `remove` take.
    number: int
    # One for each infusion; the last goes on for the rest.
    temps_c: list[float]
    # By the infusion's number.
    steep_notes: dict[str, str]
    # The parameters and the cost, as text.
    parameters: str = field(metadata=PYTHON_ONLY)
    price: str | None = field(metadata=PYTHON_ONLY)


class TeaLog(Result):
    slug: str
    title: str
    grams: float | None
    grams_left: float | None
    brews: list[Brew]
    # The best in each vessel, best first.
    best: list[Brew]

    @classmethod
    def of(cls, entry: Entry, log: list[brew_log.Brew]) -> "TeaLog":
        tea, brews = Tea.of(entry), {}
        rows, costs = costed_json(entry.slug, tea, log), costs_of(tea, log)
        for brew, row, cost in zip(log, rows, costs, strict=True):
            row |= {"date": _day(brew.date), "parameters": str(brew.parameters), "price": cost and str(cost)}
            brews[id(brew)] = Brew(**row)
        best = [brews[id(brew)] for brew in brew_log.best_brews(log)]
        left = json_number(grams_left(tea, log))
        return cls(entry.slug, entry.title, json_number(tea.grams), left, list(brews.values()), best)


class Brews(Listing[Brew]):
    def __init__(self, brews: Iterable[Brew], warnings: Iterable[str], teas: list[TeaLog]) -> None:
        super().__init__(brews, warnings)
        # The same, tea by tea.
        self.teas = teas


class Brewed(Result):
    slug: str
    brew: Brew


class Cooking(Result):
    date: date | None
    rating: float | None
    note: str | None
    servings: float | None
    # Its place in the recipe's log, which `amend` and `remove` take. None for what is not logged.
    number: int | None = None

    @classmethod
    def of(cls, record: cook_log.Cooking) -> "Cooking":
        return cls(_day(record.date), record.rating, record.note, record.servings, record.number)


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


def _day(written: str | None) -> date | None:
    return date.fromisoformat(written) if written else None
