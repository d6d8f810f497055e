"""Whether a dish needs a side, and which ones go with it."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from cookpub.foods.sides import all_sides, side_named_by, side_portion
from cookpub.foods.table import DATA, Food, food_sets
from cookpub.language.vocabulary import rows_of
from cookpub.notebook import layout
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.course import Makeup
from cookpub.recipes.facts.needs import Dish, bought_for, dish_of
from cookpub.recipes.facts.plate import FLESH, Part
from cookpub.recipes.values import Served

# The share of a side's portion from which a dish has its own, and the grams of flour that make a portion.
_ENOUGH, _ENOUGH_IN_A_SOUP, _FLOUR_GRAMS = 0.45, 0.3, 90
_STARCHES = ("rice", "pasta", "tuber", "whole-grain", "dumpling", "bread", "porridge")
_DOUGHS = ("puff-pastry", "shortcrust", "filo", "pizza-dough", "yeast-dough", "tortilla-chips", "hash-browns")
# Bread goes with these even when they are full of potatoes.
_SPOONED = frozenset(("goulash", "stew", "chilli"))


class Side(NamedTuple):
    # A row of sides.csv. Empty for a linked recipe that is none of them.
    id: str
    # The plain food that is bought when the user has no recipe for it.
    food: str | None
    # The recipe that the note links to.
    slug: str | None
    # The note itself names it. Otherwise it is a usual one.
    is_suggested: bool


@cache
def usual_sides() -> dict[str, tuple[str, ...]]:
    return rows_of(f"{DATA}/usual_sides.txt")


def as_side(dish: Dish) -> str | None:
    """The side that a recipe itself is. Bread and pasta are bought, unless a note links to their recipe."""
    side = side_named_by(dish.recipe.reading.serving.itself)
    if not side or not dish.course or not dish.needs:
        return None
    is_made_for_it = dish.course.name == "side" or (dish.course.name == "salad" and side.id != "salad")
    return side.id if is_made_for_it else None


def sides_of(dish: Dish, cookbook: Cookbook) -> list[Side]:
    """Empty if it needs none. The note's own come first, and then the usual ones."""
    return _Plate(dish, cookbook).sides()


class _Plate:
    def __init__(self, dish: Dish, cookbook: Cookbook) -> None:
        self._dish, self._cookbook, self._foods = dish, cookbook, dish.recipe.foods
        self._serving = dish.recipe.reading.serving
        self._course = dish.course.name if dish.course else None

    def sides(self) -> list[Side]:
        if self._serving.stated == ():
            return []
        if stated := [side for each in self._serving.stated or () if (side := self._stated(each))]:
            return _each_once([*stated, *self._usual()])
        if self._course not in ("main", "soup") or not self._dish.needs or self._is_sweet:
            return []
        suggested = _each_once(self._suggested())
        # Of "dumplings and cabbage" the dumplings are the side.
        suggested = [side for side in suggested if _fills(side)] or suggested
        if self._is_whole:
            is_spooned = self._course == "soup" or self._serving.plates & _SPOONED
            return [side for side in suggested if is_spooned and self._is_more_bread(side)]
        return _each_once([*suggested, *self._usual()])

    @property
    def _is_sweet(self) -> bool:
        return is_sweet(self._dish)

    @cached_property
    def _parts(self) -> list[Part]:
        return [part for part in self._dish.parts if part.food]

    @property
    def _is_whole(self) -> bool:
        titled = filter(None, map(self._foods.get, self._serving.titled))
        if "whole" in self._serving.plates or (self._course == "main" and any(map(_is_starch, titled))):
            return True
        if any(need.made_as and need.made_as.slug in self._side_recipes for need in self._dish.needs):
            return True
        portions = sum(self._portions_in(part) for part in self._parts if not part.ingredient.optional)
        enough = _ENOUGH_IN_A_SOUP if self._course == "soup" else _ENOUGH
        return portions >= enough * self._servings

    @property
    def _servings(self) -> float:
        return float(self._dish.servings or 4)

    @cached_property
    def _side_recipes(self) -> set[str]:
        return set()

    def _portions_in(self, part: Part) -> float:
        """For how many people one line is a side."""
        assert part.food
        if part.kind == "flour" or part.food.id in _DOUGHS:
            is_a_coat = "coating" in part.qualities or "schnitzel" in self._serving.plates
            is_dough = self._course == "main" and not is_a_coat and "crumbs" not in part.food.id
            return (part.grams or 0) / _FLOUR_GRAMS if is_dough else 0
        if not _is_starch(part.food):
            return 0
        if part.ingredient.quantity and "serving" in part.qualities:
            return self._servings
        if not part.grams:
            # Bread with no amount may be for the meatballs.
            return 0 if self._is_served(part) or part.kind in ("bread", "porridge") else self._servings
        portion = side_portion(part.food)
        return part.grams / float((portion and portion.to("g", part.food)) or _FLOUR_GRAMS)

    def _is_served(self, part: Part) -> bool:
        """Whether a line only names a side, and leaves its amount open."""
        line = part.ingredient
        return not line.quantity and ("serving" in part.qualities or line.food in self._serving.foods)

    def _is_more_bread(self, side: Side) -> bool:
        food = self._foods.get(side.food or "")
        has_bread = any(part.kind == "bread" and part.ingredient.quantity for part in self._parts)
        return bool(food and food.kind == "bread" and not has_bread)

    def _suggested(self) -> Iterator[Side]:
        links = self._dish.recipe.reading.method_links
        linked = [side for link in links if (side := self._linked(link, link in self._serving.links))]
        listed = [
            id
            for part in self._parts
            if self._is_served(part)
            for id in (part.ingredient.food, *(each.food for each in part.ingredient.alternatives))
        ]
        own = {side_named_by(part.ingredient.food) for part in self._parts if not self._is_served(part)}
        for row in map(side_named_by, (*listed, *self._serving.foods)):
            if row and row not in own:
                yield next((side for side in linked if side.id == row.id), Side(row.id, row.food, None, True))
        yield from linked

    def _stated(self, served: Served) -> Side | None:
        if linked := self._linked(served.name, is_served=True, is_stated=True):
            return linked
        if row := side_named_by(served.food):
            return Side(row.id, row.food, None, True)
        food = self._foods.get(served.food or "")
        return Side(food.id, food.id, None, True) if food and side_portion(food) else None

    def _linked(self, link: str, is_served: bool, is_stated: bool = False) -> Side | None:
        recipe = self._cookbook.get(self._cookbook.slug_of(link) or "")
        if not recipe or recipe.entry.type != layout.RECIPE or recipe.slug == self._dish.slug:
            return None
        course = dish_of(recipe, self._cookbook).course
        courses = ("side", "salad", "bread") if is_served else ("side",)
        if not recipe.ingredients or not (is_stated or (course and course.name in courses)):
            return None
        row = side_named_by(recipe.reading.serving.itself)
        return Side(row.id if row else "", row.food if row else None, recipe.slug, True)

    def _usual(self) -> list[Side]:
        plate = self._plate
        if self._course == "soup":
            plate = "asian soup" if plate == "asian" else "soup"
        return [Side(id, all_sides()[id].food, None, False) for id in usual_sides()[plate]]

    @property
    def _plate(self) -> str:
        """What the dish is called counts before what is in it."""
        ids, kinds = {part.ingredient.food for part in self._parts}, {part.kind for part in self._parts}
        told = {name for name in usual_sides() if ids & food_sets().get(f"signs of {name}", frozenset())}
        if self._dish.recipe.reading.language == "zh" or {"soy-sauce", "ginger"} <= ids:
            told.add("asian")
        if kinds & FLESH and kinds & FLESH <= {"fish", "seafood"}:
            told.add("fish")
        if "cream" in kinds:
            told.add("creamy")
        named = self._serving.plates
        return next((name for name in usual_sides() if name in named | told), "any")


def is_sweet(dish: Dish) -> bool:
    recipe = dish.recipe
    return recipe.reading.naming.dish == "sweet-main" or Makeup(bought_for(dish.needs), recipe.foods).is_sweet


def _is_starch(food: Food) -> bool:
    side = side_named_by(food.id)
    return food.kind in _STARCHES or bool(side and side.fills)


def _fills(side: Side) -> bool:
    return not side.id or all_sides()[side.id].fills


def _each_once(sides: Iterable[Side]) -> list[Side]:
    found: dict[str | None, Side] = {}
    for side in sides:
        found.setdefault(side.id or side.slug, side)
    return list(found.values())
