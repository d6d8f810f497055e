"""A whole recipe's reading, put together from its parts."""

from collections.abc import Sequence
from functools import partial

from cookpub.foods.catalogue import Foods
from cookpub.foods.values import Sentence
from cookpub.language.folding import fold
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry
from cookpub.recipes.reading.actions import read_method
from cookpub.recipes.reading.dishes import naming_of
from cookpub.recipes.reading.line.ingredients import as_listed, ingredients_in, line_ingredients
from cookpub.recipes.reading.links import links_outside
from cookpub.recipes.reading.markup import bare_words, shown
from cookpub.recipes.reading.outline import Outline, outline_of
from cookpub.recipes.reading.passages.passages import body_passages, header_passages, is_czech
from cookpub.recipes.reading.prose import Prose, sections_of, steps_of
from cookpub.recipes.reading.sections import ingredient_items
from cookpub.recipes.reading.servings import body_statement, header_statement, yield_of
from cookpub.recipes.reading.stated_nutrients import read_nutrients
from cookpub.recipes.reading.stated_times import read_times
from cookpub.recipes.values import Ingredient, Item, Reading
from cookpub.store.document import as_text
from cookpub.store.header import Value

_Lines = list[tuple[Item, list[Ingredient]]]


def read_recipes(entries: Sequence[Entry], foods: Foods) -> list[Reading]:
    """Each step is taken for all the notes before the next, so that it stays in the processor's cache."""
    outlines = [outline_of(entry.tidy_body) for entry in entries]
    items = list(map(_items, entries, outlines))
    lines = list(map(partial(_lines, foods), entries, items))
    lines = list(map(partial(_as_listed, foods), entries, lines))
    listed = [tuple([each for _, found in own for each in found]) for own in lines]
    proses = list(map(Prose, outlines, items))
    fields = [_flattened(entry.document.fields) for entry in entries]
    in_header = [header_statement(entry.document) for entry in entries]
    in_body = list(map(body_statement, proses, listed))
    yields = [yield_of(entry.document, prose, foods) for entry, prose in zip(entries, proses, strict=True)]
    times = list(map(read_times, fields, proses))
    methods = [read_method(prose, *stated) for prose, stated in zip(proses, times, strict=True)]
    nutrients = list(map(read_nutrients, fields, proses))
    sentences = list(map(partial(_sentences, foods), entries, proses, listed))
    namings = list(map(naming_of, entries))
    czech = [is_czech(own, entry.language) for own, entry in zip(items, entries, strict=True)]
    passages = list(map(partial(body_passages, foods), outlines, proses, lines, in_body, czech))
    return [
        Reading(
            language=entry.language,
            items=tuple(items[at]),
            ingredients=listed[at],
            sections=sections_of(proses[at].paragraphs),
            steps=steps_of(proses[at].paragraphs),
            method=methods[at],
            sentences=sentences[at],
            method_links=links_outside(outlines[at].body, items[at]),
            naming=namings[at],
            servings=stated.servings if (stated := in_header[at] or in_body[at]) else None,
            yields=yields[at],
            passages=passages[at],
            header_passages=(
                tuple(header_passages(entry.document, in_header[at], foods, czech[at])) if items[at] else ()
            ),
            times=times[at][0],
            nutrients=nutrients[at],
        )
        for at, entry in enumerate(entries)
    ]


def read_ingredients(body: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    items = ingredient_items(outline_of(body))
    return [each for item in items for each in ingredients_in(item, foods, language)]


def _items(entry: Entry, outline: Outline) -> list[Item]:
    return ingredient_items(outline) if entry.type == layout.RECIPE else []


def _lines(foods: Foods, entry: Entry, items: list[Item]) -> _Lines:
    return [(item, line_ingredients(item.text, foods, entry.language)) for item in items]


def _as_listed(foods: Foods, entry: Entry, lines: _Lines) -> _Lines:
    return [(item, as_listed(item, found, foods, entry.language)) for item, found in lines]


def _sentences(
    foods: Foods, entry: Entry, prose: Prose, listed: tuple[Ingredient, ...]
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
