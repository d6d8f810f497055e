"""A whole recipe's reading, put together from its parts."""

from cookpub.foods.catalogue import Foods
from cookpub.foods.values import Sentence
from cookpub.language.folding import fold
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.actions import read_method
from cookpub.recipes.reading.dishes import naming_of
from cookpub.recipes.reading.line.ingredients import ingredients_in
from cookpub.recipes.reading.links import links_outside
from cookpub.recipes.reading.markup import bare_words, shown
from cookpub.recipes.reading.outline import outline_of
from cookpub.recipes.reading.passages.passages import body_passages, header_passages, is_czech
from cookpub.recipes.reading.prose import Prose, sections_of, steps_of
from cookpub.recipes.reading.sections import ingredient_items
from cookpub.recipes.reading.servings import body_statement, header_statement, yield_of
from cookpub.recipes.reading.stated_nutrients import read_nutrients
from cookpub.recipes.reading.stated_times import read_times
from cookpub.recipes.values import Ingredient, Reading
from cookpub.store.document import as_text
from cookpub.store.header import Value


def read_recipe(entry: Entry, foods: Foods) -> Reading:
    outline = outline_of(entry.tidy_body)
    items = ingredient_items(outline) if entry.type == layout.RECIPE else []
    lines = [(item, ingredients_in(item, foods, entry.language)) for item in items]
    ingredients = tuple(each for _, found in lines for each in found)
    prose, fields = Prose(outline, items), _flattened(entry.document.fields)
    in_header, in_body = header_statement(entry.document), body_statement(prose, ingredients)
    stated = in_header or in_body
    times, lines_of_times = read_times(fields, prose)
    czech = is_czech(items, entry.language)
    return Reading(
        language=entry.language,
        items=tuple(items),
        ingredients=ingredients,
        sections=sections_of(prose.paragraphs),
        steps=steps_of(prose.paragraphs),
        method=read_method(prose, times, lines_of_times),
        sentences=_sentences(entry, prose, ingredients, foods),
        method_links=links_outside(outline.body, items),
        naming=naming_of(entry),
        servings=stated.servings if stated else None,
        yields=yield_of(entry.document, prose, foods),
        passages=body_passages(outline, prose, lines, in_body, foods, czech) if items else (),
        header_passages=tuple(header_passages(entry.document, in_header, foods, czech)) if items else (),
        times=times,
        nutrients=read_nutrients(fields, prose),
    )


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    items = ingredient_items(outline_of(body))
    return [each for item in items for each in ingredients_in(item, foods, language)]


def _sentences(
    entry: Entry, prose: Prose, listed: tuple[Ingredient, ...], foods: Foods
) -> tuple[Sentence, ...]:
    """An allergen counts wherever it is named. With no list, the title may be all that names one."""
    text = "\n\n".join([each.text for each in prose.paragraphs])
    text = text if listed else f"{entry.title}.\n{text}"
    found = foods.in_method(text, entry.language, [bare_words(each.text) for each in listed], entry.title)
    return tuple([each._replace(text=shown(each.text)) for each in found])


def _flattened(fields: dict[str, Value], above: str = "") -> dict[str, str]:
    """The header as text, by folded and dotted keys."""
    flat: dict[str, str] = {}
    for key, value in fields.items():
        if isinstance(value, dict):
            flat |= _flattened(value, f"{above}{fold(key)}.")
        elif text := as_text(value):
            flat[above + fold(key)] = text
    return flat
