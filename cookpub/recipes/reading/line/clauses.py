"""Cutting a line at its commas and conjunctions, and gathering the clauses into one stretch for each food."""

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from cookpub.foods.table import Food
from cookpub.language.endings import is_describing
from cookpub.language.patterns import pattern
from cookpub.language.spans import Span
from cookpub.language.tokens import is_han
from cookpub.quantities import units
from cookpub.quantities.numbers import ARTICLES
from cookpub.recipes.reading.line.amounts import (
    NamedAmount,
    amount_of,
    is_bracketed,
    is_in_brackets,
    opens_with,
)
from cookpub.recipes.reading.line.remarks import (
    before_brackets,
    has_a_verb,
    is_function_word,
    names_something,
    opens_a_remark,
    words_of,
)
from cookpub.recipes.reading.line.stretches import MAX_LINE, Stretch
from cookpub.recipes.reading.markup import shown

FoodNamed = Callable[[str], Food | None]

_COMMA = pattern(r"[,;，；、](?<!\d,(?=\d))")
_COMMAS = (",", "，", ";", "；", "、")
_FOR_ALL = pattern(r"^<lines.for each food>\s|(?:<lines.for each food>|(<zh:lines.in all>))$")
# A longer clause is a remark, whatever it names.
_MOST_WORDS = 4


class Clause(NamedTuple):
    # The comma or word before it.
    joint: str
    stretch: Stretch
    amount: NamedAmount
    # Its amount is its share of one that is given for several foods.
    is_a_share: bool = False

    @property
    def text(self) -> str:
        return self.stretch.text


def one_for_each_food(line: Stretch, food_named: FoodNamed) -> list[Clause]:
    """Cuts "2 vejce, 1 žloutek" and "sůl, pepř a kmín". "2 onions, peeled and chopped" stays whole."""
    whole = Clause("", line, amount_of(line))
    clauses = _clauses(whole)
    if len(clauses) < 2:
        return [whole]
    runs = [run for own in _by_amount(line, clauses) for run in _by_food(line, own, food_named)]
    return _with_shared_amounts([_joined(line, run) for run in runs]) if len(runs) > 1 else [whole]


def _clauses(whole: Clause) -> list[Clause]:
    """The stretches between the joints that are outside brackets, links and measures."""
    line, written = whole.stretch, whole.stretch.written
    first, last = (1, len(written) - 1) if is_bracketed(written) else (0, len(written))
    clauses, joint, start = [], "", first
    for at, end in _joints(line):
        # The amount may be in words: the "a" of "half a cup" joins nothing.
        is_in_a_measure = any(m.start <= at < m.end for m in (whole.amount.measure, *line.measures) if m)
        if is_in_a_measure or is_in_brackets(written[first:], at - first) or not written[end:last].strip():
            continue
        if written[start:at].strip():
            clauses.append(_clause(line, joint, start, at))
            joint, start = written[at:end], end
        elif joint and (written[at:end] not in ARTICLES or written[end + 1].isdigit()):  # ", and"
            start = end
    return [*clauses, _clause(line, joint, start, last)] if clauses else [whole]


def _joints(line: Stretch) -> list[Span]:
    text = line.text
    if len(text) > MAX_LINE:
        return []
    joints = [comma.span() for comma in _COMMA.finditer(line.written) if text[comma.start()] == comma[0]]
    for start, end, meaning in line.cues:
        if meaning == "and" or meaning == "plus":
            word = text[start:end]
            stands_alone = text[start - 1 : start].isspace() and text[end : end + 1].isspace()
            if word == "+" or is_han(word) or (stands_alone and not word.isupper()):
                joints.append((start, end))
    return sorted(joints)


def _clause(line: Stretch, joint: str, start: int, end: int) -> Clause:
    own = line.written[start:end]
    stretch = line.part(end - len(own.lstrip(" ")), start + len(own.rstrip(" ")))
    return Clause(joint, stretch, amount_of(stretch))


def _joined(line: Stretch, run: list[Clause]) -> Clause:
    return _clause(line, run[0].joint, run[0].stretch.start, run[-1].stretch.end) if run[1:] else run[0]


def _by_amount(line: Stretch, clauses: list[Clause]) -> list[list[Clause]]:
    """The runs of clauses that each have an amount of their own. What follows an "or" is all one choice."""
    runs, is_in_a_choice = [clauses[:1]], False
    for clause, following in zip(clauses[1:], [*clauses[2:], None], strict=True):
        is_in_a_choice = is_in_a_choice or bool(clause.stretch.cue_after(0, "or"))
        if (
            clause.amount.measure
            and not is_in_a_choice
            and (_has_its_own_amount(clause, _joined(line, runs[-1])) or _starts_a_sum(clause, following))
        ):
            runs.append([clause])
        else:
            runs[-1].append(clause)
    return runs


def _has_its_own_amount(clause: Clause, earlier: Clause) -> bool:
    own, before, words_before = clause.amount, earlier.amount, words_of(earlier.text)
    if not own.measure or not names_something(own.name) or not before.name.strip("+ "):
        return False
    if not before.measure and units.unit_named(words_of(own.name)[0]):  # "Garlic, 2 cloves"
        return False
    if clause.stretch.cue_before(len(clause.text), "each"):  # "2 flasks, 1 l capacity each"
        return False
    if clause.joint in ARTICLES and words_before and not names_something(words_before[-1]):  # "or a lime"
        return False
    opening = clause.text[: own.measure.start]
    if not words_of(opening):
        return bool(before.measure) or len(words_before) <= _MOST_WORDS
    # "mouka 200 g, cukr 100 g"
    return bool(before.measure) and len(words_of(opening)) < _MOST_WORDS and names_something(opening)


def _starts_a_sum(clause: Clause, following: Clause | None) -> bool:
    """Whether it ends in the first term of "10 g salt + 2 g sugar", whatever words lead to that."""
    measure = clause.amount.measure
    if not measure or not following or following.joint != "+" or not following.amount.measure:
        return False
    return names_something(clause.text[measure.end :]) and names_something(following.amount.name)


def _by_food(line: Stretch, clauses: list[Clause], food_named: FoodNamed) -> list[list[Clause]]:
    """The runs of clauses that each name another food."""
    if len(clauses) < 2:
        return [clauses]
    found = [
        None if opens_a_remark(each.text) and not _opens_for_each(each) else food_named(_name(each))
        for each in clauses
    ]
    if _offers_a_choice(clauses, found):
        return [clauses]
    is_a_list = not any(each.amount.measure for each in clauses)
    runs, named = [clauses[:1]], found[0]
    for place, (clause, food) in enumerate(zip(clauses[1:], found[1:], strict=True), 1):
        earlier = _joined(line, runs[-1])
        if opens_a_remark(clause.text):
            if clause.joint in _COMMAS and (named or names_something(earlier.text)):
                runs[-1] += clauses[place:]
                break
        elif _is_another(clause, food, earlier, named, is_a_list, not any(found[place + 1 :]), food_named):
            runs.append([clause])
            named = food
            continue
        runs[-1].append(clause)
        named = named or food
    return runs


def _opens_for_each(clause: Clause) -> bool:
    """As "po 100 g másla a cukru" does."""
    measure = clause.amount.measure
    return bool(
        measure and clause.stretch.cue_after(0, "for each food") and opens_with(clause.stretch, measure)
    )


def _name(clause: Clause) -> str:
    name = clause.amount.name
    return (
        _FOR_ALL.sub("", name).rstrip(", ") if clause.stretch.has("for each food", "in all") else name
    ) or shown(clause.text)


def _offers_a_choice(clauses: list[Clause], found: list[Food | None]) -> bool:
    """Whether commas list alternatives: "1 tsp sugar, honey or syrup", but not "sůl, olej nebo sádlo"."""
    last = next((each for each in clauses[1:] if _says(each, "or")), None)
    if not last:
        return False
    groups = {food.group for food in found if food}
    is_one_kind = len(groups) == 1 and groups != {"seasoning"}
    return opens_a_remark(last.text) or is_one_kind or any(each.amount.measure for each in clauses)


def _says(clause: Clause, meaning: str) -> bool:
    cues = clause.stretch.cues
    return any(cue.meaning == meaning and not is_in_brackets(clause.text, cue.start) for cue in cues)


def _is_another(
    clause: Clause,
    food: Food | None,
    earlier: Clause,
    named: Food | None,
    is_a_list: bool,
    is_last_food: bool,
    food_named: FoodNamed,
) -> bool:
    """Whether a clause starts another ingredient. `named` is the food so far. A list has no amounts."""
    name, joint = _name(clause), clause.joint
    words, previous = words_of(before_brackets(name)), words_of(earlier.amount.name)
    if not words or not previous or (not food and not is_a_list and joint != "、"):
        return False
    if has_a_verb(words) or _says(earlier, "example"):
        return False
    if not is_a_list and _says(earlier, "or"):
        return False
    if joint == "、":  # Chinese has this comma for lists alone.
        return bool(food) or names_something(name)
    is_unfinished = joint not in _COMMAS and is_function_word(previous[-1])
    if is_unfinished or not (named or names_something(earlier.amount.name)):
        return False
    length = next((place for place, word in enumerate(words) if is_function_word(word)), len(words))
    if not food:
        is_short = length < _MOST_WORDS and not clause.stretch.measures
        return is_short and (joint in _COMMAS or bool(named)) and names_something(name)
    if food is named and not is_a_list:
        return False
    may_be_a_kind = named and joint in _COMMAS and not is_a_list and is_last_food
    if may_be_a_kind and food_named(f"{earlier.amount.name}, {name}") != named:
        return False  # "200 g flour, rye"
    if is_han(words[0]):
        return names_something(name) and (is_a_list or joint != "，")
    if joint in _COMMAS:
        # "2 eggs, whites only", "1 lemon, juice squeezed" and "mléko, kokosové" are about the first food.
        if not names_something(name) or (words[-1].isascii() and is_describing(words[-1])):
            return is_a_list and length == 1 and food_named(f"{words[0]} {previous[-1]}") in (named, food)
        return is_a_list or not named or food.parent != named.id
    if not is_a_list and (not named or "," in earlier.text):  # "1 leek, white and green parts"
        return False
    opening = food_named(words[0]) if length > 1 else None  # "cheese and onion crisps" are one thing.
    return not opening or opening.id in (food.id, food.parent)


def _with_shared_amounts(clauses: list[Clause]) -> list[Clause]:
    """Gives each food the amount of "1 tsp each salt and pepper", and its share of "葱、姜共 10 克"."""
    for place, clause in enumerate(clauses[:]):
        _, least, most, unit, _, _ = clause.amount
        word = _FOR_ALL.search(clause.amount.name) if clause.stretch.has("for each food", "in all") else None
        if not least or not (word or _opens_for_each(clause)):
            continue
        # The word stands at one end of the foods that it speaks of.
        beside = range(place - 1, -1, -1) if word and word.start() else range(place + 1, len(clauses))
        sharing = [place, *takewhile(lambda other: not clauses[other].amount.quantity, beside)]
        shares = len(sharing) if word and word[1] else 1
        for each in sharing:
            own = clauses[each].amount._replace(
                name=_name(clauses[each]),
                quantity=least / shares,
                quantity_max=most and most / shares,
                unit=unit,
            )
            clauses[each] = clauses[each]._replace(amount=own, is_a_share=shares > 1)
    return clauses
