"""Amounts as a shop sells them: grams, millilitres, pieces, bunches and heads."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from cookpub.foods.packs import pack_of
from cookpub.foods.table import Food
from cookpub.foods.unit_weights import usual_grams
from cookpub.quantities.amounts import USUAL_ML, Amount
from cookpub.quantities.units import CONTAINERS

FLESH = ("poultry", "pork", "beef", "other-meat", "fish", "seafood", "offal", "cured-meat")
WHOLE_ANIMALS = ("chicken", "duck", "goose", "turkey", "rabbit")
# One piece of these is a pot or a packet.
_IN_POTS = ("yogurt", "cream", "fresh-cheese", "solid-fat", "baking", "tomato-paste", "jam")
IN_TINS = ("canned-tomatoes", "coconut-milk", "condensed-milk", "evaporated-milk", "baked-beans")
_LOAVES = ("bread", "rye-bread", "wholemeal-bread")
_MOST_LOAVES = 3
_MOST_POTS = 12
# Nobody buys peppercorns or prunes by the piece.
_LIGHTEST_PIECE = 30
# From so many grams or millilitres, the step that an amount is rounded up to.
_STEPS = {0: 5, 50: 10, 500: 50, 1000: 100}
_COUNTER_STEPS = {0: 50, 1000: 100}
_PRODUCE_STEPS = {0: 50, 1000: 100, 3000: 500}
# Packs come in multiples of this: 125 g, 375 ml.
_ROUND = 25
# Up to so many grams, a home is likely to have it. By a food's id or kind.
_STAPLES = {"salt": 250, "spice": 100, "herb": 30, "oil": 500, "condiment": 150, "stock": 50, "baking": 60}
_STAPLES |= {"flour": 100, "sugar": 100, "brown-sugar": 60, "icing-sugar": 60, "rock-sugar": 60, "honey": 60}
_STAPLES |= {"sesame": 30, "lard": 60, "ghee": 60}
_KEEPS_LIKE_A_STAPLE = 90


def grams_in(unit: str, food: Food | None) -> Fraction | None:
    """What one of a unit weighs: by the foods table where that tells, and else as it usually does."""
    one = Amount(Fraction(1), unit)
    if (exact := one.to("g", food)) or not food:
        return exact
    if millilitres := one.to("ml") or USUAL_ML.get(unit):
        return Fraction(str(millilitres)) * (food.density or Fraction(str(usual_grams("ml", food))))
    if unit == "pcs" and food.kind in FLESH and food.id not in WHOLE_ANIMALS:
        return None  # It may be a slice or a whole roast.
    grams = usual_grams(unit, food)
    is_a_pot = not grams and unit == "pcs" and (food.kind in _IN_POTS or food.id in _IN_POTS + IN_TINS)
    if is_a_pot:
        grams = usual_grams("pack", food) or usual_grams("can", food)
    if (is_a_pot or unit in CONTAINERS) and (pack := _pack_like(grams, food)):
        return pack
    return Fraction(str(grams)) if grams else None


def _pack_like(grams: float | None, food: Food) -> Fraction | None:
    """The shop's pack, if it is about that size or none is known: a tin of coconut milk is 400 ml."""
    pack = pack_of(food)
    packed = pack.to("g", food) if pack and pack.base in ("g", "ml") else None
    return packed if packed and (not grams or abs(packed - grams) <= grams / 20) else None


def can_be_weighed(amount: Amount, food: Food | None) -> bool:
    """ "200 máslo" is grams with the unit forgotten, not 200 packs."""
    if food and amount.unit == "pcs" and amount.value > _MOST_POTS and not food.piece_g:
        return bool(grams_in("pcs", food) and usual_grams("pcs", food))
    return bool(grams_in(amount.unit, food))


def value_in(amount: Amount, unit: str, food: Food | None) -> Fraction | None:
    if (exact := amount.to(unit, food)) is not None:
        return exact
    own, other = grams_in(amount.unit, food), grams_in(unit, food)
    return amount.value * own / other if own and other else None


def sold_in(
    units: set[str], food: Food | None, is_fresh_herb: bool = False, is_preserved: bool = False
) -> str:
    """The one unit for a line that recipes ask for in these. They must all convert to each other."""
    bases = {Amount(Fraction(1), unit).base for unit in units}
    only = min(bases) if len(bases) == 1 else None
    if not food or not all(grams_in(unit, food) for unit in units):
        return min(bases)
    pack = pack_of(food)
    packed = "bunch" if is_fresh_herb else pack.unit if pack and not is_preserved else "g"
    if packed == "head" or food.kind in ("egg", "citrus-seasoning"):
        return packed if grams_in(packed, food) else "g"
    if only in CONTAINERS | {"loaf"} or (only == "bunch" and packed != "g"):
        return only
    if only == "pcs" and packed != "bunch" and _is_counted(food):
        return only
    if packed == "pcs":
        return "pcs" if only != "g" and food.piece_g else "g"
    if packed == "bunch":
        return "g" if only == "g" else "bunch"
    return "g" if food.kind == "herb" else packed


def _is_counted(food: Food) -> bool:
    is_produce = food.group in ("vegetables", "fruit") or food.kind == "aromatic"
    is_a_sachet = food.kind == "baking" or food.id == "vanilla-sugar"
    return (
        bool(food.piece_g and (is_produce or is_a_sachet)) or (grams_in("pcs", food) or 0) >= _LIGHTEST_PIECE
    )


def rounded_up(amount: Amount, food: Food | None) -> Amount:
    """4812 g of potatoes is 5 kg, and 387 ml of milk is 390 ml. Rounding never opens another pack."""
    value, unit = amount
    if unit not in ("g", "ml"):
        return Amount(Fraction(ceil(value)), unit)
    pack = food and pack_of(food)
    size = pack.to(unit) if pack else None
    steps = _steps_for(food)
    step = max(step for least, step in steps.items() if value >= least)
    if steps is _STEPS and value < 1000 and value % _ROUND == 0:
        return amount
    return Amount(Fraction(min(ceil(value / each) * each for each in (step, size or step))), unit)


def _steps_for(food: Food | None) -> dict[int, int]:
    if food and food.kind in (*FLESH, "cheese", "bread") and not pack_of(food):
        return _COUNTER_STEPS
    is_produce = food and (food.group in ("vegetables", "fruit", "tubers") or food.kind == "aromatic")
    return _PRODUCE_STEPS if is_produce and not (food and food.dry) else _STEPS


def is_staple(food: Food | None, amounts: Sequence[Amount]) -> bool:
    """Salt, spices, oil, or a spoonful of something that keeps."""
    if not food or not (most := _STAPLES.get(food.id) or _STAPLES.get(food.kind)):
        return False
    keeps = food.long_cycle or food.keeps.get(food.zone, 0) >= _KEEPS_LIKE_A_STAPLE
    if not keeps or any(amount.unit in CONTAINERS for amount in amounts):
        return False
    if food.kind == "baking" and any(amount.unit == "pcs" for amount in amounts):
        return False
    grams = [value_in(amount, "g", food) for amount in amounts]
    return None not in grams and sum(filter(None, grams)) <= most


def in_loaves(amount: Amount, food: Food | None) -> Amount:
    """A piece of bread is a slice in a recipe, but a loaf on a receipt."""
    is_loaf = food and food.id in _LOAVES and amount.unit == "pcs" and amount.value <= _MOST_LOAVES
    return Amount(amount.value, "loaf") if is_loaf else amount


def as_bought(amount: Amount, food: Food | None) -> Amount:
    """A piece of garlic is a clove in a recipe, but a head in a shop."""
    amount = in_loaves(amount, food)
    return Amount(amount.value, "head") if food and food.id == "garlic" and amount.unit == "pcs" else amount
