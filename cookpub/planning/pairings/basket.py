"""Choosing varied foods, and how much of each, to fill one food group."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.catalogue import Food
from cookpub.pantry.goods import Goods
from cookpub.planning.pairings.planner import Planner, Seats, Segment, chance
from cookpub.planning.pairings.pool import Remainder
from cookpub.planning.pairings.portions import BREAKFAST, NUTS, Kinds, is_seasoning, kind_of, kinds, portion
from cookpub.planning.pairings.quantity_check import (
    DAILY_GRAMS,
    counted_grams,
    counted_share,
    days_worth,
    group_of,
)
from cookpub.quantities.amounts import Amount


class Slot(NamedTuple):
    kinds: Kinds
    share: float


# Each group's slots with their weights, the most needed first: a short trip fills only the first few.
_SLOTS = {
    "vegetables": "fruiting 3, cabbage 3, root 2, leafy 2, fruiting 2, mushroom 2, pod stem 2",
    "fruit": "fruit 1, fruit 1, fruit 1",
    "animal": "egg 5, poultry 3, fish 3, pork beef 3, pork beef poultry 3",
    "soy": "pulse 1",
    "grains": "rice whole-grain 3, porridge 2, bread 5, pasta whole-grain 2",
    "tubers": "tuber 1",
    "dairy": "yogurt 4, milk 5, fresh-cheese cheese 2",
    "oil": "oil 1",
}
_CHINESE_SLOTS = _SLOTS | {
    "vegetables": "leafy 3, fruiting 3, cabbage 3, mushroom 2, root 2, fruiting 2, pod stem 2, leafy 2",
    "soy": "tofu 1",
    "grains": "rice whole-grain 6, porridge 2, pasta 3",
    "dairy": "milk 2, yogurt 1",
}
# What to aim for, in grams for an adult for a day, and the least of one food that is worth buying.
_AIMS = {
    "vegetables": 430,
    "fruit": 260,
    "animal": 190,
    "soy": 33,
    "grains": 255,
    "tubers": 95,
    "dairy": 320,
    "oil": 27,
}
_LEAST = {"vegetables": 200, "fruit": 350, "animal": 120, "soy": 50, "grains": 100, "dairy": 150}
_MORNINGS_ONLY = kinds("porridge milk soy-milk yogurt")


class Basket:
    def __init__(
        self, planner: Planner, segment: Segment, group: str, lots: list[Remainder], seats: Seats
    ) -> None:
        """For the open meals with no dish in `seats`. `lots` is all that is stocked or listed for them."""
        self.planner, self.segment, self.group = planner, segment, group
        meals = [slot for slot in planner.open_slots(segment) if slot not in seats]
        self.breakfasts = sum(meal == "breakfast" for _, meal in meals)
        self.person_days = days_worth(group, meals) * planner.profile.persons
        self.low, self.aim, self.high = self._range(seats)
        self._seated = {share.goods.key for dish in seats.values() for share in dish.shares}
        self.lots = [lot for lot in lots if group_of(lot.goods) == group]
        self.foods = [
            goods
            for food in planner.kitchen.foods
            if (planner.cuisine in food.kitchens or (food.kitchens and planner.familiarity[food.id]))
            and group_of(goods := planner.goods_of(food)) == group
            and planner.allows(goods)
            and not is_seasoning(goods)
            and (self.breakfasts or food.kind not in _MORNINGS_ONLY)
            and (self.breakfasts < len(meals) or _suits_breakfast(food))
        ]
        written = (_CHINESE_SLOTS if planner.cuisine == "zh" else _SLOTS)[group].split(", ")
        if group == "soy" and not planner.allows(Goods.named("chicken", None, planner.kitchen.foods)):
            written = ["tofu 3", "pulse 2"]  # The same ration makes more meals as tofu.
        slots = [Slot(kinds(text[:-2]), int(text[-1])) for text in written]
        slots = [slot for slot in slots if any(kind_of(goods) in slot.kinds for goods in self.foods)]
        self.slots = [Slot(slot.kinds, slot.share / sum(each.share for each in slots)) for slot in slots]

    def _range(self, seats: Seats) -> list[float]:
        """The least grams, the aim and the most. The aim makes up for what the user's own dishes have."""
        low, high = DAILY_GRAMS[self.group]
        in_all = self.person_days + days_worth(self.group, seats) * self.planner.profile.persons
        shares = (share for dish in seats.values() for share in dish.shares)
        eaten = sum(
            float(share.grams) * counted_share(share.goods)
            for share in shares
            if group_of(share.goods) == self.group
        )
        least, most = round(low * self.person_days), round(high * self.person_days)
        return [
            min(max(round(daily * in_all - eaten), least), most) for daily in (low, _AIMS[self.group], high)
        ]

    def at_home(self) -> float:
        """Stock that these days will use. A sack of rice counts only for the rice that would be bought."""
        stock = [lot for lot in self.lots if lot.is_stock]
        fresh = sum(_counted(lot) for lot in stock if not _is_staple(lot.goods))
        staples = [lot for lot in stock if _is_staple(lot.goods)]
        slots = [slot for slot in self.slots if any(kind_of(lot.goods) in slot.kinds for lot in staples)]
        useful = sum(
            _counted(lot) for lot in staples if any(kind_of(lot.goods) in slot.kinds for slot in slots)
        )
        return min(self.aim, fresh + min(useful, self.aim * sum(slot.share for slot in slots)))

    def fill(self, coming: list[Goods]) -> list[Goods]:
        """What to buy beside what is at home and what is `coming` anyway."""
        coming = [goods for goods in coming if group_of(goods) == self.group]
        have = self.at_home() + sum(map(counted_grams, coming))
        if round(have) >= self.low:
            return []
        held = [lot.goods for lot in self.lots if _counted(lot) > self.aim / 20] + coming
        chosen: list[tuple[Goods, float]] = []
        least = _LEAST.get(self.group, self.aim) * (
            self.planner.profile.persons if self.group == "animal" else 1
        )
        for slot in self._open_slots(held, self.aim - have):
            candidates = [goods for goods in self.foods if kind_of(goods) in slot.kinds]
            taken = held + [goods for goods, _ in chosen]
            fresh = [goods for goods in candidates if not any(map(goods.is_related, taken))]
            if not fresh and self.group == "dairy":  # Another yogurt, sooner than a kilo of cheese.
                fresh = [goods for goods in candidates if goods.key not in {each.key for each in taken}]
            if fresh and len(chosen) < max(1, (self.aim - have) // least):
                best = max(fresh, key=lambda goods: self._appeal(goods) - self._waste(goods, slot, chosen))
                chosen.append((best, slot.share))
        if not chosen and self.slots:  # Nothing new to buy, so more of what there is.
            candidates = [goods for goods in self.foods if kind_of(goods) in self.slots[0].kinds]
            chosen = [(max(candidates, key=self._appeal), 1)]
        return sized(chosen, have, self.low, self.aim, self.high)

    def instead(self, held: list[Goods]) -> list[Goods]:
        """With no dairy at all, nuts give a breakfast some substance."""
        if self.group != "dairy" or self.slots or not self.breakfasts:
            return []
        if any(kind_of(goods) in NUTS for goods in held):
            return []
        nuts = (food for food in self.planner.kitchen.foods if food.kind == "nut" and food.kitchens)
        allowed = filter(self.planner.allows, map(self.planner.goods_of, nuts))
        best = max(allowed, key=self._appeal, default=None)
        helpings = self.breakfasts * self.planner.profile.persons
        return [best.with_amount(Amount(portion(best) * helpings, "g"))] if best else []

    def _open_slots(self, held: list[Goods], lacking: float) -> list[Slot]:
        """The slots that no food at home fills; the others too, if the amounts would otherwise double."""
        unspent, open_slots = [kind_of(goods) for goods in held], []
        staples = {kind_of(goods) for goods in held if _is_staple(goods)}
        for slot in self.slots:
            if standing_in := next((kind for kind in unspent if kind in slot.kinds), None):
                unspent.remove(standing_in)
            elif not staples & slot.kinds:
                open_slots.append(slot)
        if lacking > 2 * self.aim * sum(slot.share for slot in open_slots):
            return open_slots + [slot for slot in self.slots if slot not in open_slots]
        return open_slots

    def _waste(self, goods: Goods, slot: Slot, chosen: list[tuple[Goods, float]]) -> float:
        """A cost that grows with the share of the group that would spoil before it is eaten."""
        days = self.segment.days

        def life(goods: Goods) -> float:
            keeps = goods.keeps()
            return 1 if keeps is None else min(1, (keeps + 1) / days)

        due = slot.share + sum(share for other, share in chosen if life(other) < 1)
        # Bread is wanted every morning, however little of it there is.
        return 12 * max(0, (1 if kind_of(goods) == "bread" else due) - life(goods))

    def _appeal(self, goods: Goods) -> float:
        planner, food = self.planner, goods.food
        assert food
        known = planner.familiarity[food.id]
        everyday = len(food.kitchens) / 3 + (planner.cuisine in food.kitchens)
        # "Fish" is no help in a shop.
        is_vague = any(other.food and other.food.parent == food.id for other in self.foods) and not food.usda
        fibre = (
            min((food.fibre or 0) / 4, 1) if "soluble-fiber" in planner.profile.prefer and not food.dry else 0
        )
        liking = min(planner.profile.likes(goods), 2) + fibre
        # One bottle of oil serves the user's dishes and the rest, but nobody wants their fish twice.
        shared = 0 if food.id not in self._seated else 1 if food.long_cycle else -3
        return (
            (1 + min(known, 5) / 5 if known else 0)
            + liking
            + everyday
            + shared
            - is_vague
            + chance(self.segment.start, food.id)
        )


def _suits_breakfast(food: Food) -> bool:
    return food.kind in BREAKFAST or (food.raw and food.kind in ("fruiting", "root"))


def _counted(lot: Remainder) -> float:
    return float(lot.grams) * counted_share(lot.goods)


def _is_staple(goods: Goods) -> bool:
    return bool(goods.food and goods.food.long_cycle)


_POURED = kinds("milk soy-milk oil")
_COUNTED = kinds("egg fruit bread")


@dataclass
class _Line:
    goods: Goods
    unit: str
    step: int
    steps: int = 1

    def sized(self, steps: int | None = None) -> Goods:
        return self.goods.with_amount(Amount(Fraction(self.step * (steps or self.steps)), self.unit))


def sized(chosen: list[tuple[Goods, float]], have: float, low: float, aim: float, high: float) -> list[Goods]:
    """Each food gets its share of the counted grams between `have` and `aim`."""
    lines = []
    for goods, share in chosen:
        grams = (aim - have) * share / sum(share for _, share in chosen)
        assert goods.food
        line = _Line(goods, *_measure(goods.food, grams / counted_share(goods)))
        line.steps = max(1, round(grams / counted_grams(line.sized(1))))
        lines.append(line)
    # Rounding to what shops sell may have left the range; the finest steps bring it back.
    for line in sorted(lines, key=lambda line: counted_grams(line.sized(1))):
        while (total := have + sum(counted_grams(each.sized()) for each in lines)) < low:
            line.steps += 1
        while total > high and line.steps > 1:
            line.steps -= 1
            total -= counted_grams(line.sized(1))
    return [line.sized() for line in lines]


def _measure(food: Food, grams: float) -> tuple[str, int]:
    """The unit that a food is bought in, and the step."""
    if food.kind in _COUNTED and (80 if food.kind == "fruit" else 40) <= (food.piece_g or 0) <= 200:
        return "pcs", 1
    return "ml" if food.kind in _POURED else "g", 50 if grams >= 300 else 10 if grams >= 60 else 5
