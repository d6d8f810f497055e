"""The recipes that a menu is made of. A big notebook offers only a shortlist, so that filling stays quick."""

import json
import sqlite3
from collections.abc import Collection, Iterable
from datetime import date
from functools import cached_property
from zlib import crc32

from cookpub.foods.sides import Side
from cookpub.index.database import Condition
from cookpub.planning.menu.dishes import Bought, MenuDish

_LUCK = "(lottery * :seed % 1000003) / 1000003.0"
_AMONG = "(select value as wanted from json_each(:slugs)) cross join entries on slug = wanted"


class Repertoire:
    def __init__(self, connection: sqlite3.Connection, first: date, lately: Collection[str]) -> None:
        """Dishes are drawn by lots that `first` decides. Those planned `lately` come last."""
        self._connection, self._first, self._lately = connection, first, lately
        self._seed = crc32(first.isoformat().encode()) % 1_000_000 + 2

    def shortlist(self, conditions: Iterable[Condition], most: int) -> list[str]:
        return self._passing(self._ranked, conditions, most)

    def passing(self, slugs: Iterable[str], *conditions: Condition) -> frozenset[str]:
        return frozenset(self._passing(json.dumps(sorted(slugs)), conditions, -1))

    def dishes(self, slugs: Iterable[str]) -> dict[str, MenuDish]:
        sql = f"""select slug, title, course, cuisine, minutes, servings, kcal, unchecked,
                suits, protein, starch, reheats, is_cold, bought, sides, as_side, rating, cooked,
                {_LUCK} as luck
            from {_AMONG} join facts using (slug) join _dishes using (slug)"""
        rows = self._connection.execute(sql, {"slugs": json.dumps(sorted(slugs)), "seed": self._seed})
        return {
            row["slug"]: MenuDish(*row)._replace(
                unchecked=json.loads(row["unchecked"]),
                bought=[Bought(*each) for each in json.loads(row["bought"])],
                sides=[Side(*each) for each in json.loads(row["sides"])],
                cooked=row["cooked"] and date.fromisoformat(row["cooked"]),
            )
            for row in rows
        }

    def side_recipes(self) -> dict[str, list[str]]:
        """The slugs of the recipes that are each side, the best rated first."""
        sql = """select as_side, slug from _dishes where as_side is not null
            order by coalesce(rating, 3.5) desc, slug"""
        found: dict[str, list[str]] = {}
        for side, slug in self._connection.execute(sql):
            found.setdefault(side, []).append(slug)
        return found

    @cached_property
    def _ranked(self) -> str:
        sql = f"""select json_group_array(slug) from (select slug from _dishes where suits is not null
            order by slug in (select value from json_each(:lately))
                or coalesce(cooked, '') > date(:first, '-28 days'),
            {_LUCK} * 2 - coalesce(rating, 3.5), slug)"""
        known = {
            "lately": json.dumps(sorted(self._lately)),
            "first": self._first.isoformat(),
            "seed": self._seed,
        }
        return str(self._connection.execute(sql, known).fetchone()[0])

    def _passing(self, slugs: str, conditions: Iterable[Condition], most: int) -> list[str]:
        """In the order of `slugs`, a JSON list."""
        clauses, parameters = ["1"], {"slugs": slugs}
        for condition in conditions:
            clauses.append(f"({condition.sql})")
            parameters |= condition.parameters
        sql = f"select slug from {_AMONG} where {' and '.join(clauses)} limit {most}"
        return [slug for (slug,) in self._connection.execute(sql, parameters)]


SWEET = Condition("(select suits from _dishes where slug = entries.slug) = 'sweet'", {})


def suiting(meal: str, course: str | None = None, is_labelled: bool = False) -> Condition:
    """A light salad must be asked for by its course; a sweet main dish by that, or by a label."""
    suits = "breakfast" if meal == "breakfast" else "dinner"
    asked = "" if meal == "breakfast" or not is_labelled else " or course = 'main'"
    return Condition(
        "1" if course else f"(select suits from _dishes where slug = entries.slug) = '{suits}'{asked}", {}
    )


def using(food_ids: Iterable[str]) -> Condition:
    sql = """exists (select 1 from _dishes, json_each(:foods) where slug = entries.slug
        and instr(bought, '"' || value || '"'))"""
    return Condition(sql, {"foods": json.dumps(list(food_ids))})


def unless(condition: Condition) -> Condition:
    return Condition(f"not coalesce({condition.sql}, 0)", condition.parameters)
