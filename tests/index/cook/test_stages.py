"""The text stage answers searches at once, and the readings stage is never behind for what needs it."""

import sqlite3
from contextlib import closing

import pytest

from cookpub.foods.catalogue import load_foods
from cookpub.index import database
from cookpub.index.cook import readings_stage
from cookpub.index.cook.exclusion import Exclusion
from cookpub.index.cook.listing import Filters, list_entries
from cookpub.index.cook.stored_readings import StoredReadings
from cookpub.index.declaration import connect
from cookpub.notebook.entry import Entry, read_entry
from cookpub.recipes import reader
from cookpub.store.document import Document
from cookpub.store.workspace import Workspace

read_recipe = reader.read_recipe


def write(book, slug, *lines, header=""):
    listed = "".join(f"- {line}\n" for line in lines)
    book.write(f"cook/recepty/{slug}.md", f"---\ntype: recept\n{header}\n---\n## Suroviny\n{listed}")


def settle(book):
    while book.json("build")["updated"]:  # Files written within the clock's last tick are read twice.
        pass


def with_nuts(book):
    """A search comes first, so that the text stage is ahead. A doubted recipe passes neither filter."""
    sure = {*book.slugs("search", "suroviny")} & {*book.slugs("list", "--without", "lupin")}
    return sorted(sure - {*book.slugs("list", "--without", "nuts")})


@pytest.fixture
def read(monkeypatch):
    """The slugs of the recipes that are read from now on."""
    slugs = []

    def noting(entry, foods):
        slugs.append(entry.slug)
        return read_recipe(entry, foods)

    monkeypatch.setattr(reader, "read_recipe", noting)
    return slugs


@pytest.fixture
def dinner(book):
    write(book, "pesto", "50 g bazalky", header="title: Zelená omáčka")
    write(book, "pasta", "200 g těstovin", "[[pesto]]")
    write(book, "vecere", "[[pasta]]")
    write(book, "salat", "1 okurka")
    settle(book)
    return book


def test_a_search_and_a_plain_list_read_nothing(book, read):
    write(book, "a", "50 g mandlí", header="cooked:\n- date: 2026-01-02")
    assert book.slugs("search", "mandle") == ["a"]
    assert book.slugs("list", "--sort", "cooked") == ["a"]
    assert read == []


@pytest.mark.parametrize("command", [["list"], ["search", "suroviny"]])
@pytest.mark.parametrize("option", [["--course", "soup"], ["--max-minutes", "20"], ["--without", "eggs"]])
def test_a_filter_waits_for_the_facts(book, command, option):
    write(book, "a", "1 cibule", header="course: soup\ntotal_time: 10 min")
    write(book, "b", "1 vejce", header="course: main\ntotal_time: 50 min")
    assert book.slugs("list") == ["a", "b"]
    assert book.slugs(*command, *option) == ["a"]


def test_a_changed_sub_recipe_is_the_only_one_read_again(dinner, read):
    write(dinner, "pesto", "50 g mandlí")
    assert with_nuts(dinner) == ["pasta", "pesto", "vecere"]
    assert set(read) == {"pesto"}
    write(dinner, "pesto", "50 g bazalky")
    assert with_nuts(dinner) == []


@pytest.mark.parametrize(
    ("link", "slug", "header"),
    [
        ("Nová omáčka", "z", "title: Nová omáčka"),
        ("Nová omáčka", "z", "aliases: [Nová omáčka]"),
        ("Omáčka 1/2", "z", "title: Omáčka 1/2"),
        # These take a link over from the entry that had it.
        ("Zelená omáčka", "a", "title: Zelená omáčka"),
        ("Zelená omáčka", "zelena-omacka", "title: Jiná"),
    ],
)
def test_a_link_follows_the_name_that_it_asks_for(dinner, link, slug, header):
    write(dinner, "pasta", "200 g těstovin", f"[[{link}]]")
    settle(dinner)
    write(dinner, slug, "50 g mandlí", header=header)
    assert with_nuts(dinner) == sorted([slug, "pasta", "vecere"])
    (dinner.root / f"cook/recepty/{slug}.md").unlink()
    assert with_nuts(dinner) == []


def test_a_link_loses_an_entry_that_is_retitled(dinner):
    write(dinner, "pesto", "50 g mandlí", header="title: Zelená omáčka")
    write(dinner, "pasta", "[[Zelená omáčka]]")
    assert with_nuts(dinner) == ["pasta", "pesto", "vecere"]
    write(dinner, "pesto", "50 g mandlí", header="title: Jiná")
    assert with_nuts(dinner) == ["pesto"]


def test_own_foods_reach_every_reading(dinner):
    write(dinner, "pesto", "50 g křupinek")
    assert with_nuts(dinner) == []
    workspace = Workspace(dinner.root)
    dinner.write("cook/foods.csv", "id,cs\nalmonds,křupinky|křupinek\n")
    assert StoredReadings(workspace)(read_entry(workspace, "pesto"), load_foods(workspace)) is None
    assert with_nuts(dinner) == ["pasta", "pesto", "vecere"]


def test_an_interrupted_stage_is_taken_up_again(dinner, monkeypatch):
    def store_once(connection, made):
        store(connection, made)
        raise OSError("interrupted")

    write(dinner, "pesto", "50 g mandlí")
    store = readings_stage._store
    with monkeypatch.context() as patch:
        patch.setattr(readings_stage, "_store", store_once)
        dinner.run("build", code=1)
    assert with_nuts(dinner) == ["pasta", "pesto", "vecere"]


def test_a_search_between_a_refresh_and_its_query_leaves_no_recipe_unread(dinner, monkeypatch):
    def overtaken(*arguments):
        monkeypatch.undo()
        could = database._could_refresh(*arguments)
        write(dinner, "salat", "1 okurka", header="course: soup")
        dinner.run("search", "okurka")
        return could

    monkeypatch.setattr(database, "_could_refresh", overtaken)
    assert dinner.slugs("list", "--course", "soup") == ["salat"]


def test_a_recipe_that_is_not_yet_read_is_not_taken_as_safe(dinner):
    write(dinner, "salat", "50 g mandlí")
    dinner.run("search", "mandle")
    with closing(connect(dinner.root / ".cookpub/cook.db")) as connection:
        safe = list_entries(connection, Filters(without=Exclusion(["nuts"], [], load_foods())))
    assert {each["slug"] for each in safe} == {"pasta", "pesto", "vecere"}


def test_a_stored_reading_equals_a_new_one(book):
    book.with_samples().run("build")
    workspace, foods = Workspace(book.root), load_foods()
    entries = [read_entry(workspace, slug) for slug in book.slugs("list", "--type", "recept")]
    assert entries
    assert [StoredReadings(workspace)(each, foods) for each in entries] == [
        read_recipe(each, foods) for each in entries
    ]


@pytest.mark.parametrize("change", [("bazalky", "máty"), ("Zelená", "Bílá"), ("title", "servings: 2\ntitle")])
def test_a_reading_is_given_only_for_its_own_text(dinner, change):
    workspace = Workspace(dinner.root)
    entry = read_entry(workspace, "pesto")
    other = Entry.of(Document.parse(entry.document.text.replace(*change), entry.path))
    assert StoredReadings(workspace)(entry, load_foods())
    assert StoredReadings(workspace)(other, load_foods()) is None


@pytest.mark.parametrize("junk", [b"", b"\x93\x01\x02\x03", "text", None])
def test_a_damaged_reading_is_made_anew(dinner, junk):
    with closing(sqlite3.connect(dinner.root / ".cookpub/cook.db")) as connection, connection:
        connection.execute("update _readings set reading = ?", (junk,))
    write(dinner, "pesto", "50 g mandlí")
    assert with_nuts(dinner) == ["pasta", "pesto", "vecere"]


def test_an_export_reads_only_what_its_cleaning_changed(dinner, read, tmp_path):
    write(dinner, "salat", "1 okurka za 37 Kč od jana@example.org")
    settle(dinner)
    read.clear()
    dinner.run("export", tmp_path / "site")
    assert read == ["salat"]
    pages = "".join(place.read_text() for place in (tmp_path / "site").rglob("*.html"))
    assert "okurka" in pages
    assert "37 Kč" not in pages
    assert "jana@" not in pages
