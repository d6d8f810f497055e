"""A typed line that counts packs of one size: "6x 1,5 l vody", "mléko 1 l 12 ks", "牛奶 250ml*12"."""

from collections.abc import Iterator
from fractions import Fraction

from cookpub.foods.catalogue import Foods
from cookpub.language.patterns import pattern
from cookpub.quantities.amounts import Amount
from cookpub.quantities.units import CONTAINERS, MEASURED, any_unit, unit_named
from cookpub.recipes.reader import read_line
from cookpub.recipes.values import Ingredient

_COUNT = r"(?<![\d.,/])(?P<count>[1-9]\d{0,2})"
_TIMES = (
    pattern(rf"(?P<whole>{_COUNT} ?[xX×*])(?![a-zA-Zà-ž])"),
    pattern(rf"(?:(?<![a-zA-Z])|\d ?{any_unit('g', 'kg', 'ml', 'l')})(?P<whole>[xX×*] ?{_COUNT})$"),
)
_COUNTED = pattern(rf"(?P<whole>{_COUNT} ?(?P<unit><goods.pack>|[^\W\d]+\b)\.?)")
_EACH = pattern(r"<goods.each> ?(?=\d|$)|^\s*<goods.each>|\(\s*\)")


def read_packs(line: str, foods: Foods) -> tuple[Ingredient, Amount | None]:
    """The line with its whole amount, and the size of one pack if it has several."""
    for count, unit, rest in _counts_in(line):
        one = read_line(" ".join(_EACH.sub(" ", rest).split()).strip(" ,"), foods)
        if not one.quantity and one.name and not unit and not one.numbers:  # "EGGS X12"
            return one._replace(quantity=Fraction(count), unit="pcs"), None
        if not one.quantity or one.quantity_max or not one.name or (unit and one.unit not in MEASURED):
            continue
        size = Amount(one.quantity, one.unit or "pcs")
        if unit == "pcs" and _is_weight_of_all(size, count, one, foods):
            return one, None
        whole = Amount(size.value * count, size.unit)
        if unit in CONTAINERS:  # A tin keeps longer than what is in it.
            return one._replace(quantity=Fraction(count), unit=unit, total=whole, text=line), size
        return one._replace(quantity=whole.value, total=None), size if count > 1 else None
    return read_line(line, foods), None


def _counts_in(line: str) -> Iterator[tuple[int, str | None, str]]:
    """Each number that may count packs, with its unit and the rest of the line."""
    for counter in (*_TIMES, _COUNTED):
        for found in counter.finditer(line):
            unit = unit_named(found["unit"]) if counter is _COUNTED else None
            if counter is not _COUNTED or unit == "pcs" or unit in CONTAINERS:
                yield int(found["count"]), unit, f"{line[: found.start('whole')]} {line[found.end() :]}"


def _is_weight_of_all(size: Amount, count: int, one: Ingredient, foods: Foods) -> bool:
    """In "jablka 1 kg 6 ks" it is, and in "rohlík 43 g 10 ks" it is not: whichever is nearer to a piece."""
    food, grams = foods.get(one.food or ""), size.to("g")
    return bool(food and food.piece_g and grams and grams * grams > food.piece_g**2 * count)
