"""How the pantry's commands read and write."""

from collections.abc import Callable
from datetime import date

from cookpub.cli.base import workspace
from cookpub.pantry.kitchen import Kitchen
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

    write(saving, ask=ask, propose_notes=True)
