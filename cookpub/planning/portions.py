"""The part that each kind of food plays in a meal, and how much of it one adult eats."""

from fractions import Fraction

from cookpub.pantry.goods import Goods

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
    kinds("oil solid-fat"): 10,
}
_PORTIONS = {kind: grams for alike, grams in _GRAMS.items() for kind in alike}
_PINCH = 3


def kind_of(goods: Goods) -> str:
    return goods.food.kind if goods.food else "unknown"


def portion(goods: Goods, meal: str = "lunch") -> Fraction:
    """Grams for one adult."""
    if not goods.food:
        return Fraction(100)
    grams = Fraction(_PORTIONS.get(goods.food.kind, _PINCH))
    if goods.food.dry and goods.food.group == "vegetables":
        return grams / 10
    return (
        grams / 2
        if meal == "breakfast" and goods.food.kind in VEGETABLES | {"egg", "tuber", "tofu"}
        else grams
    )


def grams_of(goods: Goods) -> Fraction | None:
    if not goods.amount:
        return None
    weight = goods.amount.to("g", goods.food)
    return goods.amount.to("ml") if weight is None else weight  # With no density known, as water.
