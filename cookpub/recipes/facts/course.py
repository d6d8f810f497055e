"""A recipe's course, where its labels, its title and what it is made of agree on one."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.table import food_set
from cookpub.recipes.facts.weighing import weight_as_bought
from cookpub.recipes.values import HEATING, Ingredient, Method, Naming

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
_MEALS, _ALSO_A_MEAL = ("main", "soup"), ("breakfast", "salad", "side")
_SPOONFUL_GRAMS, _MAIN_FOOD_GRAMS, _POT_OF_LIQUID_GRAMS = 45, 150, 1000


class Course(NamedTuple):
    name: str
    is_estimated: bool
    # One that is not sure is only a suggestion.
    is_sure: bool = True


def _sure(name: str) -> Course:
    return Course(name, True)


def _unsure(name: str) -> Course:
    return Course(name, True, False)


class Makeup:
    """What a recipe is made of."""

    def __init__(self, ingredients: Sequence[Ingredient], foods: Foods) -> None:
        self.kinds: Counter[str] = Counter()
        self.ids: set[str] = set()
        self.sweet_lines = self.spoonfuls_of_sugar = 0
        self.liquid_grams = 0.0
        # Much of something that is not known, which may be the meat.
        self.has_unknown = False
        for line in ingredients:
            if line.optional:
                continue
            food = foods.get(line.likely_food or "")
            if not food or (food.kind == "sweet" and not line.food):
                self.has_unknown |= not food and (weight_as_bought(line, foods) or 0) >= _MAIN_FOOD_GRAMS
                continue
            self.ids.add(food.id)
            self.kinds["condiment" if food.id in food_set("flavourings") else food.kind] += 1
            if food.kind in ("water", "stock"):
                self.liquid_grams += weight_as_bought(line, foods) or 0
            elif food.kind == "sweet" and _is_a_spoonful(line, food, foods):
                self.spoonfuls_of_sugar += line.unit not in ("tsp", "pinch")
            elif food.kind == "sweet" or food.id in food_set("of sweet dishes"):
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
        """A little sugar feeds yeast or rounds off a soup, so it counts only where it does neither."""
        has_other_uses = self.count(*_VEGETABLES, "pulse") or (self.is_leavened and not self.count("fruit"))
        spoonfuls = self.spoonfuls_of_sugar if self.sweet_lines or not has_other_uses else 0
        return not self.has_meat and self.sweet_lines + spoonfuls > self.savoury_lines * 2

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
        starch = self.count("rice", "pasta", "dumpling", "bread", "whole-grain", "tuber") > 0
        is_hearty = filling + starch > 1 or (self.count("pulse") > 0 and self.count(*_VEGETABLES) > 1)
        return self.has_meat or is_hearty or self.count("tofu", "dry-soy") > 0

    def course(self, method: Method) -> Course | None:
        """For a recipe whose title names no dish. Only a few kinds of dish show in their foods alone."""
        if not self.kinds:
            return None
        is_heated = not HEATING.isdisjoint(method.actions)
        has_vegetables = self.count(*_VEGETABLES) > 0
        if self.is_plain_dough:
            return _unsure("basic")
        if self.count("stock", "water") and "makes a soup" in method.actions:
            return Course("soup", True, has_vegetables or self.count("stock", "aromatic", "pulse") > 0)
        if self.has_meat or self.count("pasta", "tofu", "dry-soy") or (self.is_a_meal and is_heated):
            is_a_pot = self.liquid_grams >= _POT_OF_LIQUID_GRAMS and not self.count("rice", "pasta", "flour")
            is_cold = "prepares" in method.actions and not is_heated
            if not self.is_sweet:
                return _unsure("soup") if is_a_pot else _unsure("salad") if is_cold else _sure("main")
        if self.kinds.keys() <= _IN_A_GLASS and (
            self.count(*_POURED) or "serves in a glass" in method.actions
        ):
            return _sure("drink")
        if self.kinds.keys() <= _SEASONINGS and self.count("herb", "spice", "condiment", "aromatic", "stock"):
            return _sure("basic")
        if self.is_sweet:
            is_a_pickle = (has_vegetables or "vinegar" in self.ids) and not self.count("flour")
            is_sure = self.sweet_lines > 0 and (self.count("flour") > 0 or not self.has_unknown)
            return _unsure("basic") if is_a_pickle else Course("dessert", True, is_sure)
        if self.count("flour") and self.is_leavened and not has_vegetables and not self.count("cured-meat"):
            return _sure("bread")
        if has_vegetables and self.count("egg") and "breadcrumbs" in self.ids and is_heated:
            return _sure("main")  # fried like a schnitzel
        if has_vegetables:
            return _unsure("side" if is_heated or not method.length else "salad")
        return _unsure("breakfast") if self.count("egg", "porridge") else None


def _is_a_spoonful(line: Ingredient, food: Food, foods: Foods) -> bool:
    """Sugar with no amount is to taste, where jam or chocolate is the filling."""
    grams = weight_as_bought(line, foods)
    if grams is None:
        return line.quantity is None and not {food.id, food.parent}.isdisjoint(("sugar", "honey"))
    return grams <= _SPOONFUL_GRAMS and food.id != "vanilla-sugar"


def course_of(
    naming: Naming, ingredients: Sequence[Ingredient], method: Method, foods: Foods
) -> Course | None:
    """The header's course or category wins. A tag must agree with the recipe."""
    if stated := next((label.course for label in naming.labels if not label.only_leans), None):
        return Course(stated, False)
    named, makeup = naming.labels + naming.tags, Makeup(ingredients, foods)
    guess = _course_of_title(naming.dish, makeup) if naming.dish else makeup.course(method)
    tagged = [label.course for label in named if not label.only_leans]
    leanings = [label.course for label in named if label.only_leans]
    if guess and guess.name in (tagged or leanings):
        return Course(guess.name, False)
    if not guess or not guess.is_sure:
        return Course(tagged[0], False) if tagged else _sure(leanings[0]) if leanings else guess
    if tagged:
        # A tag may tell what the dish goes with. That matters where it makes a dinner, or takes one away.
        is_at_odds = (guess.name in _MEALS) != (tagged[0] in _MEALS) and tagged[0] not in _ALSO_A_MEAL
        return _unsure(guess.name) if is_at_odds and naming.dish else Course(tagged[0], False)
    is_at_odds = "dessert" in leanings and guess.name in _MEALS and naming.dish != "sweet-main"
    return _unsure(guess.name) if is_at_odds and not makeup.has_meat else guess


def _course_of_title(dish: str, makeup: Makeup) -> Course:
    """What goes in may be at odds with a name, as in "chocolate salami"."""
    match dish:
        case "main" | "pasta" if makeup.is_plain_dough and not makeup.has_unknown:  # home-made noodles
            return _sure("basic")
        case "soup" if makeup.is_plain_dough:
            return _unsure("side")
        case "main" | "meat" | "soup" if makeup.is_sweet and makeup.sweet_lines:
            if not makeup.count("pasta", "rice", "tofu", *_VEGETABLES):
                return _unsure("dessert")
        case "bread" if makeup.is_sweet and makeup.sweet_lines > 1 and not makeup.is_leavened:
            return _sure("dessert")
        case "dessert" if makeup.savoury_lines > 1 and not makeup.sweet_lines:
            return _unsure("main" if makeup.has_meat else "side")
    name = _course_of_dish(dish, makeup)
    turns_on_meat = dish in ("broth", "dinner-sauce", "sauce", "pasta", "starch", "cold")
    return Course(name, True, not (turns_on_meat and makeup.has_unknown and name not in _MEALS))


def _course_of_dish(dish: str, makeup: Makeup) -> str:
    """`dish` is a meaning in dishes.txt. What goes in settles a name with two meanings."""
    match dish:
        case "sweet-main" | "meat":
            return "main"
        case "broth":
            is_bare = (
                makeup.kinds and not makeup.has_meat and not makeup.count("pasta", "rice", "dumpling", "egg")
            )
            return "basic" if is_bare else "soup"
        case "dinner-sauce":
            return "main" if makeup.has_meat or makeup.count("flour") else "basic"
        case "dessert/bread" if makeup.has_meat:
            return "main"
        case "vegetable" | "snack" | "for a soup":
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
