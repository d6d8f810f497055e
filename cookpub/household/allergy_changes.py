"""Adding allergies to the profile, and taking them out."""

from typing import Any

from cookpub.errors import CookpubError
from cookpub.foods.allergen_names import allergens_named
from cookpub.household.allergies import named_in, split_names
from cookpub.household.diet import stems
from cookpub.household.profile_changes import Edit, append, drop, entries, understood
from cookpub.household.profile_keys import ALLERGIES, checked_text, list_values
from cookpub.language.folding import fold
from cookpub.pantry.kitchen import Kitchen


def add_allergies(kitchen: Kitchen, typed: str, who: str | None) -> list[Edit]:
    edits = []
    for name in _names(typed):
        label = f"{name} ({who})" if who else name
        if any(fold(_person(each)) == fold(who or "") for each in _allergies_to(kitchen, name)):
            edits.append(Edit("already", ALLERGIES, label))
        else:
            edits += [
                append(kitchen, ALLERGIES, {"name": name, "who": who}, label),
                understood(kitchen, name),
            ]
    return edits


def remove_allergies(kitchen: Kitchen, typed: str, who: str | None) -> list[Edit]:
    """With nobody named: the household's own entry, or else the only person's."""
    edits = []
    for name in _names(typed):
        alike = _allergies_to(kitchen, name)
        found = [each for each in alike if fold(_person(each)) == fold(who or "")]
        if not (found or who) and len(alike) > 1:
            people = ", ".join(map(_person, alike))
            raise CookpubError("ambiguous", f'"{name}" is an allergy of {people}.', "Name one with --who.")
        if not (found := found or ([] if who else alike)):
            cause = f'There is no "{name}" in {ALLERGIES}' + (f" for {who}." if who else ".")
            raise CookpubError(
                "missing", cause, "See `cookpub profile show`; it may be among the conditions."
            )
        edits += drop(kitchen, ALLERGIES, found)
    return edits


def _names(typed: str) -> list[str]:
    texts = list_values(ALLERGIES, checked_text(typed))
    return [name for text in texts for name in named_in(text) or split_names(text)]


def _allergies_to(kitchen: Kitchen, name: str) -> list[Any]:
    def identity(text: str) -> object:
        return allergens_named(text) or stems(text)

    listed = entries(kitchen, ALLERGIES)
    return [
        each for each in listed if identity(each if isinstance(each, str) else each["name"]) == identity(name)
    ]


def _person(allergy: Any) -> str:
    return "" if isinstance(allergy, str) else allergy.get("who") or ""
