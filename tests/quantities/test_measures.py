from fractions import Fraction

import pytest

from cookpub.language.vocabulary import meanings
from cookpub.quantities.amounts import Amount
from cookpub.quantities.fields import amount_of, measure_of, number_of, positive_number
from cookpub.quantities.measures import measures


@pytest.mark.parametrize("unit", meanings("units"))
def test_every_word_of_a_unit_names_it(unit):
    forms = [form for entry in meanings("units")[unit] for form in entry.split("/")]
    assert {form: next(measures(f"5 {form}")).unit for form in forms} == dict.fromkeys(forms, unit)


@pytest.mark.parametrize(
    ("text", "least", "most", "unit"),
    [
        ("20 cl milk", 20, None, "cl"),
        ("1 čl soli", 1, None, "tsp"),
        ("2 lzice oleje", 2, None, "tbsp"),
        ("2 čajové lžíce", 2, None, "tsp"),
        ("1,000-1,500 g flour", 1000, 1500, "g"),
        ("1 200 - 1 500 g masa", 1200, 1500, "g"),
        ("brambory 1 500 g", 1500, None, "g"),
        ("1 400 g can", 1, None, None),
        ("2 anebo 3 lžíce", 2, 3, "tbsp"),
        ("2段或者3段", 2, 3, "stick"),
        ("2个半", "5/2", None, "pcs"),
        ("1 袋 半成品", 1, None, "pack"),
        ("三分之一杯", "1/3", None, "cup"),
        ("一两个", 1, 2, "pcs"),
    ],
)
def test_the_first_measure_in_a_text(text, least, most, unit):
    found = next(measures(text))
    assert (found.quantity, found.quantity_max, found.unit) == (Fraction(least), most, unit)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 1/2", "3/2"),
        ("1½", "3/2"),
        (",5", "1/2"),
        ("půl", "1/2"),
        ("十二", 12),
        ("２", 2),
        ("two dozen", 24),
    ],
)
def test_a_number_as_a_whole_field(text, value):
    assert number_of(text) == positive_number(text) == Fraction(value)


@pytest.mark.parametrize("text", ["", "0", "-2", "4-6", "2 kg", "2 or so", "1/0", "a", "1.2.3"])
def test_what_is_not_one_number(text):
    assert number_of(text) is None


def test_five_without_its_accent_is_no_plastic_bottle():
    assert amount_of("pet deka", "g") == Amount(5, "dkg")
    assert measure_of("PET láhev") is None


def test_a_bare_amount_is_in_its_fields_unit():
    assert amount_of("1,000", "g") == amount_of("1 000", "g") == Amount(1000, "g")
    assert amount_of("1,250", "kg") == Amount(Fraction(5, 4), "kg")
    assert amount_of("5-6 g", "g") is None
    assert measure_of("5-6 g").quantity_max == 6


def test_a_spoon_with_no_number_is_scaled_in_a_method(book):
    book.add(
        "r", "## Suroviny\n\n- 1 hrnek vody\n- cukr\n\n## Postup\n\nPodlij hrnkem vody a oslaď lžící cukru.\n"
    )
    assert "2 hrnky vody a oslaď 2 lžícemi cukru" in book.json("show", "r", "--scale", "2")["body"]
