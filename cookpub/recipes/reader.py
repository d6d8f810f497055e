"""Reading a recipe, or one typed line. This is the only door to reading/.

A pantry command reads only typed lines, so what reads a whole note is loaded when it is first needed.
"""

from typing import TYPE_CHECKING

from cookpub.foods.catalogue import Foods
from cookpub.recipes.reading.line.ingredients import line_ingredients as read_plain_line
from cookpub.recipes.reading.line.ingredients import read_line
from cookpub.recipes.values import Ingredient, Reading

if TYPE_CHECKING:
    from cookpub.notebook.entry import Entry
    from cookpub.recipes.teachings import Spot

__all__ = ["find_words", "has_ingredients", "read_ingredients", "read_line", "read_plain_line", "read_recipe"]


def read_recipe(entry: "Entry", foods: Foods) -> Reading:
    from cookpub.recipes.reading import whole

    return whole.read_recipe(entry, foods)


def find_words(entry: "Entry", words: str) -> "list[Spot]":
    from cookpub.recipes.reading import whole

    return whole.find_words(entry, words)


def has_ingredients(body: str) -> bool:
    """Far quicker than reading them."""
    from cookpub.recipes.reading.outline import outline_of
    from cookpub.recipes.reading.sections import ingredient_items

    return bool(ingredient_items(outline_of(body)))


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    from cookpub.recipes.reading import whole

    return whole.read_ingredients(body, foods, language)
