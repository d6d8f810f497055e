from decimal import Decimal

import pytest

from cookpub.language.vocabulary import meanings
from cookpub.quantities.money import CODES, SIGNS, Price, parse_price, sums_of
from cookpub.web.export.currency_sums import sums_with_currency

NAMED = {word: name for name, words in meanings("currencies").items() if not name.islower() for word in words}


@pytest.mark.parametrize(
    ("text", "amount", "currency"),
    [
        ("1 250,50 Kč", "1250.50", "Kč"), ("$1,250.5", "1250.5", "$"), ("1.250 €", "1250", "€"),
        ("0,125", "0.125", ""), ("1.250.50", "1250.50", ""), ("1.250.000", "1250000", ""), ("420,-", "420", ""),
        ("1'250.50 CHF", "1250.50", "CHF"), ("20 dollars", "20", "dollars"),
    ],
)  # fmt: skip
def test_prices(text, amount, currency):
    assert parse_price(text) == Price(Decimal(amount), currency)


@pytest.mark.parametrize("text", ["", "Rs.500", "12 kousků", "1.2.3", "10-20 Kč"])
def test_what_is_no_price(text):
    with pytest.raises(ValueError, match="not a price"):
        parse_price(text)


def test_every_word_for_a_currency_adds_to_its_sum():
    summed = {
        word: sums_of([parse_price(f"5 {word}"), Price(Decimal(2), name)]) for word, name in NAMED.items()
    }
    assert summed == {word: {name: 7} for word, name in NAMED.items()}


def test_an_export_knows_every_currency_that_a_price_can_have():
    texts = [f"1 250,50 {currency}" for currency in (*NAMED.keys() - {"块"}, *CODES, *SIGNS)]
    assert [text for text in texts if sums_with_currency(text) != [(0, len(text))]] == []
