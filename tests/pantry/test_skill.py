"""The skills for stock, meals and the household: their commands run, and do what they say."""

import pytest
from dinners import Kitchen

from harness import REPOSITORY


def page(path):
    return (REPOSITORY / "skills" / path).read_text(encoding="utf-8")


@pytest.fixture
def home(book):
    return Kitchen(book.root).with_samples().with_dinners()


def test_the_pantry_skills_commands_run(home):
    home.run("menu", "set", "tomorrow", "gulas")
    assert home.follow(page("pantry/SKILL.md")) == 20
    stock = home.json("pantry", "list")
    amounts = {(item.get("food"), item["zone"]): item.get("quantity") for item in stock["items"]}
    assert amounts["egg", "cold"]["value"] == 4
    assert [amount for (_, zone), amount in amounts.items() if zone == "frozen"] == [
        {"value": 0.6, "unit": "kg"}
    ]
    assert (("milk", "cold") in amounts, stock["probe"]) == (False, False)
    listed = home.json("shop", "list")["items"]
    assert {share["slug"] for item in listed for share in item.get("for", ())} == {"gulas"}
    assert home.git("status", "--porcelain", "pantry") == ""


def test_it_is_triggered_in_three_languages(book):
    description = book.json("skill", "show", "pantry")["description"]
    assert all(words in description for words in ("what to buy", "nákupní seznam", "购物清单"))


def test_the_menu_skills_commands_run(home):
    assert home.follow(page("menu/SKILL.md")) == 17
    assert len(home.json("menu", "show", "--start", "mon")["meals"]) == 7
    [left] = home.json("pantry", "list")["items"]
    assert (left["recipe"], left["quantity"]["value"]) == ("gulas", 3)
    last = home.json("cookings", "gulas")[-1]
    assert (last["servings"], last["rating"]) == (6, 4)


def test_the_menus_rules_run(home):
    assert home.follow(page("menu/references/rules.md")) == 12
    meals = home.json("menu", "show", "--start", "2030-01-07")["meals"]
    assert [(meal["kind"], meal["slug"]) for meal in meals] == [("recipe", "gulas"), ("out", None)]


def test_planning_without_recipes_runs(book):
    assert book.follow(page("menu/references/without-recipes.md")) == 7
    assert len(book.json("shop", "list")["items"]) > 5
    assert len(book.json("plan", "show")["days"]) == 3


def test_the_household_skills_commands_run(book):
    assert book.follow(page("household/SKILL.md")) == 16
    profile = book.json("profile", "show")
    assert profile["allergies"] == [{"name": "ořechy", "who": "Malá", "allergens": ["nuts", "peanuts"]}]
    assert (profile["household"]["persons"], profile["preferences"]["avoid"]) == (4, ["koriandr"])
