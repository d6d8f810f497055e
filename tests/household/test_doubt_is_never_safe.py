"""A recipe with a doubted food is held back, and each answer counts such recipes in one line."""

import json
import re

import pytest
from dinners import Kitchen

from cookpub import Notebook

DOUBTED = "300 g zumbrolu"


@pytest.fixture
def home(book, on):
    """Of the doubted recipes, only `orechy` is known to have nuts, and only `maso` meat."""
    on("2026-09-07")
    home = Kitchen(book.root)
    main = "course: main\n"
    home.dish("rizoto", "Rizoto", 30, "300 g rýže", "200 g žampionů", header=main)
    home.dish("zahada", "Záhada", 30, "300 g rýže", DOUBTED, header=main)
    home.dish("orechy", "Ořechová rýže", 30, "300 g rýže", "100 g mandlí", "1 ks fnufňáku", header=main)
    home.dish("maso", "Maso", 30, "300 g rýže", "500 g vepřové plece", "50 g kvorxu", header=main)
    home.run("profile", "set", "household.persons", "4")
    return home


def slugs_in(week):
    return sorted({meal["slug"] for meal in week["meals"]})


def counts_in(warnings):
    """The numbers of each line that names `doubts`."""
    return [list(map(int, re.findall(r"\d+", line))) for line in warnings if "`cookpub doubts`" in line]


@pytest.mark.parametrize("command", [["list"], ["search", "rýže"], ["can-cook", "--missing", "3"]])
def test_without_holds_back_and_counts_only_what_a_doubt_alone_keeps_out(home, command):
    answer = home.run(*command, "--without", "nuts", "--json")
    assert [(each["slug"], each["unchecked"]) for each in json.loads(answer.out)] == [("rizoto", [])]
    assert counts_in(answer.err.splitlines()) == [[2]]
    brief = json.loads(home.run(*command, "--without", "nuts", "--without", "maso", "--brief").out)
    assert (brief["held_back"], counts_in(brief["warnings"])) == (1, [[1]])
    assert home.run(*command).err == ""


def test_the_count_follows_the_other_filters_and_a_tea_is_no_recipe(home):
    home.add("sencha", "Zumbrol v chuti.", type="caj")
    book = Notebook(home.root)
    assert [each.slug for each in book.list(without=["nuts"])] == ["rizoto", "sencha"]
    assert book.list(without=["nuts"], limit=1).held_back == 2
    assert book.list(without=["nuts"], type="caj").held_back == 0
    assert book.search("záhada", without=["nuts"]).held_back == 1
    assert book.can_cook(without=["nuts"]).held_back == 0


def test_no_list_and_a_doubted_or_missing_sub_recipe_hold_a_recipe_back(home):
    home.add("proza", "Pečeme podle kuchařky.\n")
    home.dish("miska", "Miska", 5, "100 g rýže", "100 g [[zahada]]")
    home.dish("talir", "Talíř", 5, "100 g rýže", "100 g [[chybi]]")
    listed = Notebook(home.root).list(without=["nuts"])
    assert ([each.slug for each in listed], listed.held_back) == (["rizoto"], 5)


def test_an_export_counts_neither_private_recipes_nor_those_not_asked_for(home, tmp_path):
    home.run("edit", "maso", "--set", "private=true", "--yes")
    exported = home.json("export", tmp_path / "all.db", "--without", "nuts")
    assert (exported["slugs"], exported["held_back"]) == (["rizoto"], 1)
    assert home.json("export", tmp_path / "one.db", "rizoto", "--without", "nuts")["held_back"] == 0
    refusal = home.error("export", tmp_path / "none.db", "zahada", "--without", "nuts")
    assert "cookpub doubts" in refusal["message"]


@pytest.mark.parametrize(
    ("key", "word", "held_back"),
    [
        ("allergies", "ořechy", 2),
        ("allergies", "jahody", 3),
        ("prefer", "vegetarian", 2),
        ("avoid", "vepřové", 2),
        ("avoid", "koriandr", 3),
        ("conditions", "celiakie", 3),
    ],
)
def test_a_doubted_recipe_is_not_planned_with_an_allergy_or_a_diet(home, key, word, held_back):
    home.run("profile", "add", key, word)
    week = home.fill("--days", "4")
    assert (slugs_in(week), week["held_back"]) == (["rizoto"], held_back)
    assert counts_in(week["warnings"]) == [[held_back]]
    assert week["unmet"] and all(f"{held_back} recipes are held back" in each for each in week["unmet"])


def test_a_passing_dislike_holds_nothing_back(home):
    home.run("feedback", "add", "nemám rád žampiony", "--importance", "5")
    week = home.fill("--days", "4")
    assert (slugs_in(week), week["held_back"]) == (["maso", "orechy", "zahada"], 0)
    assert counts_in(week["warnings"]) == [[3, 3]]


def test_a_filter_or_a_rule_holds_back_with_no_profile(home):
    week = home.json("menu", "fill", "--days", "3", "--without", "maso", code=3)
    assert (slugs_in(week), week["held_back"]) == (["rizoto"], 2)
    home.rule("--day", "mon", "--without", "nuts")
    week = home.fill("--days", "1")
    assert (slugs_in(week), week["held_back"]) == (["rizoto"], 2)
    assert home.fill("--start", "tue", "--days", "3")["held_back"] == 0


def test_neither_a_rule_nor_leftovers_bring_a_doubted_recipe_in(home):
    home.run("cooked", "zahada", "--keep", "4")
    home.run("profile", "add", "prefer", "vegetarian")
    assert counts_in(home.rule("--day", "mon", "--recipe", "zahada")["warnings"]) == [[1]]
    week = home.fill("--days", "3")
    assert slugs_in(week) == ["rizoto"]
    assert any("zahada is held back" in each for each in week["unmet"])


def test_a_dish_set_by_hand_stays_and_its_lines_are_named_for_an_allergy(home):
    home.run("profile", "add", "prefer", "vegetarian")
    [warning] = home.json("menu", "set", "mon", "zahada")["warnings"]
    assert DOUBTED not in warning and "not checked" in warning
    [warning] = home.json("profile", "add", "allergies", "ořechy")["warnings"]
    assert "zahada" in warning and "not checked for allergens" in warning
    assert DOUBTED in home.json("menu", "set", "tue", "zahada")["warnings"][0]
    assert home.fill("--days", "2", "--pin", "tue=zahada")["unmet"] == []
    assert home.week() == {7: "zahada", 8: "zahada"}


def test_plan_leaves_out_own_dishes_with_a_doubt(home):
    for slug in ("rizoto", "zahada"):
        home.run("profile", "add", "exemplars", slug)
    assert sorted(home.json("plan", "shop", code=3)["dishes"]) == ["Rizoto", "Záhada"]
    home.run("profile", "add", "prefer", "vegetarian")
    planned = home.json("plan", "shop", code=3)
    assert (planned["dishes"], planned["held_back"], counts_in(planned["warnings"])) == (["Rizoto"], 1, [[1]])


def test_can_cook_marks_what_it_cannot_check(home):
    home.run("profile", "add", "allergies", "sezam")
    offered = {each["slug"]: each for each in home.json("can-cook", "--missing", "3")}
    assert (offered["zahada"]["unchecked"], offered["rizoto"]["objections"]) == ([DOUBTED], [])
    assert offered["zahada"]["objections"]
    said = home.run("can-cook", "--missing", "3")
    assert (len(said.out.splitlines()), counts_in(said.err.splitlines())) == (4, [[3, 3]])


def test_one_line_counts_the_doubts_and_only_an_allergen_is_named(home):
    home.dish("testo", "Těsto", 5, "200 g mouky", "20 g blorpu", header="yield: 200 g\n")
    home.dish("kolac", "Koláč", 30, "200 g [[testo]]", "3 jablka", servings=None)
    asked = ("shop", "recipes", "rizoto", "zahada", "orechy", "kolac", "--servings", "6")
    [warning] = home.json(*asked, code=3)["warnings"]
    assert counts_in([warning]) == [[4, 3]]
    home.run("profile", "add", "allergies", "ořechy")
    objection, line = home.json(*asked, code=3)["warnings"]
    assert "100 g mandlí" in objection
    assert "zahada, orechy, kolac are not checked for allergens" in line
    assert counts_in(home.json("cooked", "zahada", "--use-stock")["warnings"]) == [[1]]


def test_a_line_is_named_when_its_guess_touches_an_allergy(home):
    home.dish("dort", "Dort", 30, "50 g marcipnu", DOUBTED)
    home.run("profile", "add", "allergies", "sezam")
    assert len(home.json("shop", "recipes", "dort", code=3)["warnings"]) == 1
    home.run("profile", "add", "allergies", "ořechy", "--who", "Anna")
    named, line = home.json("shop", "recipes", "dort", code=3)["warnings"]
    assert "50 g marcipnu" in named and "Anna" in named
    assert counts_in([line]) == [[2]]
