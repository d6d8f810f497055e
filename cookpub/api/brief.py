"""A result made small enough for a model to read: the summary first, nothing empty, and long lists cut."""

import json
import re
from collections.abc import Callable
from typing import Any

from cookpub.api.shared.written import Written
from cookpub.result import as_json

Json = dict[str, Any]
BUDGET = 5600
_DATA_DIFF = r"(?:--- .*\n\+\+\+ b|--- a)/pantry/data/"
# These say little that a slug or the summary does not.
_LEFT_OUT = {"Entry": "path added", "Hit": "path added", "Shown": "path ingredients", "RecipeFacts": "needs"}
_LEFT_OUT["SkillText"] = "body"
_PANTRY_ITEM = "id name quantity zone expires dateKind useBy estimated opened recipe shortfall".split()  # noqa: SIM905
# All that these hold is in their summary.
_SUMMED_UP = ("RecipeShopping", "ShoppingProposal", "MealProposal", "WeekStep", "Bought", "Confirmed")


def brief(result: Any, *, skip: int = 0, budget: int = BUDGET) -> Json:
    """Its longest list starts after `skip` items, and is cut to fit `budget` bytes. `cut` then says so."""
    shape = _written if isinstance(result, Written) else _SHAPES.get(type(result).__name__, _plain)
    warnings = [each for each in getattr(result, "warnings", ()) if isinstance(each, str)]
    whole: Json = _pruned(shape(result) | ({"warnings": warnings} if warnings else {}), is_top=True)
    if (total := getattr(result, "total", None)) and isinstance(result, list) and total > len(result):
        whole["cut"] = [f"{len(result)} of {total}; a higher limit gives more"]
    return _fitted(whole, skip, budget)


def without_data_files(diff: str) -> str:
    """A diff of JSON says less than its summary does."""
    return "".join(
        file for file in re.split(r"(?m)^(?=--- \S.*\n\+\+\+ )", diff) if not re.match(_DATA_DIFF, file)
    )


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _written(written: Written[Any]) -> Json:
    """A pending write's summary is in the past tense where its diff is what there is to confirm."""
    head = {"summary": written.summary, "status": written.status, "token": written.token}
    if written.token:
        head["next"] = (
            "Nothing is written yet. Show this to the user; then `apply` the token, or `discard` it."
        )
        head["diff"] = without_data_files(written.diff).splitlines() or None
        head["summary"] = ["Once confirmed:", *written.summary] if head["diff"] else written.summary
    kind = type(written.value).__name__
    own = {} if kind in _SUMMED_UP or written.value is None else _SHAPES.get(kind, _plain)(written.value)
    return head | own | {"committed": written.committed, "paths": written.paths}


def _synced(synced: Any) -> Json:
    waits = "Nothing is sent yet. Show this to the user; then `apply` the token, or `discard` it."
    return _plain(synced) | {"next": synced.token and waits}


def _plain(result: Any) -> Json:
    if isinstance(result, list):
        return {
            "summary": f"{getattr(result, 'total', len(result))} found",
            "items": list(map(_plain, result)),
        }
    left_out = _LEFT_OUT.get(type(result).__name__, "").split()
    return {key: value for key, value in as_json(result).items() if key not in left_out}


def _stock(stock: Any) -> Json:
    items = [
        {key: stored.get(key) for key in _PANTRY_ITEM} | {"quantity": item.quantity and str(item.quantity)}
        for item in stock.items
        for stored in [item.as_json()]
    ]
    return {"probe": getattr(stock, "probe", None), "items": items}


def _shopping(listed: Any) -> Json:
    if text := listed.text:
        return {"text": text}
    view = listed.view
    sections = [{"title": each.title, "items": list(map(str, each.lines))} for each in view.sections]
    waiting = sum(not item.checked for item in listed.items)
    return {
        "summary": f"{waiting} to buy",
        "estimate": view.estimate and view.estimate.text,
        "sections": sections,
    }


def _reminders(due: Any) -> Json:
    named = {key: list(map(str, getattr(due, key))) for key in ("thaw", "shopping", "low")}
    return {
        "meals": as_json(due.meals),
        **named,
        "expiring": [f"{each}, {each.expires}" for each in due.expiring],
    }


def _facts(facts: Any) -> Json:
    """That nothing was found is worth saying here."""
    return _plain(facts) | {
        key: as_json(getattr(facts, key)) or "none" for key in ("allergens", "objections")
    }


def _brews(brews: Any) -> Json:
    return {"summary": f"{len(brews)} found, newest first", "items": as_json(brews)[::-1]}


def _shelf(shelf: Any) -> Json:
    totals = {name: as_json(value) for name, value in vars(shelf).items() if name != "warnings"}
    return _plain(shelf) | totals


_SHAPES: dict[str, Callable[[Any], Json]] = {
    "Stock": _stock,
    "PantryItems": _stock,
    "ShoppingList": _shopping,
    "Reminders": _reminders,
    "Synced": _synced,
    "RecipeFacts": _facts,
    "Brews": _brews,
    "Shelf": _shelf,
}


def _pruned(value: Any, is_top: bool = False) -> Any:
    """With no nulls, and below the top with nothing empty or false."""
    if isinstance(value, list):
        return list(map(_pruned, value))
    if not isinstance(value, dict):
        return value
    return {
        key: _pruned(inner)
        for key, inner in value.items()
        if inner is not None and (is_top or inner or type(inner) in (int, float))
    }


def _fitted(whole: Json, skip: int, budget: int) -> Json:
    lists = sorted((key for key in whole if isinstance(whole[key], list)), key=lambda key: -_size(whole[key]))
    # What the user must hear of is cut last.
    lists.sort(key=lambda key: key in ("warnings", "unmet", "objections", "allergens", "unchecked", "cut"))
    cuts = whole.pop("cut", [])
    for place, key in enumerate(key for key in lists if key in whole):
        items, start = whole[key], skip if place == 0 else 0
        if not start and _size(whole) <= budget:
            break
        room, end = max(budget - _size(whole) + _size(items), budget // 3), start
        while end < len(items) and ((room := room - _size(items[end]) - 1) > 0 or end == start):
            end += 1
        if end - start < len(items):
            whole[key] = items[start:end]
            cuts.append(f"{key}: {min(start + 1, end)} to {end} of {len(items)}")
    return whole | ({"cut": cuts} if cuts else {})


def _size(value: Any) -> int:
    return len(compact(value).encode(errors="replace"))
