"""Whether a dish needs a side, and which ones go with it."""

from typing import NamedTuple


class Side(NamedTuple):
    # A row of sides.csv. Empty for a linked recipe that is none of them.
    id: str
    # The plain food that is bought when the user has no recipe for it.
    food: str | None
    # The recipe that the note links to.
    slug: str | None
    # The note itself names it. Otherwise it is a usual one.
    is_suggested: bool
