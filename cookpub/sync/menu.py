"""Merging a month of the menu."""

from cookpub.pantry.json_file import Json
from cookpub.planning.menu.slots import slots_in
from cookpub.sync.disputes import Disputes
from cookpub.sync.values import Rule, aligned, either, merged, merged_around

_SLOT_RULES: dict[str, Rule] = {
    "pinned": lambda _, mine, theirs: mine or theirs,
    "reasons": either,
    "declined": either,
}


def merged_menu(three: tuple[Json, Json, Json], disputes: Disputes) -> Json:
    """What someone chose or cooked outweighs a proposal. Of two proposals, the first one synced stays."""
    base, mine, theirs = (
        list(zip(slots_in(meals, disputes.path), meals, strict=True))
        for data in three
        for meals in [data.get("meals") or []]
    )
    meals = []
    for states in sorted(
        aligned(base, mine, theirs, lambda pair: pair[0].when),
        key=lambda each: next(filter(None, each))[0].when,
    ):
        (_, old), (own_slot, own), (other_slot, other) = (state or (None, None) for state in states)
        when = str(next(filter(None, states))[0].when)
        is_mine, is_theirs = (bool(slot and (slot.pinned or slot.done)) for slot in (own_slot, other_slot))
        if old in (own, other) or own == other:
            record = own if other == old else other
        elif own_slot and other_slot and own_slot[:3] == other_slot[:3]:
            # Where both cooked it, the cooking that was synced first holds.
            rules = _SLOT_RULES | ({"servings": either} if own_slot.done and other_slot.done else {})
            record = merged(old, own, other, disputes, when, rules)
        elif is_mine and is_theirs:
            record = disputes.settle(when, own, other, (_dish(own), _dish(other)))
        else:
            record = own if is_mine or not other else other
            disputes.notes.append(f"Both machines changed {when} on the menu. It has {_dish(record)}.")
        meals += [record] if record else []
    return merged_around(three, "meals", meals, disputes)


def _dish(record: Json | None) -> str:
    if not record:
        return "nothing"
    name = record.get("slug") or record.get("note") or "out"
    return f"leftovers of {name}" if record.get("kind") == "leftovers" else str(name)
