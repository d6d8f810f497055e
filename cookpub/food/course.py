"""A recipe's course: from its labels, else from its title, ingredients and method."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cookpub.food.course_labels import read_label

if TYPE_CHECKING:
    from cookpub.food.foods import Foods
    from cookpub.food.ingredients import Ingredient

COURSES = ("main", "soup", "side", "salad", "spread", "breakfast", "dessert", "bread", "drink", "basic")


class Course(NamedTuple):
    name: str
    is_estimated: bool


def course_named(text: str) -> str | None:
    label = read_label(text)
    return label.course if label else None


def course_of(
    labels: Sequence[str], title: str, ingredients: "Sequence[Ingredient]", method: str, foods: "Foods"
) -> Course | None:
    """`labels` are the header's course, its category and its tags, in that order."""
    named = [label for text in labels if (label := read_label(text))]
    if stated := next((label.course for label in named if not label.only_leans), None):
        return Course(stated, False)
    name = _worked_out(title, ingredients, method, foods) or (named[0].course if named else None)
    return Course(name, True) if name else None


def _worked_out(title: str, ingredients: "Sequence[Ingredient]", method: str, foods: "Foods") -> str | None:
    from cookpub.food.dishes import dish_in
    from cookpub.food.makeup import Makeup

    dish = dish_in(title)
    if dish in COURSES:
        return dish
    makeup = Makeup(ingredients, foods)
    match dish:
        case None:
            return makeup.course(method.lower())
        case "meat":
            return "dessert" if makeup.is_sweet else "main"
        case "sauce":
            return "main" if makeup.has_meat else "basic"
        case "starch":
            return "dessert" if makeup.is_sweet else "main" if makeup.has_meat else "side"
        case "cold":
            return "main" if makeup.has_meat else "salad"
    if_sweet, _, if_savoury = dish.partition("/")
    return if_sweet if makeup.is_sweet else if_savoury
