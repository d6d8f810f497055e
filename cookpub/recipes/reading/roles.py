"""Giving every number in an ingredient its role."""

import re

from cookpub.language.patterns import pattern
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, unit_at
from cookpub.recipes.reading.lines import Reading
from cookpub.recipes.reading.remarks import ABOUT, SIZES, names_something
from cookpub.recipes.values import Role

SCALED = (Role.AMOUNT, Role.SECOND, Role.ADDED, Role.OTHER)

PER_SERVING = (
    r"\b(?:na|pro) (?:\S |jednu |každou )?(?:osobu|porci|hlavu|strávníka)\b|/\s?(?:os|osob[au]|porc[ei])\b\.?"
    r"|(?:\bper |/\s?|\bfor each )(?:person|serving|portion|head|guest)\b"
    r"|/per$|/\s?[男女]?人|每个?人|人数|多少人"
)
FOR_ONE_PERSON = pattern(PER_SERVING, re.I)
_ABOUT_AT_THE_END = pattern(rf"(?:{ABOUT}|až|\s)++$", re.I)
_OF_ONE = pattern(r"(?:\b(?:po|à|á|each|každ\w+)|\(a'?|(?:每|单[个只])[^，,（(]{0,5}|@)$")
_EACH = pattern(
    r"(?:\s?/\s?[\d.,½¼¾]++)?[^\d,;()（）]{0,12}?\b(?:each|apiece|každ\w+)\b"
    r"|\s*+(?:/\s?(?:ks|kus|[个只])|每[罐包瓶个只])"
)
IN_A_RATE = pattern(r"(?:\b(?:per|every|na)|每)$")
CUT = pattern(r"(?:\b(?:into|in|na)|[成切]|分为)$")
_JOINED = pattern(r"[\s(（/|=,，:：]*+(?:or|nebo|tj\.|i\.e\.)?")
_PLUS = pattern(r"(?:\bplus|\+)$")
_OR = pattern(r"(?:\b(?:or|nebo|and|a|from|of|ze?|use|is|pův\.)|或者?)$")
_A_SHARE = pattern(r"^ of |\b(?:for|to|if|na|do)\b|用|[^\0-⹿]{4}")
_ALTERNATIVE = pattern(r"(?:\b(?:or|nebo)\b|或|\s/\s)[^)）]*$")
_IN_ALL = pattern(r"total|celkem|dohromady|together|共|合计")
_OPENS = pattern(r"(?:[(（,，/|=:：\t–—-]|total(?: of)?|celkem|tj\.|weighing|weighs|共|计)$")


def words_before(text: str, measure: Measure) -> str:
    return _ABOUT_AT_THE_END.sub("", text[max(0, measure.start - 40) : measure.start]).lower()


def says_each_or_all(text: str, count: Measure, weight: Measure) -> bool:
    """Whether words or signs tell that a weight is of one piece, or that it is of all."""
    return bool(
        _IN_ALL.search(text[count.end : weight.end + 12])
        or _OF_ONE.search(words_before(text, weight))
        or _EACH.match(text, weight.end)
        # "2x", "6-ounce"
        or re.search(r"\d ?[x×](?![a-z])|\d-[a-z]", text[count.start : weight.end])
    )


def placed_numbers(
    text: str, reading: Reading, amount: Measure, others: list[Measure]
) -> tuple[tuple[Measure, Role], ...]:
    placed: list[tuple[Measure, Role]] = []
    # The amount that a size or a second measure would belong to.
    lead = amount._replace(unit=reading.unit) if reading.unit in units.CONTAINERS else amount
    for measure in sorted([amount, *others]):
        if measure is amount:
            role = Role.AMOUNT
        elif measure == reading.size:
            role = Role.FIXED if measure.unit in units.LENGTHS else Role.PACK
        elif measure.start < amount.start:
            role = Role.FIXED if measure.unit in units.LENGTHS else Role.UNPLACED
        else:
            last, last_role = placed[-1]
            role = _role(
                text,
                measure,
                lead,
                last,
                Role.PACK if last == reading.size and last.unit in units.MEASURED else last_role,
            )
            if role is Role.OTHER or (role is Role.SECOND and text[measure.end - 1] in "x×"):
                lead = measure
            elif role is Role.SECOND and any(earlier is Role.OTHER for _, earlier in placed):
                role = Role.OTHER
        placed.append((measure, role))
    return tuple(placed)


def _role(text: str, measure: Measure, lead: Measure, last: Measure, last_role: Role) -> Role:
    """The role of a measure after the amount. `last` is the measure before it."""
    before, after = words_before(text, measure), text[measure.end :]
    gap = _ABOUT_AT_THE_END.sub("", text[last.end : measure.start])
    is_joined = bool(_JOINED.fullmatch(gap))
    if _is_a_size(text, measure) or (
        is_joined and last.unit in units.LENGTHS and text[measure.start] == "一"
    ):
        return Role.FIXED
    if IN_A_RATE.search(before) and (measure.unit in units.MEASURED or not before.endswith("na")):
        return Role.UNPLACED
    if measure.unit in units.MEASURED:
        if _OF_ONE.search(before) or (_EACH.match(after) and not _OR.search(before)):
            return Role.FIXED if lead.unit in units.MEASURED else Role.PACK
        if (
            is_joined
            and not _IN_ALL.search(after[:12])
            and (role := _going_on(text, measure, last, last_role))
        ):
            return role
        if not last.unit and set(gap.split()) <= SIZES and gap.strip() and names_something(after):
            return Role.PACK  # "2 whole 3-pound chickens"
        if unit_at(text, measure.end)[0] in units.CONTAINERS or re.match(" ?的?[罐瓶袋盒]装", after):
            return Role.FIXED if re.search(r"\b(?:an?|ze?)$|买$", before) else Role.UNPLACED
    if _PLUS.search(before):
        is_same_food = not gap.strip("plus+ ),") or not names_something(after)
        return Role.ADDED if is_same_food and last_role is not Role.OTHER and measure.unit else Role.OTHER
    if not measure.unit:
        is_about = len(before) < len(text[max(0, measure.start - 40) : measure.start].rstrip())
        is_a_count = (
            _OR.search(before) or is_about or (_OPENS.search(before) and re.match(r"\s[^\W\d]", after))
        )
        return Role.OTHER if is_a_count and measure.quantity <= 100 else Role.UNPLACED
    is_another_measure = measure.unit != lead.unit or text[measure.end - 1] in "x×"
    if is_another_measure and (is_joined or _restates(text, measure, lead)):
        is_of_a_count = measure.unit in units.MEASURED and lead.unit not in units.MEASURED
        return _restated(text, measure, lead) if is_of_a_count else Role.SECOND
    if measure.unit not in units.MEASURED and before.endswith("是"):
        return Role.UNPLACED
    # 一 is also the article.
    return Role.FIXED if text[measure.start] == "一" and measure.unit not in units.MEASURED else Role.OTHER


def _is_a_size(text: str, measure: Measure) -> bool:
    """A length, the pieces to cut into, a price, or what one person gets."""
    before, after = words_before(text, measure), text[measure.end :]
    is_cut = CUT.search(before) and not (measure.unit in units.MEASURED and before.endswith((" in", "na")))
    is_a_rate = FOR_ONE_PERSON.match(after.lstrip()) or after.startswith("为单位") or "价" in before[-14:]
    return bool(measure.unit in units.LENGTHS or is_cut or is_a_rate)


def _going_on(text: str, measure: Measure, last: Measure, last_role: Role) -> Role | None:
    """The role that a weight or volume takes from the measure right before it."""
    pair, gap = (last.unit, measure.unit), text[last.end : measure.start]
    is_the_rest = pair in (("kg", "g"), ("l", "ml")) and not gap.strip() and last.quantity.denominator == 1
    if (pair in (("lb", "oz"), ("jin", "liang")) and len(gap) < 2) or (
        is_the_rest and measure.quantity < 1000
    ):
        return {Role.AMOUNT: Role.ADDED, Role.SECOND: Role.OTHER}.get(last_role, last_role)
    if last_role is Role.AMOUNT:
        return None
    if last.unit in units.MEASURED:
        return Role.SECOND if last_role is Role.ADDED else last_role
    # "or one 14 oz can", "(2x42g)"
    return Role.PACK if not last.unit or text[last.end - 1] in "x×" else None


def _restates(text: str, measure: Measure, lead: Measure) -> bool:
    """Whether a measure stands alone after the name, as in "2 onions (300 g)"."""
    between = text[lead.end : measure.start]
    following = re.split(r"[,，/|)）\d]", text[measure.end :], maxsplit=1)[0]
    if names_something(following) or _A_SHARE.search(following) or _ALTERNATIVE.search(between):
        return False
    if _OPENS.search(words_before(text, measure)):
        return True
    return lead.unit not in units.MEASURED and ("约" in between[-3:] or not re.search("[(（,，]", between))


def _restated(text: str, measure: Measure, count: Measure) -> Role:
    """Whether the weight or volume after a count is that of all, or of one."""
    around = text[count.end : measure.end + 12]
    if _IN_ALL.search(around):
        return Role.SECOND
    if count.unit in units.CONTAINERS:
        if measure.unit in units.SPOONS or (count.unit == "pack" and "约" in around):
            return Role.SECOND
        # "half a tin (200 g)" may be either.
        return Role.PACK if count.quantity >= 1 or measure.unit not in units.METRIC else Role.UNPLACED
    written = text[count.start : count.end]
    is_a_shop_line = written.endswith(("x", "×")) or (
        written.endswith("ks") and not re.search(f"[(,]|{ABOUT}", around)
    )
    return Role.PACK if is_a_shop_line else Role.SECOND
