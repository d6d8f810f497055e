"""Sums of money, kept apart by currency."""

from collections.abc import Iterable
from decimal import Decimal

from cookpub.text.folding import fold
from cookpub.text.numbers import json_number
from cookpub.text.prices import Price

# A bare price goes with these, unless it has been given the household's own currency first.
CROWNS = "Kč"
_SPELLINGS = {
    CROWNS: "kc czk korun koruny koruna",
    "$": "$ usd us$ dolar",
    "€": "€ eur euro eura euros",
    "£": "£ gbp",
    "元": "元 块 rmb cny yuan",
}
_USUAL = {spelling: sign for sign, spellings in _SPELLINGS.items() for spelling in spellings.split()}
Sums = dict[str, Decimal]


def currency_of(written: str | None) -> str:
    """One name for all the spellings of a currency."""
    return _USUAL.get(fold(written), written.upper()) if written else CROWNS


def sums_of(prices: Iterable[Price], own: str = "") -> Sums:
    """Bare prices are in `own`, which comes first. Their key is empty if no price names their currency."""
    sums: Sums = {}
    is_named = bool(own)
    for price in prices:
        currency = currency_of(price.currency or own)
        sums[currency] = sums.get(currency, Decimal(0)) + price.amount
        is_named |= currency == CROWNS and bool(price.currency)
    ordered = sorted(sums, key=lambda currency: (currency != currency_of(own), currency))
    return {"" if currency == CROWNS and not is_named else currency: sums[currency] for currency in ordered}


def prices_in(sums: Sums | dict[str, float]) -> list[Price]:
    return [Price(Decimal(str(amount)), currency) for currency, amount in sums.items()]


def sums_json(sums: Sums) -> dict[str, float]:
    return {currency: json_number(amount) for currency, amount in sums.items()}


def spelled(sums: Sums | dict[str, float]) -> str:
    return " + ".join(map(str, prices_in(sums)))
