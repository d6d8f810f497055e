"""The shopping list, with what it is likely to cost."""

from dataclasses import replace
from fractions import Fraction

from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.purchases.costs import prices_of
from cookpub.pantry.shopping.list_view import ListEstimate, ListView, view_of
from cookpub.pantry.shopping.list_words import phrase
from cookpub.pantry.shopping.shopping_list import unticked
from cookpub.quantities.json_numbers import json_number


def priced_list(kitchen: Kitchen, language: str) -> ListView:
    return replace(view_of(kitchen, language), estimate=_estimate(kitchen, language))


def _estimate(kitchen: Kitchen, language: str) -> ListEstimate | None:
    all_goods = [item.goods for item in unticked(kitchen) if not item.record.get("staple")]
    prices, currency = prices_of(kitchen, all_goods)
    if not prices:
        return None
    total, unpriced = sum(prices.values(), Fraction(0)), len(all_goods) - len(prices)
    text = phrase("total", language).format(f"{float(total):.2f} {currency}" if currency else round(total))
    text += phrase("unpriced", language).format(unpriced, len(all_goods)) if unpriced else ""
    return ListEstimate(json_number(total, 2), unpriced, text)
