"""The names of the table whose words are all there, even if they stand apart."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cookpub.foods.lexicon import FOOD, Name, Word
from cookpub.foods.table import Food
from cookpub.language.tokens import is_han


class Found(NamedTuple):
    food: Food
    places: tuple[int, ...]
    language: str
    is_own: bool


def names_among(words: list[Word], places: Sequence[int], glossed: Sequence[int] = ()) -> Iterator[Found]:
    """Other words may stand inside a name, as in "kysané bílé zelí". Those of a gloss fit in anywhere."""
    every = [*places, *glossed]
    where: dict[str, list[int]] = {}
    for at in every:
        for form in words[at].forms:
            where.setdefault(form, []).append(at)
    for start in every:
        word = words[start]
        longer = [name for form in word.longer.keys() & where.keys() for name in word.longer[form]]
        for name in [*sorted(longer, key=lambda name: _closeness(name, word, where)), *word.alone]:
            if name.language and name.sense.kind == FOOD and name.sense.food:
                spelt = _places_of(name, start, where)
                if spelt and _is_in_order([at for at in spelt if at not in glossed], name, words):
                    yield Found(name.sense.food, spelt, name.language, name.is_own)


def _closeness(name: Name, first: Word, where: dict[str, list[int]]) -> tuple[int, bool, list[str]]:
    is_exact = name.words[0] == first.folded and all(word in where for word in name.words)
    return -len(name.words), not is_exact, name.forms


def _places_of(name: Name, start: int, where: dict[str, list[int]]) -> tuple[int, ...]:
    places = [start]
    for form in name.forms[1:]:
        free = [at for at in where.get(form, ()) if at not in places]
        if not free:
            return ()
        places.append(next((at for at in free if at > places[-1]), free[0]))
    return tuple(places)


def _is_in_order(places: list[int], name: Name, words: list[Word]) -> bool:
    """Czech endings say which word is the noun. Milk chocolate is not chocolate milk."""
    if name.language == "cs" or len(places) < 2:
        return True
    if is_han(name.words[0]):
        return places == list(range(places[0], places[0] + len(places)))
    return places == sorted(places)
