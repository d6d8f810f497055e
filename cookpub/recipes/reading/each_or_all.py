"""Whether the weight beside a count is that of one piece or of all, judged by what one usually weighs."""

import re

from cookpub.foods.catalogue import Food, load_foods
from cookpub.foods.unit_weights import all_weights, usual_grams
from cookpub.quantities import units
from cookpub.quantities.amounts import Amount
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.roles import says_each_or_all
from cookpub.recipes.values import Role

_FLESH = ("poultry", "pork", "beef", "other-meat", "fish")
# These come from a factory in one size, so a weight that matches it is no chance.
_ONE_SIZE = ("fresh-cheese", "cream", "yogurt", "solid-fat")
_MOST_PACKS = 6
# How many times a weight may differ from the usual one.
_SAME, _NEAR, _FAR = 1.3, 1.6, 2


def checked_role(text: str, name: str, count: Measure, unit: str | None, weight: Measure, role: Role) -> Role:
    """`role` is PACK or SECOND, as the word order suggests. UNPLACED where the food speaks against it."""
    if count.quantity < 2 or unit in units.MEASURED or weight.unit in units.SPOONS:
        return role
    if re.search("[一-鿿]", text):  # Chinese says 每 where it means each.
        return role
    amount = Amount(weight.quantity, weight.unit or "")
    grams = amount.to("g") or amount.to("ml")
    if not grams or says_each_or_all(text, count, weight) or not (food := load_foods().match(name)):
        return role
    if not (usual := _usual(food, unit)):
        return role
    as_each, as_all = _apart(float(grams), usual), _apart(float(grams / count.quantity), usual)
    follows_the_name = name[:4] in text[count.end : weight.start]
    if unit in units.CONTAINERS:
        # "2 plechovky rajčat (800 g)"
        is_doubtful = role is Role.PACK and follows_the_name and weight.unit in units.METRIC and as_all < 1.1
    elif role is Role.PACK:
        # "4 (1 pound) chicken breasts"
        is_doubtful = "(" in text[count.end : weight.start] and as_all < as_each > _FAR
    elif _is_one_size(food) and as_each < _SAME and count.quantity <= _MOST_PACKS:
        return Role.PACK  # "2 tvarohy (250 g)"
    else:
        # "4 salmon fillets (6 oz)". Small onions and potatoes vary too much to tell.
        is_a_cut = unit == "pcs" and food.kind in _FLESH and _has_its_own_size(food)
        is_doubtful = is_a_cut and as_each < _NEAR and as_all > _FAR
    return Role.UNPLACED if is_doubtful else role


def _usual(food: Food, unit: str | None) -> float | None:
    if unit != "pcs":
        return usual_grams(unit or "", food)
    piece = float(food.piece_g or 0) or usual_grams("pcs", food)
    return piece or (usual_grams("pack", food) if _is_one_size(food) else None)


def _has_its_own_size(food: Food) -> bool:
    """A piece of "beef" may weigh anything."""
    return bool(food.piece_g) or food.kind == "fish" or food.id in all_weights()["pcs"].keys() - _FLESH


def _is_one_size(food: Food) -> bool:
    return food.kind in _ONE_SIZE or food.id == "mozzarella" or food.id.endswith("chocolate")


def _apart(one: float, other: float) -> float:
    return max(one / other, other / one)
