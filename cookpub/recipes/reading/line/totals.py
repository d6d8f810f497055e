"""What an ingredient weighs in all, where the line gives a pack's size, a second measure or a sum."""

from collections.abc import Sequence
from fractions import Fraction

from cookpub.foods.table import Food
from cookpub.foods.unit_weights import all_weights, usual_grams
from cookpub.quantities import units
from cookpub.quantities.amounts import Amount
from cookpub.quantities.measures import Measure
from cookpub.recipes.reading.line.amounts import NamedAmount
from cookpub.recipes.values import Number, Role

_FLESH = ("poultry", "pork", "beef", "other-meat", "fish")
# These come from a factory in one size, so a weight that matches it is no chance.
_ONE_SIZE = ("fresh-cheese", "cream", "yogurt", "solid-fat")
_MOST_PACKS = 6
# How many times a weight may differ from the usual one.
_SAME, _NEAR, _FAR = 1.3, 1.6, 2


def with_added_counts(stated: NamedAmount, numbers: Sequence[Number]) -> NamedAmount:
    """Pieces add up in the quantity itself: "3 vejce + 1 na potření" are 4, as "3 + 1 vejce" are."""
    added = [each for each, role in numbers if role is Role.ADDED and each.unit in (None, stated.unit)]
    if not added or not stated.quantity or stated.unit in units.MEASURED:
        return stated
    least = stated.quantity + sum(each.quantity for each in added)
    most = (stated.quantity_max or stated.quantity) + sum(
        each.quantity_max or each.quantity for each in added
    )
    return stated._replace(quantity=least, quantity_max=most if most > least else None)


def total_of(numbers: Sequence[Number], food: Food | None) -> Amount | None:
    """None where the amount says it all. Of a range, the upper end."""
    own: Amount | None = None
    restated: list[Amount] = []
    stated = next(measure for measure, role in numbers if role is Role.AMOUNT)
    count = 1 if stated.unit in units.MEASURED else stated.quantity_max or stated.quantity
    is_a_sum = False
    for measure, role in numbers:
        amount = Amount(measure.quantity_max or measure.quantity, measure.unit or "pcs")
        if role is Role.OTHER:
            break
        if measure.unit not in units.MEASURED:
            if role is Role.ADDED and not own and count and measure.unit in (None, stated.unit):
                restated = [Amount(each.value * (1 + amount.value / count), each.unit) for each in restated]
                count += amount.value
            continue
        if role is Role.AMOUNT:
            own = amount
        elif role is Role.ADDED and own and (whole := _sum(own, amount, food)):
            # A second measure before it did not include it.
            growth = whole.value / (own.to(whole.unit, food) or own.to(own.base) or 1)
            restated = [Amount(each.value * growth, each.unit) for each in restated]
            own, is_a_sum = whole, True
        elif role in (Role.SECOND, Role.PACK):
            restated.append(Amount(amount.value * (count if role is Role.PACK else 1), amount.unit))
    if not restated and not is_a_sum:
        return None
    return min(
        [own, *restated] if own else restated,
        key=lambda each: (each.base != "g", each.unit not in ("g", "ml"), each.unit not in units.METRIC),
    )


def _sum(one: Amount, other: Amount, food: Food | None) -> Amount | None:
    """With no density to go by, a millilitre counts as a gram: that is nearer than leaving it out."""
    if whole := one.plus(other, food):
        return whole
    own, more = one.to(one.base), other.to(other.base)
    return Amount(own + more, "g") if own and more else None


def role_by_usual_weight(text: str, stated: NamedAmount, count: Measure, number: Number, food: Food) -> Role:
    """Word order says if a weight is of one piece or of all. UNPLACED where the food speaks against it."""
    (weight, role), unit = number, stated.unit
    if unit in units.SPOONS and role is Role.SECOND:
        return _role_after_spoons(count, number, food)
    if count.quantity < 2 or unit in units.MEASURED or weight.unit in units.SPOONS:
        return role
    amount = Amount(weight.quantity, weight.unit or "")
    grams, usual = amount.to("g") or amount.to("ml"), _usual(food, unit)
    if not grams or not usual:
        return role
    as_each, as_all = _apart(float(grams), usual), _apart(float(grams / count.quantity), usual)
    between = text[count.end : weight.start]
    if unit in units.CONTAINERS:
        # "2 plechovky rajčat (800 g)"
        follows_the_name = stated.name[:4] in between
        is_doubtful = role is Role.PACK and follows_the_name and weight.unit in units.METRIC and as_all < 1.1
    elif role is Role.PACK:
        # "4 (1 pound) chicken breasts"
        is_doubtful = "(" in between and as_all < as_each > _FAR
    elif _is_one_size(food) and as_each < _SAME and count.quantity <= _MOST_PACKS:
        return Role.PACK  # "2 tvarohy (250 g)"
    else:
        # "4 salmon fillets (6 oz)". Small onions and potatoes vary too much to tell.
        is_a_cut = unit == "pcs" and food.kind in _FLESH and _has_its_own_size(food)
        is_doubtful = is_a_cut and as_each < _NEAR and as_all > _FAR
    return Role.UNPLACED if is_doubtful else role


def _role_after_spoons(count: Measure, number: Number, food: Food) -> Role:
    """The 250 ml of "2 hrnky (250 ml)" is the size of the cup. A weight may be, where the density is sure."""
    weight, role = number
    stated = Amount(weight.quantity, weight.unit or "pcs")
    is_a_volume = stated.base == "ml"
    one = Amount(Fraction(1), count.unit or "pcs").to(stated.unit, food)
    is_known = is_a_volume or (food.kind == "flour" and count.unit == "cup")
    if not (one and is_known) or weight.unit not in units.METRIC or weight.quantity_max:
        return role
    as_each, as_all = (_apart(float(stated.value), float(one * each)) for each in (1, count.quantity))
    if as_each < _SAME < as_all and (is_a_volume or as_all > _NEAR):
        return Role.FIXED if is_a_volume else Role.UNPLACED
    return role


def _usual(food: Food, unit: str | None) -> float | None:
    if unit != "pcs":
        return usual_grams(unit or "", food)
    piece = float(food.piece_g or 0) or usual_grams("pcs", food)
    return piece or (usual_grams("pack", food) if _is_one_size(food) else None)


def _has_its_own_size(food: Food) -> bool:
    """A piece of "beef" may weigh anything."""
    return bool(food.piece_g) or food.kind == "fish" or food.id in all_weights()["pcs"].keys() - _FLESH


def _is_one_size(food: Food) -> bool:
    return food.kind in _ONE_SIZE or food.id == "mozzarella" or food.id.endswith("chocolate")


def _apart(one: float, other: float) -> float:
    return max(one / other, other / one)
