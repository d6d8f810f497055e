"""What meals may be made of: unticked shopping and stock, by the gram and by the day."""

import math
from dataclasses import dataclass
from datetime import date, timedelta

from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.shopping_list import unticked
from cookpub.pantry.stock_items import stock_items
from cookpub.planning.pairings.saved import dated_meals, saved_days
from cookpub.planning.planner import Planner
from cookpub.planning.portions import grams_of, portion


@dataclass
class Lot:
    goods: Goods
    grams: float
    # Stock is out after this day. For what is yet to be bought it is only when it should be eaten or frozen.
    due: date
    is_stock: bool
    is_frozen: bool = False

    def serves(self, day: date) -> bool:
        return self.grams > 0 and (day <= self.due or not self.is_stock)


class Pool:
    def __init__(self, planner: Planner, start: date) -> None:
        """As it will be on `start`, once the meals planned before then have had their share."""
        self.planner = planner
        kitchen = planner.kitchen
        lots = [
            Lot(
                item.goods,
                self._grams(item.goods),
                date.max if item.is_tea else item.expires or date.max,
                True,
                item.zone == "frozen",
            )
            for item in stock_items(kitchen)
            if item.zone != "daily" or (item.goods.food and item.goods.food.long_cycle)
        ]
        for line in unticked(kitchen):
            keeps = line.goods.keeps()
            due = date.max if keeps is None else start + timedelta(keeps)
            lots += [Lot(line.goods, self._grams(line.goods), due, False)] if line.category == "food" else []
        self.lots: dict[str, list[Lot]] = {}
        for lot in sorted(lots, key=lambda lot: lot.due):
            self.lots.setdefault(lot.goods.key, []).append(lot)
        self.earlier = [
            pair for pair in dated_meals(saved_days(kitchen) + planner.drafted_days) if pair[0] < start
        ]
        for day, meal in self.earlier:
            if day >= kitchen.today:
                self.eat(meal, day)

    def on(self, day: date) -> list[Goods]:
        """One of each thing that can be eaten that day, and that the profile allows."""
        first = (next((lot.goods for lot in lots if lot.serves(day)), None) for lots in self.lots.values())
        return [goods for goods in first if goods and self.planner.allows(goods)]

    def find(self, name: str, day: date) -> Goods | None:
        """The thing itself or, failing that, a kind of it; whether or not there is any left."""
        wanted = Goods.named(name, None, self.planner.kitchen.foods)
        related = [lots[0].goods for lots in self.lots.values() if lots[0].goods.is_related(wanted)]
        return min(
            related, key=lambda goods: (not self.left(goods, day), goods.key != wanted.key), default=None
        )

    def left(self, goods: Goods, day: date) -> float:
        return sum(lot.grams for lot in self.lots[goods.key] if lot.serves(day))

    def next_lot(self, goods: Goods, day: date) -> Lot:
        return next(lot for lot in self.lots[goods.key] if lot.serves(day))

    def take(self, goods: Goods, grams: float, day: date) -> float:
        """Earliest first. Returns what was missing."""
        for lot in self.lots[goods.key]:
            if lot.serves(day):
                taken = min(grams, lot.grams)
                lot.grams -= taken
                grams -= taken
        return grams

    def eat(self, meal: Json, day: date) -> None:
        for name in meal["ingredients"]:
            if goods := self.find(name, day):
                self.take(goods, self.planned_grams(meal, name, goods), day)

    def planned_grams(self, meal: Json, name: str, goods: Goods) -> float:
        """As the plan says, or else the least that still makes a helping."""
        least = portion(goods, meal["meal"]) * self.planner.profile.persons / 2
        return float((meal.get("grams") or {}).get(name) or least)

    def _grams(self, goods: Goods) -> float:
        """With no weight to go by, a staple lasts, and a bunch or a pack makes two meals."""
        if (grams := grams_of(goods)) is not None:
            return grams
        count = float(goods.amount.value) if goods.amount else 1
        if count and goods.food and goods.food.long_cycle:
            return math.inf
        return count * 2 * portion(goods) * self.planner.profile.persons
