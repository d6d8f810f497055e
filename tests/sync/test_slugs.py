"""A record belongs to the entry that it was made for, whatever has since taken its slug."""

import pytest
from machines import agree

from harness import PIXEL, recipe, write_file

SENCHA = "cook/caj/sencha.md"


@pytest.fixture(params=[1, -1])
def either_way(request, pair):
    return pair[:: request.param]


def grams_left(machine):
    return {tea["slug"]: tea["grams_left"] for tea in machine.json("tea", "shelf", "--all")}


def test_plans_follow_a_rename_although_the_slug_is_taken_again(pair, either_way, on):
    on("2030-01-07")
    one, other = either_way
    one.run("rename", "gulas", "hovezi")
    one.add("gulas", "# Buřtguláš\n\n" + recipe("1 kg brambor"))
    one.run("menu", "set", "wed", "gulas")
    other.run("cooked", "gulas", "--keep", "2")
    other.run("menu", "set", "tue", "gulas")
    other.run("shop", "menu", "--days", "2", "--yes")
    agree(*pair)
    assert [meal["slug"] for meal in one.json("menu", "show")["meals"]] == ["hovezi", "gulas"]
    lines = one.json("shop", "list")["items"]
    assert {each["name"]: each["quantity"]["value"] for each in lines} == {"hovězí maso": 800, "cibule": 600}
    assert '"gulas"' not in one.read("pantry/data/shopping.json") + one.read("pantry/data/pantry.json")
    assert [len(one.json("cookings", slug)) for slug in ("hovezi", "gulas")] == [1, 0]
    one.run("cooked", "hovezi", "--remove", "1", "--yes")
    assert "Guláš" not in one.stock()


def test_two_entries_that_swapped_their_slugs_keep_their_meals(pair, either_way):
    one, other = either_way
    one.add("kulajda")
    agree(*pair[:: 1 if one is pair[0] else -1])
    for old, new in (("gulas", "x"), ("kulajda", "gulas"), ("x", "kulajda")):
        one.run("rename", old, new)
    other.run("menu", "set", "2030-01-01", "gulas")
    agree(*pair)
    assert one.json("menu", "show", "--start", "2030-01-01")["meals"][0]["title"] == "Guláš"


def deleted(machine):
    machine.run("delete", "sencha", "--yes")


def deleted_by_hand(machine):
    (machine.root / SENCHA).unlink()
    machine.run("commit")


def renamed_and_deleted(machine):
    machine.run("rename", "sencha", "stara")
    machine.run("delete", "stara", "--yes")


@pytest.mark.parametrize("delete", [deleted, deleted_by_hand, renamed_and_deleted])
@pytest.mark.parametrize("is_kept", [False, True])
def test_a_brew_of_a_tea_that_was_replaced_is_a_disagreement(pair, either_way, delete, is_kept):
    one, other = either_way
    delete(one)
    one.add("sencha", "# Jiná\n", "--set", "grams=50", type="caj")
    other.run("brew", "sencha")
    pair[0].sync()
    [conflict] = pair[1].sync(code=1)["conflicts"]
    assert conflict["path"] == SENCHA
    pair[1].sync("--keep", "mine" if (pair[1] is other) == is_kept else "theirs", SENCHA)
    agree(*pair)
    assert grams_left(one) == {"sencha": 50} | ({"sencha-old": 90} if is_kept else {})


def test_a_replaced_entry_that_the_other_machine_left_alone_is_simply_replaced(pair, either_way):
    one, other = either_way
    deleted(one)
    one.add("matcha", "# Matcha\n", "--set", "grams=30", type="caj")
    one.run("rename", "matcha", "sencha")
    other.add("dort", "K němu [[sencha]].\n")
    assert agree(*pair)["warnings"] == []
    assert (grams_left(other), "[[sencha]]" in one.read("cook/recepty/dort.md")) == ({"sencha": 30}, True)


def test_an_undone_deletion_is_the_same_entry(pair, either_way):
    one = either_way[0]
    deleted(one)
    one.run("undo")
    for machine in pair:
        machine.run("brew", "sencha")
    agree(*pair)
    assert grams_left(one) == {"sencha": 85}


def test_a_meal_of_a_replaced_recipe_does_not_become_the_new_dish(pair, either_way):
    one, other = either_way
    one.run("delete", "gulas", "--yes")
    one.add("gulas", "# Buřtguláš\n")
    other.run("menu", "set", "2030-01-01", "gulas")
    [warning] = agree(*pair)["warnings"]
    assert "was deleted, but the menu has gulas-old on 2030-01-01" in warning


@pytest.mark.parametrize(
    ("name", "link", "renamed"),
    [
        ("image.png", "![](../assets/gulas/image.png)", "![](../assets/gulas/image-2.png)"),
        ("image.png", "![[image.png|300]]", "![[image-2.png|300]]"),
        ("můj hrnec.png", "![](../assets/gulas/můj%20hrnec.png)", "![](../assets/gulas/můj%20hrnec-2.png)"),
    ],
)
def test_each_link_shows_its_own_photo(pair, own_home, name, link, renamed):
    a, b = pair
    for machine, ending in zip(pair, (b"a", b"b"), strict=True):
        machine.run("attach", "gulas", write_file(own_home / name, PIXEL + ending))
        machine.run("edit", "gulas", "--append", link, "--yes")
    b.run("edit", "gulas", "--set", f"image={name}", "--yes")
    b.add("knedlik", "![](../assets/gulas/image.png) ![](../assets/knedlik/image.png)\n")
    agree(a, b)
    note, second = a.read("cook/recepty/gulas.md"), name.replace(".png", "-2.png")
    assert (note.count(link), note.count(renamed), f"image: {second}\n" in note) == (1, 1, True)
    assert [a.files()[f"cook/assets/gulas/{each}"][-1:] for each in (name, second)] == [b"a", b"b"]
    own = second if name == "image.png" else "image.png"
    assert f"(../assets/gulas/{own}) ![](../assets/knedlik/image.png)" in a.read("cook/recepty/knedlik.md")
