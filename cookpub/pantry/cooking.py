"""Recipes against the stock: what cooking one takes, and which can be cooked now."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import NamedTuple

from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock_changes import Drawn, draw_down
from cookpub.pantry.stock_items import SOON_DAYS, USE_BY, StockItem, at_home
from cookpub.pantry.wants import Want, to_make


class Consumption(NamedTuple):
    drawn: list[Drawn]
    short: list[Goods]
    # Needs whose amount does not compare with that of the item in stock.
    unmeasured: list[tuple[Goods, StockItem]]


class Readiness(NamedTuple):
    slug: str
    missing: list[str]
    uses_up: list[str]


def cook_from_stock(kitchen: Kitchen, wants: list[Want]) -> Consumption:
    """The meal is cooked whatever the stock says, so a shortfall is only reported."""
    supply = Supply(at_home(kitchen))
    wanted = to_make(wants, kitchen.foods, supply, kitchen.today)
    needs = [need.as_shopped(kitchen.foods) for need in wanted.required if not need.is_from_the_tap]
    covers = [(need, supply.take(need, kitchen.today)) for need in needs]
    return Consumption(
        drawn=draw_down(kitchen, supply.drawn),
        short=[cover.shortfall for need, cover in covers if cover.shortfall and need.amount],
        unmeasured=[
            (need, cover.sources[-1]) for need, cover in wanted.ready_made + covers if cover.is_unmeasured
        ],
    )


def can_cook(kitchen: Kitchen, recipes: Mapping[str, list[Want]], most_missing: int) -> list[Readiness]:
    """Recipes that use up expiring food come first, then those that lack least."""
    supply, today = Supply(at_home(kitchen)), kitchen.today
    ranked = []
    for slug, wants in recipes.items():
        supply.drawn.clear()
        wanted = to_make(wants, kitchen.foods, supply, today)
        needs = [need for need in wanted.required if not need.is_from_the_tap]
        lacking = {need.key for need in needs if not supply.offers(need, today)}
        if not (needs or wanted.ready_made) or len(lacking) > most_missing:
            continue
        covers = [supply.take(need, today) for need in needs]
        missing = {
            short.key: short.as_shopped(kitchen.foods).name for cover in covers if (short := cover.shortfall)
        }
        if len(missing) <= most_missing:
            covers += [cover for _, cover in wanted.ready_made]
            rescued = _expiring((item for cover in covers for item in cover.sources), today)
            urgency = (min(rescued.values(), default=SOON_DAYS + 1), -len(rescued), len(missing))
            ranked.append((urgency, Readiness(slug, list(missing.values()), list(rescued))))
    return [recipe for _, recipe in sorted(ranked, key=lambda pair: pair[0])]


def _expiring(items: Iterable[StockItem], today: date) -> dict[str, int]:
    """Days left by name. Rice past its best can wait longer than anything with a use-by date."""
    due = ((item, item.days_left(today)) for item in items)
    return {
        item.goods.name: left if item.date_kind == USE_BY else SOON_DAYS
        for item, left in due
        if left is not None and left <= SOON_DAYS
    }
