"""Which of the pool's foods to reach for at one meal, and how much of each."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.planning.pairings.patterns import Pattern
from cookpub.planning.pairings.planner import chance
from cookpub.planning.pairings.pool import Pool
from cookpub.planning.pairings.portions import (
    BREAKFAST,
    CHEESE,
    FISH,
    MEAT,
    PROTEIN,
    STAPLES,
    VEGETABLES,
    Kinds,
    is_seasoning,
    kind_of,
    portion,
)

# Less than this share of a portion is no helping, unless there is nothing else.
HELPING = 0.6
_GOES_WITH = {"pulse": {"bread", "rice"}, "egg": {"tuber", "rice", "bread", "whole-grain"}}
_GOES_WITH |= dict.fromkeys(CHEESE, {"pasta", "tuber", "bread"})  # noqa: RUF024 - only ever read


@dataclass
class Picker:
    pool: Pool
    day: date
    meal: str
    # The meals of that day and of the days next to it.
    nearby: list[Json]

    def __post_init__(self) -> None:
        self.planner = self.pool.planner
        # Nothing leaves the pool until the whole dish is chosen, so this holds for every pick.
        self._portions_left = {
            goods.key: (goods, float(left) / float(self._portion(goods)))
            for goods in self.pool.on(self.day)
            if (left := self.pool.left(goods, self.day)) >= 1
        }

    def fillings(self, pattern: Pattern, helping: float) -> Iterator[list[Goods]]:
        """The best filling, then others that replace one of its first two foods."""
        best = self._filled(pattern, helping, [])
        if best:
            yield best
            for avoided in (best[1:2], best[:1], best[:2]):
                if avoided and len(other := self._filled(pattern, helping, avoided)) >= len(best):
                    yield other

    def _filled(self, pattern: Pattern, helping: float, avoided: list[Goods]) -> list[Goods]:
        foods: list[Goods] = []
        for part in pattern:
            accepts, otherwise, taken = part.accepts, part.otherwise, foods + avoided
            if foods and accepts == STAPLES:
                accepts, otherwise = accepts & _GOES_WITH.get(kind_of(foods[0]), accepts), STAPLES
            if chosen := self.best(accepts, taken, helping) or self.best(otherwise, taken, helping):
                foods.append(chosen)
            elif part.is_needed:
                return []
        needs_oil = any(
            kind_of(goods) in (VEGETABLES | PROTEIN | STAPLES) - CHEESE - {"bread"} for goods in foods
        )
        return [goods for goods in foods if needs_oil or kind_of(goods) != "oil"]

    def best(self, accepts: Kinds, taken: list[Goods], helping: float) -> Goods | None:
        if not accepts:
            return None
        offered = [
            goods
            for goods in self.helpings(helping)
            if goods.key in accepts or (kind_of(goods) in accepts and not is_seasoning(goods))
        ]
        if self.meal == "breakfast" and accepts == VEGETABLES:
            offered = [
                goods
                for goods in offered
                if goods.food
                and goods.food.raw
                and not goods.is_tinned
                and kind_of(goods) in ("fruiting", "root")
            ]
        kinds_taken = [kind_of(goods) for goods in taken]
        candidates = (goods for goods in offered if goods not in taken)
        return min(
            candidates,
            key=lambda goods: self._reluctance(goods) + kinds_taken.count(kind_of(goods)),
            default=None,
        )

    def _reluctance(self, goods: Goods) -> float:
        """Lowest for what spoils first, is plentiful and was not just eaten."""
        kind, lot = kind_of(goods), self.pool.next_lot(goods, self.day)
        days_left = max(0, min((lot.due - self.day).days, 5))
        eaten = sum(goods.name in meal["ingredients"] for meal in self.nearby)
        plenty = min(self._portions_left[goods.key][1], 4)
        is_urgent = lot.is_stock and days_left < 2
        reluctance = days_left * 2 - 4 if is_urgent else days_left
        if self.meal != "breakfast" and kind in BREAKFAST:
            # Bread, eggs and cheese are wanted in the morning.
            reluctance += 3 if self.meal == "lunch" else 1
        if self.meal == "dinner" and kind in MEAT | FISH and (days_left or not lot.is_stock):
            reluctance += 10  # Meat once a day, unless what is at home cannot wait.
        liking = self.planner.profile.likes(goods) / 2
        return reluctance + eaten * 1.5 - plenty / 2 - liking + chance(self.day, self.meal, goods.key)

    def helpings(self, share: float) -> list[Goods]:
        return [goods for goods, portions in self._portions_left.values() if portions >= share]

    def _portion(self, goods: Goods) -> Fraction:
        return portion(goods, self.meal) * self.planner.profile.persons

    def take(self, goods: Goods) -> int:
        """A portion; or all there is, if only scraps would be left."""
        left, usual = self.pool.left(goods, self.day), self._portion(goods)
        grams = max(1, int(left if left < usual * 1.35 and kind_of(goods) != "egg" else min(usual, left)))
        self.pool.take(goods, Fraction(grams), self.day)
        return grams
