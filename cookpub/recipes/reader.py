"""Reading a recipe, or one typed line. This is the only door to reading/."""

from cookpub.foods.catalogue import Foods
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.line.ingredients import ingredients_in, read_line
from cookpub.recipes.reading.links import links_outside
from cookpub.recipes.reading.outline import outline_of
from cookpub.recipes.reading.passages import passages_of
from cookpub.recipes.reading.prose import paragraphs_of, sections_of, steps_of
from cookpub.recipes.reading.sections import ingredient_items
from cookpub.recipes.reading.titles import kind_of
from cookpub.recipes.recipe import servings_of
from cookpub.recipes.values import Ingredient, Reading

__all__ = ["kind_of", "read_line", "read_recipe"]


def read_recipe(entry: Entry, foods: Foods) -> Reading:
    outline = outline_of(entry.tidy_body)
    items = ingredient_items(outline) if entry.type == layout.RECIPE else []
    paragraphs = paragraphs_of(outline, items)
    lines = [(item, ingredients_in(item, foods, entry.language)) for item in items]
    passages, header_passage = passages_of(entry, outline, lines, foods) if items else ((), None)
    return Reading(
        language=entry.language,
        items=tuple(items),
        ingredients=tuple(each for _, found in lines for each in found),
        sections=sections_of(paragraphs),
        steps=steps_of(paragraphs),
        method="\n\n".join([each.text for each in paragraphs]),
        method_links=links_outside(outline.body, items),
        servings=servings_of(entry, items),
        passages=passages,
        header_passage=header_passage,
    )


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    items = ingredient_items(outline_of(body))
    return [each for item in items for each in ingredients_in(item, foods, language)]
