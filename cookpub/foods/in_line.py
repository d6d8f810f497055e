"""Every food that an ingredient line names, and whether it holds anything else."""

from copy import copy

from cookpub.foods import cues, substitutes
from cookpub.foods.lexicon import DISH, FOOD, FREE, IDIOM, ROOT, TOOL, Word
from cookpub.foods.plain_words import IS_PLAIN
from cookpub.foods.terms import Passage, Term
from cookpub.foods.values import Mention, Mentions
from cookpub.language.vocabulary import folded_words

_OFFERS = frozenset(("or", "also"))
_JOINS = frozenset(("or", "and", "with", "plus"))
# The word after one of these is not eaten, so it need not be known.
_EXCUSING = frozenset(("for", "into", "without", "instead"))


def mentions_in(passage: Passage) -> Mentions:
    words, terms = passage.words, passage.terms
    if not terms:
        return Mentions((), not any(word.folded.isalpha() for word in words))
    offers_more = not all(map(_OFFERS.isdisjoint, [word.means for word in words]))
    if offers_more:
        passage = copy(passage)
        passage.terms = terms = substitutes.with_shared_heads(passage)
    kinds = [term.kind for term in terms]
    is_known = FOOD in kinds or TOOL in kinds
    mentions: list[Mention] = []
    read = [term for term in terms if term.kind not in (ROOT, DISH)]
    for place, term in enumerate(terms):
        if term.kind in (IDIOM, TOOL, FREE) or (passage.cues and _is_not_eaten(passage, place)):
            continue
        if place and cues.is_purpose(passage, terms[place - 1], term):
            continue
        if mentions and cues.is_a_moment(passage, term):
            read.append(term)
            continue
        mention, is_usual = substitutes.as_described(passage, place, FREE in kinds)
        mentions.append(mention)
        is_known = is_known and is_usual and term.kind == FOOD
        if offers_more and (other := substitutes.other_kind(passage, place)):
            mentions.append(other.mention)
            read.append(other)
    return Mentions(tuple(mentions), is_known and _is_all_read(words, read))


def _is_not_eaten(passage: Passage, place: int) -> bool:
    term = passage.terms[place]
    if cues.is_left_out(passage, place):
        return True
    return cues.is_measure(passage, term) and any(other.food for other in passage.terms if other is not term)


def _is_all_read(words: list[Word], terms: list[Term]) -> bool:
    """Whether every word is part of a term, is plain, or only says what something is for."""
    read: dict[int, Term] = {}
    for term in terms:
        for place in range(term.start, term.end):
            read[place] = term
    for place, word in enumerate(words):
        if place in read:
            continue
        if place - 1 in read and word.folded in folded_words("plain_words.shape"):
            return False
        if not (IS_PLAIN[word.text] or _is_excused(words, place, read)):
            return False
    return True


def _is_excused(words: list[Word], place: int, read: dict[int, Term]) -> bool:
    """Whether a word that is not plain by itself is so where it stands."""
    word = words[place]
    if not word.means.isdisjoint(_JOINS | _EXCUSING):
        return True
    if word.folded in folded_words("plain_words.beside a food") and (place - 1 in read or place + 1 in read):
        return True
    if word.folded in folded_words("plain_words.spice") and (term := read.get(place - 2)):
        is_an_aside = [each.folded for each in words[place - 1 : place + 2 : 2]] == ["(", ")"]
        if is_an_aside and term.food and term.food.kind in ("spice", "herb"):
            return True
    for at in reversed(range(place)):
        earlier = words[at]
        if at in read or not earlier.folded.isalpha() or not _JOINS.isdisjoint(earlier.means):
            return False
        if not _EXCUSING.isdisjoint(earlier.means):
            return True
        if not IS_PLAIN[earlier.text]:
            return False
    return False
