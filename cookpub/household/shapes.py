"""The parts of profile.json that cookpub relies on. Any other key may hold anything."""

from typing import Any, Required, TypedDict

from cookpub.pantry.json_file import Json, Number


class Household(TypedDict, total=False):
    persons: Number | None


class Health(TypedDict, total=False):
    conditions: list[str] | None
    familyHistory: list[Any] | None


class Preferences(TypedDict, total=False):
    avoid: list[str] | None
    prefer: list[str] | None


class Rhythm(TypedDict, total=False):
    tripsPerWeek: Number | None


class Template(TypedDict, total=False):
    pattern: Required[str]
    meal: str | None
    confirmed: bool | None


class Exemplar(TypedDict, total=False):
    name: Required[str]
    ingredients: list[Any] | None
    method: str | None
    meal: str | None
    confirmed: bool | None


class Allergy(TypedDict, total=False):
    name: Required[str]
    who: str | None


class OwnEntry(TypedDict):
    name: str
    who: str


class ByPerson(TypedDict, total=False):
    avoid: list[OwnEntry] | None
    conditions: list[OwnEntry] | None


class Profile(TypedDict, total=False):
    meta: Json | None
    language: str | None
    currency: str | None
    dietaryCulture: str | None
    household: Household | None
    meals: list[str] | None
    health: Health | None
    preferences: Preferences | None
    allergies: list[str | Allergy] | None
    byPerson: ByPerson | None
    cookingStyle: list[str] | None
    shoppingRhythm: Rhythm | None
    pairingTemplates: list[Template] | None
    exemplars: list[Exemplar] | None
    rules: list[str] | None
    confirmed: bool | None


class TypedTemplate(Template, total=False):
    id: str | None
    source: str | None


class TypedExemplar(Exemplar, total=False):
    id: str | None
    source: str | None
