"""A recipe's course: from its labels, else from its title, ingredients and method."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cookpub.recipes.facts.course_labels import read_label

if TYPE_CHECKING:
    from cookpub.foods.catalogue import Foods
    from cookpub.recipes.facts.makeup import Makeup
    from cookpub.recipes.values import Ingredient

COURSES = ("main", "soup", "side", "salad", "spread", "breakfast", "dessert", "bread", "drink", "basic")


class Course(NamedTuple):
    name: str
    is_estimated: bool


def course_named(text: str) -> str | None:
    label = read_label(text)
    return label.course if label else None


def course_of(
    labels: Sequence[str],
    title: str,
    ingredients: "Sequence[Ingredient]",
    method: str,
    foods: "Foods",
    tags: Sequence[str] = (),
) -> Course | None:
    """`labels` are the header's course and category, in that order, and the first to name a course wins.

    Tags may follow them, but are better passed as `tags`: the recipe then chooses among them.
    """
    named = [label for text in labels if (label := read_label(text))]
    if stated := next((label.course for label in named if not label.only_leans), None):
        return Course(stated, False)
    # Imported here because a filter needs only the names of the courses.
    from cookpub.recipes.facts.dishes import dish_in
    from cookpub.recipes.facts.makeup import Makeup

    # As a tag, "basic" means easy.
    named += [label for tag in tags if tag.lower() != "basic" and (label := read_label(tag))]
    dish, makeup = dish_in(title), Makeup(ingredients, foods)
    guess = _course_of_dish(dish, makeup) if dish else makeup.course(method.lower())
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


def _course_of_dish(dish: str, makeup: "Makeup") -> str:
    """`dish` is a heading in dishes.txt. What goes in settles a name such as "chocolate salami"."""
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
