"""The products in stock that cookpub does not know."""

from collections.abc import Iterable

from cookpub.foods.catalogue import Foods
from cookpub.foods.table import HOUSEHOLD
from cookpub.language.detection import language_of
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.products import in_full
from cookpub.pantry.stock.items import StockItem, stock_items
from cookpub.recipes.values import Doubt


def stock_doubts(kitchen: Kitchen) -> list[Doubt]:
    return [_doubt_of(name, kitchen.foods) for name in unknown_names(stock_items(kitchen))]


def unknown_names(items: Iterable[StockItem]) -> list[str]:
    """One for each product, however many items it has."""
    unknown = (item.goods for item in items if item.goods.is_unknown and item.zone != HOUSEHOLD)
    return list({goods.key: goods.name for goods in unknown}.values())


def _doubt_of(name: str, foods: Foods) -> Doubt:
    guess = foods.guess(in_full(name)[0])
    return Doubt("food", name, guess and guess.name(language_of(name) or "cs"), name, guess and guess.id)
