"""Foods that are not the usual product: made of something else, free from something, or offered instead."""

from cookpub.foods.lexicon import FOOD, FREE, Word
from cookpub.foods.table import Food, food_set, food_sets
from cookpub.foods.terms import Passage, Term
from cookpub.foods.values import Mention
from cookpub.language.endings import is_from_a_noun
from cookpub.language.tokens import is_han

_NOTHING = Mention(None, frozenset(), frozenset())
_NEW_CLAUSE = frozenset(("or", "and", "with", "plus", "for", "also"))
# No "gluten-free" reaches further than so many terms.
_NEAR = 8


def as_described(passage: Passage, place: int, has_free: bool) -> tuple[Mention, bool]:
    """What a term brings in, and whether it is the usual product that the table describes."""
    term = passage.terms[place]
    food, mention = term.food, term.mention
    is_usual, source = True, _source_of(passage, place) if food and len(passage.terms) > 1 else None
    if food and source and food_sets().get(f"{food.id} from", frozenset()) & {source.id, source.kind}:
        return _NOTHING, True
    if has_free and (free := _free_from(passage, place)):
        # What replaces milk or egg is often soy or cashews.
        is_usual = free == {"gluten"} or free.isdisjoint(mention.allergens)
        mention = Mention(mention.food, mention.allergens - free, mention.may - free)
    return mention, is_usual


def _source_of(passage: Passage, place: int) -> Food | None:
    """The food that says what this one is made of: cashew milk, mouka z cizrny."""
    terms, term = passage.terms, passage.terms[place]
    if place and terms[place - 1].end == term.start:
        return terms[place - 1].food
    if place + 1 < len(terms) and terms[place + 1].start == term.end + 1:
        return terms[place + 1].food if "made of" in passage.words[term.end].means else None
    return None


def _free_from(passage: Passage, place: int) -> frozenset[str]:
    """The allergens that a term is said to lack, in its own clause or in a bare bracket after it."""
    words, term = passage.words, passage.terms[place]
    id, free = term.mention.food, frozenset[str]()
    for cue in passage.terms[max(0, place - _NEAR) : place + _NEAR]:
        if cue.kind != FREE or ("only wheat" in words[cue.start].means and id != "wheat-flour"):
            continue
        between = words[min(cue.end, term.end) : max(cue.start, term.start)]
        if cue.start < term.end:
            is_its_own = len(between) <= 3 and all(map(_is_in_the_clause, between))
        elif cue.end == len(words) or words[cue.end].folded in "),;":
            is_its_own = [word.folded for word in between] in ([], ["("], ["["], [","])
        else:
            is_its_own = not between and "for" in words[cue.end].means
        if is_its_own:
            free |= cue.mention.may
    return free - {"gluten"} if id in food_set("never free") else free


def _is_in_the_clause(word: Word) -> bool:
    return word.folded.isalnum() and _NEW_CLAUSE.isdisjoint(word.means) and "into" not in word.means


def offers_another(words: list[Word]) -> bool:
    """With an "or", or as "regular is fine" does."""
    said = {meaning for word in words for meaning in word.means}
    return "or" in said or "also" in said or ("ordinary" in said and "offering" in said)


def other_kind(passage: Passage, place: int) -> Term | None:
    """The wheat flour of "rice flour (or plain)", where only an adjective stands for the alternative."""
    words, terms, term = passage.words, passage.terms, passage.terms[place]
    if term.end - term.start == 1 and not (place and terms[place - 1].end == term.start):
        return None
    end = terms[place + 1].start if place + 1 < len(terms) else len(words)
    rest = words[term.end : min(end, term.end + 10)]
    if not offers_another(rest):
        return None
    # "mouka kokosová"
    is_inverted = is_from_a_noun(words[term.end - 1].folded)
    head = words[term.start if is_inverted else term.end - 1]
    for at, word in enumerate(rest, term.end):
        if not word.folded.isalpha() or (at + 1 == end < len(words)):
            continue
        named = [head] if "ordinary" in word.means else [word, head]
        for found in Passage(named).terms[:1]:
            if found.kind == FOOD and found.end - found.start == len(named):
                return found.at(at)
    return None


def with_shared_heads(passage: Passage) -> list[Term]:
    """Reads "soy or fish sauce" as two sauces, and "plain or almond flour" as two flours."""
    words, terms = passage.words, list(passage.terms)
    for term, following in zip(passage.terms, [*passage.terms[1:], None], strict=True):
        first = term.start - 2
        if first < 0 or "or" not in words[first + 1].means:
            continue
        if first and words[first].folded == ",":  # "hladké, případně mandlové mouky"
            first -= 1
        last = following.end if term.kind == FREE and following else term.end
        earlier = next((other for other in terms if other.start <= first < other.end), None)
        if last - term.start < 2 or (earlier and earlier.start < first) or is_han(words[first].folded):
            continue
        shared = Passage([words[first], words[last - 1]]).terms
        whole = next((one for one in shared if one.end - one.start == 2), None)
        if whole and earlier:
            terms.remove(earlier)
        is_alone = not any(other.food and other.end <= first + 1 for other in terms)
        if found := whole or (shared[-1] if shared and shared[-1].start and is_alone else None):
            terms.append(found.at(first))
    return sorted(terms, key=lambda term: term.start)
