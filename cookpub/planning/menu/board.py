"""A menu while it is being filled: what one more choice would cost, given all the others."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from math import inf
from typing import NamedTuple

from cookpub.planning.menu import dish_costs
from cookpub.planning.menu.batches import FRIDGE_DAYS, Portions
from cookpub.planning.menu.dishes import Bought, MenuDish
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Rule, in_one_week, weeks_counted
from cookpub.planning.menu.slots import When
from cookpub.planning.menu.waste import Use, Waste

# An empty slot is worse than any dish, but better than one dish twice in a week. Only a rule outweighs that.
_EMPTY, _TWICE, _RULE_BROKEN = 100, 150, 400
_TOWARDS_A_RULE = 4
# Bonuses for leftovers: those that would be thrown away, those in the freezer, and those of a bigger batch.
_SPARE, _FROZEN, _BIGGER_POT = -25, -3, -2
_MORE_LEFTOVERS = 4
# A dish that someone cannot share. It is little, or the others would never get meat.
_OWN_DISH = 0.7
# A recipe is a big batch if it is written for this many times the household.
_BIG_BATCH = 1.5


class Pick(NamedTuple):
    dish: MenuDish
    # Of leftovers: the meal at which they are cooked, or the stock that they are.
    source: When | None = None
    lot: Portions | None = None

    @property
    def is_reheated(self) -> bool:
        return bool(self.source or self.lot)


@dataclass
class _Tally:
    rule: Rule
    # The meals that count, and those that are still undecided.
    count: int
    undecided: int

    def cost(self, more: int, decided: int) -> float:
        lacking = max((self.rule.min or 0) - self.count - more, 0)
        return lacking * _TOWARDS_A_RULE + max(lacking - self.undecided + decided, 0) * _RULE_BROKEN


class Board:
    def __init__(self, planned: Planned, to_fill: list[When], waste: Waste) -> None:
        self.planned, self.waste = planned, waste
        self.picks: dict[When, Pick | None] = {}
        self._fixed: dict[When, Pick] = {}
        self._spare: dict[When, float] = {}
        # By title: two recipes for one dish are the same dinner.
        self._times: dict[str, list[date]] = {}
        # The same, without days of leftovers whose batch is on the menu too.
        self._served: dict[str, list[date]] = {}
        self._tallies: dict[When, list[_Tally]] = {when: [] for when in to_fill}
        self._rules = {
            when: [rule for rule in planned.rules_at(when) if rule.wish.given()] for when in to_fill
        }
        self._alone: dict[tuple[str, date], float] = {}
        self._of_dish = cache(self._cost_of_dish)
        self._that_matter = cache(lambda slug: waste.that_matter(planned.dishes[slug].bought))
        self._lay_out()
        self._count(to_fill)

    def cost(self, when: When, pick: Pick | None, limit: float = inf) -> float:
        """The cost of a pick in a slot that is still undecided. It is infinite if the pick breaks a rule."""
        cost = 0.0 if pick else _EMPTY
        for tally in self._tallies[when]:
            counts = self._counts(tally, pick)
            if counts and tally.rule.max is not None and tally.count >= tally.rule.max:
                return inf
            cost += tally.cost(counts, 1) - tally.cost(0, 0)
        if not pick:
            return cost
        if not all(self.planned.passes(rule, pick.dish.slug, pick.is_reheated) for rule in self._rules[when]):
            return inf
        cost += self._cost_of_leftovers(when, pick) if pick.is_reheated else self._cost_alone(pick.dish, when)
        for food, use in self.uses(when, pick):
            cost += self.waste.cost_of(food, use)
        # The remaining cost is never negative, so it is not worked out for a dish that is over the limit.
        return cost if cost >= limit else cost + self._cost_beside_others(when, pick)

    def cost_beside(self, dish: MenuDish, when: When, servings: float) -> float:
        """Of cooking one more dish at a meal that has its main dish."""
        cost = dish_costs.cost_of_dish(dish, when.day.month)
        return cost + sum(self.waste.cost_of(*each) for each in self._uses(dish, when.day, servings))

    def cost_again(self, dish: MenuDish, when: When) -> float:
        had = self.last_had(dish, when.day)
        return dish_costs.cost_of_repeating(abs((when.day - had).days)) if had else 0

    def put(self, when: When, pick: Pick | None) -> None:
        self.picks[when] = pick
        self._move(when, pick, 1)

    def take(self, when: When) -> Pick | None:
        self._move(when, pick := self.picks.pop(when), -1)
        return pick

    def leftovers_for(self, when: When) -> list[Pick]:
        """From the last days' big batches, and from the stock."""
        planned, found = self.planned, []
        for source, pick in (*self._fixed.items(), *self.picks.items()):
            if pick and not pick.is_reheated and 0 < (when.day - source.day).days <= FRIDGE_DAYS:
                has_spare = self._spare.get(source, 0) >= planned.eaters(pick.dish, when)
                found += [Pick(pick.dish, source)] if has_spare or self._can_grow(source, pick.dish) else []
        for lot in planned.batches.stock:
            dish = planned.dishes.get(lot.slug)
            if dish and when.day <= lot.last_day and lot.count >= planned.eaters(dish, when):
                found.append(Pick(dish, lot=lot))
        return [pick for pick in found if planned.may_choose(pick.dish.slug)]

    def breaks_a_rule(self) -> bool:
        return any(
            tally.cost(0, 0) >= _RULE_BROKEN for tallies in self._tallies.values() for tally in tallies
        )

    def fed_by(self, source: When) -> list[When]:
        return [when for when, pick in self.picks.items() if pick and pick.source == source]

    def uses(self, when: When, pick: Pick) -> list[tuple[Bought, Use]]:
        """Leftovers take food only where the pot has to be bigger for them."""
        if pick.lot or pick.source in self._spare:
            return []
        servings = self.planned.eaters(pick.dish, when)
        return self._uses(pick.dish, (pick.source or when).day, servings)

    def last_had(self, dish: MenuDish, day: date, more: Iterable[date] = ()) -> date | None:
        """The nearest day on which the dish was cooked, or is planned."""
        return dish_costs.nearest(day, filter(None, (*self._times.get(dish.title, ()), *more, dish.cooked)))

    def _lay_out(self) -> None:
        planned = self.planned
        for when, slot in planned.slots.items():
            if not (dish := planned.dishes.get(slot.slug or "")):
                continue
            self._times.setdefault(dish.title, []).append(when.day)
            helping = planned.batches.helpings[when]
            if when.turn and not helping.source:
                self._served.setdefault(dish.title, []).append(when.day)
            if (planned.first - when.day).days > FRIDGE_DAYS or (when.day - planned.last).days > 1:
                continue
            if not when.place:
                self._fixed[when] = Pick(dish, when if slot.kind == "leftovers" else None)
            if slot.kind == "recipe" and not slot.done and when.day >= planned.today:
                self._spare |= {when: helping.spare} if slot.servings else {}
                for food, use in self._uses(dish, when.day, helping.servings):
                    self.waste.add(food, use)

    def _count(self, to_fill: list[When]) -> None:
        planned = self.planned
        meals = planned.meals_counted | {when.meal for when in to_fill}
        for rule, _, whens in weeks_counted(planned.rules, planned.first, planned.last, meals):
            slots = [planned.slots[when] for when in whens if when in planned.slots]
            count = sum(planned.passes(rule, slot.slug) for slot in slots)
            tally = _Tally(rule, count, len(whens) - len(slots))
            for when in self._tallies.keys() & whens:
                self._tallies[when].append(tally)

    def _counts(self, tally: _Tally, pick: Pick | None) -> bool:
        return bool(pick and self.planned.passes(tally.rule, pick.dish.slug))

    def _move(self, when: When, pick: Pick | None, step: int) -> None:
        for tally in self._tallies[when]:
            tally.count += step * self._counts(tally, pick)
            tally.undecided -= step
        if not pick:
            return
        for food, use in self.uses(when, pick):
            (self.waste.add if step > 0 else self.waste.remove)(food, use)
        portions = step * self.planned.eaters(pick.dish, when)
        if pick.lot:
            pick.lot.count -= portions
        elif pick.source in self._spare:
            self._spare[pick.source] -= portions

    def _uses(self, dish: MenuDish, day: date, servings: float | None) -> list[tuple[Bought, Use]]:
        share, ordinal = servings / dish.servings if servings and dish.servings else 1, day.toordinal()
        return [(food, (ordinal, food.grams * share)) for food in self._that_matter(dish.slug)]

    def _can_grow(self, source: When, dish: MenuDish) -> bool:
        """A batch is doubled once at most, and only where nobody has said how big it is."""
        planned = self.planned
        if not dish.reheats or (dish.servings or 0) < _BIG_BATCH * planned.eaters(dish, source):
            return False
        if slot := planned.slots.get(source):
            is_ahead = not slot.done and source.day >= max(planned.today, planned.first)
            if not is_ahead or slot.servings or planned.batches.helpings[source].kept:
                return False
        return not self.fed_by(source)

    def _cost_of_dish(self, slug: str) -> float:
        planned = self.planned
        more_to_cook = _OWN_DISH * any(slug in slugs for slugs in planned.unsuited.values())
        return dish_costs.cost_of_dish(planned.dishes[slug], planned.first.month) + more_to_cook

    def _cost_alone(self, dish: MenuDish, when: When) -> float:
        if (cost := self._alone.get((dish.slug, when.day))) is None:
            cost = self._of_dish(dish.slug) + dish_costs.cost_of_day(dish, when.day)
            cost = self._alone[dish.slug, when.day] = cost + self.cost_again(dish, when)
        return cost

    def _cost_of_leftovers(self, when: When, pick: Pick) -> float:
        weekend = 0 if dish_costs.is_working_day(when.day) else 2
        if pick.lot and pick.lot.is_frozen:
            return _FROZEN + weekend + self.cost_again(pick.dish, when) / 2
        waited = (when.day - (pick.source.day if pick.source else self.planned.first)).days
        return (_SPARE if pick.lot or pick.source in self._spare else _BIGGER_POT) + weekend + waited / 2

    def _cost_beside_others(self, when: When, pick: Pick) -> float:
        cost, dish, first = 0.0, pick.dish, self.planned.first
        week = (when.day - first).days // 7
        for there, other in (*self._fixed.items(), *self.picks.items()):
            if not other or (there.turn == 0) != (when.turn == 0):
                continue
            gap, is_near = abs((there.day - when.day).days), (there.day - first).days // 7 == week
            if is_near and pick.is_reheated and other.is_reheated:
                cost += _MORE_LEFTOVERS
            if other.dish.title != dish.title:
                cost += dish_costs.cost_of_likeness(dish, other.dish, gap) if is_near or gap <= 1 else 0
            elif not pick.is_reheated and not other.source:
                cost += dish_costs.cost_of_repeating(gap)
        return cost + _TWICE * self._times_that_week(when, pick)

    def _times_that_week(self, when: When, pick: Pick) -> int:
        """The same breakfast again is no hardship, and what is cooked already has to be eaten."""
        if not when.turn or pick.source:
            return 0
        days = [] if pick.lot else [*self._served.get(pick.dish.title, ())]
        for there, other in self.picks.items():
            if other and other.dish.title == pick.dish.title and there.turn:
                days += [] if other.source or (other.lot and pick.lot) else [there.day]
        return sum(in_one_week(day, when.day, self.planned.first) for day in days)
