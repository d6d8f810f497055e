"""Which stretches of a recipe change with its size. None of this depends on the factor."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from cookpub.language.declension import Case, after_count, case_after, counted_noun
from cookpub.language.patterns import pattern
from cookpub.quantities import units
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.accounts import Account, accounts
from cookpub.recipes.reading.lines import readable
from cookpub.recipes.reading.method import Mention
from cookpub.recipes.reading.remarks import is_czech
from cookpub.recipes.reading.roles import SCALED
from cookpub.recipes.scaling.writing import Edit
from cookpub.recipes.values import Item, Role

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


class Amount(NamedTuple):
    measure: Measure
    case: Case
    # "400 g can" is one can, and cans come in one size.
    is_one_pack: bool = False
    # "one 3 lb chicken"
    needs_times: bool = False
    # Whether a name follows that takes its form from the count.
    is_a_count: bool = False


class Packs(NamedTuple):
    """Packs whose weight is known. A fifth of "1 500g pk" is 100 g."""

    start: int
    end: int
    number: Fraction
    may_be_halved: bool
    weight: Fraction
    unit: str
    after_weight: str


class Part(NamedTuple):
    start: int
    text: str
    language: str
    amounts: list[Amount]
    packs: Packs | None


class Passage(NamedTuple):
    """An ingredient, or a phrase of the method. Its places are those of an Item."""

    text: str
    places: tuple[tuple[int, int], ...]
    # None where it has a number that could not be placed, and so must stay.
    parts: list[Part] | None

    @property
    def end(self) -> int:
        return max(self.places)[1]

    def in_body(self, start: int, end: int) -> tuple[int, int] | None:
        """None for a stretch that runs from one cell into another."""
        cell_start = 0
        for offset, place_end in self.places:
            length = place_end - offset
            if cell_start <= start and end <= cell_start + length:
                return offset + start - cell_start, offset + end - cell_start
            cell_start += length + 1
        return None


def list_passages(items: list[Item]) -> Iterator[Passage]:
    czech = is_czech([item.text for item in items])
    return (Passage(item.text, item.places, parts_of(item.text, czech)) for item in items)


def method_passages(body: str, items: list[Item], found: list[Mention]) -> Iterator[Passage]:
    czech = is_czech([item.text for item in items])
    for start, end, placed in found:
        phrase, parts = body[start:end], None
        if placed and accounts(phrase)[0].reading.measure:
            parts = parts_of(phrase, czech, case_after(body[max(0, start - 20) : start], "accusative"))
        yield Passage(phrase, ((start, end),), parts)


def parts_of(raw: str, czech: bool, case: Case = "nominative") -> list[Part] | None:
    found, parts = accounts(raw), []
    if any(part.unplaced for part in found):
        return None
    for part in found:
        if part.numbers and not part.per_serving:
            # "ze 40 g másla a 2 lžic mouky"
            if (amount := part.reading.measure) and readable(raw)[: part.start].endswith(" a "):
                case = case_after(found[0].text[: (found[0].reading.measure or amount).start], case)
            language = _language(part, czech)
            parts.append(
                Part(part.start, part.text, language, [*_amounts(part, case)], _packs(part, language))
            )
    return parts


def counted_words(part: Part, amount: Amount, count: Fraction) -> Iterator[Edit]:
    """The name after a count, in the form that a new count asks for."""
    text, old = part.text, amount.measure
    if part.language == "cs" and (name := _NAME.match(text, old.end)):
        words = list(re.compile(r"\w+").finditer(text, *name.span()))
        forms = after_count([word[0].lower() for word in words], old.quantity, count, amount.case)
        for word, form in zip(words, forms, strict=False):
            yield *word.span(), form.capitalize() if word[0].istitle() else form
    elif (noun := _LAST_NOUN.match(text, old.end)) and noun[1] in _NOUN_FORMS:
        yield *noun.span(1), _NOUN_FORMS[noun[1]][count > 1]


def _language(part: Account, czech: bool) -> str:
    text = part.text
    unit_words = (text[start:end] for measure, _ in part.numbers for start, end in measure.unit_words)
    nouns = (word for word in part.reading.name.split()[:2] if word not in _ALSO_ENGLISH)
    if czech or any(map(units.is_czech_unit, unit_words)) or any(map(counted_noun, nouns)):
        return "cs"
    return "zh" if _CHINESE.search(text) else "en"


def _amounts(part: Account, case: Case) -> Iterator[Amount]:
    text, size = part.text, part.reading.size
    for measure, role in part.numbers:
        if measure == size and role is Role.AMOUNT:
            yield Amount(measure, case, is_one_pack=True)
        elif role in SCALED:
            is_bare = not measure.unit and not measure.unit_words and not (role is Role.AMOUNT and size)
            yield Amount(
                measure,
                case_after(text[: measure.start], case if role is Role.AMOUNT else "nominative"),
                needs_times=bool(size and text[measure.start : size.start].lower() == "one "),
                # More than that is a weight without its unit.
                is_a_count=is_bare and measure.quantity <= 50,
            )


def _packs(part: Account, language: str) -> Packs | None:
    amount, text = part.reading.measure, part.text
    sizes = [measure for measure, role in part.numbers if role is Role.PACK]
    if not amount or not part.total or not sizes or amount.quantity_max or amount.unit in units.MEASURED:
        return None
    end = max([sizes[-1].end, *(last for _, last in amount.unit_words)])
    if text.count("(", amount.start, end) > text.count(")", amount.start, end):
        end = text.find(")", end) + 1
    name, stretch = part.reading.name[:12], text[amount.start : end]
    if not end or not name or name in stretch or re.search("[\t\x1f]", stretch):
        return None
    is_a_can = any(units.unit_named(text[slice(*word)]) == "can" for word in amount.unit_words)
    tinned = {"cs": " (z konzervy)", "en": " canned"}.get(language, "") if is_a_can else ""
    return Packs(
        start=amount.start,
        end=end + 3 * text.startswith(" of ", end),
        number=amount.quantity,
        may_be_halved="(" in text[amount.end : sizes[0].start] and not amount.unit,
        weight=part.total.value,
        unit=part.total.unit,
        after_weight=f" {part.total.unit}{tinned}",
    )
