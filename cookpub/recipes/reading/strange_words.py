"""Unknown words that stand in a recipe's text where a food would: after an amount, or after "add"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cookpub.foods.catalogue import Foods
from cookpub.foods.plain_words import IS_PLAIN
from cookpub.language.endings import may_be_a_verb
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.tokens import Token, placed_tokens
from cookpub.language.vocabulary import Words
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measures
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.values import Doubt, Ingredient

# What stands in the text for words that were taught.
GAP = "…"
_MOST_PARAGRAPHS, _LONGEST_PARAGRAPH, _MOST_WORDS = 60, 3000, 4
_MOST_CUPS = 40
_WEIGHT = pattern(r"\d ?[A-Za-zč]")
_ADDING = Words("food_neighbours.adding", "food_neighbours.taking")
_GOING_ON = Words("joins.and", "joins.plus")
# The Czech "to" and "a" are not the English ones.
_ENDING = {
    code: Words("joins.and", "joins.or", "food_neighbours.place", language=code) for code in ("cs", "en")
}
_OF_THE_KITCHEN = Words("actions", "food_neighbours", "scaling.no food", "durations")


def strange_words(
    prose: Prose, listed: Sequence[Ingredient], has_list: bool, foods: Foods, language: str | None
) -> Iterator[Doubt]:
    """Beside a list, only after a weight or a volume. A dictated text has nothing else to tell its foods."""
    paragraphs = [each for each in prose.paragraphs if each.section in ("method", "ingredients")]
    for paragraph in paragraphs[:_MOST_PARAGRAPHS]:
        if has_list and not _WEIGHT.search(paragraph.text):
            continue
        text = shown(paragraph.text[:_LONGEST_PARAGRAPH])
        starts = {each.end: each.start for each in measures(text) if _is_of_a_food(each)}
        if not has_list:
            starts |= {end: end for end in _after_cues(text) if end not in starts}
        done = 0
        for end, start in sorted(starts.items()):
            word = _strange_word(text, end, foods, language) if end >= done else None
            if word and not any(word.folded[:4] in fold(f"{each.raw} {each.group}") for each in listed):
                done = word.end
                words = text[start if start < end else word.start : word.end]
                yield Doubt("missing", words, name=word.text, is_unchecked=True)


def _is_of_a_food(measure: Measure) -> bool:
    """ "200C" is the oven's."""
    return measure.unit in (units.METRIC if measure.quantity > _MOST_CUPS else units.MEASURED)


def _after_cues(text: str) -> Iterator[int]:
    """After a verb of adding, and where a row of taught foods goes on."""
    yield from (phrase.end for phrase in _ADDING.placed_in(text))
    for before, token in pairwise(placed_tokens(text)):
        if before.text == GAP and (token.text == "," or token.folded in _GOING_ON):
            yield token.end


def _strange_word(text: str, start: int, foods: Foods, language: str | None) -> Token | None:
    """The first word that is not plain, unless it names a food or is a step's."""
    rest = text[start : start + 100]
    words = placed_tokens(rest)[:_MOST_WORDS]
    for place, word in enumerate(words):
        if (
            not word.text.isalpha()
            or word.text >= "⺀"
            or word.folded in _ENDING["en" if language == "en" else "cs"]
        ):
            return None
        if foods.in_line(word.text, language).named:
            return None
        if not IS_PLAIN[word.text.lower()]:
            # It may only describe a food: "anglické slaniny".
            name = " ".join(each.text for each in words[place : place + 2])
            is_a_step = word.folded in _OF_THE_KITCHEN or may_be_a_verb(word.text.lower())
            is_known = is_a_step or foods.in_line(name, language).named
            return None if is_known else word._replace(start=start + word.start, end=start + word.end)
    return None
