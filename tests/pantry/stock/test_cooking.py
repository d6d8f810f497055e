from datetime import date

import pytest

from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock.cooking import Meal, to_thaw
from cookpub.pantry.stock.wants import Want
from cookpub.recipes.reader import read_line
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace
from harness import recipe


@pytest.fixture(autouse=True)
def today(on):
    on("2026-10-25")


def cook(book, line, *options):
    book.add("dish", recipe(line))
    return book.json("cooked", "dish", "--use-stock", *options)


def test_stock_is_judged_on_the_day_of_cooking(book):
    book.run("buy", "1 kg hovězího", "--date", "2026-10-20")
    book.run("buy", "2 kg hovězího", "--date", "2026-10-24")
    cooked = cook(book, "1200 g hovězího", "--date", "2026-10-21")
    assert [used["left"]["value"] for used in cooked["used"]] == [0]
    assert cooked["not_in_stock"][0]["quantity"] == {"value": 200, "unit": "g"}
    assert (
        "was only bought on 2026-10-24"
        in book.run("cooked", "dish", "--use-stock", "--date", "2026-10-21").out
    )


def test_what_was_only_entered_later_counts(book):
    book.run("pantry", "add", "1 kg hovězího", "--expires", "2026-10-23")
    assert cook(book, "400 g hovězího", "--date", "2026-10-21")["used"][0]["left"]["value"] == 0.6


@pytest.mark.parametrize("food", ["mrkve", "kopru", "jablek", "chleba", "brambor"])
def test_plants_past_an_estimate_are_the_last_resort(book, food):
    book.run("pantry", "add", f"500 g {food}", "--bought", "2026-09-01")
    book.run("pantry", "add", f"100 g {food}")
    cooked = cook(book, f"300 g {food}")
    assert ([used["left"]["value"] for used in cooked["used"]], cooked["not_in_stock"]) == ([0, 300], [])
    assert "was taken after its estimated date" in cooked["warnings"][0]


@pytest.mark.parametrize(
    ("food", "options"),
    [("hovězího", ()), ("lososa", ()), ("tvarohu", ()), ("mrkve", ("--expires", "2026-10-24"))],
)
def test_nothing_else_is_taken_when_overdue(book, food, options):
    book.run("pantry", "add", f"500 g {food}", "--bought", "2026-09-01", *options)
    assert cook(book, f"300 g {food}")["used"] == []


def test_moving_does_not_turn_a_label_into_an_estimate(book):
    book.run("pantry", "add", "500 g jahod", "500 g rajčat", "--zone", "cold", "--expires", "2026-10-24")
    book.run("pantry", "move", "rajčata", "--zone", "ambient", "--date", "2026-10-10")
    assert cook(book, "300 g rajčat")["used"] == []


def test_only_what_the_fridge_lacks_is_thawed(book):
    book.run("pantry", "add", "1 kg hovězího", "1 kg kuřete", "1 l zmrzliny", "--zone", "frozen")
    book.run("pantry", "add", "300 g hovězí kližky")
    kitchen = Kitchen(Change(Workspace(book.root)), date.today())
    lines = ("800 g hovězího", "200 ml zmrzliny", "2 cibule")
    wants = [Want(Goods.needed(read_line(line, kitchen.foods), kitchen.foods)) for line in lines]
    assert [goods.amount.to("g") for goods in to_thaw(kitchen, [Meal(date(2026, 10, 26), wants)])[0]] == [500]
    assert [goods.amount.to("g") for goods in to_thaw(kitchen, [Meal(date(2026, 10, 30), wants)])[0]] == [800]
