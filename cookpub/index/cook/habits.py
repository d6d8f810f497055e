"""What the notebook says about the user's cooking."""

import sqlite3
from collections import Counter

from cookpub.household.consulting import Use
from cookpub.index.cook.language import main_language
from cookpub.planning.pairings.planner import Habits


def uses_in(connection: sqlite3.Connection) -> list[Use]:
    sql = "select slug, title, name, food from entries join needs using (slug) order by sort_key"
    return [Use(*row) for row in connection.execute(sql)]


def recipes_by_allergen(connection: sqlite3.Connection) -> dict[str, dict[str, str]]:
    sql = "select distinct allergen, slug, title from entries join allergens using (slug) order by sort_key"
    found: dict[str, dict[str, str]] = {}
    for allergen, slug, title in connection.execute(sql):
        found.setdefault(allergen, {})[slug] = title
    return found


def habits_in(connection: sqlite3.Connection) -> Habits:
    sql = "select food, lower(name), count(*) from ingredients where food is not null group by 1, 2"
    counts = Counter({(food, name): times for food, name, times in connection.execute(sql)})
    return Habits(main_language(connection), counts)
