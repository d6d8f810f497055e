"""What a cook notices: thin meals, unsafe methods, food that spoils, and plans written by hand."""

import json
from datetime import date, timedelta

import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.planning.pairings.portions import PROTEIN, STAPLES, VEGETABLES

FOODS = load_foods()
TODAY = date(2026, 9, 9)


@pytest.fixture(autouse=True)
def fixed_day(on):
    on(TODAY)


def set_profile(book, **profile):
    book.write("pantry/data/profile.json", json.dumps({"language": "en"} | profile))


def shopped(book, *options):
    return {item["name"]: item for item in book.json("plan", "shop", *options, "--yes")["items"]}


def meals(book, days=1):
    plan = book.json("plan", "meals", "--days", days, code=3)
    return [meal for day in plan["days"] for meal in day["meals"]]


def kinds_in(meal):
    return {FOODS.match(name).kind for name in meal["ingredients"]}


def check(book, *own, code=0):
    own = [{"value": "v", "method": "m"} | meal for meal in own]
    plan = {"days": [{"date": str(TODAY), "meals": own}]}
    return book.json("plan", "check", "-", stdin=json.dumps(plan), code=code)


@pytest.mark.parametrize(("language", "days"), [("cs", 7), ("cs", 3), ("en", 4), ("zh", 4)])
def test_what_was_really_bought_makes_full_meals_to_the_last_day(book, language, days):
    set_profile(book, language=language, household={"persons": 2})
    items = shopped(book, "--days", days).values()
    book.run("buy", *("{value} {unit} ".format(**item["quantity"]) + item["name"] for item in items))
    for meal in meals(book, days):
        if meal["meal"] != "breakfast":
            assert all(kinds_in(meal) & part for part in (PROTEIN, STAPLES, VEGETABLES)), meal


def test_a_pantry_that_lacks_nothing_needs_no_shopping(book):
    items = book.json("plan", "shop", code=3)["items"]
    book.run(
        "pantry", "add", *("{value} {unit} ".format(**item["quantity"]) + item["name"] for item in items)
    )
    assert book.json("plan", "shop")["items"] == []
    assert book.json("plan", "week", code=3)["step"] == "meals"


def test_a_short_list_is_not_served_one_food_at_a_time(book):
    book.run("shop", "add", "chicken breast", "rice", "broccoli", "eggs", "milk")
    breakfast, lunch, _ = meals(book, 2)[3:]
    assert "rice" not in breakfast["ingredients"]
    assert lunch["ingredients"] == ["chicken breast", "rice"]


def test_a_vegan_gets_tofu_and_nuts(book):
    set_profile(book, preferences={"avoid": ["vegan"]})
    assert {"tofu", "pulse", "nut"} <= kinds_in({"ingredients": shopped(book)})
    assert all("nut" in kinds_in(meal) for meal in meals(book, 4)[::3])


def test_a_little_milk_and_yogurt_do_not_leave_all_the_dairy_to_cheese(book):
    book.run("shop", "add", "100 ml milk", "100 g yogurt")
    dairy = [item for item in shopped(book).values() if item["group"] == "dairy"]
    assert max(dairy, key=lambda item: item["quantity"]["value"])["food"] == "greek-yogurt"


@pytest.mark.parametrize(
    ("item", "said", "unsaid"),
    [
        ("70 g kidney beans", "boil hard", "as is"),
        ("1 can kidney beans", "stew", "soak"),
        ("130 g fresh tuna", "roast", "as is"),
        ("130 g tuna", "as is", "roast"),
    ],
)
def test_methods_are_safe(book, item, said, unsaid):
    book.run("shop", "add", item)
    method = meals(book)[1]["method"]
    assert (said in method, unsaid in method) == (True, False)


def test_frozen_meat_is_thawed_and_oil_is_not_sliced(book):
    book.run("shop", "add", "200 g lettuce", "100 ml oil")
    assert meals(book)[1]["method"] == "lettuce: slice raw; oil: drizzle over"
    book.run("pantry", "add", "130 g chicken breast", "--zone", "frozen")
    assert meals(book)[1]["method"].startswith("chicken breast: thaw")


def test_exemplars_are_shopped_for_together_and_soup_is_no_breakfast(book):
    book.with_samples()
    set_profile(book, language="cs")
    for slug in ("cesnecka", "gulas", "kulajda"):
        book.run("profile", "add", "exemplars", slug)
    assert not [name for name in shopped(book) if "ých " in name]
    planned = meals(book, 4)
    own = {meal["exemplar"] for meal in planned if meal["value"].startswith("vaše osvědčené")}
    assert len(own) == 3
    assert "exemplar" not in {meal["source"] for meal in planned[::3]}


def test_a_cake_is_not_varied(book):
    set_profile(book, exemplars=[{"name": "Cake", "ingredients": ["flour", "yeast", "plums"]}])
    book.run("shop", "add", "flour", "yeast", "1 kg apples")
    assert "exemplar" not in {meal["source"] for meal in meals(book)}


@pytest.mark.parametrize(
    ("pattern", "foods"), [("蛋白质+水果", ["eggs", "apples"]), ("egg + potatoes", ["eggs", "sweet potato"])]
)
def test_a_template_is_filled_with_what_it_means(book, pattern, foods):
    book.run("profile", "add", "templates", pattern, "--meal", "breakfast")
    book.run("shop", "add", "6 eggs", "1 kg apples", "1 kg sweet potato")
    breakfast = meals(book)[0]
    assert (breakfast["source"], breakfast["ingredients"]) == ("template", foods)


def test_what_cannot_be_counted_is_named_as_unchecked(book):
    items = ("--item", "200 g xyzzy", "--item", "courgette", "--item", "500 g carrot")
    assert book.json("plan", "shop", *items, "--yes")["unchecked"] == ["xyzzy", "courgette"]
    assert book.json("plan", "meals", code=3)["unchecked"] == ["xyzzy"]
    warnings = check(book, {"meal": "lunch", "ingredients": ["xyzzy", "100 g carrot"]})["warnings"]
    assert [each["ingredient"] for each in warnings if "unchecked" in each["message"]] == ["xyzzy"]


@pytest.mark.parametrize("option", ["--add", "--item"])
def test_a_second_plan_for_the_same_days_resizes_and_does_not_double(book, option):
    for grams in (900, 900, 800):
        shopped(book, option, f"{grams} g apples")
    listed = book.json("shop", "list")["items"]
    assert [item["quantity"] for item in listed if item["food"] == "apple"] == [{"value": 800, "unit": "g"}]


def test_meals_may_be_named_in_any_language_and_case(book):
    book.run("shop", "add", "milk", "rice", "eggs")
    named = zip(("Breakfast", "Oběd", "晚餐"), ("milk", "rice", "eggs"), strict=True)
    own = [{"meal": meal, "ingredients": [food]} for meal, food in named]
    assert check(book, *own) == {"problems": [], "warnings": []}
    found = check(book, own[1], own[1] | {"grams": {"rice": -5}}, code=1)
    assert "below zero" in found["problems"][0]["message"]
    assert "it is planned twice" in [each["message"] for each in found["warnings"]]


def test_the_weeks_draft_keeps_a_meal_that_was_redone(book):
    shopped(book)
    saved = book.json("plan", "meals", "--redo", f"{TODAY + timedelta(1)}:večeře", "--yes")["days"]
    assert book.json("plan", "week", "--all")["segments"][0]["days"] == saved
