"""Whether the shopping list still is what the menu needs."""

from collections.abc import Iterable
from datetime import date

from cookpub.pantry.shopping.demands import Demand
from cookpub.planning.menu.slots import Slot


def behind_the_menu(held: list[Demand], meals: Iterable[tuple[Slot, float | None]], today: date) -> list[str]:
    """A warning, if the days that were shopped for have changed. Each meal comes with its servings."""
    listed = {(each.date or today, each.meal or "", each.slug): float(each.servings or 0) for each in held}
    if not listed:
        return []
    first, last = min(listed)[0], max(listed)[0]
    planned = {
        (slot.when.day, slot.when.meal, slot.slug or ""): servings
        for slot, servings in meals
        if slot.kind == "recipe" and not slot.done and first <= slot.when.day <= last
    }
    if listed.keys() == planned.keys() and all(
        not servings or abs(servings - (planned[key] or 0)) < 0.01 for key, servings in listed.items()
    ):
        return []
    days = "" if (last - today).days < 7 else f" --start {first} --days {(last - first).days + 1}"
    return [f"the shopping list no longer matches the menu. `cookpub shop menu{days}` updates it."]
