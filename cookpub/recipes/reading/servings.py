"""How much a recipe says that it makes: a number of servings, or a yield such as 200 g."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.tokens import placed_tokens
from cookpub.language.vocabulary import words
from cookpub.quantities import numbers, units
from cookpub.quantities.amounts import Amount
from cookpub.quantities.measures import Measure, measure_in_words, measures
from cookpub.quantities.numbers import Figure
from cookpub.recipes.reading.actions import actions_in
from cookpub.recipes.reading.line.fixed_numbers import mask_fixed
from cookpub.recipes.reading.line.ingredients import read_line
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.recipe import SERVINGS_KEYS
from cookpub.recipes.values import Ingredient, ServingsSaid
from cookpub.store.document import Document, as_text

YIELD_KEYS = tuple(dict.fromkeys((*map(fold, words("servings.yield key")), *SERVINGS_KEYS)))
_LONGEST, _LONGEST_PARAGRAPH, _QUOTED = 600, 3000, 30
_MOST_SERVINGS, _MOST_AT_A_TABLE, _WIDEST_RANGE = 999, 12, 3

_ABOUT = r"(?:(?:<joins.about>|<servings.yield label>|~)\s*+){0,2}"
_LABEL = pattern(
    rf"(?:<servings.verb>|(?:(<servings.for one>|\b1)\s)?<servings.label>\s*+[:：|]"
    r"|^[\W_]*+<servings.label>(?=[\s\d./–-]*+$))"
    rf"[\s:：|]*+{_ABOUT}",
    re.I,
)
_YIELD_LABEL = pattern(rf"[\W_]*+<servings.yield label>[\s:：|]++{_ABOUT}", re.I)
_EATERS = pattern("<servings.eaters>|(<servings.children>)", re.I)
_VERB, _ALSO_A_TIME = pattern("<servings.verb>", re.I), pattern("<servings.also a time>", re.I)
_FOR = pattern(r"<servings.for>\s++", re.I)
_ENDS_A_COUNT = pattern(r"\s*+(?:$|[^\w\s%°/'\"-]|- |<servings.goes on>|<servings.eaters>)", re.I)
_UNREAD = pattern(
    r"[\W_]*+(?!<servings.also a step>)(?:<servings.verb>|<servings.label>)[*_\s]*+[:：][\W_]*+\w", re.I
)
_AND_MORE = pattern(r"[\s,，]*+(?:<joins.and>|<joins.plus>|[+&])?\s*+", re.I)
_OF_A_FAMILY = pattern(r"\s*+(?:<servings.eaters>|(<servings.children>))", re.I)
# Portions of a dough, of a fish or of a pack.
_NOT_THE_DISH = pattern(r"(?:<servings.divides>(?: \w+){0,4} <servings.into>|\d ?k?g ?=)\s++$", re.I)
_NEXT_WORD = pattern(r"[\s(-]*+(?:<measures.size>\s)?([A-Za-zÀ-ž]++|\w)", re.I)
_SHARED, _ENERGY = pattern("<servings.shared>", re.I), pattern("<nutrients.in kcal>|<nutrients.in kJ>", re.I)
_CLAUSE_END, _ALLOW = pattern(r"[;:|()!?。，；：（）！]|[.,](?!\d)"), pattern("<servings.allow>", re.I)
_SLASHED = pattern(r"(\d\d?) ?/ ?(\d\d?)")
_BULK_UNITS = units.MEASURED | units.CONTAINERS | units.LENGTHS | {"loaf"}


class Statement(NamedTuple):
    """Where a recipe says how many it serves."""

    text: str
    # One, or both of "2 dospělí a 2 děti". Their places count in `text`.
    counts: tuple[Measure, ...]
    # Where the text starts in the body.
    start: int = 0

    @property
    def servings(self) -> Fraction:
        """Of a range, the lower end."""
        return sum((count.quantity for count in self.counts), Fraction(0))


def header_statement(document: Document) -> Statement | None:
    """From a value such as "4", "4-6" or "12 muffins". "200 g" and "1 loaf" state no servings."""
    text = as_text(document.get(*SERVINGS_KEYS))
    if not text or len(text) > _LONGEST:
        return None
    if not text.isdecimal() and (stated := _stated_on(text)):
        return stated
    position = 0
    for token in placed_tokens(text):
        if token.start >= position and (count := _count_at(text, token.start)):
            is_a_side = text[: token.start].rstrip().endswith(("x", "×"))
            if not is_a_side and (stated := _statement(text, count)):
                return stated
            position = count.end + 1
    return None


def body_statement(prose: Prose, ingredients: Sequence[Ingredient]) -> Statement | None:
    """The first in the body."""
    # An ingredient such as "2 porce knedlíku" does not say how many the recipe serves.
    helpings = {each.line for each in ingredients if each.unit == "serving" and each.name}
    for number, start, line in prose.lines_with("servings.verb", "servings.label", "servings.eaters"):
        if number not in helpings and (stated := _stated_on(line[:_LONGEST])):
            return stated._replace(start=start)
    places = [place for each in prose.paragraphs if each.section != "aside" for place in each.places]
    for _, start, line in prose.lines_with("servings.for"):
        stated = _said_in_passing(line[:_LONGEST_PARAGRAPH])
        if stated and any(first <= start + stated.counts[0].start < last for first, last in places):
            return stated._replace(start=start)
    return None


def servings_said(document: Document, prose: Prose, in_body: Statement | None) -> ServingsSaid | None:
    """For a note whose header gives no number."""
    if in_body:
        first = in_body.counts[0]
        is_wide = (first.quantity_max or 0) > _WIDEST_RANGE * first.quantity
        words = in_body.text[max(0, first.start - _QUOTED) : in_body.counts[-1].end + _QUOTED]
        return ServingsSaid(shown(words).strip(), is_wide)
    in_header = as_text(document.get(*SERVINGS_KEYS))
    labelled = (_UNREAD.match(line) for _, _, line in prose.lines_with("servings.verb", "servings.label"))
    said = in_header or next((shown(found.string[:_LONGEST]).strip() for found in labelled if found), None)
    # "1 loaf" and "500 ml" are clear, though they count nobody.
    is_a_yield = said and any(
        (count := _count_at(said, token.start)) and _is_bulk(said, count)
        for token in placed_tokens(said[:_LONGEST])
    )
    return ServingsSaid(said[:_LONGEST], True) if said and not is_a_yield else None


def _said_in_passing(line: str) -> Statement | None:
    """A bare "pro čtyři" or "for four", as one dictates it."""
    for word in _FOR.finditer(line):
        count = _count_at(line, word.end())
        if not count or count.unit or count.quantity > _MOST_AT_A_TABLE or count.quantity.denominator > 1:
            continue
        clause = _CLAUSE_END.split(line[max(0, word.start() - 80) : word.start()])[-1]
        is_a_time = _ALSO_A_TIME.match(word[0]) and actions_in(fold(clause))
        if not is_a_time and _ENDS_A_COUNT.match(line, count.figures[-1].end) and not _is_a_rate(line, count):
            return _statement(line, count)
    return None


def yield_of(document: Document, prose: Prose, foods: Foods) -> Amount | None:
    """A yield such as "200 g" or "12 slices". A bare number is servings, and no yield."""
    in_header = (as_text(document.get(key)) or "" for key in YIELD_KEYS)
    labels = (_YIELD_LABEL.match(line) for _, _, line in prose.lines_with("servings.yield label"))
    for text in (*in_header, *(label.string[label.end() :][:60] for label in labels if label)):
        if not text or text.isdecimal():
            continue
        line = read_line(text, foods)
        if line.total:
            return line.total
        # With no food after it, the reader takes a word such as "slices" for the food.
        unit = (line.unit == "pcs" and units.unit_named(line.name)) or line.unit
        is_servings = unit == "serving" or (line.is_bare_count and not line.name) or _EATERS.search(line.name)
        if line.quantity and unit and not is_servings:
            return Amount(line.quantity, unit)
    return None


def _stated_on(line: str) -> Statement | None:
    for count in _announced_counts(line):
        is_of_a_part = _NOT_THE_DISH.search(line[max(0, count.start - 60) : count.start])
        # "1 porce = 300 kcal"
        is_of_nutrients = count.quantity == 1 and _ENERGY.search(line)
        if is_of_a_part or is_of_nutrients or _is_a_rate(line, count):
            continue
        if statement := _statement(line, count):
            return statement
    return None


def _is_a_rate(line: str, count: Measure) -> bool:
    """Whether it says how much one person eats: "100 g for 1 person", but not "1 serving of 300 g"."""
    before = _CLAUSE_END.split(line[: count.start])[-1]
    after = "" if count.unit == "serving" else _CLAUSE_END.split(line[count.end :])[0]
    found = {each.unit for each in measures(mask_fixed(f"{before}, {after}"))}
    has_an_amount = bool(found - {None, "serving", "batch", *units.LENGTHS})
    return has_an_amount and bool(_ALLOW.search(before) or (count.quantity_max or count.quantity) == 1)


def is_of_the_dish(text: str, count: Measure) -> bool:
    """Whether a number counts trays, loaves, helpings or eaters."""
    word = _NEXT_WORD.match(text, count.figures[-1].end)
    is_named = word and (_SHARED.fullmatch(word[1]) or _EATERS.fullmatch(word[1]))
    return bool(is_named) or count.unit in ("loaf", "batch", "serving")


def _announced_counts(line: str) -> Iterator[Measure]:
    """The number after a label, as in "Serves 4", or before a noun, as in "4 osoby"."""
    for label in _LABEL.finditer(line):
        if not label[1] and (count := _count_at(line, label.end())):
            # "It serves two purposes", but "Serves 12 cookies".
            is_a_label = not _VERB.match(label[0]) or (
                line[count.start].isdigit() and not any(map(str.isalpha, line[: label.start()]))
            )
            if is_a_label or count.unit or _ENDS_A_COUNT.match(line, count.figures[-1].end):
                yield count
    for noun in _EATERS.finditer(line):
        opening = max(0, noun.start() - 24)
        for token in placed_tokens(line[opening : noun.start()])[-4:]:
            count = _count_at(line, opening + token.start)
            if count and not line[count.figures[-1].end : noun.start()].strip():
                if not noun[1] or len(_with_the_family(line, count)) > 1:
                    yield count
                break


def _count_at(text: str, start: int) -> Measure | None:
    sign, before = text[start : start + 1], text[start - 1 : start]
    if sign in numbers.HAN_NUMERALS:
        numeral = None if before in numbers.HAN_NUMERALS else numbers.HAN_NUMBER.match(text, start)
        if not numeral:
            return None
        low, high = numbers.parse_chinese(numeral[0])
        bare = Measure(start, numeral.end(), (Figure(low, *numeral.span()),), low, high, None, ())
        return next((each for each in measures(text[: start + 12], start) if each.start == start), bare)
    if sign.isnumeric():
        count = next(measures(text, start), None)
        is_inside = before in (".", ",", "/") and text[start - 2 : start - 1].isdigit()
        return count if count and count.start == start and not is_inside else None
    figure = numbers.words_at(text, start)
    is_a_number = figure and text[start : figure.end].lower() not in numbers.ARTICLES and figure.value >= 1
    return measure_in_words(text, start) if is_a_number else None


def _statement(text: str, count: Measure) -> Statement | None:
    if not 0 < count.quantity <= _MOST_SERVINGS or _is_bulk(text, count):
        return None
    first = count.figures[0]
    if pair := _SLASHED.fullmatch(text, first.start, first.end):
        # Nobody cooks two thirds of a serving: "2/3" is two or three.
        low, high = sorted(map(Fraction, pair.groups()))
        count = count._replace(figures=(first._replace(value=low),), quantity=low, quantity_max=high)
    return Statement(text, _with_the_family(text, count))


def _with_the_family(text: str, count: Measure) -> tuple[Measure, ...]:
    """Both numbers of "2 dospělí a 2 děti", and only the first of "4 osoby, 8 porcí"."""
    noun = _OF_A_FAMILY.match(text, count.figures[-1].end)
    join = _AND_MORE.match(text, noun.end()) if noun else None
    more = _count_at(text, join.end()) if join else None
    other = _OF_A_FAMILY.match(text, more.figures[-1].end) if more else None
    return (count, more) if noun and more and other and (noun[1] or other[1]) else (count,)


def _is_bulk(text: str, count: Measure) -> bool:
    """Whether a number is of grams, of loaves or of anything else that several people share."""
    end = count.figures[-1].end
    size = next(measures(text[: end + 16], end), None) if text[end : end + 2].strip(" (").isdigit() else None
    if count.unit in _BULK_UNITS or (size and size.unit in _BULK_UNITS):  # "1 9-inch pie"
        return True
    next_word = _NEXT_WORD.match(text, end)
    word = next_word[1] if next_word else ""
    # Twelve cakes are small ones, one for each person. An x stands between a tin's sides.
    return word in ("x", "×") or bool(
        _ENERGY.fullmatch(word) or (count.quantity < 4 and _SHARED.fullmatch(word))
    )
