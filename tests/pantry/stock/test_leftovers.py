from datetime import date
from fractions import Fraction

import pytest

from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.stock import leftovers
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace
from harness import recipe


def held(book):
    items = book.json("pantry", "list")["items"]
    return [(item.get("recipe") or item["name"], item["quantity"]["value"]) for item in items]


@pytest.fixture
def home(book, on):
    on("2026-10-05")
    book.add("gulas", "# Hovězí guláš\n" + recipe("800 g hovězího", "400 g cibule"), "--set", "servings=4")
    book.add("paprikas", "# Kuře na paprice\n" + recipe("1 kg kuřete"), "--set", "servings=4")
    return book


def test_portions_are_kept_eaten_and_renamed(book):
    kitchen = Kitchen(Change(Workspace(book.root)), day := date(2026, 10, 5))
    leftovers.keep(kitchen, "gulas", "Guláš", Fraction(4), "frozen", day)
    leftovers.keep(kitchen, "gulas", "Guláš", Fraction(2), "cold", day)
    assert [item.expires for item in leftovers.leftovers_in(kitchen)] == [date(2026, 10, 8), date(2027, 1, 3)]
    drawn, lacking = leftovers.eat(kitchen, "gulas", Fraction(1), date(2026, 10, 8))
    assert ([(each.item.zone, each.rest.value) for each in drawn], lacking) == ([("cold", 1)], 0)
    drawn, lacking = leftovers.eat(kitchen, "gulas", Fraction(5), date(2026, 10, 9))
    assert ([(each.item.zone, each.rest.value) for each in drawn], lacking) == ([("frozen", 0)], 1)
    leftovers.rename_recipe(kitchen, "gulas", "hovezi-gulas")
    assert [item.recipe for item in leftovers.leftovers_in(kitchen)] == ["hovezi-gulas"]


@pytest.mark.parametrize("line", ["4 porce guláše", "4 porce hovězího guláše", "gulas 4 portions"])
def test_portions_of_a_recipe_are_its_leftovers(home, line):
    (item,) = home.json("pantry", "add", line, "--zone", "frozen")["items"]
    assert (item["name"], item["recipe"], item["food"]) == ("Hovězí guláš", "gulas", None)
    assert (item["quantity"], item["expires"]) == ({"value": 4, "unit": "serving"}, "2027-01-03")


def test_portions_of_no_recipe_are_dated_and_say_so(home):
    added = home.json("pantry", "add", "2 porce svíčkové omáčky od babičky", "2 porce kuřete")
    assert [item.get("recipe") for item in added["items"]] == [None, None]
    assert added["warnings"][1].endswith(
        "counts as chicken. For a recipe's leftovers, give its title or slug: paprikas."
    )
    (item,) = home.json("pantry", "add", "2 porce ratatouille")["items"]
    assert (item["zone"], item["expires"]) == ("cold", "2026-10-08")


@pytest.mark.parametrize(
    ("line", "left"),
    [("1 porce guláše", [3]), ("2 porce gulas", [2]), ("600 g guláše", [2]), ("1 guláš", [3]), ("gulas", [])],
)
def test_use_takes_portions(home, line, left):
    home.run("pantry", "add", "4 porce guláše")
    home.run("pantry", "use", line)
    assert [count for _, count in held(home)] == left


def test_chinese_portions(book):
    book.add("hong-shao-rou", "# 红烧肉\n" + recipe("500 g 五花肉"))
    book.run("pantry", "add", "3份红烧肉")
    book.run("pantry", "use", "红烧肉 1份")
    assert held(book) == [("hong-shao-rou", 2)]


def test_leftovers_are_no_raw_food(home):
    home.run("pantry", "add", "3 porce kuřete na paprice")
    assert home.error("pantry", "use", "kuře")["code"] == "missing"
    assert home.json("can-cook") == []
    home.run("pantry", "add", "500 g kuřete")
    home.run("pantry", "use", "1 porce kuřete", "100 g kuřete")
    assert held(home) == [("paprikas", 2), ("kuře", 400)]
    home.run("pantry", "remove", "kuře na paprice")
    assert held(home) == [("kuře", 400)]


def test_leftovers_are_a_sub_recipe_ready_made(home):
    home.add("plnene", recipe("3 porce [[gulas]]"))
    home.run("pantry", "add", "2 porce guláše", "1 kg hovězího", "1 kg cibule")
    home.run("edit", "gulas", "--title", "Dědův kotlík", "--yes")
    assert home.json("cooked", "plnene", "--use-stock")["not_in_stock"] == []
    assert [count for _, count in held(home)] == [0.8, 0.9]


def test_half_of_a_double_batch_is_frozen(home):
    kept = home.json(
        "cooked", "gulas", "--servings", 8, "--keep", 4, "--zone", "frozen", "--date", "4.10.2026"
    )["kept"]
    assert (kept["recipe"], kept["quantity"]["value"], kept["expires"]) == ("gulas", 4, "2027-01-02")
    (thawed,) = home.json("pantry", "move", "guláš", "--zone", "cold", "--amount", 1, "--date", "2026-11-01")[
        "items"
    ]
    assert (thawed["recipe"], thawed["expires"], thawed["dateKind"]) == ("gulas", "2026-11-03", "use-by")
    assert held(home) == [("gulas", 1), ("gulas", 3)]


def test_no_more_is_kept_than_was_cooked(home):
    assert home.error("cooked", "gulas", "--keep", 5)["code"] == "not_enough"
    assert home.error("cooked", "gulas", "--servings", 2, "--keep", 3)["code"] == "not_enough"
    assert home.error("cooked", "gulas", "--keep", 1, "--zone", "daily")["code"] == "bad_value"
    home.run("cooked", "gulas", "--zone", "frozen", code=2)
    home.add("note", "No list, and no servings.")
    assert home.json("cooked", "note", "--keep", 12)["kept"]["expires"] == "2026-10-08"
