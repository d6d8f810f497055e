"""What is at home, and how long it keeps."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from cookpub.foods.catalogue import Foods
from cookpub.foods.naming import unknown_key
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import NO_ZONE, Kitchen, date_in
from cookpub.pantry.products import is_taught
from cookpub.pantry.shelf_life import days_once_opened, days_once_thawed
from cookpub.quantities.dates import parse_date

USE_BY, BEST_BEFORE = "use-by", "best-before"
SOON_DAYS = 3


@dataclass(frozen=True, eq=False)
class StockItem:
    record: Json
    zone: str
    goods: Goods
    expires: date | None
    # For what was opened too near its best-before date to get a new one.
    use_by: date | None = None

    @cached_property
    def name_key(self) -> str:
        """The same for every form of its name, whatever food that is taken for."""
        return unknown_key(self.goods.name)

    @property
    def recipe(self) -> str | None:
        """The slug of the recipe whose leftovers it is."""
        return self.goods.recipe

    @property
    def bought(self) -> date | None:
        """None where nobody said: the day that it was entered may be a later one."""
        return None if self.record.get("boughtEstimated") else day_in(self.record, "bought")

    @property
    def is_estimated(self) -> bool:
        return bool(self.record.get("estimated") or (self.expires and not self.record.get("expires")))

    @property
    def is_tea(self) -> bool:
        return bool(self.goods.food and self.goods.food.group == "tea")

    @property
    def is_used_up(self) -> bool:
        return self.goods.amount is not None and self.goods.amount.value <= 0

    @property
    def date_kind(self) -> str | None:
        """Past use-by is unsafe; past best-before is only past its best."""
        if self.record.get("dateKind") in (USE_BY, BEST_BEFORE):
            return str(self.record["dateKind"])
        return usual_date_kind(self.goods, self.zone) if self.expires else None

    def dated_on(self, day: date) -> tuple[date | None, str | None]:
        """The date that counts, and its kind. An open pack's use-by date takes over once it has come."""
        return (self.use_by, USE_BY) if self.use_by and self.use_by <= day else (self.expires, self.date_kind)

    def days_left(self, day: date) -> int | None:
        """0 on the date itself. Tea never falls due: it only ages."""
        due, _ = self.dated_on(day)
        return None if not due or self.is_tea or self.is_used_up else (due - day).days

    @property
    def last_day(self) -> date | None:
        """Only a use-by date ends a food's life."""
        if self.is_tea or self.is_used_up:
            return None
        return self.expires if self.date_kind == USE_BY else self.use_by

    def may_be_overdue(self, day: date) -> bool:
        """Whether its date is only a guess at something that a cook can judge by eye."""
        food, record = self.goods.food, self.record
        if not food or not self.is_estimated or record.get("opened") or record.get("thawed"):
            return False
        is_harmless = food.group in ("vegetables", "tubers", "fruit") or food.kind in ("herb", "bread")
        return is_harmless and day <= (day_in(record, "labelDate") or day)

    def is_spoiled(self, day: date) -> bool:
        return self.last_day is not None and self.last_day < day

    def status(self, day: date) -> str:
        left = self.days_left(day)
        return "fresh" if left is None or left > SOON_DAYS else "expired" if left < 0 else "expiring_soon"


def usual_date_kind(goods: Goods, zone: str) -> str:
    return BEST_BEFORE if zone in ("frozen", "daily") or goods.keeps_long else USE_BY


def stock_items(kitchen: Kitchen, only: Callable[[Json], object] = bool) -> list[StockItem]:
    """`only` passes over records before their names are read, which is the slow part."""
    file = kitchen.stock
    return [
        item_of(record, zone, kitchen.foods, file.path)
        for zone, section in file.data["zones"].items()
        for record in section.get("items") or []
        if only(record)
    ]


def item_of(record: Json, zone: str, foods: Foods, path: str) -> StockItem:
    """What was not known when it was stocked gets its place and date here, for as long as it is known."""
    goods, expires, had_no_place = goods_in(record, foods), date_in(record, "expires", path), zone == NO_ZONE
    zone = goods.usual_zone or zone if had_no_place else zone
    if goods.food and not expires and (had_no_place or is_taught(goods.name, foods)):
        expires = _estimated_date(record, goods, zone)
    return StockItem(record, zone, goods, expires, date_in(record, "useBy", path))


def _estimated_date(record: Json, goods: Goods, zone: str) -> date | None:
    """The earliest of the limits that its purchase, its thawing and its opening set."""
    limits = [(day_in(record, "bought"), goods.keeps(zone))]
    if zone != "frozen" and (thawed := day_in(record, "thawed")):
        days = days_once_thawed(goods.food)
        limits = [(thawed, goods.keeps(zone) if days is None else days)]
    if zone != "frozen":
        limits.append((day_in(record, "opened"), days_once_opened(goods.food, goods.is_tinned)))
    return min((day + timedelta(days) for day, days in limits if day and days is not None), default=None)


def goods_in(record: Json, foods: Foods) -> Goods:
    if not (isinstance(slug := record.get("recipe"), str) and slug):
        return Goods.stored(record, foods).as_sold()
    serving = (size for size in map(amount_from, record.get("servingSize") or ()) if size and size.value > 0)
    return Goods.leftovers(slug, record["name"], amount_from(record.get("quantity")), serving)


def day_in(record: Json, key: str) -> date | None:
    try:
        return parse_date(str(record[key])) if record.get(key) else None
    except ValueError:  # Another tool's spelling of it must not hide the stock.
        return None


def drop(kitchen: Kitchen, item: StockItem) -> None:
    for section in kitchen.stock.data["zones"].values():
        if records := section.get("items"):
            records[:] = [record for record in records if record is not item.record]


def earliest_first(items: list[StockItem]) -> list[StockItem]:
    """Of two with one date, the open one."""

    def order(item: StockItem) -> tuple[date, bool, str]:
        return item.expires or date.max, not item.record.get("opened"), str(item.record.get("bought") or "")

    return sorted(items, key=order)


def at_home(kitchen: Kitchen, only: Callable[[Json], object] = bool) -> list[StockItem]:
    """What is not used up, earliest expiry first."""
    return earliest_first([item for item in stock_items(kitchen, only) if not item.is_used_up])


def usable(kitchen: Kitchen) -> list[StockItem]:
    """What can be eaten today, earliest expiry first."""
    return [item for item in at_home(kitchen) if not item.is_spoiled(kitchen.today)]


def expiring(kitchen: Kitchen, days: int = SOON_DAYS) -> list[StockItem]:
    """Most urgent first: chicken due tomorrow comes before rice a year past its best."""
    due = [
        item
        for item in stock_items(kitchen)
        if (left := item.days_left(kitchen.today)) is not None and left <= days
    ]
    return sorted(earliest_first(due), key=lambda item: not item.last_day)


def spoiling_between(kitchen: Kitchen, first: date, last: date) -> list[StockItem]:
    """Raw food only, earliest first."""

    def may_be_due(record: Json) -> bool:
        due = date_in(record, "useBy" if record.get("useBy") else "expires", kitchen.stock.path)
        return (not due or first <= due <= last) and not record.get("recipe")

    return [item for item in at_home(kitchen, may_be_due) if item.last_day and first <= item.last_day <= last]


def probe_is_due(kitchen: Kitchen) -> bool:
    """Whether to ask, once, about the oils, grains and dry goods that nobody thinks to enter."""
    has_staples = any(
        item.goods.food and item.goods.food.long_cycle and not item.is_tea for item in stock_items(kitchen)
    )
    return not has_staples and kitchen.stock.data["meta"].get("longCycleProbed") is not True


def end_probe(kitchen: Kitchen) -> None:
    kitchen.stock.data["meta"]["longCycleProbed"] = True
