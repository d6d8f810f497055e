"""Multiplying the amounts of a recipe while the rest stays as its writer put it."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from cookpub.notebook.entry import Entry
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes.reader import listed_items
from cookpub.recipes.reading.method import Mention, mentions
from cookpub.recipes.reading.remarks import is_czech
from cookpub.recipes.reading.scalable import (
    Part,
    Passage,
    counted_words,
    list_passages,
    method_passages,
    parts_of,
)
from cookpub.recipes.recipe import SERVINGS_KEYS, items_of, no_ingredients, servings_of
from cookpub.recipes.scaling.writing import Edit, rewritten, written
from cookpub.recipes.values import Ingredient, Item
from cookpub.store.header_editor import set_field


def scale_line(raw: str, factor: Fraction) -> str:
    if factor == 1:
        return raw
    line = Passage(raw, ((0, len(raw)),), parts_of(raw, is_czech([raw])))
    return edited(raw, [*edits_of([line], factor)])


def scale_ingredient(ingredient: Ingredient, factor: Fraction) -> Ingredient:
    if ingredient.not_scaled:
        return ingredient
    raw = scale_line(ingredient.raw, factor)
    if ingredient.per_serving:
        return ingredient._replace(raw=raw)
    return ingredient._replace(
        raw=raw,
        text=raw if ingredient.text == ingredient.raw else scale_line(ingredient.text, factor),
        quantity=ingredient.quantity and ingredient.quantity * factor,
        quantity_max=ingredient.quantity_max and ingredient.quantity_max * factor,
        total=ingredient.total and ingredient.total._replace(value=ingredient.total.value * factor),
    )


def scale_body(body: str, factor: Fraction, items: list[Item] | None = None, mark: str = "") -> str:
    """The body with its amounts rewritten in place, and `mark` after each that had to stay."""
    items = listed_items(body) if items is None else items
    in_method = method_edits(body, factor, items, mentions(body, items), mark)
    return edited(body, [*edits_of(list_passages(items), factor, mark), *in_method])


def method_edits(
    body: str, factor: Fraction, items: list[Item], found: list[Mention], mark: str = ""
) -> Iterator[Edit]:
    return edits_of(method_passages(body, items, found), factor, mark)


def edits_of(passages: Iterable[Passage], factor: Fraction, mark: str = "") -> Iterator[Edit]:
    for passage in passages if factor != 1 else ():
        if passage.parts is None and mark:
            yield passage.end, passage.end, mark
        for part in passage.parts or ():
            for start, end, new in _part_edits(part, factor):
                if place := passage.in_body(part.start + start, part.start + end):
                    yield *place, new


def edited(text: str, edits: list[Edit]) -> str:
    parts, position = [], 0
    for start, end, new in sorted(edits):
        if start >= position:
            parts += [text[position:start], new]
            position = end
    return "".join(parts) + text[position:]


def _part_edits(part: Part, factor: Fraction) -> Iterator[Edit]:
    language = part.language
    if (packs := part.packs) and (packs.number * factor).denominator > 1 + packs.may_be_halved:
        weight, _ = written(packs.weight * factor, "", packs.unit, language)
        yield packs.start, packs.end, weight + packs.after_weight
        return
    for amount in part.amounts:
        measure = amount.measure
        if amount.is_one_pack:
            yield measure.start, measure.start, written(factor, "", None, language)[0] + " x "
            continue
        yield from rewritten(part.text, measure, factor, language, amount.case)
        if amount.needs_times:
            yield measure.end, measure.end, " x"
        if amount.is_a_count:
            count = (measure.quantity_max or measure.quantity) * factor
            if language == "cs":
                count = written(count, "", None, language, factor.denominator == 1)[1]
            yield from counted_words(part, amount, count)


def scaled(entry: Entry, factor: Fraction, mark: str = "") -> Entry:
    """A copy for reading, with its amounts and `servings` multiplied, and `mark` after those that stay."""
    body, items = entry.tidy_body, items_of(entry)
    if not items:
        raise no_ingredients(entry)
    document = entry.document.with_body(
        entry.document.in_own_line_ends(scale_body(body, factor, items, mark))
    )
    if servings := servings_of(entry):
        key = next((key for key in SERVINGS_KEYS if document.get(key)), "servings")
        document = set_field(document, [key], str(json_number(servings * factor, 2)))
    return Entry.of(document)
