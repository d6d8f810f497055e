"""Giving every number in an ingredient its role, or finding that one cannot be placed."""

from typing import NamedTuple

from cookpub.foods.table import Food
from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN
from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import words
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, measure_in_words, unit_at
from cookpub.recipes.reading.line.amounts import NamedAmount, is_the_rest
from cookpub.recipes.reading.line.fixed_numbers import is_fixed_by
from cookpub.recipes.reading.line.remarks import names_something
from cookpub.recipes.reading.line.stretches import HEDGES, Stretch
from cookpub.recipes.reading.line.totals import role_by_usual_weight
from cookpub.recipes.values import Number, Role

_NUMERAL = pattern(r"[\d¼-¾⅐-⅞]")
_JOINING_SIGNS = " \xa0\t(（/|=,，:：" + HIDDEN
_OPENING_SIGNS = tuple("(（,，/|=:：–—-")
_PAUSE = pattern(r"[,，(（]")
_END_OF_A_REMARK = pattern(r"[,，/|)）\d]")
_BEFORE_EACH = pattern(r"(?:\s?/\s?[\d.,½¼¾]++)?[^\d,;()（），]{0,12}")
_BEFORE_A_RATE = pattern(r"\s*+(?:\w++\s){0,2}")
# A number that was masked, as in "2 根/三人" and "500 g/4 osoby".
_PER_PEOPLE = pattern(r"\s*+/\s?[\uf700-\uf7ff]++\s?[^\W\d]")
_TIMES_OR_HYPHEN = pattern(r"\d ?[x×](?![a-z])|\d-[a-z]")
# After these a number is another food's, or another way's.
_ANOTHER = ("or", "and", "part of", "before a count")
# How many characters away a word such as "each" or "total" still speaks of a number.
_NEAR = 13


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
    choices = [cue.end for cue in line.cues if cue.meaning in ("or", "plus") and cue.start >= amount.end]
    bracket = text.find("(", amount.end) + 1
    for start in [*choices, bracket] if bracket else choices:
        worded = measure_in_words(text, line.past(start, *HEDGES))
        if (
            worded
            and not is_fixed_by(text, worded.end)
            and all(not worded.start <= m.start < worded.end for m in found)
        ):
            is_a_choice = start != bracket and names_something(text[worded.end :])
            found += [worded] if is_a_choice or worded.unit in units.MEASURED or worded.quantity > 1 else []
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
    text, at, is_weighed = line.text, line.lead_in(measure), measure.unit in units.MEASURED
    gap = text[last.measure.end : at].lstrip(_JOINING_SIGNS)
    is_joined = line.past(at - len(gap), "or", "that is") >= at
    is_an_article = not is_weighed and text.startswith(words("lines.one as an article"), measure.start)
    is_cut = line.cue_before(at, "cut") or (not is_weighed and line.cue_before(at, "cut if counted"))
    if (
        is_cut
        or line.cue_after(measure.end, "per serving", "as a unit")
        or line.cue_in(at - _NEAR, at, "price")
    ):
        return Role.FIXED
    if line.cue_before(at, "rate", "rate before a number"):
        return Role.UNPLACED
    if is_weighed and (role := _role_of_a_weight(line, measure, lead, last, is_joined)):
        return role
    if _is_one_more(line, measure, lead) and last.role is not Role.OTHER:
        return Role.ADDED
    if plus := line.cue_before(at, "plus"):
        # "100 g + 20 g másla" and "100 g másla + 20 g na plech" are of one food.
        names_two = text[last.measure.end : plus.start].strip(" ),") and names_something(text[measure.end :])
        return Role.OTHER if names_two or last.role is Role.OTHER or not measure.unit else Role.ADDED
    if not measure.unit:
        return Role.OTHER if _is_a_count(line, measure, at) else Role.UNPLACED
    is_another_unit = measure.unit != lead.unit or _is_times(line, measure)
    is_a_length = is_an_article and last.measure.unit in units.LENGTHS  # "2 厘米一段"
    if is_another_unit and not is_a_length and (is_joined or _restates(line, measure, lead)):
        is_of_a_count = is_weighed and lead.unit not in units.MEASURED
        return _of_all_or_of_one(line, measure, lead) if is_of_a_count else Role.SECOND
    return Role.FIXED if is_an_article else Role.OTHER


def _is_one_more(line: Stretch, measure: Measure, lead: Measure) -> bool:
    """Whether a bare number counts more of the same, as in "3 vejce + 1 na potření"."""
    if (
        measure.unit
        or lead.unit in units.MEASURED
        or not line.cue_before(line.lead_in(measure), "plus", "and")
    ):
        return False
    end = line.past(measure.end, "piece size", "more")
    return bool(line.cue_after(end, "purpose")) or not line.text[end:].strip(" ).")


def _is_times(line: Stretch, measure: Measure) -> bool:
    return line.text[measure.end - 1] in "x×"


def _is_a_count(line: Stretch, measure: Measure, at: int) -> bool:
    """Of a bare number: "or 2 limes", "(about 3)", ", 2 large ones"."""
    following = line.text[measure.end : measure.end + 2]
    is_named = following[:1].isspace() and following[1:].isalpha() and _is_set_off(line, at)
    return measure.quantity <= 100 and bool(is_named or line.cue_before(measure.start, *HEDGES, *_ANOTHER))


def _is_set_off(line: Stretch, at: int) -> bool:
    return line.text[:at].endswith(_OPENING_SIGNS) or bool(line.cue_before(at, "in all", "that is"))


def _role_of_a_weight(
    line: Stretch, weight: Measure, lead: Measure, last: Number, is_joined: bool
) -> Role | None:
    """Of a weight or a volume that is the size of one piece, or that goes on from the last number."""
    at, end = line.lead_in(weight), weight.end
    if _is_of_each(line, weight):
        return Role.FIXED if lead.unit in units.MEASURED else Role.PACK
    if is_joined and not line.cue_in(end, end + _NEAR, "in all") and (role := _going_on(line, weight, last)):
        return role
    if not last.measure.unit and last.measure.end < at <= line.past(last.measure.end, "piece size"):
        return Role.PACK  # "2 whole 3-pound chickens"
    if unit_at(line.text, end)[0] in units.CONTAINERS or line.cue_after(line.past(end, "of"), "packed"):
        # "from a 400 g can"
        return Role.FIXED if line.cue_before(at, "article", "part of", "buy") else Role.UNPLACED
    return None


def _is_of_each(line: Stretch, weight: Measure) -> bool:
    """As in "po 80 g", "每个约 150g" and "200 g each". But "or 1 tsp each salt and sugar" is an amount."""
    text, at = line.text, line.lead_in(weight)
    before, after = line.cue_in(at - _NEAR, at, "each"), line.cue_in(weight.end, len(text), "each")
    if line.cue_before(at, "of one") or (before and not _PAUSE.search(text, before.end, at)):
        return True
    return bool(
        after and _BEFORE_EACH.fullmatch(text, weight.end, after.start) and not line.cue_before(at, *_ANOTHER)
    )


def _says_each_or_all(line: Stretch, count: Measure, weight: Measure) -> bool:
    """Whether words or signs settle it. Chinese always says "each" where it means that."""
    if line.cue_in(count.end, weight.end + _NEAR, "in all") or _is_of_each(line, weight):
        return True
    return bool(_TIMES_OR_HYPHEN.search(line.text, count.start, weight.end)) or any(map(is_han, line.text))


def _going_on(line: Stretch, weight: Measure, last: Number) -> Role | None:
    """The role that a weight or volume takes from the number right before it."""
    before, role = last
    if is_the_rest(line, before, weight):
        return {Role.AMOUNT: Role.ADDED, Role.SECOND: Role.OTHER}.get(role, role)
    if role is Role.AMOUNT:
        return None
    if before.unit in units.MEASURED:
        return Role.SECOND if role is Role.ADDED else role
    # "or one 14 oz can", "(2x42g)"
    return Role.PACK if not before.unit or _is_times(line, before) else None


def _restates(line: Stretch, measure: Measure, lead: Measure) -> bool:
    """Whether a measure stands alone after the name, as in "2 onions (300 g)"."""
    text, (start, end) = line.text, measure[:2]
    following = _END_OF_A_REMARK.split(text[end:], maxsplit=1)[0]
    is_a_share = line.cue_after(end, "of") or line.cue_in(end, end + len(following), "purpose")
    closed = max(lead.end, text.rfind(")", 0, start), text.rfind("）", 0, start))
    if is_a_share or names_something(following) or line.cue_in(closed, start, "or"):
        return False
    is_near = line.cue_in(start - 3, start, "about") or not _PAUSE.search(text, lead.end, start)
    return _is_set_off(line, line.lead_in(measure)) or bool(is_near and lead.unit not in units.MEASURED)


def _of_all_or_of_one(line: Stretch, weight: Measure, count: Measure) -> Role:
    """The role of a weight or volume after a count."""
    around = (count.end, weight.end + _NEAR)
    about = line.cue_in(*around, *HEDGES)
    if line.cue_in(*around, "in all"):
        return Role.SECOND
    if count.unit in units.CONTAINERS:
        if weight.unit in units.SPOONS or (count.unit == "pack" and about and is_han(line.text)):
            return Role.SECOND
        # "half a tin (200 g)" may be either.
        return Role.PACK if count.quantity >= 1 or weight.unit not in units.METRIC else Role.UNPLACED
    # A shop writes "2 ks rohlík 43 g".
    is_in_pieces = line.text[: count.end].endswith(words("lines.pieces in a shop"))
    is_a_shop_line = is_in_pieces and not about and not _PAUSE.search(line.text, *around)
    return Role.PACK if is_a_shop_line or _is_times(line, count) else Role.SECOND


def _is_per_serving(line: Stretch, amount: Measure, numbers: list[Number]) -> bool:
    """Not in "600 g masa (150 g na osobu)", where the phrase is another number's."""
    if line.cue_in(0, amount.start, "per serving", "one person", "people"):
        return True
    phrase = line.has("per serving")
    between = [role for measure, role in numbers if phrase and amount.start < measure.start < phrase.start]
    return bool(phrase) and all(role in (Role.SECOND, Role.PACK) for role in between)


def _is_a_rate(line: Stretch, amount: Measure) -> bool:
    """Whether the amount depends on something else: "4 g per sausage", "2 g + 1 g * 份数"."""
    text, rate = line.text, line.cue_in(amount.end, len(line.text), "rate")
    if rate and _BEFORE_A_RATE.fullmatch(text, amount.end, rate.start):
        return True
    if line.has("fixed amount") or (line.has("servings") and line.has("plus")):
        return True
    if "/" not in text or amount.unit in units.LENGTHS:
        return False
    other = line.measure_from(amount.end)
    if other and text[amount.end : other.start].strip() == "/":  # "盐 5g/500g 肉"
        return is_han(text) and is_han(text[other.end :].strip())
    return bool(_PER_PEOPLE.match(text, amount.end))
