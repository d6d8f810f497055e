"""Every food that an ingredient line names, and whether it holds anything else."""

from cookpub.foods import cues, substitutes
from cookpub.foods.lexicon import DISH, FOOD, FREE, IDIOM, ROOT, TOOL, Word
from cookpub.foods.plain_words import is_plain
from cookpub.foods.terms import Passage, Term
from cookpub.foods.values import Mention, Mentions
from cookpub.language.vocabulary import folded_words

_JOINS = frozenset(("or", "and", "with", "plus"))
# The word after one of these is not eaten, so it need not be known.
_EXCUSING = frozenset(("for", "into", "without", "instead"))


def mentions_in(passage: Passage) -> Mentions:
    words = passage.words
    if len(words) > 3 and passage.terms and any("or" in word.means for word in words):
        passage = Passage(words)
        passage.terms = substitutes.with_shared_heads(passage)
    terms = passage.terms
    kinds = [term.kind for term in terms]
    is_known = FOOD in kinds or TOOL in kinds or not any(word.folded.isalpha() for word in words)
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
        if term.end < len(words) and (other := substitutes.other_kind(passage, place)):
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
    read: set[int] = set()
    for term in terms:
        read.update(range(term.start, term.end))
        if term.end + 2 < len(words) and term.food and term.food.kind in ("spice", "herb"):
            opening, aside, closing = (word.folded for word in words[term.end : term.end + 3])
            if (opening, closing) == ("(", ")") and aside in folded_words("plain_words.spice"):
                read.add(term.end + 1)
    is_excused = False
    for place, word in enumerate(words):
        folded = word.folded
        if place in read or not folded.isalpha():
            is_excused = False
        elif not _EXCUSING.isdisjoint(word.means):
            is_excused = True
        elif not _JOINS.isdisjoint(word.means):
            is_excused = False
        elif place - 1 in read and folded in folded_words("plain_words.shape"):
            return False
        elif not is_plain(word.text, folded):
            is_beside = place - 1 in read or place + 1 in read
            if not (is_excused or (is_beside and folded in folded_words("plain_words.beside a food"))):
                return False
            is_excused = False
    return True
