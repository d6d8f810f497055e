"""How long food keeps, where the foods table does not say. The figures follow USDA's FoodKeeper."""

from functools import lru_cache
from typing import NamedTuple

from cookpub.foods.catalogue import Food
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

# A cooked dish, by zone. Left out of the fridge, it is for the same day.
DISH_DAYS = {"cold": 3, "frozen": 90, "ambient": 0}
# For a food that has no figure of its own.
FROZEN_DAYS = 90


class Form(NamedTuple):
    """How a food is sold, where its name says so and that changes its keeping."""

    zone: str
    # Outside the freezer. None leaves it to the foods table.
    days: int | None = None

    @property
    def keeps_long(self) -> bool:
        return self.zone == "ambient"


_FROZEN = pattern(r"(?<!or )(?<!nebo )\b(?:frozen\b(?! or)|z?mrazen(?!\w* nebo))|冷冻|速冻")
_LONG_LIFE = pattern(r"\b(?:trvanl|trv\b|uht\b|long[- ]?life|shelf[- ]stable)|常温|灭菌")
_DRIED = pattern(r"\b(?:susen|dried\b|lyofiliz)|^干|干$")
_FRESH = pattern(r"\b(?:cerstv|fresh\b)|鲜")
_SOLD_LONG_LIFE = ("milk", "cream", "soy-milk", "drink", "other")


def _by_name(days: dict[int | None, str]) -> dict[str, int | None]:
    return {name: figure for figure, names in days.items() for name in names.split()}


# Days in the fridge once opened. A food's id, or its parent's, goes before its kind; None is no change.
_OPENED_KINDS = _by_name(
    {
        2: "fish seafood",
        3: "cured-meat tofu stock dumpling",
        5: "milk cream yogurt",
        7: "fresh-cheese soy-milk",
        21: "cheese",
        30: "pickle condiment",
    }
)
_OPENED_FOODS = _by_name(
    {
        None: "vinegar chilli-oil sichuan-pepper-oil cooking-wine fried-onions powdered-milk whey-protein "
        "dried-shrimp bonito-flakes pork-floss stock-cube hotpot-base liquid-seasoning dashi gravy-granules "
        "instant-soup instant-roux curry-roux yeast-extract",
        1: "kefir wine",
        2: "cola",
        3: "pesto tuna sardines baked-beans refried-beans palm-hearts leczo vegan-cheese mozzarella "
        "hollandaise bechamel cheese-sauce",
        4: "condensed-milk evaporated-milk coconut-milk bolognese",
        5: "canned-tomatoes tomato-paste canned-fruit pie-filling roasted-peppers bamboo-shoots",
        7: "bacon frankfurter sausage hummus apple-sauce plant-milk almond-milk nut-milk plant-cream "
        "coconut-yogurt blue-cheese camembert",
        8: "orange-juice apple-juice fruit-juice pineapple-juice grape-juice tomato-juice vegetable-juice",
        14: "olives",
        21: "tahini",
        60: "mayonnaise vegan-mayonnaise jerky",
        90: "sun-dried-tomato creamed-horseradish",
        120: "barbecue-sauce",
        180: "ketchup hot-sauce jam plum-butter syrup",
        365: "mustard miso",
    }
)
_OPENED_TIN_DAYS = 3
_THAWED_DAYS, _THAWED_DAYS_IF_DELICATE = 2, 1
_DELICATE = ("poultry", "fish", "seafood", "offal")
_STAND_THE_WARM = ("egg", "cheese")


@lru_cache(maxsize=4096)
def form_of(name: str, food: Food | None) -> Form | None:
    folded = fold(name)
    if _FROZEN.search(folded):
        return Form("frozen")
    if not food:
        return None
    if food.long_cycle:
        days = {"herb": 7, "pasta": 1}.get(food.kind)
        return Form("cold", days) if days and _FRESH.search(folded) else None
    if food.kind in _SOLD_LONG_LIFE and _LONG_LIFE.search(folded):
        return Form("ambient", 180)
    is_plant = food.group in ("vegetables", "fruit") or food.kind == "herb"
    return Form("ambient", 180) if is_plant and _DRIED.search(folded) else None


def days_once_opened(food: Food | None, is_tinned: bool) -> int | None:
    """None where opening changes nothing, or nothing is known."""
    for name in (food.id, food.parent) if food else ():
        if name in _OPENED_FOODS:
            return _OPENED_FOODS[name]
    if is_tinned and not (food and food.kind in ("pickle", "condiment", "drink", "alcohol")):
        return _OPENED_TIN_DAYS
    return _OPENED_KINDS.get(food.kind) if food else None


def days_once_thawed(food: Food | None) -> int | None:
    """None for what goes on as it would have, such as butter and nuts."""
    if (
        food
        and (food.long_cycle or food.kind in ("solid-fat", "cheese"))
        and food.kind not in ("herb", "pasta")
    ):
        return None
    is_delicate = food and (food.kind in _DELICATE or food.id.startswith("minced-"))
    return _THAWED_DAYS_IF_DELICATE if is_delicate else _THAWED_DAYS


def needs_the_cold(food: Food) -> bool:
    """Whether a day out of the fridge makes it unsafe."""
    is_risky = food.group in ("animal", "dairy", "soy", "other") and food.kind not in _STAND_THE_WARM
    return is_risky and food.zone != "ambient" and not food.long_cycle
