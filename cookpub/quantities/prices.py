"""Prices as people write them, in exact decimals."""

import re
from dataclasses import dataclass
from decimal import Decimal

from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern

_SIGN = r"((?:[^\W\d_]{0,3}[$€£¥₩₹]|[^\W\d_]{1,5})?)"
_PRICE = pattern(
    _SIGN + r" ?([1-9]\d{0,2}(?:[ .,]\d{3}){1,3}|\d{1,12})(?:[.,](\d{1,4})|[.,][-–]{1,2})? ?" + _SIGN
)


@dataclass(frozen=True)
class Price:
    amount: Decimal
    # As written: Kč, $, EUR, or nothing.
    currency: str

    def __str__(self) -> str:
        number = f"{self.amount:,.{0 if self.amount == int(self.amount) else 2}f}"
        if self.currency.endswith(("$", "£", "¥", "€")):
            return self.currency + number
        if fold(self.currency) in ("kc", "czk"):
            number = number.replace(",", " ").replace(".", ",")
        return f"{number} {self.currency}".strip()


def parse_price(text: str) -> Price:
    found = _PRICE.fullmatch(tidy(text))
    if not found:
        raise ValueError(f'"{text}" is not a price; write 890 Kč or $24.50')
    whole = re.sub(r"\D", "", found[2])
    return Price(Decimal(f"{whole}.{found[3]}" if found[3] else whole), found[1] or found[4])
