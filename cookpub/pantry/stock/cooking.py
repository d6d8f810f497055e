"""Recipes against the stock: what cooking one takes, and which can be cooked now."""

from collections.abc import Collection, Iterable, Mapping
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from cookpub.foods.shop_amounts import FLESH, in_loaves
from cookpub.pantry.allocator import Cover, Supply
from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock.changes import Drawn, draw_down
from cookpub.pantry.stock.items import SOON_DAYS, USE_BY, StockItem, at_home
from cookpub.pantry.stock.wants import Want, to_make
from cookpub.quantities.amounts import Amount

_Covers = list[tuple[Goods, Cover[StockItem]]]


class Meal(NamedTuple):
    day: date
    wants: list[Want]
    # The day on which the list began to shop for it, if it did.
    listed: date | None = None
    # The keys of the goods that were counted after it. What it took of them is in the count.
    counted: Collection[str] = ()


class Consumption(NamedTuple):
    drawn: list[Drawn]
    short: list[Goods]
    # Needs whose amount does not compare with that of the item in stock.
    unmeasured: list[tuple[Goods, StockItem]]
    # Taken although past an estimated date.
    overdue: list[StockItem]
    # What would have met a shortfall, had it been fit and at home that day.
    passed_over: list[StockItem]
    counted_since: list[Goods]


class Readiness(NamedTuple):
    slug: str
    missing: list[str]
    uses_up: list[str]


def cook_from_stock(kitchen: Kitchen, meal: Meal, later: Iterable[Want] = ()) -> Consumption:
    """The meal is cooked whatever the stock says, so a shortfall is only reported."""
    day, everything = meal.day, at_home(kitchen)
    supply = _supply(everything, day, guesses=bool(meal.listed))
    later = list(later)
    covers, ready_made = _allot(kitchen, supply, meal, later)
    _take_scraps(supply, covers, later)
    short, overdue, others = [], [], Supply(everything)
    counted = [
        need
        for need, cover in ready_made + covers
        if need.key in meal.counted or any(item.goods.key in meal.counted for item in cover.sources)
    ]
    covers, ready_made = ([pair for pair in each if pair[0] not in counted] for each in (covers, ready_made))
    for need, cover in covers:
        if (lacking := cover.shortfall) and need.amount:
            late = [
                item
                for item in supply.offers(lacking, None)
                if item.is_spoiled(day) and item.may_be_overdue(day)
            ]
            rescue = supply.take_from([item for item in late if item.goods.likely_worth(lacking)], lacking)
            overdue += rescue.sources
            short += [rescue.shortfall] if rescue.shortfall else []
    fit = {*supply.fit_on(day), *overdue}
    left = {item: rest for item, rest in supply.drawn.items() if item.goods.key not in meal.counted}
    return Consumption(
        drawn=draw_down(kitchen, left, day),
        short=short,
        unmeasured=[(need, cover.sources[-1]) for need, cover in ready_made + covers if cover.is_unmeasured],
        overdue=list(dict.fromkeys(overdue)),
        passed_over=list(
            {item: None for need in short for item in others.offers(need, None) if item not in fit}
        ),
        counted_since=[need for need in counted if need.amount],
    )


def to_thaw(kitchen: Kitchen, meals: list[Meal]) -> list[list[Goods]]:
    """What each meal in turn would take from the freezer, apart from what is used frozen, such as ice."""
    supply, thawed = _supply(at_home(kitchen), kitchen.today, guesses=True), []
    for meal in meals:
        before = dict(supply.drawn)
        sources = (
            item
            for covers in _allot(kitchen, supply, meal, (want for each in meals for want in each.wants))
            for _, cover in covers
            for item in cover.sources
        )
        frozen = []
        for item in dict.fromkeys(sources):
            food, own = item.goods.food, item.goods.amount
            if item.zone == "frozen" and not (food and food.zone == "frozen" and food.kind != "baking"):
                taken = own and before.get(item, own.value) - supply.left(item)
                frozen.append(item.goods.with_amount(Amount(taken, own.unit) if own and taken else None))
        thawed.append(frozen)
    return thawed


def _supply(items: list[StockItem], day: date, *, guesses: bool) -> Supply[StockItem]:
    """What was at home that day, the freezer last."""
    there = [item for item in items if (item.bought or day) <= day]
    return Supply(sorted(there, key=lambda item: item.zone == "frozen"), _measured, guesses=guesses)


def _measured(item: StockItem) -> Goods:
    goods = item.goods
    return goods.with_amount(goods.amount and in_loaves(goods.amount, goods.food))


def _take_scraps(supply: Supply[StockItem], covers: _Covers, later: list[Want]) -> None:
    """Four chops that weigh a little more than four usually do leave nothing for the fridge."""
    for need, cover in covers:
        food, amount = need.food, need.amount
        if not (food and food.kind in FLESH and food.piece_g and amount and amount.unit == "pcs"):
            continue
        if any(want.goods.is_related(need) for want in later):
            continue
        for item in cover.sources:
            own = item.goods.amount
            grams = own and own.base == "g" and Amount(supply.left(item), own.unit).to("g")
            if grams and grams < food.piece_g / 2:
                supply.drawn[item] = Fraction(0)


def _allot(
    kitchen: Kitchen, supply: Supply[StockItem], meal: Meal, later: Iterable[Want]
) -> tuple[_Covers, _Covers]:
    """The needs as they are met, and apart from them the ready-made sub-recipes.

    First goes what the list counted on. Of the rest, what this or a `later` meal asks for by name is the
    last to stand in for something else.
    """
    wanted, named = (
        to_make(meal.wants, kitchen.foods, supply, meal.day),
        {each.goods.key for each in (*meal.wants, *later)},
    )
    covers = []
    for need in (need.as_shopped(kitchen.foods) for need in wanted.required if not need.is_from_the_tap):
        offers = [] if need.key in meal.counted else supply.offers(need, meal.day)
        counted_on = [item for item in offers if meal.listed and (item.bought or date.min) < meal.listed]
        # A frozen breast is nearer to "chicken breast" than fresh chicken is.
        offers = sorted(offers, key=lambda item: (not item.goods.is_a(need), item.zone == "frozen"))
        free = [item for item in offers if item.goods.key not in named - {need.key}]
        cover: Cover[StockItem] = Cover(need)
        for tier in (counted_on, free, offers):
            if cover.shortfall:
                more = supply.take_from(tier, cover.shortfall)
                cover = Cover(more.shortfall, cover.sources + more.sources, more.is_unmeasured)
        covers.append((need, cover))
    return covers, wanted.ready_made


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
