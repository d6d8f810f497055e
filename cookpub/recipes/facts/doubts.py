"""All that cookpub is not sure of in one recipe."""

from cookpub.recipes.facts.needs import Dish
from cookpub.recipes.values import Doubt


def doubts_of(dish: Dish) -> list[Doubt]:
    """Its own. A sub-recipe has doubts of its own."""
    return list(dish.recipe.reading.doubts)
