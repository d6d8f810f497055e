"""All of a recipe's passages: in its list, in its method, and where it says how much it makes."""

from collections.abc import Iterator, Sequence

from cookpub.foods.catalogue import Foods
from cookpub.language.declension import Case
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.markup import hide_markup
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.reading.passages.of_lines import line_passage
from cookpub.recipes.reading.passages.of_method import method_passages
from cookpub.recipes.reading.passages.scalables import Stretch, scalable
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.reading.servings import YIELD_KEYS, Statement
from cookpub.recipes.values import Ingredient, Item, Passage, Scalable
from cookpub.store.document import Document, as_text

_CZECH = pattern("[ěščřžůýáíúňťď]|<scaling.czech without accents>")
_NEXT_WORD = pattern(r"(?: ?[^\W\d]++)?")


def is_czech(items: Sequence[Item]) -> bool:
    """By the list alone, since its amounts may be in another language than the note around it."""
    return sum(bool(_CZECH.search(item.text.lower())) for item in items) * 3 > len(items)


def body_passages(
    foods: Foods,
    outline: Outline,
    prose: Prose,
    lines: Sequence[tuple[Item, list[Ingredient]]],
    stated: Statement | None,
    czech: bool,
) -> tuple[Passage, ...]:
    if not lines:
        return ()
    listed: list[Passage] = []
    for item, ingredients in lines:
        visible = "\t".join([outline.text[start:end] for start, end in item.places])
        listed += filter(None, [line_passage(item, visible, ingredients, czech)])
    ingredients = [each for _, found in lines for each in found]
    others = list(method_passages(outline, prose.paragraphs, ingredients, foods, czech))
    if stated:
        start, end = _place_of(stated)
        place = stated.start + start, stated.start + end
        amounts = _servings(stated, outline.body[stated.start : place[1]], -start, czech)
        if amounts and not any(_overlaps(each, place) for each in listed):
            others = [each for each in others if not _overlaps(each, place)]
            others.append(Passage(outline.body[place[0] : place[1]], (place,), amounts))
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
            passage = Passage(text, (), _servings(stated, text, 0, czech))
        if passage and passage.amounts:
            yield key, passage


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
