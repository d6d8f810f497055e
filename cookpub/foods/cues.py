"""What the words around a food's name say of it: left out, a comparison, a purpose or a mere moment."""

from collections.abc import Iterator

from cookpub.foods.lexicon import DISH, FREE, Word
from cookpub.foods.table import Food, food_set
from cookpub.foods.terms import Passage, Term
from cookpub.language.endings import is_accusative_of, is_describing, is_we_form, made_of, may_be_locative
from cookpub.language.folding import fold
from cookpub.language.tokens import is_han

_DENIALS = frozenset(("without", "instead", "denial", "free", "forbidding", "lacking", "correction", "nor"))
# A comparison does not reach past one of these.
_NEW_CLAUSE = frozenset(("and", "with", "for", "then", "adding", "example"))


def is_left_out(passage: Passage, place: int) -> bool:
    """As in "bez ořechů", "žádná mouka", "instead of butter" and "sesame-free"."""
    if _DENIALS.isdisjoint(passage.cues):
        return False
    words, term, earlier = passage.words, passage.terms[place], passage.terms[place - 1] if place else None
    if passage.starts("free", term.end):
        return True
    # "Celer nedáváme."
    if term.end + 1 in passage.starts("forbidding", term.end) and _ends_a_clause(words, term.end + 1):
        return not _is_near(passage, term, "not yet")
    start = term.start
    if earlier and earlier.end == start - 1 and "nor" in words[start - 1].means:
        return earlier.kind == FREE or is_left_out(passage, place - 1)
    if earlier and earlier.end == start:  # In "bez cukru mandle" the cue is used up.
        return False
    starts = [start]
    while start and "article" in words[start - 1].means:
        start -= 1
        starts.append(start)
    for meaning in _DENIALS & passage.cues:
        if any(_is_denied(passage, term, meaning, start) for start in starts):
            return True
    return False


def _is_denied(passage: Passage, term: Term, meaning: str, start: int) -> bool:
    if meaning in ("free", "nor") or not passage.follows(meaning, start):
        return False
    if meaning == "correction":
        return start > 1 and passage.words[start - 2].folded in "(,"
    if meaning == "lacking" and _is_near(passage, term, "condition"):
        return False
    return meaning not in ("forbidding", "lacking") or not _is_near(passage, term, "not yet")


def _ends_a_clause(words: list[Word], place: int) -> bool:
    return place == len(words) or words[place].folded in ",;)"


def _is_near(passage: Passage, term: Term, meaning: str) -> bool:
    return bool(passage.places(meaning, term.start - 6, term.end + 8))


def is_a_moment(passage: Passage, term: Term) -> bool:
    """As the pizza is in "basil (add after the pizza is done)"."""
    if term.kind != DISH and not (term.food and term.food.id in food_set("own dishes")):
        return False
    return passage.follows("when", term.start - passage.follows("the", term.start))


def is_purpose(passage: Passage, earlier: Term, term: Term) -> bool:
    """As the fish is in "oil for the fish" and "olej na rybu"."""
    between = passage.words[earlier.end : term.start]
    if not earlier.food or not between or "for" not in between[0].means:
        return False
    if "on" in between[0].means and is_cooked_on(term.food, passage.words[term.end - 1]):
        return False
    return len(between) == 1 or (len(between) == 2 and "the" in between[1].means)


def is_cooked_on(food: Food | None, last: Word) -> bool:
    """By the last word of its name after "na". In the locative a food is eaten: "zelí na špeku"."""
    if not food or not may_be_locative(last.text):
        return False
    return not any(is_accusative_of(last.folded, fold(name).split()[-1]) for name in food.names["cs"])


def without_undone_denials(passage: Passage, is_czech: bool) -> Passage:
    """With a second negative in its sentence, "without" leaves nothing out: "Never without pecans"."""
    if "without" not in passage.cues or not any(_is_negative(word, is_czech) for word in passage.words):
        return passage
    return Passage([word for word in passage.words if "without" not in word.means])


def _is_negative(word: Word, is_czech: bool) -> bool:
    if "negative" in word.means:
        return True
    is_a_verb = is_czech and word.means.isdisjoint(("no negative", "denial")) and not is_describing(word.text)
    return is_a_verb and "negating" in word.means


def is_measure(passage: Passage, term: Term) -> bool:
    """As the nut is in "oříšek másla", "velikosti ořechu" and "a walnut-sized piece of ginger"."""
    cues = passage.cues
    # A comparison is in the singular: "add the walnuts, shape into balls" is none.
    if (
        "sized" in cues
        and passage.starts("sized", term.end)
        and passage.words[term.end - 1].folded[-1] != "s"
    ):
        return True
    if "knob" in cues and term.end - term.start == 1 and passage.starts("knob", term.start):
        return True
    return "comparison" in cues and any(passage.follows("comparison", at) for at in _openings(passage, term))


def is_figure_of_speech(passage: Passage, term: Term) -> bool:
    """Whether a method only compares something to a food, or uses its name for something else."""
    cues, word = passage.cues, passage.words[term.start]
    if "no food" in cues and passage.starts("no food", term.start):
        return True
    if "verb" in word.means:
        return not is_accompanying(passage, term, within=1)
    if "sensation" in cues and made_of(word.folded) and passage.starts("sensation", term.end):
        return True
    if "like" in cues and any(_is_likened(passage, at) for at in _openings(passage, term)):
        return True
    return is_measure(passage, term)


def is_accompanying(passage: Passage, term: Term, within: int) -> bool:
    return any(passage.follows(meaning, term.start, within) for meaning in ("with", "on", "beside"))


def _is_likened(passage: Passage, start: int) -> bool:
    """As in "hnědá jako kůrka chleba". Not "something crisp like almonds", or "golden as the egg sets"."""
    if not passage.follows("like", start) or passage.starts("the", start):
        return False
    end = start - 1 - passage.follows("almost", start - 1)
    return passage.follows("quality", end) and not passage.follows("something", end - 1, within=1)


def _openings(passage: Passage, term: Term) -> Iterator[int]:
    """Where the words for a food may open: "a crust of bread" opens three words before the bread."""
    words, start = passage.words, term.start
    yield start
    while start > max(0, term.start - 2) and _is_in_the_clause(words[start - 1]):
        start -= 1
        yield start
    if start and "article" in words[start - 1].means:
        yield start - 1


def _is_in_the_clause(word: Word) -> bool:
    is_spelt = word.folded.isalpha() and not is_han(word.folded)
    return is_spelt and _NEW_CLAUSE.isdisjoint(word.means) and not is_we_form(word.folded)
