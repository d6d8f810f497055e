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
from cookpub.notebook.entry import Entry
from cookpub.quantities.measures import measures
from cookpub.recipes.reading.line.ingredients import line_ingredients
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.reading.strange_words import strange_words
from cookpub.recipes.values import Doubt, Ingredient, Taught

# In tokens.
_LONGEST_NAME, _LONGEST_AMOUNT = 4, 6
# A longer text with no list is no dictated recipe.
_MOST_SENTENCES = 30
_PAUSE = pattern(r"[;:、，；：]|,(?!\d)|^[^(（]*[)）]")
_BESIDE, _JOINS = Words("food_cues.serving"), Words("joins.and", "joins.or", "joins.with")
_COOKING, _PERHAPS, _MOCK = (Words(f"unlisted.{meaning}") for meaning in ("cooking", "perhaps", "mock"))
# In characters, between a verb and its food.
_NEAR = 30
_LONGEST_TITLE = 200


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


def unlisted_foods(
    entry: Entry,
    prose: Prose,
    sentences: Sequence[Sentence],
    listed: Sequence[Ingredient],
    doubts: Sequence[Doubt],
    taught: Sequence[Taught],
    foods: Foods,
) -> tuple[Ingredient, ...]:
    """What the method weighs, what the title names, and the starch that the method cooks, in that order."""
    title, language = entry.title[:_LONGEST_TITLE], entry.language
    have = _ids_in(listed)
    titled = {each.food for each in foods.in_line(title, language).named if each.food} - have
    weighed = [each.text for each in doubts if each.kind == "missing" and each.suggestion and not each.name]
    cooked = [(each.text, ids) for each in sentences if (ids := _starches_in(each, foods) - have)]
    if not (titled or weighed or cooked):
        return ()
    method = " ".join(" ".join(shown(p.text) for p in prose.paragraphs if p.section == "method").split())

    def is_a_step(text: str) -> bool:
        return text in method and not _PERHAPS.meanings_in(text)

    found = []
    may_be_listed = any(each.doubt and each.doubt.kind == "food" for each in listed)
    for words in () if may_be_listed else weighed:
        line = line_ingredients(words, foods, language)[0]
        steps = [each for each in sentences if words in each.text and is_a_step(each.text)]
        is_put_in = any(m.food == line.food and not m.is_beside for each in steps for m in each.mentions)
        food = foods.get(line.food or "")
        # A title's syrup is what the recipe makes, and its pasta is what it needs.
        is_needed = food and (
            food.group in ("grains", "tubers", "animal") if food.id in titled else is_put_in
        )
        found += [line] if is_needed else []
    named = list(_phrases(title, titled, foods, language, needs_amount=False))
    mocks = [each.food for each in named if _is_mock(each, title, foods, language)]
    for text, ids in cooked:
        phrases = _phrases(text, ids, foods, language, needs_amount=False) if is_a_step(text) else ()
        # A word that the title has within another name is short for that name.
        named += [each for each in phrases if _is_cooked(each, text) and fold(each.words) not in fold(title)]
        mocks += [each.food for each in named if each.words in text and _is_mock(each, text, foods, language)]
    # Words that were taught to mean something else, or nothing, have settled their kind of food.
    settled = {food.kind for each in taught for food in foods.mentioned(each.words, language)}
    settled |= {food.kind for food in mocks}
    for each in named:
        if each.food.kind not in settled and not each.line and len(each.words) > 1:
            found += line_ingredients(each.words, foods, language)[:1]
    return tuple(line._replace(doubt=None) for line in found if line.food)


def _ids_in(listed: Sequence[Ingredient]) -> set[str]:
    return {id for each in listed for id in (each.food, *(named.food for named in each.mentions.named)) if id}


def _starches_in(sentence: Sentence, foods: Foods) -> set[str]:
    named = (foods.get(each.food) for each in sentence.mentions if each.food and not each.is_beside)
    return {food.id for food in named if food and (_is_in("starches", food) or food.kind == "tuber")}


def _is_in(name: str, food: Food) -> bool:
    return not food_set(name).isdisjoint((food.id, food.kind))


def _is_cooked(phrase: _Phrase, sentence: str) -> bool:
    before, _, after = sentence.partition(phrase.words)
    near = f"{_PAUSE.split(before[-_NEAR:])[-1]} {_PAUSE.split(after[:_NEAR])[0]}"
    return bool(_COOKING.meanings_in(near))


def _is_mock(phrase: _Phrase, text: str, foods: Foods, language: str | None) -> bool:
    """ "Cauliflower rice" needs no rice, nor "vegan chicken" a chicken."""
    is_meat = phrase.food.group == "animal"
    if is_meat and _MOCK.meanings_in(text):
        return True
    before = "".join(text.partition(phrase.words)[0].split()[-1:])
    stand_ins = foods.mentioned(before, language) if before.isalpha() else ()
    return any(_is_in("mock meat" if is_meat else "mock starch", food) for food in stand_ins)


def _unlisted(
    sentences: Iterable[Sentence],
    listed: Sequence[Ingredient],
    foods: Foods,
    language: str | None,
    needs_amount: bool,
) -> list[_Phrase]:
    have = _ids_in(listed)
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
