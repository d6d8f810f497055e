"""What the notebook says about the user's cooking, for the planner."""

import sqlite3
from collections import Counter

from cookpub.index.cook.language import main_language
from cookpub.planning.planner import Habits


def habits_in(connection: sqlite3.Connection) -> Habits:
    sql = "select food, lower(name), count(*) from ingredients where food is not null group by 1, 2"
    counts = Counter({(food, name): times for food, name, times in connection.execute(sql)})
    return Habits(main_language(connection), counts)
