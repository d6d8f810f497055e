"""What operations return. A module loads when it is first named, with the rules that it needs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cookpub.api.results import (
        advice,
        buying,
        cooking,
        entries,
        facts,
        finding,
        history,
        importing,
        logs,
        reminders,
        saving,
        sharing,
        shopping,
        stock,
        syncing,
        upkeep,
    )
    from cookpub.api.results.written import Written
    from cookpub.result import Listing
else:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(name)
        homes = {"Written": f"{__name__}.written", "Listing": "cookpub.result"}
        return (
            getattr(import_module(homes[name]), name)
            if name in homes
            else import_module(f"{__name__}.{name}")
        )


__all__ = [
    "Listing",
    "Written",
    "advice",
    "buying",
    "cooking",
    "entries",
    "facts",
    "finding",
    "history",
    "importing",
    "logs",
    "reminders",
    "saving",
    "sharing",
    "shopping",
    "stock",
    "syncing",
    "upkeep",
]
