"""From what recipes lack to lines that a shop can fill."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple, TypeVar

from cookpub.foods.catalogue import Foods
from cookpub.foods.shop_amounts import IN_TINS, can_be_weighed, is_staple, sold_in, value_in
from cookpub.pantry.goods import Goods
from cookpub.pantry.shelf_names import Wording, head_of, shelf_name
from cookpub.pantry.shopping.demands import Share
from cookpub.pantry.shopping.shortfalls import Claim
from cookpub.pantry.shopping.trips import days_kept, freezes, in_fresh_packs, lasts, later_trips, share_sized
from cookpub.quantities.amounts import USUAL_ML, Amount

T = TypeVar("T")
# Their everyday name is one sort among others: "vepřová plec" is not "krkovice".
_NO_GENERAL_NAME = ("pork-shoulder", "steak", "rice-flour", "char-siu-sauce", "canned-tomatoes", "edam")
_MOST_TINS = 12
# A can of tomatoes is tinned, and a sprig of thyme is fresh.
_SAID_BY_A_UNIT = {"can": "tinned", "sprig": "fresh", "bunch": "fresh", "handful": "fresh"}


class Line(NamedTuple):
    # With no amount: that follows from the shares.
    goods: Goods
    shares: list[Share]
    claims: list[Claim]
    buy_from: date | None = None
    is_staple: bool = False
    # "kg" or "l", where every recipe counts in that.
    large_unit: str | None = None


class _Ask(NamedTuple):
    claim: Claim
    goods: Goods
    wording: Wording


def lines_for(claims: Sequence[Claim], foods: Foods, language: str, today: date) -> list[Line]:
    """In the order in which they are first needed."""
    asks = [_ask(claim, claim.lacking, foods, language) for claim in claims if claim.lacking]
    named = [
        (_named(alike, foods, language), alike)
        for same in _grouped(asks, _sameness)
        for alike in _sorts(same)
    ]
    windows = {id(ask): _window(goods, ask, today) for goods, alike in named for ask in alike}
    trips = later_trips(filter(None, windows.values()))
    days = {ask: window and trips[window] for ask, window in windows.items()}
    return [
        _line(goods, together, days[id(together[0])])
        for goods, alike in named
        for on_one_trip in _grouped(alike, lambda ask: days[id(ask)])
        for together in _by_measure(on_one_trip)
    ]


def _grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def _ask(claim: Claim, goods: Goods, foods: Foods, language: str) -> _Ask:
    amount = goods.amount
    if amount and not goods.food and amount.unit in USUAL_ML:
        goods = goods.with_amount(Amount(amount.value * Fraction(str(USUAL_ML[amount.unit])), "ml"))
    if whole := foods.get(goods.part_of or ""):
        one = Goods.of(whole.name(language), Amount(Fraction(1), "pcs"), whole, foods)
        if amount and not one.unit_worth(goods) and (grams := value_in(amount, "g", goods.food)):
            goods = goods.with_amount(amount := Amount(grams, "g"))
        worth = one.unit_worth(goods)
        goods = one.with_amount(Amount(amount.value / worth, "pcs") if amount and worth else None)
    if amount and amount.unit in _SAID_BY_A_UNIT:
        goods = replace(goods, qualities=goods.qualities | {_SAID_BY_A_UNIT[amount.unit]})
    wording = goods.wording(foods)
    most_tins = _MOST_TINS if goods.key in IN_TINS else 3 if "tinned" in wording.marks else 0
    if amount and amount.unit == "pcs" and amount.value <= most_tins:
        goods = goods.with_amount(Amount(amount.value, "can"))
    elif amount and amount.unit == "pcs" and goods.names_unit("bunch"):
        goods = goods.with_amount(Amount(amount.value, "bunch"))
    return _Ask(claim, goods, wording)


def _sameness(ask: _Ask) -> Hashable:
    return ask.goods.key, ask.wording.apart, ask.wording.listed is None and ask.wording.sort


def _sorts(asks: list[_Ask]) -> list[list[_Ask]]:
    """A recipe that asks for plain beef is content with the cut that another asks for."""
    sorts = _grouped(asks, lambda ask: (ask.wording.sort, ask.wording.marks))
    plain = [
        each for each in sorts if not each[0].wording.sort and each[0].wording.marks == each[0].wording.apart
    ]
    particular = [each for each in sorts if each not in plain]
    if not plain or not particular or asks[0].goods.key in _NO_GENERAL_NAME:
        return sorts
    return [particular[0] + plain[0], *particular[1:]]


def _named(asks: list[_Ask], foods: Foods, language: str) -> Goods:
    """Only the name is stored, so it must be read back as the same thing."""
    goods, wordings = asks[0].goods, [ask.wording for ask in asks]
    names = [goods.as_shopped(foods).name, head_of(goods.name), goods.name]
    # What is doubted may be in a remark: "butter (or quince)", "fruit (such as plums)".
    if not goods.food and foods.mentioned(goods.name):
        names = [goods.name]
    if goods.food and wordings[0].listed:
        others = (wordings[0]._replace(listed=name) for name in goods.food.names.get(language, ()))
        tried = [(wordings, False), (wordings, True), *(([each], False) for each in others)]
        names = [
            *(shelf_name(goods.food, each, language, aside) for each, aside in tried),
            *names,
            *goods.food.names["cs"],
        ]
    named = (Goods.named(name, None, foods) for name in names)
    return next((each for each in named if each.key == goods.key), goods.with_amount(None))


def _window(goods: Goods, ask: _Ask, today: date) -> tuple[date, date] | None:
    day = ask.claim.demand.date
    if not day or lasts(goods, today, day) or freezes(goods):
        return None
    return day - timedelta(days_kept(goods) or 0), day


def _by_measure(asks: list[_Ask]) -> list[list[_Ask]]:
    """One group, unless some amounts cannot be weighed: a roast and 300 g of pork."""

    def measure(ask: _Ask) -> str | None:
        amount = ask.goods.amount
        return amount and ("g" if can_be_weighed(amount, ask.goods.food) else amount.base)

    first = next(filter(None, map(measure, asks)), None)
    return _grouped(asks, lambda ask: measure(ask) or first)


def _line(goods: Goods, asks: list[_Ask], buy_from: date | None) -> Line:
    amounts, food = [ask.goods.amount for ask in asks if ask.goods.amount], goods.food
    units, marks = {amount.unit for amount in amounts}, asks[0].wording.marks
    is_fresh_herb = bool(food and food.kind == "herb" and "fresh" in marks)
    unit = sold_in(units, food, is_fresh_herb, "tinned" in marks or "dried" in marks) if units else ""
    shares = []
    for same in _grouped(asks, lambda ask: ask.claim.demand.occasion):
        values = [value_in(ask.goods.amount, unit, ask.goods.food) for ask in same if ask.goods.amount]
        total = sum(filter(None, values), Fraction(0))
        amount = share_sized(Amount(total, unit)) if total else None
        is_estimated = any(ask.claim.need.is_estimated for ask in same)
        shares.append(Share(*same[0].claim.demand.occasion, amount, is_estimated))
    shares.sort(key=lambda share: (share.date or date.min, share.slug))
    is_dried_herb = bool(food and food.kind == "herb" and "dried" in marks)
    staple = is_dried_herb or (not is_fresh_herb and is_staple(food, amounts))
    large = min(units) if units in ({"kg"}, {"l"}) else None
    return Line(
        goods,
        in_fresh_packs(goods, shares),
        [ask.claim for ask in asks],
        buy_from,
        staple and not buy_from,
        large,
    )
