"""Asking cook.db about teas."""

import json
import sqlite3
from typing import Any

Row = dict[str, Any]


def shelf_rows(connection: sqlite3.Connection) -> list[Row]:
    """Every tea, in Czech order."""
    sql = """select title, category, year, added, tags, shelf.*
        from shelf join entries using (slug) order by sort_key"""
    return [
        {**row, "tags": json.loads(row["tags"]), "worth_by_currency": json.loads(row["worth_by_currency"])}
        for row in connection.execute(sql)
    ]


def tea_names(connection: sqlite3.Connection) -> list[tuple[str, str, int | None]]:
    sql = "select slug, title, year from entries where type = 'caj' order by sort_key"
    return [(slug, title, year) for slug, title, year in connection.execute(sql)]


def lot_vendors(connection: sqlite3.Connection) -> list[tuple[str, str, str]]:
    """Each with the slug and the path of a tea that was bought there."""
    sql = (
        "select distinct lots.vendor, slug, path from lots join entries using (slug) where lots.vendor != ''"
    )
    return [(vendor, slug, path) for vendor, slug, path in connection.execute(sql)]


def brews_in(connection: sqlite3.Connection, period: str) -> list[Row]:
    """A period is how its dates begin: 2026, 2026-09, or nothing for all."""
    return _within(connection, "select slug, date, leaf_g, rating, cost from brews", period)


def costs_in(connection: sqlite3.Connection, period: str) -> list[Row]:
    return _within(connection, "select * from brew_costs", period)


def priced_lots(connection: sqlite3.Connection) -> list[Row]:
    """Those that have a price and a date."""
    rows = _within(connection, "select title, lots.* from lots join entries using (slug)", "")
    return [row for row in rows if row["price"] is not None]


def _within(connection: sqlite3.Connection, select: str, period: str) -> list[Row]:
    sql = f"{select} where date >= :period and date < :period || '~' order by date, slug"
    return [dict(row) for row in connection.execute(sql, {"period": period})]
