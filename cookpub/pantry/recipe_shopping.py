"""What to buy for recipes."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from cookpub.food.amounts import Amount
from cookpub.pantry.allocator import Cover, Supply
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import ShoppingItem, put_on_list, unticked
from cookpub.pantry.stock_items import StockItem, at_home
from cookpub.pantry.wants import Want, to_make


class ToBuy(NamedTuple):
    line: ShoppingItem
    # What was added to the line, and what the recipes take in all.
    goods: Goods
    need: Goods
    reason: str | None


class Spared(NamedTuple):
    goods: Goods
    reason: str


def shop_for_recipes(kitchen: Kitchen, recipes: list[list[Want]]) -> tuple[list[ToBuy], list[Spared]]:
    foods, today = kitchen.foods, kitchen.today
    stock, listed = Supply(at_home(kitchen)), Supply(unticked(kitchen))
    wanted = [to_make(wants, foods, stock, today) for wants in recipes]
    to_buy = []
    spared = [Spared(goods, _ready(goods, cover)) for each in wanted for goods, cover in each.ready_made]
    for need in merged(need.as_shopped(foods) for each in wanted for need in each.required):
        if need.is_from_the_tap:
            spared.append(Spared(need, "from the tap"))
            continue
        in_stock = stock.take(need, today)
        on_list = listed.take(in_stock.shortfall, today) if in_stock.shortfall else Cover(None)
        reasons = [f"in stock: {item.goods}" for item in in_stock.sources]
        reasons += [f"already on the list: {item.goods}" for item in on_list.sources]
        if in_stock.is_unmeasured or on_list.is_unmeasured:
            reasons.append("check that it is enough")
        if on_list.shortfall:
            goods = _rounded_up(on_list.shortfall)
            to_buy.append(ToBuy(put_on_list(kitchen, goods), goods, need, "; ".join(reasons) or None))
        else:
            spared.append(Spared(need, "; ".join(reasons)))
    extras = merged(need.as_shopped(foods) for each in wanted for need in each.optional)
    return to_buy, spared + [Spared(need, "optional") for need in extras]


def _ready(goods: Goods, cover: Cover[StockItem]) -> str:
    reason = "ready-made in stock: " + ", ".join(str(item.goods) for item in cover.sources)
    if cover.shortfall:
        return f"{reason}; the other {cover.shortfall.amount} are made"
    return reason + ("; check that it is enough" if cover.is_unmeasured or not goods.amount else "")


def _rounded_up(goods: Goods) -> Goods:
    """Shops sell neither half an egg nor a fraction of a gram."""
    amount = goods.amount
    if not amount:
        return goods
    step = Fraction(1) if amount.unit in ("g", "ml") or amount.base not in ("g", "ml") else Fraction(1, 100)
    return goods.with_amount(Amount(ceil(amount.value / step) * step, amount.unit))
