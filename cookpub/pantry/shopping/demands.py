"""The recipes that the list is shopping for, and which of their needs are seen to already."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import Literal, NamedTuple

from cookpub.pantry.goods import amount_from, amount_json
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen, date_in
from cookpub.quantities.amounts import Amount
from cookpub.quantities.json_numbers import STORED_PLACES, json_number

# A recipe with no date is taken for cooked so many days after it was last shopped for.
CLAIM_DAYS = 7
# Why a need is not on a line of its own. The first only notes that it leans on a line added by hand.
LISTED, TICKED, BOUGHT, REMOVED = "listed", "ticked", "bought", "removed"

# A recipe's slug, and its day if it has one.
Occasion = tuple[str, date | None]


class PlainSide(NamedTuple):
    # Its name, with its amount if one was given.
    food: str
    servings: Fraction | None


class Demand(NamedTuple):
    # For a meal that has no recipe, the name of its plain food.
    slug: str
    date: "date | None" = None
    meal: str | None = None
    # None for the recipe as it is written.
    servings: Fraction | None = None
    source: Literal["menu", "recipes"] = "recipes"
    sides: tuple[PlainSide, ...] = ()
    # The dish itself is cooked already.
    only_sides: bool = False

    @property
    def occasion(self) -> Occasion:
        return self.slug, self.date

    def as_json(self) -> Json:
        day, servings = self.date and self.date.isoformat(), json_number(self.servings, STORED_PLACES)
        record = {
            "slug": self.slug,
            "date": day,
            "meal": self.meal,
            "servings": servings,
            "source": self.source,
        }
        sides = [{"food": food, "servings": json_number(count, STORED_PLACES)} for food, count in self.sides]
        return record | ({"sides": sides, "onlySides": self.only_sides} if sides else {})


class Share(NamedTuple):
    """What one recipe, on one day, takes of a line."""

    slug: str
    date: date | None
    amount: Amount | None
    is_estimated: bool = False

    @classmethod
    def stored(cls, record: Json, kitchen: Kitchen) -> "Share":
        return cls(*occasion_of(record, kitchen), amount_from(record.get("quantity")), "estimated" in record)

    @property
    def occasion(self) -> Occasion:
        return self.slug, self.date

    def as_json(self) -> Json:
        day = self.date and self.date.isoformat()
        marks = {"estimated": True} if self.is_estimated else {}
        return {"slug": self.slug, "date": day, "quantity": amount_json(self.amount), **marks}


def occasion_of(record: Json, kitchen: Kitchen) -> Occasion:
    return record["slug"], date_in(record, "date", kitchen.shopping.path)


def demands(kitchen: Kitchen) -> list[Demand]:
    return [demand_in(record, kitchen) for record in _records(kitchen, "demands")]


def menu_demands(kitchen: Kitchen) -> list[Demand]:
    """What the list holds of the menu, from today on."""
    return [each for each in demands(kitchen) if each.source == "menu" and not _is_past(each, kitchen)]


def met_by_cooking(kitchen: Kitchen, slug: str, day: date) -> list[Json]:
    """The recipe's demands for that day, or else those for no day that the list had by then."""
    path = kitchen.shopping.path
    held = [record for record in _records(kitchen, "demands") if record["slug"] == slug]
    return [record for record in held if date_in(record, "date", path) == day] or [
        record for record in held if not record.get("date") and (date_in(record, "added", path) or day) <= day
    ]


def listed_on(kitchen: Kitchen, slug: str, day: date) -> date | None:
    """When the list began to shop for the recipe as it is cooked that day."""
    met = met_by_cooking(kitchen, slug, day)
    return date_in(met[-1], "added", kitchen.shopping.path) if met else None


def restore(kitchen: Kitchen, met: list[Json], were_settled: list[Json]) -> list[Demand]:
    """Puts back the first of the demands that a cooking `met`, which is the one that it ended."""
    before = [demand_in(record, kitchen) for record in met]
    if sum(each.occasion == before[0].occasion for each in demands(kitchen) if before) < len(before):
        _store(kitchen, "demands", [*_records(kitchen, "demands"), met[0]])
        held = settled(kitchen)
        _store(kitchen, "settled", held + [record for record in were_settled if record not in held])
    return before


def replace_demands(kitchen: Kitchen, goes: Callable[[Demand], bool], new: Sequence[Demand] = ()) -> None:
    """One that comes again keeps its record. A dish that only moves keeps what was settled for it."""
    waiting, kept, gone = [each.as_json() for each in new], [], []
    for record in _records(kitchen, "demands"):
        demand = demand_in(record, kitchen)
        if not goes(demand):
            kept.append(record)
        elif demand.as_json() in waiting:
            waiting.remove(demand.as_json())
            kept.append(record)
        else:
            gone.append(demand.occasion)
    _store(kitchen, "demands", kept + [each | {"added": kitchen.today.isoformat()} for each in waiting])
    live = {each.occasion for each in demands(kitchen)}
    arrived = [each for each in waiting if occasion_of(each, kitchen) not in gone]
    for slug, day in (occasion for occasion in dict.fromkeys(gone) if occasion not in live):
        if moved := next((each for each in arrived if each["slug"] == slug), None):
            arrived.remove(moved)
            for record in settled(kitchen, (slug, day)):
                record["date"] = moved["date"]
    unsettle(kitchen, lambda record: occasion_of(record, kitchen) not in live)


def drop_one(kitchen: Kitchen, demand: Demand) -> None:
    """Of two batches, the other stays."""
    rest = demands(kitchen)
    rest.remove(demand)
    replace_demands(kitchen, lambda _: True, rest)


def lapse(kitchen: Kitchen, still_listed: set[Occasion]) -> None:
    replace_demands(kitchen, lapsed(kitchen, still_listed).__contains__)


def lapsed(kitchen: Kitchen, still_listed: set[Occasion]) -> list[Demand]:
    """Those whose day is past, and undated ones that were shopped for long ago."""
    oldest, path = kitchen.today - timedelta(CLAIM_DAYS), kitchen.shopping.path
    lately = still_listed | {
        occasion_of(record, kitchen)
        for record in (*_records(kitchen, "demands"), *settled(kitchen))
        if record.get("why") != LISTED and (date_in(record, "added", path) or kitchen.today) >= oldest
    }
    return [
        each
        for each in demands(kitchen)
        if (_is_past(each, kitchen) if each.date else each.occasion not in lately)
    ]


def settled(kitchen: Kitchen, occasion: Occasion | None = None) -> list[Json]:
    """They outlive their lines, so that clearing the list brings nothing back."""
    records = _records(kitchen, "settled")
    return [record for record in records if not occasion or occasion_of(record, kitchen) == occasion]


def settle(kitchen: Kitchen, name: str, shares: Iterable[Share], why: str, line: str | None = None) -> None:
    more = {"line": line} if why == LISTED else {"added": kitchen.today.isoformat()}
    new = [share.as_json() | {"name": name, "why": why} | more for share in shares]
    _store(kitchen, "settled", settled(kitchen) + new)


def unsettle(kitchen: Kitchen, goes: Callable[[Json], bool]) -> None:
    _store(kitchen, "settled", [record for record in settled(kitchen) if not goes(record)])


def rename_recipe(kitchen: Kitchen, old: str, new: str) -> None:
    sections = kitchen.shopping.data["categories"].values()
    shares = [
        share for each in sections for line in each.get("items") or [] for share in line.get("for") or []
    ]
    for record in (*_records(kitchen, "demands"), *settled(kitchen), *shares):
        if record["slug"] == old:
            record["slug"] = new


def _is_past(demand: Demand, kitchen: Kitchen) -> bool:
    return bool(demand.date and demand.date < kitchen.today)


def demand_in(record: Json, kitchen: Kitchen) -> Demand:
    source: Literal["menu", "recipes"] = "menu" if record.get("source") == "menu" else "recipes"
    sides = tuple(PlainSide(each["food"], _servings_in(each)) for each in record.get("sides") or ())
    slug, day = occasion_of(record, kitchen)
    return Demand(
        slug, day, record.get("meal"), _servings_in(record), source, sides, bool(record.get("onlySides"))
    )


def _servings_in(record: Json) -> Fraction | None:
    servings = Fraction(record.get("servings") or 0).limit_denominator(1000)
    return servings if servings > 0 else None


def _records(kitchen: Kitchen, key: str) -> list[Json]:
    return list(kitchen.shopping.data.get(key) or [])


def _store(kitchen: Kitchen, key: str, records: list[Json]) -> None:
    if records or key in kitchen.shopping.data:
        kitchen.shopping.data[key] = records
