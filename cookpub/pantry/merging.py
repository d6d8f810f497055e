"""Adding up goods that are the same thing."""

from collections.abc import Iterable

from cookpub.pantry.goods import Goods
from cookpub.pantry.identity import particulars


def merged(all_goods: Iterable[Goods]) -> list[Goods]:
    """One line for each thing, or one for each kind of unit where those do not add up."""
    lines: dict[str, list[Goods]] = {}
    for goods in all_goods:
        alike = lines.setdefault(goods.key, [])
        for index, line in enumerate(alike):
            if _are_different_cuts(line, goods):
                continue
            total = line.amount.plus(goods.amount, line.food) if line.amount and goods.amount else None
            if total or not (line.amount and goods.amount):
                alike[index] = line.with_amount(total or line.amount or goods.amount)
                break
        else:
            alike.append(goods)
    return [line for alike in lines.values() for line in alike]


def _are_different_cuts(one: Goods, other: Goods) -> bool:
    """Shin and rump are both beef to the foods table, but not to a butcher."""
    if not one.food or one.key not in ("beef", "pork"):
        return False
    own, others = particulars(one.name, one.food), particulars(other.name, one.food)
    return bool(own and others) and own.isdisjoint(others)
