"""What every recipe needs, from the index rather than from thousands of files."""

import sqlite3
from fractions import Fraction
from functools import cache

from cookpub.food.amounts import Amount
from cookpub.food.foods import Foods
from cookpub.pantry.goods import Goods


def recipe_needs(connection: sqlite3.Connection, foods: Foods) -> dict[str, list[Goods]]:
    """By slug, in Czech order. Optional ingredients are left out."""
    sql = """select slug, name, coalesce(quantity_max, quantity), unit, food
        from entries join ingredients using (slug) where not optional and name != ''
        order by sort_key, position"""

    @cache
    def goods(name: str, value: float | None, unit: str | None, food: str | None) -> Goods:
        amount = Amount(_exact(value), unit or "pcs") if value else None
        return Goods.of(name, amount, foods.get(food) if food else None, foods)

    needs: dict[str, list[Goods]] = {}
    for slug, *line in connection.execute(sql):
        needs.setdefault(slug, []).append(goods(*line))
    return needs


@cache
def _exact(value: float) -> Fraction:
    return Fraction(value).limit_denominator(10_000)
