"""Exemplars: a recipe's own amounts, sane portions without one, and a meal for whatever was shopped for."""

import json
import random
from datetime import date

import pytest

from cookpub.api.shared.kitchen import write_kitchen
from cookpub.api.shared.writing import Decision
from cookpub.foods.catalogue import load_foods
from cookpub.household.exemplars import rename_source
from cookpub.planning.pairings.saved import rename_in_plans
from cookpub.store.workspace import Workspace
from harness import recipe

FOODS = load_foods()
TODAY = date(2026, 9, 9)
GULAS = "Guláš z kotlíku"
PLAN = "pantry/data/plans/2026-09-09.json"


@pytest.fixture(autouse=True)
def fixed_day(on):
    on(TODAY)


def household(book, persons, *exemplars):
    book.run("profile", "set", "persons", persons)
    for exemplar in exemplars:
        book.run("profile", "add", "exemplars", exemplar)
    return book


def by_hand(name, *ingredients, **more):
    return json.dumps({"name": name, "ingredients": ingredients} | more)


def for_dishes(shopping):
    return {
        item["food"]: item["quantity"] and "{value} {unit}".format(**item["quantity"])
        for item in shopping["items"]
        if item["reason"]
    }


def shop(book, *options):
    return book.json("plan", "shop", *options, "--yes")


def meals_of(plan):
    return [meal for day in plan["days"] for meal in day["meals"]]


def own_meals(plan):
    return [meal for meal in meals_of(plan) if meal["source"] == "exemplar"]


def reasons(plan):
    return {dish["name"]: dish["reason"] for dish in plan["unplanned"]}


@pytest.mark.parametrize(
    ("persons", "beef", "onion", "cloves"), [(1, 200, 150, 1), (2, 400, 300, 2), (6, 1200, 900, 6)]
)
def test_a_recipe_is_shopped_for_and_cooked_in_its_own_amounts(book, persons, beef, onion, cloves):
    listed = for_dishes(shop(household(book.with_samples(), persons, "gulas")))
    assert [listed[food] for food in ("beef", "onion", "garlic", "salt")] == [
        f"{beef} g",
        f"{onion} g",
        f"{cloves} clove",
        None,
    ]
    assert shop(book)["items"] == []
    plan = book.json("plan", "meals", "--yes")
    [meal] = own_meals(plan)
    grams = {FOODS.match(name).id: grams for name, grams in meal["grams"].items()}
    assert (grams["beef"], grams["onion"], grams["garlic"]) == (beef, onion, cloves * 4)
    assert (meal["recipe"], meal["amounts"]["česnek"], plan["unplanned"]) == ("gulas", f"{cloves} clove", [])
    assert book.json("plan", "check", book.root / PLAN)["problems"] == []
    assert f"  lunch      {GULAS} (vaše osvědčené jídlo)\n" in book.run("plan", "show").out


def test_only_what_the_stock_lacks_is_bought_and_two_dishes_add_up(book):
    book.add(
        "a", recipe("300 g rýže", "2 cibule", "2 žloutky"), "--set", "servings=2", "--set", "course=main"
    )
    book.add(
        "b", recipe("800 g rýže", "200 g cibule", "2 vejce"), "--set", "servings=4", "--set", "course=main"
    )
    household(book, 2, "a", "b").run("pantry", "add", "100 g cibule")
    shopping = shop(book, "--days", 1)
    assert (for_dishes(shopping)["onion"], for_dishes(shopping)["rice"]) == ("220 g", "700 g")
    assert "egg-yolk" not in for_dishes(shopping)
    lunch, dinner = own_meals(book.json("plan", "meals", "--days", 1, "--yes"))
    assert (lunch["grams"]["cibule"], dinner["grams"]["cibule"]) == (220, 100)


def test_a_dish_is_planned_after_its_food_was_really_bought(book):
    items = shop(household(book.with_samples(), 4, "gulas", "kulajda", "mapo-tofu"))["items"]
    amounts = ("{value} {unit} ".format(**item["quantity"]) if item["quantity"] else "" for item in items)
    book.run("buy", *(amount + item["name"] for amount, item in zip(amounts, items, strict=True)))
    plan = book.json("plan", "meals", "--yes")
    assert {meal["recipe"] for meal in own_meals(plan)} == {"gulas", "kulajda", "mapo-tofu"}


def test_a_dish_that_lacks_its_food_has_a_reason_and_a_missing_spice_is_named(book):
    shop(household(book.with_samples(), 2, "gulas"), "--drop", "kmín")
    assert own_meals(book.json("plan", "meals", code=3))[0]["lacks"] == ["kmín"]
    book.run("shop", "remove", "cibule")
    plan = book.json("plan", "meals", code=3)
    assert own_meals(plan) == []
    assert "cibule (0 of 300 g)" in reasons(plan)[GULAS]
    assert f"Not planned: {GULAS} (" in book.run("plan", "meals", code=3).out


def test_dishes_take_turns_when_the_days_have_no_room_for_all(book):
    dishes = [by_hand(food, food, "rice") for food in ("cod", "tofu", "pork")]
    first = shop(household(book, 1, *dishes), "--days", 1)
    assert (first["dishes"], list(reasons(first))) == (["cod", "tofu"], ["pork"])
    assert "pork" not in for_dishes(first)
    book.run("plan", "meals", "--days", 1, "--yes")
    assert "pork" in shop(book, "--days", 1, "--start", "2026-09-12")["dishes"]


def test_a_cake_is_no_dinner_unless_the_user_says_so(book):
    shopping = shop(household(book.with_samples(), 2, "svestkovy-kolac"))
    assert for_dishes(shopping) == {}
    assert "it is a dessert" in shopping["unplanned"][0]["reason"]
    book.run("profile", "add", "exemplars", "svestkovy-kolac", "--meal", "dinner")
    shop(book)
    assert own_meals(book.json("plan", "meals", "--yes"))[0]["meal"] == "dinner"


def test_a_recipe_that_is_gone_is_named_and_portions_stand_in(book):
    household(book.with_samples(), 2, "gulas")
    (book.root / "cook/recepty/gulas.md").unlink()
    assert "its recipe gulas is gone" in book.run("plan", "shop", code=3).err
    listed = for_dishes(shop(book))
    assert (listed["beef"], listed["garlic"]) == ("260 g", "2 clove")
    assert own_meals(book.json("plan", "meals", "--yes"))[0]["exemplar"] == GULAS


def test_ingredients_given_by_hand_replace_the_recipe(book):
    household(book.with_samples(), 2, "gulas", by_hand(GULAS, "vepřové maso", "brambory"))
    assert set(for_dishes(shop(book))) == {"pork", "potato"}


def test_without_a_recipe_seasonings_get_a_seasonings_portion(book):
    soup = by_hand("Soup", "carrot", "garlic", "chilli", "ginger", "chicken stock", "dried mushroom")
    listed = for_dishes(shop(household(book, 4, soup)))
    assert [listed[food] for food in ("garlic", "chilli", "ginger", "chicken-stock", "dried-mushroom")] == [
        "4 clove",
        "20 g",
        "20 g",
        "1190 ml",
        "40 g",
    ]
    grams = own_meals(book.json("plan", "meals", "--yes"))[0]["grams"]
    assert (grams["garlic"], grams["chilli"], grams["chicken stock"]) == (16, 20, 1200)


def test_no_meal_is_made_of_seasonings(book):
    household(book, 2, by_hand("Dip", "garlic", "olive oil", "salt"))
    book.run("profile", "add", "templates", "garlic + oil")
    book.run(
        "shop", "add", "100 g sušené houby", "200 g capers", "100 g garlic", "500 g gherkins", "1 l olive oil"
    )
    plan = book.json("plan", "meals", "--days", 2, code=3)
    assert [meal["ingredients"] for meal in meals_of(plan)] == [[]] * 6
    assert reasons(plan) == {"Dip": "it has only seasonings, which make no meal"}


def renamed(book, old, new):
    def decide(kitchen):
        return Decision("rename", (rename_source(kitchen, old, new), rename_in_plans(kitchen, old, new)))

    return write_kitchen(Workspace(book.root), decide).value


def test_a_new_slug_reaches_exemplars_and_saved_plans(book):
    shop(household(book.with_samples(), 2, "gulas", by_hand("Rice", "rice")))
    book.run("plan", "meals", "--yes")
    assert (renamed(book, "gulas", "kotlik"), renamed(book, "user", "x")) == ((True, True), (False, False))
    assert [each["source"] for each in book.json("profile", "show")["exemplars"]] == ["kotlik", "user"]
    assert {meal.get("recipe") for meal in meals_of(json.loads(book.read(PLAN)))} == {"kotlik", None}


def test_renaming_creates_no_file(book):
    before = book.files()
    assert (renamed(book, "a", "b"), book.files()) == ((False, False), before)
    book.write("pantry/data/profile.json", json.dumps({"exemplars": [{"name": "A", "source": "a"}]}))
    assert renamed(book, "a", "b") == (True, False)
    assert set(book.files()) - set(before) == {"pantry/data/profile.json"}


@pytest.mark.parametrize(("language", "persons"), [("cs", 4), ("en", 2), ("zh", 1)])
def test_every_real_recipe_that_is_shopped_for_is_planned(book, corpus, language, persons):
    notes = sorted((corpus / "recipes" / language).rglob("*.md"))
    book.run("import", *random.Random(persons).sample(notes, 16), code=None)
    household(book, persons)
    for slug in book.slugs("list"):
        book.run("profile", "add", "exemplars", slug, code=None)
    shopping = shop(book, "--days", 7)
    plan = book.json("plan", "meals", "--days", 7, "--yes")
    whole = {meal["exemplar"] for meal in own_meals(plan) if "lacks" not in meal}
    assert whole >= set(shopping["dishes"]) > set()
    assert book.json("plan", "check", book.root / PLAN)["problems"] == []


def test_without_a_recipe_two_meats_share_a_portion_and_an_egg_binds(book):
    shop(household(book, 2, by_hand("Meatloaf", "beef", "pork", "egg")))
    grams = own_meals(book.json("plan", "meals", "--yes"))[0]["grams"]
    assert grams == {"beef": 130, "pork": 130, "egg": 100}
