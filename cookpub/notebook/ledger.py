"""Where a tea's grams went, lot by lot. It is worked out afresh from the lots and the brews, in fractions."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from math import floor

from cookpub.notebook.brew_log import Brew
from cookpub.notebook.lot_records import Finish, Lot
from cookpub.notebook.tea import Tea
from cookpub.text.currencies import currency_of
from cookpub.text.prices import Price

_NONE = Decimal(0)


@dataclass
class Account:
    """Of one lot. Its grams always equal brewed plus left plus written off."""

    lot: Lot
    left: Decimal
    brewed: Decimal = _NONE
    # Below zero where the brews took more than the lot was said to hold.
    written_off: Decimal = _NONE

    def cost_of(self, grams: Decimal) -> Fraction | None:
        price, whole = self.lot.price, self.lot.grams
        return Fraction(price.amount) * Fraction(grams) / Fraction(whole) if price and whole else None


Share = tuple[Account, Decimal]


class Ledger:
    def __init__(self, tea: Tea, brews: list[Brew]) -> None:
        # Oldest first, and only of the lots whose weight is known.
        self.accounts: list[Account] = []
        # What each brew took, in the order that the brews were given.
        self.shares: list[list[Share]] = [[] for _ in brews]
        # Set unless the tea has been bought since.
        self.finish: Finish | None = None
        # What the brews took beyond what was left.
        self.overdrawn = _NONE
        self._steps = list(_in_order(tea, brews))
        for step in self._steps:
            if isinstance(step, Lot):
                self.accounts += [Account(step, step.grams)] if step.grams else []
                self.finish = None
            elif isinstance(step, Finish):
                self._write_off(step)
            elif leaf := brews[step].parameters.leaf_g:
                self.shares[step] = self._draw(leaf)

    @property
    def left(self) -> Decimal | None:
        return sum((account.left for account in self.accounts), _NONE) if self.accounts else None

    @property
    def worth(self) -> list[Price]:
        return priced((account, account.left) for account in self.accounts if account.left or not self.left)

    def account_of(self, record: Lot | Finish) -> Account | None:
        return next((account for account in self.accounts if account.lot is record), None)

    def history(self) -> list[tuple[Lot | Finish, Decimal | None]]:
        """Each lot and finish in order, with what is left of a lot."""
        records = (step for step in self._steps if not isinstance(step, int))
        return [(each, account.left if (account := self.account_of(each)) else None) for each in records]

    def _write_off(self, finish: Finish) -> None:
        for account in self.accounts:
            if account.lot.id not in finish.spares:
                account.written_off += account.left
                account.left = _NONE
        self.finish = None if self.left else finish

    def _draw(self, leaf: Decimal) -> list[Share]:
        shares = []
        for account in self.accounts:
            taken = min(leaf, account.left)
            account.left -= taken
            if account is self.accounts[-1]:
                # The leaf was there, so it came from the newest lot so far, and never from a later one.
                account.written_off -= leaf - taken
                self.overdrawn += leaf - taken
                taken = leaf
            account.brewed += taken
            leaf -= taken
            shares += [(account, taken)] if taken else []
        return shares


def priced(shares: Iterable[Share]) -> list[Price]:
    """What these grams cost, to the cent, in each currency. A lot with no price adds nothing."""
    sums: dict[str, tuple[Fraction, str]] = {}
    for account, grams in shares:
        if (price := account.lot.price) and (cost := account.cost_of(grams)) is not None:
            so_far, written = sums.get(currency_of(price.currency), (Fraction(0), ""))
            sums[currency_of(price.currency)] = so_far + cost, written or price.currency
    return [Price(to_cents(cost), written) for cost, written in sums.values()]


def to_cents(amount: Fraction) -> Decimal:
    return Decimal(floor(amount * 100 + Fraction(1, 2))) / 100


def _in_order(tea: Tea, brews: list[Brew]) -> Iterator[Lot | Finish | int]:
    """A brew is given by its place in `brews`."""
    steps: list[tuple[tuple[str, int, int], Lot | Finish | int]] = []
    earliest = min((lot.date or "" for lot in tea.lots), default="")
    for record in tea.history:
        # The header's own lot serves every brew, even one dated before it, unless another lot is older.
        is_first = record is tea.first_lot and (record.date or "") == earliest
        steps.append((("" if is_first else record.date or "", record.after_brews, 0), record))
    that_day: Counter[str] = Counter()
    for place, brew in enumerate(brews):
        day = brew.date or ""
        steps.append(((day, that_day[day], 1), place))
        that_day[day] += 1
    if tea.is_marked_finished:
        again = [when for when, step in steps if isinstance(step, Lot) and step is not tea.first_lot]
        day, after, _ = min((when for when in again if when[0]), default=("9999", 0, 0))
        steps.append(((day, after, -1), Finish(None)))
    return (step for _, step in sorted(steps, key=lambda each: each[0]))
