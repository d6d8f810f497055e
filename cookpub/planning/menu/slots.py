"""The menu as it is stored: a file for each month, with a record for each meal that has something."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Literal, NamedTuple, Required, TypedDict, cast, get_args

from cookpub.errors import BadFile
from cookpub.household.meals import MEALS, meal_named
from cookpub.pantry.json_file import Json, JsonFile, Number
from cookpub.pantry.kitchen import Kitchen
from cookpub.quantities.dates import parse_date
from cookpub.quantities.days import likely

Kind = Literal["recipe", "leftovers", "note", "out"]
MOST_SERVINGS = 10_000


class When(NamedTuple):
    day: date
    # The meal's place in MEALS, so that these sort.
    turn: int

    @classmethod
    def of(cls, day: date, meal: str) -> "When":
        return cls(day, MEALS.index(meal))

    @property
    def meal(self) -> str:
        return MEALS[self.turn]

    def __str__(self) -> str:
        return f"{self.day}:{self.meal}"


class Slot(NamedTuple):
    when: When
    kind: Kind
    slug: str | None = None
    note: str | None = None
    # Only where someone named a number. The others follow from the household and the leftovers.
    servings: float | None = None
    pinned: bool = False
    reasons: tuple[str, ...] = ()
    # Cooked, or eaten.
    done: bool = False
    # Dishes that were turned down for this meal.
    declined: tuple[str, ...] = ()

    def is_like(self, other: "Slot | None") -> bool:
        return other is not None and (self.kind, self.slug) == (other.kind, other.slug)


class SlotShape(TypedDict, total=False):
    date: Required[str]
    meal: str | None
    kind: str | None
    slug: str | None
    note: str | None
    title: str | None
    servings: Number | None
    pinned: bool | None
    reasons: list[str] | None
    done: bool | None
    declined: list[str] | None


class MonthShape(TypedDict, total=False):
    meals: list[SlotShape] | None


class Calendar:
    def __init__(self, kitchen: Kitchen) -> None:
        self._kitchen = kitchen
        self._months: dict[str, dict[When, tuple[Slot, Json]]] = {}

    def between(self, first: date, last: date) -> dict[When, Slot]:
        """In order, both days included."""
        slots = (slot for month in _months(first, last) for slot in self.month(month))
        return {slot.when: slot for slot in slots if first <= slot.when.day <= last}

    def month(self, month: str) -> list[Slot]:
        return [slot for _, (slot, _) in sorted(self._records(month).items())]

    def put(self, slot: Slot) -> None:
        """Keys that cookpub does not know stay, as long as the dish does."""
        month = f"{slot.when.day:%Y-%m}"
        old, record = self._records(month).get(slot.when, (None, {}))
        if old == slot:
            return
        kept = record if slot.is_like(old) else {}
        record = {key: value for key, value in (kept | _record(slot)).items() if value is not None}
        self._records(month)[slot.when] = slot, record
        self._store(month)

    def clear(self, when: When) -> None:
        if self._records(month := f"{when.day:%Y-%m}").pop(when, None):
            self._store(month)

    def _file(self, month: str) -> JsonFile:
        return self._kitchen.open(f"menu/{month}.json", {"month": month, "meals": []}, MonthShape)

    def _records(self, month: str) -> dict[When, tuple[Slot, Json]]:
        if month not in self._months:
            file = self._file(month)
            slots = slots_in(file.data["meals"], file.path)
            if stray := next((slot for slot in slots if f"{slot.when.day:%Y-%m}" != month), None):
                raise BadFile(file.path, None, f"{stray.when} belongs in {stray.when.day:%Y-%m}.json.")
            pairs = zip(slots, file.data["meals"], strict=True)
            self._months[month] = {slot.when: (slot, record) for slot, record in pairs}
        return self._months[month]

    def _store(self, month: str) -> None:
        self._file(month).data["meals"] = [record for _, (_, record) in sorted(self._months[month].items())]


def slots_in(records: list[Json], path: str, usual_meal: str = "dinner") -> list[Slot]:
    slots: dict[When, Slot] = {}
    for place, record in enumerate(records):
        try:
            slot = _slot(record, usual_meal)
        except ValueError as error:
            raise BadFile(path, None, f"meals[{place}]: {error}.") from error
        if slots.setdefault(slot.when, slot) is not slot:
            raise BadFile(path, None, f"{slot.when} is there twice; keep one.")
    return list(slots.values())


def rename_in_menu(kitchen: Kitchen, old: str, new: str) -> None:
    calendar = Calendar(kitchen)
    for slot in (slot for month in kitchen.names_in("menu") for slot in calendar.month(month)):
        declined = tuple(new if slug == old else slug for slug in slot.declined)
        calendar.put(slot._replace(slug=new if slot.slug == old else slot.slug, declined=declined))


def _slot(record: Json, usual_meal: str) -> Slot:
    """What a person wrote into the file is pinned, unless it says otherwise."""
    day, meal = likely(parse_date(record["date"])), meal_named(record.get("meal") or usual_meal)
    slug, servings = record.get("slug") or None, record.get("servings")
    kind = record.get("kind") or ("recipe" if slug else "note")
    note = record.get("note") or (record.get("title") if kind == "note" else None) or None
    if meal not in MEALS:
        raise ValueError(f'"{meal}" is none of {", ".join(MEALS)}')
    if kind not in get_args(Kind):
        raise ValueError(f'"{kind}" is none of {", ".join(get_args(Kind))}')
    is_dish = kind in ("recipe", "leftovers")
    if (is_dish and not slug) or (kind == "note" and not note):
        raise ValueError('it needs a "slug"' if is_dish else 'it needs a "slug", a "note" or "kind": "out"')
    if servings is not None and not 0 < servings < MOST_SERVINGS:
        raise ValueError(f"{servings} is not a number of servings")
    return Slot(
        When.of(day, meal),
        cast(Kind, kind),
        slug if is_dish else None,
        note,
        servings if is_dish else None,
        pinned=record.get("pinned") is not False,
        reasons=tuple(record.get("reasons") or ()),
        done=bool(record.get("done")),
        declined=tuple(record.get("declined") or ()),
    )


def _record(slot: Slot) -> Json:
    return {
        "date": slot.when.day.isoformat(),
        "meal": slot.when.meal,
        "kind": slot.kind,
        "slug": slot.slug,
        "note": slot.note,
        "servings": slot.servings,
        "pinned": slot.pinned,
        "reasons": list(slot.reasons) or None,
        "done": slot.done or None,
        "declined": list(slot.declined) or None,
    }


def _months(first: date, last: date) -> Iterator[str]:
    day = first.replace(day=1)
    while day <= last:
        yield f"{day:%Y-%m}"
        day = (day + timedelta(31)).replace(day=1)
