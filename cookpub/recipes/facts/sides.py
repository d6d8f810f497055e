"""Whether a dish needs a side, and which ones go with it."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.foods.sides import Side, SideRow, all_sides, side_named_by, side_portion
from cookpub.foods.table import DATA, Food, food_set, food_sets
from cookpub.language.vocabulary import rows_of
from cookpub.notebook import layout
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.course import Makeup
from cookpub.recipes.facts.needs import Dish, bought_for, dish_of
from cookpub.recipes.facts.plate import FLESH
from cookpub.recipes.values import Ingredient, Served

# The share of a side's portion from which a serving has a starch of its own.
_ENOUGH = {"main": 0.3, "soup": 0.4}
# Flour that makes a portion. Less than half of that for each person is a roux or a coat.
_FLOUR_GRAMS, _LEAST_DOUGH = 90, 0.45
_STARCHES = ("rice", "pasta", "tuber", "whole-grain", "dumpling", "bread")
# The flour and the eggs of these make no dumplings, so a starch in their title is a side.
_FLOURED = ("schnitzel", "fried cheese", "meatloaf", "meatballs")
_MINUTES_IN_A_DAY = 24 * 60


class _Line(NamedTuple):
    written: Ingredient
    # Or the best guess at it: a side is a choice, and is checked for allergies as itself.
    food: Food
    grams: float | None


@cache
def usual_sides() -> dict[str, tuple[str, ...]]:
    return rows_of(f"{DATA}/usual_sides.txt")


def sides_of(dish: Dish, cookbook: Cookbook) -> list[Side]:
    """Empty if it needs none. The note's own come first, and then the usual ones."""
    stated, course = dish.recipe.reading.serving.stated, dish.course and dish.course.name
    if stated == () or not (stated or (course in _ENOUGH and dish.needs)):
        return []
    return _Plate(dish, cookbook).sides()


def as_side(dish: Dish) -> str | None:
    """The side that a recipe itself is. Bread and pickles are bought, unless a note links to their recipe."""
    reading, foods = dish.recipe.reading, dish.recipe.foods
    side = side_named_by(reading.serving.itself)
    if not side or side.id == "salad" or not dish.needs or _is_bread(side.food, foods):
        return None
    courses = ("side", "salad") if side.id in ("potato-salad", "coleslaw") else ("side",)
    if reading.naming.dish != "side" and not (dish.course and dish.course.name in courses):
        return None
    # Courgette fries are no fries.
    if side.fills and not any(_is_starch(line.food) or _is_flour(line.food) for line in _lines_of(dish)):
        return None
    minutes = dish.timing.minutes
    return None if minutes and minutes.value > _MINUTES_IN_A_DAY else side.id


def is_sweet(dish: Dish) -> bool:
    recipe = dish.recipe
    lines = [line for line in bought_for(dish.needs) if not line.optional]
    return recipe.reading.naming.dish == "sweet-main" or Makeup(lines, recipe.foods).is_sweet


class _Plate:
    def __init__(self, dish: Dish, cookbook: Cookbook) -> None:
        self._dish, self._cookbook, self._foods = dish, cookbook, dish.recipe.foods
        self._serving, self._lines = dish.recipe.reading.serving, _lines_of(dish)
        self._is_soup = bool(dish.course and dish.course.name == "soup")
        self._own = [line for line in self._lines if self._is_own(line)]
        self._kinds = {line.food.kind for line in self._own}

    def sides(self) -> list[Side]:
        plate = self._plate
        if stated := [side for each in self._serving.stated or () if (side := self._stated(each))]:
            return _each_once([*stated, *_usual(plate)])
        if is_sweet(self._dish) or not (self._dish.course and self._dish.course.name in _ENOUGH):
            return []
        suggested = list(self._suggested())
        # Of "dumplings and cabbage" the dumplings are the side.
        filling = [side for side in suggested if not side.id or all_sides()[side.id].fills]
        suggested = filling if filling or self._serving.has_more else suggested
        # The rice in a stuffed pepper is no side.
        if plate == "stuffed" or not self._has_its_starch:
            return _each_once([*suggested, *_usual(plate)])
        if "bread" in self._kinds or not (self._is_soup or plate in ("goulash", "stew", "chilli")):
            return []
        # Bread goes with what is eaten with a spoon, even when that is full of potatoes.
        breads = [side for side in suggested if _is_bread(side.food, self._foods)]
        is_usual = plate == "goulash" and self._kinds.intersection(_STARCHES) == {"tuber"}
        return _each_once([*breads, *(_usual("soup") if is_usual else ())])

    def _is_served(self, line: _Line) -> bool:
        return "serving" in line.written.qualities or line.food.id in self._serving.foods

    def _is_own(self, line: _Line) -> bool:
        """ "Rice, to serve" only suggests a side, since it leaves the amount open."""
        return not line.written.optional and bool(line.written.quantity or not self._is_served(line))

    @property
    def _has_its_starch(self) -> bool:
        made = (need.written.food for need in self._dish.needs if need.made_as and not need.written.optional)
        titled = () if self._plate in _FLOURED else self._serving.titled
        named = filter(None, (self._foods.get(id or "") for id in (*titled, *made)))
        if "whole" in self._serving.plates or any(map(_is_starch, named)):
            return True
        servings = float(self._dish.servings or 4)
        portions = sum(self._portions_in(line, servings) for line in self._own if _is_starch(line.food))
        dough = sum(line.grams or 0 for line in self._own if self._is_dough(line)) / _FLOUR_GRAMS
        enough = _ENOUGH["soup" if self._is_soup else "main"]
        return portions >= enough * servings or dough >= _LEAST_DOUGH * servings

    def _portions_in(self, line: _Line, servings: float) -> float:
        """For how many people one line is a side."""
        if self._is_served(line):
            return servings
        is_minced = self._plate in ("meatloaf", "meatballs")
        if line.food.kind == "bread" and "egg" in self._kinds and (is_minced or not line.grams):
            return 0  # It is soaked, and binds.
        if not line.grams:
            return servings
        portion = side_portion(line.food)
        portions = line.grams / float((portion and portion.to("g", line.food)) or _FLOUR_GRAMS)
        is_a_vegetable = line.food.kind == "tuber" and self._plate in ("indian", "asian")
        return portions / 2 if is_a_vegetable else portions

    def _is_dough(self, line: _Line) -> bool:
        is_a_coat = "coating" in line.written.qualities or self._serving.plates & {
            "schnitzel",
            "fried cheese",
        }
        return (_is_flour(line.food) and not is_a_coat) or line.food.id in food_set("doughs")

    def _suggested(self) -> Iterator[Side]:
        links = self._dish.recipe.reading.method_links
        courses = dict.fromkeys(self._serving.links, ("side", "salad", "bread"))
        linked = [side for link in links if (side := self._linked(link, courses.get(link, ("side",))))]
        listed = [
            id
            for line in self._lines
            if self._is_served(line) and not self._is_own(line)
            for id in (line.food.id, *(each.food for each in line.written.alternatives))
        ]
        own = {side_named_by(line.food.id) for line in self._own if not _is_starch(line.food)}
        titled = self._serving.titled if self._plate in _FLOURED else ()
        for row in map(side_named_by, (*titled, *listed, *self._serving.foods)):
            if row and row not in own:
                yield next((side for side in linked if side.id == row.id), _plain(row, is_suggested=True))
        yield from linked

    def _stated(self, served: Served) -> Side | None:
        if linked := self._linked(served.name):
            return linked
        if row := side_named_by(served.food):
            return _plain(row, is_suggested=True)
        food = self._foods.get(served.food or "")
        return Side(food.id, food.id, None, True) if food and side_portion(food) else None

    def _linked(self, link: str, courses: tuple[str, ...] = ()) -> Side | None:
        recipe = self._cookbook.get(self._cookbook.slug_of(link) or "")
        if not recipe or recipe.entry.type != layout.RECIPE or recipe.slug == self._dish.slug:
            return None
        if courses and not ((course := dish_of(recipe, self._cookbook).course) and course.name in courses):
            return None
        row = side_named_by(recipe.reading.serving.itself)
        return Side(row.id if row else "", row.food if row else None, recipe.slug, True)

    @cached_property
    def _plate(self) -> str:
        """Its row in usual_sides.txt."""
        reading, ids = self._dish.recipe.reading, {line.food.id for line in self._own}
        plates = set(self._serving.plates)
        plates.update(
            name for name in usual_sides() if ids & food_sets().get(f"signs of {name}", frozenset())
        )
        if {"soy-sauce", "ginger"} <= ids or (reading.language == "zh" and not self._serving.plates):
            plates.add("asian")
        if self._is_soup:
            return "asian soup" if "asian" in plates else "soup"
        flesh = self._kinds & FLESH
        if flesh and flesh <= {"fish", "seafood"}:
            plates.add("fish")
        if not flesh and reading.naming.dish in ("sauce", "basic"):
            plates.add("sauce")
        if "cream" in self._kinds:
            plates.add("creamy")
        return next((name for name in usual_sides() if name in plates), "any")


def _lines_of(dish: Dish) -> list[_Line]:
    foods = dish.recipe.foods
    return [
        _Line(part.ingredient, food, part.grams)
        for part in dish.parts
        if (food := part.food or foods.get(part.ingredient.likely_food or ""))
    ]


def _is_starch(food: Food) -> bool:
    side = side_named_by(food.id)
    return (food.kind in _STARCHES or bool(side and side.fills)) and food.id not in food_set("crumbs")


def _is_flour(food: Food) -> bool:
    return food.kind == "flour" and food.id not in food_set("crumbs")


def _is_bread(id: str | None, foods: Foods) -> bool:
    food = foods.get(id or "")
    return bool(food and food.kind == "bread")


def _plain(row: SideRow, is_suggested: bool) -> Side:
    return Side(row.id, row.food, None, is_suggested)


def _usual(plate: str) -> list[Side]:
    return [_plain(all_sides()[id], is_suggested=False) for id in usual_sides()[plate]]


def _each_once(sides: Iterable[Side]) -> list[Side]:
    found: dict[str | None, Side] = {}
    for side in sides:
        found.setdefault(side.id or side.slug, side)
    return list(found.values())
