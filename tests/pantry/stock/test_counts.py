"""A count has in it whatever was cooked or used before, however late that is logged."""

import pytest

from harness import recipe


@pytest.fixture
def home(book, on):
    on("2030-01-07")
    book.add("omeleta", recipe("4 vejce", "100 g rýže", "50 ml oleje"))
    book.run("pantry", "add", "10 vajec", "1000 g rýže", "500 ml olivového oleje")
    on("2030-01-09")
    return book


def amounts(book):
    held = {item["name"]: item["quantity"]["value"] for item in book.json("pantry", "list")["items"]}
    return [held.get(name, 0) for name in ("vejce", "rýže", "olivový olej")]


@pytest.mark.parametrize(
    ("count", "left"),
    [
        ("máme ještě 3 vejce", [3, 900, 450]),
        ("máme ještě 8 vajec", [8, 900, 450]),
        ("došla vejce", [0, 900, 450]),
        ("máme ještě 20 ml olivového oleje", [6, 900, 20]),
    ],
)
def test_yesterdays_dinner_is_in_todays_count(home, count, left):
    home.run("feedback", "add", count)
    before = amounts(home)
    assert home.json("cooked", "omeleta", "--use-stock", "--date", "yesterday")["not_in_stock"] == []
    assert amounts(home) == left
    home.run("cooked", "omeleta", "--remove", "last", "--yes")
    assert amounts(home) == before


def test_a_cooking_that_moves_across_the_count_is_taken_or_given_back(home, time_machine):
    home.run("feedback", "add", "máme ještě 8 vajec")
    time_machine.shift(60)
    home.run("cooked", "omeleta", "--use-stock")
    for day, eggs in (("yesterday", 8), ("today", 4)):
        home.run("cooked", "omeleta", "--amend", "last", "--date", day, "--yes")
        assert amounts(home) == [eggs, 900, 450]


def test_a_count_from_before_the_day_is_taken_from(home, on):
    home.run("feedback", "add", "máme ještě 8 vajec")
    on("2030-01-11")
    home.run("cooked", "omeleta", "--use-stock", "--date", "yesterday")
    assert amounts(home) == [4, 900, 450]


def test_a_use_that_lands_late_is_in_a_later_count(home, time_machine):
    home.run("feedback", "add", "použil jsem 12 vajec")
    time_machine.shift(60)
    home.run("feedback", "add", "máme ještě 20 vajec")
    home.run("feedback", "review")
    assert amounts(home)[0] == 20
