"""Meeting needs from what there is, without counting anything twice."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic

from cookpub.food.amounts import Amount
from cookpub.pantry.goods import Goods, H

# Amounts are stored to six places, so thirds leave a crumb this small.
_CRUMB = Fraction(1, 100_000)


@dataclass
class Cover(Generic[H]):
    """How far one need was met."""

    # What is still missing; None when nothing is.
    shortfall: Goods | None
    sources: list[H] = field(default_factory=list)
    # There is some, but its amount is unknown or in a unit that does not compare.
    is_unmeasured: bool = False


class Supply(Generic[H]):
    def __init__(self, items: Sequence[H]) -> None:
        """Items are drawn on in the order given."""
        self._by_key: dict[str, list[H]] = {}
        self._kinds_of: dict[str, list[H]] = {}
        for item in items:
            self._by_key.setdefault(item.goods.key, []).append(item)
            for general in item.goods.kind_of:
                self._kinds_of.setdefault(general, []).append(item)
        # What is left of each item that was drawn on, in its own unit.
        self.left: dict[H, Fraction] = {}

    def offers(self, need: Goods) -> list[H]:
        """The same thing first, then kinds of it, then what it is a kind or a part of."""
        offered = self._by_key.get(need.key, []) + self._kinds_of.get(need.key, [])
        for general in (need.part_of,) if need.part_of else need.kind_of:
            offered += self._by_key.get(general, [])
        return offered

    def take(self, need: Goods) -> Cover[H]:
        offered = self.offers(need)
        if not need.amount:
            return Cover(None if offered else need, offered[:1])
        missing, sources, unmeasured = need.amount.value, [], []
        for item in offered:
            held = item.goods.amount
            rate = item.goods.unit_worth(need)
            if not held or not rate:
                unmeasured.append(item)
            elif (left := self.left.get(item, held.value)) > 0 and missing > _CRUMB:
                taken = min(missing, left * rate)
                self.left[item] = left - taken / rate if left - taken / rate > _CRUMB else Fraction(0)
                missing -= taken
                sources.append(item)
        if missing <= _CRUMB or unmeasured:
            return Cover(None, sources + (unmeasured if missing > _CRUMB else []), missing > _CRUMB)
        return Cover(need.with_amount(Amount(missing, need.amount.unit)), sources)
