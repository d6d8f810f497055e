"""All that cookpub is not sure of in one recipe."""

from collections.abc import Iterator

from cookpub.recipes.facts.needs import Dish
from cookpub.recipes.facts.weighing import has_lost_its_grams
from cookpub.recipes.values import Doubt


def doubts_of(dish: Dish) -> list[Doubt]:
    """Its own. A sub-recipe has doubts of its own."""
    doubts = [*doubts_of_foods(dish), *_of_needs(dish)]
    if dish.recipe.ingredients:
        doubts += filter(None, (_of_servings(dish), dish.timing.doubt, _of_course(dish)))
    return doubts


def doubts_of_foods(dish: Dish) -> list[Doubt]:
    """The reading's own, and one for each estimate."""
    estimated = [each.doubt(dish.servings, dish.recipe.foods) for each in dish.estimates if dish.servings]
    told = {(each.kind, each.text) for each in estimated}
    return [*(each for each in dish.recipe.reading.doubts if (each.kind, each.text) not in told), *estimated]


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


def _of_course(dish: Dish) -> Doubt | None:
    likely = dish.likely_course
    return None if dish.course else Doubt("course", dish.recipe.entry.title, likely and likely.name)


def _of_servings(dish: Dish) -> Doubt | None:
    reading = dish.recipe.reading
    said, stated = reading.servings_said, reading.servings
    if said and stated and said.is_unclear:
        return Doubt("servings", said.text)
    if stated:
        is_unclear = bool(said) and dish.portions.contradict(stated)
    else:
        # A sauce or a dough is measured by its yield, and feeds nobody.
        needs_none = reading.yields or (dish.course and dish.course.name == "basic")
        is_unclear = not needs_none and bool(said or not dish.portions.are_credible)
    if not is_unclear:
        return None
    count = dish.servings if dish.estimates and not stated else dish.portions.number
    return Doubt("servings", said.text if said else dish.recipe.entry.title, str(count) if count else None)
