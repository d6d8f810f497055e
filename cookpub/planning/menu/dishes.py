"""What a menu knows of a recipe. The index keeps it, so that planning reads no notes."""

from datetime import date
from typing import NamedTuple

from cookpub.foods.sides import Side


class Bought(NamedTuple):
    """A food that one batch takes."""

    food: str
    # The more general foods that it is a kind of.
    kind_of: list[str]
    grams: float
    # All are None for what keeps for weeks even when open, and the pack also for what is sold loose.
    keeps: int | None
    keeps_open: int | None
    pack: float | None


class MenuDish(NamedTuple):
    slug: str
    title: str
    course: str | None
    cuisine: str | None
    minutes: int | None
    servings: float | None
    kcal: int | None
    unchecked: list[str]
    # "dinner" is lunch too. None for what is no meal, and "asked" for what is one only when asked for.
    # A "sweet" main dish is such too, except that it may be someone's own.
    suits: str | None
    protein: str | None
    starch: str | None
    reheats: bool
    is_cold: bool
    bought: list[Bought]
    # Empty if it needs none. The note's own come first, then the usual ones, the most fitting first.
    sides: list[Side]
    # The id of the side that this recipe itself is.
    as_side: str | None
    rating: float | None
    cooked: date | None
    # From 0 to 1, and the same for the same days.
    luck: float = 0

    def is_for(self, meal: str) -> bool:
        return self.suits == ("breakfast" if meal == "breakfast" else "dinner")
