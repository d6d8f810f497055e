"""Choosing entries by their facets."""

import sqlite3
from typing import TYPE_CHECKING, Any, NamedTuple

from cookpub.index.database import Condition
from cookpub.text.folding import fold, tidy

if TYPE_CHECKING:
    from cookpub.index.cook.exclusion import Exclusion

ENTRY_COLUMNS = "slug, type, title, category, cuisine, origin, added, path"
# One to a line, so that a search need not load the json module.
ENTRY_COLUMNS += ", (select group_concat(value, char(10)) from json_each(entries.tags)) as tags"


class Filters(NamedTuple):
    type: str | None = None
    category: str | None = None
    cuisine: str | None = None
    origin: str | None = None
    tags: tuple[str, ...] = ()
    course: str | None = None
    max_minutes: int | None = None
    without: "Exclusion | None" = None


def filter_condition(connection: sqlite3.Connection, filters: Filters) -> Condition:
    """All filters must hold. Case and accents do not count."""
    clauses = ["1"]
    parameters: dict[str, str] = {}
    wanted = [(name, getattr(filters, name)) for name in ("type", "category", "cuisine", "origin", "course")]
    wanted += [("tag", tag.lstrip("# ")) for text in filters.tags for tag in text.split(",") if tag.strip()]
    for number, (column, typed) in enumerate(wanted):
        if typed is None:
            continue
        table, key = "tags" if column == "tag" else "entries", fold(tidy(typed))
        values = connection.execute(f"select distinct {column} from {table} where {column} is not null")
        # "Wuyi, Fujian" is found by either part.
        spellings = [value for (value,) in values if key in (folded := fold(value), *folded.split(", "))]
        named = {f"filter{number}_{place}": spelling for place, spelling in enumerate(spellings)}
        parameters |= named
        clause = f"{column} in ({', '.join(f':{name}' for name in named)})"
        clauses.append(f"slug in (select slug from tags where {clause})" if column == "tag" else clause)
    if filters.max_minutes is not None:
        clauses.append(f"minutes <= {int(filters.max_minutes)}")
    if filters.without:
        excluding = filters.without.condition(connection)
        clauses.append(excluding.sql)
        parameters |= excluding.parameters
    return Condition(" and ".join(clauses), parameters)


def list_entries(connection: sqlite3.Connection, filters: Filters) -> list[dict[str, Any]]:
    """In Czech order of their titles."""
    where = filter_condition(connection, filters)
    sql = f"select {ENTRY_COLUMNS} from entries where {where.sql} order by sort_key"
    return [entry_json(row) for row in connection.execute(sql, where.parameters)]


def entry_json(row: sqlite3.Row) -> dict[str, Any]:
    return {**row, "tags": row["tags"].split("\n") if row["tags"] else []}


def all_tags(connection: sqlite3.Connection) -> list[str]:
    return [tag for (tag,) in connection.execute("select distinct tag from tags order by tag")]


def brewed_teas(connection: sqlite3.Connection) -> list[str]:
    sql = "select slug from entries where slug in (select slug from brews) order by sort_key"
    return [slug for (slug,) in connection.execute(sql)]


def recipe_titles(connection: sqlite3.Connection) -> dict[str, str]:
    sql = "select slug, title from entries where type = 'recept' order by sort_key"
    return dict(connection.execute(sql).fetchall())


def count_entries(connection: sqlite3.Connection) -> int:
    return int(connection.execute("select count(*) from entries").fetchone()[0])


def unread_files(connection: sqlite3.Connection) -> list[dict[str, Any]]:
    return [dict(row) for row in connection.execute("select path, line, message from problems order by path")]
