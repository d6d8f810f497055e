"""What a tea's brews took from what was bought: the grams left, and each brew's cost."""

from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from cookpub.notebook.brew_log import Brew, brews_json
from cookpub.notebook.tea import Tea
from cookpub.text.numbers import json_number
from cookpub.text.prices import Price


def grams_left(tea: Tea, brews: list[Brew]) -> Decimal | None:
    if tea.grams is None:
        return None
    return max(Decimal(0), tea.grams - sum(brew.parameters.leaf_g or 0 for brew in brews))


def costs_of(tea: Tea, brews: list[Brew]) -> list[Price | None]:
    """One for each of all the tea's brews, in the order given."""
    return [_cost(tea, brew) for brew in brews]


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


def _cost(tea: Tea, brew: Brew) -> Price | None:
    if not (tea.price and tea.grams and brew.parameters.leaf_g):
        return None
    cents = (tea.price.amount * brew.parameters.leaf_g * 100 / tea.grams).to_integral_value(ROUND_HALF_UP)
    return replace(tea.price, amount=cents / 100)
