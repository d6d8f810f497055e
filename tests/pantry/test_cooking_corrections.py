"""Removing or amending a cooking. Guláš serves 4 from 800 g of beef, and there are 2 kg."""

import json

import pytest

from harness import recipe

BEEF = "hovězí maso"


@pytest.fixture
def home(book, on):
    on("2030-01-07")
    book.add("gulas", "# Guláš\n\n" + recipe("800 g hovězího masa", "2 vejce"), "--set", "servings=4")
    book.run("pantry", "add", "2000 g hovězího masa")
    book.run("pantry", "add", "2 vejce", "--min", "2")
    return book


def items(home):
    return {item["id"]: item for item in home.json("pantry", "list")["items"]}


def stock(home):
    totals = {}
    for item in home.json("pantry", "list")["items"]:
        totals[item["name"]] = totals.get(item["name"], 0) + item["quantity"]["value"]
    return totals


def listed(home):
    items = home.json("shop", "list")["items"]
    return {item["name"]: item["quantity"]["value"] for item in items if not item["checked"]}


def done(home):
    return [(meal["done"], meal["servings"]) for meal in home.json("menu", "show")["meals"]]


@pytest.mark.parametrize("servings", [4, 10, 20])
def test_removing_puts_everything_back_as_it_was(home, servings):
    home.run("menu", "set", "today", "gulas", "--servings", "16")
    home.run("shop", "menu", "--yes")
    before = items(home), done(home), listed(home)
    assert before[2][BEEF] == 1200
    home.run("cooked", "gulas", "--use-stock", "--servings", servings, "--keep", "2")
    assert (done(home), listed(home)) == ([(True, servings)], {})
    home.run("cooked", "gulas", "--remove", "last", "--yes")
    assert (items(home), done(home), listed(home)) == before
    assert home.json("validate") == {"problems": []}


def test_a_pack_that_the_cooking_opened_is_closed_again(home):
    home.add("kase", recipe("300 ml mléka"))
    home.run("buy", "6x 1 l trvanlivého mléka=120")
    before = items(home)
    home.run("cooked", "kase", "--use-stock")
    assert len(items(home)) == len(before) + 1
    home.run("cooked", "kase", "--remove", "last", "--yes")
    assert items(home) == before


def test_the_question_says_what_comes_back(home):
    home.run("cooked", "gulas", "--use-stock", "--keep", "2")
    summary = home.run("cooked", "gulas", "--remove", "last", code=3).out.splitlines()
    assert {"Back in stock: hovězí maso 800 g", "Taken from stock: Guláš 2 servings"} <= {*summary}
    assert stock(home)[BEEF] == 1200


def test_only_that_cooking_comes_back_whatever_happened_since(home):
    home.run("cooked", "gulas", "--use-stock", "--keep", "3")
    home.run("cooked", "gulas", "--use-stock", "--servings", "2")
    home.run("pantry", "use", "100 g hovězího masa", "1 porce gulas")
    home.run("pantry", "move", "gulas", "--zone", "frozen", "--amount", "1")
    home.run("rename", "gulas", "hovezi")
    home.run("cooked", "hovezi", "--remove", "1", "--yes")
    assert stock(home) == {BEEF: 1500, "vejce": 2}


@pytest.mark.parametrize("correction", ["--remove 1", "--amend 1 --servings 6"])
def test_what_was_counted_since_stays_as_counted(home, correction):
    home.run("cooked", "gulas", "--use-stock")
    home.run("feedback", "add", "zbývá 1000 g hovězího masa", "--type", "stock-change")
    home.run("cooked", "gulas", *correction.split(), "--yes")
    assert stock(home)[BEEF] == 1000


def test_other_servings_take_other_amounts_and_leave_other_leftovers(home):
    home.run("menu", "set", "today", "gulas", "--servings", "8")
    home.run("menu", "set", "tomorrow", "--leftovers", "gulas", "--servings", "4")
    home.run("cooked", "gulas", "--use-stock")
    assert (stock(home)[BEEF], stock(home)["Guláš"]) == (400, 4)
    home.run("cooked", "gulas", "--amend", "1", "--servings", "6", "--yes")
    assert (stock(home)[BEEF], stock(home)["Guláš"], done(home)[0]) == (800, 2, (True, 6))
    home.run("cooked", "gulas", "--remove", "1", "--yes")
    assert (stock(home), done(home)[0]) == ({BEEF: 2000, "vejce": 2}, (False, 8))


def test_leftovers_that_were_begun_stay_when_the_servings_change(home):
    home.run("cooked", "gulas", "--use-stock", "--keep", "3")
    home.run("pantry", "use", "1 porce gulas")
    home.run("cooked", "gulas", "--amend", "1", "--servings", "6", "--yes")
    assert (stock(home)[BEEF], stock(home)["Guláš"]) == (800, 2)


def test_another_date_moves_the_leftovers_and_frees_the_meal(home):
    home.run("menu", "set", "today", "gulas")
    home.run("cooked", "gulas", "--use-stock", "--keep", "2")
    home.run("cooked", "gulas", "--amend", "1", "--date", "2030-01-03", "--yes")
    [kept] = [item for item in home.json("pantry", "list")["items"] if item["name"] == "Guláš"]
    assert (kept["bought"], stock(home)[BEEF], done(home)[0][0]) == ("2030-01-03", 1200, False)


def test_a_rating_changes_the_note_alone(home):
    home.run("cooked", "gulas", "--use-stock")
    assert home.json("cooked", "gulas", "--amend", "1", "--rating", "4", "--yes")["paths"] == [
        "cook/recepty/gulas.md"
    ]


def test_eaten_leftovers_come_back(home, on):
    home.run("cooked", "gulas", "--keep", "3")
    home.run("menu", "set", "tomorrow", "--leftovers", "gulas", "--servings", "2")
    on("2030-01-08")
    home.run("cooked", "gulas", "--rating", "5")
    home.run("cooked", "gulas", "--amend", "last", "--servings", "3", "--yes")
    assert "Guláš" not in stock(home)
    home.run("cooked", "gulas", "--remove", "last", "--yes")
    assert (stock(home)["Guláš"], done(home)) == (3, [(False, 2)])


def test_a_record_with_no_trace_changes_only_the_log_and_says_so(home):
    home.run("cooked", "gulas", "--use-stock")
    [trace] = json.loads(home.read("pantry/data/cooked/2030-01.json"))["records"]
    last, path = f"  id: {trace['id']}\n", "cook/recepty/gulas.md"
    home.write(path, home.read(path).replace(last, f"{last}- date: 2030-01-08\n{last}- date: 2030-01-09\n"))
    for _ in range(2):
        removed = home.json("cooked", "gulas", "--remove", "last", "--yes")
        assert (removed["paths"], len(removed["warnings"]), stock(home)[BEEF]) == ([path], 1, 1200)


@pytest.mark.parametrize("options", [[], ["--use-stock"]])
@pytest.mark.parametrize(
    "listing",
    [[["shop", "recipes", "kulajda"]], [["menu", "set", "2030-01-12", "kulajda"], ["shop", "menu"]]],
)
def test_a_cooking_from_before_a_recipe_was_listed_leaves_its_lines(home, listing, options):
    home.add("kulajda", recipe("500 g brambor", "200 g žampionů"))
    for command in listing:
        home.run(*command, *["--yes"] * (command[0] == "shop"))
    before = listed(home)
    home.run("cooked", "kulajda", "--date", "2029-12-28", *options)
    assert (listed(home), len(before)) == (before, 2)
