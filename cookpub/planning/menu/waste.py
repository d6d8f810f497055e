"""A quick estimate of what a week would leave to spoil. What to buy is the allocator's exact answer."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.packs import pack_grams
from cookpub.foods.shop_amounts import IN_TINS
from cookpub.pantry.goods import Goods
from cookpub.pantry.shelf_life import days_once_opened
from cookpub.pantry.stock.items import StockItem
from cookpub.pantry.stock.lactose_free import as_usual, is_replaced
from cookpub.planning.menu.dishes import Bought

# A day's ordinal, and grams.
Use = tuple[int, float]
_UNWEIGHED_GRAMS, _A_SCRAP = 200, 15
# Grams of waste that cost a point, the most points for one food, and the points for stock that is never used.
_GRAMS_A_POINT, _MOST_FOR_A_FOOD, _UNTOUCHED = 50, 10, 4
# The same for the rest of a pack, which need not be bought at all.
_GRAMS_OF_A_REST, _MOST_FOR_A_REST = 28, 18
# The rest of a pack that keeps longer than this may well be eaten in the next week.
_SURELY_LOST_DAYS = 7
_KEEPS_FOR_WEEKS, _A_YEAR = 21, 365


def as_bought(food: Food, grams: float, foods: Foods) -> Bought:
    return _as_sold(food, foods)._replace(grams=round(grams))


@lru_cache(maxsize=2048)
def _as_sold(food: Food, foods: Foods) -> Bought:
    kind_of = list(Goods.of(food.id, None, food, foods).kind_of)
    keeps = (None if food.long_cycle else food.keeps.get(food.zone)) or _A_YEAR
    keeps_open = min(keeps, days_once_opened(food, food.id in IN_TINS) or keeps)
    if keeps_open > _KEEPS_FOR_WEEKS:
        return Bought(food.id, kind_of, 0, None, None, None)
    return Bought(food.id, kind_of, 0, keeps, keeps_open, pack_grams(food))


class Due(NamedTuple):
    """Food at home that spoils within the days that are planned."""

    name: str
    food: str
    kind_of: tuple[str, ...]
    grams: float
    last_day: date

    @classmethod
    def of(cls, item: StockItem) -> "Due":
        goods = item.goods
        grams = goods.amount and (goods.amount.to("g", goods.food) or goods.amount.to("ml"))
        return cls(
            goods.name, goods.key, goods.kind_of, float(grams or _UNWEIGHED_GRAMS), item.last_day or date.max
        )

    @classmethod
    def among(cls, items: Iterable[StockItem], buys_lactose_free: bool) -> list["Due"]:
        """Where lactose-free milk is bought, it is what a dish's milk uses up, and ordinary milk is not."""
        if not buys_lactose_free:
            return list(map(cls.of, items))
        due = (cls.of(item) for item in items if not is_replaced(item.goods))
        return [
            each._replace(food=as_usual(each.food), kind_of=tuple(map(as_usual, each.kind_of)))
            for each in due
        ]


class Waste:
    def __init__(self, due: Iterable[Due], shopping: date) -> None:
        self._shopping = shopping.toordinal()
        self._due: dict[str, list[Due]] = {}
        for each in (each for each in due if each.grams >= _A_SCRAP):
            self._due.setdefault(each.food, []).append(each)
        self._stand_ins = {
            general: each[0].food for each in self._due.values() for general in each[0].kind_of
        }
        self._uses: dict[str, list[Use]] = {}
        self._costs: dict[tuple[str, tuple[Use, ...]], float] = {}

    def that_matter(self, all_bought: list[Bought]) -> list[Bought]:
        """The foods that could spoil, each under the name of the stock that would be used for it."""
        renamed = []
        for each in all_bought:
            at_home = next((id for id in (each.food, *each.kind_of) if id in self._due), None)
            if at_home := at_home or self._stand_ins.get(each.food):
                renamed.append(each._replace(food=at_home))
            elif each.pack:
                renamed.append(each)
        return renamed

    def add(self, food: Bought, use: Use) -> None:
        self._uses.setdefault(food.food, []).append(use)

    def remove(self, food: Bought, use: Use) -> None:
        self._uses[food.food].remove(use)

    def cost_of(self, food: Bought, use: Use) -> float:
        """The waste that one more use adds. It is negative if the use saves food from spoiling."""
        others = self._uses.get(food.food, ())
        return self._cost(food, (*others, use)) - self._cost(food, tuple(others))

    def rescued(self, food: Bought, day: date) -> Due | None:
        return next((each for each in self._due.get(food.food, ()) if day <= each.last_day), None)

    def shared_on(self, food: Bought, use: Use) -> date | None:
        """Another day on which the same pack is used. Call it with this use removed."""
        if not food.pack or self.cost_of(food, use) >= 0:
            return None
        days = (day for day, _ in self._uses.get(food.food, ()) if day != use[0])
        near = min(days, key=lambda day: abs(day - use[0]), default=None)
        return date.fromordinal(near) if near and abs(near - use[0]) <= (food.keeps_open or 0) else None

    def _cost(self, food: Bought, uses: tuple[Use, ...]) -> float:
        if (cost := self._costs.get((food.food, uses))) is None:
            cost = self._costs[food.food, uses] = self._worked_out(food, uses)
        return cost

    def _worked_out(self, food: Bought, uses: tuple[Use, ...]) -> float:
        due, keeps, keeps_open = self._due.get(food.food, []), food.keeps or 0, food.keeps_open or 0
        lots = [[each.last_day.toordinal(), each.grams] for each in due]
        for day, grams in sorted(uses):
            for lot in lots:
                if day <= lot[0]:
                    taken = min(grams, lot[1])
                    lot[1], grams = lot[1] - taken, grams - taken
            if grams > 0 and food.pack:
                # It is bought with the rest, unless it would not keep until its day.
                bought = self._shopping if day <= self._shopping + keeps else day - keeps // 2
                lots.append(
                    [min(bought + keeps, day + keeps_open), ceil(grams / food.pack) * food.pack - grams]
                )
        at_home = sum(
            min(left / _GRAMS_A_POINT, _MOST_FOR_A_FOOD) + _UNTOUCHED * (left == each.grams)
            for each, (_, left) in zip(due, lots, strict=False)
        )
        left_over = sum(left for _, left in lots[len(due) :]) * min(1, _SURELY_LOST_DAYS / (keeps_open or 1))
        return at_home + min(left_over / _GRAMS_OF_A_REST, _MOST_FOR_A_REST)
