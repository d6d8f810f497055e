"""The notebook's doubts, from cook.db."""

import json
import sqlite3
from collections.abc import Collection, Iterator, Sequence

from cookpub.recipes.values import Doubt

_AMONG = "in (select value from json_each(?))"


def stored_doubts(connection: sqlite3.Connection, slugs: Collection[str]) -> Iterator[tuple[str, str, Doubt]]:
    """Each with its recipe, and the key that one unknown food has in all. No slugs mean every recipe."""
    sql = "select slug, key, kind, text, suggestion, name, guess, means from doubts"
    where = f" where slug {_AMONG}" if slugs else ""
    rows = connection.execute(f"{sql}{where} order by slug, rowid", [json.dumps([*slugs])] if slugs else [])
    for slug, key, *doubt, means in rows:
        yield slug, key, Doubt(*doubt)._replace(means=tuple(map(tuple, json.loads(means or "[]"))))


def guessed_servings(
    connection: sqlite3.Connection, slugs: Collection[str] | None
) -> Iterator[tuple[str, Doubt]]:
    """Of the recipes that have no other doubt of their servings. None means all."""
    sql = """select slug, title, servings from facts join entries using (slug) where servings_estimated
        and slug not in (select slug from doubts where kind = 'servings')"""
    for slug, title, servings in connection.execute(sql):
        if slugs is None or slug in slugs:
            yield slug, Doubt("servings", title, f"{servings:g}")


def with_sub_recipes(connection: sqlite3.Connection, slugs: Sequence[str]) -> list[str]:
    """Each followed by the recipes that its facts come from."""
    below: dict[str, list[str]] = {}
    for slug, target in connection.execute(
        f"select slug, target from _links where slug {_AMONG}", [json.dumps(slugs)]
    ):
        below.setdefault(slug, []).append(target)
    return list(dict.fromkeys(each for slug in slugs for each in (slug, *below.get(slug, ()))))
