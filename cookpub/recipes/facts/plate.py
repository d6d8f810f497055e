"""How much of each ingredient reaches the plate."""

from collections.abc import Collection, Sequence
from typing import Literal

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.forms import Figures, figures_of
from cookpub.foods.qualifiers import Qualifiers, qualifiers_in
from cookpub.recipes.facts.waste import MEATS, ROASTED_WHOLE, edible_share
from cookpub.recipes.facts.weighing import qualifiers_of, weigh
from cookpub.recipes.values import Ingredient

FLESH = MEATS | {"fish", "seafood", "offal"}
_SEASONING = ("spice", "herb", "water", "tea")
_STOCK_BONES = ("chicken-carcass", "pork-bones", "marrow-bones")
# USDA has no row for these. Each is so much of another food, and the rest is water.
_MOSTLY = {"sourdough-starter": ("wheat-flour", 0.5), "rice-cake": ("rice-flour", 0.6)}
_MOSTLY |= {"tangyuan": ("rice-flour", 0.8), "liangpi": ("starch", 0.3), "seitan": ("wheat-gluten", 0.35)}
# What a heading such as "For the marinade" says of every line under it.
_SAID_BY_A_GROUP = frozenset({"serving", "marinade", "brine", "frying", "deep frying", "trimming"})
_SOAKS_UP_OIL = frozenset({"flour", "bread", "tuber", "dumpling"})
_FRIED = FLESH | _SOAKS_UP_OIL | {"tofu", "cheese", "fruiting", "cabbage", "mushroom", "pod", "nut", "pulse"}
# Model estimates, as shares: of the fried food's weight, of the marinated food's, and of the line itself.
_ABSORBED_OIL, _CLINGING_MARINADE, _BRINE, _COATING = 0.08, 0.2, 0.1, 0.5
_PAN_OIL_GRAMS, _BATH_OF_OIL_GRAMS, _WHOLE_BIRD_GRAMS = 25, 130, 1200
_FRIES = ("fry", "fried", "saut", "smaž", "smaz", "restu", "fritu", "炒", "煎", "炸")
_DEEP_FRIES = ("deep fry", "deep-fry", "deep fried", "deep-fried", "fryer", "fritu", "fritov", "炸")
_SOAKS = ("soak", "namoč", "namoc", "泡")


class Part:
    __slots__ = ("figures", "food", "grams", "ingredient", "kind", "qualifiers", "role")

    def __init__(self, ingredient: Ingredient, food: Food | None, qualifiers: Qualifiers) -> None:
        self.ingredient, self.food, self.qualifiers = ingredient, food, qualifiers
        self.kind = food.kind if food else ""
        self.grams = weigh(ingredient, food, qualifiers)
        self.figures: Figures | None = None
        # `aside` is optional, for serving or not eaten; `seasoning` is too slight to be missed.
        self.role: Literal["dish", "aside", "seasoning"] = "dish"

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


def weight_of(parts: list[Part], kinds: Collection[str]) -> float:
    return sum([part.grams or 0 for part in parts if part.kind in kinds])


def _mentions(method: str, words: tuple[str, ...]) -> bool:
    return any(word in method for word in words)


def _part(ingredient: Ingredient, foods: Foods, method: str) -> Part:
    food = foods.get(ingredient.food or "")
    soaks = food is not None and food.kind == "pulse" and _mentions(method, _SOAKS)
    qualifiers = qualifiers_of(ingredient, food, soaks)
    if ingredient.group:
        qualifiers |= qualifiers_in(ingredient.group) & _SAID_BY_A_GROUP
    part = Part(ingredient, food, qualifiers)
    if food:
        if part.grams:
            is_large = food.id in ROASTED_WHOLE and part.grams >= _WHOLE_BIRD_GRAMS
            if is_large and not qualifiers & {"boneless", "skinless"}:
                part.qualifiers |= {"roasted whole"}
            part.grams *= edible_share(ingredient, food, part.qualifiers, part.grams) * _kept(
                food, qualifiers
            )
        part.figures = figures_of(food, part.qualifiers, ingredient.text or ingredient.raw)
        if not part.figures and food.id in _MOSTLY:
            other, share = _MOSTLY[food.id]
            figures = figures_of(foods.get(other) or food, frozenset(), "")
            part.figures = figures and tuple(figure * share for figure in figures)
    if part.kind in _SEASONING and (ingredient.quantity is None or _is_infused(part)):
        part.role = "seasoning"
    elif ingredient.optional or "serving" in qualifiers or _is_not_eaten(part):
        part.role = "aside"
    return part


def _kept(food: Food, qualifiers: Qualifiers) -> float:
    if "brine" in qualifiers and food.group in ("sweets", "seasoning", "drinks", "oil"):
        return _BRINE
    return _COATING if "coating" in qualifiers and (food.kind == "flour" or "starch" in food.id) else 1


def _is_infused(part: Part) -> bool:
    return part.kind == "tea" and not part.figures


def _is_not_eaten(part: Part) -> bool:
    if not part.food:
        return bool(part.qualifiers & {"bones", "tool", "pie weights"})
    return part.food.id in _STOCK_BONES or (part.kind == "pulse" and "pie weights" in part.qualifiers)


def _drain_marinade(dish: list[Part]) -> None:
    marinade = [part for part in dish if "marinade" in part.qualifiers and part.kind not in _FRIED]
    grams = sum(part.grams or 0 for part in marinade)
    if grams and (clinging := _CLINGING_MARINADE * weight_of(dish, FLESH | {"tofu"})):
        for part in marinade:
            part.grams = part.grams and part.grams * min(1, clinging / grams)


def _drain_oil(dish: list[Part], method: str) -> None:
    """Of the fat that food is fried in, only what the food takes up is eaten."""
    fats = [part for part in dish if part.kind in ("oil", "solid-fat") and part.figures]
    if not fats or not (fried := weight_of(dish, _FRIED)):
        return
    starch = sum(part.grams or 0 for part in dish if part.food and part.food.id.endswith("starch"))
    # A batter's milk and eggs are fried with its flour.
    batter = min(weight_of(dish, _SOAKS_UP_OIL) + starch, weight_of(dish, ("milk", "egg", "yogurt", "water")))
    absorbed = _ABSORBED_OIL * (fried + starch + batter)
    for fat in fats:
        is_for_frying = bool(fat.qualifiers & {"frying", "deep frying"})
        if fat.grams:
            if fat.grams > 2 * _PAN_OIL_GRAMS and (is_for_frying or _is_bath(fat, dish, fried, method)):
                fat.grams = min(fat.grams, max(absorbed, _PAN_OIL_GRAMS))
        elif is_for_frying or _is_plain_frying_oil(fat, method):
            is_deep = "deep frying" in fat.qualifiers or _mentions(method, _DEEP_FRIES)
            soaks = is_deep or (is_for_frying and _is_floured(dish, fried))
            fat.grams = absorbed if soaks else min(absorbed, _PAN_OIL_GRAMS)
            # Oil "or lard" is one bath.
            absorbed -= fat.grams


def _is_plain_frying_oil(fat: Part, method: str) -> bool:
    is_plain = fat.kind == "oil" and fat.ingredient.quantity is None and "trimming" not in fat.qualifiers
    return is_plain and _mentions(method, _FRIES)


def _is_floured(dish: list[Part], fried: float) -> bool:
    has_flour = any(part.kind == "flour" and (part.grams is None or part.grams >= 50) for part in dish)
    return has_flour and weight_of(dish, ("water", "stock")) <= fried


def _is_bath(fat: Part, dish: list[Part], fried: float, method: str) -> bool:
    """Whether much fat, with no word of its use, is for frying rather than for a cake or a sauce."""
    grams = fat.grams or 0
    if grams < _BATH_OF_OIL_GRAMS or (fat.food and ("butter" in fat.food.id or fat.food.id == "margarine")):
        return False
    if weight_of(dish, ("flour",)) and weight_of(dish, ("sweet",)) >= grams / 2:
        return False
    if _mentions(method, _FRIES):
        return fried >= 100
    return grams >= 400 and weight_of(dish, FLESH | _SOAKS_UP_OIL) >= 100 and grams > 0.7 * fried
