import random
from datetime import date, timedelta

import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.pantry import shelf_life
from cookpub.pantry.goods import Goods
from cookpub.pantry.stock.expiry import Keeping, moved, opened


@pytest.fixture(autouse=True)
def today(on):
    on("2026-10-05")


def shelf(book):
    items = book.json("pantry", "list")["items"]
    return [(item["zone"], item["quantity"]["value"], item["expires"], item["dateKind"]) for item in items]


def test_chicken_is_frozen_and_thawed_a_month_later(book, on):
    book.run("pantry", "add", "1 kg kuřete", "--expires", "2026-10-07", "--min", "200 g")
    book.run("pantry", "move", "chicken", "--zone", "frozen", "--amount", "600 g")
    assert shelf(book) == [
        ("cold", 0.4, "2026-10-07", "use-by"),
        ("frozen", 0.6, "2027-09-30", "best-before"),
    ]
    book.run("pantry", "use", "400 g kuřete")
    on("2026-11-05")
    assert book.json("pantry", "move", "kuře", "--zone", "cold")["items"][0]["expires"] == "2026-11-06"
    assert "Cook it before" in book.json("pantry", "move", "kuře", "--zone", "frozen")["warnings"][0]


def test_spoiled_food_stays_spoiled_in_the_freezer(book):
    book.run("pantry", "add", "1 kg kuřete", "--bought", "2026-10-01")
    assert "does not make it fresh" in book.json("pantry", "move", "kuře", "--zone", "frozen")["warnings"][0]
    assert shelf(book) == [("frozen", 1, "2026-10-02", "use-by")]


def test_thawed_butter_gets_its_days_back(book):
    book.run("pantry", "add", "250 g másla")
    book.run("pantry", "move", "máslo", "--zone", "frozen", "--date", "2026-10-15")
    book.run("pantry", "move", "máslo", "--zone", "cold", "--date", "2026-12-01")
    assert shelf(book) == [("cold", 250, "2026-12-21", "use-by")]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--amount", "2 kg"], "not_enough"),
        (["--amount", "1 svazek"], "bad_amount"),
        (["--amount", "hodně"], "bad_amount"),
        (["--date", "2026-10-01"], "bad_date"),
    ],
)
def test_a_wrong_move_is_refused(book, options, code):
    book.run("buy", "1 kg hovězího")
    assert book.error("pantry", "move", "hovězí", "--zone", "frozen", *options)["code"] == code
    assert book.json("pantry", "move", "hovězí", "--zone", "cold")["status"] == "unchanged"


@pytest.mark.parametrize(
    ("line", "name", "after"),
    [
        ("trvanlivé mléko 1 l 12 ks", "mléko", [("cold", 1, "2026-10-10"), ("ambient", 11, "2027-04-03")]),
        ("3 plechovky fazolí", "fazole", [("cold", 1, "2026-10-08"), ("ambient", 2, "2027-10-05")]),
        ("4 jogurty", "jogurt", [("cold", 3, "2026-10-12"), ("cold", 1, "2026-10-10")]),
        ("6 párků", "párky", [("cold", 6, "2026-10-12")]),
        ("1 kg rýže", "rýže", [("ambient", 1, "2028-10-04")]),
    ],
)
def test_one_pack_is_opened(book, line, name, after):
    book.run("buy", line)
    book.run("pantry", "open", name)
    assert [row[:3] for row in shelf(book)] == after


def test_opening_never_makes_a_date_later(book, on):
    book.run("pantry", "add", "1 l mléka", "--expires", "2026-10-06")
    book.run("pantry", "add", "1 konzerva tuňáka", "--best-before", "2026-09-01")
    book.run("pantry", "open", "mléko")
    book.run("pantry", "open", "tuňák")
    assert shelf(book) == [("cold", 1, "2026-10-06", "use-by"), ("cold", 1, "2026-09-01", "best-before")]
    assert book.json("pantry", "open", "mléko")["status"] == "unchanged"
    on("2026-10-09")
    assert len(book.json("pantry", "clean", "--yes")["items"]) == 2


def test_no_day_of_moving_and_opening_makes_food_keep_longer():
    foods, day, chance = load_foods(), date(2026, 10, 5), random.Random(13)
    for food in foods:
        goods, due = Goods.of(food.name("en"), None, food, foods), day + timedelta(chance.randint(-2, 40))
        keeping = Keeping("cold", due, chance.choice(["use-by", "best-before"]))
        was_use_by = keeping.kind == "use-by"
        for step in chance.choices(["cold", "frozen", "ambient", "daily", "open"], k=6):
            keeping = opened(goods, keeping, day) if step == "open" else moved(goods, keeping, step, day)
            if keeping.zone != "frozen":
                assert keeping.expires <= due, (food.id, keeping)
                assert keeping.is_spoiled(day) or not (was_use_by and due < day), (food.id, keeping)


def test_the_opened_figures_name_foods_of_the_table():
    assert [name for name in shelf_life._once_opened("food") if not load_foods().get(name)] == []
