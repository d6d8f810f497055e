"""Reasons that speak of another day are untrue once that day's dish has gone."""

from collections.abc import Iterator

from cookpub.planning.menu.phrases import said
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.slots import Slot
from cookpub.quantities.days import short_day


def without_stale_reasons(before: Planned, after: Planned) -> Iterator[Slot]:
    """The slots that lose a reason."""
    language = after.table.language
    gone = [old for when, old in before.slots.items() if old.slug and not old.is_like(after.slots.get(when))]
    for slot in after.slots.values():
        if slot.done or slot != before.slots.get(slot.when):
            continue
        stale: list[str] = []
        for old in gone:
            day = short_day(old.when.day, language)
            if old.slug == slot.slug:
                stale += [said(key, language, day) for key in ("big batch", "again", "cooked on")]
            elif old.kind == "recipe":
                stale.append(said("shares", language, "", day))
        reasons = tuple(reason for reason in slot.reasons if not reason.endswith(tuple(stale)))
        if reasons != slot.reasons:
            yield slot._replace(reasons=reasons)
