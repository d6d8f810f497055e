"""The parts of a recipe, read from ordinary Markdown."""

import re
from fractions import Fraction

from cookpub.errors import CookpubError
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.values import Item
from cookpub.store.document import as_text
from cookpub.store.markdown import Heading, headings, prose_lines

SERVINGS_KEYS = ("servings", "serves", "porce", "porci", "yield")
_METHOD = pattern(
    r"postup|priprava|navod|method|direction|instruction|preparation|procedure|steps|操作|步骤|做法"
)
_ITEM = pattern(r"\s*+(?:[-*+]|(\d+)[.)])\s+(.*)")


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
    from cookpub.recipes.reading.lines import read

    readings = ((item.line, read(item.text)) for item in (items_of(entry) if items is None else items))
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
