"""The meals of a day."""

from cookpub.language.vocabulary import Words

MEALS = ("breakfast", "lunch", "dinner")
# For a dish or a template that suits every meal.
ANY_MEAL = "any"
_NAMES = Words("meals")


def meal_named(typed: str) -> str:
    """One of MEALS, from its name in any language; anything else stays as typed."""
    return typed if typed in MEALS else _NAMES.meaning_of_all(typed) or typed
