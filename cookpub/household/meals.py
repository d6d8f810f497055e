"""The meals of a day."""

from cookpub.language.folding import fold

MEALS = ("breakfast", "lunch", "dinner")
# For a dish or a template that suits every meal.
ANY_MEAL = "any"
_OTHER_NAMES = {
    "breakfast": ("snidane", "早餐", "早饭", "早"),
    "lunch": ("obed", "午餐", "午饭", "中饭", "午"),
    "dinner": ("supper", "vecere", "晚餐", "晚饭", "晚"),
}


def meal_named(typed: str) -> str:
    """One of MEALS, from its name in any of the three languages; anything else stays as typed."""
    word = fold(typed).strip()
    return next((meal for meal in MEALS if word in (meal, *_OTHER_NAMES[meal])), typed)
