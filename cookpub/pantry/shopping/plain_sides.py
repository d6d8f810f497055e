"""What a plain food on the menu, such as rice, takes."""

from collections.abc import Iterable

from cookpub.foods.catalogue import Foods
from cookpub.foods.sides import side_portion
from cookpub.pantry.shopping.demands import PlainSide
from cookpub.recipes.facts.needs import Need
from cookpub.recipes.reader import read_line


def side_needs(sides: Iterable[PlainSide], dish: str, foods: Foods) -> list[Need]:
    """One with no amount gets the usual portion for each of its eaters."""
    needs = []
    for typed, servings in sides:
        line = read_line(typed, foods)
        food = foods.get(line.food or "")
        if food and servings and not line.quantity and (portion := side_portion(food)):
            line = line._replace(
                quantity=portion.value * servings, unit=portion.unit, doubt=None, is_estimated=True
            )
        needs.append(Need(line, dish))
    return needs
