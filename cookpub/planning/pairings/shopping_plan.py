"""The shopping plan for one segment."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.food.amounts import Amount
from cookpub.household import feedback_hooks
from cookpub.household.feedback_hooks import Review
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.recipe_shopping import Spared
from cookpub.pantry.shopping_list import ShoppingItem, put_on_list, unticked
from cookpub.planning.pairings.basket import Basket
from cookpub.planning.pairings.pool import Pool, Remainder
from cookpub.planning.pairings.quantities import DAILY_GRAMS, GroupCheck, check_group, group_of
from cookpub.planning.planner import Planner, Segment
from cookpub.planning.portions import grams_of, portion

# What to buy, each with its reason.
Proposal = list[tuple[Goods, str | None]]
# "200 ml vlažného mléka" leaves a name that no one would write on a list.
_GENITIVE = re.compile(r"\w+(?:ého|ých) ")


class Adjustments(NamedTuple):
    """What the user said at the gate, as typed."""

    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    only: tuple[str, ...] = ()


class Proposed(NamedTuple):
    line: ShoppingItem
    # What was added to the line.
    goods: Goods
    reason: str | None


class ShoppingPlan(NamedTuple):
    segment: Segment
    lines: list[Proposed]
    spared: list[Spared]
    check: list[GroupCheck]
    # Names that the check could not count.
    unchecked: list[str]
    review: Review


def plan_shop(planner: Planner, segment: Segment, adjustments: Adjustments) -> ShoppingPlan:
    kitchen, foods = planner.kitchen, planner.kitchen.foods
    review = feedback_hooks.review(kitchen)
    lots = _lots(planner, segment)
    edible = [] if adjustments.only else [lot for lot in lots if planner.allows(lot.goods)]
    baskets = [Basket(planner, segment, group, edible) for group in DAILY_GRAMS]
    proposal: Proposal = [(Goods.typed(line, foods), None) for line in adjustments.only]
    proposal, dropped = _adjusted(planner, proposal or _needed(planner, baskets, lots), adjustments)
    resized = _clear_amounts(planner, segment, adjustments)
    edible = [lot for lot in edible if lot.is_stock or lot.goods.key not in resized]
    spared = _spared(edible) + ([] if adjustments.only else _ruled_out(planner))
    coming = _listed(edible) + [goods for goods, _ in proposal]
    check = [
        check_group(basket.group, coming, basket.at_home(), segment.days * planner.profile.persons)
        for basket in baskets
        if basket.slots
        or any(group_of(goods) == basket.group for goods in coming)  # Else it is avoided whole.
    ]
    lines = []
    for goods, reason in proposal:
        line = put_on_list(kitchen, goods)
        line.record["segment"] = segment.start.isoformat()
        lines.append(Proposed(line, goods, planner.profile.objection(goods) or reason))
    feedback_hooks.note_gate(kitchen, dropped)
    uncounted = (
        goods.name for goods in coming if not goods.food or (group_of(goods) and not grams_of(goods))
    )
    review = review._replace(refills=[goods for goods in review.refills if planner.allows(goods)])
    return ShoppingPlan(segment, lines, spared, check, list(dict.fromkeys(uncounted)), review)


def still_to_buy(planner: Planner, segment: Segment) -> Proposal:
    lots = _lots(planner, segment)
    edible = [lot for lot in lots if planner.allows(lot.goods)]
    return _needed(planner, [Basket(planner, segment, group, edible) for group in DAILY_GRAMS], lots)


def _lots(planner: Planner, segment: Segment) -> list[Remainder]:
    return Pool(planner, segment.start).remainders(segment.start)


def _needed(planner: Planner, baskets: list[Basket], lots: list[Remainder]) -> Proposal:
    proposal = _for_exemplars(planner, lots)
    coming = _listed([lot for lot in lots if planner.allows(lot.goods)]) + [goods for goods, _ in proposal]
    held = coming + [lot.goods for lot in lots if planner.allows(lot.goods)]
    return proposal + [
        (goods, None) for basket in baskets for goods in basket.fill(coming) + basket.instead(held)
    ]


def _listed(lots: list[Remainder]) -> list[Goods]:
    """What is on the list, less what earlier meals will eat."""
    return [
        lot.goods.with_amount(None if lot.is_plenty else Amount(Fraction(round(lot.grams)), "g"))
        for lot in lots
        if not lot.is_stock
    ]


def _clear_amounts(planner: Planner, segment: Segment, adjustments: Adjustments) -> set[str]:
    """An amount given at the gate replaces what an earlier plan listed for these days. Returns the foods."""
    typed = (Goods.typed(line, planner.kitchen.foods) for line in adjustments.add + adjustments.only)
    keys = {goods.key for goods in typed if goods.amount}
    lines = [
        line
        for line in unticked(planner.kitchen)
        if line.goods.key in keys and line.record.get("segment") == segment.start.isoformat()
    ]
    for line in lines:
        line.record["quantity"] = None
    return {line.goods.key for line in lines}


def _spared(lots: list[Remainder]) -> list[Spared]:
    return [
        Spared(lot.goods, "in stock" if lot.is_stock else "already on the list")
        for lot in lots
        if not lot.is_stock or group_of(lot.goods) or (lot.goods.food and lot.goods.food.group == "nuts")
    ]


def _ruled_out(planner: Planner) -> list[Spared]:
    return [
        Spared(goods, f"{dish} has it, but: {objection}")
        for dish, goods in _exemplar_foods(planner)
        if (objection := planner.profile.objection(goods))
    ]


def _for_exemplars(planner: Planner, lots: list[Remainder]) -> Proposal:
    """Whatever the user's own dishes lack, enough to cook each of them once."""
    lacking: dict[str, list[tuple[str, Goods]]] = {}
    for dish, goods in _exemplar_foods(planner):
        is_there = goods.is_from_the_tap or any(lot.goods.is_related(goods) for lot in lots)
        if planner.allows(goods) and not is_there:
            lacking.setdefault(goods.key, []).append((dish, _one_meal_of(goods, planner)))
    return [
        (line, f"for {', '.join(dict.fromkeys(dish for dish, _ in uses))}")
        for uses in lacking.values()
        for line in merged(goods for _, goods in uses)
    ]


def _exemplar_foods(planner: Planner) -> Iterator[tuple[str, Goods]]:
    foods = planner.kitchen.foods
    for exemplar in planner.exemplars:
        for name in exemplar.ingredients:
            goods = Goods.named(name, None, foods).as_shopped(foods)
            is_declined = _GENITIVE.match(goods.name) and not goods.is_tinned
            yield exemplar.name, planner.goods_of(goods.food) if goods.food and is_declined else goods


def _one_meal_of(goods: Goods, planner: Planner) -> Goods:
    if not goods.food or not group_of(goods):
        return goods
    grams = portion(goods) * planner.profile.persons
    if goods.food.kind == "egg" and goods.food.piece_g:
        return goods.with_amount(Amount(Fraction(ceil(grams / goods.food.piece_g)), "pcs"))
    return goods.with_amount(Amount(Fraction(ceil(grams / 10) * 10), "g"))


def _adjusted(planner: Planner, proposal: Proposal, adjustments: Adjustments) -> tuple[Proposal, list[str]]:
    foods, dropped = planner.kitchen.foods, []
    for name in adjustments.drop:
        unwanted = Goods.typed(name, foods)
        same = [line for line in proposal if line[0].key == unwanted.key]
        lines = same or [line for line in proposal if line[0].is_related(unwanted)]
        if not lines:
            names = ", ".join(goods.name for goods, _ in proposal)
            raise CookpubError("missing", f'"{name}" is not in the proposal.', f"It has: {names}.")
        dropped += [goods.name for goods, _ in lines]
        proposal = [line for line in proposal if line not in lines]
    for line in adjustments.add:
        wanted = Goods.typed(line, foods)
        place = next((index for index, (goods, _) in enumerate(proposal) if goods.key == wanted.key), None)
        if place is None:
            proposal.append((wanted if wanted.amount else _one_meal_of(wanted, planner), None))
        elif wanted.amount:
            proposal[place] = (wanted, proposal[place][1])
    return proposal, dropped
