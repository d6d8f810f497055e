"""A line of the list as an item for `buy`, and back."""

import re
from collections import Counter
from collections.abc import Iterator

from cookpub.errors import CookpubError
from cookpub.foods.table import LANGUAGES
from cookpub.language.folding import tidy
from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.purchases.spending import charge_of
from cookpub.pantry.shopping.list_view import ListLine, line_of, whole_packs
from cookpub.pantry.shopping.list_words import amount_text
from cookpub.pantry.shopping.shopping_list import ShoppingItem, shopping_items, unticked


def items_for_buy(kitchen: Kitchen, language: str) -> Iterator[tuple[ShoppingItem, ListLine, str]]:
    """Each unticked line with its item. That ends in #ID where its words alone would not tick just it."""
    waiting = unticked(kitchen)
    lines_of = Counter(item.goods.key for item in waiting)
    for item in waiting:
        line = line_of(item, kitchen, language)
        words, goods = _as_bought(item, line, language)
        is_only = lines_of[goods.key] == 1 and not item.buy_from(kitchen)
        is_plain = is_only and _reads_as(words, goods, kitchen)
        yield item, line, words if is_plain or not line.id else f"{words} #{line.id}"


def read_item(text: str, kitchen: Kitchen) -> tuple[Goods, str | None] | None:
    """The goods and the line's id, for an item that ends in #ID. None for any other."""
    words, mark, line_id = tidy(text).rpartition(" #")
    if not mark:
        return None
    for item in shopping_items(kitchen):
        if item.record.get("id") == line_id:
            for language in LANGUAGES:
                offered, goods = _as_bought(item, line_of(item, kitchen, language), language)
                if offered == words:
                    return goods, line_id
            goods = Goods.typed(words, kitchen.foods)
            return goods, line_id if goods.is_related(item.goods) else None
    # A saved page may be older than the list.
    return (Goods.typed(words, kitchen.foods), None) if re.fullmatch("shop_[0-9a-f]{6}", line_id) else None


def _as_bought(item: ShoppingItem, line: ListLine, language: str) -> tuple[str, Goods]:
    """In words and as goods. Whoever needs 90 g of butter brings home 250 g."""
    amount = whole_packs(item) or (item.goods.amount if line.amount else None)
    # To `buy`, = starts a price and a dash an option.
    words = tidy(re.sub(r"[=＝\x00-\x1f\x7f]", " ", f"{line.label} {amount_text(amount, language)}"))
    return words.lstrip("- ") or "?", item.goods.with_amount(amount)


def _reads_as(words: str, goods: Goods, kitchen: Kitchen) -> bool:
    try:
        if "#" in words or charge_of(words, None):
            return False
        read = Goods.typed(words, kitchen.foods)
    except CookpubError:
        return False
    # The list writes 1200 g as 1,2 kg.
    is_as_much = read.amount and goods.amount and read.amount.to(goods.amount.unit) == goods.amount.value
    return (read.with_amount(goods.amount) if is_as_much else read) == goods
