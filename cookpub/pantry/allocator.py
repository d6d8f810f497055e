"""Meeting needs from what there is on a day, in exact amounts and without counting anything twice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from cookpub.foods.shop_amounts import FLESH
from cookpub.pantry.goods import Goods
from cookpub.quantities.amounts import Amount

# Amounts are stored to six places, so thirds leave a crumb this small.
_CRUMB = Fraction(1, 10_000)
_LIGHTEST_CUT = 100


class Lot(Protocol):
    @property
    def goods(self) -> Goods: ...
    @property
    def last_day(self) -> date | None:
        """It must not be eaten after this."""


L = TypeVar("L", bound=Lot)


@dataclass
class Cover(Generic[L]):
    """How far one need was met."""

    # What is still missing; None when nothing is.
    shortfall: Goods | None
    sources: list[L] = field(default_factory=list)
    # There is some, but its amount is unknown or in a unit that does not compare.
    is_unmeasured: bool = False


class Supply(Generic[L]):
    def __init__(
        self,
        lots: Sequence[L],
        measured: Callable[[L], Goods] = lambda lot: lot.goods,
        *,
        guesses: bool = False,
    ) -> None:
        """Lots are drawn on in the order given. `measured` may give them amounts other than their own.

        With `guesses`, units that do not convert go by usual weights: a bunch against two spoonfuls.
        """
        self._guesses = guesses
        self._worth = Goods.likely_worth if guesses else Goods.unit_worth
        self._goods = {lot: measured(lot) for lot in lots}
        self._last_days = {lot: lot.last_day or date.max for lot in lots}
        self._by_key: dict[str, list[L]] = {}
        self._kinds_of: dict[str, list[L]] = {}
        for lot in lots:
            self._by_key.setdefault(lot.goods.key, []).append(lot)
            for general in lot.goods.kind_of:
                self._kinds_of.setdefault(general, []).append(lot)
        # What is left of each lot that was drawn on, in its own unit.
        self.drawn: dict[L, Fraction] = {}

    def left(self, lot: L) -> Fraction:
        """In the lot's own unit; 0 where its amount is unknown."""
        amount = self._goods[lot].amount
        return self.drawn.get(lot, amount.value) if amount else Fraction(0)

    def fit_on(self, day: date | None) -> list[L]:
        return [lot for lot, last_day in self._last_days.items() if not day or day <= last_day]

    def offers(self, need: Goods, day: date | None, *, substitutes: bool = True) -> list[L]:
        """The same thing first, then kinds of it, then what it is a kind or a part of.

        With no day, what has spoiled is offered too.
        """
        offered = self._by_key.get(need.key, [])
        if substitutes:
            offered = offered + self._kinds_of.get(need.key, [])
            for general in (need.part_of,) if need.part_of else need.kind_of:
                offered += [lot for lot in self._by_key.get(general, []) if not lot.goods.is_a_whole_animal]
        return [lot for lot in offered if day <= self._last_days[lot]] if day and offered else offered

    def take(self, need: Goods, day: date | None, *, substitutes: bool = True) -> Cover[L]:
        return self.take_from(self.offers(need, day, substitutes=substitutes), need)

    def take_from(self, offered: list[L], need: Goods) -> Cover[L]:
        if not need.amount:
            return Cover(None if offered else need, offered[:1])
        missing, sources, unmeasured = need.amount.value, [], []
        for lot in offered:
            if not (rate := self._worth(self._goods[lot], need)):
                unmeasured += [] if self._guesses and self._is_a_scrap(lot, need) else [lot]
            elif (left := self.left(lot)) > 0 and missing > _CRUMB:
                taken = min(missing, left * rate)
                self.drawn[lot] = left - taken / rate if left - taken / rate > _CRUMB else Fraction(0)
                missing -= taken
                sources.append(lot)
        if missing <= _CRUMB or unmeasured:
            return Cover(None, sources + (unmeasured if missing > _CRUMB else []), missing > _CRUMB)
        return Cover(need.with_amount(Amount(missing, need.amount.unit)), sources)

    def _is_a_scrap(self, lot: L, need: Goods) -> bool:
        """A piece of meat has no usual weight, but a few grams are surely no roast."""
        amount = self._goods[lot].amount
        grams = amount and Amount(self.left(lot), amount.unit).to("g")
        return bool(need.food and need.food.kind in FLESH and grams is not None and grams < _LIGHTEST_CUT)
