"""What the menu's operations say about a menu."""

from collections.abc import Iterable

from cookpub.api.results.menu import MenuMeal, MenuWeek
from cookpub.household.unchecked import cannot_check
from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.slots import Slot
from cookpub.planning.menu.wording import menu_lines


def week_of(
    planned: Planned, unmet: list[str], warnings: Iterable[str] = (), text: str | None = None
) -> MenuWeek:
    meals = [MenuMeal.of(slot, planned) for slot in planned.shown]
    lines = [*menu_lines(planned), *(f"Unmet: {problem}" for problem in unmet)]
    return MenuWeek(meals, unmet, text, lines=lines, warnings=list(warnings))


def objections_in(planned: Planned, slots: Iterable[Slot], kitchen: Kitchen) -> list[str]:
    """Only a recipe that the index rules out is read, to say why."""
    warnings = []
    for slug in dict.fromkeys(slot.slug for slot in slots if slot.slug and not slot.done):
        if slug in planned.barred:
            from cookpub.api.recipes import Household

            warnings += Household(kitchen).objections(slug)
        elif planned.table.has_allergies and (dish := planned.dishes.get(slug)) and dish.unchecked:
            warnings.append(cannot_check(slug, dish.unchecked))
    return warnings
