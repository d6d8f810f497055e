"""A recipe's course: from its labels, else from its title, what it is made of and its method."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.foods.table import food_set
from cookpub.recipes.values import Ingredient, Method, Naming

_MEAT = ("poultry", "pork", "beef", "other-meat", "offal", "fish", "seafood")
_VEGETABLES = ("leafy", "cabbage", "root", "fruiting", "pod", "stem", "mushroom", "seaweed", "tuber")
_SAVOURY = (*_MEAT, "cured-meat", "stock", "cheese", "mushroom", "cabbage", "pickle", "tofu")
_SEASONINGS = frozenset(
    (
        "herb",
        "spice",
        "condiment",
        "aromatic",
        "oil",
        "water",
        "citrus-seasoning",
        "stock",
        "seed",
        "sweet",
        "baking",
    )
)
_DOUGH = frozenset(("flour", "egg", "water", "oil", "spice"))
_POURED = ("drink", "alcohol", "tea")
_IN_A_GLASS = frozenset(
    (*_POURED, "water", "milk", "soy-milk", "yogurt", "fruit", "citrus-seasoning", "sweet", "herb", "spice")
)
_HEATING = frozenset(("heats", "fries", "deep fries", "air fries", "bakes", "boils", "stews"))


class Course(NamedTuple):
    name: str
    is_estimated: bool


class Makeup:
    """What a recipe is made of."""

    def __init__(self, ingredients: Sequence[Ingredient], foods: Foods) -> None:
        self.kinds: Counter[str] = Counter()
        self.ids: set[str] = set()
        self.sweet_lines = 0
        for ingredient in ingredients:
            food = foods.get(ingredient.food) if ingredient.food and not ingredient.optional else None
            if not food:
                continue
            self.ids.add(food.id)
            self.kinds["condiment" if food.id in food_set("flavourings") else food.kind] += 1
            if (food.kind == "sweet" and not _is_a_pinch(ingredient)) or food.id in food_set(
                "of sweet dishes"
            ):
                self.sweet_lines += 1

    def count(self, *kinds: str) -> int:
        return sum(self.kinds.get(kind, 0) for kind in kinds)

    @property
    def has_meat(self) -> bool:
        return self.count(*_MEAT) > 0

    @property
    def savoury_lines(self) -> int:
        return self.count(*_SAVOURY) + len(self.ids & food_set("savoury"))

    @property
    def is_sweet(self) -> bool:
        return not self.has_meat and self.sweet_lines > self.savoury_lines * 2

    @property
    def is_of_vegetables(self) -> bool:
        return (
            self.count(*_VEGETABLES) > 0 and not self.sweet_lines and not self.count("fruit", "dried-fruit")
        )

    @property
    def is_plain_dough(self) -> bool:
        flours = self.count("flour") or ("semolina" in self.ids)
        others = self.kinds.total() - self.count(*_DOUGH) - ("semolina" in self.ids)
        return flours > 0 and others <= 0 and not self.is_leavened

    @property
    def is_leavened(self) -> bool:
        return not self.ids.isdisjoint(food_set("leavens"))

    @property
    def is_a_meal(self) -> bool:
        """Whether it has meat, or tofu, or two other things that fill."""
        filling = sum(
            self.count(kind) > 0 for kind in ("cured-meat", "egg", "pulse", "cheese", "fresh-cheese")
        )
        starch = self.count("rice", "pasta", "dumpling", "bread", "whole-grain") > 0
        is_hearty = filling + starch > 1 or (self.count("pulse") > 0 and self.count(*_VEGETABLES) > 1)
        return self.has_meat or is_hearty or self.count("tofu", "dry-soy") > 0

    def course(self, method: Method) -> str | None:
        """For a recipe whose title names no dish."""
        if not self.kinds:
            return None
        if self.count("stock", "water") and "makes a soup" in method.actions:
            return "soup"
        if self.has_meat:
            return "main"
        is_heated = not _HEATING.isdisjoint(method.actions)
        if self.kinds.keys() <= _IN_A_GLASS and (
            self.count(*_POURED) or "serves in a glass" in method.actions
        ):
            return "drink"
        if self.kinds.keys() <= _SEASONINGS and self.count("herb", "spice", "condiment", "aromatic", "stock"):
            return "basic"
        if self.is_sweet and self.count(*_VEGETABLES) and "vinegar" in self.ids and not self.count("flour"):
            return "basic"  # a sweet pickle
        if self.is_sweet:
            return "dessert"
        if self.count("milk") and self.kinds.keys() <= _SEASONINGS | {"milk", "yogurt", "cream"}:
            return "basic"  # home-made yogurt or cheese
        if self.count("flour") and not self.count(*_VEGETABLES, "cured-meat", "tofu", "pasta"):
            return "bread" if self.is_leavened or self.count("baking") else "side"
        if self.count("pasta", "tofu", "dry-soy") or (self.is_a_meal and is_heated):
            return "main"
        if self.count(*_VEGETABLES) and self.count("egg") and "breadcrumbs" in self.ids and is_heated:
            return "main"  # fried like a schnitzel
        if self.count(*_VEGETABLES):
            return "side" if is_heated or not method.length else "salad"
        if self.count("fruit", "dried-fruit", "sweet") and not self.savoury_lines:
            return "dessert"
        if self.count("egg", "porridge"):
            return "breakfast"
        return "spread" if self.count("fresh-cheese", "cheese") and not is_heated else "side"


def _is_a_pinch(ingredient: Ingredient) -> bool:
    """A little sugar feeds yeast or rounds off a sauce, and makes nothing sweet."""
    if ingredient.unit == "g":
        return ingredient.quantity is not None and ingredient.quantity < 15
    return ingredient.unit in ("tsp", "pinch")


def course_of(
    naming: Naming, ingredients: Sequence[Ingredient], method: Method, foods: Foods
) -> Course | None:
    """The first of the header's labels that is sure wins. Among tags, the recipe chooses."""
    if stated := next((label.course for label in naming.labels if not label.only_leans), None):
        return Course(stated, False)
    named, dish, makeup = naming.labels + naming.tags, naming.dish, Makeup(ingredients, foods)
    guess = _course_of_dish(dish, makeup) if dish else makeup.course(method)
    sure = [label.course for label in named if not label.only_leans]
    if sure:
        return Course(guess if guess and guess in sure else sure[0], False)
    leanings = [label.course for label in named]
    if guess and guess in leanings:
        return Course(guess, False)
    if leanings and (not guess or _outweighs(leanings[0], guess, dish)):
        return Course(leanings[0], True)
    return Course(guess, True) if guess else None


def _outweighs(leaning: str, guess: str, dish: str | None) -> bool:
    """Whether a label such as "sweet" or "dinner" is better evidence than the recipe itself."""
    if leaning == "dessert" and guess == "main":
        return dish not in ("sweet-main", "main/side", "meat")
    return not dish and (guess == "side" or (guess == "main" and leaning != "basic"))


def _course_of_dish(dish: str, makeup: Makeup) -> str:
    """`dish` is a meaning in dishes.txt. What goes in settles a name such as "chocolate salami"."""
    match dish:
        case "sweet-main":
            return "main"
        case "main" | "pasta" if makeup.is_plain_dough:  # home-made noodles
            return "basic"
        case "broth":
            is_bare = (
                makeup.kinds and not makeup.has_meat and not makeup.count("pasta", "rice", "dumpling", "egg")
            )
            return "basic" if is_bare else "soup"
        case "dinner-sauce":
            return "main" if makeup.has_meat or makeup.count("flour") else "basic"
        case "main" | "meat" | "soup" if makeup.is_sweet and not makeup.count("pasta", "rice", "tofu"):
            return "dessert"
        case "bread" if makeup.is_sweet and makeup.sweet_lines > 1 and not makeup.is_leavened:
            return "dessert"
        case "dessert" if makeup.savoury_lines > 1 and not makeup.sweet_lines:
            return "main" if makeup.has_meat else "side"
        case "dessert/bread" if makeup.has_meat:
            return "main"
        case "meat":
            return "main"
        case "vegetable" | "snack":
            return "side"
        case "sauce":
            return "main" if makeup.has_meat else "basic"
        case "pasta":  # also a paste, in Czech
            return "main" if makeup.count("pasta") or makeup.has_meat or not makeup.kinds else "basic"
        case "starch":
            return "dessert" if makeup.is_sweet else "main" if makeup.is_a_meal else "side"
        case "cold":
            return "main" if makeup.has_meat else "salad"
    if_sweet, _, if_savoury = dish.partition("/")
    # A pie is dinner only on evidence.
    is_savoury = not makeup.is_sweet and (
        if_savoury != "main" or makeup.savoury_lines > 0 or makeup.is_of_vegetables
    )
    return if_savoury if if_savoury and is_savoury else if_sweet
