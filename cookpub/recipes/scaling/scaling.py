"""Multiplying the amounts of a recipe while the rest stays as its writer put it."""

from collections.abc import Iterator
from fractions import Fraction

from cookpub.language.folding import fold
from cookpub.language.spans import Edit, Span, edited
from cookpub.notebook.entry import Entry
from cookpub.quantities.json_numbers import json_number
from cookpub.recipes.recipe import SERVINGS_KEYS, no_ingredients
from cookpub.recipes.scaling.writing import factor_as_rounded, rewritten
from cookpub.recipes.teachings import Teachings, with_teachings
from cookpub.recipes.values import Ingredient, Passage, Reading
from cookpub.store.document import Document
from cookpub.store.header_editor import set_field


def scaled_note(entry: Entry, reading: Reading, factor: Fraction, mark: str = "") -> Document:
    """A copy for reading, with its amounts and `servings` multiplied, and `mark` after those that stay."""
    if not (reading.items or reading.ingredients):
        raise no_ingredients(entry)
    body = edited(entry.tidy_body, _body_edits(reading, factor, mark))
    document = entry.document.with_body(entry.document.in_own_line_ends(body))
    key = next((key for key in SERVINGS_KEYS if document.get(key)), "servings")
    if reading.servings and all(fold(own) != key for own, _ in reading.header_passages):
        document = set_field(document, [key], str(json_number(reading.servings * factor, 2)))
    for key, passage in reading.header_passages:
        document = set_field(document, [key], scaled_text(passage, factor))
    if reading.taught and factor != 1:
        scaled = {line.text: scaled_text(line, factor) for each in reading.taught for line in each.lines}
        taught = Teachings.of(document).with_lines(lambda line: scaled.get(line, line))
        document = with_teachings(document, taught)
    return document


def scaled_ingredients(reading: Reading, factor: Fraction) -> list[Ingredient]:
    """Their quantities are exact. Only their lines are rounded."""
    lines = scaled_lines(reading, factor)
    return [_times(each, factor)._replace(raw=lines.get(each.raw, each.raw)) for each in reading.ingredients]


def scaled_lines(reading: Reading, factor: Fraction) -> dict[str, str]:
    """By their `raw` text, the ingredients' lines that have an amount."""
    listed = {item.places for item in reading.items}
    lines = [each for each in reading.passages if each.places in listed]
    lines += [line for each in reading.taught for line in each.lines]
    return {each.text.replace("\t", " "): scaled_text(each, factor).replace("\t", " ") for each in lines}


def scaled_text(passage: Passage, factor: Fraction) -> str:
    return edited(passage.text, ((*place, new) for place, new in new_texts(passage, factor)))


def new_texts(passage: Passage, factor: Fraction) -> Iterator[tuple[Span, str]]:
    for index, amount in enumerate(passage.amounts if factor != 1 else ()):
        own = (
            factor_as_rounded(passage.amounts[index - amount.restates], factor) if amount.restates else factor
        )
        yield from rewritten(passage.text, amount, own)


def in_body(passage: Passage, place: Span) -> Span:
    """From a place in the passage's text, where one character stands between two cells."""
    start, end = place
    for first, last in passage.places:
        if end <= last - first:
            break
        start, end = start - (last - first + 1), end - (last - first + 1)
    return first + start, first + end


def end_of(passage: Passage) -> int:
    return max(passage.places)[1]


def _body_edits(reading: Reading, factor: Fraction, mark: str) -> Iterator[Edit]:
    taught = {each.places: each.lines for each in reading.taught}
    for passage in reading.passages if factor != 1 else ():
        if not passage.amounts and len(passage.places) == 1 and (lines := taught.get(passage.places)):
            yield *passage.places[0], ", ".join(scaled_text(line, factor) for line in lines)
        elif not passage.amounts:
            yield end_of(passage), end_of(passage), mark
        yield from ((*in_body(passage, place), new) for place, new in new_texts(passage, factor))


def _times(line: Ingredient, factor: Fraction) -> Ingredient:
    if line.not_scaled or line.per_serving:
        return line
    return line._replace(
        quantity=line.quantity and line.quantity * factor,
        quantity_max=line.quantity_max and line.quantity_max * factor,
        total=line.total and line.total._replace(value=line.total.value * factor),
    )
