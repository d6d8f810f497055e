"""The menu around some days, with all that filling it and checking it go by."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from cookpub.planning.menu.batches import Batches, Portions
from cookpub.planning.menu.dishes import MenuDish
from cookpub.planning.menu.rules import Rule
from cookpub.planning.menu.slots import Slot, When

# A dish is as good as new again after this long.
REMEMBERED = timedelta(42)


class Table(NamedTuple):
    """What the profile says of the household's meals."""

    persons: int | None
    meals: tuple[str, ...]
    language: str
    has_allergies: bool
    # An allergy or a diet.
    minds_doubts: bool

    @property
    def usual_meal(self) -> str:
        return self.meals[-1]


@dataclass(frozen=True)
class Planned:
    first: date
    last: date
    today: date
    table: Table
    # In order, and from well before the first day to well after the last.
    slots: Mapping[When, Slot]
    rules: list[Rule]
    leftovers: list[Portions]
    # The recipes that the menu names, and those that it may choose from.
    dishes: Mapping[str, MenuDish]
    # The slugs that allergies and the avoid list rule out; and, by each rule's id, the slugs that pass it.
    barred: frozenset[str]
    matching: Mapping[str, frozenset[str]]

    @cached_property
    def batches(self) -> Batches:
        stock = [replace(lot) for lot in self.leftovers]
        servings = {slug: dish.servings for slug, dish in self.dishes.items()}
        return Batches(self.slots.values(), servings.get, self.table.persons, stock, self.today)

    @property
    def days(self) -> list[date]:
        return [self.first + timedelta(step) for step in range((self.last - self.first).days + 1)]

    @property
    def shown(self) -> list[Slot]:
        return [slot for when, slot in self.slots.items() if self.first <= when.day <= self.last]

    @property
    def meals_counted(self) -> set[str]:
        return {*self.table.meals, *(slot.when.meal for slot in self.shown)}

    def is_held_back(self, slug: str) -> bool:
        return self.table.minds_doubts and slug in self.dishes and bool(self.dishes[slug].unchecked)

    def may_choose(self, slug: str) -> bool:
        return slug in self.dishes and slug not in self.barred and not self.is_held_back(slug)

    def with_slots(self, slots: Mapping[When, Slot | None]) -> "Planned":
        merged = {**self.slots, **slots}
        return replace(self, slots={when: slot for when in sorted(merged) if (slot := merged[when])})

    def rules_at(self, when: When) -> list[Rule]:
        """The rules for this one meal, as opposed to those that count a week's meals."""
        return [
            rule for rule in self.rules if not rule.is_counted and rule.covers(when, self.table.usual_meal)
        ]

    def passes(self, rule: Rule, slug: str | None, is_reheated: bool = False) -> bool:
        """Reheating is quick, however long the dish took."""
        if is_reheated and not rule.is_counted and rule.wish.given().keys() == {"max_minutes"}:
            return True
        return slug in self.matching.get(rule.id, ())

    def leftovers_from(self, source: When) -> list[Slot]:
        return [
            self.slots[when] for when, helping in self.batches.helpings.items() if helping.source == source
        ]
