"""A recipe's wants in a kitchen that buys the lactose-free kind of what shops have one of."""

from dataclasses import replace

from cookpub.foods.catalogue import Foods
from cookpub.foods.table import food_set
from cookpub.pantry.goods import Goods
from cookpub.pantry.plain_names import language_of_name
from cookpub.pantry.shelf_names import shelf_name
from cookpub.pantry.stock.wants import Want, one_by_one
from cookpub.pantry.variants import marked

_MARK = "lactose-free"


def is_replaced(goods: Goods) -> bool:
    """Ordinary milk is, but not vegan butter or what is lactose-free already."""
    is_sold = goods.food and goods.food.id in food_set("sold lactose-free")
    return bool(is_sold) and marked(goods.key, (_MARK,)) != goods.key


def as_usual(key: str) -> str:
    return key.removeprefix(f"{_MARK}-")


def lactose_free(wants: list[Want], foods: Foods) -> list[Want]:
    return [each for want in wants for each in ([want] if want.made_as else _in_place_of(want, foods))]


def _in_place_of(want: Want, foods: Foods) -> list[Want]:
    parts = one_by_one(want.goods, foods)  # Of "máslo a mouka", only the butter.
    return [want._replace(goods=_free(part, foods) if is_replaced(part) else part) for part in parts]


def _free(goods: Goods, foods: Foods) -> Goods:
    goods = replace(goods, qualities=goods.qualities | {_MARK})
    assert goods.food
    name = shelf_name(goods.food, [goods.wording(foods)], language_of_name(goods.name, goods.food))
    free = Goods.of(name, goods.amount, goods.food, foods, goods.qualities)
    return replace(goods, name=name, key=free.key, kind_of=free.kind_of, chosen=None)
