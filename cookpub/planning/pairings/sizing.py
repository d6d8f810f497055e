"""How much of each chosen food to buy, in steps that a shop sells."""

from dataclasses import dataclass
from fractions import Fraction

from cookpub.foods.catalogue import Food
from cookpub.pantry.goods import Goods
from cookpub.planning.pairings.quantities import counted_grams, counted_share
from cookpub.planning.portions import kinds
from cookpub.quantities.amounts import Amount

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
