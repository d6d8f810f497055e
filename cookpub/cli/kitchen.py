"""How the pantry's commands read and write."""

from collections.abc import Callable
from datetime import date

from cookpub.cli.base import workspace
from cookpub.pantry.kitchen import FOLDER, Kitchen
from cookpub.store.change import Change


def look() -> Kitchen:
    """For reading: its change is never applied."""
    return Kitchen(Change(workspace()), date.today())


def write_kitchen(rule: Callable[[Kitchen], None], *, ask: bool = False) -> None:
    from cookpub.cli.writing import write

    def saving(change: Change) -> None:
        kitchen = Kitchen(change, date.today())
        rule(kitchen)
        kitchen.save()
        if f"{FOLDER}/shopping.json" in change.writes and kitchen.names_in("plans"):
            from cookpub.planning.pairings.checking import flag_affected_meals

            flag_affected_meals(kitchen)

    write(saving, ask=ask, propose_notes=True)
