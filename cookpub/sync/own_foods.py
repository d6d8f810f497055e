"""Merging cook/foods.csv name by name and cell by cell, in this machine's layout."""

from cookpub.foods.naming import unknown_key
from cookpub.foods.own_file import OwnFile
from cookpub.foods.table import package_rows
from cookpub.sync.disputes import Disputes

_WHAT_IT_IS = ("parent", "allergens", "may")


def merged_foods(three: tuple[bytes, bytes, bytes], disputes: Disputes) -> bytes:
    base, mine, theirs = map(OwnFile, three)
    merged, dropped = OwnFile(three[1]), _outvoted(base, mine, theirs, disputes)
    for id in dict.fromkeys([*mine.ids(), *theirs.ids()]):
        old, own, other = (side.names(id) for side in (base, mine, theirs))
        names = [
            each for each in dict.fromkeys(own + other) if each not in old or (each in own and each in other)
        ]
        names = [(code, name) for code, name in names if (id, unknown_key(name)) not in dropped]
        if added := [each for each in names if each not in own]:
            merged.add_names(id, added)
        if not names and id not in package_rows():
            merged.remove(id)
            continue
        merged.remove_names(id, set(own) - set(names))
        for column, cell in _cells(id, base, mine, theirs, disputes).items():
            if cell != merged.cells(id).get(column, ""):
                merged.set_cell(id, column, cell)
    _bring_back_parents(merged, mine, theirs)
    return bytes(merged)


def _outvoted(base: OwnFile, mine: OwnFile, theirs: OwnFile, disputes: Disputes) -> set[tuple[str, str]]:
    """Where each side taught one name as another food: the id and name that lose."""

    def meanings(side: OwnFile) -> dict[str, tuple[str, str]]:
        return {unknown_key(name): (id, name) for id in reversed(side.ids()) for _, name in side.names(id)}

    old, own, other = map(meanings, (base, mine, theirs))
    losers = set()
    for key in own:
        ids = own[key][0], other.get(key, own[key])[0]
        if ids[0] != ids[1] and old.get(key, ("", ""))[0] not in ids:
            losers.add((disputes.settle(own[key][1], ids[1], ids[0], ids), key))
    return losers


def _cells(id: str, base: OwnFile, mine: OwnFile, theirs: OwnFile, disputes: Disputes) -> dict[str, str]:
    if id not in package_rows() and not (id in mine.ids() and id in theirs.ids()):
        return mine.cells(id) or theirs.cells(id)  # New, or forgotten on one side and still in use.
    sides, cells = [side.cells(id) for side in (base, mine, theirs)], {}
    # A parent brings its allergens, and a cell of allergens overrules those. So neither merges on its own.
    was, *now = ({column: side[column] for column in _WHAT_IT_IS if side.get(column)} for side in sides)
    if was not in now and now[0] != now[1]:
        kept = disputes.settle(f"{id}: allergens", now[0], now[1])
        sides = [{c: cell for c, cell in side.items() if c not in _WHAT_IT_IS} | kept for side in sides]
    for column in mine.cells(id) | theirs.cells(id):
        old, own, other = (side.get(column) for side in sides)
        cell = (
            other
            if own in (old, other)
            else own
            if other == old
            else disputes.settle(f"{id}: {column}", own, other)
        )
        cells[column] = cell or ""
    return cells


def _bring_back_parents(merged: OwnFile, mine: OwnFile, theirs: OwnFile) -> None:
    """One side may have forgotten a food of which the other taught a kind."""
    waiting = merged.ids()
    for id in waiting:
        parent = merged.parent(id)
        if parent and parent not in waiting and parent not in package_rows():
            side = mine if parent in mine.ids() else theirs
            merged.add_names(parent, side.names(parent))
            for column, cell in side.cells(parent).items():
                merged.set_cell(parent, column, cell)
            waiting.append(parent)
