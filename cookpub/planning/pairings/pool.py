"""What meals may be made of: unticked shopping and stock, weighed in grams and handed to the allocator."""

from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from cookpub.food.amounts import Amount
from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.shopping_list import unticked
from cookpub.pantry.stock_items import stock_items
from cookpub.planning.pairings.saved import dated_meals, saved_days
from cookpub.planning.planner import Planner
from cookpub.planning.portions import grams_of, portion

# The grams of a staple that nobody weighed: more than any plan eats.
_PLENTY = Fraction(10**12)


@dataclass(frozen=True, eq=False)
class Lot:
    goods: Goods
    # Stock is out after this day. For what is yet to be bought it is only when it should be eaten or frozen.
    due: date
    is_stock: bool
    is_frozen: bool = False

    @property
    def last_day(self) -> date | None:
        """A plan uses nothing past its date, not even a best-before one."""
        return self.due if self.is_stock else None


class Remainder(NamedTuple):
    """What earlier meals leave of a lot."""

    goods: Goods
    grams: Fraction
    is_stock: bool

    @property
    def is_plenty(self) -> bool:
        return self.grams > _PLENTY / 2


class Pool:
    def __init__(self, planner: Planner, start: date) -> None:
        """As it will be on `start`, once the meals planned before then have had their share."""
        self.planner = planner
        kitchen = planner.kitchen
        lots = [
            Lot(
                item.goods, date.max if item.is_tea else item.expires or date.max, True, item.zone == "frozen"
            )
            for item in stock_items(kitchen)
            if item.zone != "daily" or (item.goods.food and item.goods.food.long_cycle)
        ]
        for line in unticked(kitchen):
            keeps = line.goods.keeps()
            due = date.max if keeps is None else start + timedelta(keeps)
            lots += [Lot(line.goods, due, False)] if line.category == "food" else []
        lots.sort(key=lambda lot: lot.due)
        self._supply = Supply(lots, self._weighed)
        self.lots: dict[str, list[Lot]] = {}
        for lot in lots:
            self.lots.setdefault(lot.goods.key, []).append(lot)
        self.earlier = [
            pair for pair in dated_meals(saved_days(kitchen) + planner.drafted_days) if pair[0] < start
        ]
        for day, meal in self.earlier:
            if day >= kitchen.today:
                self.eat(meal, day)

    def on(self, day: date) -> list[Goods]:
        """One of each thing that can be eaten that day, and that the profile allows."""
        serving = (self._serving(lots[0].goods, day) for lots in self.lots.values())
        return [lots[0].goods for lots in serving if lots and self.planner.allows(lots[0].goods)]

    def remainders(self, day: date) -> list[Remainder]:
        return [
            Remainder(lot.goods, self._supply.left(lot), lot.is_stock)
            for lots in self.lots.values()
            for lot in self._serving(lots[0].goods, day)
        ]

    def find(self, name: str, day: date) -> Goods | None:
        """The thing itself or, failing that, a kind of it; whether or not there is any left."""
        wanted = Goods.named(name, None, self.planner.kitchen.foods)
        related = [lots[0].goods for lots in self.lots.values() if lots[0].goods.is_related(wanted)]
        return min(
            related, key=lambda goods: (not self._serving(goods, day), goods.key != wanted.key), default=None
        )

    def left(self, goods: Goods, day: date) -> Fraction:
        return sum(map(self._supply.left, self._serving(goods, day)), Fraction(0))

    def next_lot(self, goods: Goods, day: date) -> Lot:
        return self._serving(goods, day)[0]

    def take(self, goods: Goods, grams: Fraction, day: date) -> Fraction:
        """Earliest first. Returns what was missing."""
        short = self._supply.take(goods.with_amount(Amount(grams, "g")), day, substitutes=False).shortfall
        return short.amount.value if short and short.amount else Fraction(0)

    def eat(self, meal: Json, day: date) -> None:
        for name in meal["ingredients"]:
            if goods := self.find(name, day):
                self.take(goods, self.planned_grams(meal, name, goods), day)

    def planned_grams(self, meal: Json, name: str, goods: Goods) -> Fraction:
        """As the plan says, or else the least that still makes a helping."""
        if grams := (meal.get("grams") or {}).get(name):
            return Fraction(str(grams))
        return portion(goods, meal["meal"]) * self.planner.profile.persons / 2

    def _serving(self, goods: Goods, day: date) -> list[Lot]:
        offered = self._supply.offers(goods, day, substitutes=False)
        return list(filter(self._supply.left, offered))

    def _weighed(self, lot: Lot) -> Goods:
        """With no weight to go by, a staple lasts, and a bunch or a pack makes two meals."""
        goods, grams = lot.goods, grams_of(lot.goods)
        if grams is None:
            count = goods.amount.value if goods.amount else 1
            is_staple = count and goods.food and goods.food.long_cycle
            grams = _PLENTY if is_staple else count * 2 * portion(goods) * self.planner.profile.persons
        return goods.with_amount(Amount(max(grams, Fraction(0)), "g"))
