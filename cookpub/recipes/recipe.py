"""The parts of a recipe, read from ordinary Markdown."""

from fractions import Fraction

from cookpub.errors import CookpubError
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.values import Item
from cookpub.store.document import as_text

SERVINGS_KEYS = ("servings", "serves", "porce", "porci", "yield")


def items_of(entry: Entry) -> list[Item]:
    from cookpub.recipes.reading.outline import outline_of
    from cookpub.recipes.reading.sections import ingredient_items

    return ingredient_items(outline_of(entry.tidy_body)) if entry.type == layout.RECIPE else []


def servings_of(entry: Entry, items: list[Item] | None = None) -> Fraction | None:
    """`items` are its ingredients' items, if the caller has them already."""
    from cookpub.recipes.reading.servings import servings_from, servings_in_folded

    stated = as_text(entry.document.get(*SERVINGS_KEYS))
    if in_header := servings_from(stated) if stated else None:
        return in_header
    in_body = servings_in_folded(entry.folded_body)
    if not in_body or not (helpings := _lines_of_helpings(entry, items)):
        return in_body
    lines = enumerate(entry.folded_body.split("\n"), 1)
    return servings_in_folded("\n".join(text for line, text in lines if line not in helpings))


def _lines_of_helpings(entry: Entry, items: list[Item] | None) -> set[int]:
    """An ingredient such as "2 porce knedlíku" does not say how many the recipe serves."""
    from cookpub.recipes.reading.line.amounts import amount_in

    readings = ((item.line, amount_in(item.text)) for item in (items_of(entry) if items is None else items))
    return {line for line, reading in readings if reading.unit == "serving" and reading.name}


def factor_for(entry: Entry, servings: Fraction) -> Fraction:
    if written := servings_of(entry):
        return servings / written
    next_step = f"Tell it with `cookpub edit {entry.slug} --set servings=4`."
    raise CookpubError("no_servings", f"{entry.path} does not say how many it serves.", next_step)


def no_ingredients(entry: Entry) -> CookpubError:
    cause = f"{entry.path} has no ingredient list that cookpub can read."
    return CookpubError(
        "no_ingredients", cause, "Put a list under a heading such as Suroviny or Ingredients."
    )
