"""A tea's weights and times, as they are typed and as a release stored them."""

from decimal import Decimal

import pytest

from cookpub.tea.brew_parameters import parse_grams, parse_water
from cookpub.tea.steeps import parse_steeps


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("2 hodiny", [7200]), ("půl minuty", [30]), ("1/2 min", [30]), ("1,25 min", [75]), ("1h30", [5400]),
        ("1, 2, 3 min", [60, 120, 180]), ("30, 45, 1 min", [30, 45, 60]), ("10/20/30", [10, 20, 30]),
        ("10秒，20秒", [10, 20]), ("1 minuta + 30 sekund x3", [60, 90, 120]),
        ("1 min, 1,5 min", [60, 90]), ("1,5 min,2,5 min", [90, 150]), ("1; 1,5; 2 min", [60, 90, 120]),
        ("30, 1,5 min", [30, 90]), ("1,2,3 min", [60, 120, 180]), ("1, 3, 5 min", [60, 180, 300]), ("1,5 s", [1, 5]),
    ],
)  # fmt: skip
def test_steeps(text, seconds):
    assert list(parse_steeps(text)[0]) == seconds


@pytest.mark.parametrize("ounces", ["0.1", "0.25", "0.5", "1.5", "2.5", "3.5"])
def test_ounces_that_were_stored_with_three_decimals_are_no_thousands(book, ounces):
    book.add("t", "text\n", type="caj")
    book.run("brew", "t", "--leaf", f"{ounces} oz", "--water", f"{ounces} oz")
    (brew,) = book.json("brews", "t")
    assert brew["leaf_g"] == float(Decimal(ounces) * Decimal("28.35"))
    assert brew["water_ml"] == float(Decimal(ounces) * Decimal("29.57"))


def test_water_may_be_weighed_and_leaf_is_never_spooned():
    assert [parse_water(text) for text in ("100 g", "1/4 l", "2 deci", "1,000 ml")] == [100, 250, 200, 1000]
    for text in ("1 tsp", "5-6 g", "0"):
        with pytest.raises(ValueError, match="not a weight"):
            parse_grams(text)


@pytest.mark.parametrize("text", ["1,2,5 min", "30,1,5 min", "1 min, 1, 5 min", "1, 2,3 min"])
def test_a_comma_that_reads_in_two_ways_is_refused(text):
    with pytest.raises(ValueError, match="decimal"):
        parse_steeps(text)


def test_a_weight_may_be_a_sum():
    assert [parse_grams(text) for text in ("100 g + 25 g", "100+25", "0,1 kg plus 25 g")] == [125] * 3
    for text in ("100 g +", "100 g + 25 ml", "100 g + vzorek"):
        with pytest.raises(ValueError, match="not a weight"):
            parse_grams(text)
