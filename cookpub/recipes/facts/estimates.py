"""What a dish needs and its list does not say: the pasta of its title, or how much of its meat.

The amounts are usual ones for one person, and are model estimates.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.packs import amounts_by_food
from cookpub.foods.shop_amounts import FLESH, rounded_up
from cookpub.foods.sides import side_named_by, side_portion
from cookpub.foods.table import food_set
from cookpub.language.detection import language_of
from cookpub.quantities.amounts import Amount
from cookpub.recipes.cookbook import Recipe
from cookpub.recipes.facts.weighing import weight_as_bought
from cookpub.recipes.values import Doubt, Ingredient

# How much of a main course's portion each course takes. Any other course gets no estimates.
_SHARES = dict.fromkeys(("main", "side", "breakfast"), Fraction(1))
_SHARES |= {"salad": Fraction(1, 2), "soup": Fraction(2, 5)}
# Less than this is a flavouring or a thickening.
_TELLING_GRAMS = 100
_ON_THE_SIDE = frozenset({"serving", "trimming", "coating", "pie weights"})
_SWELLING = Fraction(5, 2)
_FLAVOURING_MEATS = ("bacon", "ham", "dry-cured-ham")
_MEAT, _STARCH, _POTATOES, _BREAD, _PULSE = "meat", "starches", "potatoes", "bread", "pulse"


class Estimate(NamedTuple):
    # As the note has it: a line of the list, or some words of its title or method.
    written: Ingredient
    # What is bought for them.
    line: Ingredient
    is_listed: bool

    def doubt(self, servings: Fraction, foods: Foods) -> Doubt:
        """It suggests a line for the whole recipe."""
        from cookpub.recipes.reader import read_plain_line

        line, food = self.line, foods.get(self.line.food or "")
        assert food and line.quantity and line.unit
        value, unit = rounded_up(Amount(line.quantity * servings, line.unit), food)
        # With the name first, a Czech one need not be declined.
        template = "{amount} {name}" if line.language == "en" else "{name} {amount}"
        amount = f"{value} {unit}".removesuffix(" pcs")
        own, plain = (
            template.format(name=name, amount=amount)
            for name in (line.name, food.name(line.language or "cs"))
        )
        read = [(each.food, each.quantity, each.doubt) for each in read_plain_line(own, foods, line.language)]
        suggestion = own if read == [(food.id, value, None)] else plain
        return Doubt("amount" if self.is_listed else "missing", self.written.text, suggestion)


def may_have_estimates(recipe: Recipe) -> bool:
    """Most recipes have none, and this tells so without their course."""
    return bool(recipe.reading.unlisted) or any(_unmeasured(recipe))


def estimates_for(recipe: Recipe, listed: Sequence[Ingredient], course: str) -> list[Estimate]:
    """`listed` is all that its list and its sub-recipes have, with what its method weighs."""
    if course not in _SHARES:
        return []
    makeup = _Makeup(recipe, listed, course)
    mains = [(line, food) for line, food in _unmeasured(recipe) if makeup.is_main(food)]
    added: list[tuple[Ingredient, Food]] = []
    for line in recipe.reading.unlisted:
        food = recipe.foods.get(line.food or "")
        if food and not line.quantity and makeup.lacks(food, [other for _, other in added]):
            added.append(_as_bought(line, food, recipe))
    parts = [_part_of(food) for _, food in (*mains, *added)]
    estimates = []
    for line, food in (*mains, *added):
        if portion := _portion_of(food, line):
            # Four kinds of seafood share one portion, and beans beside meat are half of one.
            sharing = parts.count(part := _part_of(food)) * (2 if part == _PULSE and makeup.has(_MEAT) else 1)
            usual = line._replace(
                quantity=portion.value * _SHARES[course] / sharing,
                unit=portion.unit,
                per_serving=True,
                is_estimated=True,
            )
            estimates.append(Estimate(line, usual, (line, food) in mains))
    return estimates


def _unmeasured(recipe: Recipe) -> Iterator[tuple[Ingredient, Food]]:
    """The lines that give no amount. One that was taught so needs none."""
    taught = {line.text for each in recipe.reading.taught for line in each.lines}
    for line in recipe.ingredients:
        if line.quantity or line.total or line.not_scaled or line.optional or line.sub_recipe:
            continue
        food = recipe.foods.get(line.food or "")
        is_apart = line.qualities & _ON_THE_SIDE or line.food in recipe.reading.serving.foods
        if food and not is_apart and line.raw not in taught and _portion_of(food, line):
            yield line, food


def _as_bought(line: Ingredient, food: Food, recipe: Recipe) -> tuple[Ingredient, Food]:
    """Under the table's name, since a title has it in any case. A bird is whole only if it is roasted."""
    breast = recipe.foods.get(f"{food.id}-breast")
    if breast and "bakes" not in recipe.reading.method.actions:
        food = breast
    language, own = line.language or language_of(recipe.entry.tidy_body) or "cs", line.name.lower()
    name = own if own in food.names.get(language, ()) else food.name(language)
    return line._replace(name=name, food=food.id, language=language), food


def _portion_of(food: Food, line: Ingredient) -> Amount | None:
    mains = amounts_by_food("main_portions.csv")
    if key := next((key for key in (food.id, f"kind:{food.kind}") if key in mains), None):
        return mains[key]
    portion = side_portion(food) if _part_of(food) != food.id or food.kind == _PULSE else None
    is_swollen = portion and food.dry and line.qualities & {"cooked", "tinned"}
    return (
        Amount(Fraction(ceil(portion.value * _SWELLING)), portion.unit) if portion and is_swollen else portion
    )


def _part_of(food: Food) -> str:
    """What it is on a plate, where one of each is enough."""
    if food.kind in (*FLESH, "tofu", "dry-soy") or food.id == "seitan":
        return _MEAT
    if food.kind in (_BREAD, _PULSE):
        return food.kind
    return next((part for part in (_STARCH, _POTATOES) if {food.id, food.kind} & food_set(part)), food.id)


def _is_the_meat(food: Food) -> bool:
    return _part_of(food) == _MEAT and food.id not in _FLAVOURING_MEATS


class _Makeup:
    def __init__(self, recipe: Recipe, listed: Sequence[Ingredient], course: str) -> None:
        self._foods, self._course, self._titled = recipe.foods, course, recipe.reading.serving.titled
        self._own = [*recipe.ingredients, *recipe.reading.unlisted]
        self._lines = [(line, food) for line in listed if (food := self._foods.get(line.likely_food or ""))]
        ids = {each.food for line in listed for each in line.mentions.named} | {f.id for _, f in self._lines}
        self._named = list(filter(None, map(self._foods.get, filter(None, ids))))
        self._has_unknown = any(line.doubt and not line.likely_food and line.quantity for line in listed)

    def has(self, *parts: str) -> bool:
        return any(_part_of(food) in parts for food in self._named)

    def is_main(self, food: Food) -> bool:
        """Of a listed food with no amount."""
        part = _part_of(food)
        if part == _BREAD:
            return food.id in food_set("wraps")
        others = (each for each in self._named if each.kind != food.kind)
        if (food.id in _FLAVOURING_MEATS or food.kind == "offal") and any(map(_is_the_meat, others)):
            return False
        if part in (_MEAT, _STARCH, _POTATOES, _PULSE):
            return not self._is_weighed(part)
        # A cauliflower or a cheese is the main thing only where the dish is called after it.
        is_alone = self._course in ("main", "side") and not self.has(_MEAT, _STARCH, _POTATOES)
        return is_alone and self._titled_first in (food.id, food.parent or food.id)

    def lacks(self, food: Food, added: Sequence[Food]) -> bool:
        """Of a food that only the title or the method names. A line that is not understood may be it."""
        part = _part_of(food)
        is_there = any(map(_is_the_meat, self._named)) if _is_the_meat(food) else self.has(part)
        if self._has_unknown or is_there or part in map(_part_of, added):
            return False
        if part == _MEAT:
            # A burger or a meatloaf may be made of anything.
            return self._course == "main" and food.id not in food_set("own dishes")
        if part == _POTATOES:
            return not self.has(_STARCH) and not (food.kind != "tuber" and self._has_dough)
        if part == _BREAD:
            return bool(side_named_by(food.id)) and food.id != self._titled_first and not self._has_dough
        if food.kind in ("pasta", "dumpling"):
            is_of_rolls = food.kind == "dumpling" and self.has(_BREAD, _POTATOES) and not self.has(_MEAT)
            return not (self._has_dough or is_of_rolls)
        return part in (_STARCH, _PULSE) or food.kind == "egg"

    @property
    def _titled_first(self) -> str | None:
        return next(iter(self._titled), None)

    @property
    def _has_dough(self) -> bool:
        """Then the recipe makes its own noodles or dumplings. A spoonful of flour only thickens a sauce."""
        flours = [line for line, food in self._lines if food.kind == "flour" or food.id == "semolina"]
        has_egg = any(food.kind == "egg" for food in self._named)
        least = _TELLING_GRAMS / 4 if has_egg else _TELLING_GRAMS
        return self._grams(flours) >= least or (has_egg and any(not line.quantity for line in flours))

    def _is_weighed(self, part: str) -> bool:
        """Bacon does not stand in for a dish's meat. A count that cannot be weighed may be a whole roast."""
        lines = [
            line
            for line in self._own
            if (food := self._foods.get(line.likely_food or "")) and not line.sub_recipe
            if _part_of(food) == part and line.quantity and food.id not in _FLAVOURING_MEATS
        ]
        return self._grams(lines) >= _TELLING_GRAMS or any(not self._grams([line]) for line in lines)

    def _grams(self, lines: Sequence[Ingredient]) -> float:
        return sum(weight_as_bought(line, self._foods) or 0 for line in lines)
