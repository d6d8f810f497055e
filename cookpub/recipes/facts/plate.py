"""How much of each ingredient reaches the plate."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.forms import Figures, figures_of, shares_left
from cookpub.foods.qualities import Qualities
from cookpub.foods.table import food_set
from cookpub.recipes.facts.weighing import measure_of, qualities_of, weigh
from cookpub.recipes.values import Ingredient

_BONY = frozenset({"poultry", "pork", "beef", "other-meat", "fish", "offal"})
FLESH = _BONY | {"seafood"}
_SEASONING = ("spice", "herb", "water", "tea")
# USDA has no row for these. Each is so much of another food, and the rest is water.
_MOSTLY = {"sourdough-starter": ("wheat-flour", 0.5), "rice-cake": ("rice-flour", 0.6)}
_MOSTLY |= {"tangyuan": ("rice-flour", 0.8), "liangpi": ("starch", 0.3), "seitan": ("wheat-gluten", 0.35)}
_FATS = ("oil", "solid-fat")
_SOAKS_UP_OIL = frozenset({"flour", "bread", "tuber", "dumpling"})
_FRIED = FLESH | _SOAKS_UP_OIL | {"tofu", "cheese", "fruiting", "cabbage", "mushroom", "pod", "nut", "pulse"}
# Model estimates, as shares: of the fried food's weight, of the marinated food's, and of the line itself.
_ABSORBED_OIL, _CLINGING_MARINADE, _BRINE, _COATING = 0.08, 0.2, 0.1, 0.5
_PAN_OIL_GRAMS, _BATH_OF_OIL_GRAMS, _WHOLE_BIRD_GRAMS = 25, 130, 1200
_FRYING = frozenset({"fries", "deep fries"})
# The share that is left, where waste.csv has none.
_ANY_BONE, _WHOLE_FISH, _SHRIMP_IN_SHELL, _DRAINED_FRUIT = 0.75, 0.55, 0.6, 0.6
_CITRUS, _JUICE, _ZEST = ("lemon", "lime", "orange", "mandarin", "grapefruit"), 0.55, 0.1
# Less than this of tinned beans is the drained weight on the label, not a whole tin.
_FULL_TIN = 380


@dataclass(slots=True, eq=False)
class Part:
    ingredient: Ingredient
    food: Food | None
    kind: str
    qualities: Qualities
    grams: float | None
    figures: Figures | None = None
    # `aside` is optional, for serving or not eaten; `seasoning` is too slight to be missed.
    role: Literal["dish", "aside", "seasoning"] = "dish"
    # Of a doubted line, what its suggestion would be. It only tells how much a sum lacks.
    likely: "Part | None" = None


def parts_of(ingredients: Sequence[Ingredient], foods: Foods, actions: frozenset[str]) -> list[Part]:
    """Each line without its bones, shells, thick peel and a tin's liquid."""
    return [_part(ingredient, foods, "soaks" in actions) for ingredient in ingredients]


def drained(parts: list[Part], actions: frozenset[str]) -> list[Part]:
    """Without the marinade and the frying oil that stay in the kitchen."""
    parts = [replace(part) if part.kind in _FATS or "marinade" in part.qualities else part for part in parts]
    dish = [part for part in parts if part.role == "dish"]
    _drain_marinade(dish)
    _drain_oil(dish, actions)
    return parts


def weight_of(parts: list[Part], kinds: Collection[str]) -> float:
    return sum([part.grams or 0 for part in parts if part.kind in kinds])


def _part(ingredient: Ingredient, foods: Foods, soaks: bool) -> Part:
    food = foods.get(ingredient.food or "")
    qualities = qualities_of(ingredient, food, soaks)
    part = Part(ingredient, food, food.kind if food else "", qualities, weigh(ingredient, food, qualities))
    if not food and (doubt := ingredient.doubt) and doubt.suggestion:
        part.likely = _part(ingredient._replace(food=doubt.guess, doubt=None), foods, soaks)
    if food:
        if part.grams:
            # A whole duck or goose leaves much of its fat in the pan.
            is_large = part.grams >= _WHOLE_BIRD_GRAMS and _left(food, "roasted whole")
            if is_large and not qualities & {"boneless", "skinless"}:
                part.qualities |= {"roasted whole"}
            part.grams *= _edible_share(food, part.qualities, part.grams, ingredient.unit) * _kept(
                food, qualities
            )
        part.figures = figures_of(food, part.qualities, ingredient.fat_percent)
        if not part.figures and food.id in _MOSTLY:
            other, share = _MOSTLY[food.id]
            figures = figures_of(foods.get(other) or food, frozenset())
            part.figures = figures and tuple(figure * share for figure in figures)
    if part.kind in _SEASONING and (ingredient.quantity is None or _is_infused(part)):
        part.role = "seasoning"
    elif ingredient.optional or "serving" in qualities or _is_not_eaten(part):
        part.role = "aside"
    return part


def _left(food: Food, waste: str) -> float | None:
    return shares_left().get((food.id, waste))


def _edible_share(food: Food, qualities: Qualities, grams: float, unit: str | None) -> float:
    base = measure_of(unit or "g")[0]
    if base == "ml" and "tin" not in qualities:
        return 1
    if "tinned" in qualities:
        is_whole_tin = base != "g" or "tin" in qualities or grams >= _FULL_TIN
        return _without_liquid(food, qualities) if is_whole_tin and "net" not in qualities else 1
    if food.kind in _BONY:
        return _off_the_bone(food, qualities, grams, base)
    if food.id in _CITRUS and base == "pcs" and qualities & {"juice", "zest"}:
        return _JUICE if "juice" in qualities else _ZEST
    if "peeled" in qualities or "boneless" in qualities:
        return 1
    if food.id == "shrimp":
        return _SHRIMP_IN_SHELL if "shell" in qualities else 1
    # A piece's weight in the foods table is without its peel.
    has_peel = base == "g" or not food.piece_g
    return (has_peel and _left(food, "peel")) or _left(food, "shell") or 1


def _without_liquid(food: Food, qualities: Qualities) -> float:
    if food.kind == "fruit":
        return _DRAINED_FRUIT if "drained" in qualities else 1
    return _left(food, "liquid") or shares_left().get((f"kind:{food.kind}", "liquid"), 1)


def _off_the_bone(food: Food, qualities: Qualities, grams: float, base: str) -> float:
    if "boneless" in qualities and "bone" not in qualities:
        return 1
    if share := _left(food, "roasted whole" if "roasted whole" in qualities else "bone"):
        return share
    if (share := _left(food, "whole bird")) and (
        qualities & {"whole", "part"} or base == "pcs" or grams >= 1000
    ):
        return share
    if food.kind == "fish" and ("whole" in qualities or (base == "pcs" and (food.piece_g or 0) >= 250)):
        return _WHOLE_FISH
    return _ANY_BONE if "bone" in qualities else 1


def _kept(food: Food, qualities: Qualities) -> float:
    if "brine" in qualities and food.group in ("sweets", "seasoning", "drinks", "oil"):
        return _BRINE
    return _COATING if "coating" in qualities and (food.kind == "flour" or "starch" in food.id) else 1


def _is_infused(part: Part) -> bool:
    return part.kind == "tea" and not part.figures


def _is_not_eaten(part: Part) -> bool:
    if not part.food:
        return bool(part.qualities & {"bones", "tool", "pie weights"})
    return part.food.id in food_set("stock bones") or (
        part.kind == "pulse" and "pie weights" in part.qualities
    )


def _drain_marinade(dish: list[Part]) -> None:
    marinade = [part for part in dish if "marinade" in part.qualities and part.kind not in _FRIED]
    grams = sum(part.grams or 0 for part in marinade)
    if grams and (clinging := _CLINGING_MARINADE * weight_of(dish, FLESH | {"tofu"})):
        for part in marinade:
            part.grams = part.grams and part.grams * min(1, clinging / grams)


def _drain_oil(dish: list[Part], actions: frozenset[str]) -> None:
    """Of the fat that food is fried in, only what the food takes up is eaten."""
    fats = [part for part in dish if part.kind in _FATS and part.figures]
    if not fats or not (fried := weight_of(dish, _FRIED)):
        return
    starch = sum(part.grams or 0 for part in dish if part.food and part.food.id.endswith("starch"))
    # A batter's milk and eggs are fried with its flour.
    batter = min(weight_of(dish, _SOAKS_UP_OIL) + starch, weight_of(dish, ("milk", "egg", "yogurt", "water")))
    absorbed = _ABSORBED_OIL * (fried + starch + batter)
    for fat in fats:
        is_for_frying = bool(fat.qualities & {"frying", "deep frying"})
        if fat.grams:
            if fat.grams > 2 * _PAN_OIL_GRAMS and (is_for_frying or _is_bath(fat, dish, fried, actions)):
                fat.grams = min(fat.grams, max(absorbed, _PAN_OIL_GRAMS))
        elif is_for_frying or _is_plain_frying_oil(fat, actions):
            is_deep = "deep frying" in fat.qualities or "deep fries" in actions
            soaks = is_deep or (is_for_frying and _is_floured(dish, fried))
            fat.grams = absorbed if soaks else min(absorbed, _PAN_OIL_GRAMS)
            # Oil "or lard" is one bath.
            absorbed -= fat.grams


def _is_plain_frying_oil(fat: Part, actions: frozenset[str]) -> bool:
    is_plain = fat.kind == "oil" and fat.ingredient.quantity is None and "trimming" not in fat.qualities
    return is_plain and not _FRYING.isdisjoint(actions)


def _is_floured(dish: list[Part], fried: float) -> bool:
    has_flour = any(part.kind == "flour" and (part.grams is None or part.grams >= 50) for part in dish)
    return has_flour and weight_of(dish, ("water", "stock")) <= fried


def _is_bath(fat: Part, dish: list[Part], fried: float, actions: frozenset[str]) -> bool:
    """Whether much fat, with no word of its use, is for frying rather than for a cake or a sauce."""
    grams = fat.grams or 0
    if grams < _BATH_OF_OIL_GRAMS or (fat.food and ("butter" in fat.food.id or fat.food.id == "margarine")):
        return False
    if weight_of(dish, ("flour",)) and weight_of(dish, ("sweet",)) >= grams / 2:
        return False
    if _FRYING & actions:
        return fried >= 100
    return grams >= 400 and weight_of(dish, FLESH | _SOAKS_UP_OIL) >= 100 and grams > 0.7 * fried
