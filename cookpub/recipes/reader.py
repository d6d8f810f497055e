"""Reading a recipe, or one typed line. This is the only door to reading/."""

from cookpub.foods.catalogue import Foods
from cookpub.language.spans import HIDDEN
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.ingredients import ingredients_in, read_line
from cookpub.recipes.reading.lines import read
from cookpub.recipes.reading.markup import hide_markup, shown
from cookpub.recipes.reading.outline import Outline, outline_of
from cookpub.recipes.reading.sections import ingredient_items
from cookpub.recipes.reading.titles import kind_of
from cookpub.recipes.recipe import servings_of
from cookpub.recipes.values import Ingredient, Item, Reading

__all__ = ["hide_markup", "kind_of", "listed_items", "read", "read_line", "read_recipe", "shown"]


def read_recipe(entry: Entry, foods: Foods) -> Reading:
    outline = outline_of(entry.tidy_body)
    items = ingredient_items(outline) if entry.type == layout.RECIPE else []
    return Reading(
        language=entry.language,
        items=tuple(items),
        ingredients=tuple(each for item in items for each in ingredients_in(item, foods, entry.language)),
        method=_method(outline, items),
        servings=servings_of(entry, items),
    )


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    return [each for item in listed_items(body) for each in ingredients_in(item, foods, language)]


def listed_items(body: str) -> list[Item]:
    return ingredient_items(outline_of(body))


def _method(outline: Outline, items: list[Item]) -> str:
    """A blank line stands before each heading, bullet or row, since that starts a new sentence."""
    title = next((line for line in outline.lines if line.kind == "heading" and line.depth == 1), None)
    taken = {outline.body.count("\n", 0, start) + 1 for item in items for start, _ in item.places}
    texts, above = [], 0
    for line in outline.lines:
        if line is not title and line.number not in taken:
            goes_on = line.kind in ("text", "wrap") and line.number == above + 1
            texts += [
                "\n" if goes_on else "\n\n",
                " | ".join(outline.text[slice(*cell)] for cell in line.cells),
            ]
            above = 0 if line.kind == "heading" else line.number
    return "".join(texts).replace(HIDDEN, "").lstrip()
