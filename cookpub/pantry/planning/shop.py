"""The shopping plan for one segment."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cookpub.errors import CookpubError
from cookpub.food.amounts import Amount
from cookpub.pantry import feedback
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.planning.basket import Basket
from cookpub.pantry.planning.planner import Planner, Segment
from cookpub.pantry.planning.pool import Lot, Pool
from cookpub.pantry.planning.portions import portion
from cookpub.pantry.planning.quantities import DAILY_GRAMS, check_group, group_of
from cookpub.pantry.shopping import put_on_list
from cookpub.pantry.stock import probe_is_due


class Adjustments(NamedTuple):
    """What the user said at the gate, as typed."""

    add: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    only: tuple[str, ...] = ()


def plan_shop(planner: Planner, segment: Segment, adjustments: Adjustments) -> None:
    kitchen, foods = planner.kitchen, planner.kitchen.foods
    review = feedback.review(kitchen)
    pool = Pool(planner, segment.start)
    lots = [lot for lots in pool.lots.values() for lot in lots if lot.serves(segment.start)]
    edible = [] if adjustments.only else [lot for lot in lots if planner.allows(lot.goods)]
    baskets = [Basket(planner, segment, group, edible) for group in DAILY_GRAMS]
    listed = [_as_left(lot) for lot in edible if not lot.is_stock]
    proposal: list[tuple[Goods, str | None]] = [(Goods.typed(line, foods), None) for line in adjustments.only]
    skipped = _skipped(edible)
    if not adjustments.only:
        proposal = _for_exemplars(planner, lots, skipped)
        coming = listed + [goods for goods, _ in proposal]
        proposal += [(goods, None) for basket in baskets for goods in basket.fill(coming)]
    proposal, dropped = _adjusted(planner, proposal, adjustments)
    coming = listed + [goods for goods, _ in proposal]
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
    feedback.note_gate(kitchen, dropped)
    refills = [goods.as_json() for goods in review.refills if planner.allows(goods)]
    kitchen.change.message = f"plan the shopping from {segment.start}"
    kitchen.change.details.update(
        segment.as_json(), items=items, skipped=skipped, check=check, refills=refills
    )
    kitchen.change.details.update(question=review.question, probe=probe_is_due(kitchen))
    kitchen.change.notes += _summary(kitchen.change.details, proposal)
    planner.reminders()


def _as_left(lot: Lot) -> Goods:
    is_measured = lot.grams != float("inf")
    return lot.goods.with_amount(Amount(Fraction(round(lot.grams)), "g") if is_measured else None)


def _skipped(lots: list[Lot]) -> list[Json]:
    return [
        lot.goods.as_json() | {"reason": "in stock" if lot.is_stock else "already on the list"}
        for lot in lots
        if not lot.is_stock or group_of(lot.goods) or (lot.goods.food and lot.goods.food.group == "nuts")
    ]


def _for_exemplars(planner: Planner, lots: list[Lot], skipped: list[Json]) -> list[tuple[Goods, str | None]]:
    """One meal's worth of whatever the user's own dishes lack."""
    lacking: dict[str, tuple[Goods, str | None]] = {}
    for exemplar in planner.profile.exemplars:
        for name in exemplar.ingredients:
            goods = Goods.named(name, None, planner.kitchen.foods).as_shopped(planner.kitchen.foods)
            if objection := planner.profile.objection(goods):
                skipped.append(goods.as_json() | {"reason": f"{exemplar.name} has it, but: {objection}"})
            elif not goods.is_from_the_tap and not any(lot.goods.is_related(goods) for lot in lots):
                lacking.setdefault(goods.key, (_one_meal_of(goods, planner), f"for {exemplar.name}"))
    return list(lacking.values())


def _one_meal_of(goods: Goods, planner: Planner) -> Goods:
    if not goods.food or not group_of(goods):
        return goods
    grams = Fraction(portion(goods)) * planner.profile.persons
    if goods.food.kind == "egg" and goods.food.piece_g:
        return goods.with_amount(Amount(Fraction(ceil(grams / goods.food.piece_g)), "pcs"))
    return goods.with_amount(Amount(Fraction(ceil(grams / 10) * 10), "g"))


def _adjusted(
    planner: Planner, proposal: list[tuple[Goods, str | None]], adjustments: Adjustments
) -> tuple[list[tuple[Goods, str | None]], list[str]]:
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


def _summary(details: Json, proposal: list[tuple[Goods, str | None]]) -> list[str]:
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
