"""Multiplying the amounts of a recipe while the rest stays as its writer put it."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from cookpub.food import numbers, units
from cookpub.food.blocks import Item
from cookpub.food.ingredients import Ingredient
from cookpub.food.lines import Reading, hide_markup, read
from cookpub.food.measures import Measure, measures
from cookpub.food.sections import ingredient_items

Edit = tuple[int, int, str]

_CZECH = re.compile("[ěščřžůýáíúňťď]|\\b(?:mouk|cukr|brambor|cibul|vejce|vod[ay]|olej|mas[ao]\\b|soli)", re.I)
_CHINESE = re.compile(r"[^\0-⹿]")
_DECIMAL = re.compile(r"[.,](?=\d)(?!\d{3})|(?<=\b0)[.,]")
_OF_ONE_ITEM = re.compile(
    r"(?:\b(?:po|à|á|each|per|into)|每[^，,（(]{0,4}|[成x×@])\s*+(?:about |cca |约\s?)?$"
)
_EACH = re.compile(
    r"(?:/[^\s)]*+)?\s*+(?:each|apiece|per\b|každ|/\s?(?:ks|kus|[个只])|\)?\s?(?:can|tin|jar|pack))"
)
_ANOTHER = re.compile(r"(?:\b(?:or|plus|nebo|and|a)|[+或])\s*+$")
_COUNTED = (
    "egg yolk white onion shallot scallion leek carrot lemon lime orange apple pear banana avocado pepper "
    "cucumber courgette eggplant aubergine mushroom breast thigh fillet steak sausage tortilla chicken"
)
_PLURALS = {noun: noun + "s" for noun in _COUNTED.split()}
_PLURALS |= {"tomato": "tomatoes", "potato": "potatoes", "leaf": "leaves", "chilli": "chillies"}
_NOUN_FORMS = {form: forms for forms in _PLURALS.items() for form in forms}
_LAST_NOUN = re.compile(r"[\sA-Za-z-]*?\b([a-z]++)(?=\s*+(?:$|[,(]|or\b|for\b))")


def scale_line(raw: str, factor: Fraction) -> str:
    return _edited(raw, _edits(raw, factor, bool(_CZECH.search(raw))))


def scale_ingredient(ingredient: Ingredient, factor: Fraction) -> Ingredient:
    return ingredient._replace(
        raw=scale_line(ingredient.raw, factor),
        quantity=ingredient.quantity and ingredient.quantity * factor,
        quantity_max=ingredient.quantity_max and ingredient.quantity_max * factor,
    )


def scale_body(body: str, factor: Fraction, items: list[Item] | None = None) -> str:
    """The body with its ingredient lines rewritten in place. Amounts in the method stay."""
    items = [item for item, _ in ingredient_items(body)] if items is None else items
    czech = sum(bool(_CZECH.search(item.text)) for item in items) * 3 > len(items)
    edits = []
    for item in items:
        for start, end, new in _edits(item.text, factor, czech):
            cell_start = 0
            for offset, length in item.places:
                if cell_start <= start and end <= cell_start + length:
                    edits.append((offset + start - cell_start, offset + end - cell_start, new))
                cell_start += length + 1
    return _edited(body, edits)


def _edited(text: str, edits: list[Edit]) -> str:
    parts, position = [], 0
    for start, end, new in sorted(edits):
        if start >= position:
            parts += [text[position:start], new]
            position = end
    return "".join(parts) + text[position:]


def _edits(raw: str, factor: Fraction, czech: bool) -> list[Edit]:
    reading = read(raw)
    if factor == 1 or not (amount := reading.measure):
        return []
    text, language, amounts = _scalable(raw, czech)
    if reading.size is amount:
        # "400 g can" is one can, and cans come in one size.
        return [(amount.start, amount.start, _written(factor, "", None, language)[0] + " x ")]
    edits = [edit for each in amounts for edit in _scaled(text, each, factor, language)]
    noun = _LAST_NOUN.match(text, amount.end) if not amount.unit and reading.unit == "pcs" else None
    if noun and noun[1] in _NOUN_FORMS and not reading.size:
        is_plural = (amount.quantity_max or amount.quantity) * factor > 1
        edits.append((*noun.span(1), _NOUN_FORMS[noun[1]][is_plural]))
    return edits


@lru_cache(maxsize=256)  # A page scales each of its lines by several factors.
def _scalable(raw: str, czech: bool) -> tuple[str, str, list[Measure]]:
    """A measured line without its markup, its language, and the amounts in it that scale."""
    reading, text = read(raw), hide_markup(raw)
    amount = reading.measure
    assert amount
    czech = czech or any(units.is_czech_unit(text[start:end]) for start, end in amount.unit_words)
    language = "cs" if czech else "zh" if _CHINESE.search(text) else "en"
    return text, language, [amount, *_further_amounts(text, reading, amount)]


def _further_amounts(text: str, reading: Reading, amount: Measure) -> Iterator[Measure]:
    """The same amount in other units, an addition or a substitute; never the size of one item."""
    sized = reading.size is not None or reading.unit in units.CONTAINERS
    for other in measures(text, amount.end):
        before = text[: other.start]
        if other.unit in units.LENGTHS or _OF_ONE_ITEM.search(before[-16:]) or _EACH.match(text, other.end):
            continue
        restated = before.rstrip()[-1:] in "(（/约取、" and other.unit is not None
        if _ANOTHER.search(before[-8:]) or (not sized and (other.unit in units.MEASURED or restated)):
            yield other


def _scaled(text: str, measure: Measure, factor: Fraction, language: str) -> Iterator[Edit]:
    shown = Fraction(0)
    style = text[measure.figures[0].start : measure.figures[-1].end]
    for value, start, end in measure.figures:
        if not value and text[start] == "半":  # as in 一斤半, whose first figure includes it
            yield start, end, ""
            continue
        new, shown = _written(value * factor, style, measure.unit, language)
        if measure.quantity_max and len(measure.figures) == 1:
            new += "-" + _written(measure.quantity_max * factor, "", measure.unit, language)[0]
        yield start, end, new + " " if start == end else new
    if measure.unit_words:
        unit_word = text[slice(*measure.unit_words[-1])]
        for start, end in measure.unit_words:
            if text[start - 1 : start] != "-":
                word = units.inflect(text[start:end], unit_word, shown, language == "cs")
                yield start, end, word.lower() if start == measure.start and word.istitle() else word


@lru_cache(maxsize=4096)  # Recipes use few different amounts, and an export scales them all.
def _written(value: Fraction, old: str, unit: str | None, language: str) -> tuple[str, Fraction]:
    """A number in the style of the one it replaces, and the value that it shows after rounding."""
    decimal = _DECIMAL.search(old)
    mark = decimal[0] if decimal else ""
    signs = any(sign in "¼½¾&" or "⅐" <= sign <= "⅞" for sign in old)
    in_fractions = signs or "/" in old or not (mark or language != "en" or unit in units.METRIC)
    if in_fractions and (fraction := numbers.kitchen_fraction(value)):
        return numbers.as_fraction(fraction, signs), fraction
    value = numbers.rounded(value, fine=unit in ("kg", "l"))
    return numbers.as_decimal(value, mark or ("," if language == "cs" else ".")), value
