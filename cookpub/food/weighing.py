"""What an ingredient weighs, whatever the unit that the cook wrote."""

from fractions import Fraction

from cookpub.food.amounts import Amount
from cookpub.food.foods import Foods
from cookpub.food.ingredients import Ingredient


def grams_of(ingredient: Ingredient, foods: Foods) -> Fraction | None:
    """The weight as bought; of a range, the middle."""
    if ingredient.quantity is None or not ingredient.unit:
        return None
    middle = (ingredient.quantity + (ingredient.quantity_max or ingredient.quantity)) / 2
    return (ingredient.total or Amount(middle, ingredient.unit)).to("g", foods.get(ingredient.food or ""))
