"""Two machines change the same entries."""

import pytest
from machines import agree

from harness import PIXEL, write_file

GULAS, SENCHA = "cook/recepty/gulas.md", "cook/caj/sencha.md"


def notes_of(machine):
    return [brew["note"] for brew in machine.json("brews", "sencha")]


def test_one_sided_changes_go_round(pair):
    a, b = pair
    a.add("kulajda")
    assert (a.sync()["pushed"], a.sync()["status"]) == (1, "unchanged")
    report = b.sync()
    assert (report["pulled"], report["pushed"], report["paths"]) == (1, 0, ["cook/recepty/kulajda.md"])
    assert b.slugs("list", "--type", "recept") == ["gulas", "kulajda"]


def test_the_same_brew_on_both_is_two_brews(pair):
    for machine in pair:
        machine.run("brew", "sencha", "--note", "stejný", "--date", "2026-02-02")
    assert agree(*pair)["merged"] == [SENCHA]
    assert notes_of(pair[0]) == ["první", "stejný", "stejný"]


def test_first_cookings_on_both_are_two(pair):
    for machine in pair:
        machine.run("cooked", "gulas", "--date", "2026-02-02")
    agree(*pair)
    assert pair[0].read(GULAS).count("2026-02-02") == 2


def test_the_same_correction_on_both_is_one_and_different_ones_add_up(pair):
    a, b = pair
    for machine in pair:
        machine.edit(SENCHA, "5 g", "6 g")
    a.edit(SENCHA, "první", "nejlepší")
    b.run("brew", "sencha", "--note", "druhý")
    agree(a, b)
    assert [(brew["leaf_g"], brew["note"]) for brew in a.json("brews")] == [(6, "nejlepší"), (6, "druhý")]


def test_fields_tags_and_text_merge_in_the_words_they_were_written_in(pair):
    a, b = pair
    a.run("edit", "gulas", "--add-tag", "zima", "--category", "maso", "--append", "Od babičky.", "--yes")
    a.edit(GULAS, "Osmahni", "Pomalu osmahni")
    b.run(
        "edit", "gulas", "--add-tag", "neděle", "--remove-tag", "chata", "--append", "S knedlíkem.", "--yes"
    )
    b.edit(GULAS, "type: recept\n", "type: recept\nzdroj:   'sešit'  # str. 4\n")
    b.edit(GULAS, "Přidej maso", "Přidej kližku")
    agree(a, b)
    shown = a.json("show", "gulas")
    assert (shown["tags"], shown["category"]) == (["zima", "neděle"], "maso")
    for words in (
        "zdroj:   'sešit'  # str. 4\n",
        "Pomalu osmahni cibuli.\nPřidej kližku.",
        "Od babičky.",
        "S knedlíkem.",
    ):
        assert words in a.read(GULAS)


@pytest.mark.parametrize(
    "log",
    [
        "brews: [{date: 2026-01-01, note: první}]  # deník",
        "brews:  # deník\n- date: 2026-01-01\n  note: první",
        "Brews:\n    # deník\n    - {date: 1.1.2026, note: první}",
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_log_written_by_hand_merges_and_keeps_its_comment(pair, log, ending):
    a, b = pair
    a.write(SENCHA, f"---\ntype: caj\n{log}\n---\n# Sencha\n".replace("\n", ending))
    agree(a, b)
    a.run("brew", "sencha", "--note", "a")
    b.run("brew", "sencha", "--note", "b")
    agree(a, b)
    assert notes_of(a) == ["první", "a", "b"]
    assert a.read(SENCHA).count("# deník") == 1
    assert a.read(SENCHA).count("\n") == a.read(SENCHA).count(ending)


@pytest.mark.parametrize("renamer", [0, 1])
def test_a_photo_a_link_a_cooking_and_a_meal_follow_a_rename(pair, own_home, renamer):
    one, other = pair[renamer], pair[1 - renamer]
    one.run("rename", "gulas", "hovezi")
    one.run("rename", "hovezi", "hovezi-gulas")
    other.run("attach", "gulas", write_file(own_home / "hrnec.png", PIXEL))
    other.run("edit", "gulas", "--append", "![](../assets/gulas/hrnec.png)", "--yes")
    other.add("knedlik", "K němu [[gulas]].\n")
    other.run("cooked", "gulas", "--note", "výborný")
    other.run("menu", "set", "2030-01-01", "gulas")
    agree(*pair)
    assert [path for path in one.files() if "gulas" in path and "hovezi-gulas" not in path] == []
    assert one.files()["cook/assets/hovezi-gulas/hrnec.png"] == PIXEL
    assert "assets/hovezi-gulas/hrnec.png" in one.read("cook/recepty/hovezi-gulas.md")
    assert "výborný" in one.read("cook/recepty/hovezi-gulas.md")
    assert "[[hovezi-gulas]]" in one.read("cook/recepty/knedlik.md")
    assert one.json("menu", "show", "--start", "2030-01-01")["meals"][0]["slug"] == "hovezi-gulas"


def test_a_file_moved_by_hand_is_followed(pair):
    a, b = pair
    (a.root / GULAS).rename(a.root / "cook/recepty/hovezi.md")
    b.run("cooked", "gulas", "--note", "výborný")
    agree(a, b)
    assert "výborný" in a.read("cook/recepty/hovezi.md")


def test_a_sentence_rewritten_twice_changes_nothing_and_keep_settles_only_that(pair):
    a, b = pair
    a.run("edit", "gulas", "--replace", "dvě hodiny", "tři hodiny", "--add-tag", "zima", "--yes")
    b.run("edit", "gulas", "--replace", "dvě hodiny", "přes noc", "--yes")
    b.run("edit", "gulas", "--replace", "600 g", "700 g", "--yes")
    a.sync()
    before, head = b.files(), b.git("rev-parse", "HEAD")
    report = b.sync(code=1)
    assert report["conflicts"] == [
        {"path": GULAS, "place": "text", "mine": "Dus přes noc.\n", "theirs": "Dus tři hodiny.\n"}
    ]
    assert (report["status"], report["error"]["code"]) == ("conflict", "conflict")
    shown = b.run("sync", code=1)
    assert "theirs: Dus tři hodiny." in shown.out
    assert f"cookpub sync --keep mine {GULAS}" in shown.err
    assert (b.files(), b.git("rev-parse", "HEAD")) == (before, head)
    b.sync("--keep", "theirs", GULAS)
    agree(a, b)
    assert all(words in a.read(GULAS) for words in ("tři hodiny", "700 g", "zima"))


@pytest.mark.parametrize(
    ("first", "second", "place"),
    [
        (
            ["edit", "gulas", "--category", "a", "--yes"],
            ["edit", "gulas", "--category", "b", "--yes"],
            "category",
        ),
        (["delete", "gulas", "--yes"], ["cooked", "gulas"], ""),
        (["rename", "gulas", "a"], ["rename", "gulas", "b"], "renamed"),
        (["add", "x", "--type", "caj"], ["add", "x", "--type", "recept"], "one slug for two entries"),
        (["profile", "set", "persons", "2"], ["profile", "set", "persons", "3"], "household.persons"),
        (["menu", "set", "2030-01-01", "gulas"], ["menu", "set", "2030-01-01", "--out"], "2030-01-01:dinner"),
    ],
)
@pytest.mark.parametrize("side", ["mine", "theirs"])
def test_a_true_disagreement_is_named_and_either_side_can_be_kept(pair, first, second, place, side):
    a, b = pair
    a.run(*first)
    b.run(*second)
    wanted = (b if side == "mine" else a).files()
    a.sync("--yes")
    [conflict] = b.sync(code=1)["conflicts"]
    assert conflict["place"] == place
    b.sync("--keep", side, conflict["path"])
    agree(a, b)
    assert {path: content for path, content in a.files().items() if b"lastUpdated" not in content} == {
        path: content for path, content in wanted.items() if b"lastUpdated" not in content
    }


def test_a_rename_to_a_slug_just_taken_loses_neither(pair):
    a, b = pair
    a.run("rename", "gulas", "segedin")
    b.add("segedin", "Se zelím.\n")
    a.sync()
    assert "rename one of the two" in b.sync(code=1)["conflicts"][0]["place"]
    b.run("rename", "segedin", "segedin-2")
    agree(a, b)
    assert sorted(a.slugs("list", "--type", "recept")) == ["segedin", "segedin-2"]


def test_one_file_imported_on_both_is_one_entry(pair, own_home):
    note = write_file(own_home / "assam.md", "---\ntype: caj\nbrews:\n  - {date: 2026-01-01}\n---\n# Assam\n")
    for machine in pair:
        machine.run("import", note)
    pair[0].run("brew", "assam")
    agree(*pair)
    assert len(pair[0].json("brews", "assam")) == 2


def test_two_photos_of_one_name_are_both_kept(pair, own_home):
    for machine, ending in zip(pair, (b"a", b"b"), strict=True):
        machine.run("attach", "gulas", write_file(own_home / "image.png", PIXEL + ending))
    assert "is now image-2.png" in agree(*pair)["warnings"][0]
    photos = {path.split("/")[-1]: data[-1:] for path, data in pair[0].files().items() if "assets" in path}
    assert photos == {"image.png": b"a", "image-2.png": b"b"}


def test_the_suggested_command_repeats_the_choices_made_so_far(pair):
    for machine, word in zip(pair, "ab", strict=True):
        for slug in ("gulas", "sencha"):
            machine.run("edit", slug, "--category", word, "--yes")
    pair[0].sync()
    message = pair[1].sync("--keep", "theirs", GULAS, code=1)["error"]["message"]
    assert message.endswith(f"--keep theirs {GULAS} --keep mine {SENCHA}")
