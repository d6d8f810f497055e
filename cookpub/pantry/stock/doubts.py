"""The products in stock that cookpub does not know."""

from collections.abc import Iterable

from cookpub.foods.catalogue import Foods
from cookpub.foods.table import HOUSEHOLD
from cookpub.language.detection import language_of
from cookpub.pantry.identity import plain_food
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock.items import StockItem, stock_items
from cookpub.recipes.values import Doubt


def stock_doubts(kitchen: Kitchen) -> list[Doubt]:
    return doubts_among(stock_items(kitchen), kitchen.foods)


def doubts_among(items: Iterable[StockItem], foods: Foods) -> list[Doubt]:
    """One for each product, however many items it has."""
    names = {item.goods.key: item.goods.name for item in items if _is_unknown(item, foods)}
    return [_doubt_of(name, foods) for name in names.values()]


def _is_unknown(item: StockItem, foods: Foods) -> bool:
    goods = item.goods
    if goods.food or goods.is_cooked or HOUSEHOLD in (item.zone, goods.usual_zone):
        return False
    return not plain_food(goods.name, goods.qualities, foods)


def _doubt_of(name: str, foods: Foods) -> Doubt:
    guess = foods.match(name)
    return Doubt("food", name, guess and guess.name(language_of(name) or "cs"), name, guess and guess.id)
