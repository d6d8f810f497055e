"""The result of food."""

from dataclasses import field
from datetime import date
from typing import Self

from cookpub.api.results.stock import PantryItem
from cookpub.household.consulting import Consultation, RankedFood
from cookpub.household.consulting import Figures as Figures
from cookpub.result import PYTHON_ONLY, Result


class RecipeName(Result):
    slug: str
    title: str


class FoodAdvice(Result):
    name: str
    # What the name turned out to be: "food", "kind", "group", "fibre" or "unknown".
    about: str
    id: str | None
    # What in the profile rules it out.
    ruled_out: str | None
    properties: list[str]
    flavour: list[str]
    safety: list[str]
    figures: Figures | None
    # The richest in fibre, "fresh" and "dry".
    rankings: dict[str, list[RankedFood]] | None
    recipes: list[RecipeName]
    stock: list[PantryItem]
    unchecked_conditions: list[str]
    disclaimer: str | None
    warnings: list[str] = field(metadata=PYTHON_ONLY)

    @classmethod
    def of(cls, name: str, answer: Consultation, today: date, warnings: list[str]) -> Self:
        subject = answer.subject
        return cls(
            name,
            subject.about,
            subject.id,
            subject.ruled_out,
            **subject.advice,
            figures=subject.figures,
            rankings=subject.rankings,
            recipes=[RecipeName(slug, title) for slug, title in answer.recipes.items()],
            stock=[PantryItem.of(item, today) for item in answer.stock],
            unchecked_conditions=answer.unchecked_conditions,
            disclaimer=answer.disclaimer,
            warnings=warnings,
        )
