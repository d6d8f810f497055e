"""Putting one meal together from the pool: an exemplar, else a template, else a usual pattern."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.planning.describing import method_of, value_of
from cookpub.pantry.planning.patterns import Pattern, template_pattern, usual_patterns
from cookpub.pantry.planning.phrases import phrase
from cookpub.pantry.planning.planner import chance
from cookpub.pantry.planning.pool import Pool
from cookpub.pantry.planning.portions import (
    BREAKFAST,
    CHEESE,
    FISH,
    GRAINS,
    MEAT,
    PROTEIN,
    STAPLES,
    VEGETABLES,
    Kinds,
    kind_of,
    portion,
)
from cookpub.pantry.planning.saved import MEALS
from cookpub.pantry.profile import Exemplar

_SWAPPABLE = (MEAT | FISH, VEGETABLES, GRAINS, CHEESE)
_MOST_SWAPS = 2
# Less than this share of a portion is no helping, unless there is nothing else.
_HELPING = 0.6
_GOES_WITH = {"pulse": {"bread", "rice"}, "egg": {"tuber", "rice", "bread", "whole-grain"}}
_GOES_WITH |= dict.fromkeys(CHEESE, {"pasta", "tuber", "bread"})  # noqa: RUF024 - only ever read


class Dish(NamedTuple):
    foods: list[Goods]
    source: str
    exemplar: Exemplar | None = None
    is_variation: bool = False


@dataclass
class Sitting:
    """One meal of one day."""

    pool: Pool
    day: date
    meal: str
    # Every other meal that is known, with its day; a meal being redone is among them.
    others: list[tuple[date, Json]]

    def __post_init__(self) -> None:
        self.planner = self.pool.planner
        self.turn = self.day.toordinal() + MEALS.index(self.meal)
        self.edible = self.pool.on(self.day)
        self.nearby = [meal for day, meal in self.others if abs((day - self.day).days) <= 1]

    def serve(self) -> Json:
        """Choose a dish, take its food from the pool, and describe it."""
        language, dish = self.planner.language, self._choose()
        if not dish:
            words = {"value": phrase("nothing", language), "method": phrase("buy more", language)}
            return {"meal": self.meal, "ingredients": [], **words, "source": "generic", "grams": {}}
        lots = [self.pool.next_lot(goods, self.day) for goods in dish.foods]
        urgent = next((lot.goods for lot in lots if lot.is_stock and (lot.due - self.day).days <= 1), None)
        frozen = [lot.goods for lot in lots if lot.due < self.day and kind_of(lot.goods) in MEAT | FISH]
        value = value_of(dish.foods, urgent, self.planner)
        method = method_of(dish.foods, self.meal, self.planner, self.turn, frozen)
        if dish.exemplar:
            value = phrase("variation" if dish.is_variation else "own dish", language).format(
                dish.exemplar.name
            )
            method = method if dish.is_variation else dish.exemplar.method or method
        grams = {goods.name: self._take(goods) for goods in dish.foods}
        served: Json = {"meal": self.meal, "ingredients": list(grams), "value": value, "method": method}
        served |= {"source": dish.source, "grams": grams}
        return served | ({"exemplar": dish.exemplar.name} if dish.exemplar else {})

    def _choose(self) -> Dish | None:
        """The first dish with a new core; failing that, one that differs at all; failing that, any."""
        dishes = []
        recent = [
            [goods for name in meal["ingredients"] if (goods := self.pool.find(name, self.day))]
            for meal in self.nearby
        ]
        for dish in self._dishes():
            if all(_core(dish.foods) != _core(other) for other in recent):
                return dish
            if dish.source == "template" and all(_keys(dish.foods) != _keys(other) for other in recent):
                return dish
            dishes += (
                [dish, dish._replace(foods=dish.foods[:-1])]
                if len(dish.foods) > 1 and not dish.exemplar
                else [dish]
            )
        different = (dish for dish in dishes if all(_keys(dish.foods) != _keys(other) for other in recent))
        return next(different, dishes[0] if dishes else None)

    def _dishes(self) -> Iterator[Dish]:
        profile = self.planner.profile
        yield from self._exemplars()
        templates = [each.pattern for each in profile.templates if each.meal in (self.meal, "any")]
        for offset in range(len(templates)):
            text = templates[(self.turn + offset) % len(templates)]
            pattern = template_pattern(text, self.meal, self.planner.kitchen.foods)
            filled = (foods for foods in self._fillings(pattern, _HELPING) if len(foods) * 2 > len(pattern))
            yield from (Dish(foods, "template") for foods in filled)
        is_personal = profile.avoid or profile.prefer or profile.cooking_styles or profile.needs_disclaimer
        for helping in (_HELPING, 0.1):
            for pattern in usual_patterns(self.meal, self.planner.cuisine, self.turn):
                for foods in self._fillings(pattern, helping):
                    yield Dish(foods, "profile" if is_personal else "generic")

    def _exemplars(self) -> list[Dish]:
        """As they are before variations, and the least used first."""
        served = [meal.get("exemplar") for _, meal in self.others]
        resting = {meal.get("exemplar") for meal in self.nearby}
        dishes = [
            dish
            for exemplar in self.planner.profile.exemplars
            if exemplar.meal in (self.meal, "any") and exemplar.name not in resting
            if (dish := self._from_exemplar(exemplar))
        ]
        return sorted(
            dishes, key=lambda dish: (dish.is_variation, served.count(dish.exemplar and dish.exemplar.name))
        )

    def _from_exemplar(self, exemplar: Exemplar) -> Dish | None:
        foods: list[Goods] = []
        lacking = []
        for name in exemplar.ingredients:
            wanted = Goods.named(name, None, self.planner.kitchen.foods)
            found = [goods for goods in self._helpings(_HELPING) if goods.is_related(wanted)]
            found.sort(key=lambda goods: goods.key != wanted.key)
            is_minor = wanted.is_from_the_tap or (wanted.food and wanted.food.group == "seasoning")
            if found and self.planner.allows(wanted):
                foods += [goods for goods in found[:1] if goods not in foods]
            elif not is_minor or not self.planner.allows(wanted):
                lacking.append(kind_of(wanted))
        for kind in lacking[:_MOST_SWAPS]:
            family = next((family for family in _SWAPPABLE if kind in family), frozenset())
            same = (
                self._best(frozenset({kind}), foods, _HELPING) if kind not in ("other", "unknown") else None
            )
            if not (stand_in := same or self._best(family, foods, _HELPING)):
                return None
            foods.append(stand_in)
        present = {kind_of(goods) for goods in foods}
        is_breakfast = present & {"porridge", "bread", "yogurt"} and not present & (MEAT | FISH | GRAINS)
        if (
            len(lacking) > _MOST_SWAPS
            or not foods
            or (exemplar.meal == "any" and self.meal == "breakfast" and not is_breakfast)
        ):
            return None
        return Dish(foods, "exemplar", exemplar, bool(lacking))

    def _fillings(self, pattern: Pattern, helping: float) -> Iterator[list[Goods]]:
        """The best filling, then others that do without one of its first two foods."""
        best = self._filled(pattern, helping, [])
        if best:
            yield best
            for avoided in (best[1:2], best[:1], best[:2]):
                if avoided and (other := self._filled(pattern, helping, avoided)):
                    yield other

    def _filled(self, pattern: Pattern, helping: float, avoided: list[Goods]) -> list[Goods]:
        foods: list[Goods] = []
        for part in pattern:
            accepts = part.accepts
            if foods and accepts == STAPLES:
                accepts &= _GOES_WITH.get(kind_of(foods[0]), accepts)
            if chosen := self._best(accepts, foods + avoided, helping):
                foods.append(chosen)
            elif part.is_needed:
                return []
        needs_oil = any(
            kind_of(goods) in (VEGETABLES | PROTEIN | STAPLES) - CHEESE - {"bread"} for goods in foods
        )
        return [goods for goods in foods if needs_oil or kind_of(goods) != "oil"]

    def _best(self, accepts: Kinds, taken: list[Goods], helping: float) -> Goods | None:
        offered = [goods for goods in self._helpings(helping) if {kind_of(goods), goods.key} & accepts]
        if self.meal == "breakfast" and accepts == VEGETABLES:
            offered = [
                goods
                for goods in offered
                if goods.food and goods.food.raw and kind_of(goods) in ("fruiting", "root")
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
        plenty = min(self.pool.left(goods, self.day) / self._portion(goods), 4)
        reluctance = days_left * (2 if lot.is_stock and days_left < 2 else 1) - 4 * (
            lot.is_stock and days_left < 2
        )
        if self.meal != "breakfast" and kind in BREAKFAST:
            reluctance += (
                3 if self.meal == "lunch" else 1
            )  # Bread, eggs and cheese are wanted in the morning.
        if self.meal == "dinner" and kind in MEAT | FISH and (days_left or not lot.is_stock):
            reluctance += 10  # Meat once a day, unless what is at home cannot wait.
        liking = self.planner.profile.likes(goods) / 2
        return reluctance + eaten * 1.5 - plenty / 2 - liking + chance(self.day, self.meal, goods.key)

    def _helpings(self, share: float) -> list[Goods]:
        return [
            goods
            for goods in self.edible
            if self.pool.left(goods, self.day) >= max(1, self._portion(goods) * share)
        ]

    def _portion(self, goods: Goods) -> float:
        return portion(goods, self.meal) * self.planner.profile.persons

    def _take(self, goods: Goods) -> int:
        """A portion; or all there is, if only scraps would be left."""
        left, usual = self.pool.left(goods, self.day), self._portion(goods)
        grams = max(1, int(left if left < usual * 1.35 and kind_of(goods) != "egg" else min(usual, left)))
        self.pool.take(goods, grams, self.day)
        return grams


def _keys(foods: list[Goods]) -> set[str]:
    return {goods.key for goods in foods}


def _core(foods: list[Goods]) -> set[str]:
    """What makes two meals the same dish, whatever is served beside it."""
    return _keys([goods for goods in foods if kind_of(goods) in PROTEIN | STAPLES | {"porridge"}] or foods)
