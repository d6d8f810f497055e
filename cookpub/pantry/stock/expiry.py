"""What freezing, thawing, moving and opening do to a food's date. None of them makes old food new."""

from datetime import date, timedelta
from typing import NamedTuple

from cookpub.pantry.goods import Goods
from cookpub.pantry.shelf_life import DISH_DAYS, days_once_opened, days_once_thawed, needs_the_cold
from cookpub.pantry.stock.items import BEST_BEFORE, USE_BY, usual_date_kind

# What keeps this long once opened, such as jam, only loses its best.
_MONTH = 30


class Keeping(NamedTuple):
    """Where a food is, until when, and what has been done to it."""

    zone: str
    expires: date | None = None
    kind: str | None = None
    is_estimated: bool = False
    opened: date | None = None
    frozen: date | None = None
    thawed: date | None = None
    # The days that it had left when it was frozen.
    days_saved: int | None = None
    # For what was opened after its best-before date, which stays.
    use_by: date | None = None

    @property
    def last_day(self) -> date | None:
        return self.expires if self.kind == USE_BY else self.use_by

    def is_spoiled(self, day: date) -> bool:
        return self.last_day is not None and self.last_day < day


def moved(goods: Goods, keeping: Keeping, zone: str, day: date) -> Keeping:
    """How a food keeps once it is put in another zone on that day."""
    there = keeping._replace(zone=zone)
    if zone == keeping.zone:
        return keeping
    if keeping.is_spoiled(day):
        return there
    if zone == "frozen":
        return _frozen(goods, there, day)
    if keeping.zone == "frozen":
        there = _thawed(goods, there, day)
    elif not keeping.opened:
        there = _at_most(there, day, goods.keeps(zone), usual_date_kind(goods, zone))
    return _at_most(there, day, 0, USE_BY) if is_too_warm(goods, there) else there


def opened(goods: Goods, keeping: Keeping, day: date) -> Keeping:
    """What has only days once it is open goes to the fridge."""
    keeping, days = keeping._replace(opened=day), days_once_opened(goods.food, goods.is_tinned)
    if days is None or keeping.zone in ("frozen", "daily"):
        return keeping
    return _at_most(keeping._replace(zone="cold"), day, days, USE_BY if days < _MONTH else BEST_BEFORE)


def is_too_warm(goods: Goods, keeping: Keeping) -> bool:
    if keeping.zone in ("cold", "frozen"):
        return False
    if keeping.opened and (days := days_once_opened(goods.food, goods.is_tinned)) and days < _MONTH:
        return True
    return goods.is_cooked or bool(goods.food and needs_the_cold(goods.food) and not goods.keeps_long)


def _frozen(goods: Goods, keeping: Keeping, day: date) -> Keeping:
    until = keeping.expires
    keeping = keeping._replace(frozen=day, days_saved=(until - day).days if until else None, use_by=None)
    days = goods.keeps("frozen")
    if days is None and keeping.kind == USE_BY:  # An opened tin is a cooked dish.
        days = DISH_DAYS["frozen"]
    if days is None or (keeping.expires and keeping.expires >= day + timedelta(days)):
        return keeping
    return keeping._replace(expires=day + timedelta(days), kind=BEST_BEFORE, is_estimated=True)


def _thawed(goods: Goods, keeping: Keeping, day: date) -> Keeping:
    saved, days = keeping.days_saved, days_once_thawed(goods.food)
    is_perishable = days is not None or bool(keeping.opened and days_once_opened(goods.food, goods.is_tinned))
    if days is None:
        days = goods.keeps(keeping.zone) if saved is None else saved
    elif saved is not None:
        # Food frozen on its last day gets one to thaw in, but not by going in and out.
        is_first_time = saved <= 0 and not keeping.thawed and keeping.frozen != day
        days = 1 if is_first_time else min(days, saved)
    after = keeping._replace(thawed=day, days_saved=None)
    if days is None or (
        keeping.kind != USE_BY and keeping.expires == day + timedelta(days) and not is_perishable
    ):
        return after
    if keeping.kind != USE_BY:  # The freezer's date was only about its quality.
        after = after._replace(expires=None)
    return _at_most(after, day, days, USE_BY if is_perishable else usual_date_kind(goods, keeping.zone))


def _at_most(keeping: Keeping, day: date, days: int | None, kind: str) -> Keeping:
    """With its date brought forward, if so many days end sooner. A use-by date stays one."""
    if days is None:
        return keeping
    limit, kind = day + timedelta(days), USE_BY if keeping.kind == USE_BY else kind
    if not keeping.expires or limit < keeping.expires:
        return keeping._replace(expires=limit, kind=kind, is_estimated=True)
    if kind == USE_BY and keeping.kind != USE_BY:
        return keeping._replace(use_by=min(limit, keeping.use_by or limit))
    return keeping
