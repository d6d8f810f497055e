"""What a recipe is made of, and the course which that suggests."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from cookpub.foods.table import listed

if TYPE_CHECKING:
    from cookpub.foods.catalogue import Foods
    from cookpub.recipes.values import Ingredient

_MEAT = ("poultry", "pork", "beef", "other-meat", "offal", "fish", "seafood")
_VEGETABLES = ("leafy", "cabbage", "root", "fruiting", "pod", "stem", "mushroom", "seaweed", "tuber")
_SAVOURY = (*_MEAT, "cured-meat", "stock", "cheese", "mushroom", "cabbage", "pickle", "tofu")
_SAVOURY_FOODS = frozenset(
    listed(
        "onion red-onion shallot spring-onion garlic leek tomato canned-tomatoes black-pepper white-pepper "
        "soy-sauce mustard ketchup mayonnaise caraway cumin marjoram oregano ground-paprika garlic-powder "
        "horseradish"
    )
)
_SWEETENERS = frozenset(("cocoa", "vanilla", "custard-powder", "condensed-milk", "gingerbread-spice"))
_FLAVOURINGS = frozenset(("anchovy", "dried-shrimp"))
_LEAVENS = frozenset(("yeast", "dried-yeast", "sourdough-starter"))
_SEASONINGS = frozenset(
    listed("herb spice condiment aromatic oil water citrus-seasoning stock seed sweet baking")
)
_DOUGH = frozenset(("flour", "egg", "water", "oil", "spice"))
_POURED = ("drink", "alcohol", "tea")
_IN_A_GLASS = frozenset(
    (*_POURED, "water", "milk", "soy-milk", "yogurt", "fruit", "citrus-seasoning", "sweet", "herb", "spice")
)
_SOUP = ("the soup", "polévku", "polévka", "polévky")
_HEAT = listed(
    "bake roast fry boil simmer cook saut grill steam heat oven "
    "peč péc vař smaž dus resto troub opék gril 炒 煮 蒸 烤 炸 煎 炖 焖 烧"
)


class Makeup:
    def __init__(self, ingredients: "Sequence[Ingredient]", foods: "Foods") -> None:
        self.kinds: Counter[str] = Counter()
        self.ids: set[str] = set()
        self.sweet_lines = 0
        for ingredient in ingredients:
            food = foods.get(ingredient.food) if ingredient.food and not ingredient.optional else None
            if not food:
                continue
            self.ids.add(food.id)
            self.kinds["condiment" if food.id in _FLAVOURINGS else food.kind] += 1
            if (food.kind == "sweet" and not _is_a_pinch(ingredient)) or food.id in _SWEETENERS:
                self.sweet_lines += 1

    def count(self, *kinds: str) -> int:
        return sum(self.kinds.get(kind, 0) for kind in kinds)

    @property
    def has_meat(self) -> bool:
        return self.count(*_MEAT) > 0

    @property
    def savoury_lines(self) -> int:
        return self.count(*_SAVOURY) + len(self.ids & _SAVOURY_FOODS)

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
        return not self.ids.isdisjoint(_LEAVENS)

    @property
    def is_a_meal(self) -> bool:
        """Whether it has meat, or tofu, or two other things that fill."""
        filling = sum(
            self.count(kind) > 0 for kind in ("cured-meat", "egg", "pulse", "cheese", "fresh-cheese")
        )
        starch = self.count("rice", "pasta", "dumpling", "bread", "whole-grain") > 0
        is_hearty = filling + starch > 1 or (self.count("pulse") > 0 and self.count(*_VEGETABLES) > 1)
        return self.has_meat or is_hearty or self.count("tofu", "dry-soy") > 0

    def course(self, method: str) -> str | None:
        """For a recipe whose title names no dish."""
        if not self.kinds:
            return None
        if self.count("stock", "water") and any(word in method for word in _SOUP):
            return "soup"
        if self.has_meat:
            return "main"
        is_heated = any(word in method for word in _HEAT)
        if self.kinds.keys() <= _IN_A_GLASS and self._is_poured(method):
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
            return "side" if is_heated or not method else "salad"
        if self.count("fruit", "dried-fruit", "sweet") and not self.savoury_lines:
            return "dessert"
        if self.count("egg", "porridge"):
            return "breakfast"
        return "spread" if self.count("fresh-cheese", "cheese") and not is_heated else "side"

    def _is_poured(self, method: str) -> bool:
        served = ("glass", "drink", "sklenic", "skleni", "pije", "杯", "饮", "喝")
        return self.count(*_POURED) > 0 or any(word in method for word in served)


def _is_a_pinch(ingredient: "Ingredient") -> bool:
    """A little sugar feeds yeast or rounds off a sauce, and makes nothing sweet."""
    if ingredient.unit == "g":
        return ingredient.quantity is not None and ingredient.quantity < 15
    return ingredient.unit in ("tsp", "pinch")
