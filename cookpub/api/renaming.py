"""Mending a recipe's slug in the pantry's files."""

from cookpub.errors import BadFile
from cookpub.household.exemplars import rename_source
from cookpub.pantry import demands, leftovers
from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.menu.rules import rename_in_rules
from cookpub.planning.menu.slots import rename_in_menu
from cookpub.planning.pairings.saved import rename_in_plans

_MENDERS = (
    rename_in_menu,
    rename_in_rules,
    leftovers.rename_recipe,
    demands.rename_recipe,
    rename_source,
    rename_in_plans,
)


def rename_in_pantry(kitchen: Kitchen, old: str, new: str) -> tuple[list[str], list[str]]:
    """The files that were mended, and warnings about those that could not be read."""
    before, warnings = {*kitchen.change.writes}, []
    for mend in _MENDERS:
        try:
            mend(kitchen, old, new)
        except BadFile as problem:
            warnings.append(f"{problem.cause} If it names {old}, mend that by hand.")
    kitchen.save()
    return [path for path in kitchen.change.writes if path not in before], list(dict.fromkeys(warnings))
