"""All that cookpub is not sure of in one recipe."""

from collections.abc import Iterator

from cookpub.recipes.facts.needs import Dish
from cookpub.recipes.facts.weighing import has_lost_its_grams
from cookpub.recipes.values import Doubt


def doubts_of(dish: Dish) -> list[Doubt]:
    """Its own. A sub-recipe has doubts of its own."""
    return [*dish.recipe.reading.doubts, *_of_needs(dish)]


def _of_needs(dish: Dish) -> Iterator[Doubt]:
    """Lines that read well, but link to no recipe that can be used, or are taken for grams."""
    dead_ends = [need.written for need in dish.needs if need.is_dead_end and not need.depth]
    for line in dish.recipe.ingredients:
        if line.doubt:
            continue
        if line in dead_ends:
            yield Doubt("food", line.text)
        elif not line.sub_recipe and has_lost_its_grams(line, dish.recipe.foods):
            end = line.numbers[0].measure.end
            yield Doubt("amount", line.text, f"{line.text[:end]} g{line.text[end:]}")
