"""Teaching a recipe what its words mean."""

import json

import pytest
from bs4 import BeautifulSoup
from exports import FORMATS, everything_in, export
from machines import agree, machines

from harness import recipe

DICTATED = "vezmu půl kila kuřecích prsou, dvě cibule a smetanu, pro čtyři\n"
ZORBIK = recipe("hrouda zorbíku", "2 cibule", method="Vše podusíme.")


def needs(book, slug, *options):
    return [
        (each["food"], each["quantity"], each["unit"]) for each in book.json("facts", slug, *options)["needs"]
    ]


def allergens(book, slug):
    return [each["id"] for each in book.json("facts", slug)["allergens"]]


def doubts(book, *arguments):
    return [(each["kind"], each["text"]) for each in book.json("doubts", *arguments)]


def teach(book, slug, *pairs, options=(), **how):
    means = [word for pair in pairs for word in ("--means", *pair)]
    return book.json("teach", "recipe", slug, *means, *options, **how)


def test_a_dictated_paragraph_is_reported_suggested_and_settled(book):
    added = book.add("kure", DICTATED)
    assert len(added["warnings"]) == 1
    (doubt,) = book.json("doubts")
    assert added["doubts"] == [doubt]
    assert (doubt["slug"], doubt["kind"]) == ("kure", "no_ingredients")
    assert [words for words, _ in doubt["means"]] == ["půl kila kuřecích prsou", "dvě cibule", "smetanu"]

    teach(book, "kure", *doubt["means"])
    assert needs(book, "kure") == [("chicken-breast", 0.5, "kg"), ("onion", 2, "pcs"), ("cream", None, None)]
    assert doubts(book) == []
    assert book.json("show", "kure")["body"] == DICTATED
    assert book.slugs("list", "--without", "lepek") == ["kure"]
    assert book.slugs("list", "--without", "mléko") == []


def test_a_reading_is_passed_along_with_add_in_one_commit(book):
    means = [
        "--means",
        "půl kila kuřecích prsou",
        "500 g kuřecích prsou",
        "--means",
        "dvě cibule",
        "2 cibule",
    ]
    commits = book.git("rev-list", "--all", "--count")
    added = book.add("kure", DICTATED, *means, "--also", "sůl")
    assert int(book.git("rev-list", "--all", "--count")) == int(commits) + 1
    # The cream is named, and nobody has said what it is.
    assert [(each["kind"], each["text"]) for each in added["doubts"]] == [("missing", "smetanu")]
    book.run("shop", "recipes", "kure", "--yes")
    listed = {each["name"]: each["quantity"] for each in book.json("shop", "list")["items"]}
    assert listed["kuřecí prsa"] == {"value": 500, "unit": "g"}
    assert book.error("add", "dalsi", "--type", "recept", "--means", "mouka", "1 kg mouky", stdin=DICTATED)


def test_what_is_taught_counts_for_the_list_allergens_nutrients_and_scaling(book):
    book.add("zorbik", ZORBIK, "--set", "servings=2")
    assert doubts(book, "--kind", "food") == [("food", "hrouda zorbíku")]
    teach(book, "zorbik", ("hrouda zorbíku", "200 g vlašských ořechů"))
    facts = book.json("facts", "zorbik")
    assert (allergens(book, "zorbik"), facts["unchecked"]) == (["nuts"], [])
    assert 650 < facts["nutrition"]["kcal"] < 750
    assert needs(book, "zorbik", "--servings", 4) == [("walnuts", 400, "g"), ("onion", 4, "pcs")]
    doubled = book.json("show", "zorbik", "--scale", 2)
    assert "- 400 g vlašských ořechů\n- 4 cibule\n" in doubled["body"]
    assert doubled["ingredients"][0]["raw"] == "400 g vlašských ořechů"
    assert book.json("show", "zorbik")["body"] == ZORBIK


def test_words_keep_their_place_in_a_scaled_note_where_their_amount_is_the_taught_one(book):
    book.add("zorbik", recipe("300 g zorbíku (od Franty)"))
    teach(book, "zorbik", ("300 g zorbíku (od Franty)", "300 g slaniny"))
    assert "- 600 g zorbíku (od Franty)\n" in book.json("show", "zorbik", "--scale", 2)["body"]


def test_a_dictated_note_scales(book):
    book.add(
        "kure", DICTATED, "--means", "půl kila kuřecích prsou", "500 g kuřecích prsou", "--also", "100 g rýže"
    )
    doubled = book.json("show", "kure", "--scale", 2)
    assert doubled["body"].startswith("vezmu 1000 g kuřecích prsou, ")
    assert [each["quantity"] for each in doubled["ingredients"]] == [1000, 200]
    assert doubled["fields"]["taught"]["also"] == ["200 g rýže"]


def test_the_same_words_twice_are_two_ingredients_and_an_empty_line_is_none(book):
    book.add("smes", recipe("babiččina směs", "dobrá nálada", "1 cibule"))
    teach(
        book, "smes", ("babiččina směs", "5 g kmínu"), ("Babiččina  směs", "10 g soli"), ("dobrá nálada", "")
    )
    assert needs(book, "smes") == [("caraway", 5, "g"), ("salt", 10, "g"), ("onion", 1, "pcs")]
    assert book.json("facts", "smes")["unchecked"] == []


@pytest.mark.parametrize(
    ("line", "words", "meant", "need"),
    [
        ("300 g zorbíku", "zorbíku", "slanina", ("bacon", 300, "g")),
        ("hrouda zorbíku, nakrájená", "hrouda zorbíku", "250 g slaniny", ("bacon", 250, "g")),
        ("**300 g** zorbíku", "300 g zorbíku", "300 g slaniny", ("bacon", 300, "g")),
        ("300 g zorbíku", "- 300 g zorbíku", "300 g slaniny", ("bacon", 300, "g")),
        ("2 个咕噜", "咕噜", "鸡蛋", ("egg", 2, "pcs")),
    ],
)
def test_a_line_may_be_quoted_in_part_or_as_it_looks(book, line, words, meant, need):
    book.add("zorbik", recipe(line))
    teach(book, "zorbik", (words, meant))
    assert needs(book, "zorbik") == [need]


def test_a_row_of_a_table_is_taught(book):
    book.add("zorbik", "## Suroviny\n\n| Kolik | Co |\n|---|---|\n| 300 g | zorbík |\n| 2 | cibule |\n")
    (doubt,) = book.json("doubts", "--kind", "food")
    teach(book, "zorbik", (doubt["text"], "350 g slaniny"))
    assert needs(book, "zorbik") == [("bacon", 350, "g"), ("onion", 2, "pcs")]


def test_one_food_of_several_on_a_line_is_taught_by_its_doubt(book):
    book.add("zorbik", recipe("2 vejce, 300 g zorbíku"))
    (doubt,) = book.json("doubts", "--kind", "food")
    teach(book, "zorbik", (doubt["text"], "300 g slaniny"))
    assert needs(book, "zorbik") == [("egg", 2, "pcs"), ("bacon", 300, "g")]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (["--means", "kilo brambor", "1 kg brambor"], "no_match"),
        (["--means", "zorb", "1 kg brambor"], "no_match"),
        (["--means", "", "1 kg brambor"], "no_match"),
        (["--means", "tajná přísada", "1 kg brambor"], "no_match"),
        (["--means", "zorbíku", "slanina"], "ambiguous"),
        (["--means", "300 g zorbíku", "300 g šmudly"], "unsure"),
        (["--means", "300 g zorbíku", "300 g"], "unsure"),
        (["--means", "300 g zorbíku", "300 g [[nic]]"], "missing"),
        (["--means", "lžíce zorbíku", "500 g slaniny"], "unsure"),
        (["--means", "300 g zorbíku", "300 g slaniny", "--also", "šmudla"], "unsure"),
        (["--also", ""], "unsure"),
        (["--also", "sůl " * 200], "too_large"),
        (["--forget", "300 g zorbíku"], "no_match"),
    ],
)
def test_a_bad_teaching_is_refused_and_changes_nothing(book, options, code):
    book.add("zorbik", recipe("300 g zorbíku", "3 lžíce zorbíku", method="Peč. <!-- tajná přísada -->"))
    assert book.error("teach", "recipe", "zorbik", *options)["code"] == code


def test_a_tea_and_a_header_that_uses_the_key_are_refused(book):
    book.add("sencha", type="caj")
    assert book.error("teach", "recipe", "sencha", "--also", "sůl")["code"] == "wrong_type"
    book.add("babi", ZORBIK, "--set", "taught=by my grandmother")
    assert book.error("teach", "recipe", "babi", "--also", "sůl")["code"] == "bad_field"


def test_it_asks_before_an_allergen_goes_or_a_teaching_is_replaced(book):
    book.add("kolac", recipe("100 g vlašských ořechů", "hrouda zorbíku"))
    before = book.files()
    waiting = teach(book, "kolac", ("100 g vlašských ořechů", "100 g máku"), code=3)
    assert book.files() == before
    book.run("apply", waiting["token"])
    assert allergens(book, "kolac") == []

    assert teach(book, "kolac", ("hrouda zorbíku", "50 g másla"))["status"] == "applied"
    assert teach(book, "kolac", ("hrouda zorbíku", "50 g másla"))["status"] == "unchanged"
    teach(book, "kolac", ("hrouda zorbíku", "80 g másla"), code=3)
    teach(book, "kolac", options=["--forget", "hrouda zorbíku"], code=3)
    teach(book, "kolac", ("hrouda zorbíku", "80 g másla"), options=["--yes"])
    assert needs(book, "kolac")[1] == ("butter", 80, "g")


def test_taught_words_in_the_method_win_over_the_reader(book):
    book.add("kase", recipe("100 g rýže", method="Nakonec přidáme oříšky od sousedky."))
    assert "nuts" in allergens(book, "kase")
    teach(book, "kase", ("oříšky od sousedky", "20 g dýňových semínek"), options=["--yes"])
    assert "nuts" not in allergens(book, "kase")


def test_forgetting_and_undo_give_back_the_file(book):
    book.add("zorbik", ZORBIK)
    before = book.files()
    teach(book, "zorbik", ("hrouda zorbíku", "1 kg brambor"), options=["--also", "sůl"])
    taught = book.files()
    teach(book, "zorbik", options=["--forget", "hrouda zorbíku", "--forget", "sůl"])
    assert book.files() == before
    book.run("undo")
    assert book.files() == taught


def test_an_edited_line_does_not_pass_its_teaching_to_the_method(book):
    book.add("omeleta", recipe("vejce", method="Rozklepneme vejce."))
    teach(book, "omeleta", ("vejce", "2 vejce"))
    book.run("edit", "omeleta", "--replace", "- vejce", "- 3 vejce", "--yes")
    assert needs(book, "omeleta") == [("egg", 3, "pcs")]
    assert doubts(book, "--kind", "stale") == [("stale", "vejce")]
    assert book.slugs("list", "--without", "lepek") == ["omeleta"]


def test_words_that_get_another_amount_are_stale_and_never_safe(book):
    book.add("krem", "Rozmíchám tvaroh a hroudu zorbíku.\n", "--means", "tvaroh", "250 g tvarohu")
    teach(book, "krem", ("hroudu zorbíku", "100 g vlašských ořechů"))
    book.run("edit", "krem", "--replace", "hroudu zorbíku.", "2 hroudu zorbíku.", "--yes")
    assert needs(book, "krem") == [("quark", 250, "g")]
    assert doubts(book, "--kind", "stale") == [("stale", "hroudu zorbíku")]
    assert book.json("facts", "krem")["unchecked"] == ["hroudu zorbíku"]


def test_an_unknown_food_that_a_dictation_weighs_stays_unchecked(book):
    book.add("krem", "Rozmíchám tvaroh a 200 g zorbíku.\n", "--means", "tvaroh", "250 g tvarohu")
    assert doubts(book, "--kind", "missing") == [("missing", "200 g zorbíku")]
    assert book.json("facts", "krem")["unchecked"] == ["200 g zorbíku"]


def test_a_food_that_only_the_method_weighs_is_bought_and_is_a_doubt(book):
    book.add(
        "rizoto", recipe("300 g rýže", "olivový olej", method="Do 2 lžic oleje dáme rýži a 50 g parmazánu.")
    )
    (doubt,) = book.json("doubts", "--kind", "missing")
    assert (doubt["text"], needs(book, "rizoto")[2:]) == ("50 g parmazánu", [("parmesan", 50, "g")])
    teach(book, "rizoto", (doubt["text"], doubt["suggestion"]))
    assert needs(book, "rizoto")[2:] == [("parmesan", 50, "g")]
    assert doubts(book, "--kind", "missing") == []


def test_a_teaching_follows_a_renamed_sub_recipe(book):
    book.add("pesto", recipe("100 g bazalky", "100 g mandlí"))
    book.add("cibule", recipe("hrouda [[pesto]] nebo tak", "zorbík"))
    teach(
        book, "cibule", ("hrouda [[pesto]] nebo tak", "2 [[pesto]]"), ("zorbík", "cibule"), options=["--yes"]
    )
    book.run("rename", "pesto", "zelene")
    book.run("rename", "cibule", "vecere")
    assert needs(book, "vecere") == [("basil", 200, "g"), ("almonds", 200, "g"), ("onion", None, None)]
    assert doubts(book, "--kind", "stale") == []


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "words", ["no", "zorbík: #1, 'ten' \"dobrý\"", "1:30 zorbíku", "? zorbík", "zorbík " * 40 + "a"]
)
def test_any_words_are_kept_in_a_header_as_it_was_saved(book, words, newline):
    text = f"\ufeff---\ntype: recept # moje\n---\n{recipe('1 cibule', words)}".replace("\n", newline)
    book.write("cook/recepty/divny.md", text)
    teach(book, "divny", (words, "1 kg brambor"))
    teach(book, "divny", ("1 cibule", "2 cibule"))
    assert needs(book, "divny") == [("onion", 2, "pcs"), ("potato", 1, "kg")]
    teach(book, "divny", options=["--forget", words, "--forget", "1 cibule"])
    assert book.read("cook/recepty/divny.md") == text


def test_many_teachings_are_one_change_or_none(book):
    book.add("prvni", recipe("300 g zorbíku", "hrouda šmudly"))
    book.add("druhy", recipe("1 kg zorbíku"))
    lessons = {
        "foods": [{"name": "zorbík", "kind_of": "slanina"}],
        "recipes": [{"slug": "prvni", "means": [["hrouda šmudly", "50 g zorbíku"]], "also": ["sůl"]}],
    }
    bad = {**lessons, "recipes": [{"slug": "prvni", "also": ["šmudla"]}, {"slug": "nic", "also": ["sůl"]}]}
    message = book.error("teach", "save", "-", stdin=json.dumps(bad))["message"]
    assert "šmudla" in message and "nic" in message
    for text in (
        "{}",
        "[]",
        '{"foods": [{"name": "a", "iss": "b"}]}',
        '{"recipes": [{"slug": "a", "means": [["x"]]}]}',
    ):
        assert book.error("teach", "save", "-", stdin=text)["code"] == "bad_file"

    before = book.files()
    book.run("teach", "save", "-", stdin=json.dumps(lessons))
    assert doubts(book, "--kind", "food") == []
    assert book.slugs("list", "--without", "maso") == []
    book.run("undo")
    assert book.files() == before


def test_two_machines_keep_each_others_teachings(tmp_path):
    first, second = machines(tmp_path)
    first.add("smes", recipe("zorbík", "šmudla", "brumla"), "--means", "brumla", "1 mrkev", "--also", "sůl")
    agree(first, second)
    teach(first, "smes", ("zorbík", "1 kg brambor"), options=["--also", "5 g kmínu", "--forget", "sůl"])
    teach(second, "smes", ("šmudla", "2 cibule"), options=["--also", "1 citron", "--forget", "brumla"])
    assert agree(first, second)["conflicts"] == []
    assert {food for food, _, _ in needs(first, "smes")} == {"potato", "onion", None, "caraway", "lemon"}


def test_a_page_shows_the_taught_lines_at_its_size(book):
    book.add("zorbik", ZORBIK, "--set", "servings=2", "--means", "hrouda zorbíku", "200 g vlašských ořechů")
    with book.served() as client:
        page = BeautifulSoup(client.get("/cook/entries/zorbik?servings=6").text, "html.parser")
    assert page.select_one(".taught li").get_text().startswith("600 g vlašských ořechů")
    assert "hrouda zorbíku" in page.select_one(".note").get_text()
    assert not page.select(".details")
    described = json.loads(page.select_one("script[type='application/ld+json']").string)
    assert described["recipeIngredient"] == ["200 g vlašských ořechů", "2 cibule"]


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_keeps_taught_allergens_and_no_words_that_its_text_lacks(book, tmp_path, format):
    book.run("profile", "add", "allergies", "lepek", "--who", "Anička")
    book.add("krem", recipe("hrouda od Aničky", "šmudla za 350 Kč", "tajemství rodu", "zorbík"))
    teach(book, "krem", ("hrouda od Aničky", "50 g mandlí"), ("šmudla za 350 Kč", "1 vejce"))
    teach(book, "krem", ("tajemství rodu", "sůl"), ("zorbík", "250 g tvarohu"))
    book.run("edit", "krem", "--replace", "- tajemství rodu\n", "", "--yes")
    export(book, tmp_path / "out", format)
    shared = everything_in(tmp_path / "out")
    assert "tvarohu" in shared
    assert [word for word in ("anick", "350 kc", "tajemstvi") if word in shared] == []
    if format == "site":
        page = BeautifulSoup(next((tmp_path / "out").rglob("krem.html")).read_text(), "html.parser")
        assert [each.get_text() for each in page.select(".allergens.contains strong")] == ["3", "7", "8"]


@pytest.mark.parametrize(
    ("ending", "unknown"),
    [
        (", kus zorbíčku a posypu to šmudlama, vařím 15 minut.", ["zorbíčku", "šmudlama"]),
        (", na to šmudlovou a zamíchám.", ["šmudlovou"]),
        (", osolím, hodím na pánev a dusím do měkka, je to pro čtyři.", []),
        (" a promíchej. Přidám trochu vody a nechám odstát.", []),
    ],
)
def test_a_dictation_is_not_settled_while_an_unknown_word_stands_where_a_food_would(book, ending, unknown):
    book.add("smes", f"Uvařím 500 g brambor, přidám dvě cibule{ending}\n")
    teach(book, "smes", ("500 g brambor", "500 g brambor"), ("dvě cibule", "2 cibule"))
    assert book.json("facts", "smes")["unchecked"] == unknown
    assert book.slugs("list", "--without", "ořechy") == ([] if unknown else ["smes"])


@pytest.mark.parametrize(
    "rest",
    [
        "a ještě 100 g zorbíku\n",
        "## Postup\n\nVař.\n\n## Navrch\n\n- 100 g zorbíku\n",
        "## Postup\n\nVmícháme 100 g zorbíku.",
    ],
)
def test_an_unknown_food_that_is_weighed_outside_the_list_is_never_safe(book, rest):
    book.add("kase", f"{recipe('200 g rýže', '1 cibule')}\n{rest}")
    assert book.slugs("list", "--without", "ořechy") == []
    [doubt] = [each for each in book.json("doubts") if "zorbíku" in each["text"]]
    teach(book, "kase", (doubt["text"], "100 g mrkve"))
    assert book.slugs("list", "--without", "ořechy") == ["kase"]


def test_it_asks_before_meat_goes(book):
    book.add("tofu", recipe("200 g tofu (děda chce špek)"))
    teach(book, "tofu", ("200 g tofu (děda chce špek)", "200 g tofu"), code=3)
    book.run("teach", "food", "šunka", "--is", "tofu", code=3)


def test_two_machines_that_describe_one_food_differently_are_asked(tmp_path):
    first, second = machines(tmp_path)
    first.run("teach", "food", "mlsek", "--kind-of", "vlašské ořechy")
    second.run("teach", "food", "mlsek", "--allergens", "none")
    first.sync()
    assert second.sync(code=1)["error"]["code"] == "conflict"
    second.sync("--keep", "theirs", "cook/foods.csv")
    second.add("mls", recipe("100 g mlsku"))
    assert allergens(second, "mls") == ["nuts"]


def test_one_refusal_names_every_unsure_line(book):
    book.add("punc", "Svařím rum s vínem a cukrem.")
    means = {"rum": "1 zorbík rumu", "vínem": "1 l červeného vína", "cukrem": "100 g zorbulky"}
    arguments = [word for pair in means.items() for word in ("--means", *pair)]
    message = book.error("teach", "recipe", "punc", *arguments)["message"]
    assert [line in message for line in means.values()] == [True, False, True]
