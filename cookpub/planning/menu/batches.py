"""How much is cooked for each meal, and which batch each meal of leftovers comes from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from cookpub.pantry.stock.items import StockItem
from cookpub.pantry.stock.leftovers import COLD_DAYS
from cookpub.planning.menu.seating import Seating
from cookpub.planning.menu.slots import Slot, When

FRIDGE_DAYS = COLD_DAYS
# Leftovers of a batch that is older than this are looked for in the stock, not on the menu.
FREEZER_DAYS = 14


@dataclass
class Portions:
    """Leftovers in stock that no meal has claimed."""

    slug: str
    count: float
    last_day: date
    is_frozen: bool

    @classmethod
    def of(cls, item: StockItem) -> "Portions":
        count = float(item.goods.amount.value) if item.goods.amount else 1
        return cls(item.recipe or "", count, item.expires or date.max, item.zone == "frozen")


class Helping(NamedTuple):
    # For a recipe, the whole batch. None where neither the recipe nor the profile gives a number.
    servings: float | None
    # Of a recipe: the portions that later meals eat, and the portions that nobody eats.
    kept: float = 0
    spare: float = 0
    # Of leftovers: the meal that they come from, unless that is the stock; and the portions that they lack.
    source: When | None = None
    short: float = 0


class Batches:
    def __init__(
        self,
        slots: Iterable[Slot],
        written_for: Callable[[str], float | None],
        seating: Seating,
        stock: list[Portions],
        today: date,
    ) -> None:
        """`slots` are in order, and take what they claim from `stock`. A recipe is `written_for` so many."""
        self._written_for, self._seating, self._today = written_for, seating, today
        self.stock = stock
        self.helpings: dict[When, Helping] = {}
        latest: dict[str, Slot] = {}
        for slot in slots:
            if slot.slug and slot.kind == "recipe":
                latest[slot.slug] = slot
                self.helpings[slot.when] = self._batch(slot, 0)
            elif slot.slug:
                self.helpings[slot.when] = self._leftovers(slot, latest.get(slot.slug))
            elif slot.food:
                self.helpings[slot.when] = Helping(slot.servings or self._eaters(slot))

    def _eaters(self, slot: Slot) -> float:
        is_needed = slot.slug and not self._seating.persons
        return self._seating.eaters(slot, self._written_for(slot.slug or "") if is_needed else None)

    def _batch(self, slot: Slot, kept: float) -> Helping:
        needed = self._eaters(slot) + kept
        if slot.servings:
            return Helping(slot.servings, kept, max(slot.servings - needed, 0))
        if self._seating.is_counted(slot):
            return Helping(needed, kept)
        # With no household to scale to, it is cooked as written.
        written = self._written_for(slot.slug or "")
        return Helping(max(written, needed) if written else None, kept)

    def _leftovers(self, slot: Slot, cooking: Slot | None) -> Helping:
        wanted, day = slot.servings or self._eaters(slot), slot.when.day
        age = (day - cooking.when.day).days if cooking else FREEZER_DAYS + 1
        is_ahead = cooking and not cooking.done and cooking.when.day >= self._today
        if slot.done or day < self._today:
            return Helping(wanted, source=cooking.when if cooking and age <= FREEZER_DAYS else None)
        if not (is_ahead and age <= FRIDGE_DAYS) and (lacking := self._claim(slot, wanted)) < wanted:
            return Helping(wanted, short=lacking)
        if not cooking or age > (FREEZER_DAYS if is_ahead else FRIDGE_DAYS):
            return Helping(wanted, short=wanted)
        batch = self.helpings[cooking.when]
        if cooking.servings and not self._seating.persons and not slot.servings:
            wanted = min(wanted, cooking.servings / 2)
        short = max(wanted - batch.spare, 0) if cooking.servings and self._seating.persons else 0
        self.helpings[cooking.when] = self._batch(cooking, batch.kept + wanted - short)
        return Helping(wanted, source=cooking.when, short=short)

    def _claim(self, slot: Slot, wanted: float) -> float:
        """Takes a meal's portions from the leftovers in stock. Returns how many were missing."""
        for lot in self.stock:
            if lot.slug == slot.slug and slot.when.day <= lot.last_day:
                taken = min(lot.count, wanted)
                lot.count, wanted = lot.count - taken, wanted - taken
        return wanted
