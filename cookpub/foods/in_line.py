"""Every food that an ingredient line puts in the dish, or offers instead."""

from copy import copy
from typing import NamedTuple

from cookpub.foods import cues, substitutes
from cookpub.foods.lexicon import FOOD, FREE, IDIOM, TOOL
from cookpub.foods.table import Food
from cookpub.foods.terms import Passage
from cookpub.foods.values import Mention


class Eaten(NamedTuple):
    # None for a dish that the table lacks.
    food: Food | None
    places: range
    mention: Mention
    # It is not the product that the table describes: "dairy-free yogurt".
    is_unusual: bool


def eaten_in(passage: Passage) -> list[Eaten]:
    words, terms = passage.words, passage.terms
    offers_more = terms and substitutes.offers_another(words)
    if offers_more:
        passage = copy(passage)
        passage.terms = terms = substitutes.with_shared_heads(passage)
    has_free = FREE in [term.kind for term in terms]
    eaten: list[Eaten] = []
    for place, term in enumerate(terms):
        if term.kind in (IDIOM, TOOL, FREE) or (passage.cues and _is_not_eaten(passage, place)):
            continue
        if place and cues.is_purpose(passage, terms[place - 1], term):
            continue
        if eaten and cues.is_a_moment(passage, term):
            continue
        mention, is_usual = substitutes.as_described(passage, place, has_free)
        food = term.food if term.kind == FOOD else None
        eaten.append(Eaten(food, range(term.start, term.end), mention, not is_usual))
        if offers_more and (other := substitutes.other_kind(passage, place)):
            eaten.append(Eaten(other.food, range(other.start, other.end), other.mention, False))
    return eaten


def _is_not_eaten(passage: Passage, place: int) -> bool:
    term = passage.terms[place]
    if cues.is_left_out(passage, place):
        return True
    return cues.is_measure(passage, term) and any(other.food for other in passage.terms if other is not term)
