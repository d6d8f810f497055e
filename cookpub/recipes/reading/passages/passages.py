"""All of a recipe's passages: in its list, in its method, and where it says how much it makes."""

import re
from collections.abc import Iterator, Sequence

from cookpub.foods.catalogue import Foods
from cookpub.language.declension import Case, counted_noun
from cookpub.language.detection import language_of
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.quantities import units
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.markup import hide_markup
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.reading.passages.measures_in_prose import measures_in
from cookpub.recipes.reading.passages.of_lines import line_passage
from cookpub.recipes.reading.passages.of_method import method_passages
from cookpub.recipes.reading.passages.scalables import Stretch, scalable
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.reading.servings import YIELD_KEYS, Statement, is_of_the_dish
from cookpub.recipes.values import Ingredient, Item, Passage, Scalable
from cookpub.store.document import Document, as_text

_CZECH = pattern("[ěščřžůýáíúňťď]|<scaling.czech without accents>")
_SENTENCE_END = pattern(r"[!?。！]|\.\s+(?![a-zà-ž\d])")
_OF_ONE = pattern(r"(?:<lines.of one>|<lines.each>|à)\s*+(?:<joins.about>\s*+)?$")
# How many characters and words may part two numbers of one statement.
_NEAR, _MOST_WORDS = 24, 3
_YIELD_LABEL = pattern("<servings.yield label>", re.I)
_EACH = pattern(r"\s*+(?:<lines.each>|<lines.per serving>)")
_NEXT_WORD = pattern(r"(?: ?[^\W\d]++)?")


def is_czech(items: Sequence[Item], of_the_note: str | None) -> bool:
    """The list may be in another language than its note, which decides only where the list gives no sign."""
    if sum(bool(_CZECH.search(item.text.lower())) for item in items) * 3 > len(items):
        return True
    return of_the_note == "cs" and language_of("\n".join([item.text for item in items])) in ("cs", None)


def body_passages(
    outline: Outline,
    prose: Prose,
    lines: Sequence[tuple[Item, list[Ingredient]]],
    ingredients: Sequence[Ingredient],
    stated: Statement | None,
    foods: Foods,
    czech: bool,
) -> tuple[Passage, ...]:
    """`lines` are as the reader takes them, and `ingredients` as they were taught."""
    listed: list[Passage] = []
    for item, own in lines:
        visible = "\t".join([outline.text[start:end] for start, end in item.places])
        listed += filter(None, [line_passage(item, visible, own, czech)])
    others = list(method_passages(outline, prose.paragraphs, ingredients, foods, czech))
    # With no amount of a food to change, a new number of servings would not be true.
    is_counted = any(each.quantity and not (each.not_scaled or each.per_serving) for each in ingredients)
    if stated and (is_counted or any(each.amounts for each in (*listed, *others))):
        start, end = _place_of(stated)
        place = stated.start + start, stated.start + end
        amounts = _servings(stated, outline.body[stated.start : place[1]], -start, czech)
        if amounts and not any(_overlaps(each, place) for each in listed):
            others = [each for each in others if not _overlaps(each, place)]
            others.append(Passage(outline.body[place[0] : place[1]], (place,), amounts))
            for each in _beside_servings(stated, outline.body, czech):
                if not any(_overlaps(other, each.places[0]) for other in (*listed, *others)):
                    others.append(each)
    return (*listed, *others)


def header_passages(
    document: Document, stated: Statement | None, foods: Foods, czech: bool
) -> Iterator[tuple[str, Passage]]:
    """By key, each value that says how much the recipe makes in more than a bare number."""
    for key, value in document.fields.items():
        if fold(key) not in YIELD_KEYS or not (text := as_text(value)):
            continue
        passage = None
        if not stated or text != stated.text:
            passage = line_passage(Item(text, 0, ()), hide_markup(text), line_ingredients(text, foods), czech)
        elif not text.replace(",", "").replace(".", "").isdecimal():
            also = [each for each in _other_counts(stated, czech) if is_of_the_dish(text, each.counts[0])]
            amounts = [amount for each in (stated, *also) for amount in _servings(each, text, 0, czech)]
            passage = Passage(text, (), tuple(amounts))
        if passage and passage.amounts:
            yield key, passage


def _beside_servings(stated: Statement, body: str, czech: bool) -> Iterator[Passage]:
    """The tray of "Na 1 plech, 20 porcí" scales with the servings. A count of anything else is marked."""
    for other in _other_counts(stated, czech):
        start, end = _place_of(other)
        place = stated.start + start, stated.start + end
        scales = is_of_the_dish(other.text, other.counts[0])
        amounts = _servings(other, body[stated.start : place[1]], -start, czech) if scales else ()
        yield Passage(body[place[0] : place[1]], (place,), amounts)


def _other_counts(stated: Statement, czech: bool) -> Iterator[Statement]:
    """Those beside it that count or weigh something, but for a tin's size and one serving's."""
    start, end = _place_of(stated)
    # After a label such as "makes", a number would be masked as no amount.
    text, found = measures_in(_YIELD_LABEL.sub(lambda label: " " * len(label[0]), stated.text), czech)
    for count in found:
        if count.unit_words and counted_noun(text[slice(*count.unit_words[-1])]):
            # Here "plech" is a tray, and not short for a tin.
            count = count._replace(end=count.figures[-1].end, unit=None, unit_words=())
        between = text[count.end : start] if count.start < start else text[end : count.start]
        if (
            (count.start < end and start < count.end)
            or len(between) > _NEAR
            or len(between.split()) > _MOST_WORDS
            or _SENTENCE_END.search(between)
        ):
            continue
        is_of_one = _OF_ONE.search(text[: count.start]) or _EACH.match(text, count.end)
        is_named = count.unit or _place_of(stated._replace(counts=(count,)))[1] > count.end
        has_a_number = count.figures[0].start < count.figures[0].end
        if has_a_number and is_named and not is_of_one and count.unit not in units.LENGTHS:
            yield stated._replace(counts=(count,))


def _place_of(stated: Statement) -> Span:
    """From its first number to the word after its last."""
    end = stated.counts[-1].end
    word = None if stated.counts[-1].unit else _NEXT_WORD.match(stated.text, end)
    return stated.counts[0].start, word.end() if word else end


def _servings(stated: Statement, written: str, shift: int, czech: bool) -> tuple[Scalable, ...]:
    start, end = _place_of(stated)
    follows_a_word = stated.text[:start].rstrip()[-1:].isalpha()  # "pro 1 osobu"
    case: Case = "accusative" if follows_a_word else "nominative"
    stretch = Stretch(written, stated.text[:end], shift, czech)
    found = (scalable(stretch, each, case) for each in stated.counts)
    return tuple([amount._replace(unit="serving") for amount in found if amount])


def _overlaps(passage: Passage, place: Span) -> bool:
    return any(start < place[1] and place[0] < end for start, end in passage.places)
