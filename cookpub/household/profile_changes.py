"""Changing the profile one entry at a time. Keys that cookpub does not know stay as they are."""

from typing import Any, Literal, NamedTuple

from cookpub.errors import CookpubError
from cookpub.foods.allergen_names import allergen_name, allergens_named
from cookpub.household.allergies import Allergy, named_in, split_names
from cookpub.household.diet import condition_avoided, condition_named, meaning_of, stems
from cookpub.household.profile import name_key, profile_file, read_profile, value_at, whose
from cookpub.household.profile_keys import (
    ALLERGIES,
    AVOID,
    BY_PERSON,
    CONDITIONS,
    DAYS,
    EXEMPLARS,
    LISTS,
    MOST_DAYS,
    PREFER,
    TEMPLATES,
    TRIPS,
    checked_text,
    key_named,
    list_values,
    single_value,
    top_of,
)
from cookpub.language.folding import fold, tidy
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen


class Edit(NamedTuple):
    """A change to one of the profile's keys (the first line of kinds), or a note about it (the others)."""

    kind: Literal[
        "set", "unset", "add", "remove", "update", "confirm",
        "already", "follows", "unknown food", "unknown condition", "ruled out", "allergens", "other allergy",
        "lactose-free", "intolerance",
    ]  # fmt: skip
    key: str
    value: str = ""


def set_value(kitchen: Kitchen, key: str, typed: str) -> list[Edit]:
    """For a key that holds a list, it replaces the whole list."""
    text = checked_text(typed)
    if key in (TEMPLATES, EXEMPLARS, ALLERGIES):
        raise CookpubError("bad_key", f"{key} are added one by one.", f"Use `cookpub profile add {key}`.")
    if key in LISTS:
        _put(kitchen, key, [])
        return add_values(kitchen, key, text)
    _put(kitchen, key, single_value(key, text))
    rhythm = profile_file(kitchen).data.get("shoppingRhythm") or {}
    days = top_of(str(rhythm.get("daysPerTrip")), MOST_DAYS)
    if key == TRIPS and days and not 7 <= days * rhythm["tripsPerWeek"] < 7 + rhythm["tripsPerWeek"]:
        del rhythm["daysPerTrip"]  # or it would override the new number of trips
        return [Edit("set", key, text), Edit("follows", DAYS)]
    return [Edit("set", key, text)]


def add_values(kitchen: Kitchen, key: str, typed: str) -> list[Edit]:
    if key not in LISTS:
        raise CookpubError("bad_key", f"{key} holds one value.", f"Use `cookpub profile set {key} VALUE`.")
    return [
        edit for value in list_values(key, checked_text(typed)) for edit in add_entry(kitchen, key, value)
    ]


def add_entry(kitchen: Kitchen, typed_key: str, value: str) -> list[Edit]:
    key, edits = key_named(typed_key), []
    if has_entry(kitchen, key, value):
        return [Edit("already", key, value)]
    if opposite := {AVOID: PREFER, PREFER: AVOID}.get(key):
        edits += drop(kitchen, opposite, _same_as(kitchen, opposite, value))
    if key == CONDITIONS:
        is_none = condition_named(value) == "none"
        edits += drop(kitchen, key, entries(kitchen, key) if is_none else _same_as(kitchen, key, "none"))
    return [*edits, append(kitchen, key, value, value), *_notes_on(kitchen, key, value)]


def _notes_on(kitchen: Kitchen, key: str, value: str) -> list[Edit]:
    if key in (AVOID, CONDITIONS) and (names := named_in(value)):
        return [understood(kitchen, name) for name in names]
    if _is_lactose(kitchen, value) and key in (AVOID, CONDITIONS):
        return [Edit("lactose-free", key)] if read_profile(kitchen).buys_lactose_free else []
    if key == AVOID and condition_avoided(value, kitchen.foods):
        return []
    if key in (AVOID, PREFER) and not meaning_of(value, kitchen.foods).is_known:
        return [Edit("unknown food", key, value)]
    if key == CONDITIONS and not condition_named(value):
        return [Edit("unknown condition", key, value)]
    return []


def _is_lactose(kitchen: Kitchen, value: str) -> bool:
    return meaning_of(value, kitchen.foods).is_lactose or condition_named(value) == "lactose-intolerance"


def add_own(kitchen: Kitchen, key: str, typed: str, who: str) -> list[Edit]:
    """To what one person avoids, or to their conditions. An allergy goes where it binds the whole table."""
    who, edits = _as_stored(kitchen, who), []
    values = list_values(key, checked_text(typed))
    if all(map(named_in, values)):
        return add_allergies(kitchen, typed, who)
    if any(map(named_in, values)):
        raise CookpubError(
            "ambiguous",
            f'It is not clear which of "{typed[:80]}" are allergies.',
            "Add those by themselves, with `cookpub profile add allergies`.",
        )
    for value in values:
        if _own_entries(kitchen, key, value, who):
            edits.append(Edit("already", key, _label(value, who)))
        else:
            added = append(kitchen, BY_PERSON[key], {"name": value, "who": who}, _label(value, who))
            edits += [added._replace(key=key), *_notes_on(kitchen, key, value)]
    return edits


def remove_own(kitchen: Kitchen, key: str, typed: str, who: str) -> list[Edit]:
    who, edits = read_profile(kitchen).person(who), []
    for value in list_values(key, checked_text(typed)):
        if found := _own_entries(kitchen, key, value, who):
            drop(kitchen, BY_PERSON[key], found)
            edits += [Edit("remove", key, _label(each["name"], who)) for each in found]
        elif named_in(value):
            edits += remove_allergies(kitchen, value, who)
        else:
            cause = f'There is no "{value}" in {key} for {who}.'
            raise CookpubError("missing", cause, "See `cookpub profile show`.")
    return edits


def _own_entries(kitchen: Kitchen, key: str, value: str, who: str | None = None) -> list[Json]:
    """Those of one person, or of anyone."""
    wanted = _identity(kitchen, key, value)
    alike = (
        each for each in entries(kitchen, BY_PERSON[key]) if _identity(kitchen, key, each["name"]) == wanted
    )
    return [each for each in alike if not who or _is_of(each, who)]


def has_entry(kitchen: Kitchen, typed_key: str, value: str) -> bool:
    return bool(_same_as(kitchen, key_named(typed_key), value))


def remove_value(kitchen: Kitchen, key: str, typed: str | None) -> list[Edit]:
    """A single value goes back to its default."""
    if key not in LISTS:
        section, _, name = key.rpartition(".")
        data = profile_file(kitchen).data
        was_set = ((data.get(section) or {}) if section else data).pop(name, None) is not None
        return [Edit("unset", key)] if was_set else []
    text, edits = checked_text(typed or ""), []
    for value in [text] if _same_as(kitchen, key, text) else list_values(key, text):
        found = _same_as(kitchen, key, value)
        if not found and key in BY_PERSON and (own := _own_entries(kitchen, key, value)):
            people = ", ".join(map(_person, own))
            raise CookpubError(
                "missing", f'"{value}" is in {key} only for {people}.', "Say whose, with --who."
            )
        if not found:
            raise CookpubError("missing", f'There is no "{value}" in {key}.', "See `cookpub profile show`.")
        if len(found) > 1 and key in (TEMPLATES, EXEMPLARS):
            ids = ", ".join(f"{each.get('id')} ({each.get('meal')})" for each in found)
            raise CookpubError(
                "ambiguous", f'"{value}" is in {key} {len(found)} times.', f"Give an id: {ids}"
            )
        edits += drop(kitchen, key, found)
    return edits


def confirm(kitchen: Kitchen) -> list[Edit]:
    _put(kitchen, "confirmed", True)
    return [Edit("confirm", "confirmed")]


def entries(kitchen: Kitchen, key: str) -> list[Any]:
    return list(value_at(profile_file(kitchen).data, key) or [])


def append(kitchen: Kitchen, key: str, entry: str | Json, label: str) -> Edit:
    _put(kitchen, key, [*entries(kitchen, key), entry])
    return Edit("add", key, label)


def drop(kitchen: Kitchen, key: str, unwanted: list[Any]) -> list[Edit]:
    if unwanted:
        _put(kitchen, key, [entry for entry in entries(kitchen, key) if entry not in unwanted])
    labels = (
        each.get("name") or each.get("pattern") if isinstance(each, dict) else each for each in unwanted
    )
    return [Edit("remove", key, str(label)) for label in labels]


def understood(kitchen: Kitchen, name: str) -> Edit:
    """What an allergy to something is taken to rule out."""
    allergy = Allergy.to(name, None, kitchen.foods)
    if allergy.allergens:
        return Edit("allergens", name, " and ".join(allergen_name(id, "en") for id in allergy.allergens))
    is_known = allergy.meaning and allergy.meaning.is_known
    return Edit("other allergy", name) if is_known else Edit("unknown food", name, name)


def _put(kitchen: Kitchen, key: str, value: Any) -> None:
    data = profile_file(kitchen).data
    section, _, name = key.rpartition(".")
    if section:
        data[section] = data.get(section) or {}
        data = data[section]
    data[name] = value


def _identity(kitchen: Kitchen, key: str, text: str) -> object:
    if key in (AVOID, PREFER) and (meaning := meaning_of(text, kitchen.foods)).is_known:
        return meaning.marks, meaning.food, meaning.is_exclusion
    if key == CONDITIONS and (condition := condition_named(text)):
        return condition
    return fold(tidy(text)) if key == "rules" else stems(text) or text


def _same_as(kitchen: Kitchen, key: str, value: str) -> list[Any]:
    if key in (TEMPLATES, EXEMPLARS):
        fields = ("id", "name", "pattern", "source")
        return [
            record
            for record in entries(kitchen, key)
            if fold(value) in {fold(tidy(str(record.get(name) or ""))) for name in fields} - {"user"}
        ]
    wanted = _identity(kitchen, key, value)
    return [entry for entry in entries(kitchen, key) if _identity(kitchen, key, entry) == wanted]


def add_allergies(kitchen: Kitchen, typed: str, who: str | None) -> list[Edit]:
    who, edits = who and _as_stored(kitchen, who), []
    for name in _names(typed):
        label = _label(name, who)
        if any(_is_of(each, who) for each in _allergies_to(kitchen, name)):
            edits.append(Edit("already", ALLERGIES, label))
        else:
            edits += [
                append(kitchen, ALLERGIES, {"name": name, "who": who}, label),
                understood(kitchen, name),
                *([Edit("intolerance", ALLERGIES)] if _is_lactose(kitchen, name) else []),
            ]
    return edits


def remove_allergies(kitchen: Kitchen, typed: str, who: str | None) -> list[Edit]:
    """With no `who`, it removes the household's own entry, or else that of the only person who has it."""
    edits = []
    for name in _names(typed):
        alike = _allergies_to(kitchen, name)
        found = [each for each in alike if _is_of(each, who)]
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

    return [each for each in entries(kitchen, ALLERGIES) if identity(whose(each)[0]) == identity(name)]


def _person(entry: str | Json) -> str:
    return whose(entry)[1] or ""


def _is_of(entry: str | Json, who: str | None) -> bool:
    return name_key(_person(entry)) == name_key(who or "")


def _as_stored(kitchen: Kitchen, who: str) -> str:
    """A name keeps its first spelling."""
    listed = (entry for key in (ALLERGIES, *BY_PERSON.values()) for entry in entries(kitchen, key))
    return next((_person(entry) for entry in listed if _is_of(entry, who)), who)


def _label(name: str, who: str | None) -> str:
    return f"{name} ({who})" if who else name
