"""An ingredient's words, cut into the name proper and what is said beside it."""

from typing import NamedTuple

from cookpub.foods.in_line import Eaten
from cookpub.foods.lexicon import FOOD, TOOL, Word
from cookpub.foods.plain_words import describes
from cookpub.foods.terms import Passage

_OPENING, _CLOSING, _PAUSES = frozenset("([【"), frozenset(")]】"), frozenset(",;、。–—")
_JOINTS = {"or": "or", "for": "for", "into": "for", "without": "for", "instead": "for"}
_JOINTS |= {"and": "and", "with": "and", "plus": "and", "inside": "in", "example": "or"}
_JOINTS |= {"per": "for"}
JOINTS = frozenset(_JOINTS.values())


class Part(NamedTuple):
    # What opens it: "(", ")", ",", ":", "number", "remark" or a value of _JOINTS. The first part has "".
    joint: str
    is_bracketed: bool
    # Of its words, with the joint if that is one.
    places: list[int]


class Parts(NamedTuple):
    name: list[int]
    remarks: list[Part]


def parts_of(passage: Passage, eaten: list[Eaten]) -> Parts:
    """The name reaches to the first food outside brackets: "large, ripe (or tinned) plums, stoned"."""
    words = passage.words
    foods = {
        each.places[0]
        for each in eaten
        if each.food and (len(each.places) > 1 or names_a_food(words[each.places[0]]))
    }
    foods.update(term.start for term in passage.terms if term.kind == TOOL)
    parts = _cut(passage, min(foods, default=len(words)))
    name: list[int] = []
    remarks: list[Part] = []
    is_open = True
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        has_food = not foods.isdisjoint(part.places)
        is_a_label = following and following.joint == ":" and (not has_food or part.joint == "for")
        # So far it may be "medium" of "medium to large onions", or "large" of "1 large or 2 small onions".
        only_describes = all(describes(words[at], None) for at in name)
        is_a_purpose = part.joint == "for" and not (has_food and only_describes)
        if part.is_bracketed or is_a_label or is_a_purpose:
            remarks.append(part)
        elif is_open and not (part.joint == "or" and _has_a_number(passage, part) and not only_describes):
            name += part.places
            is_open = not has_food
        elif part.joint == ")" and len(remarks) and all(each.is_bracketed for each in remarks):
            name += part.places
        else:
            remarks.append(part)
            is_open = False
    return Parts(name, remarks)


def names_a_food(word: Word) -> bool:
    """By a name of the table, and not as a word made from one."""
    return any(name.language and name.sense.kind == FOOD for name in word.alone)


def _has_a_number(passage: Passage, part: Part) -> bool:
    return any(passage.words[place].folded.isdigit() for place in part.places)


def _cut(passage: Passage, first_food: int) -> list[Part]:
    words = passage.words
    # Nothing cuts a name: "half and half", "smetana ke šlehání".
    inside = {place for term in passage.terms for place in range(term.start + 1, term.end)}
    parts, depth = [Part("", False, [])], 0
    for place, word in enumerate(words):
        sign = word.folded
        if place in inside:
            parts[-1].places.append(place)
        elif sign in _OPENING or sign in _CLOSING:
            depth = depth + 1 if sign in _OPENING else max(depth - 1, 0)
            parts.append(Part("(" if sign in _OPENING else ")", depth > 0, []))
        elif sign in _PAUSES or sign in ":=":
            parts.append(Part("," if sign in _PAUSES else ":", depth > 0, []))
        elif place + 1 not in inside and (joint := _joint(passage, place)):
            parts.append(Part(joint, depth > 0, [place]))
        elif place > first_food and "remark" in word.means:
            parts.append(Part("remark", depth > 0, [place]))
        elif (
            place > first_food and _is_a_count(words, place) and len(parts[-1].places) > 1 - (len(parts) == 1)
        ):
            parts.append(Part("number", depth > 0, [place]))
        else:
            parts[-1].places.append(place)
    return parts


def _joint(passage: Passage, place: int) -> str | None:
    word = passage.words[place]
    if _JOINTS.keys().isdisjoint((*word.means, *word.phrases)):
        return None
    return next((joint for meaning, joint in _JOINTS.items() if passage.starts(meaning, place)), None)


def _is_a_count(words: list[Word], place: int) -> bool:
    """Not the 33 of "smetana 33% ke šlehání"."""
    return words[place].folded.isdigit() and place + 1 < len(words) and "for" not in words[place + 1].means
