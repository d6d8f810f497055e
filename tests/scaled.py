"""A line or a body as `show --scale` gives it."""

from fractions import Fraction

from recipe_notes import note, reading

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_recipe
from cookpub.recipes.scaling.scaling import scaled_ingredients, scaled_note


def scale_body(body, factor, mark=""):
    entry = note(body)
    read = read_recipe(entry, load_foods())
    return scaled_note(entry, read, Fraction(factor), mark).body if read.items else body


def scale_line(line, factor, mark=""):
    opening = "## Ingredients\n- "
    return scale_body(opening + line, factor, mark).removeprefix(opening)


def scale_ingredients(line, factor):
    return scaled_ingredients(reading(f"## Ingredients\n- {line}"), Fraction(factor))
