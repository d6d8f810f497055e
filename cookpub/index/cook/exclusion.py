"""Leaving out the recipes that have an allergen or a food."""

import json
import sqlite3
from collections.abc import Sequence

from cookpub.food.allergen_names import ALLERGENS
from cookpub.food.foods import Foods
from cookpub.household.allergies import Allergy, split_names
from cookpub.index.database import Condition
from cookpub.pantry.goods import Goods

_LISTED = "(select value from json_each(:{}))"


class Exclusion:
    def __init__(self, typed: Sequence[str], foods: Foods) -> None:
        """An allergen's id means just that one. Any other word is read as an allergy to it would be."""
        names = [name for text in typed for name in split_names(text)]
        others = [Allergy.to(name, None, foods) for name in names if name not in ALLERGENS]
        self._foods = foods
        self._meanings = [each.meaning for each in others if each.meaning]
        self._allergens = {*names} & {*ALLERGENS} | {
            id for each in others for id in (each.meaning.allergens if each.meaning else each.allergens)
        }
        self.unknown = [each.name for each in others if each.meaning and not each.meaning.is_known]

    def condition(self, connection: sqlite3.Connection) -> Condition:
        having = [f"select slug from allergens where allergen in {_LISTED.format('allergens')}"]
        lists = {"allergens": sorted(self._allergens)}
        if self._meanings:
            foods = self._foods
            lines = connection.execute("select distinct name, food from needs where recipe is null")
            lists["names"] = [
                name for name, id in lines if self._covers(Goods.of(name, None, foods.get(id or ""), foods))
            ]
            lists["foods"] = [
                food.id for food in foods if self._covers(Goods.of(food.name("en"), None, food, foods))
            ]
            having += [
                f"select slug from needs where recipe is null and name in {_LISTED.format('names')}",
                f"select slug from facts, json_each(other_foods) where value in {_LISTED.format('foods')}",
            ]
        parameters = {name: json.dumps(values) for name, values in lists.items()}
        return Condition(f"slug not in ({' union all '.join(having)})", parameters)

    def _covers(self, goods: Goods) -> bool:
        return any(meaning.covers(goods, self._foods) for meaning in self._meanings)


def unchecked_lines(connection: sqlite3.Connection) -> dict[str, list[str]]:
    sql = "select slug, unchecked from facts where unchecked != '[]'"
    return {slug: json.loads(lines) for slug, lines in connection.execute(sql)}
