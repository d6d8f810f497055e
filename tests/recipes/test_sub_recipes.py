import sqlite3
from contextlib import closing

import pytest
from exports import everything_in, export

from harness import recipe


@pytest.fixture
def pasta(book, on):
    on("2026-12-25")
    pesto = recipe("60 g bazalky", "40 g piniových oříšků", "100 ml olivového oleje")
    book.add("pesto", pesto, "--title", "Bazalkové pesto", "--set", "yield=200 g")
    book.add("pasta", recipe("400 g špaget", "100 g [[pesto]]"), "--set", "servings=4")
    return book


def needs(book, *arguments):
    return [
        (each["food"], each["quantity"], each["from"]) for each in book.json("facts", *arguments)["needs"]
    ]


def to_buy(book, *arguments):
    items = book.json("shop", "recipes", *arguments, code=3)["items"]
    return {item["food"]: item["quantity"] and item["quantity"]["value"] for item in items}


def test_an_amount_is_a_share_of_the_yield(pasta):
    assert needs(pasta, "pasta")[1:] == [
        ("basil", 30, "pesto"),
        ("pine-nuts", 20, "pesto"),
        ("olive-oil", 50, "pesto"),
    ]
    assert needs(pasta, "pasta", "--servings", 2)[1] == ("basil", 15, "pesto")
    assert pasta.json("facts", "pasta")["needs"][1]["raw"] == "30 g bazalky"
    assert list(to_buy(pasta, "pasta").values()) == [400, 30, 20, 50]


@pytest.mark.parametrize(
    ("line", "flour"),
    [
        ("[[knedlik]]", 600),
        ("2 [[knedlik]]", 1200),
        ("½ dávky [[knedlik]]", 300),
        ("2 porce [knedlíku](knedlik.md)", 200),
        ("4 plátky [knedlíku](../recepty/knedlik.md)", 100),
        ("[[Knedlík|domácí knedlík]]", 600),
    ],
)
def test_servings_pieces_and_batches(book, line, flour):
    book.add("knedlik", recipe("600 g hrubé mouky"), "--set", "servings=6", "--set", "yield=24 plátků")
    book.add("obed", recipe(line))
    assert [quantity for _, quantity, _ in needs(book, "obed")] == [flour]
    facts = book.json("facts", "obed")
    assert (facts["assumptions"], facts["servings_estimated"]) == ([], True)


def test_with_no_yield_the_ingredients_weight_is_assumed_and_said(book):
    book.add("jiska", recipe("50 g másla", "50 g hladké mouky"))
    book.add("omacka", recipe("40 g [[jiska]]"))
    assert [quantity for _, quantity, _ in needs(book, "omacka")] == [20, 20]
    [warning] = book.json("shop", "recipes", "omacka", code=3)["warnings"]
    assert "jiska does not say what it weighs" in warning and "100 g" in warning


def test_any_depth(book):
    for level in range(400):
        line = f"[[r{level - 1}]]" if level else "7 g soli"
        book.write(f"cook/recepty/r{level}.md", f"---\ntype: recept\n---\n{recipe(line)}")
    assert needs(book, "r399") == [("salt", 7, "r0")]


def test_recipes_that_double_at_each_level_are_cut_short_with_a_word(book):
    for level in range(40):
        lines = [f"[[r{level - 1}]]"] * 2 if level else ["1 vejce"]
        book.write(f"cook/recepty/r{level}.md", f"---\ntype: recept\n---\n{recipe(*lines)}")
    facts = book.json("facts", "r39")
    assert any("longer than 2000 lines" in line for line in facts["assumptions"])
    assert [allergen["id"] for allergen in facts["allergens"]] == ["eggs"]


def test_what_is_ready_made_is_used_first(pasta):
    pasta.run("pantry", "add", "40 g pesta")
    assert list(to_buy(pasta, "pasta").values()) == [400, 20, 15, 30]
    pasta.run("pantry", "add", "100 g pesta", "500 g špaget")
    assert pasta.slugs("can-cook") == ["pasta"]
    used = pasta.json("cooked", "pasta", "--use-stock")["used"]
    assert sorted(each["left"]["value"] for each in used) == [0, 40, 100]


def test_cooking_takes_a_sub_recipes_ingredients(pasta):
    pasta.run(
        "pantry", "add", "500 g špaget", "30 g bazalky", "100 g piniových oříšků", "1 l olivového oleje"
    )
    assert pasta.slugs("can-cook") == ["pasta"]
    used = pasta.json("cooked", "pasta", "--use-stock")["used"]
    assert [each["left"]["value"] for each in used] == [100, 0, 80, 0.95]


def test_raw_food_is_not_taken_for_the_dish_made_of_it(book):
    book.add("pecene-kure", recipe("1 kg kuřete", "50 g másla"), "--set", "yield=800 g")
    book.add("salat", recipe("400 g [kuřete](pecene-kure.md)"))
    book.run("pantry", "add", "500 g kuřete")
    assert to_buy(book, "salat") == {"butter": 25}


def test_a_dish_and_its_sub_recipe_both_count(book):
    book.add("knedlik", recipe("500 g hrubé mouky"))
    book.add("gulas", recipe("1 kg hovězího", "[[knedlik]]"))
    assert list(to_buy(book, "gulas", "knedlik").values()) == [1, 1000]


def test_an_alternative_is_not_made_but_its_allergens_count(pasta):
    pasta.add("topinka", recipe("20 g másla nebo [[pesto]]"))
    assert needs(pasta, "topinka") == [("butter", 20, "topinka")]
    assert "nuts" in [allergen["id"] for allergen in pasta.json("facts", "topinka")["allergens"]]


def test_a_circle_is_reported_and_hangs_nothing(book):
    book.add("a", recipe("1 vejce", "[[b]]"))
    book.add("b", recipe("1 l mléka", "[[a]]"))
    problems = book.json("validate", code=1)["problems"]
    assert [(each["path"], each["line"]) for each in problems] == [
        ("cook/recepty/a.md", 8),
        ("cook/recepty/b.md", 8),
    ]
    assert "circle" in problems[0]["message"]
    facts = book.json("facts", "a")
    assert [allergen["id"] for allergen in facts["allergens"]] == ["eggs", "milk"]
    assert "circle" in facts["assumptions"][0]


def test_a_link_to_nothing_is_unchecked(book):
    book.add("a", recipe("100 g [[maslo]]"))
    facts = book.json("facts", "a")
    assert facts["unchecked"] == ["100 g [[maslo]]"]
    assert "maslo is not in the notebook" in facts["assumptions"][0]


def test_the_index_follows_a_change_to_a_sub_recipe(pasta):
    def tables():
        pasta.run("build")
        with sqlite3.connect(pasta.root / ".cookpub/cook.db") as database:
            return [
                sorted(map(repr, database.execute(f"select * from {name}")))
                for name in ("entries", "needs", "facts", "allergens", "_links")
            ]

    pasta.add("vecere", recipe("2 porce [[pasta]]", "[[salat]]"))
    assert pasta.slugs("list", "--without", "nuts") == []
    for change, safe in (
        (("edit", "pesto", "--replace", "piniových oříšků", "slunečnicových semínek", "--yes"), 2),
        (("add", "salat", "--type", "recept", "--body-file", pasta.write("s.md", recipe("50 g mandlí"))), 2),
        (("edit", "salat", "--replace", "mandlí", "rajčat", "--yes"), 4),
        (("delete", "salat", "--yes"), 2),
    ):
        pasta.run(*change)
        assert len(pasta.slugs("list", "--without", "nuts")) == safe
        refreshed = tables()
        pasta.run("build", "--full")
        assert refreshed == tables()


@pytest.mark.parametrize(
    ("slug", "options"),
    [
        ("zalivka-v1-2", []),
        ("dresink", ["--title", "Zálivka v1.2"]),
        ("dresink", ["--set", "aliases=Zálivka v1.2"]),
    ],
)
def test_a_link_by_name_title_or_alias_is_a_sub_recipe(book, slug, options):
    book.add("salat", recipe("[[Zálivka v1.2]]"))
    assert book.slugs("list", "--without", "milk") == []
    book.add(slug, recipe("20 g hořčice"), *options)
    assert needs(book, "salat") == [("mustard", 20, slug)]
    # The index had the salad already, and follows.
    assert book.json("list", "--without", "hořčice") == []
    assert {*book.slugs("list", "--without", "milk")} == {"salat", slug}


def test_a_private_sub_recipe_linked_by_title_gives_an_export_only_its_allergens(book, tmp_path):
    book.add("tajna", recipe("20 g vajec"), "--title", "Janina zálivka", "--set", "private=true")
    book.add("salat", recipe("200 g rajčat", "[[Janina zálivka]]"))
    export(book, tmp_path / "out.db", "sqlite")
    with closing(sqlite3.connect(tmp_path / "out.db")) as connection:
        assert connection.execute("select slug, allergen from allergens").fetchall() == [("salat", "eggs")]
    assert not any(word in everything_in(tmp_path / "out.db") for word in ("tajna", "janina", "20 g"))
