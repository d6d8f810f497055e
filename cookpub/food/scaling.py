"""Multiplying the amounts of a recipe while the rest stays as its writer put it."""

import re
from collections.abc import Iterator
from fractions import Fraction

from cookpub.food import units
from cookpub.food.accounts import Account, accounts
from cookpub.food.blocks import Item
from cookpub.food.declension import Case, after_count, case_after, counted_noun
from cookpub.food.ingredients import Ingredient
from cookpub.food.lines import readable
from cookpub.food.measures import Measure
from cookpub.food.method import Mention, mentions
from cookpub.food.remarks import is_czech
from cookpub.food.roles import SCALED, Role
from cookpub.food.sections import ingredient_items
from cookpub.food.writing import Edit, rewritten, written
from cookpub.text.patterns import pattern

_CHINESE = pattern(r"[^\0-⹿\uf700-\uf7ff]")
_ALSO_ENGLISH = (
    "tortilla",
    "paprika",
    "mango",
    "steak",
    "filet",
    "muffin",
    "toast",
    "list",
    "mozzarella",
    "citron",
)
_NAME = pattern(r"(?:\s++[^\W\d]++)*+")
_COUNTED = (
    "egg yolk white onion shallot scallion leek carrot lemon lime orange apple pear banana avocado pepper "
    "cucumber courgette eggplant aubergine mushroom breast thigh fillet steak sausage tortilla chicken"
)
_PLURALS = {noun: noun + "s" for noun in _COUNTED.split()}
_PLURALS |= {"tomato": "tomatoes", "potato": "potatoes", "leaf": "leaves", "chilli": "chillies"}
_NOUN_FORMS = {form: forms for forms in _PLURALS.items() for form in forms}
_LAST_NOUN = pattern(r"[\sA-Za-z-]*?\b([a-z]++)(?=\s*+(?:$|[,(]|or\b|for\b))")


def scale_line(raw: str, factor: Fraction) -> str:
    return edited(raw, _edits(raw, factor, is_czech([raw])))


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
    items = [item for item, _ in ingredient_items(body)] if items is None else items
    in_method = method_edits(body, factor, items, mentions(body, items), mark)
    return edited(body, [*list_edits(factor, items, mark), *in_method])


def list_edits(factor: Fraction, items: list[Item], mark: str = "") -> Iterator[Edit]:
    czech = is_czech([item.text for item in items])
    for item in items:
        if mark and factor != 1 and any(part.unplaced for part in accounts(item.text)):
            end = sum(max(item.places))
            yield end, end, mark
        for start, end, new in _edits(item.text, factor, czech):
            cell_start = 0
            for offset, length in item.places:
                if cell_start <= start and end <= cell_start + length:
                    yield offset + start - cell_start, offset + end - cell_start, new
                cell_start += length + 1


def method_edits(
    body: str, factor: Fraction, items: list[Item], found: list[Mention], mark: str = ""
) -> Iterator[Edit]:
    czech = is_czech([item.text for item in items])
    for start, end, placed in found if factor != 1 else ():
        phrase = body[start:end]
        parts = accounts(phrase)
        if placed and parts[0].reading.measure and not any(part.unplaced for part in parts):
            case = case_after(body[max(0, start - 20) : start], "accusative")
            yield from ((start + a, start + b, new) for a, b, new in _edits(phrase, factor, czech, case))
        elif mark:
            yield end, end, mark


def edited(text: str, edits: list[Edit]) -> str:
    parts, position = [], 0
    for start, end, new in sorted(edits):
        if start >= position:
            parts += [text[position:start], new]
            position = end
    return "".join(parts) + text[position:]


def _edits(raw: str, factor: Fraction, czech: bool, case: Case = "nominative") -> list[Edit]:
    parts = accounts(raw)
    if factor == 1 or any(part.unplaced for part in parts):
        return []
    edits = []
    for part in parts:
        if part.numbers and not part.per_serving:
            # "ze 40 g másla a 2 lžic mouky"
            if (amount := part.reading.measure) and readable(raw)[: part.start].endswith(" a "):
                case = case_after(parts[0].text[: (parts[0].reading.measure or amount).start], case)
            own = _part_edits(part, factor, _language(part, czech), case)
            edits += [(part.start + start, part.start + end, new) for start, end, new in own]
    return edits


def _language(part: Account, czech: bool) -> str:
    text = part.text
    unit_words = (text[start:end] for measure, _ in part.numbers for start, end in measure.unit_words)
    nouns = (word for word in part.reading.name.split()[:2] if word not in _ALSO_ENGLISH)
    if czech or any(map(units.is_czech_unit, unit_words)) or any(map(counted_noun, nouns)):
        return "cs"
    return "zh" if _CHINESE.search(text) else "en"


def _part_edits(part: Account, factor: Fraction, language: str, case: Case) -> Iterator[Edit]:
    text, reading = part.text, part.reading
    if by_weight := _by_weight(part, factor, language):
        yield by_weight
        return
    for measure, role in part.numbers:
        if measure == reading.size and role is Role.AMOUNT:
            # "400 g can" is one can, and cans come in one size.
            yield measure.start, measure.start, written(factor, "", None, language)[0] + " x "
        elif role in SCALED:
            own_case = case_after(text[: measure.start], case if role is Role.AMOUNT else "nominative")
            yield from rewritten(text, measure, factor, language, own_case)
            if reading.size and text[measure.start : reading.size.start].lower() == "one ":
                yield measure.end, measure.end, " x"  # "one 3 lb chicken"
            if not measure.unit and not measure.unit_words and not (role is Role.AMOUNT and reading.size):
                yield from _counted(text, measure, factor, language, own_case)


def _by_weight(part: Account, factor: Fraction, language: str) -> Edit | None:
    """A fifth of "1 500g pk" is 100 g."""
    amount = part.reading.measure
    sizes = [measure for measure, role in part.numbers if role is Role.PACK]
    if not amount or not part.total or not sizes or amount.quantity_max or amount.unit in units.MEASURED:
        return None
    count, text = amount.quantity * factor, part.text
    is_bracketed = "(" in text[amount.end : sizes[0].start]
    if count.denominator == 1 or (count.denominator == 2 and is_bracketed and not amount.unit):
        return None
    end = max([sizes[-1].end, *(last for _, last in amount.unit_words)])
    if text.count("(", amount.start, end) > text.count(")", amount.start, end):
        end = text.find(")", end) + 1
    name = part.reading.name[:12]
    if (
        not end
        or not name
        or name in text[amount.start : end]
        or re.search("[\t\x1f]", text[amount.start : end])
    ):
        return None
    is_a_can = any(units.unit_named(text[slice(*word)]) == "can" for word in amount.unit_words)
    weight, _ = written(part.total.value * factor, "", part.total.unit, language)
    tinned = {"cs": " (z konzervy)", "en": " canned"}.get(language, "") if is_a_can else ""
    return amount.start, end + 3 * text.startswith(" of ", end), f"{weight} {part.total.unit}{tinned}"


def _counted(text: str, count: Measure, factor: Fraction, language: str, case: Case) -> Iterator[Edit]:
    """The name after a count, in the form that the new count asks for."""
    quantity = (count.quantity_max or count.quantity) * factor
    if count.quantity > 50:  # a weight without its unit
        return
    if language == "cs" and (name := _NAME.match(text, count.end)):
        words = list(re.compile(r"\w+").finditer(text, *name.span()))
        shown = written(quantity, "", None, language, factor.denominator == 1)[1]
        for word, form in zip(
            words, after_count([w[0].lower() for w in words], count.quantity, shown, case), strict=False
        ):
            yield *word.span(), form.capitalize() if word[0].istitle() else form
    elif (noun := _LAST_NOUN.match(text, count.end)) and noun[1] in _NOUN_FORMS:
        yield *noun.span(1), _NOUN_FORMS[noun[1]][quantity > 1]
