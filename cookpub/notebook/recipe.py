"""The parts of a recipe, read from ordinary Markdown."""

import re
from fractions import Fraction

from cookpub.errors import CookpubError
from cookpub.food.foods import Foods
from cookpub.food.ingredients import Ingredient, read_ingredients
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.store.document import as_text
from cookpub.text.folding import fold, tidy_lines
from cookpub.text.markdown import Heading, headings, prose_lines
from cookpub.text.numbers import json_number
from cookpub.text.patterns import pattern

SERVINGS_KEYS = ("servings", "serves", "porce", "porci", "yield")
_METHOD = pattern(
    r"postup|priprava|navod|method|direction|instruction|preparation|procedure|steps|操作|步骤|做法"
)
_ITEM = pattern(r"\s*+(?:[-*+]|(\d+)[.)])\s+(.*)")


def ingredients_of(entry: Entry, foods: Foods, factor: Fraction | None = None) -> list[Ingredient]:
    if entry.type != layout.RECIPE:
        return []
    body = tidy_lines(entry.document.body)
    ingredients = read_ingredients(body, foods, entry.language)
    if not factor or factor == 1:
        return ingredients
    from cookpub.food.scaling import scale_ingredient

    return [scale_ingredient(ingredient, factor) for ingredient in ingredients]


def servings_of(entry: Entry) -> Fraction | None:
    from cookpub.food.servings import servings_from, servings_in

    stated = as_text(entry.document.get(*SERVINGS_KEYS))
    return (servings_from(stated) if stated else None) or (
        servings_in(entry.document.body) and servings_in(_without_helpings(entry.document.body))
    )


def _without_helpings(body: str) -> str:
    """An ingredient such as "2 porce knedlíku" does not say how many the recipe serves."""
    from cookpub.food.lines import read
    from cookpub.food.sections import ingredient_items

    body = tidy_lines(body)
    readings = ((item.line, read(item.text)) for item, _ in ingredient_items(body))
    helpings = {line for line, reading in readings if reading.unit == "serving" and reading.name}
    return "\n".join(text for line, text in enumerate(body.split("\n"), 1) if line not in helpings)


def factor_for(entry: Entry, servings: Fraction) -> Fraction:
    if written := servings_of(entry):
        return servings / written
    next_step = f"Tell it with `cookpub edit {entry.slug} --set servings=4`."
    raise CookpubError("no_servings", f"{entry.path} does not say how many it serves.", next_step)


def scaled(entry: Entry, factor: Fraction, mark: str = "") -> Entry:
    """A copy for reading, with its amounts and `servings` multiplied, and `mark` after those that stay."""
    from cookpub.food.scaling import scale_body
    from cookpub.food.sections import ingredient_items
    from cookpub.store.header_editor import set_field

    body = tidy_lines(entry.document.body)
    items = [item for item, _ in ingredient_items(body)] if entry.type == layout.RECIPE else []
    if not items:
        raise no_ingredients(entry)
    document = entry.document.with_body(
        entry.document.in_own_line_ends(scale_body(body, factor, items, mark))
    )
    if servings := servings_of(entry):
        key = next((key for key in SERVINGS_KEYS if document.get(key)), "servings")
        document = set_field(document, [key], str(json_number(servings * factor, 2)))
    return Entry.of(document)


def no_ingredients(entry: Entry) -> CookpubError:
    cause = f"{entry.path} has no ingredient list that cookpub can read."
    return CookpubError(
        "no_ingredients", cause, "Put a list under a heading such as Suroviny or Ingredients."
    )


def steps_of(body: str) -> list[str]:
    """The list items or paragraphs under the method's heading; with no such heading, the numbered items."""
    found = list(headings(body))
    section = _method_lines(found, len(body))
    heading_lines = {heading.line.number for heading in found}
    steps: list[str] = []
    continues = False
    for line in prose_lines(body):
        item, text = _ITEM.match(line.text), line.text.strip()
        is_text = (
            text and line.number not in heading_lines and not re.match(r"</?div|<br|!\[|[-=*_]{3}", text)
        )
        if not is_text or (section and line.number not in section):
            continues = False
        elif continues and not item:
            steps[-1] += f" {text}"
        elif continues := bool(section or (item and item[1])):
            steps.append(item[2].strip() if item else text)
    return steps


def _method_lines(found: list[Heading], last_line: int) -> range:
    for index, heading in enumerate(found):
        is_title = index == 0 and heading.level == 1 and not _METHOD.match(fold(heading.text))
        if _METHOD.search(fold(heading.text)) and not is_title:
            ends = (later.line.number for later in found[index + 1 :] if later.level <= heading.level)
            return range(heading.line.number + 1, next(ends, last_line + 2))
    return range(0)
