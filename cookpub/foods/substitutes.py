"""Foods that are not the usual product: made of something else, free from something, or offered instead."""

from cookpub.foods.cues import ALTERNATIVES, JOINS, PURPOSES, word_set
from cookpub.foods.hints import FREE
from cookpub.foods.table import Food
from cookpub.foods.terms import FOOD, Term, Word, terms_in
from cookpub.language.patterns import pattern

_PAUSES = frozenset(",;:()[]+&=、【】。–—-\t") | JOINS
_OFFERING = ALTERNATIVES | word_set("pripadne popr popripade jinak i taky take too also otherwise")
_ORDINARY = pattern(
    r"regular|normal|ordinary|standard|usual|whole|dairy|(?:obycejn|normaln|klasick|bezn|p\w+otucn)\w+"
)
_CZECH_ADJECTIVE = pattern(r"(?:ov|[cn]n)(?:[aey]|ou|eho|ych)$")
# These are the gluten, whatever a label beside them says.
_NEVER_FREE = word_set("rye rye-flour spelt spelt-flour barley barley-flour wheat-gluten")
# No cue reaches further than so many terms.
_NEAR = 8


def other_kind(words: list[Word], terms: list[Term], place: int) -> Term | None:
    """The wheat flour of "rice flour (or plain)", where only an adjective stands for the alternative."""
    term = terms[place]
    is_special = term.end - term.start > 1 or (place and terms[place - 1].end == term.start)
    if not is_special or term.end == len(words):
        return None
    end = terms[place + 1].start if place + 1 < len(terms) else len(words)
    rest = [word.folded for word in words[term.end : min(end, term.end + 10)]]
    if _OFFERING.isdisjoint(rest):
        return None
    head = words[term.start if _CZECH_ADJECTIVE.search(words[term.end - 1].folded) else term.end - 1]
    for at, folded in enumerate(rest, term.end):
        if not folded.isalpha() or (at + 1 == end < len(words)):
            continue
        named = [head] if _ORDINARY.fullmatch(folded) else [words[at], head]
        for found in terms_in(named)[:1]:
            if found.kind == FOOD and found.end - found.start == len(named):
                return found.at(at)
    return None


def source_of(words: list[Word], terms: list[Term], place: int) -> Food | None:
    """The food that says what this one is made of: cashew milk, mouka z cizrny."""
    term = terms[place]
    if place and terms[place - 1].end == term.start:
        return terms[place - 1].food
    if place + 1 < len(terms) and terms[place + 1].start == term.end + 1:
        return terms[place + 1].food if words[term.end].folded in ("z", "ze") else None
    return None


def is_made_of(food: Food, source: Food) -> bool:
    """Whether the source takes the place of milk or wheat: hemp milk, but not banana milk."""
    is_grain = source.kind in ("pulse", "dry-soy", "rice", "whole-grain", "porridge")
    if food.id == "milk":
        return is_grain or source.kind in ("nut", "seed") or source.id == "green-peas"
    if food.id == "butter":
        return source.kind == "seed" or source.id in ("hazelnuts", "pistachios", "macadamias", "soybeans")
    if food.id == "wheat-flour":
        return is_grain or source.kind in ("nut", "seed", "tuber", "pod") or source.id == "sweetcorn"
    if food.id in ("pasta", "spaghetti", "noodles"):
        return source.kind in ("pulse", "rice") or source.id in ("konjac", "courgette", "sweet-potato")
    return False


def free_from(words: list[Word], terms: list[Term], place: int) -> frozenset[str]:
    """The allergens that a term is said to lack, in its own clause or in a bare bracket after it."""
    term = terms[place]
    free: frozenset[str] = frozenset()
    for cue in terms[max(0, place - _NEAR) : place + _NEAR]:
        if cue.kind != FREE:
            continue
        between = [word.folded for word in words[min(cue.end, term.end) : max(cue.start, term.start)]]
        if cue.start >= term.end:
            following = words[cue.end].folded if cue.end < len(words) else ")"
            is_its_own = between in ([], ["("], [","]) and following in (")", ",", ";")
            is_its_own = is_its_own or (not between and following in ("na", "do", "k", "ke"))
        else:
            is_its_own = len(between) <= 3 and _PAUSES.isdisjoint(between) and PURPOSES.isdisjoint(between)
        # Wheat-free oats or bread may still have another grain's gluten.
        if is_its_own and words[cue.start].folded == "wheat":
            is_its_own = bool(term.food and term.food.id == "wheat-flour")
        if is_its_own:
            free |= cue.allergens
    return free - {"gluten"} if term.food and term.food.id in _NEVER_FREE else free
