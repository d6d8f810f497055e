"""Reading a recipe, or one typed line. This is the only door to reading/."""

from cookpub.foods.catalogue import Foods
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.ingredients import ingredients_in, read_line
from cookpub.recipes.reading.lines import read
from cookpub.recipes.reading.links import links_outside
from cookpub.recipes.reading.markup import hide_markup, shown
from cookpub.recipes.reading.outline import outline_of
from cookpub.recipes.reading.prose import paragraphs_of, sections_of, steps_of
from cookpub.recipes.reading.sections import ingredient_items
from cookpub.recipes.reading.titles import kind_of
from cookpub.recipes.recipe import servings_of
from cookpub.recipes.values import Ingredient, Item, Reading

__all__ = ["hide_markup", "kind_of", "listed_items", "read", "read_line", "read_recipe", "shown"]


def read_recipe(entry: Entry, foods: Foods) -> Reading:
    outline = outline_of(entry.tidy_body)
    items = ingredient_items(outline) if entry.type == layout.RECIPE else []
    paragraphs = paragraphs_of(outline, items)
    return Reading(
        language=entry.language,
        items=tuple(items),
        ingredients=tuple(each for item in items for each in ingredients_in(item, foods, entry.language)),
        sections=sections_of(paragraphs),
        steps=steps_of(paragraphs),
        method="\n\n".join([each.text for each in paragraphs]),
        method_links=links_outside(outline.body, items),
        servings=servings_of(entry, items),
    )


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    return [each for item in listed_items(body) for each in ingredients_in(item, foods, language)]


def listed_items(body: str) -> list[Item]:
    return ingredient_items(outline_of(body))
