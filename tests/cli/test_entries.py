import json
import os
import pty
import subprocess
from datetime import date

import pytest

from harness import PIXEL, Notebook, invoke, write_file

GULAS = "cook/recepty/gulas.md"
BY_HAND = "---\n# od babičky\ntype: recept\ndarek_od: Jana  # 2019\ntags: [chata]\nsteep: 1:30\nrecipe: 0532\n---\n# Guláš\n\n20 g soli\n"


def test_add_writes_the_documented_file_and_commits_it(book):
    options = [
        "--title",
        "Da Hong Pao",
        "--category",
        "oolong",
        "--origin",
        "Wuyi",
        "--tags",
        "chata,pražený",
    ]
    result = book.add("dhp", "", *options, type="caj")
    header = f"type: caj\ncategory: oolong\norigin: Wuyi\ntags: [chata, pražený]\nadded: {date.today()}"
    assert book.read("cook/caj/dhp.md") == f"---\n{header}\n---\n# Da Hong Pao\n"
    assert (result["status"], result["paths"], result["committed"]) == ("applied", ["cook/caj/dhp.md"], True)
    assert book.git("log", "--format=%s") == "cook: add dhp\n"
    assert book.git("status", "--porcelain") == ""
    assert not (book.root / "cook/recepty").exists()


@pytest.mark.parametrize("entry_type", ["recept", "caj"])
def test_adding_a_slug_twice_shows_the_existing_entry(book, entry_type):
    book.add("gulas", "", "--title", "Guláš")
    error = book.error("add", "gulas", "--type", entry_type)
    assert error["code"] == "exists"
    assert f'{GULAS} already exists ("Guláš", added {date.today()})' in error["message"]


@pytest.mark.parametrize("command", [["edit"], ["show"], ["delete"], ["rename", "new"], ["attach", "x.png"]])
def test_a_missing_slug_is_refused_with_the_nearest(book, command):
    book.add("gulas")
    error = book.error(command[0], "gulsa", *command[1:])
    assert (error["code"], error["suggestions"]) == ("missing", ["gulas"])


def test_bad_slugs_are_named(book):
    assert "not a path" in book.error("add", "../x", "--type", "recept")["message"]
    assert "not a path" in book.error("show", "../../etc/passwd")["message"]
    assert "`svickova`" in book.error("add", "Svíčková", "--type", "recept")["message"]


def test_list_filters_on_header_tags_whatever_their_case_or_accents(book):
    book.add("gulas", "", "--tags", "chata,hovězí", "--category", "Hlavní")
    book.add("dort", "na chata #chata")
    assert book.slugs("list", "--tag", "chata") == ["gulas"]
    assert book.slugs("list", "--tag", "#Hovezi", "--tag", "chata", "--category", "hlavni") == ["gulas"]
    assert book.slugs("list", "--tag", "chata", "--tag", "zima") == []
    assert book.run("list", "--tag", "chata").out.split() == [
        "gulas",
        "recept",
        "Hlavní",
        str(date.today()),
        "gulas",
    ]


def test_list_is_in_czech_order(book):
    for number, title in enumerate(["zelí", "čočka", "chléb", "houby", "cibule"]):
        book.add(f"e{number}", "", "--title", title)
    assert [entry["title"] for entry in book.json("list")] == ["cibule", "čočka", "houby", "chléb", "zelí"]


def test_tags_are_cleaned_and_stay_text(book):
    book.add("gulas", "", "--tags", "#chata, Chata,no")
    assert book.json("show", "gulas")["tags"] == ["chata", "no"]
    assert "tags: [chata, 'no']" in book.read(GULAS)


def test_fields_belong_to_their_type(book):
    assert book.error("add", "x", "--type", "caj", "--cuisine", "česká")["code"] == "bad_field"
    assert book.error("add", "x", "--type", "recept", "--set", "origin=Wuyi")["code"] == "bad_field"
    assert book.json("add", "x", code=2)["error"]["code"] == "usage"


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_adding_a_tag_changes_only_the_tags(book, saved):
    book.write(GULAS, saved(BY_HAND))
    book.run("edit", "gulas", "--add-tag", "zima", "--yes")
    assert book.read(GULAS) == saved(BY_HAND.replace("[chata]", "[chata, zima]"))
    assert book.run("show", "gulas").out == book.read(GULAS)
    fields = book.json("show", "gulas")["fields"]
    assert (fields["steep"], fields["recipe"]) == ("1:30", "0532")


def test_a_new_title_keeps_the_slug(book):
    book.write(GULAS, BY_HAND)
    book.run("edit", "gulas", "--title", "Segedín", "--yes")
    assert book.read(GULAS) == BY_HAND.replace("# Guláš", "# Segedín")


def test_a_mistake_shows_in_the_diff_and_one_undo_restores_it(book):
    book.write(GULAS, BY_HAND)
    waiting = book.json("edit", "gulas", "--replace", "20 g", "200 g", code=3)
    assert "-20 g soli\n+200 g soli\n" in waiting["diff"]
    assert (waiting["status"], book.read(GULAS)) == ("pending", BY_HAND)
    assert book.json("apply", waiting["token"])["diff"] == waiting["diff"]
    assert "200 g soli" in book.read(GULAS)
    book.run("undo")
    assert book.read(GULAS) == BY_HAND
    assert book.error("apply", waiting["token"])["code"] == "unknown_token"


def test_replace_needs_exactly_one_match(book):
    book.add("gulas", "sůl\nsůl\n")
    assert book.error("edit", "gulas", "--replace", "sůl", "x", "--yes")["code"] == "ambiguous"
    assert book.error("edit", "gulas", "--replace", "pepř", "x", "--yes")["code"] == "no_match"


def test_set_unset_append_and_change_of_type(book):
    book.write(GULAS, BY_HAND)
    changes = ["--set", "a.b=1:30", "--unset", "recipe", "--remove-tag", "Chata", "--append", "Víc kmínu."]
    book.run("edit", "gulas", *changes, "--type", "caj", "--yes")
    shown = book.json("show", "gulas")
    assert shown["path"] == "cook/caj/gulas.md"
    assert shown["fields"] == {
        "type": "caj",
        "darek_od": "Jana",
        "tags": [],
        "steep": "1:30",
        "a": {"b": "1:30"},
    }
    assert shown["body"].endswith("20 g soli\n\nVíc kmínu.\n")
    assert book.json("edit", "gulas", "--remove-tag", "chata")["status"] == "unchanged"


def test_bare_edit_prints_the_path_and_commit_checks_hand_edits(book):
    book.add("gulas")
    assert book.run("edit", "gulas").out == f"{book.root / GULAS}\n"
    book.write(GULAS, "---\ntype: recept\ntags: [chata\n---\n")
    assert book.error("commit")["problems"][0]["line"] == 3
    book.write(GULAS, BY_HAND)
    book.write("diary.txt", "mine")
    assert book.json("commit")["paths"] == [GULAS]
    assert book.git("status", "--porcelain") == "?? diary.txt\n"
    assert book.json("commit")["status"] == "unchanged"
    assert [event["message"] for event in book.json("log", "gulas")][-1] == "cook: add gulas"


def test_the_editor_works_on_a_copy_and_loses_nothing(book, monkeypatch):
    book.write(GULAS, BY_HAND)
    monkeypatch.setenv("VISUAL", "perl -pi -e s/soli/cukru/")
    book.run("edit", "gulas", "--editor", "--yes")
    assert "20 g cukru" in book.read(GULAS)
    monkeypatch.setenv("VISUAL", "perl -pi -e s/recept/dort/")
    book.error("edit", "gulas", "--editor", "--yes")
    assert "type: dort" in book.read(".cookpub/unsaved-gulas.md")


@pytest.mark.parametrize(("answer", "code"), [(b"y\n", 0), (b"n\n", 1), (b"\n", 1)])
def test_a_terminal_is_asked(book, answer, code):
    book.add("gulas")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    done = subprocess.run(book.command("delete", "gulas"), stdin=terminal, stdout=terminal, stderr=terminal)
    assert b"Apply this change?" in os.read(keyboard, 9999)
    assert (done.returncode, (book.root / GULAS).exists()) == (code, bool(code))


def test_rename_moves_assets_and_mends_links(book, tmp_path):
    book.add("gulas", "![](../assets/gulas/a%20b.png)\n")
    book.run("attach", "gulas", write_file(tmp_path / "a b.png", PIXEL))
    others = "[x](gulas-2.md) [w](https://example.org/gulas.md) `[c](gulas.md)`\n"
    book.add("caj", "[g](../recepty/gulas.md#postup) [[gulas]] [[Guláš]]\n" + others, type="caj")
    assert book.error("rename", "gulas", "caj")["code"] == "exists"
    before = book.files()
    book.run("rename", "gulas", "segedin")
    assert set(book.files()) == {"cook/recepty/segedin.md", "cook/assets/segedin/a b.png", "cook/caj/caj.md"}
    assert book.json("show", "segedin")["body"] == "![](../assets/segedin/a%20b.png)\n"
    assert (
        book.json("show", "caj")["body"]
        == "[g](../recepty/segedin.md#postup) [[segedin]] [[segedin|Guláš]]\n" + others
    )
    assert not (book.root / "cook/assets/gulas").exists()
    assert book.git("status", "--porcelain") == ""
    book.run("undo")
    assert book.files() == before


def test_delete_removes_an_empty_assets_folder_and_names_a_full_one(book):
    book.add("gulas")
    book.add("dort")
    (book.root / "cook/assets/gulas").mkdir(parents=True)
    book.write("cook/assets/dort/foto.png", PIXEL)
    book.run("apply", book.json("delete", "gulas", code=3)["token"])
    assert "Kept cook/assets/dort/, which has foto.png" in book.run("delete", "dort", "--yes").out
    assert os.listdir(book.root / "cook/assets") == ["dort"]


def test_attach_never_replaces_a_file(book, tmp_path):
    book.add("gulas")
    photo = write_file(tmp_path / "foto.png", PIXEL)
    assert book.json("attach", "gulas", photo)["paths"] == [
        "cook/assets/gulas/foto.png",
        "cook/recepty/gulas.md",
    ]
    assert "attached: [foto.png]" in book.read("cook/recepty/gulas.md")
    assert book.json("attach", "gulas", photo)["status"] == "unchanged"
    assert book.error("attach", "gulas", write_file(photo, "other"))["code"] == "exists"


def test_the_workspace_is_found_or_started(own_home, monkeypatch):
    assert json.loads(invoke("list", "--json").out) == []
    invoke("add", "Bad Slug", "--type", "caj", code=1)
    assert not (own_home / "cookbook").exists()
    assert str(own_home / "cookbook") in invoke("add", "sencha", "--type", "caj").err
    assert Notebook(own_home / "cookbook").git("log", "--format=%s") == "cook: add sencha\n"
    invoke("init", "other")
    monkeypatch.chdir(own_home / "other/cook")
    assert invoke("list").out == ""
    monkeypatch.setenv("COOKPUB_WORKSPACE", str(own_home / "cookbook"))
    assert "sencha" in invoke("list").out


@pytest.mark.parametrize(("words", "expected"), [("show gu", "gulas"), ("list --tag ch", "chata")])
def test_slugs_and_tags_complete(book, words, expected):
    book.add("gulas", "", "--tags", "chata")
    line = f"cookpub --workspace {book.root} {words}"
    asking = {"_COOKPUB_COMPLETE": "bash_complete", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    done = subprocess.run(book.command(), env={**os.environ, **asking}, capture_output=True, text=True)
    assert done.stdout == f"plain,{expected}\n"


def test_rename_keeps_tables_whole_and_follows_names_with_a_dot(book):
    book.add("sv-martin")
    book.add("menu", "| [[sv-martin\\|husa]] | [[Sv Martin]] |\n\n[[Sv. Martin]]\n")
    book.run("rename", "sv-martin", "husa")
    assert (
        book.json("show", "menu")["body"]
        == "| [[husa\\|husa]] | [[husa\\|Sv Martin]] |\n\n[[husa|Sv. Martin]]\n"
    )


def test_part_of_a_header_in_a_new_body_joins_the_header(book):
    book.add("gulas", "old\n", "--tags", "chata")
    book.run("edit", "gulas", "--body-file", "-", "--yes", stdin="---\ncategory: maso\n---\nnew\n")
    entry = book.json("show", "gulas")
    assert (entry["category"], entry["tags"], entry["body"]) == ("maso", ["chata"], "new\n")
