"""relabel: the entries that have a label, and the menu's rules that ask for it."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import get_args

from cookpub.api.entries.results import Relabelled
from cookpub.api.shared.arguments import Label
from cookpub.api.shared.writing import Decision
from cookpub.editing.relabelling import Relabelling
from cookpub.errors import BadFile, CookpubError
from cookpub.index.cook.asking import ask_text
from cookpub.index.cook.listing import labelled_entries, labels_in
from cookpub.index.cook.teas import lot_vendors
from cookpub.language.phrasing import some_of
from cookpub.notebook.labels import VENDOR, is_found_by, label_key, parts_of
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace


def entries_to_relabel(workspace: Workspace, asked: Relabelling) -> tuple[dict[str, str], list[str]]:
    """The path of each slug that `list` finds, and warnings about the files that could not be read."""
    found, warnings = ask_text(workspace, lambda index: _having(index, asked.label, asked.old))
    if found:
        return found, warnings
    (nearest, elsewhere), _ = ask_text(workspace, lambda index: _alternatives(index, asked))
    hints = ["Did you mean " + " or ".join(f'"{each}"' for each in nearest) + "?"] if nearest else []
    hints += [f"`cookpub relabel {label}` would find it." for label in elsewhere]
    hints += [warning[0].upper() + warning[1:] for warning in warnings]
    cause = f'No entry has the {asked.label} "{asked.old}".'
    raise CookpubError("missing", cause, "\n".join(hints), suggestions=nearest)


def relabel(
    change: Change, asked: Relabelling, paths: dict[str, str], unread: Sequence[str]
) -> Decision[Relabelled]:
    slugs, rules, warnings = [], [], [*unread]
    for slug, path in paths.items():
        try:
            slugs += [slug] if asked.in_entry(change, path) else []
        except BadFile as problem:
            warnings.append(f"left out {problem.cause}")
    try:
        rules = _in_rules(change, asked)
    except BadFile as problem:
        warnings.append(f'{problem.cause} If a rule asks for "{asked.old}", mend that by hand.')
    count = f"{len(slugs)} {'entry' if len(slugs) == 1 else 'entries'}"
    becomes = f'The {asked.label} "{asked.old}" becomes "{asked.new}"'
    summary = [f"{becomes} in {count}: {some_of(slugs)}"] if slugs else []
    summary += [f"{becomes} in the menu's rule {rule}" for rule in rules]
    purchases = _in_purchases(change, asked, warnings) if asked.label == VENDOR else 0
    summary += [f"{becomes} in {purchases} purchase{'s' * (purchases > 1)} of tea"] if purchases else []
    value = Relabelled(asked.label, asked.old, asked.new, len(slugs), slugs, rules)
    return Decision(f"relabel {asked.label} {asked.old} to {asked.new} in {count}", value, summary, warnings)


def _having(index: sqlite3.Connection, label: str, typed: str) -> dict[str, str]:
    found = labelled_entries(index, label, typed)
    if label == VENDOR:
        key = label_key(typed)
        found |= {slug: path for vendor, slug, path in lot_vendors(index) if is_found_by(key, vendor)}
    return dict(sorted(found.items()))


def _in_purchases(change: Change, asked: Relabelling, warnings: list[str]) -> int:
    from cookpub.pantry.kitchen import Kitchen
    from cookpub.pantry.purchases.tea_purchases import respell_store

    kitchen, count = Kitchen(change, date.today()), 0
    for month in kitchen.names_in("history"):
        try:
            count += respell_store(kitchen, month, asked.in_name)
        except BadFile as problem:
            warnings.append(f"left out {problem.cause}")
    kitchen.save()
    return count


def _in_rules(change: Change, asked: Relabelling) -> list[str]:
    if not (change.workspace.root / "pantry/data/menu").is_dir():
        return []
    from cookpub.pantry.kitchen import Kitchen
    from cookpub.planning.menu.rules import respell_filter

    return respell_filter(Kitchen(change, date.today()), asked.label, asked.in_filter)


def _alternatives(index: sqlite3.Connection, asked: Relabelling) -> tuple[list[str], list[str]]:
    """Near spellings, and the other kinds of label that have this very word."""
    from difflib import get_close_matches

    key = label_key(asked.old)
    labels = labels_in(index, asked.label)
    labels += [vendor for vendor, _, _ in lot_vendors(index)] if asked.label == VENDOR else []
    known = {label_key(part): part for each in labels for part in parts_of(each)}
    containing = sorted((each for each in known if len(key) > 1 and key in each), key=len)
    nearest = list(dict.fromkeys(get_close_matches(key, known, cutoff=0.7) + containing))[:3]
    return [known[each] for each in nearest], [
        label for label in get_args(Label) if _having(index, label, asked.old)
    ]
