"""The `menu` group."""

from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal

from cookpub.api.menu import changes
from cookpub.api.menu.arguments import Meal, day_and_meal_in, pin_in
from cookpub.api.menu.results import MenuWeek, objections_in, week_of
from cookpub.api.menu.rules import MenuRules
from cookpub.api.shared.area import Area, operation
from cookpub.api.shared.arguments import (
    Count,
    Course,
    Day,
    EntryType,
    FilePath,
    MenuDays,
    Number,
    path_in,
    positive_in,
    span_in,
)
from cookpub.api.shared.checking import NOT_EMPTY
from cookpub.api.shared.kitchen import look, write_kitchen
from cookpub.api.shared.writing import Decision
from cookpub.api.shared.written import Written
from cookpub.errors import BadArgument
from cookpub.index.cook.menus import Menus, with_menus
from cookpub.language.folding import tidy
from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.menu.rules import Wish
from cookpub.planning.menu.slots import Kind, Slot
from cookpub.planning.menu.unmet import unmet_in
from cookpub.planning.menu.wording import chat_message
from cookpub.quantities.json_numbers import json_number

MenuFormat = Literal["text", "ics"]


class Menu(Area):
    """The week, from your own recipes. A slot is DATE[:MEAL], and a date may be a weekday."""

    @cached_property
    def rule(self) -> MenuRules:
        return MenuRules(self._workspace)

    @operation
    def show(
        self, *, start: Day | None = None, days: MenuDays = 7, format: MenuFormat | None = None
    ) -> MenuWeek:
        """Read the menu; with `format`, also as a chat message or a calendar file."""
        kitchen = look(self._workspace)
        planned, warnings = with_menus(kitchen, *span_in(start, days), Menus.planned)
        text = chat_message(planned) if format == "text" else None
        if format == "ics":
            from cookpub.planning.menu.ics import calendar_of

            text = calendar_of(planned, datetime.now().astimezone())
        warnings += objections_in(planned, planned.shown, kitchen)
        return week_of(planned, unmet_in(planned), warnings, text)

    @operation
    def set(
        self,
        when: Day,
        slug: str | None = None,
        *,
        leftovers: str | None = None,
        note: str | None = None,
        out: bool = False,
        servings: Number | None = None,
        meal: Meal | None = None,
    ) -> Written[MenuWeek]:
        """Pin a recipe, leftovers, a note or "out" to a meal, at once. For next week, give the date."""
        asked = day_and_meal_in("when", when)
        count, words = positive_in("servings", servings), tidy(note or "")
        if sum(map(bool, (slug, leftovers, out))) > 1 or not (slug or leftovers or out or words):
            raise BadArgument(None, "Give one of SLUG, --leftovers SLUG, --note TEXT and --out.")
        if count and not (slug or leftovers):
            raise BadArgument("servings", "it goes with a recipe or with --leftovers.")
        kind: Kind = "recipe" if slug else "leftovers" if leftovers else "out" if out else "note"

        def change(menus: Menus) -> Decision[MenuWeek]:
            place = asked.when(meal or menus.table.usual_meal)
            slot = Slot(
                place, kind, slug or leftovers or None, words or None, json_number(count, 2), pinned=True
            )
            if asked.day < menus.kitchen.today:
                menus.warnings.append(f"{asked.day} is in the past.")
            return changes.put(menus, [slot])

        return self._change(asked.day, asked.day, change)

    @operation
    def clear(
        self, when: Annotated[Sequence[Day], NOT_EMPTY], *, meal: Meal | None = None
    ) -> Written[MenuWeek]:
        """Empty some meals."""
        typed = [day_and_meal_in("when", each) for each in when]
        days = sorted(day for day, _ in typed)

        def change(menus: Menus) -> Decision[MenuWeek]:
            return changes.clear(menus, [each.when(meal or menus.table.usual_meal) for each in typed])

        return self._change(days[0], days[-1], change)

    @operation
    def fill(
        self,
        *,
        start: Day | None = None,
        days: MenuDays = 7,
        meal: Sequence[Meal] = (),
        redo: Sequence[Day] = (),
        pin: Sequence[str] = (),
        type: EntryType | None = None,
        category: str | None = None,
        tag: Sequence[str] = (),
        cuisine: str | None = None,
        origin: str | None = None,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
        yes: bool = False,
    ) -> Written[MenuWeek]:
        """Propose dishes for empty meals, around each `pin` (DAY=SLUG); `redo` swaps those days alone."""
        span = span_in(start, days)
        typed = [day_and_meal_in("redo", each, span[0]) for each in redo]
        first, last = changes.span_with(span, [each.day for each in typed])
        pinned = [pin_in(each, span[0], (first, last)) for each in pin]
        wish = Wish(type, category, cuisine, origin, tuple(tag), course, max_minutes, tuple(without))

        def change(menus: Menus) -> Decision[MenuWeek]:
            usual = meal[-1] if meal else menus.table.usual_meal
            pins = [Slot(asked.when(usual), "recipe", slug, pinned=True) for asked, slug in pinned]
            return changes.fill(menus, meal, [each.when(usual) for each in typed], pins, wish)

        return self._change(first, last, change, ask=not yes)

    @operation
    def save(
        self, file: FilePath | None = None, *, text: str | None = None, yes: bool = False
    ) -> Written[MenuWeek]:
        """Save meals that you composed as JSON, {"meals": [{"date", "slug"}]}, once confirmed."""
        from cookpub.store import files

        if (file is None) == (text is None):
            raise BadArgument(None, "Give a menu's file or its text.")
        name = "-" if file is None else path_in(file)
        written = files.read_text(Path(name), name) if text is None else text
        slots = changes.slots_from(written, name, look(self._workspace))
        first, last = slots[0].when.day, slots[-1].when.day
        return self._change(first, last, lambda menus: changes.save(menus, slots), ask=not yes)

    def _change(
        self, first: date, last: date, change: Callable[[Menus], Decision[MenuWeek]], ask: bool = False
    ) -> Written[MenuWeek]:
        def decide(kitchen: Kitchen) -> Decision[MenuWeek]:
            decision, warnings = with_menus(kitchen, first, last, change)
            return decision._replace(warnings=list(dict.fromkeys([*warnings, *decision.warnings])))

        return write_kitchen(self._workspace, decide, ask=ask)
