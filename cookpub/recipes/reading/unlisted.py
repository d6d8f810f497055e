"""The foods that a recipe's text names and its list lacks, each with the line that its words seem to mean."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.table import food_set
from cookpub.foods.values import Sentence
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.tokens import token_places
from cookpub.language.vocabulary import Words
from cookpub.quantities.measures import measures
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.reading.strange_words import strange_words
from cookpub.recipes.values import Doubt, Ingredient

# In tokens.
_LONGEST_NAME, _LONGEST_AMOUNT = 4, 6
# A longer text with no list is no dictated recipe.
_MOST_SENTENCES = 30
_PAUSE = pattern(r"[;:、，；：]|,(?!\d)|^[^(（]*[)）]")
_BESIDE, _JOINS = Words("food_cues.serving"), Words("joins.and", "joins.or", "joins.with")


class _Phrase(NamedTuple):
    words: str
    food: Food
    # None where the words give no amount.
    line: str | None


def text_doubts(
    title: str,
    prose: Prose,
    sentences: Sequence[Sentence],
    listed: Sequence[Ingredient],
    has_list: bool,
    foods: Foods,
    language: str | None,
) -> Iterator[Doubt]:
    """Beside a list, only a food with an amount counts: a method has many other words for what is listed."""
    # With no ingredients the title is read as a sentence, but its words are not the note's to teach.
    own = [each for each in sentences[:_MOST_SENTENCES] if listed or each.text != f"{title}."]
    phrases = _unlisted(own, listed, foods, language, needs_amount=has_list)
    means = [(each.words, each.line or each.food.name(language or "cs")) for each in phrases]
    if not listed:
        yield Doubt("no_ingredients", title, "; ".join(line for _, line in means) or None, means=tuple(means))
        return
    yield from (Doubt("missing", words, line) for words, line in means)
    yield from strange_words(prose, listed, has_list, foods, language)


def _unlisted(
    sentences: Iterable[Sentence],
    listed: Sequence[Ingredient],
    foods: Foods,
    language: str | None,
    needs_amount: bool,
) -> list[_Phrase]:
    have = {id for each in listed for id in (each.food, *(named.food for named in each.mentions.named)) if id}
    found: list[_Phrase] = []
    for text, mentions in sentences:
        wanted = {each.food for each in mentions if each.food and each.food not in have}
        if wanted and (not needs_amount or any(measures(text))):
            wanted = {id for id in wanted if _is_to_buy(id, have, foods)}
            phrases = _phrases(text, wanted, foods, language, needs_amount) if wanted else ()
            found += [
                each
                for each in phrases
                if each.line or not _BESIDE.meanings_in(text[: text.find(each.words)])
            ]
    # A food is named again where it is cooked, and often by a plainer name.
    counted = {each.food.id for each in found if each.line}
    kept: dict[str, _Phrase] = {}
    for each in found:
        if each.line or _is_to_buy(each.food.id, counted | {one.food.id for one in kept.values()}, foods):
            kept.setdefault(each.words, each)
    return list(kept.values())


def _is_to_buy(id: str, have: Collection[str], foods: Foods) -> bool:
    """Not water, nor what may be another word for a food that is there."""
    food = foods.get(id)
    if not food or food.kind == "water" or (have and id in food_set("stages") | food_set("own dishes")):
        return False
    family = {id, food.parent} - {None}
    for other in filter(None, map(foods.get, have)):
        if family & {other.id, other.parent} or (id == "any-meat" and other.group == "animal"):
            return False
    return True


def _phrases(
    text: str, wanted: set[str], foods: Foods, language: str | None, needs_amount: bool
) -> Iterator[_Phrase]:
    places, done = token_places(text), 0
    ends = [measure.end for measure in measures(text)]
    for first, (start, _) in enumerate(places):
        is_near_an_amount = any(places[max(first - 3, 0)][0] <= end <= start for end in ends)
        if first < done or (needs_amount and not is_near_an_amount):
            continue
        if not (named := _name_at(text, places[first : first + _LONGEST_NAME], foods, language)):
            continue
        length, food = named
        end = places[first + length - 1][1]
        if food.id in wanted:
            before = (text[at:end] for at, _ in places[max(done, first - _LONGEST_AMOUNT) : first])
            line = next((each for each in before if _is_a_line(each, foods, language)), None)
            if line or not needs_amount:
                yield _Phrase(line or text[start:end], food, line)
        done = first + length


def _name_at(
    text: str, places: list[tuple[int, int]], foods: Foods, language: str | None
) -> tuple[int, Food] | None:
    """The longest name that starts with the first word, and needs both its ends."""
    words = _run_of_words(text, places)

    def food(first: int, last: int) -> Food | None:
        return foods.match(text[words[first][0] : words[last][1]], language) if first <= last else None

    for last in reversed(range(len(words))):
        if (named := food(0, last)) and named != food(0, last - 1):
            return None if named == food(1, last) else (last + 1, named)
    return None


def _run_of_words(text: str, places: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Up to the first sign, number or joining word."""
    return list(
        takewhile(lambda place: (word := text[slice(*place)]).isalpha() and fold(word) not in _JOINS, places)
    )


def _is_a_line(words: str, foods: Foods, language: str | None) -> bool:
    if _PAUSE.search(words):  # In "盐 3 克、糖" the amount is the salt's.
        return False
    line, *others = line_ingredients(words, foods, language)
    opens_with_it = bool(line.numbers) and line.numbers[0].measure.start == 0
    is_czech_and = language == "cs" and words.startswith("a ")
    return opens_with_it and bool(line.food) and not (others or line.doubt or is_czech_and)
