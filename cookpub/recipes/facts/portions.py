"""How many portions of a course some amounts make."""

from bisect import bisect
from fractions import Fraction
from math import log
from typing import NamedTuple

from cookpub.recipes.facts.nutrition import guess
from cookpub.recipes.facts.plate import FLESH, Part, drained, weight_of


class Portion(NamedTuple):
    grams: int
    kcal: int
    # How far the weight decides, from 0 to 1. The energy decides the rest.
    by_weight: float


# Model estimates.
PORTIONS = {
    "main": Portion(360, 570, 0.45),
    "soup": Portion(450, 330, 0.7),
    "side": Portion(200, 280, 0.5),
    "salad": Portion(270, 360, 0.6),
    "spread": Portion(70, 190, 0.6),
    "breakfast": Portion(230, 430, 0.3),
    "dessert": Portion(105, 330, 0.3),
    "bread": Portion(90, 240, 0.2),
    "drink": Portion(270, 200, 0.7),
    "basic": Portion(80, 170, 0.5),
}
_LIQUEUR = Portion(60, 150, 0.7)
# A thin basic recipe, such as a tomato or a dill sauce, is ladled rather than spooned.
_SAUCE, _THIN_KCAL = Portion(190, 240, 0.7), 2
# Meat or fish with little else is a main course all the same: its side dish is not listed.
_MOST_FLESH = 200
# Grams of a piece that is one person's, and how far the rest of the dish may disagree with their number.
_HELPING, _LEEWAY = (130, 400), 1.6
_USUAL_COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 20, 24, 30, 36, 40, 48, 60, 80, 100)
# What a dry food weighs once it is cooked, and the most water that a dish keeps beside that.
_SWELLING = {"rice": 2.6, "pasta": 2.3, "pulse": 2.3, "whole-grain": 2.6}
_WATER_KEPT = 0.6
_LEAST_GRAMS = 15
# More than this is seldom cooked at home, and more likely a misread amount or course.
_ON_A_PLATE, _MOST_AT_A_TABLE, _MOST_PIECES = ("main", "soup", "side", "salad", "breakfast"), 12, 60
_FAR_APART = 4.5


class Portions(NamedTuple):
    """What the amounts come to."""

    number: int | None
    course: str
    # Whether most of the dish could be weighed.
    is_weighed: bool

    @property
    def are_credible(self) -> bool:
        most = _MOST_AT_A_TABLE if self.course in _ON_A_PLATE else _MOST_PIECES
        return self.is_weighed and 0 < (self.number or 0) <= most

    def contradict(self, stated: Fraction) -> bool:
        """Only of a meal. A slice or a biscuit may be of any size."""
        is_comparable = self.number and self.is_weighed and self.course in ("main", "soup")
        return bool(is_comparable and not 1 / _FAR_APART < stated / (self.number or 1) < _FAR_APART)


def portions_in(parts: list[Part], course: str | None) -> Portions:
    # Much oil in a savoury dish is for frying.
    actions = frozenset({"fries"} if course in ("main", "side") else ())
    dish = [part for part in drained(parts, actions) if part.role == "dish"]
    course = course or _likely_course(dish)
    weighed = sum(part.grams or 0 for part in dish)
    guessed = sum(guess(part, dish)[0] for part in dish if not part.grams and not part.ingredient.quantity)
    return Portions(_count(dish, course), course, guessed <= weighed)


def _count(dish: list[Part], course: str) -> int | None:
    measured = [part for part in dish if part.ingredient.quantity and not part.ingredient.is_estimated]
    if not measured:
        return None
    each = [part for part in dish if part.ingredient.quantity and part.ingredient.per_serving]
    if 2 * sum(part in each for part in measured) >= len(measured):
        return 1
    grams, kcal = _size([part for part in dish if not part.ingredient.per_serving], dish, course)
    if grams < _LEAST_GRAMS and course != "drink":
        return None
    portion = PORTIONS[course]
    if course == "drink" and _is_liqueur(dish, grams, kcal):
        portion = _LIQUEUR
    elif course == "basic" and grams > 500 and kcal < _THIN_KCAL * grams:
        portion = _SAUCE
    # What is given for each person fills part of a portion, and the other amounts fill the rest.
    own_grams, own_kcal = _size(each, dish, "") if each else (0, 0)
    by_weight = grams / max(portion.grams - own_grams, portion.grams / 3)
    by_energy = kcal / max(portion.kcal - own_kcal, portion.kcal / 3)
    # Broth and tea have next to no energy, and feed people all the same.
    count = by_weight**portion.by_weight * max(by_energy, by_weight / 2.5) ** (1 - portion.by_weight)
    if course == "main" and all(part.ingredient.is_estimated for part in each):
        count = max(count, weight_of(dish, FLESH) / _MOST_FLESH)
        if (pieces := _helpings_of_flesh(dish)) and pieces / _LEEWAY <= count <= pieces * _LEEWAY:
            return pieces
    count = max(count, 1)
    above = bisect(_USUAL_COUNTS, count)
    return min(_USUAL_COUNTS[above - 1 : above + 1], key=lambda usual: abs(log(usual / count)))


def _helpings_of_flesh(dish: list[Part]) -> int | None:
    """Four trout or four chops are for four, where they are the only meat."""
    flesh = [part for part in dish if part.kind in FLESH]
    if len(flesh) != 1 or flesh[0].ingredient.unit not in ("pcs", "slice"):
        return None
    pieces = int(flesh[0].ingredient.quantity or 0)
    return pieces if pieces > 1 and _HELPING[0] <= (flesh[0].grams or 0) / pieces <= _HELPING[1] else None


def _size(parts: list[Part], dish: list[Part], course: str) -> tuple[float, float]:
    """Grams as served, and kcal."""
    solid = swelling = water = kcal = 0.0
    for part in parts:
        grams, energy = guess(part, dish)
        kcal += energy
        if part.kind in ("water", "stock"):
            water += grams
        else:
            solid += grams
        if part.food and part.food.dry and "cooked" not in part.qualities:
            swelling += grams * (_SWELLING.get(part.kind, 1) - 1)
    if course == "drink":
        return solid + water, kcal
    if course == "soup":
        # A soup's water often goes unlisted, and a long simmer boils some away.
        return solid + max(min(water * 0.85, solid * 4), swelling + solid * (0.2 if water else 0.6)), kcal
    return solid + max(swelling, min(water, solid * _WATER_KEPT)), kcal


def _likely_course(dish: list[Part]) -> str:
    whole = sum(part.grams or 0 for part in dish)
    is_sweet = weight_of(dish, ("sweet",)) > 0.08 * whole and not weight_of(dish, FLESH | {"aromatic"})
    return "dessert" if is_sweet else "main"


def _is_liqueur(dish: list[Part], grams: float, kcal: float) -> bool:
    """A bottle of something strong, as against one cocktail or a bowl of punch."""
    spirits = sum(
        part.grams or 0 for part in dish if part.kind == "alcohol" and (part.figures or (0,))[0] > 150
    )
    # An egg liqueur is weaker, and rich instead.
    share = 0.06 if kcal > _THIN_KCAL * grams else 0.12
    return spirits >= 200 and spirits > share * grams and weight_of(dish, ("water", "drink")) < spirits
