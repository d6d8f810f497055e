"""Whether the list still is what its recipes need, or one has been edited since."""

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from typing import TYPE_CHECKING, NamedTuple

from cookpub.errors import CookpubError
from cookpub.pantry.demands import Demand, demand_in, demands, lapsed
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import unticked
from cookpub.text.numbers import json_number

if TYPE_CHECKING:
    from cookpub.notebook.needs import Need

NEEDS = "needs"


class Behind(NamedTuple):
    """The recipes that have changed, and a command that works the whole list out again."""

    slugs: list[str]
    command: str

    def __str__(self) -> str:
        return f"{', '.join(self.slugs)} changed since the list was made. `{self.command}` updates the list."


def note_needs(kitchen: Kitchen, needs: dict[Demand, list["Need"]]) -> None:
    """A demand that is not among them had nothing listed for it."""
    for record in kitchen.shopping.data.get("demands") or []:
        record[NEEDS] = _digest(needs.get(demand_in(record, kitchen), []))


def behind_its_recipes(kitchen: Kitchen) -> Behind | None:
    """A list from an earlier release did not note its recipes' needs, so it is taken to be right."""
    records = [record for record in kitchen.shopping.data.get("demands") or [] if record.get(NEEDS)]
    if not records:
        return None
    from cookpub.notebook.cookbook import Cookbook
    from cookpub.notebook.needs import dish_of, needs_for

    cookbook, changed = Cookbook.of(kitchen.change.workspace, kitchen.foods), []
    over = lapsed(kitchen, {share.occasion for item in unticked(kitchen) for share in item.shares(kitchen)})
    for record in records:
        demand, needs = demand_in(record, kitchen), list["Need"]()
        if demand in over:
            continue
        with suppress(CookpubError):
            if recipe := cookbook.get(demand.slug):
                needs, _ = needs_for(dish_of(recipe, cookbook), demand.servings)
        if _digest(needs) != record[NEEDS]:
            changed.append((demand, bool(needs)))
    if not changed:
        return None
    return Behind(list(dict.fromkeys(demand.slug for demand, _ in changed)), _command(kitchen, *changed[0]))


def _command(kitchen: Kitchen, demand: Demand, has_needs: bool) -> str:
    if not has_needs:
        return f"cookpub shop remove --for {demand.slug}"
    if demand.source == "menu":
        is_this_week = not demand.date or (demand.date - kitchen.today).days < 7
        return "cookpub shop menu" + ("" if is_this_week else f" --start {demand.date} --days 1")
    batches = (each for each in demands(kitchen) if (each.slug, each.source) == (demand.slug, demand.source))
    named = (f"{each.slug}:{json_number(each.servings)}" if each.servings else each.slug for each in batches)
    return f"cookpub shop recipes {' '.join(named)}"


def _digest(needs: Iterable["Need"]) -> str:
    """Of the names and amounts alone, so that a change to the method is none."""
    lines = (need.ingredient for need in needs)
    told = sorted(
        f"{line.name} {line.quantity} {line.quantity_max} {line.unit} {line.total} {line.optional}"
        for line in lines
    )
    return sha256("\n".join(told).encode(errors="replace")).hexdigest()[:8]
