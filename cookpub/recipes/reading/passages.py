"""Which stretches of a recipe change with its size. None of this depends on the factor."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from cookpub.foods.catalogue import Foods
from cookpub.language.declension import Case, case_after
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.language.vocabulary import words
from cookpub.notebook.entry import Entry
from cookpub.quantities import units
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.line.ingredients import ingredients_in
from cookpub.recipes.reading.markup import hide_markup
from cookpub.recipes.reading.method import is_czech, mentions
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.reading.scalables import Stretch, language_of, scalable
from cookpub.recipes.reading.servings import Statement
from cookpub.recipes.recipe import SERVINGS_KEYS
from cookpub.recipes.values import Digits, Ingredient, Item, Packs, Passage, Role, Scalable
from cookpub.store.document import as_text

_AFTER_AND = pattern(r"<joins.and> $")
_OF = pattern(" <scaling.of> ")
_PLAIN_NUMBER = pattern(r"\d+(?:[.,]\d+)?")


def passages_of(
    entry: Entry,
    outline: Outline,
    lines: Sequence[tuple[Item, list[Ingredient]]],
    foods: Foods,
    in_header: Statement | None,
    in_body: Statement | None,
) -> tuple[tuple[Passage, ...], Passage | None]:
    """Those of the body in their order, and that of the header."""
    items = [item for item, _ in lines]
    czech = is_czech([item.text for item in items])
    found = []
    for item, ingredients in lines:
        visible = "\t".join([outline.text[start:end] for start, end in item.places])
        found.append(_of_a_line(item, visible, ingredients, czech))
    for start, end, placed in mentions(outline.body, items):
        item = Item(outline.body[start:end], 0, ((start, end),))
        case = case_after(outline.body[max(0, start - 20) : start], "accusative")
        read = ingredients_in(item, foods, None) if placed else []
        found.append(
            _of_a_line(item, outline.text[start:end], read, czech, case)
            if read and read[0].numbers
            else Passage(item.text, item.places, ())
        )
    if in_body:
        start, end = in_body.start, in_body.start + len(in_body.text)
        if not any(start <= first < end for each in found if each for first, _ in each.places):
            found.append(_of_servings(in_body, outline.body[start:end], ((start, end),), czech))
    return tuple(filter(None, found)), _of_the_header(entry, in_header, foods, czech)


def _of_servings(stated: Statement, text: str, places: tuple[Span, ...], czech: bool) -> Passage | None:
    found = (scalable(Stretch(text, stated.text, 0, czech), count, "accusative") for count in stated.counts)
    amounts = tuple(amount._replace(unit="serving") for amount in found if amount)
    return Passage(text, places, amounts) if amounts else None


def _of_the_header(entry: Entry, stated: Statement | None, foods: Foods, czech: bool) -> Passage | None:
    text = as_text(entry.document.get(*SERVINGS_KEYS))
    if not text or _PLAIN_NUMBER.fullmatch(text):
        return None
    if stated:
        return _of_servings(stated, text, (), czech)
    item = Item(text, 0, ())
    passage = _of_a_line(item, hide_markup(text), ingredients_in(item, foods, None), czech)
    return passage if passage and passage.amounts else None


def _of_a_line(
    item: Item, visible: str, ingredients: Sequence[Ingredient], czech: bool, opening: Case = "nominative"
) -> Passage | None:
    stays = Passage(item.text, item.places, ())
    amounts: list[Scalable] = []
    for ingredient in ingredients:
        if ingredient.not_scaled:
            return stays
        start, end = ingredient.start, ingredient.start + len(ingredient.text)
        stretch = Stretch(item.text[start:end], visible[start:end], start, czech)
        # "ze 40 g másla a 2 lžic mouky"
        case = amounts[-1].case if amounts and _AFTER_AND.search(visible, 0, start) else opening
        for amount in () if ingredient.per_serving else _amounts_of(ingredient, stretch, case, item.unit):
            if not amount:
                return stays
            amounts.append(amount)
    return Passage(item.text, item.places, tuple(amounts)) if amounts else None


def _amounts_of(
    ingredient: Ingredient, stretch: Stretch, case: Case, unit_in_head: str | None
) -> Iterator[Scalable | None]:
    size = ingredient.size
    for measure, role in ingredient.numbers:
        if role is not Role.AMOUNT:
            if role.scales:
                yield scalable(stretch, measure, case_after(stretch.visible[: measure.start]))
        elif measure == size:  # "400 g can" is one can, and cans come in one size.
            one = Digits(stretch.place(measure.start, measure.start), Fraction(1), after=" x ")
            yield Scalable((one,), False, "pack", language_of(stretch, measure))
        else:
            own_case = case_after(stretch.visible[: measure.start], case)
            amount = scalable(stretch, measure, own_case, is_a_count=not size and not unit_in_head)
            if amount and not measure.unit and (measure.unit_words or (unit_in_head and not size)):
                amount = amount._replace(unit=ingredient.unit)
            if amount and size and size.start == measure.end + 1 and stretch.visible[measure.start].isalpha():
                # "one 3 lb duck" becomes "2 x 3 lb duck".
                last = amount.digits[-1]._replace(after="" if measure.unit else " x")
                amount = amount._replace(digits=(*amount.digits[:-1], last))
            if amount and ingredient.total and (packs := _packs(ingredient, stretch, measure, amount)):
                amount = amount._replace(packs=packs)
            yield amount


def _packs(ingredient: Ingredient, stretch: Stretch, count: Measure, amount: Scalable) -> Packs | None:
    """Only where the count and the size stand together, before the name or after it."""
    text, total = stretch.visible, ingredient.total
    sizes = [measure for measure, role in ingredient.numbers if role is Role.PACK]
    if not total or not sizes or len(amount.digits) > 1 or amount.other_words or count.unit in units.MEASURED:
        return None
    start, end = count.figures[0].end, max([sizes[-1].end, *(last for _, last in count.unit_words)])
    if text.count("(", start, end) > text.count(")", start, end):
        end = text.find(")", end) + 1
    if of := _OF.match(text, end):
        end = of.end() - 1
    has_more = any(role.scales and start <= measure.start < end for measure, role in ingredient.numbers[1:])
    if end <= start or has_more or ingredient.name[:12] in text[start:end] or stretch.has_markup(start, end):
        return None
    edges = sorted({*stretch.place(start, end), *(amount.unit_word.place if amount.unit_word else ())})
    is_a_can = any(units.unit_named(text[first:last]) == "can" for first, last in count.unit_words)
    after = [total.unit, *(words("scaling.tinned", amount.language)[:1] if is_a_can else ())]
    may_be_halved = "(" in text[count.end : sizes[0].start] and not count.unit
    return Packs(total, may_be_halved, " " + " ".join(after), tuple(pairwise(edges)))
