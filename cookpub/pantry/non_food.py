"""What a shop sells beside food. Dishwasher salt is no salt, and honey soap is no honey."""

from functools import lru_cache
from itertools import pairwise

from cookpub.language.tokens import folded_tokens
from cookpub.language.vocabulary import Words
from cookpub.quantities.units import MEASURED, unit_named

_NON_FOOD = Words("non_food")
_CUES = Words("receipt_cues")
# A returned bottle is a deposit before it is a refund.
_CHARGES = ("deposits", "discounts", "daily", "fees")


@lru_cache(maxsize=4096)
def is_household(name: str) -> bool:
    words = folded_tokens(name)
    cues = _CUES.among(words)
    ends = [at for at, word in enumerate(words) if word in ",(;"]
    ends += [cue.start for cue in cues if cue.meaning == "food" or (cue.meaning == "purpose" and cue.start)]
    return "household" in _kinds(words[: min(ends, default=len(words))])


def charge_in(line: str) -> str | None:
    """For a line of a receipt that is no goods, what it counts under."""
    words = folded_tokens(line)
    as_a_bag = [word for word in words if "material" not in _CUES.meanings_of(word)]
    kinds = _kinds(words) | (_kinds(as_a_bag) & {"daily"})
    return next((kind for kind in _CHARGES if kind in kinds), None)


def is_refund(line: str) -> bool:
    """Money back for something else, which makes nothing on this receipt cheaper."""
    return "refund" in _kinds(folded_tokens(line))


def _kinds(words: list[str]) -> set[str]:
    """Of the words of non_food.txt that stand in their place. Amounts and signs take up none."""
    words = [word for before, word in pairwise(["", *words]) if not _is_of_an_amount(before, word)]
    kinds = set()
    for start, end, meaning in _NON_FOOD.among(words):
        kind, place = meaning.split()
        is_first, is_last = start == 0, end == len(words)
        if {"anywhere": True, "first": is_first, "last": is_last, "alone": is_first and is_last}[place]:
            kinds.add(kind)
    return kinds


def _is_of_an_amount(before: str, word: str) -> bool:
    return not word.isalpha() or word == "x" or (before.isdigit() and unit_named(word) in {"pcs", *MEASURED})
