"""The part that each kind of food plays in a meal, and how much of it one adult eats."""

from fractions import Fraction

from cookpub.foods.unit_weights import usual_grams
from cookpub.pantry.goods import Goods
from cookpub.quantities.amounts import USUAL_ML

Kinds = frozenset[str]


def kinds(names: str) -> Kinds:
    return frozenset(names.split())


MEAT = kinds("poultry pork beef other-meat offal")
FISH = kinds("fish seafood")
BEANS = kinds("tofu dry-soy pulse")
CHEESE = kinds("cheese fresh-cheese")
DRINKS = kinds("milk soy-milk yogurt")
PROTEIN = MEAT | FISH | BEANS | CHEESE | kinds("egg cured-meat")
GRAINS = kinds("rice pasta whole-grain dumpling")
STAPLES = GRAINS | kinds("tuber bread")
VEGETABLES = kinds("leafy cabbage root fruiting pod stem mushroom seaweed pickle")
NUTS = kinds("nut seed dried-fruit")
BREAKFAST_PROTEIN = CHEESE | kinds("egg cured-meat tofu")
BREAKFAST = DRINKS | CHEESE | NUTS | kinds("egg porridge bread fruit")

_GRAMS = {
    MEAT | FISH: 130,
    kinds("egg"): 100,
    kinds("tofu yogurt dumpling"): 150,
    kinds("fruit"): 125,
    kinds("pulse"): 70,
    kinds("dry-soy seaweed aromatic"): 35,
    kinds("cured-meat cheese porridge flour cream pickle"): 50,
    kinds("fresh-cheese bread rice pasta whole-grain"): 80,
    kinds("milk soy-milk tuber"): 200,
    VEGETABLES - kinds("seaweed pickle"): 90,
    NUTS | kinds("sweet"): 15,
    kinds("oil solid-fat condiment"): 10,
    kinds("citrus-seasoning"): 15,
    kinds("alcohol"): 30,
    kinds("drink"): 100,
    kinds("other"): 80,
    kinds("spice"): 1,
}
_PORTIONS = {kind: grams for alike, grams in _GRAMS.items() for kind in alike}
_PINCH = 3
# Foods that only flavour a dish, though the table has them among the vegetables, the fish or the oils.
_FLAVOURINGS = {
    "garlic": 4,
    "ginger galangal lemongrass chilli pickled-chilli pickled-ginger capers truffle sesame-oil": 5,
    "spring-onion green-garlic horseradish sun-dried-tomato pickled-onions piccalilli": 10,
    "anchovy dried-shrimp bonito-flakes squid-ink caviar tamarind": 5,
    "shallot olives": 15,
}
_SPRINKLED = {food: grams for alike, grams in _FLAVOURINGS.items() for food in alike.split()}
_BOWL_OF_BROTH = 300
# Beans in a tin weigh this many times what they did dry.
SWELLING = Fraction(5, 2)


def kind_of(goods: Goods) -> str:
    return goods.food.kind if goods.food else "unknown"


def is_broth(goods: Goods) -> bool:
    """Stock that is poured, unlike a cube of it."""
    return "stock" in (goods.key, *goods.kind_of) and not (goods.food and goods.food.dry)


def is_seasoning(goods: Goods) -> bool:
    """It flavours a dish and is never a helping: salt, garlic, lemon, dried mushrooms."""
    food = goods.food
    if not food:
        return False
    is_dried = food.dry and food.group == "vegetables"
    return food.group == "seasoning" or food.kind == "citrus-seasoning" or food.id in _SPRINKLED or is_dried


def is_substantial(goods: Goods) -> bool:
    """A meal needs one such food."""
    return not is_seasoning(goods) and kind_of(goods) not in ("oil", "solid-fat", "water", "alcohol", "tea")


def portion(goods: Goods, meal: str = "lunch") -> Fraction:
    """Grams for one adult."""
    food = goods.food
    if not food:
        return Fraction(100)
    if is_broth(goods):
        return Fraction(_BOWL_OF_BROTH)
    grams = Fraction(_SPRINKLED.get(food.id) or _PORTIONS.get(food.kind, _PINCH))
    if food.dry and food.group == "vegetables":
        return grams / 10
    if food.kind == "pulse" and goods.is_tinned:
        return grams * SWELLING
    return grams / 2 if meal == "breakfast" and food.kind in VEGETABLES | {"egg", "tuber", "tofu"} else grams


def grams_of(goods: Goods) -> Fraction | None:
    amount, food = goods.amount, goods.food
    if not amount:
        return None
    if (grams := amount.to("g", food)) is not None:
        return grams
    if (millilitres := amount.to("ml")) is not None:
        return millilitres  # With no density known, as water.
    if _is_a_loaf(goods):
        return None
    usual = USUAL_ML.get(amount.unit) or (usual_grams(amount.unit, food) if food else None)
    return amount.value * Fraction(str(usual)) if usual else None


def weight(goods: Goods, persons: int) -> Fraction:
    """In grams. With nothing to go by, a piece makes two helpings, and a loaf or "some" two meals."""
    if (grams := grams_of(goods)) is not None:
        return grams
    eaters = persons if _is_a_loaf(goods) or not goods.amount else 1
    return (goods.amount.value if goods.amount else 1) * 2 * portion(goods) * eaters


def _is_a_loaf(goods: Goods) -> bool:
    """A piece of bread with no weight of its own may be a slice in a recipe, but not in a shop."""
    return kind_of(goods) == "bread" and bool(goods.amount and goods.amount.unit == "pcs")
