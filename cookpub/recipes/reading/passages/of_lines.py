"""The amounts of an ingredient line, by the roles of its numbers."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from cookpub.language.declension import Case, case_after
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import words
from cookpub.quantities import units
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.passages.scalables import Stretch, language_of, scalable
from cookpub.recipes.values import Digits, Ingredient, Item, Packs, Passage, Role, Scalable

_AFTER_AND = pattern(r"<joins.and> $")
_OF = pattern(" <measures.of> ")


def line_passage(
    item: Item, visible: str, ingredients: Sequence[Ingredient], is_czech: bool, opening: Case = "nominative"
) -> Passage | None:
    """`visible` is its text with markup hidden. None if it has nothing to scale."""
    stays = Passage(item.text, item.places, ())
    amounts: list[Scalable] = []
    for ingredient in ingredients:
        if ingredient.not_scaled:
            return stays
        start, end = ingredient.start, ingredient.start + len(ingredient.text)
        stretch = Stretch(item.text[start:end], visible[start:end], start, is_czech)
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
    size, is_counted = ingredient.size, ingredient.unit not in units.MEASURED
    scaling = [number for number in ingredient.numbers if number.role.scales]
    for index, (measure, role) in enumerate(scaling):
        if role is not Role.AMOUNT:
            amount = scalable(stretch, measure, case_after(stretch.visible[: measure.start]))
            if amount and role is Role.SECOND and is_counted:
                amount = amount._replace(restates=index)
            elif amount and role is Role.SECOND and measure.unit not in units.MEASURED:
                # The weight leads in "120 g vajec (2 ks)", so the count is divided as finely as a pack.
                amount = amount._replace(unit="pack")
            yield amount
        elif measure == size:  # "400 g can" is one can, and cans come in one size.
            one = Digits(stretch.place(measure.start, measure.start), Fraction(1), after=" x ")
            yield Scalable((one,), False, "pack", language_of(stretch, measure))
        else:
            own_case = case_after(stretch.visible[: measure.start], case) if measure.start else case
            # A name in double brackets is a link's target, which must keep its form.
            is_a_count = not size and not unit_in_head and "[[" not in stretch.written
            amount = scalable(stretch, measure, own_case, is_a_count)
            if amount and not measure.unit and (measure.unit_words or (unit_in_head and not size)):
                amount = amount._replace(unit=ingredient.unit)
            if amount and _counts_batches(ingredient, stretch, measure):
                amount = amount._replace(unit="batch")
            if amount and size and size.start == measure.end + 1 and stretch.visible[measure.start].isalpha():
                # "one 3 lb duck" becomes "2 x 3 lb duck".
                last = amount.digits[-1]._replace(after="" if measure.unit else " x")
                amount = amount._replace(digits=(*amount.digits[:-1], last))
            if amount and ingredient.total and (packs := _packs(ingredient, stretch, measure, amount)):
                amount = amount._replace(packs=packs)
            yield amount


def _counts_batches(ingredient: Ingredient, stretch: Stretch, count: Measure) -> bool:
    """As in "1/2 [[knedlik]]", but not in "6 balls of [[dough]]"."""
    if not ingredient.sub_recipe or not ingredient.is_bare_count or ingredient.total:
        return False
    return count.quantity < 2 or stretch.written[count.end :].lstrip().startswith("[")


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
    has_more = any(
        role is Role.ADDED or (role.scales and start <= measure.start < end)
        for measure, role in ingredient.numbers[1:]
    )
    if end <= start or has_more or ingredient.name[:12] in text[start:end] or stretch.has_markup(start, end):
        return None
    edges = sorted({*stretch.place(start, end), *(amount.unit_word.place if amount.unit_word else ())})
    is_a_can = any(units.unit_named(text[first:last]) == "can" for first, last in count.unit_words)
    after = [total.unit, *(words("scaling.tinned", amount.language)[:1] if is_a_can else ())]
    may_be_halved = "(" in text[count.end : sizes[0].start] and not count.unit
    return Packs(total, may_be_halved, " " + " ".join(after), tuple(pairwise(edges)))
