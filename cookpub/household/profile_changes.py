"""Growing the profile a fact at a time. Keys that we do not know stay as they are."""

import re
from typing import Any

from cookpub.errors import CookpubError
from cookpub.household.diet import condition_named, meaning_of, stems
from cookpub.household.profile import MOST_DAYS, MOST_PERSONS, MOST_TRIPS, profile_file, top_of, value_at
from cookpub.pantry.json_file import Json, parse
from cookpub.pantry.kitchen import Kitchen
from cookpub.text.folding import fold, tidy

AVOID, PREFER, CONDITIONS = "preferences.avoid", "preferences.prefer", "health.conditions"
TRIPS, DAYS = "shoppingRhythm.tripsPerWeek", "shoppingRhythm.daysPerTrip"
TEMPLATES, EXEMPLARS = "pairingTemplates", "exemplars"
LISTS = (AVOID, PREFER, CONDITIONS, "health.familyHistory", "cookingStyle", "rules", TEMPLATES, EXEMPLARS)
_COUNTS = {"household.persons": MOST_PERSONS, TRIPS: MOST_TRIPS, DAYS: MOST_DAYS}
KEYS = (*_COUNTS, "language", "dietaryCulture", *LISTS, "preferences.notes", "health.notes", "confirmed")
LONGEST = 5000
_SPELLINGS = {fold(spelled): key for key in KEYS for spelled in (key, key.rpartition(".")[2])} | {
    "household": "household.persons",
    "culture": "dietaryCulture",
    "style": "cookingStyle",
    "template": TEMPLATES,
    "templates": TEMPLATES,
    "exemplar": EXEMPLARS,
    "condition": CONDITIONS,
    "rule": "rules",
    "notes": "preferences.notes",
    "trips": TRIPS,
    "days": DAYS,
}
_CHOICES: dict[str, dict[Any, str]] = {
    "language": {"cs": "cs cz czech cestina cesky", "en": "en english", "zh": "zh chinese 中文"},
    "confirmed": {True: "true yes ano 1", False: "false no ne 0"},
}


def key_named(typed: str) -> str:
    if key := _SPELLINGS.get(re.sub("[-_ ]", "", fold(typed))):
        return key
    raise CookpubError("bad_key", f'The profile has no "{typed[:80]}".', f"Its keys: {', '.join(KEYS)}.")


def set_value(kitchen: Kitchen, typed_key: str, typed: str) -> None:
    """Of a list, it replaces the whole."""
    key, text = key_named(typed_key), checked_text(typed)
    if key in (TEMPLATES, EXEMPLARS):
        raise CookpubError("bad_key", f"{key} are added one by one.", f"Use `cookpub profile add {key}`.")
    if key in LISTS:
        _put(kitchen, key, [])
        add_values(kitchen, key, text)
    else:
        _put(kitchen, key, _typed_value(key, text))
        noted(kitchen, f"set {key}", f"{key} is {text}")
    rhythm = profile_file(kitchen).data.get("shoppingRhythm") or {}
    days = top_of(str(rhythm.get("daysPerTrip")), MOST_DAYS)
    if key == TRIPS and days and not 7 <= days * rhythm["tripsPerWeek"] < 7 + rhythm["tripsPerWeek"]:
        del rhythm["daysPerTrip"]  # or it would outvote the new number of trips
        kitchen.change.notes.append(f"{DAYS} now follows from it")
    kitchen.change.message = f"set {key} in the profile"


def add_values(kitchen: Kitchen, typed_key: str, typed: str) -> None:
    key = key_named(typed_key)
    if key not in LISTS:
        raise CookpubError("bad_key", f"{key} holds one value.", f"Use `cookpub profile set {key} VALUE`.")
    for value in _values(key, checked_text(typed)):
        add_entry(kitchen, key, value)


def add_entry(kitchen: Kitchen, typed_key: str, value: str) -> None:
    key = key_named(typed_key)
    if has_entry(kitchen, key, value):
        kitchen.change.notes.append(f"{key} already has {value}")
        return
    if opposite := {AVOID: PREFER, PREFER: AVOID}.get(key):
        drop(kitchen, opposite, _same_as(kitchen, opposite, value))
    if key == CONDITIONS:
        is_none = condition_named(value) == "none"
        drop(kitchen, key, entries(kitchen, key) if is_none else _same_as(kitchen, key, "none"))
    append(kitchen, key, value, value)
    if key in (AVOID, PREFER) and not meaning_of(value, kitchen.foods).is_known:
        kitchen.change.notes.append(f'"{value}" is not in the foods table; it is matched by name alone.')
    if key == CONDITIONS and not condition_named(value):
        kitchen.change.notes.append(f'No foods are ruled out for "{value}"; add them to avoid yourself.')


def has_entry(kitchen: Kitchen, typed_key: str, value: str) -> bool:
    return bool(_same_as(kitchen, key_named(typed_key), value))


def remove_value(kitchen: Kitchen, typed_key: str, typed: str | None) -> None:
    """A single value goes back to its default."""
    key = key_named(typed_key)
    if key not in LISTS:
        section, _, name = key.rpartition(".")
        data = profile_file(kitchen).data
        if ((data.get(section) or {}) if section else data).pop(name, None) is not None:
            noted(kitchen, f"unset {key}", f"{key} is back to its default")
        return
    text = checked_text(typed or "")
    for value in [text] if _same_as(kitchen, key, text) else _values(key, text):
        found = _same_as(kitchen, key, value)
        if not found:
            raise CookpubError("missing", f'There is no "{value}" in {key}.', "See `cookpub profile show`.")
        if len(found) > 1 and key in (TEMPLATES, EXEMPLARS):
            ids = ", ".join(f"{each.get('id')} ({each.get('meal')})" for each in found)
            raise CookpubError(
                "ambiguous", f'"{value}" is in {key} {len(found)} times.', f"Give an id: {ids}"
            )
        drop(kitchen, key, found)


def confirm(kitchen: Kitchen) -> None:
    _put(kitchen, "confirmed", True)
    kitchen.change.message = "confirm the profile"
    kitchen.change.notes.append("The profile is confirmed.")


def entries(kitchen: Kitchen, key: str) -> list[Any]:
    return list(value_at(profile_file(kitchen).data, key) or [])


def append(kitchen: Kitchen, key: str, entry: str | Json, label: str) -> None:
    _put(kitchen, key, [*entries(kitchen, key), entry])
    noted(kitchen, f"add to {key}", f"Added to {key}: {label}")


def drop(kitchen: Kitchen, key: str, unwanted: list[Any]) -> None:
    for entry in unwanted:
        _put(kitchen, key, [other for other in entries(kitchen, key) if other != entry])
        label = entry.get("name") or entry.get("pattern") if isinstance(entry, dict) else entry
        noted(kitchen, f"remove from {key}", f"Removed from {key}: {label}")


def noted(kitchen: Kitchen, action: str, note: str) -> None:
    kitchen.change.message = f"{action} in the profile"
    kitchen.change.notes.append(note)


def checked_text(typed: str) -> str:
    if not 0 < len(text := tidy(typed)) <= LONGEST:
        raise CookpubError("bad_value", f"Give a value, of at most {LONGEST} characters.")
    return text


def _put(kitchen: Kitchen, key: str, value: Any) -> None:
    data = profile_file(kitchen).data
    section, _, name = key.rpartition(".")
    if section:
        data[section] = data.get(section) or {}
        data = data[section]
    data[name] = value


def _typed_value(key: str, text: str) -> Any:
    if most := _COUNTS.get(key):
        top, is_range = top_of(text, most), not text.isdigit()
        if not top or (is_range and key != DAYS):
            raise CookpubError("bad_value", f'{key} must be a whole number from 1 to {most}, not "{text}".')
        return "-".join(re.findall("[0-9]+", text.removesuffix(".0"))) if key == DAYS else top
    for value, spellings in _CHOICES.get(key, {}).items():
        if fold(text) in spellings.split():
            return value
    if key in _CHOICES:
        raise CookpubError("bad_value", f"{key} must be one of {', '.join(map(str, _CHOICES[key])).lower()}.")
    return text


def _values(key: str, text: str) -> list[str]:
    if text.startswith(('["', "[]", "[ ")):
        values = parse(f'{{"list": {text}}}', "the value", {"list": [str]})["list"]
    else:
        values = [text] if key in ("rules", TEMPLATES, EXEMPLARS) else re.split("[,;，、；]", text)
    return [tidy(value) for value in values if value.strip()]


def _same_as(kitchen: Kitchen, key: str, value: str) -> list[Any]:
    def identity(text: str) -> object:
        if key in (AVOID, PREFER) and (meaning := meaning_of(text, kitchen.foods)).is_known:
            return meaning.marks, meaning.food, meaning.is_exclusion
        if key == CONDITIONS and (condition := condition_named(text)):
            return condition
        return fold(tidy(text)) if key == "rules" else stems(text) or text

    if key in (TEMPLATES, EXEMPLARS):
        fields = ("id", "name", "pattern", "source")
        return [
            record
            for record in entries(kitchen, key)
            if fold(value) in {fold(tidy(str(record.get(name) or ""))) for name in fields} - {"user"}
        ]
    wanted = identity(value)
    return [entry for entry in entries(kitchen, key) if identity(entry) == wanted]
