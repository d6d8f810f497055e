"""Changes to the menu, and what is said about each."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import Required, TypedDict

from cookpub.api.menu.results import MenuWeek, objections_in, week_of
from cookpub.api.shared.writing import Decision
from cookpub.errors import BadArgument, BadFile
from cookpub.household.profile import read_profile
from cookpub.index.cook.menus import Menus
from cookpub.language.phrasing import held_back_lines
from cookpub.pantry.json_file import parse
from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Wish, monday_of
from cookpub.planning.menu.slots import Slot, SlotShape, When, slots_in
from cookpub.planning.menu.unmet import unmet_in
from cookpub.planning.menu.wording import label_of

_MOST_DAYS = 366
_NO_PERSONS = (
    "each dish is planned as its recipe is written. To scale them: `cookpub profile set household.persons 4`."
)


class _Composed(TypedDict):
    meals: Required[list[SlotShape]]


def put(menus: Menus, slots: list[Slot]) -> Decision[MenuWeek]:
    before, told = _place(menus, slots)
    after = menus.planned()
    if before.slots == after.slots:
        told = ["Nothing to change."]
    told += _resized(before, after, slots)
    message = f"put {slots[0].slug or slots[0].kind} on the menu" if len(slots) == 1 else "save a menu"
    return _decision(menus, after, f"{message} for {slots[0].when.day}", unmet_in(after), slots, told)


def save(menus: Menus, slots: list[Slot]) -> Decision[MenuWeek]:
    """A meal that comes back as `show` printed it keeps what `show` does not tell apart."""
    before = menus.planned()

    def as_stored(slot: Slot) -> Slot:
        old, helping = before.slots.get(slot.when), before.batches.helpings.get(slot.when)
        if not (old and helping and old.is_like(slot)):
            return slot
        servings = old.servings if slot.servings == helping.servings else slot.servings
        return slot._replace(servings=servings, declined=slot.declined or old.declined)

    return put(menus, [as_stored(slot) for slot in slots])


def clear(menus: Menus, whens: list[When]) -> Decision[MenuWeek]:
    before = menus.planned()
    cleared = [before.slots[when] for when in sorted({*whens}) if when in before.slots]
    for slot in cleared:
        menus.calendar.clear(slot.when)
    told = [f"Cleared {slot.when}: {label_of(slot, before)}" for slot in cleared]
    told += [f"{when} is empty already." for when in whens if when not in before.slots]
    told += _drop_orphans(menus, before, cleared)
    menus.drop_stale_reasons(before)
    after = menus.planned()
    week = week_of(after, unmet_in(after))
    return Decision(
        f"clear {whens[0].day} on the menu", week, told + _resized(before, after, []), menus.behind(after)
    )


def fill(
    menus: Menus, meals: Sequence[str], redo: list[When], pins: list[Slot], wish: Wish
) -> Decision[MenuWeek]:
    from cookpub.api.menu.filling import fill_menu

    for pin in pins:
        if pin.when in redo:
            raise BadArgument("pin", f"{pin.when} is also given to --redo. Leave out one of them.")
        if any(other.when == pin.when and other.slug != pin.slug for other in pins):
            raise BadArgument("pin", f"{pin.when} is given two recipes. Name a meal, as in sun:lunch=gulas.")
    told = _place(menus, sorted({*pins}))[1] if pins else []
    planned, unmet, held_back = fill_menu(menus, meals, redo, wish)
    menus.warnings += [_NO_PERSONS] if not menus.table.persons and planned.batches.helpings else []
    menus.warnings += held_back_lines(held_back)
    decision = _decision(menus, planned, f"fill the menu from {planned.first}", unmet, planned.shown, told)
    return decision._replace(value=replace(decision.value, held_back=held_back))


def span_with(span: tuple[date, date], days: list[date]) -> tuple[date, date]:
    """The days asked for or, where the meals to redo lie outside them, their own weeks."""
    if all(span[0] <= day <= span[1] for day in days):
        return span
    if (max(days) - min(days)).days > _MOST_DAYS:
        raise BadArgument("redo", "these days are more than a year apart.")
    monday = monday_of(min(days))
    return max(monday, min(date.today(), *days)), monday_of(max(days)) + timedelta(6)


def slots_from(text: str, name: str, kitchen: Kitchen) -> list[Slot]:
    """In order."""
    slots = sorted(slots_in(parse(text, name, _Composed)["meals"], name, read_profile(kitchen).meals[-1]))
    if not slots or (slots[-1].when.day - slots[0].when.day).days > _MOST_DAYS:
        raise BadFile(name, None, '"meals" should have from one meal to a year of them.')
    return slots


def require_recipe(kitchen: Kitchen, slug: str) -> None:
    from cookpub.notebook import layout
    from cookpub.notebook.entry import Entry, open_document

    Entry.of(open_document(kitchen.change, slug)).require_type(layout.RECIPE)


def _place(menus: Menus, slots: list[Slot]) -> tuple[Planned, list[str]]:
    """Returns the menu as it was, and a line for each meal that gave way."""
    before = menus.planned({slot.slug for slot in slots if slot.slug})
    for slot in slots:
        if slot.slug and slot.slug not in before.dishes:
            require_recipe(menus.kitchen, slot.slug)
        menus.calendar.put(slot)
    replaced = [
        old
        for slot in slots
        if (old := before.slots.get(slot.when)) and not (old.is_like(slot) and old.note == slot.note)
    ]
    told = [f"{old.when} was {label_of(old, before)}." for old in replaced]
    told += _drop_orphans(menus, before, replaced)
    menus.drop_stale_reasons(before)
    return before, told


def _decision(
    menus: Menus,
    planned: Planned,
    message: str,
    unmet: list[str],
    slots: list[Slot],
    told: Sequence[str] = (),
) -> Decision[MenuWeek]:
    week = week_of(planned, unmet)
    warnings = objections_in(planned, slots, menus.kitchen) + menus.behind(planned)
    return Decision(message, week, [*week.lines, *told], warnings)


def _drop_orphans(menus: Menus, before: Planned, gone: list[Slot]) -> list[str]:
    """Leftovers of a dish that is no longer cooked. Pinned ones stay, with a warning."""
    after, told = menus.planned(), []
    for slot in (later for old in gone for later in before.leftovers_from(old.when)):
        if after.slots.get(slot.when) != slot or not after.batches.helpings[slot.when].short:
            continue
        if slot.pinned:
            menus.warnings.append(f"{slot.when} still has leftovers of {slot.slug}, which will not be there.")
        else:
            menus.calendar.clear(slot.when)
            told.append(f"Cleared {slot.when} too: it had the leftovers of {slot.slug}.")
    return told


def _resized(before: Planned, after: Planned, named: list[Slot]) -> list[str]:
    others = before.batches.helpings.keys() - {slot.when for slot in named}
    return [
        f"{when}: {after.slots[when].slug} is now cooked for {helping.servings:g}."
        for when, helping in after.batches.helpings.items()
        if when in others and helping.servings and helping.servings != before.batches.helpings[when].servings
    ]
