import re

import pytest
from machines import agree, machines

from harness import recipe


@pytest.fixture(autouse=True)
def sekana(book, on):
    on("2026-10-05")
    book.add("sekana", recipe("600 g mletého masa", method="Upeč."), "--set", "servings=4")


def edit(book, slug, old, new):
    book.write(f"cook/recepty/{slug}.md", book.read(f"cook/recepty/{slug}.md").replace(old, new))


def grams(book):
    return [line["quantity"]["value"] for line in book.json("shop", "list")["items"]]


def follow_the_warning(book):
    [command] = re.findall("`cookpub (.+)`", book.run("shop", "list").err)
    assert command in book.run("remind").err
    assert command in book.run("shop", "list", "--format", "html").out
    book.run(*command.split(), *([] if "remove" in command else ["--yes"]))
    assert "changed" not in book.run("shop", "list").err


@pytest.mark.parametrize(
    ("listed", "right"),
    [(["recipes", "sekana"], 900), (["recipes", "sekana:2", "sekana:4"], 1400), (["menu"], 900)],
)
def test_a_list_says_that_it_is_behind_an_edited_recipe(book, listed, right):
    book.run("menu", "set", "today", "sekana")
    book.run("shop", *listed, "--yes")
    edit(book, "sekana", "Upeč.", "Upeč dozlatova.")
    assert book.run("shop", "list").err == ""
    edit(book, "sekana", "600 g", "900 g")
    follow_the_warning(book)
    assert grams(book) == [right]


def test_a_list_is_behind_an_edited_sub_recipe_and_a_deleted_recipe(book):
    book.add("obed", recipe("[sekaná](sekana.md)"))
    book.run("shop", "recipes", "obed", "--yes")
    edit(book, "sekana", "600 g", "900 g")
    follow_the_warning(book)
    assert grams(book) == [900]
    (book.root / "cook/recepty/obed.md").unlink()
    follow_the_warning(book)
    assert grams(book) == []


def test_a_recipe_that_was_shopped_for_long_ago_or_renamed_is_no_news(book, on):
    book.run("shop", "recipes", "sekana", "--yes")
    book.run("rename", "sekana", "pecene")
    assert book.run("shop", "list").err == ""
    book.run("buy", "600 g mletého masa")
    on("2026-11-05")
    edit(book, "pecene", "600 g", "900 g")
    assert book.run("shop", "list").err == ""


def test_two_machines_that_list_two_versions_of_a_recipe_shop_for_it_once(tmp_path):
    one, other = machines(tmp_path)
    edit(one, "gulas", "800 g", "900 g")
    for machine in (one, other):
        machine.run("shop", "recipes", "gulas", "--yes")
    agree(one, other)
    assert (sorted(grams(one)), one.run("shop", "list").err) == ([600, 900], "")
