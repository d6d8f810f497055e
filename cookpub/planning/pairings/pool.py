"""What meals may be made of: unticked shopping and stock, weighed in grams and handed to the allocator."""

from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.shopping.shopping_list import unticked
from cookpub.pantry.stock.items import stock_items
from cookpub.planning.pairings.planner import Planner
from cookpub.planning.pairings.portions import grams_of, is_seasoning, portion, weight
from cookpub.planning.pairings.saved import dated_meals, saved_days
from cookpub.quantities.amounts import Amount

# The grams of a staple that nobody weighed: more than any plan eats.
_PLENTY = Fraction(10**12)
_FORTNIGHT = timedelta(14)


@dataclass(frozen=True, eq=False)
class Lot:
    goods: Goods
    # Stock cannot be used after this day. What is still to buy should be eaten or frozen by then.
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
        """The stock and the list as they will be on `start`, after the meals that are planned before then."""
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
        # Stock that may expire within a plan goes before the list, whose food can be bought later or frozen.
        lots.sort(key=lambda lot: (not lot.is_stock or lot.due - start > _FORTNIGHT, lot.due))
        self._supply = Supply(lots, self._weighed)
        self.lots: dict[str, list[Lot]] = {}
        for lot in lots:
            self.lots.setdefault(lot.goods.key, []).append(lot)
        for day, goods in planner.claimed:
            needed = weight(goods, planner.profile.persons) if goods.amount else portion(goods)
            self.draw(goods, needed, day)
        self.earlier = [
            (day, meal)
            for day, meal in dated_meals(saved_days(kitchen) + planner.drafted_days)
            if day < start and (day, meal["meal"]) not in planner.taken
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

    def sources(self, wanted: Goods, day: date) -> list[Goods]:
        """What can stand for it that day, and the profile allows: the thing itself first."""
        related = [lots[0].goods for lots in self.lots.values() if lots[0].goods.is_related(wanted)]
        held = [lots[0].goods for goods in related if (lots := self._serving(goods, day))]
        allowed = filter(self.planner.allows, held) if self.planner.allows(wanted) else ()
        return sorted(allowed, key=lambda goods: goods.key != wanted.key)

    def all_of(self, wanted: Goods, day: date) -> Fraction:
        return sum((self.left(goods, day) for goods in self.sources(wanted, day)), Fraction(0))

    def has_unmeasured(self, wanted: Goods, day: date) -> bool:
        return any(not goods.amount for goods in self.sources(wanted, day))

    def draw(self, wanted: Goods, grams: Fraction, day: date) -> dict[Goods, Fraction]:
        """Takes a food from whatever can stand for it. Returns the grams that each source gave."""
        drawn = {}
        for goods in self.sources(wanted, day):
            if grams:
                missing = self.take(goods, grams, day)
                drawn[goods], grams = grams - missing, missing
        return drawn

    def left(self, goods: Goods, day: date) -> Fraction:
        return sum(map(self._supply.left, self._serving(goods, day)), Fraction(0))

    def next_lot(self, goods: Goods, day: date) -> Lot:
        return self._serving(goods, day)[0]

    def take(self, goods: Goods, grams: Fraction, day: date) -> Fraction:
        """Takes what expires earliest first. Returns the grams that were missing."""
        short = self._supply.take(goods.with_amount(Amount(grams, "g")), day, substitutes=False).shortfall
        return short.amount.value if short and short.amount else Fraction(0)

    def eat(self, meal: Json, day: date) -> None:
        for name in meal["ingredients"]:
            if goods := self.find(name, day):
                self.take(goods, self.planned_grams(meal, name, goods), day)

    def planned_grams(self, meal: Json, name: str, goods: Goods) -> Fraction:
        """The grams that the saved meal gives, or else the least that still makes a helping."""
        if grams := (meal.get("grams") or {}).get(name):
            return Fraction(str(grams))
        return portion(goods, meal["meal"]) * self.planner.profile.persons / 2

    def _serving(self, goods: Goods, day: date) -> list[Lot]:
        offered = self._supply.offers(goods, day, substitutes=False)
        return list(filter(self._supply.left, offered))

    def _weighed(self, lot: Lot) -> Goods:
        """A staple that cannot be weighed lasts, and so does a seasoning of no stated amount."""
        goods, amount = lot.goods, lot.goods.amount
        is_staple = goods.food and goods.food.long_cycle and (not amount or amount.value)
        lasts = grams_of(goods) is None and (is_staple or (is_seasoning(goods) and not amount))
        grams = _PLENTY if lasts else weight(goods, self.planner.profile.persons)
        return goods.with_amount(Amount(max(grams, Fraction(0)), "g"))
