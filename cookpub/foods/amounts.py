"""Exact amounts, and converting them between units."""

from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.catalogue import Food
from cookpub.quantities.json_numbers import json_number

_GRAMS = {"mg": "0.001", "g": 1, "dkg": 10, "kg": 1000, "oz": "28.35", "lb": "453.6", "liang": 50, "jin": 500}
_MILLILITRES = {"ml": 1, "cl": 10, "dl": 100, "l": 1000, "pinch": "0.3", "tsp": 5, "tbsp": 15, "cup": 250}
_MILLILITRES |= {"floz": 30, "pint": 473, "quart": 946, "gallon": 3785}
# Each measure as so many of its base unit. Any other unit (pcs, bunch, can) is its own base.
_MEASURES = {unit: ("g", Fraction(str(size))) for unit, size in _GRAMS.items()}
_MEASURES |= {unit: ("ml", Fraction(str(size))) for unit, size in _MILLILITRES.items()}
_CLOVE_GRAMS, _GARLIC_HEAD_GRAMS = Fraction(4), Fraction(40)
_SPOONS = {"pinch", "tsp", "tbsp"}
_PLURAL_ENDINGS = dict.fromkeys(("serving", "clove", "head", "slice", "can", "jar", "pack", "cup"), "s")
_PLURAL_ENDINGS |= {"bunch": "es", "pinch": "es"}
_POURED = ("milk", "soy-milk", "cream", "oil", "stock", "water", "alcohol")


class Amount(NamedTuple):
    value: Fraction
    unit: str

    @property
    def base(self) -> str:
        """g for weights, ml for volumes; amounts with the same base convert exactly."""
        return _MEASURES[self.unit][0] if self.unit in _MEASURES else self.unit

    def to(self, unit: str, food: Food | None = None) -> Fraction | None:
        """The value in another unit. With a food, also by its density or piece weight. None if unknown."""
        if unit == self.unit:
            return self.value
        if self.base == Amount(self.value, unit).base:
            return self.value * _MEASURES[self.unit][1] / _MEASURES[unit][1]
        own, other = _grams_in(self.unit, food), _grams_in(unit, food)
        return self.value * own / other if own and other else None

    def plus(self, other: "Amount", food: Food | None) -> "Amount | None":
        """The sum, unless one is a count and the other is not: 3 onions and 100 g stay apart."""
        if self.base != other.base and {self.base, other.base} != {"g", "ml"}:
            return None
        if self.unit == other.unit:
            unit = self.unit
        elif {self.unit, other.unit} <= _SPOONS:
            unit = "tsp"
        else:
            unit = self.base if self.base == other.base else "ml" if food and food.kind in _POURED else "g"
        own, more = self.to(unit, food), other.to(unit, food)
        return None if own is None or more is None else Amount(own + more, unit)

    def __str__(self) -> str:
        return f"{json_number(self.value, 2)} {self.unit}"

    @property
    def spoken(self) -> str:
        """For a sentence: 400 g rather than 0.4 kg, and 2 servings."""
        if self.unit in ("kg", "l") and 0 < self.value < 1:
            return str(Amount(self.value * 1000, self.base))
        return f"{self}{_PLURAL_ENDINGS.get(self.unit, '') if self.value > 1 else ''}"


def _grams_in(unit: str, food: Food | None) -> Fraction | None:
    base, size = _MEASURES.get(unit, (unit, Fraction(1)))
    if base == "g":
        return size
    if not food:
        return None
    head = _GARLIC_HEAD_GRAMS if food.id == "garlic" else food.piece_g
    grams = {"ml": food.density, "pcs": food.piece_g, "clove": _CLOVE_GRAMS, "head": head}.get(base)
    return grams and grams * size
