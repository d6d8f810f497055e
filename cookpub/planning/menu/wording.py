"""A menu as text."""

from collections.abc import Iterator

from cookpub.household.meals import MEALS
from cookpub.planning.menu.phrases import said
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.slots import Slot, When
from cookpub.quantities.days import short_day


def title_of(slot: Slot, planned: Planned) -> str | None:
    dish = planned.dishes.get(slot.slug or "")
    return dish.title if dish else slot.slug or slot.note


def label_of(slot: Slot, planned: Planned) -> str:
    return label_for(slot, title_of(slot, planned), planned.table.language)


def label_for(slot: Slot, title: str | None, language: str) -> str:
    if slot.kind == "out":
        return said("out", language) + (f": {slot.note}" if slot.note else "")
    label = said("leftovers", language, title) if slot.kind == "leftovers" else title or ""
    return label + (f" – {slot.note}" if slot.slug and slot.note else "")


def servings_of(slot: Slot, planned: Planned) -> str | None:
    helping = planned.batches.helpings.get(slot.when)
    return (
        said("servings", planned.table.language, f"{helping.servings:g}")
        if helping and helping.servings
        else None
    )


def menu_lines(planned: Planned) -> Iterator[str]:
    """For a terminal: every meal, the empty ones too, with what a command needs to name its dish."""
    rows = [(when, _day_and_meal(when, planned)) for when in meals_in(planned)]
    width = max((len(name) for _, name in rows), default=0)
    for when, name in rows:
        if not (slot := planned.slots.get(when)):
            yield f"{name:{width}}  -"
            continue
        marks = [slot.slug, servings_of(slot, planned), "pinned" * slot.pinned, "done" * slot.done]
        about = ", ".join(filter(None, marks))
        yield f"{name:{width}}  {label_of(slot, planned)}" + (f" ({about})" if about else "")
        if slot.reasons:
            yield f"{'':{width}}    {'; '.join(slot.reasons)}"


def chat_message(planned: Planned) -> str:
    return "\n".join(
        f"{_day_and_meal(slot.when, planned)}: {label_of(slot, planned)}" for slot in planned.shown
    )


def meals_in(planned: Planned) -> list[When]:
    whens = (When.of(day, meal) for day in planned.days for meal in MEALS)
    return [when for when in whens if when.meal in planned.table.meals or when in planned.slots]


def _day_and_meal(when: When, planned: Planned) -> str:
    language = planned.table.language
    meal = f" {said(when.meal, language)}" if planned.meals_counted != {"dinner"} else ""
    return short_day(when.day, language) + meal
