"""Two machines shop, and the list is worked out again."""

import pytest
from machines import agree

from harness import recipe

BEEF = "hovězí maso"


def amounts(machine, name=BEEF):
    """Grams still to buy, and grams ticked."""
    totals = [0, 0]
    for item in machine.json("shop", "list")["items"]:
        if item["name"] == name:
            totals[item["checked"]] += (
                item["quantity"]["value"] * {"g": 1, "kg": 1000}[item["quantity"]["unit"]]
            )
    return tuple(totals)


@pytest.fixture
def pair(pair, on):
    on("2030-01-07")
    pair[0].run("edit", "gulas", "--set", "servings=4", "--yes")
    return pair


@pytest.mark.parametrize(
    "listing",
    [
        [["shop", "recipes", "gulas:8", "--yes"]],
        [["menu", "set", "tomorrow", "gulas", "--servings", "8"], ["shop", "menu", "--yes"]],
        [["shop", "add", "1600 g hovězího masa"]],
    ],
)
@pytest.mark.parametrize(
    ("first", "second", "after"),
    [(800, 800, (0, 1600)), (500, 600, (500, 1100)), (1000, 1000, (0, 2000)), (1600, 400, (0, 2000))],
)
def test_what_each_bought_of_a_line_adds_up(pair, listing, first, second, after):
    for command in listing:
        pair[0].run(*command)
    agree(*pair)
    for machine, grams in zip(pair, (first, second), strict=True):
        machine.run("buy", f"{grams} g hovězího masa=100")
    agree(*pair)
    assert (amounts(pair[0]), pair[0].stock()[BEEF]) == (after, first + second)


def test_a_purchase_counts_for_a_recipe_that_the_other_machine_listed(pair):
    agree(*pair)
    pair[0].run("shop", "recipes", "gulas", "--yes")
    pair[1].run("buy", "500 g hovězího masa=100")
    agree(*pair)
    assert amounts(pair[0]) == (300, 0)


def test_a_recipe_listed_on_both_is_listed_once_for_the_larger_batch(pair):
    agree(*pair)
    for machine, servings in zip(pair, (6, 4), strict=True):
        machine.run("shop", "recipes", f"gulas:{servings}", "--yes")
    agree(*pair)
    assert amounts(pair[0]) == (1200, 0)


def test_what_each_added_by_hand_to_a_recipes_line_adds_up(pair):
    pair[0].run("shop", "recipes", "gulas", "--yes")
    agree(*pair)
    for machine, grams in zip(pair, (100, 200), strict=True):
        machine.run("shop", "add", f"{grams} g hovězího masa")
    agree(*pair)
    assert amounts(pair[0]) == (1100, 0)


def test_a_meal_that_one_cooked_leaves_what_the_other_added_by_hand(pair):
    pair[0].run("shop", "recipes", "gulas", "--yes")
    agree(*pair)
    pair[0].run("cooked", "gulas")
    pair[1].run("shop", "add", "200 g hovězího masa")
    agree(*pair)
    assert (amounts(pair[0]), pair[0].read("pantry/data/shopping.json").count("gulas")) == ((200, 0), 0)


def test_the_list_is_that_of_the_week_that_stayed(pair):
    a, b = pair
    a.run("delete", "gulas", "--yes")
    agree(a, b)
    for machine, slug, line in ((a, "pecene", "800 g hovězího masa"), (b, "rizky", "600 g vepřového masa")):
        machine.add(
            slug, recipe(line, method="Peč hodinu."), "--set", "servings=4", "--category", "hlavní jídlo"
        )
        machine.run("menu", "fill", "--yes")
        machine.run("shop", "menu", "--yes")
        assert [meal["slug"] for meal in machine.json("menu", "show")["meals"]][:1] == [slug]
    before = a.json("shop", "list")["items"]
    agree(a, b)
    after = b.json("shop", "list")
    assert [(each["name"], each["quantity"]) for each in after["items"]] == [
        (each["name"], each["quantity"]) for each in before
    ]
    assert (amounts(b), after.get("warnings", [])) == ((800, 0), [])


def test_the_list_follows_a_meal_that_the_other_machine_changed(pair):
    a, b = pair
    a.add("rizky", recipe("600 g vepřového masa"))
    a.add("cocka", recipe("500 g čočky"))
    for day, slug in (("mon", "gulas"), ("tue", "cocka"), ("wed", "gulas")):
        a.run("menu", "set", day, slug)
    a.run("shop", "menu", "--yes")
    a.run("shop", "remove", "--for", "cocka")
    agree(a, b)
    a.run("pantry", "use", "1 vejce")
    b.run("menu", "set", "wed", "rizky")
    agree(a, b)
    assert [amounts(a, name)[0] for name in (BEEF, "vepřové maso", "čočka")] == [800, 600, 0]
