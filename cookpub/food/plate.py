"""How much of each ingredient reaches the plate, and a guess at the size of what is not known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cookpub.food.foods import Food, Foods
from cookpub.food.forms import Figures, figures_of
from cookpub.food.ingredients import Ingredient
from cookpub.food.qualifiers import Qualifiers, qualifiers_in
from cookpub.food.waste import MEATS, ROASTED_WHOLE, edible_share
from cookpub.food.weighing import qualifiers_of, weigh

FLESH = MEATS | {"fish", "seafood", "offal"}
_FATS = ("oil", "solid-fat")
_SEASONING = ("spice", "herb", "water", "tea")
_SOAKS_UP_OIL = frozenset({"flour", "bread", "tuber", "dumpling"})
_FRIED = FLESH | _SOAKS_UP_OIL | {"tofu", "cheese", "fruiting", "cabbage", "mushroom", "pod", "nut", "pulse"}
_PASSED_ON_ROLES = frozenset({"serving", "marinade", "brine", "frying", "deep frying", "trimming"})
# Model estimates, as shares: of the fried food's weight, of the marinated food's, and of the line itself.
_ABSORBED_OIL, _CLINGING_MARINADE, _BRINE, _COATING = 0.08, 0.2, 0.1, 0.5
_PAN_OIL_GRAMS, _BATH_OF_OIL_GRAMS = 25, 130
_FRIES = ("fry", "fried", "saut", "smaž", "smaz", "restu", "fritu", "炒", "煎", "炸")
_DEEP_FRIES = ("deep fry", "deep-fry", "deep fried", "deep-fried", "fryer", "fritu", "fritov", "炸")
_SOAKS = ("soak", "namoč", "namoc", "泡")


@dataclass(slots=True)
class Part:
    ingredient: Ingredient
    food: Food | None
    qualifiers: Qualifiers
    grams: float | None
    figures: Figures | None
    # `aside` is optional, for serving or not eaten; `seasoning` is too slight to be missed.
    role: Literal["dish", "aside", "seasoning"]

    @property
    def kind(self) -> str:
        return self.food.kind if self.food else ""

    @property
    def is_counted(self) -> bool:
        return self.role == "dish" and self.grams is not None and self.figures is not None


def parts_of(ingredients: Sequence[Ingredient], foods: Foods, method: str = "") -> list[Part]:
    method = method.lower().replace("air fr", "").replace("air-fr", "").replace("空气炸", "")
    parts = [_part(ingredient, foods, method) for ingredient in ingredients]
    dish = [part for part in parts if part.role == "dish"]
    _drain_marinade(dish)
    _drain_oil(dish, method)
    return parts


def _mentions(method: str, words: tuple[str, ...]) -> bool:
    return any(word in method for word in words)


def _part(ingredient: Ingredient, foods: Foods, method: str) -> Part:
    food = foods.get(ingredient.food or "")
    kind = food.kind if food else ""
    qualifiers = qualifiers_of(ingredient, food, soaks=kind == "pulse" and _mentions(method, _SOAKS))
    if ingredient.group:
        qualifiers |= qualifiers_in(ingredient.group) & _PASSED_ON_ROLES
    grams = weigh(ingredient, food, qualifiers)
    if food and grams:
        if food.id in ROASTED_WHOLE and grams >= 1200 and not qualifiers & {"boneless", "skinless"}:
            qualifiers |= {"roasted whole"}
        grams *= edible_share(ingredient, food, qualifiers, grams)
        if (
            kind not in FLESH
            and "brine" in qualifiers
            and food.group in ("sweets", "seasoning", "drinks", "oil")
        ):
            grams *= _BRINE
        elif "coating" in qualifiers and (kind == "flour" or "starch" in food.id):
            grams *= _COATING
    figures = figures_of(food, qualifiers, ingredient.text or ingredient.raw) if food else None
    part = Part(ingredient, food, qualifiers, grams, figures, "dish")
    if (kind in _SEASONING and not part.is_counted and (grams or 0) < 30) or (kind == "water" and not grams):
        part.role = "seasoning"
    elif ingredient.optional or "serving" in qualifiers or _is_not_eaten(part):
        part.role = "aside"
    elif kind == "tea" and "liquid" not in qualifiers and food and food.id != "matcha":
        part.role = "seasoning"
    return part


def _is_not_eaten(part: Part) -> bool:
    if "not eaten" in part.qualifiers and part.kind in ("", "pulse"):
        return True
    return "bones" in part.qualifiers and (not part.food or "bone" in part.food.id)


def _weight(parts: list[Part], kinds: frozenset[str]) -> float:
    return sum(part.grams or 0 for part in parts if part.kind in kinds)


def _drain_marinade(dish: list[Part]) -> None:
    marinade = [
        part for part in dish if "marinade" in part.qualifiers and part.kind not in _FRIED and part.grams
    ]
    if marinade and (clinging := _CLINGING_MARINADE * _weight(dish, FLESH | {"tofu"})):
        share = min(1, clinging / sum(part.grams or 0 for part in marinade))
        for part in marinade:
            part.grams = (part.grams or 0) * share


def _drain_oil(dish: list[Part], method: str) -> None:
    """Of the fat that food is fried in, only what the food takes up is eaten."""
    fats = [part for part in dish if part.kind in _FATS and part.figures]
    if not fats or not (fried := _weight(dish, _FRIED)):
        return
    starchy = _weight(dish, _SOAKS_UP_OIL)
    is_wet = _weight(dish, frozenset({"water", "stock"})) > fried
    # A batter's milk and eggs are fried with its flour.
    batter = min(starchy, _weight(dish, frozenset({"milk", "egg", "yogurt", "water"})))
    absorbed = _ABSORBED_OIL * (fried + batter)
    for part in fats:
        is_deep = "deep frying" in part.qualifiers
        is_for_frying = is_deep or "frying" in part.qualifiers
        if part.grams:
            if part.grams > 2 * _PAN_OIL_GRAMS and (is_for_frying or _is_bath(part, dish, fried, method)):
                part.grams = min(part.grams, max(absorbed, _PAN_OIL_GRAMS))
        elif (part.ingredient.quantity is None and "trimming" not in part.qualifiers) or is_for_frying:
            if is_for_frying or (part.kind == "oil" and _mentions(method, _FRIES)):
                is_deep = is_deep or _mentions(method, _DEEP_FRIES)
                soaks = is_deep or (is_for_frying and not is_wet and _is_floured(dish))
                part.grams = absorbed if soaks else min(absorbed, _PAN_OIL_GRAMS)


def _is_floured(dish: list[Part]) -> bool:
    return any(part.kind == "flour" and (part.grams is None or part.grams >= 50) for part in dish)


def _is_bath(fat: Part, dish: list[Part], fried: float, method: str) -> bool:
    """Whether much oil, with no word of its use, is for frying rather than for a cake or a sauce."""
    grams = fat.grams or 0
    if grams < _BATH_OF_OIL_GRAMS or (
        fat.kind != "oil" and fat.food and fat.food.id in ("butter", "margarine")
    ):
        return False
    if _weight(dish, frozenset({"flour"})) and _weight(dish, frozenset({"sweet"})) >= grams / 2:
        return False
    if _mentions(method, _FRIES):
        return fried >= 100
    return grams >= 400 and _weight(dish, FLESH | _SOAKS_UP_OIL) >= 100 and grams > 0.7 * fried
