"""Dividing a line that names several foods."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.quantities import units
from cookpub.quantities.measures import measures
from cookpub.recipes.reading.lines import MAX_LINE, is_bracketed, read, readable
from cookpub.recipes.reading.markup import shown
from cookpub.recipes.reading.remarks import (
    ALTERNATIVES,
    FUNCTION_WORDS,
    names_something,
    opens_a_remark,
    words_of,
)

if TYPE_CHECKING:
    from cookpub.foods.catalogue import Food, Foods

_JOINT = r"(?<!\d),|,(?!\d)|[;，；、+和]|\s(?:and|a|&|plus)\s"
# The same, led by one set of signs, which is quicker to search for.
_MAY_JOIN = pattern(
    r"[,;，；、+和\s](?:(?<=[;，；、+和])|(?<=,)(?:(?<!\d,)|(?!\d))|(?<=\s)(?:and|a|&|plus)\s)"
)
_BRACKET_OR_JOINT = pattern(rf"([(（\[])|([)）\]])|(?:{_JOINT})(?:\s*+(?:and|a(?= \d)|plus)\s)?")
_COMMAS = (",", "，", ";", "；", "、")
_EXAMPLES = pattern(
    r"\b(?:such as|like|made|e\.g|any|např|například|třeba)\b(?![^(]*\))|比如(?![^（]*）)", re.I
)
_VERBS = frozenset({"is", "are", "can", "will", "je", "jsou"})
_SENTENCE = pattern(r"[a-z]{4}[.!] +\w|[。！]\w")


class _Clause(NamedTuple):
    # The comma or word before it.
    joint: str
    start: int
    end: int


@lru_cache(maxsize=1024)
def measured_parts(raw: str) -> tuple[Span, ...]:
    """The stretches of a line that each have an amount of their own: "2 vejce, 1 žloutek"."""
    if len(raw) > MAX_LINE or not _MAY_JOIN.search(raw):
        return ((0, len(raw)),)
    text = readable(raw)
    first, *clauses = _clauses(raw, 0, len(raw))
    parts, in_alternative = [(first.start, first.end)], False
    for clause in clauses:
        own = text[clause.start : clause.end]
        in_alternative = in_alternative or not ALTERNATIVES.isdisjoint(words_of(own)[:1])
        if not in_alternative and _stands_alone(own, clause.joint, text[slice(*parts[-1])]):
            parts.append((clause.start, clause.end))
        else:
            parts[-1] = (parts[-1][0], clause.end)
    return tuple(parts) if len(parts) > 1 else ((0, len(raw)),)


def _stands_alone(own: str, joint: str, earlier: str) -> bool:
    reading, before = read(own), read(earlier)
    if not reading.measure or not names_something(reading.name) or not before.name.strip("+ "):
        return False
    if not before.measure and units.unit_named(words_of(reading.name)[0]):  # "Garlic, 2 cloves"
        return False
    if "each" in words_of(own)[-1:]:
        return False
    if earlier.endswith(":"):  # "eggs: a dozen small ones"
        return False
    if joint == "a" and words_of(earlier)[-1:] and words_of(earlier)[-1] in FUNCTION_WORDS | {"half"}:
        return False
    opening = own[: reading.measure.start]
    if not words_of(opening):
        return bool(before.measure) or len(words_of(earlier)) <= 4
    # "mouka 200 g, cukr 100 g"
    return bool(before.measure) and len(words_of(opening)) <= 3 and names_something(opening)


def foods_in(raw: str, span: Span, foods: "Foods", language: str | None) -> list[Span]:
    """A stretch divided where it goes on to name another food: "sůl, pepř a kmín"."""
    if len(raw) > MAX_LINE or not _MAY_JOIN.search(raw, *span):
        return [span]
    text = readable(raw)
    clauses = _clauses(raw, *span)
    texts = [text[clause.start : clause.end] for clause in clauses]
    if len(clauses) < 2:
        return [span]
    found = [foods.match(_head(own), language) if not opens_a_remark(own) else None for own in texts]
    if _offers_a_choice(texts, found):
        return [span]
    parts, named = [(clauses[0].start, clauses[0].end)], found[0]
    is_a_list = not read(text[slice(*span)]).measure
    for clause, own, food in list(zip(clauses, texts, found, strict=True))[1:]:
        earlier = text[slice(*parts[-1])]
        if _is_another(own, clause.joint, earlier, food, named, is_a_list, foods):
            parts.append((clause.start, clause.end))
            named = food
        elif clause.joint in _COMMAS and (named or names_something(earlier)) and opens_a_remark(own):
            parts[-1] = (parts[-1][0], clauses[-1].end)
            break
        else:
            parts[-1], named = (parts[-1][0], clause.end), named or food
    return parts if len(parts) > 1 else [span]


def _head(own: str) -> str:
    return read(own).name.rstrip("各共") or shown(own)


def _offers_a_choice(texts: list[str], found: "list[Food | None]") -> bool:
    """Whether commas list alternatives: "1 tsp sugar, honey or syrup", but not "sůl, olej nebo sádlo"."""
    last = next((own for own in texts[1:] if _has_alternative(own)), None)
    if last is None:
        return False
    groups = {food.group for food in found if food}
    is_one_kind = len(groups) == 1 and groups != {"seasoning"}
    return opens_a_remark(last) or is_one_kind or any(read(own).measure for own in texts)


def _has_alternative(own: str) -> bool:
    outside = re.split("[(（]", own, maxsplit=1)[0]
    return "或" in outside or not ALTERNATIVES.isdisjoint(words_of(outside))


def _is_another(
    own: str,
    joint: str,
    earlier: str,
    food: "Food | None",
    named: "Food | None",
    is_a_list: bool,
    foods: "Foods",
) -> bool:
    name = _head(own)
    words, previous = words_of(re.split("[(（]", name, maxsplit=1)[0]), words_of(read(earlier).name)
    if opens_a_remark(own) or not previous or not words or _SENTENCE.search(earlier):
        return False
    if (
        _EXAMPLES.search(earlier)
        or not _VERBS.isdisjoint(words)
        or (not is_a_list and _has_alternative(earlier))
    ):
        return False
    if not food and joint != "、" and (read(own).measure or any(measures(own))):
        return False
    if joint == "、":
        return bool(food) or names_something(name)
    if not (named or names_something(read(earlier).name)) or (
        joint not in _COMMAS and previous[-1] in FUNCTION_WORDS
    ):
        return False
    length = next((index for index, word in enumerate(words) if word in FUNCTION_WORDS), len(words))
    if not food:
        return is_a_list and length <= 3 and (joint in _COMMAS or bool(named)) and names_something(name)
    if length > 4 or (named and food.id == named.id and not is_a_list):
        return False
    if words[0] >= "⺀":
        return names_something(name) and (is_a_list or joint != "，")
    if joint in _COMMAS:
        # "2 eggs, whites only" and "1 lemon, juice squeezed" are about the first food.
        is_a_part = named and not is_a_list and food.parent == named.id
        is_a_step = not names_something(name) or words[-1].endswith("ed")
        return not is_a_part and (not is_a_step or (is_a_list and length == 1))
    if not is_a_list and "," in earlier:  # "1 leek, white and green parts"
        return False
    # "cheese and onion crisps" and "macaroni and cheese" are one thing each.
    opening = foods.match(words[0]) if length > 1 else None
    whole = foods.match(f"{previous[-1]} {joint} {words[0]}")
    is_one_name = whole and whole not in (named, food, foods.match(previous[-1]), foods.match(words[0]))
    return (
        bool(named or is_a_list) and not is_one_name and (not opening or opening.id in (food.id, food.parent))
    )


@lru_cache(maxsize=64)
def _clauses(raw: str, start: int, end: int) -> list[_Clause]:
    """The stretches between commas and conjunctions, outside brackets, links and measures."""
    if is_bracketed(raw[start:end]):
        start, end = start + 1, end - 1
    text = readable(raw)
    taken = [(measure.start, measure.end) for measure in measures(text)]
    if leading := read(raw).measure:
        taken.append((leading.start, leading.end))
    clauses, joint, depth = [], "", 0
    for mark in _BRACKET_OR_JOINT.finditer(raw, start, end):
        depth = max(0, depth + bool(mark[1]) - bool(mark[2]))
        at = mark.start()
        is_inside = mark[1] or mark[2] or depth or text[at] != raw[at] or any(a <= at < b for a, b in taken)
        if not is_inside and raw[start:at].strip() and raw[mark.end() : end].strip():
            clauses.append(_trimmed(raw, joint, start, at))
            joint, start = mark[0].split()[0], mark.end()
    return [*clauses, _trimmed(raw, joint, start, end)]


def _trimmed(raw: str, joint: str, start: int, end: int) -> _Clause:
    own = raw[start:end]
    return _Clause(joint, start + len(own) - len(own.lstrip(" ")), start + len(own.rstrip(" ")))
