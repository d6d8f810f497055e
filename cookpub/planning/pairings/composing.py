"""Putting one meal together from the pool: an exemplar, else a template, else a usual pattern."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from cookpub.household.meals import ANY_MEAL, MEALS
from cookpub.household.profile import Exemplar
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.planning.pairings.describing import method_of, method_with_thawing, value_of
from cookpub.planning.pairings.patterns import template_pattern, usual_patterns
from cookpub.planning.pairings.phrases import phrase
from cookpub.planning.pairings.picking import Picker
from cookpub.planning.pairings.pool import Pool
from cookpub.planning.portions import (
    BREAKFAST,
    CHEESE,
    FISH,
    GRAINS,
    MEAT,
    PROTEIN,
    STAPLES,
    VEGETABLES,
    kind_of,
)

_SWAPPABLE = (MEAT | FISH, VEGETABLES, GRAINS, CHEESE)
_MOST_SWAPS = 2
_USERS_OWN = ("exemplar", "template")
_NOT_FOR_BREAKFAST = MEAT | FISH | GRAINS | {"tuber", "pulse", "flour", "stock"}
# Less than this share of a portion is no helping, unless there is nothing else.
_HELPING = 0.6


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
        self.nearby = [meal for day, meal in self.others if abs((day - self.day).days) <= 1]
        self.picker = Picker(self.pool, self.day, self.meal, self.nearby)

    def serve(self) -> Json:
        """Choose a dish, take its food from the pool, and describe it."""
        language, dish = self.planner.language, self._choose()
        if not dish:
            words = {"value": phrase("nothing", language), "method": phrase("buy more", language)}
            return {"meal": self.meal, "ingredients": [], **words, "source": "generic", "grams": {}}
        lots = [self.pool.next_lot(goods, self.day) for goods in dish.foods]
        urgent = next((lot.goods for lot in lots if lot.is_stock and (lot.due - self.day).days <= 1), None)
        value = value_of(dish.foods, urgent, self.planner)
        method = method_of([lot.goods for lot in lots], self.meal, self.planner, self.turn)
        if dish.exemplar:
            value = phrase("variation" if dish.is_variation else "own dish", language).format(
                dish.exemplar.name
            )
            method = method if dish.is_variation else dish.exemplar.method or method
        method = method_with_thawing(method, lots, self.day, self.planner)
        grams = {goods.name: self.picker.take(goods) for goods in dish.foods}
        served: Json = {"meal": self.meal, "ingredients": list(grams), "value": value, "method": method}
        served |= {"source": dish.source, "grams": grams}
        return served | ({"exemplar": dish.exemplar.name} if dish.exemplar else {})

    def _choose(self) -> Dish | None:
        """The first full dish with a new core; failing that, the fullest that differs at all; else any."""
        recent = [
            [goods for name in meal["ingredients"] if (goods := self.pool.find(name, self.day))]
            for meal in self.nearby
        ]

        def faults(dish: Dish) -> tuple[bool, bool, int, bool]:
            is_repeat = any(_keys(dish.foods) == _keys(other) for other in recent)
            is_alike = dish.source != "template" and any(
                _core(dish.foods) == _core(other) for other in recent
            )
            return self._is_odd(dish), is_repeat, self._gaps(dish), is_alike

        dishes = []
        for dish in self._dishes():
            if not any(faults(dish)):
                return dish
            dishes.append(dish)
        shorter = [
            dish._replace(foods=dish.foods[:-1]) for dish in dishes if dish.foods[1:] and not dish.exemplar
        ]
        return min(dishes + shorter, key=faults, default=None)

    def _is_odd(self, dish: Dish) -> bool:
        """Plain rice is a breakfast only when there is nothing else."""
        is_ours = self.meal == "breakfast" and dish.source not in _USERS_OWN
        return is_ours and not any(kind_of(goods) in BREAKFAST | {"tuber"} for goods in dish.foods)

    def _gaps(self, dish: Dish) -> int:
        """How far it is from a meal. The user's own dishes and patterns are not ours to judge."""
        if dish.source in _USERS_OWN:
            return 0
        if self.meal == "breakfast":
            return int(len(dish.foods) < 2)
        present = {kind_of(goods) for goods in dish.foods}
        return sum(not present & part for part in (PROTEIN, STAPLES, VEGETABLES))

    def _dishes(self) -> Iterator[Dish]:
        profile = self.planner.profile
        yield from self._exemplars()
        templates = [each.pattern for each in profile.templates if each.meal in (self.meal, ANY_MEAL)]
        for offset in range(len(templates)):
            text = templates[(self.turn + offset) % len(templates)]
            pattern = template_pattern(text, self.meal, self.planner.kitchen.foods)
            filled = (
                foods for foods in self.picker.fillings(pattern, _HELPING) if len(foods) * 2 > len(pattern)
            )
            yield from (Dish(foods, "template") for foods in filled)
        is_personal = profile.avoid or profile.prefer or profile.cooking_styles or profile.needs_disclaimer
        for helping in (_HELPING, 0.1):
            for pattern in usual_patterns(self.meal, self.planner.cuisine, self.turn):
                for foods in self.picker.fillings(pattern, helping):
                    yield Dish(foods, "profile" if is_personal else "generic")

    def _exemplars(self) -> list[Dish]:
        """As they are before variations, and the least used first."""
        served = [meal.get("exemplar") for _, meal in self.others]
        resting = {meal.get("exemplar") for meal in self.nearby}
        dishes = [
            dish
            for exemplar in self.planner.exemplars
            if exemplar.meal in (self.meal, ANY_MEAL) and exemplar.name not in resting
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
            found = [goods for goods in self.picker.helpings(_HELPING) if goods.is_related(wanted)]
            found.sort(key=lambda goods: goods.key != wanted.key)
            is_minor = wanted.is_from_the_tap or (wanted.food and wanted.food.group == "seasoning")
            if found and self.planner.allows(wanted):
                foods += [goods for goods in found[:1] if goods not in foods]
            elif not is_minor or not self.planner.allows(wanted):
                lacking.append(kind_of(wanted))
        for kind in lacking[:_MOST_SWAPS]:
            family = next((family for family in _SWAPPABLE if kind in family), frozenset())
            same = (
                self.picker.best(frozenset({kind}), foods, _HELPING)
                if kind not in ("other", "unknown")
                else None
            )
            if not (stand_in := same or self.picker.best(family, foods, _HELPING)):
                return None
            foods.append(stand_in)
        present = {kind_of(goods) for goods in foods}
        is_breakfast = present & {"porridge", "bread", "yogurt"} and not present & _NOT_FOR_BREAKFAST
        if (
            len(lacking) > _MOST_SWAPS
            or not foods
            or (lacking and present >= {"flour", "baking"})  # No method of ours makes a dough.
            or (exemplar.meal == ANY_MEAL and self.meal == "breakfast" and not is_breakfast)
        ):
            return None
        return Dish(foods, "exemplar", exemplar, bool(lacking))


def _keys(foods: list[Goods]) -> set[str]:
    return {goods.key for goods in foods}


def _core(foods: list[Goods]) -> set[str]:
    """What makes two meals the same dish, whatever is served beside it."""
    return _keys([goods for goods in foods if kind_of(goods) in PROTEIN | STAPLES | {"porridge"}] or foods)
