"""pantry.db: the columns that several tables have."""

from typing import Any

from cookpub.pantry.goods import Goods
from cookpub.text.numbers import STORED_PLACES, json_number

Row = dict[str, Any]


def goods_columns(goods: Goods) -> Row:
    return {
        "name": goods.name,
        "quantity": json_number(goods.amount.value, STORED_PLACES) if goods.amount else None,
        "unit": goods.amount and goods.amount.unit,
        "food": goods.food and goods.food.id,
        "food_group": goods.food and goods.food.group,
    }


def texts(record: Row, *keys: str) -> Row:
    return {key: None if record.get(key) is None else str(record[key]) for key in keys}
