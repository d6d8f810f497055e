"""Who eats each dish of a meal."""

from collections.abc import Iterable, Mapping

from cookpub.planning.menu.slots import Guests, Slot, When, by_meal

# The most people that are assumed to eat, until the profile says how many do.
_LIKELY_PERSONS = 4


class Seating:
    def __init__(self, slots: Iterable[Slot], persons: int | None, guests: Mapping[When, Guests]) -> None:
        self.persons, self._guests = persons, guests
        listed = list(slots)
        shared_out = {slot.when.whole for slot in listed if slot.who}
        self._meals = by_meal(slot for slot in listed if slot.when.whole in shared_out)

    def at_table(self, when: When, written_for: float | None) -> float:
        guests = self._guests.get(when.whole)
        household = self.persons or min(written_for or _LIKELY_PERSONS, _LIKELY_PERSONS)
        return household + (guests.number if guests else 0)

    def eaters(self, slot: Slot, written_for: float | None) -> float:
        return len(slot.who) or max(self.at_table(slot.when, written_for) - len(self.away_from(slot)), 1)

    def is_counted(self, slot: Slot) -> bool:
        """Whether anything says how many eat it. If not, it is cooked as it is written."""
        return bool(self.persons or slot.who or slot.when.whole in self._guests)

    def eats(self, person: str, slot: Slot) -> bool:
        return person in slot.who if slot.who else person not in self.away_from(slot)

    def away_from(self, dish: Slot) -> set[str]:
        """Those who have their own in the place of a shared dish. The side goes with the main dish."""
        meal = self._meals.get(dish.when.whole, ())
        shared = {each.role for each in meal if not each.who}
        lead = next((each.role for each in meal if not each.when.place), "main")
        away: set[str] = set()
        for own in meal:
            role = lead if own.role in ("main", "soup") and own.role not in shared else own.role
            if dish.role == role or (dish.role == "side" and role == lead):
                away.update(own.who)
        return away
