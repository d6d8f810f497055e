"""Giving every number in an ingredient its role, or finding that one cannot be placed."""

from typing import NamedTuple

from cookpub.foods.table import Food
from cookpub.language.patterns import pattern
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import words
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, unit_at
from cookpub.recipes.reading.line.amounts import REST_IN, NamedAmount
from cookpub.recipes.reading.line.fixed_numbers import is_fixed_by
from cookpub.recipes.reading.line.remarks import names_something
from cookpub.recipes.reading.line.stretches import HEDGES, Stretch
from cookpub.recipes.reading.line.totals import role_by_usual_weight
from cookpub.recipes.values import Number, Role

_NUMERAL = pattern(r"[\d¼-¾⅐-⅞]")
_JOINING_SIGNS = pattern(r"[\s(（/|=,，:：]*+")
_OPENING_SIGNS = tuple("(（,，/|=:：–—-")
_BRACKET = pattern(r"\(")
_PAUSE = pattern(r"[,，(（]")
_UP_TO_A_PAUSE = pattern(r"[^,，/|)）\d]*+")
_SLASHED_CHOICE = pattern(r"\s/\s[^)）]*$")
_HAN_SENTENCE = pattern(r"[^\0-⹿]{4}")
_BEFORE_EACH = pattern(r"(?:\s?/\s?[\d.,½¼¾]++)?[^\d,;()（），]{0,12}")
_BEFORE_A_RATE = pattern(r"\s*+(?:\w++\s){0,2}")
# A stand-in after a slash: "2 根/三人", "500 g/4 osoby".
_PER_PEOPLE = pattern(r"\s*+/\s?[\uf700-\uf7ff]++\s?[^\W\d]")
_TIMES_OR_HYPHEN = pattern(r"\d ?[x×](?![a-z])|\d-[a-z]")
# How many characters away a word such as "each" or "total" still speaks of a number.
_NEAR = 12


class Roles(NamedTuple):
    numbers: tuple[Number, ...]
    per_serving: bool = False
    # A number was not understood, so the line must stay as written.
    unplaced: bool = False


def roles_of(line: Stretch, stated: NamedAmount, food: Food | None) -> Roles:
    amount = stated.measure
    if not amount:
        return Roles((), unplaced=_has_stray_numbers(line))
    others = _other_measures(line, amount)
    numbers = _placed(line, stated, amount, others) if others else [Number(amount, Role.AMOUNT)]
    if food and len(numbers) == 2 and numbers[1].role in (Role.PACK, Role.SECOND):
        weight = numbers[1].measure
        if not _says_each_or_all(line, amount, weight):
            numbers[1] = Number(weight, role_by_usual_weight(line.text, stated, amount, numbers[1], food))
    per_serving = bool(line.cues) and _is_per_serving(line, amount, numbers)
    unplaced = (
        any(role is Role.UNPLACED or measure.doubtful for measure, role in numbers)
        or _has_numerals_outside(line.text, [amount, *others])
        or (not per_serving and _is_a_rate(line, amount))
    )
    return Roles(tuple(numbers), per_serving, unplaced)


def _has_stray_numbers(line: Stretch) -> bool:
    """With no amount, only a size to cut to is in its place: "ginger, cut into 2 cm pieces"."""
    if not _NUMERAL.search(line.text):
        return any(measure.unit in units.MEASURED for measure in line.measures)
    cuts = [each for each in line.measures if line.cue_before(line.lead_in(each), "cut", "cut if counted")]
    return _has_numerals_outside(line.text, cuts)


def _has_numerals_outside(text: str, found: list[Measure]) -> bool:
    for measure in found:
        text = text[: measure.start] + " " * (measure.end - measure.start) + text[measure.end :]
    return bool(_NUMERAL.search(text))


def _other_measures(line: Stretch, amount: Measure) -> list[Measure]:
    """Those in digits, and those in words after a bracket, an "or" or a "plus"."""
    text = line.text
    found = [each for each in line.measures if each.end <= amount.start or each.start >= amount.end]
    starts = [cue.end for cue in line.cues if cue.meaning in ("or", "plus") and cue.start >= amount.end]
    for start in [*starts, *(bracket.end() for bracket in _BRACKET.finditer(text, amount.end))]:
        worded = measure_in_words(text, line.past(start, *HEDGES))
        if not worded or is_fixed_by(text, worded.end):
            continue
        is_a_choice = start in starts and names_something(text[worded.end :])
        is_new = not any(other.start < worded.end and worded.start < other.end for other in found)
        if is_new and (worded.unit in units.MEASURED or is_a_choice or worded.quantity > 1):
            found.append(worded)
    return found


def _placed(line: Stretch, stated: NamedAmount, amount: Measure, others: list[Measure]) -> list[Number]:
    placed: list[Number] = []
    # The amount that a size or a second measure would belong to.
    lead = amount._replace(unit=stated.unit) if stated.unit in units.CONTAINERS else amount
    for measure in sorted([amount, *others], key=lambda each: each.start):
        if measure is amount:
            role = Role.AMOUNT
        elif measure.unit in units.LENGTHS:
            role = Role.FIXED
        elif measure == stated.size:
            role = Role.PACK
        elif measure.start < amount.start:
            role = Role.UNPLACED
        else:
            last = placed[-1]
            is_a_pack = last.measure == stated.size and last.measure.unit in units.MEASURED  # "400 g can"
            role = _role(line, measure, lead, last._replace(role=Role.PACK) if is_a_pack else last)
            if role is Role.OTHER or (role is Role.SECOND and _is_times(line, measure)):
                lead = measure
            elif role is Role.SECOND and any(each.role is Role.OTHER for each in placed):
                role = Role.OTHER
        placed.append(Number(measure, role))
    return placed


def _role(line: Stretch, measure: Measure, lead: Measure, last: Number) -> Role:
    """The role of a measure after the amount. `last` is the number before it."""
    text, at = line.text, line.lead_in(measure)
    is_joined = _only_joins(line, last.measure.end, at)
    is_an_article = text.startswith(words("lines.one as an article"), measure.start)
    if _is_no_amount(line, measure, at) or (
        is_an_article and is_joined and last.measure.unit in units.LENGTHS
    ):
        return Role.FIXED
    if line.cue_before(at, "rate", "rate before a number"):
        return Role.UNPLACED
    if measure.unit in units.MEASURED and (role := _role_of_a_weight(line, measure, lead, last, is_joined)):
        return role
    if plus := line.cue_before(at, "plus"):
        is_same_food = not text[last.measure.end : plus.start].strip(" ),")
        is_same_food = is_same_food or not names_something(text[measure.end :])
        return Role.ADDED if is_same_food and last.role is not Role.OTHER and measure.unit else Role.OTHER
    if not measure.unit:
        return Role.OTHER if _is_a_count(line, measure, at) else Role.UNPLACED
    if (measure.unit != lead.unit or _is_times(line, measure)) and (
        is_joined or _restates(line, measure, lead)
    ):
        is_of_a_count = measure.unit in units.MEASURED and lead.unit not in units.MEASURED
        return _of_all_or_of_one(line, measure, lead) if is_of_a_count else Role.SECOND
    return Role.FIXED if is_an_article and measure.unit not in units.MEASURED else Role.OTHER


def _only_joins(line: Stretch, start: int, end: int) -> bool:
    signs = _JOINING_SIGNS.match(line.text, start)
    return line.past(signs.end() if signs else start, "or", "that is") >= end


def _is_times(line: Stretch, measure: Measure) -> bool:
    return line.text[measure.end - 1] in "x×"


def _is_no_amount(line: Stretch, measure: Measure, at: int) -> bool:
    """The pieces to cut into, a price, or what one person gets."""
    is_counted = measure.unit not in units.MEASURED
    return bool(
        line.cue_before(at, "cut")
        or (is_counted and line.cue_before(at, "cut if counted"))
        or line.cue_after(measure.end, "per serving", "as a unit")
        or line.cue_in(at - _NEAR - 2, at, "price")
    )


def _is_a_count(line: Stretch, measure: Measure, at: int) -> bool:
    """Of a bare number: "or 2 limes", "(about 3)", ", 2 large ones"."""
    is_hedged = line.cue_before(measure.start, *HEDGES)
    is_announced = line.cue_before(at, "or", "and", "part of", "before a count")
    is_named = (
        line.text[measure.end : measure.end + 1].isspace() and line.text[measure.end + 1 :][:1].isalpha()
    )
    return measure.quantity <= 100 and bool(is_hedged or is_announced or (is_named and _opens(line, at)))


def _opens(line: Stretch, at: int) -> bool:
    """Whether what follows a place is set off from what came before."""
    is_a_cell = line.text[at : at + 1] == "\t"
    return (
        is_a_cell or line.text[:at].endswith(_OPENING_SIGNS) or bool(line.cue_before(at, "in all", "that is"))
    )


def _role_of_a_weight(
    line: Stretch, measure: Measure, lead: Measure, last: Number, is_joined: bool
) -> Role | None:
    """Of a weight or a volume that is the size of one piece, or that goes on from the last number."""
    text, at = line.text, line.lead_in(measure)
    is_a_choice = line.cue_before(at, "or", "and", "part of", "before a count")
    if _follows_each(line, at) or (_precedes_each(line, measure) and not is_a_choice):
        return Role.FIXED if lead.unit in units.MEASURED else Role.PACK
    is_of_all = line.cue_in(measure.end, measure.end + _NEAR, "in all")
    if is_joined and not is_of_all and (role := _going_on(line, measure, last)):
        return role
    is_sized = last.measure.end < at <= line.past(last.measure.end, "piece size")
    if is_sized and not last.measure.unit and names_something(text[measure.end :]):
        return Role.PACK  # "2 whole 3-pound chickens"
    if unit_at(text, measure.end)[0] in units.CONTAINERS or line.cue_after(
        line.past(measure.end, "of"), "packed"
    ):
        return Role.FIXED if line.cue_before(at, "article", "part of", "buy") else Role.UNPLACED
    return None


def _follows_each(line: Stretch, at: int) -> bool:
    """As in "po 80 g", "each weighing 200 g" and "每个约 150g"."""
    each = line.cue_in(at - _NEAR - 2, at, "each")
    is_a_sign = line.text[:at].endswith(("(a", "(a'"))  # à, typed without its accent
    return bool(
        is_a_sign or line.cue_before(at, "of one") or (each and not _PAUSE.search(line.text, each.end, at))
    )


def _precedes_each(line: Stretch, measure: Measure) -> bool:
    """As in "200 g each" and "80 g/ks"."""
    text = line.text
    if (each := line.cue_in(measure.end, len(text), "each")) and _BEFORE_EACH.fullmatch(
        text, measure.end, each.start
    ):
        return True
    after = text[measure.end :].lstrip()
    return after[:1] == "/" and unit_at(after, 1)[0] == "pcs"


def _says_each_or_all(line: Stretch, count: Measure, weight: Measure) -> bool:
    """Whether words or signs settle it. Chinese always says "each" where it means that."""
    return bool(
        line.cue_in(count.end, weight.end + _NEAR, "in all")
        or _follows_each(line, line.lead_in(weight))
        or _precedes_each(line, weight)
        or _TIMES_OR_HYPHEN.search(line.text, count.start, weight.end)
        or any(map(is_han, line.text))
    )


def _going_on(line: Stretch, measure: Measure, last: Number) -> Role | None:
    """The role that a weight or volume takes from the number right before it."""
    before, role = last
    gap = line.text[before.end : measure.start]
    if measure.unit == REST_IN.get(before.unit or ""):
        # "1 kg 200 g" is a sum, but "1 kg (1000 g)" and "0,5 l 500 ml" are not.
        is_the_rest = not gap.strip() and before.quantity.denominator == 1 and measure.quantity < 1000
        if is_the_rest or (measure.unit not in ("g", "ml") and len(gap) < 2):
            return {Role.AMOUNT: Role.ADDED, Role.SECOND: Role.OTHER}.get(role, role)
    if role is Role.AMOUNT:
        return None
    if before.unit in units.MEASURED:
        return Role.SECOND if role is Role.ADDED else role
    # "or one 14 oz can", "(2x42g)"
    return Role.PACK if not before.unit or _is_times(line, before) else None


def _restates(line: Stretch, measure: Measure, lead: Measure) -> bool:
    """Whether a measure stands alone after the name, as in "2 onions (300 g)"."""
    text, between = line.text, line.text[lead.end : measure.start]
    rest = _UP_TO_A_PAUSE.match(text, measure.end)
    following, end = (rest[0], rest.end()) if rest else ("", measure.end)
    is_a_share = line.cue_after(measure.end, "of") or line.cue_in(measure.end, end, "purpose")
    if is_a_share or names_something(following) or _HAN_SENTENCE.search(following):
        return False
    closed = max(lead.end, *(text.rfind(bracket, 0, measure.start) for bracket in ")）"))
    if line.cue_in(closed, measure.start, "or") or _SLASHED_CHOICE.search(between):
        return False
    if _opens(line, line.lead_in(measure)):
        return True
    is_hedged = line.cue_in(measure.start - 3, measure.start, "about")
    return lead.unit not in units.MEASURED and bool(is_hedged or not _PAUSE.search(between))


def _of_all_or_of_one(line: Stretch, measure: Measure, count: Measure) -> Role:
    """The role of a weight or volume after a count."""
    around = (count.end, measure.end + _NEAR)
    if line.cue_in(*around, "in all"):
        return Role.SECOND
    about = line.cue_in(*around, *HEDGES)
    if count.unit in units.CONTAINERS:
        if measure.unit in units.SPOONS or (
            count.unit == "pack" and about and is_han(line.text[about.start])
        ):
            return Role.SECOND
        # "half a tin (200 g)" may be either.
        return Role.PACK if count.quantity >= 1 or measure.unit not in units.METRIC else Role.UNPLACED
    # A shop writes "2 ks rohlík 43 g".
    is_in_pieces = line.text[: count.end].endswith(words("lines.pieces in a shop"))
    is_a_shop_line = is_in_pieces and not about and not _PAUSE.search(line.text, *around)
    return Role.PACK if is_a_shop_line or _is_times(line, count) else Role.SECOND


def _is_per_serving(line: Stretch, amount: Measure, numbers: list[Number]) -> bool:
    if line.cue_in(0, amount.start, "per serving", "one person"):
        return True
    phrase = line.has("per serving") or (line.has("people") if {"*", "×"} & set(line.text) else None)
    between = [role for measure, role in numbers if phrase and amount.start < measure.start < phrase.start]
    return bool(phrase) and all(role in (Role.SECOND, Role.PACK) for role in between)


def _is_a_rate(line: Stretch, amount: Measure) -> bool:
    """Whether the amount depends on something else: "4 g per sausage", "2 g + 1 g * 份数"."""
    text = line.text
    if line.cues:
        rate = line.cue_in(amount.end, len(text), "rate")
        if rate and _BEFORE_A_RATE.fullmatch(text, amount.end, rate.start):
            return True
        if line.cue_before(line.lead_in(amount), "rate") or line.has("fixed amount"):
            return True
        if line.has("servings") and line.has("plus"):
            return True
    if amount.unit not in units.LENGTHS and _PER_PEOPLE.match(text, amount.end):
        return True
    other = line.measure_from(amount.end) if is_han(text) else None
    return bool(other and text[amount.end : other.start].strip() == "/" and is_han(text[other.end :].strip()))
