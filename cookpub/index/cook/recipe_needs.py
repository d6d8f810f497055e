"""What every recipe needs, from the index rather than from thousands of files."""

import sqlite3
from fractions import Fraction
from functools import cache

from cookpub.foods.catalogue import Foods
from cookpub.index.cook.listing import Filters, filter_condition
from cookpub.pantry.goods import Goods
from cookpub.pantry.stock.wants import Want
from cookpub.quantities.amounts import Amount


def recipe_needs(connection: sqlite3.Connection, foods: Foods, filters: Filters) -> dict[str, list[Want]]:
    """By slug, in Czech order. Optional ingredients are left out."""
    where = filter_condition(connection, filters)
    sql = f"""select slug, name, quantity, unit, food, depth, recipe,
            (select title from entries as linked where linked.slug = recipe)
        from (select slug, sort_key from entries where {where.sql}) join needs using (slug)
        where not optional order by sort_key, position"""

    @cache
    def want(name: str, value: float | None, unit: str, food: str | None, depth: int, *made_as: str) -> Want:
        amount = Amount(_exact(value), unit) if value else None
        goods = Goods.of(name, amount, foods.get(food) if food else None, foods)
        return Want(goods, False, depth, (made_as[0], made_as[1] or made_as[0]) if made_as[0] else None)

    needs: dict[str, list[Want]] = {}
    for slug, *line in connection.execute(sql, where.parameters):
        needs.setdefault(slug, []).append(want(*line))
    return needs


@cache
def _exact(value: float) -> Fraction:
    return Fraction(value).limit_denominator(10_000) or Fraction(value)
