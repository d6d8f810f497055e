"""A tea's log of brews, and what it tells."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from cookpub.notebook import brew_parameters
from cookpub.notebook.brew_parameters import Parameters
from cookpub.notebook.entry import Entry
from cookpub.notebook.log_records import Fields, new_record, records_in, typed
from cookpub.store.header import Value
from cookpub.text.folding import fold, tidy
from cookpub.text.numbers import json_number

BREWS = "brews"


@dataclass(frozen=True)
class Brew:
    date: str | None
    parameters: Parameters
    rating: int | float | None
    note: str | None

    @classmethod
    def read(cls, fields: Fields) -> "Brew":
        return cls(fields.date(), Parameters.read(fields), fields.rating(), fields.note())


@dataclass(frozen=True)
class TypedBrew:
    """A brew as typed. None repeats the last brew's parameter, and an empty text drops it."""

    leaf: str | None = None
    water: str | None = None
    temp: str | None = None
    steeps: str | None = None
    rinse: str | None = None
    vessel: str | None = None
    rating: str | None = None
    note: str | None = None
    day: str | None = None

    def record_after(self, brews: list[Brew], today: date) -> dict[str, Value]:
        last = brews[-1].parameters if brews else Parameters()
        steeps, increment = typed("steeps", self.steeps or None, brew_parameters.parse_steeps) or ((), None)
        if self.steeps is not None:
            last = replace(last, steeps_s=steeps, increment_s=increment)
        given: dict[str, Any] = {
            name: typed(option, text or None, parse)
            for name, option, text, parse in (
                ("leaf_g", "leaf", self.leaf, brew_parameters.parse_grams),
                ("water_ml", "water", self.water, brew_parameters.parse_water),
                ("temp_c", "temp", self.temp, brew_parameters.parse_temperature),
                ("rinse_s", "rinse", self.rinse, brew_parameters.parse_rinse),
                ("vessel", "vessel", self.vessel, tidy),
            )
            if text is not None
        }
        return new_record(today, self.day, replace(last, **given).as_written(), self.rating, self.note)


def brews_of(entry: Entry) -> list[Brew]:
    """Oldest first: by date, then in the file's order. Undated brews count as the oldest."""
    return sorted(map(Brew.read, records_in(entry.document, BREWS)), key=lambda brew: brew.date or "")


def best_brews(brews: list[Brew]) -> list[Brew]:
    """The highest rated brew in each vessel, best first. The later one wins a tie."""
    ranked = reversed(sorted(brews, key=lambda brew: brew.rating or 0))  # noqa: C413 (ties must flip too)
    best: dict[str, Brew] = {}
    for brew in ranked:
        best.setdefault(fold(brew.parameters.vessel or ""), brew)
    return list(best.values())


def brews_json(slug: str, brews: list[Brew]) -> list[dict[str, Any]]:
    best = {id(brew) for brew in best_brews(brews)}
    return [
        {
            "slug": slug,
            "date": brew.date,
            "leaf_g": json_number(brew.parameters.leaf_g),
            "water_ml": json_number(brew.parameters.water_ml),
            "temp_c": json_number(brew.parameters.temp_c),
            "rinse_s": brew.parameters.rinse_s,
            "steeps_s": list(brew.parameters.steeps_s),
            "vessel": brew.parameters.vessel,
            "rating": brew.rating,
            "note": brew.note,
            "best": id(brew) in best,
        }
        for brew in brews
    ]
