"""Merging values that two sides made from one base. None is a value that is not there."""

import json
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any

from cookpub.pantry.json_file import by_identity
from cookpub.sync.disputes import Disputes

# Merges one key's three values, where both sides have changed it.
Rule = Callable[[Any, Any, Any], Any]
Record = dict[str, Any]


def merged(
    base: Any,
    mine: Any,
    theirs: Any,
    disputes: Disputes,
    place: str,
    rules: Mapping[str, Rule] = {},
    *,
    as_sets: bool = True,
) -> Any:
    """Mappings merge by key, and lists `as_sets` or not at all. `rules` settle their keys, at any depth."""
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if isinstance(mine, dict) and isinstance(theirs, dict):
        base, whole = base if isinstance(base, dict) else {}, {}
        for key in mine | theirs:
            three = base.get(key), mine.get(key), theirs.get(key)
            if key in rules and three[0] not in three[1:]:
                value = rules[key](*three)
            else:
                value = merged(*three, disputes, f"{place}.{key}".lstrip("."), rules, as_sets=as_sets)
            if value is not None or (key in mine and key in theirs):
                whole[key] = value
        return whole
    if as_sets and all(isinstance(each, list | None) for each in (base, mine, theirs)):
        return _merged_lists(base or [], mine or [], theirs or [], disputes, place, rules)
    return disputes.settle(place, mine, theirs)


def merged_around(
    three: tuple[Record, Record, Record],
    key: str,
    records: list[Record],
    disputes: Disputes,
    rules: Mapping[str, Rule] = {},
) -> Record:
    """The rest of a file, merged, with these records under its `key`."""
    base, mine, theirs = ({**data, key: None} for data in three)
    return {**merged(base, mine, theirs, disputes, "", rules), key: records}


def aligned(
    base: Iterable[Any] | None,
    mine: Iterable[Any] | None,
    theirs: Iterable[Any] | None,
    identity: Callable[[Any], Hashable],
) -> Iterator[tuple[Any, Any, Any]]:
    """Each record's three states. Theirs come first, since other machines have seen that order."""
    old, own, other = (by_identity(records or (), identity) for records in (base, mine, theirs))
    return ((old.get(key), own.get(key), other.get(key)) for key in other | own | old)


def identity_of(item: Any) -> Hashable:
    if isinstance(item, dict) and (name := item.get("id") or item.get("name")):
        return str(name), str(item.get("who")), "id" in item or str(item.get("bought"))
    return json.dumps(item, sort_keys=True)


def with_free_id(record: Record, taken: Iterable[Record]) -> Record:
    """Two machines give the same id to the same thing on the same day."""
    if "id" not in record:
        return record
    ids = {each.get("id") for each in taken}
    free = (f"{record['id']}-{number}" for number in range(2, len(ids) + 3))
    return record | {"id": next(id for id in free if id not in ids)}


def latest(_: Any, mine: Any, theirs: Any) -> Any:
    return max(mine, theirs, key=lambda value: str(value or ""))


def earliest(_: Any, mine: Any, theirs: Any) -> Any:
    return min(filter(None, (mine, theirs)), key=str, default=None)


def either(_: Any, mine: Any, theirs: Any) -> Any:
    """For what is derived, or too slight to ask about."""
    return theirs if theirs is not None else mine


def _merged_lists(
    base: list[Any],
    mine: list[Any],
    theirs: list[Any],
    disputes: Disputes,
    place: str,
    rules: Mapping[str, Rule],
) -> list[Any]:
    items = (
        merged(*three, disputes, f"{place}: {identity}", rules)
        for three in aligned(base, mine, theirs, identity_of)
        for identity in [_name_of(three[1] or three[2] or three[0])]
    )
    return [item for item in items if item is not None]


def _name_of(item: Any) -> object:
    return item.get("name") or item.get("id") if isinstance(item, dict) else item
