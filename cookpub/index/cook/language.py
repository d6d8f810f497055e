"""The language that a notebook is mostly written in."""

import sqlite3


def main_language(connection: sqlite3.Connection) -> str | None:
    """cs, en or zh; None when no note gives a sign."""
    sql = "select language from entries where language is not null group by 1 order by count(*) desc, 1"
    commonest = connection.execute(sql).fetchone()
    return str(commonest[0]) if commonest else None
