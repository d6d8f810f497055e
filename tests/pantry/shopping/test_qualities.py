"""A quality counts wherever it stands: before the name, after a comma or in brackets."""

import pytest

import cookpub
from cookpub.foods.catalogue import load_foods
from cookpub.pantry.goods import Goods


def shopped(book, *lines):
    book.add("dish", "# Dish\n\n## Ingredients\n\n" + "".join(f"- {line}\n" for line in lines))
    items = cookpub.Notebook(book.root).shop.recipes(["dish"]).as_json()["items"]
    return {item["food"]: (item["quantity"] or {}).get("value") for item in items}


@pytest.mark.parametrize(
    ("food", "lines"),
    [
        ("coconut-milk", "200 ml mléko, kokosové|200 ml mléka (kokosového)|200 ml milk, coconut"),
        ("coconut-milk", "牛奶（椰子） 200 毫升|200 ml teplého mléka (kokosového)"),
        ("minced-beef", "200 g hovězího masa (mletého)|200 g hovězího, mletého|200 g beef, minced"),
        ("minced-pork", "200 g pork (ground)|猪肉（绞碎） 200 克|猪肉（末） 200 克"),
        ("rye-flour", "200 g mouky (žitné nebo špaldové)|200 g flour, rye|面粉（黑麦） 200 克"),
        ("smoked-salmon", "200 g lososa (uzeného)|200 g salmon, smoked"),
        ("canned-tomatoes", "200 g rajčat (z konzervy)|200 g tomatoes, tinned"),
        ("tomato", "200 g tomatoes, crushed|200 g tomatoes (fresh or canned)|200 g tomatoes (not canned)"),
        ("tomato", "200 g rajčat (klidně z konzervy)|番茄 200 克（可用罐头）"),
        ("milk", "200 ml mléka (kravské, sójové)|200 ml milk (whole, almond)"),
        ("sour-cream", "200 g smetany (zakysané)|200 g smetany, zakysané"),
        ("almonds", "200 g almonds, ground|200 g mandlí (mletých)"),
        ("milk", "200 ml mléka anebo rostlinného mléka|200 ml mléka případně rostlinného mléka"),
    ],
)
def test_a_recipe_and_a_typed_name_mean_the_same_food(book, food, lines):
    lines = lines.split("|")
    assert [Goods.typed(line, load_foods()).key for line in lines] == [food] * len(lines)
    assert shopped(book, *lines) == {food: 200 * len(lines)}


@pytest.mark.parametrize(
    "lines",
    [
        ("200 g flour (rye)", "300 g flour (wheat)"),
        ("200 g mouky, žitné", "300 g mouky, pšeničné"),
        ("面粉（黑麦） 200 克", "面粉（小麦） 300 克"),
    ],
)
def test_two_kinds_are_two_lines(book, lines):
    assert shopped(book, *lines) == {"rye-flour": 200, "wheat-flour": 300}


def test_another_food_after_a_comma_is_no_quality(book):
    assert shopped(book, "200 ml milk, almonds", "10 g salt, garlic").keys() == {
        "milk",
        "almonds",
        "salt",
        "garlic",
    }


def test_a_sum_is_bought_whole(book):
    assert shopped(book, "200 g + 2 lžíce cukru") == {"sugar": 230}  # 225.5 g, rounded up.


def test_what_is_in_stock_under_one_wording_covers_the_other(book):
    book.run("pantry", "add", "1 l mléko, kokosové")
    assert shopped(book, "200 ml kokosového mléka", "300 ml mléka") == {"milk": 300}


@pytest.mark.parametrize(
    ("line", "has_milk"),
    [("mléko, kokosové", False), ("milk (coconut)", False), ("milk (coconut or whole)", True)],
)
def test_the_allergens_are_those_of_the_kind(book, line, has_milk):
    book.add("dish", f"# Dish\n\n## Ingredients\n\n- 200 ml {line}\n")
    assert ("milk" in [each["id"] for each in book.json("facts", "dish")["allergens"]]) == has_milk


@pytest.mark.parametrize(
    "line",
    [
        "200 ml mléka (kravské, sójové)",
        "200 ml mléka (plnotučné, kokosové)",
        "200 ml mléka (kravské, sójové, ovesné)",
        "1 cup milk (whole, almond)",
        "1 cup milk, whole, almond",
        "1 cup milk, almond, oat, regular",
        "200 ml mléka, kravského, sójového",
        "50 g butter, almond, sugar",
    ],
)
def test_a_list_of_kinds_keeps_the_plain_foods_allergen(book, line):
    book.add("dish", f"## Suroviny\n\n- {line}\n")
    assert book.slugs("list", "--without", "milk") == []


@pytest.mark.parametrize("line", ["2 papriky (červené, sladké)", "2 papriky (sladké)", "2 papriky, sladké"])
def test_counted_peppers_are_no_spice(book, line):
    assert shopped(book, line) == {"bell-pepper": 2}
