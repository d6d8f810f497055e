"""The nutrients of a whole dish, summed from its ingredients."""

from typing import NamedTuple

from cookpub.recipes.facts.plate import FLESH, Part, drained

# With more of the dish's likely energy missing than this, a sum would mislead.
_MOST_MISSING = 0.25
# So few kcal cannot mislead, even in a cup of tea.
_SLIGHT_KCAL = 20
_STAPLES = frozenset({"rice", "pasta", "tuber", "pulse", "whole-grain", "dumpling", "tofu", "porridge"})
# Grams of a food that a recipe lists with no amount, and kcal in a gram of one that has no figures.
_GRAMS = {"vegetables": 80, "fruit": 60, "dairy": 50, "oil": 15, "nuts": 20, "sweets": 25, "drinks": 30}
_GRAMS |= {"animal": 100, "grains": 100, "seasoning": 8}
_KCAL = {"vegetables": 0.3, "fruit": 0.6, "oil": 8.5, "nuts": 6, "sweets": 3.8, "drinks": 0.5, "grains": 3}
_KCAL |= {"seasoning": 1.2, "tubers": 1, "tea": 0}
_ANY_KCAL, _LIQUID_KCAL = 2.0, 1.2
_ANY_GRAMS, _ANY_PIECE, _ANY_PACK, _TRIMMING = 30, 60, 250, 10


class Nutrients(NamedTuple):
    kcal: float
    protein_g: float
    fat_g: float
    carbohydrate_g: float
    fibre_g: float
    left_out: list[str]


def nutrients_of(parts: list[Part], actions: frozenset[str]) -> Nutrients | None:
    """For the whole dish; None if too little of it is known."""
    parts = drained(parts, actions)
    counted, left_out = [], []
    for part in parts:
        if part.role == "dish" and part.grams is not None and part.figures:
            counted.append([figure * part.grams / 100 for figure in part.figures])
        elif part.role != "seasoning":
            left_out.append(part)
    if not counted:
        return None
    kcal, protein, fat, carbohydrate, fibre = map(sum, zip(*counted, strict=True))
    dish, unknown = ([part for part in some if part.role == "dish"] for some in (parts, left_out))
    missing = sum(guess(part, dish)[1] for part in unknown)
    if missing > max(_SLIGHT_KCAL, _MOST_MISSING * (kcal + missing)) or any(
        _is_main(part, dish) for part in unknown
    ):
        return None
    lines = list(dict.fromkeys(part.ingredient.raw for part in left_out))
    return Nutrients(kcal, protein, fat, carbohydrate, fibre, lines)


def guess(part: Part, dish: list[Part]) -> tuple[float, float]:
    """Likely grams and kcal, even of a line that cannot be counted. They are never shown."""
    part = part.likely if part.likely and part.likely.grams else part
    grams = part.grams or _grams(part, dish)
    if part.figures:
        return grams, grams * part.figures[0] / 100
    if part.food and part.food.id in ("sweetener", "konjac", "coffee"):
        return grams, 0
    if part.food:
        return grams, grams * _KCAL.get(part.food.group, _ANY_KCAL)
    return grams, grams * (_LIQUID_KCAL if part.ingredient.unit in ("ml", "dl", "l", "cup") else _ANY_KCAL)


def _is_main(part: Part, dish: list[Part]) -> bool:
    """Whether a line with no weight is what the dish is made of: its only meat, staple or flour."""
    if part.grams or part.qualities & {"trimming", "coating"}:
        return False
    weighed = {other.kind for other in dish if (other.grams or 0) >= 100}
    if part.kind in FLESH:
        return not weighed & FLESH
    if part.kind == "flour":
        return not weighed & (FLESH | _STAPLES | {"flour", "stock", "fruiting", "cheese"})
    # Rice that is listed after a curry, with no amount, is its side dish.
    is_early = 2 * dish.index(part) < len(dish)
    return part.kind in _STAPLES and (is_early or not weighed & (FLESH | _STAPLES))


def _grams(part: Part, dish: list[Part]) -> float:
    count, unit = part.ingredient.quantity, part.ingredient.unit
    if _is_main(part, dish):
        return 250 if part.food and part.food.dry else 500
    if count:
        return min(float(count) * (_ANY_PIECE if unit == "pcs" else _ANY_PACK), 500)
    if part.ingredient.not_scaled and any(not number.measure.start for number in part.ingredient.numbers):
        return _ANY_PACK
    # Several foods on one line with no amounts are toppings, and a late staple is a side dish.
    is_one_of_several = len(part.ingredient.text) < len(part.ingredient.raw)
    if part.qualities & {"trimming", "coating"} or is_one_of_several or part.kind in _STAPLES:
        return _TRIMMING
    if part.kind in ("aromatic", "citrus-seasoning", "flour", "dried-fruit"):
        return 25
    return _GRAMS.get(part.food.group, _ANY_GRAMS) if part.food else _ANY_GRAMS
