import json
import re
import sqlite3

import pytest

from harness import files_in, recipe

OMELETTE = recipe("4 vejce", "20 g másla", "50 g xylofonu na ozdobu", method="Smažíme 5 minut.")


@pytest.fixture
def cooking(book):
    book.add(
        "omeleta",
        OMELETTE,
        *(
            "--set",
            "servings=2",
            "--set",
            "course=breakfast",
            "--set",
            "total_time=10 min",
            "--set",
            "calories=230",
        ),
    )
    book.add(
        "kulajda",
        recipe("500 g brambor", "1,5 l vody", "250 ml smetany", method="Vaříme 40 minut."),
        "--title",
        "Bramborová polévka",
    )
    return book


def test_what_the_header_states_wins_and_the_rest_is_marked_as_an_estimate(cooking):
    keys = ("servings", "servings_estimated", "course", "course_estimated", "minutes", "minutes_estimated")
    assert [cooking.json("facts", "omeleta")[key] for key in keys] == [
        2,
        False,
        "breakfast",
        False,
        10,
        False,
    ]
    soup = cooking.json("facts", "kulajda")
    assert (soup["course"], soup["servings_estimated"], soup["minutes_estimated"]) == ("soup", True, True)
    assert 3 <= soup["servings"] <= 7 and 40 <= soup["minutes"] <= 70
    assert "(estimated)" in cooking.run("facts", "kulajda").out
    assert cooking.git("status", "--porcelain") == ""


def test_nutrients_are_of_one_serving_beside_the_recipes_own(cooking):
    facts = cooking.json("facts", "omeleta")
    # Two eggs of 50 g at 143 kcal, and 10 g of butter at 717.
    assert facts["nutrition"]["kcal"] == pytest.approx(215, abs=10)
    assert (facts["nutrition"]["left_out"], facts["stated_nutrition"]) == (
        ["50 g xylofonu na ozdobu"],
        {"kcal": 230},
    )
    assert cooking.json("facts", "omeleta", "--servings", 6)["nutrition"] == facts["nutrition"]


def test_an_amount_for_each_person_is_multiplied_by_the_servings(book):
    book.add("a", recipe("kuřecí maso (120 g na osobu)", "rýže"), "--set", "servings=4")
    for options, grams in (((), [480, 300]), (("--servings", 6), [720, 450])):
        items = book.json("shop", "recipes", "a", *options, code=3)["items"]
        assert [item["needed"] for item in items] == [{"value": each, "unit": "g"} for each in grams]


def test_a_list_for_estimated_servings_says_so(cooking):
    estimate = cooking.json("facts", "kulajda")["servings"]
    listed = cooking.json("shop", "recipes", "kulajda", "--servings", estimate * 2, code=3)
    assert listed["items"][0]["quantity"]["value"] == 1000
    assert "1 doubt in kulajda" in listed["warnings"][0]
    assert f"so {estimate} is assumed" in cooking.json("facts", "kulajda", "--servings", 2)["assumptions"][0]


def test_course_and_minutes_filter(cooking):
    assert cooking.slugs("list", "--course", "polévky") == ["kulajda"]
    assert cooking.slugs("list", "--max-minutes", 10) == ["omeleta"]
    cooking.run("list", "--course", "nonsense", code=2)


def test_sql_has_the_facts_and_the_foods(cooking):
    cooking.run("build")
    with sqlite3.connect(cooking.root / ".cookpub/cook.db") as database:
        assert database.execute(
            "select course, minutes, allergens from entries where slug = 'omeleta'"
        ).fetchall() == [("breakfast", 10, '["eggs", "milk"]')]
        assert database.execute("select number, level from allergens where slug = 'kulajda'").fetchall() == [
            (7, "contains")
        ]
        assert database.execute(
            "select foods.kcal, usda from needs join foods on id = food where slug = 'omeleta' and position = 2"
        ).fetchall() == [(717, "01145")]


def test_a_page_has_numbered_allergens_and_nobodys_health(cooking, tmp_path):
    cooking.run("profile", "add", "allergies", "vejce", "--who", "Anička")
    cooking.run("export", tmp_path / "site", "--lang", "cs")
    page = (tmp_path / "site/recepty/omeleta.html").read_text(encoding="utf-8")
    assert re.findall(r"<strong>(\d+)</strong> (\w+)", page) == [("3", "vejce"), ("7", "mléko")]
    assert "Neověřeno: 50 g xylofonu" in page and "etikety" in page and "230 kcal" in page
    described = json.loads(re.search(r'ld\+json">(.*?)</script>', page)[1])
    assert (
        described["nutrition"]["calories"] == f"{cooking.json('facts', 'omeleta')['nutrition']['kcal']} kcal"
    )
    assert not any(b"Ani" in content for content in files_in(tmp_path / "site").values())


def test_a_private_sub_recipe_counts_in_an_export_but_none_of_its_words_leave(book, tmp_path):
    book.add(
        "tajemstvi",
        recipe("100 g pistácií", "5 g zlatobýlu"),
        "--set",
        "private=true",
        "--set",
        "yield=100 g",
    )
    book.add("kolac", recipe("300 g jablek", "50 g [másla](tajemstvi.md)"), "--set", "servings=2")
    for name, kind in (("site", "site"), ("folders", "jsonld"), ("db/cook.db", "sqlite")):
        book.run("export", tmp_path / "out" / name, "--format", kind, "--lang", "en")
    everything = b"".join(files_in(tmp_path / "out").values()).decode(errors="replace")
    assert not re.search("tajemstvi|pistáci|pistachio|zlatobýl", everything)
    page = (tmp_path / "out/site/recepty/kolac.html").read_text(encoding="utf-8")
    assert "<strong>8</strong>" in page and "Unchecked: …" in page
    with sqlite3.connect(tmp_path / "out/db/cook.db") as database:
        assert (
            database.execute("select kcal from facts").fetchone()[0]
            == book.json("facts", "kolac")["nutrition"]["kcal"]
        )
