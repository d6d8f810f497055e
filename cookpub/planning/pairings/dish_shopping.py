"""What to buy so that the user's own dishes can each be cooked once."""

from fractions import Fraction
from math import ceil

from cookpub.language.folding import fold
from cookpub.pantry.goods import Goods
from cookpub.planning.own_dishes import Share, summed
from cookpub.planning.pairings.pool import Pool
from cookpub.planning.pairings.quantities import group_of
from cookpub.planning.planner import Planner, Seats
from cookpub.planning.portions import is_broth, kind_of, portion
from cookpub.quantities.amounts import Amount

_STEPS = {"tsp": Fraction(1, 4), "tbsp": Fraction(1, 2), "cup": Fraction(1, 4), "pinch": Fraction(1)}
_STEPS |= dict.fromkeys(("g", "ml"), Fraction(1))
# Less than this share of what a dish takes is not worth a line.
_CRUMB = Fraction(1, 50)


def lacking_for(pool: Pool, seats: Seats) -> list[tuple[Goods, str | None]]:
    """Takes from the pool what it has for them, and returns the rest, each with the dishes that want it."""
    planner = pool.planner
    lacking: dict[str, list[tuple[str, Share]]] = {}
    for (day, _), dish in seats.items():
        for share in (share for share in dish.shares if planner.allows(share.goods)):
            is_unmeasured = pool.has_unmeasured(share.goods, day)
            drawn = pool.draw(share.goods, share.grams, day)
            missing = 1 - sum(drawn.values()) / share.grams
            is_enough = is_unmeasured or (drawn and share.is_minor and not share.goods.amount)
            if missing > _CRUMB and not is_enough:
                lacking.setdefault(share.goods.key, []).append((dish.name, _part_of(share, missing)))
    return [
        (goods, f"for {', '.join(dict.fromkeys(name for name, _ in uses))}")
        for uses in lacking.values()
        for goods in in_one_line(_to_buy([share for _, share in uses]), planner)
    ]


def in_one_line(alike: list[Goods], planner: Planner) -> list[Goods]:
    """One food that several meals want. "Small onions" and "red-skinned onions" together are onions."""
    lines, food = summed(alike), alike[0].food
    is_mixed = len({fold(goods.name) for goods in alike}) > 1 and not all(goods.is_tinned for goods in alike)
    if food and is_mixed and len(lines) == 1:
        plain = planner.goods_of(food)
        lines = (
            [plain.with_amount(lines[0].amount)] if planner.kitchen.foods.match(plain.name) == food else lines
        )
    return list(map(_rounded_up, lines))


def one_meal_of(goods: Goods, persons: int) -> Goods:
    return goods if _is_by_the_packet(goods) else _rounded_up(_in_shop_units(goods, portion(goods) * persons))


def _part_of(share: Share, part: Fraction) -> Share:
    amount = share.goods.amount and Amount(share.goods.amount.value * part, share.goods.amount.unit)
    return Share(share.goods.with_amount(amount), share.grams * part, share.is_minor)


def _to_buy(shares: list[Share]) -> list[Goods]:
    first, measured = shares[0].goods, [bool(share.goods.amount) for share in shares]
    # A teaspoon for one dish and "to taste" for another make no amount.
    is_to_taste = kind_of(first) in ("spice", "herb", "unknown") and not all(measured)
    if is_to_taste or (_is_by_the_packet(first) and not any(measured)):
        return [share.goods.with_amount(None) for share in shares]
    return [
        share.goods if share.goods.amount else _in_shop_units(share.goods, share.grams) for share in shares
    ]


def _is_by_the_packet(goods: Goods) -> bool:
    """Nobody buys one meal's worth of it."""
    return not (group_of(goods) or is_broth(goods))


def _in_shop_units(goods: Goods, grams: Fraction) -> Goods:
    unit = "pcs" if kind_of(goods) == "egg" else "clove" if goods.key == "garlic" else "ml" * is_broth(goods)
    if unit and (value := Amount(grams, "g").to(unit, goods.food)):
        return goods.with_amount(Amount(Fraction(ceil(value / 10) * 10) if unit == "ml" else value, unit))
    step = 10 if grams > 20 else 1
    return goods.with_amount(Amount(Fraction(ceil(grams / step) * step), "g"))


def _rounded_up(goods: Goods) -> Goods:
    if not (amount := goods.amount):
        return goods
    if amount.base in ("g", "ml") and amount.unit not in _STEPS and (amount.value * 4).denominator > 1:
        amount = Amount(amount.to(amount.base) or amount.value, amount.base)
    step = _STEPS.get(amount.unit, Fraction(1, 4) if amount.base in ("g", "ml") else Fraction(1))
    return goods.with_amount(Amount(ceil(amount.value / step) * step, amount.unit))
