"""How much of what is bought can be eaten, without bones, shells, thick peel and a tin's liquid."""

from cookpub.foods.catalogue import Food
from cookpub.foods.qualifiers import Qualifiers
from cookpub.recipes.facts.weighing import measure_of
from cookpub.recipes.values import Ingredient

MEATS = frozenset({"poultry", "pork", "beef", "other-meat"})
# The share that is left. Whole birds, pork ribs and fruit follow USDA's refuse; the rest are estimates.
ON_THE_BONE = {"chicken-wing": 0.62, "chicken-thigh": 0.75, "chicken-feet": 0.6}
ON_THE_BONE |= {"pork-ribs": 0.7, "beef-ribs": 0.7, "oxtail": 0.5, "pork-knuckle": 0.65, "pig-feet": 0.5}
ON_THE_BONE |= {"rabbit": 0.75, "duck": 0.72, "goose": 0.81, "trout": 0.55, "carp": 0.5, "mackerel": 0.6}
ON_THE_BONE |= {"chicken-quarter": 0.72, "turkey-thigh": 0.8, "duck-leg": 0.72, "goose-leg": 0.8}
ON_THE_BONE |= dict.fromkeys(("poussin", "quail", "pheasant", "guinea-fowl", "pigeon", "rabbit-leg"), 0.75)
ON_THE_BONE |= {"lamb-leg": 0.79, "lamb-chop": 0.75, "lamb-shank": 0.7, "veal-shank": 0.7, "grass-carp": 0.55}
_WHOLE_BIRDS = {"chicken": 0.68, "turkey": 0.71}
_ANY_BONE, _WHOLE_FISH, _SHRIMP_IN_SHELL = 0.75, 0.55, 0.6
IN_THE_SHELL = {"mussels": 0.3, "clams": 0.2, "oysters": 0.2, "crab": 0.3, "lobster": 0.3, "crayfish": 0.2}
IN_THICK_PEEL = {"banana": 0.64, "watermelon": 0.52, "melon": 0.51, "pineapple": 0.51, "pumpkin": 0.7}
IN_THICK_PEEL |= {"avocado": 0.74, "mango": 0.71, "orange": 0.73, "pomegranate": 0.56}
_CITRUS, _JUICE, _ZEST = ("lemon", "lime", "orange", "mandarin", "grapefruit"), 0.55, 0.1
# A whole duck or goose leaves much of its fat in the pan. This is its roasted meat and skin.
ROASTED_WHOLE = {"duck": 0.38, "goose": 0.41}
_DRAINED = {"pulse": 0.6, "pod": 0.62, "mushroom": 0.58, "stem": 0.6, "pickle": 0.55, "fish": 0.75}
_DRAINED |= {"seafood": 0.55, "poultry": 0.7, "sweetcorn": 0.75}
# Less than this of tinned beans is the drained weight on the label, not a whole tin.
_FULL_TIN = 380


def edible_share(ingredient: Ingredient, food: Food, qualifiers: Qualifiers, grams: float) -> float:
    base = measure_of(ingredient.unit or "g")[0]
    if base == "ml" and "tin" not in qualifiers:
        return 1
    if "tinned" in qualifiers:
        is_whole_tin = base != "g" or "tin" in qualifiers or grams >= _FULL_TIN
        return _drained(food, qualifiers) if is_whole_tin and "net" not in qualifiers else 1
    if food.kind in MEATS or food.kind in ("fish", "offal"):
        return _off_the_bone(food, qualifiers, grams, base)
    if food.id in _CITRUS and base == "pcs" and qualifiers & {"juice", "zest"}:
        return _JUICE if "juice" in qualifiers else _ZEST
    if "peeled" in qualifiers or "boneless" in qualifiers:
        return 1
    if food.id == "shrimp":
        return _SHRIMP_IN_SHELL if "shell" in qualifiers else 1
    if food.id in IN_THICK_PEEL:
        # A piece's weight in the foods table is without its peel.
        return IN_THICK_PEEL[food.id] if base == "g" or not food.piece_g else 1
    return IN_THE_SHELL.get(food.id, 1)


def _drained(food: Food, qualifiers: Qualifiers) -> float:
    if food.kind == "fruit":
        return 0.6 if "drained" in qualifiers else 1
    return _DRAINED.get(food.id) or _DRAINED.get(food.kind, 1)


def _off_the_bone(food: Food, qualifiers: Qualifiers, grams: float, base: str) -> float:
    if "roasted whole" in qualifiers:
        return ROASTED_WHOLE[food.id]
    if "boneless" in qualifiers and "bone" not in qualifiers:
        return 1
    if food.id in ON_THE_BONE:
        return ON_THE_BONE[food.id]
    if food.id in _WHOLE_BIRDS and (qualifiers & {"whole", "part"} or base == "pcs" or grams >= 1000):
        return _WHOLE_BIRDS[food.id]
    if food.kind == "fish" and ("whole" in qualifiers or (base == "pcs" and (food.piece_g or 0) >= 250)):
        return _WHOLE_FISH
    return _ANY_BONE if "bone" in qualifiers else 1
