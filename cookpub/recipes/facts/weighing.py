"""What an ingredient weighs, whatever the unit that the cook wrote."""

from fractions import Fraction
from functools import cache

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.forms import form_of
from cookpub.foods.qualities import Qualities
from cookpub.foods.table import food_set
from cookpub.foods.unit_weights import usual_grams
from cookpub.quantities.amounts import USUAL_ML, Amount
from cookpub.recipes.values import Ingredient

_AMERICAN_CUP = 240
_SIZES = {"tiny": 0.25, "small": 0.65, "large": 1.4}
_EGG_SIZES = {"small": 0.85}
# A larger count is grams with the unit forgotten, or pieces of some other size: "200 máslo".
_MOST_PACKS, _MOST_COUNTED_GRAMS = 6, 10_000
_FEWEST_GRAMS = 50
_SWELLING, _WHOLE_FISH = 2.5, 500
_FLESH = ("poultry", "pork", "beef", "other-meat", "fish")
_JOINT, _PORTION_OF_FLESH, _THIN_SLICE, _FLORET = 1400, 170, 15, 20
# A shop tells these apart, and the scales do not.
_WEIGHED_AS = {"in liquid": "tinned", "dry": "dried"}


def weight_as_bought(ingredient: Ingredient, foods: Foods) -> float | None:
    """In grams, with bones and a tin's liquid; of a range, the middle."""
    food = foods.get(ingredient.food or "")
    return weigh(ingredient, food, qualities_of(ingredient, food))


def grams_of(ingredient: Ingredient, foods: Foods) -> Fraction | None:
    """The same, for sums that must stay exact."""
    grams = weight_as_bought(ingredient, foods)
    return None if grams is None else Fraction(grams).limit_denominator(1000)


def has_lost_its_grams(ingredient: Ingredient, foods: Foods) -> bool:
    """As "200 máslo" has: nobody counts so many of something that comes in no pieces."""
    if ingredient.unit != "pcs" or (ingredient.quantity or 0) < _FEWEST_GRAMS or ingredient.not_scaled:
        return False
    food = foods.get(ingredient.food or "")
    return bool(food and not food.piece_g and not usual_grams("pcs", food) and ingredient.is_bare_count)


def qualities_of(ingredient: Ingredient, food: Food | None, soaks: bool = False) -> Qualities:
    """The line's own qualities, and those that follow from its unit. `soaks` is what the method does."""
    qualities, unit = ingredient.qualities, ingredient.unit
    qualities |= {same for said, same in _WEIGHED_AS.items() if said in qualities}
    if not food or not unit:
        return qualities
    if unit in ("can", "jar") or ("tin" in qualities and unit in ("g", "oz", "ml")):
        qualities |= {"tinned"}
    base, size = measure_of(unit)
    if food.kind == "pulse":
        if "tinned" in qualities or _are_ready_beans(ingredient, food, qualities, soaks):
            qualities |= {"cooked", "tinned"} if unit == "oz" else {"cooked"}
    elif food.kind == "rice" and (unit == "bowl" or _is_much_rice(ingredient, qualities)):
        qualities |= {"cooked"}
    elif food.dry and base == "ml" and size * _middle(ingredient) >= 60 and unit not in ("tsp", "tbsp"):
        qualities |= {"liquid"}
    elif food.id == "tuna" and "tinned" not in qualities and "boneless" in qualities:
        qualities |= {"fresh"}
    return qualities


def _is_much_rice(ingredient: Ingredient, qualities: Qualities) -> bool:
    """Nobody cooks "4 cups rice, cooked" from four dry cups."""
    is_measured_cooked = "cooked later" in qualities and "cook it" not in qualities
    return is_measured_cooked and ingredient.unit == "cup" and _middle(ingredient) >= 3


def _is_in_american_cups(ingredient: Ingredient) -> bool:
    return ingredient.language == "en" and any(number.measure.unit == "cup" for number in ingredient.numbers)


def _are_ready_beans(ingredient: Ingredient, food: Food, qualities: Qualities, soaks: bool) -> bool:
    """In English, beans by the cup or in a tin's ounces are cooked ones unless the recipe says otherwise."""
    if "dried" in qualities or "soaked" in qualities:
        return False
    if "drained" in qualities:
        return "lentils" not in food.id
    if soaks or food.id in ("lentils", "red-lentils", "split-peas", "mung-beans"):
        return False
    ounces = _middle(ingredient) if ingredient.unit == "oz" else 0
    return _is_in_american_cups(ingredient) or 14 <= ounces < 16


@cache
def measure_of(unit: str) -> tuple[str, float]:
    """A unit as so many g or ml. Any other unit is one of itself."""
    if unit in USUAL_ML:
        return "ml", USUAL_ML[unit]
    one = Amount(Fraction(1), unit)
    return one.base, float(one.to(one.base) or 1)


def _middle(ingredient: Ingredient) -> float:
    least, most = ingredient.quantity, ingredient.quantity_max
    low, high = 0 if least is None else float(least), 0 if most is None else float(most)
    # So wide a range is a slip, as in "2-25 pounds".
    return (low + high) / 2 if high and (high < 5 * low or not low) else low


def weigh(ingredient: Ingredient, food: Food | None, qualities: Qualities) -> float | None:
    count, unit, total = _middle(ingredient), ingredient.unit, ingredient.total
    if total and (not unit or _exactness(total.unit) > _exactness(unit) or _is_a_sum(ingredient)):
        # A total is that of a range's upper end.
        share = count / float(ingredient.quantity_max) if ingredient.quantity_max else 1
        count, unit = float(total.value) * share, total.unit
    if not count or not unit:
        return None
    base, size = measure_of(unit)
    if base == "g":
        return count * size
    if base == "ml":
        if unit == "cup" and _is_in_american_cups(ingredient):
            size = _AMERICAN_CUP
        heap = 1 if "heaped" not in qualities else 1.1 if unit == "cup" else 1.5
        return count * size * heap * _density(food, qualities)
    is_cut_thin = ingredient.language == "zh"
    if unit == "pcs":
        each = _piece(food, count, qualities) or _one_pack(ingredient, food, count)
    elif unit == "slice" and is_cut_thin and food and food.kind in _FLESH and not food.piece_g:
        each = _THIN_SLICE
    else:
        each = _other_unit(unit, food, qualities)
    return count * each if each and count * each <= _MOST_COUNTED_GRAMS else None


def _is_a_sum(ingredient: Ingredient) -> bool:
    """Whether the total is more than the quantity of its own kind: "1 lb 4 oz", "1 cup plus 2 tbsp"."""
    whole = ingredient.total.to(ingredient.unit or "") if ingredient.total else None
    return bool(whole and whole > (ingredient.quantity_max or ingredient.quantity or 0))


def _exactness(unit: str) -> int:
    base = measure_of(unit)[0]
    return 3 if base == "g" else 0 if base != "ml" else 2 if unit in ("ml", "cl", "dl", "l") else 1


def _density(food: Food | None, qualities: Qualities) -> float:
    if food and (form := form_of(food, qualities)) and form.density:
        return form.density
    return float(food.density) if food and food.density else usual_grams("ml", food) or 1


def _other_unit(unit: str, food: Food | None, qualities: Qualities) -> float | None:
    if unit == "head" and food and food.piece_g and food.id != "garlic":
        return _piece(food, 1, qualities)
    grams = usual_grams(unit, food)
    if grams and unit == "serving" and "cooked" in qualities and food and food.dry:
        return grams * _SWELLING
    return grams and grams * (1 if unit == "clove" else _size(qualities, _SIZES) ** 0.7)


def _piece(food: Food | None, count: float, qualities: Qualities) -> float | None:
    if not food:
        return None
    if "tinned" in qualities and count <= 3 and food.kind not in ("pickle", "aromatic"):
        return usual_grams("can", food)
    for part in ("slice", "leaf"):
        if part in qualities and (part == "slice" or food.kind in ("leafy", "cabbage", "herb")):
            return usual_grams(part, food)
    if "floret" in qualities:
        return _FLORET
    if food.kind == "fish" and "boneless" in qualities:
        return min(_PORTION_OF_FLESH, float(food.piece_g or 0) or usual_grams("pcs", food) or 0)
    if (
        food.kind == "fish"
        and "whole" in qualities
        and not food.piece_g
        and food.id not in food_set("own size fish")
    ):
        return _WHOLE_FISH
    if count <= 1 and food.kind in _FLESH[1:4] and (food.id in food_set("joints") or "joint" in qualities):
        return _JOINT
    if (
        food.id in food_set("whole animals")
        and "whole" not in qualities
        and (count > 2 or qualities & {"boneless", "part"})
    ):
        return 170
    if grams := float(food.piece_g or 0) or usual_grams("pcs", food):
        if "wedge" in qualities and (food.group == "fruit" or food.kind == "citrus-seasoning"):
            return grams / 8
        if food.id in food_set("one size") or food.id in food_set("whole animals"):
            return grams
        return grams * _size(qualities, _EGG_SIZES if food.kind == "egg" else _SIZES)
    return None


def _one_pack(ingredient: Ingredient, food: Food | None, count: float) -> float | None:
    """In Czech, "2 ks šlehačka" are two pots of it. In English, "3 chocolate squares" are no bars."""
    is_in_packs = ingredient.language == "cs" or count <= 1 or not ingredient.is_bare_count
    if not food or food.kind == "oil" or ingredient.not_scaled or ingredient.language == "zh":
        return None
    return (
        usual_grams("pack", food) if is_in_packs and count <= _MOST_PACKS and food.kind != "flour" else None
    )


def _size(qualities: Qualities, sizes: dict[str, float]) -> float:
    return next((factor for size, factor in sizes.items() if size in qualities), 1)
