"""The shopping plan for one segment."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil, isinf
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.food.amounts import Amount
from cookpub.household import feedback_hooks
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.json_file import Json
from cookpub.pantry.shopping_list import put_on_list, unticked
from cookpub.pantry.stock_items import probe_is_due
from cookpub.planning.pairings.basket import Basket
from cookpub.planning.pairings.pool import Lot, Pool
from cookpub.planning.pairings.quantities import DAILY_GRAMS, check_group, group_of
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


def plan_shop(planner: Planner, segment: Segment, adjustments: Adjustments) -> None:
    kitchen, foods = planner.kitchen, planner.kitchen.foods
    review = feedback_hooks.review(kitchen)
    lots = _lots(planner, segment)
    edible = [] if adjustments.only else [lot for lot in lots if planner.allows(lot.goods)]
    baskets = [Basket(planner, segment, group, edible) for group in DAILY_GRAMS]
    proposal: Proposal = [(Goods.typed(line, foods), None) for line in adjustments.only]
    proposal, dropped = _adjusted(planner, proposal or _needed(planner, baskets, lots), adjustments)
    resized = _clear_amounts(planner, segment, adjustments)
    edible = [lot for lot in edible if lot.is_stock or lot.goods.key not in resized]
    skipped = _skipped(edible) + ([] if adjustments.only else _ruled_out(planner))
    coming = _listed(edible) + [goods for goods, _ in proposal]
    check = [
        check_group(basket.group, coming, basket.at_home(), segment.days * planner.profile.persons)
        for basket in baskets
        if basket.slots
        or any(group_of(goods) == basket.group for goods in coming)  # Else it is avoided whole.
    ]
    items = []
    for goods, reason in proposal:
        line = put_on_list(kitchen, goods)
        line.record["segment"] = segment.start.isoformat()
        objection = planner.profile.objection(goods)
        items.append(
            line.as_json() | goods.as_json() | {"group": group_of(goods), "reason": objection or reason}
        )
    feedback_hooks.note_gate(kitchen, dropped)
    refills = [goods.as_json() for goods in review.refills if planner.allows(goods)]
    kitchen.change.message = f"plan the shopping from {segment.start}"
    kitchen.change.details.update(
        segment.as_json(), items=items, skipped=skipped, check=check, refills=refills
    )
    kitchen.change.details.update(question=review.question, probe=probe_is_due(kitchen))
    kitchen.change.notes += _summary(kitchen.change.details, proposal)
    uncounted = (goods for goods in coming if not goods.food or (group_of(goods) and not grams_of(goods)))
    planner.name_unchecked((goods.name for goods in uncounted), "as the food or its weight is unknown")
    planner.reminders()


def still_to_buy(planner: Planner, segment: Segment) -> Proposal:
    lots = _lots(planner, segment)
    edible = [lot for lot in lots if planner.allows(lot.goods)]
    return _needed(planner, [Basket(planner, segment, group, edible) for group in DAILY_GRAMS], lots)


def _lots(planner: Planner, segment: Segment) -> list[Lot]:
    pool = Pool(planner, segment.start)
    return [lot for lots in pool.lots.values() for lot in lots if lot.serves(segment.start)]


def _needed(planner: Planner, baskets: list[Basket], lots: list[Lot]) -> Proposal:
    proposal = _for_exemplars(planner, lots)
    coming = _listed([lot for lot in lots if planner.allows(lot.goods)]) + [goods for goods, _ in proposal]
    held = coming + [lot.goods for lot in lots if planner.allows(lot.goods)]
    return proposal + [
        (goods, None) for basket in baskets for goods in basket.fill(coming) + basket.instead(held)
    ]


def _listed(lots: list[Lot]) -> list[Goods]:
    """What is on the list, less what earlier meals will eat."""
    return [
        lot.goods.with_amount(None if isinf(lot.grams) else Amount(Fraction(round(lot.grams)), "g"))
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


def _skipped(lots: list[Lot]) -> list[Json]:
    return [
        lot.goods.as_json() | {"reason": "in stock" if lot.is_stock else "already on the list"}
        for lot in lots
        if not lot.is_stock or group_of(lot.goods) or (lot.goods.food and lot.goods.food.group == "nuts")
    ]


def _ruled_out(planner: Planner) -> list[Json]:
    return [
        goods.as_json() | {"reason": f"{dish} has it, but: {objection}"}
        for dish, goods in _exemplar_foods(planner)
        if (objection := planner.profile.objection(goods))
    ]


def _for_exemplars(planner: Planner, lots: list[Lot]) -> Proposal:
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
    for exemplar in planner.profile.exemplars:
        for name in exemplar.ingredients:
            goods = Goods.named(name, None, foods).as_shopped(foods)
            is_declined = _GENITIVE.match(goods.name) and not goods.is_tinned
            yield exemplar.name, planner.goods_of(goods.food) if goods.food and is_declined else goods


def _one_meal_of(goods: Goods, planner: Planner) -> Goods:
    if not goods.food or not group_of(goods):
        return goods
    grams = Fraction(portion(goods)) * planner.profile.persons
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


def _summary(details: Json, proposal: Proposal) -> list[str]:
    lines = [f"Shopping for {details['start']} to {details['end']}:"]
    for (goods, _), item in zip(proposal, details["items"], strict=True):
        lines.append(
            f"  {item['group'] or 'other':10}  {goods}" + (f" ({item['reason']})" if item["reason"] else "")
        )
    lines += ["Skipped {name}: {reason}".format(**item) for item in details["skipped"]]
    lines += [f"Eaten up; --add it to refill: {item['name']}" for item in details["refills"]]
    lines.append("Quantities:")
    for row in details["check"]:
        advice = "" if row["verdict"] == "ok" else f", about {row['suggested']} g would do"
        lines.append("  {group:10}  {grams} g for {low}-{high}: {verdict}".format(**row) + advice)
    if details["probe"]:
        lines.append("Any oil, rice or flour at home? `cookpub pantry add` them, and plans will skip them.")
    return lines + ([details["question"]] if details["question"] else [])
