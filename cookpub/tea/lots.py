"""What a tea's brews took from what was bought: the grams left, and each brew's cost."""

from decimal import Decimal
from typing import Any

from cookpub.quantities.json_numbers import json_number
from cookpub.quantities.prices import Price
from cookpub.tea.brew_log import Brew, brews_json
from cookpub.tea.fields import Tea
from cookpub.tea.ledger import Ledger, Share, priced


def grams_left(tea: Tea, brews: list[Brew]) -> Decimal | None:
    return Ledger(tea, brews).left


def costs_of(tea: Tea, brews: list[Brew]) -> list[Price | None]:
    """One for each of all the tea's brews, in the order given."""
    return list(map(_cost, Ledger(tea, brews).shares))


def costed_json(slug: str, tea: Tea, brews: list[Brew]) -> list[dict[str, Any]]:
    """All the tea's brews, each with its cost and today's `grams_left`."""
    left = json_number(grams_left(tea, brews))
    return [
        row
        | {
            "cost": json_number(cost.amount) if cost else None,
            "currency": (cost.currency or None) if cost else None,
            "grams_left": left,
        }
        for row, cost in zip(brews_json(slug, brews), costs_of(tea, brews), strict=True)
    ]


def _cost(shares: list[Share]) -> Price | None:
    """None for a brew that took leaf with no price, or leaf in two currencies."""
    prices = priced(shares)
    return prices[0] if len(prices) == 1 and all(account.lot.price for account, _ in shares) else None
