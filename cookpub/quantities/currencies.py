"""Sums of money, kept apart by currency."""

from collections.abc import Iterable
from decimal import Decimal

from cookpub.language.folding import fold
from cookpub.quantities.json_numbers import json_number
from cookpub.quantities.prices import Price

# A receipt names no currency, so a bare number is the household's own money, as crowns are.
HOME = "Kč"
_SPELLINGS = {
    HOME: "kc czk korun",
    "$": "$ usd us$",
    "€": "€ eur euro",
    "£": "£ gbp",
    "元": "元 rmb cny yuan",
}
_USUAL = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
Sums = dict[str, Decimal]


def currency_of(written: str | None) -> str:
    """One name for all the spellings of a currency."""
    return _USUAL.get(fold(written), written.upper()) if written else HOME


def sums_of(prices: Iterable[Price]) -> Sums:
    """The household's own money comes first. Its key is empty unless some price names it."""
    sums: Sums = {}
    is_named = False
    for price in prices:
        currency = currency_of(price.currency)
        sums[currency] = sums.get(currency, Decimal(0)) + price.amount
        is_named |= currency == HOME and bool(price.currency)
    ordered = sorted(sums, key=lambda currency: (currency != HOME, currency))
    return {"" if currency == HOME and not is_named else currency: sums[currency] for currency in ordered}


def prices_in(sums: Sums | dict[str, float]) -> list[Price]:
    return [Price(Decimal(str(amount)), currency) for currency, amount in sums.items()]


def sums_json(sums: Sums) -> dict[str, float]:
    return {currency: json_number(amount) for currency, amount in sums.items()}


def spelled(sums: Sums | dict[str, float]) -> str:
    return " + ".join(map(str, prices_in(sums)))
