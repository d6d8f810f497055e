"""Merging the shopping list. What recipes need is worked out again afterwards."""

from collections.abc import Iterator
from fractions import Fraction

from cookpub.pantry.goods import amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.stock_shifts import with_value
from cookpub.sync.disputes import Disputes
from cookpub.sync.sections import Sections, added_up, amounts_differ
from cookpub.sync.values import aligned, earliest, either, merged, with_free_id

_RULES = dict.fromkeys(("added", "checkedOn"), earliest)
_RULES |= dict.fromkeys(("priority", "for", "freeze", "buyFrom", "staple", "byHand"), either)
_DERIVED = ("demands", "settled")


def merged_shopping(three: tuple[Json, Json, Json], disputes: Disputes) -> Json:
    base, mine, theirs = (
        {key: value for key, value in data.items() if key not in _DERIVED} for data in three
    )
    sections = Sections((base, mine, theirs), "categories")
    lines: list[Json] = []
    for states in sections.aligned():
        for place, line in enumerate(list(_lines(*states, disputes))):
            lines.append(with_free_id(line, [*sections.all, *lines]) if place else line)
    whole = sections.with_records(lines, disputes)
    for key in (key for key in _DERIVED if any(key in data for data in three)):
        records = aligned(three[0].get(key), three[1].get(key), three[2].get(key), _occasion)
        whole[key] = [_one(old, own, other) for old, own, other in records if (own and other) or not old]
    return whole


def _occasion(record: Json) -> str:
    details = ("added", "needs", "servings")
    return str(sorted((key, str(value)) for key, value in record.items() if key not in details))


def _one(base: Json | None, mine: Json | None, theirs: Json | None) -> Json:
    """A recipe that both sides listed is listed once, for the larger number of servings."""
    changed = [side for side in (mine, theirs) if side and side != base] or [base or {}]
    return max(changed, key=lambda record: record.get("servings") or 0)


def _lines(base: Json | None, mine: Json | None, theirs: Json | None, disputes: Disputes) -> Iterator[Json]:
    if not base and mine and theirs:
        is_derived = "for" in mine and not mine.get("checked")
        is_one = not disputes.has_base or is_derived or not mine.get("quantity")
        yield from [theirs] if is_one and _gist(mine) == _gist(theirs) else [theirs, mine]
    elif not base or base in (mine, theirs):
        yield from filter(None, [merged(base, mine, theirs, disputes, "")])
    elif len(waiting := [side for side in (mine, theirs) if side and not side.get("checked")]) == 1:
        # One side has ticked or removed it. Only what the other side added since is still wanted.
        yield from (side for side in (mine, theirs) if side and side.get("checked"))
        if base.get("checked") or (amounts_differ(base, waiting[0]) and not base.get("quantity")):
            yield waiting[0]
        elif (more := added_up(base, waiting[0], None)) and more > 0:
            yield with_value(waiting[0] | {"quantity": base["quantity"]}, more)
    elif mine and theirs:
        yield from filter(None, [_line(base, mine, theirs, disputes)])


def _line(base: Json, mine: Json, theirs: Json, disputes: Disputes) -> Json | None:
    """None where the two sides together have bought it all."""
    line: Json = {**merged(base, mine, theirs, disputes, base["name"], _RULES | {"quantity": _larger})}
    old, own, other = map(_by_hand, (base, mine, theirs))
    if mine.get("checked") or (value := added_up(old, own, other)) is None:
        return line
    quantity = with_value(old, value)["quantity"]
    if "for" not in line:
        return line | {"quantity": quantity} if value > 0 else None
    counted = quantity if (line.pop("byHand", None) or {}).get("counted") else None
    return line | ({"byHand": {"counted": counted, "quantity": quantity}} if value > 0 else {})


def _by_hand(line: Json) -> Json:
    """That part of it which is not for recipes, as a record with a quantity."""
    if "for" not in line:
        return line
    return line.get("byHand") or {"quantity": (line.get("quantity") or {}) | {"value": 0}}


def _larger(_: Json | None, mine: Json | None, theirs: Json | None) -> Json | None:
    own, other = amount_from(mine), amount_from(theirs)
    return mine if own and (not other or (own.to(other.unit) or Fraction(0)) > other.value) else theirs


def _gist(line: Json) -> Json:
    return {key: value for key, value in line.items() if key not in ("added", "needs")}
