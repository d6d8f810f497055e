"""Damage inside .cookpub/: the databases heal, and the rest is explained."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

PAGE = 4096
# For each database: a table that is damaged, and a word that it holds.
TABLES = {
    "cook": ("entries", "gulas"),
    "pantry": ("stock", "eggs"),
    "skills": ("system_skill_chunks", "cookpub"),
}


def overwrite(place, offset, content):
    with place.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def spoil_table(place):
    """The first page of one table, which no check of freshness reads."""
    with closing(sqlite3.connect(place)) as connection:
        sql = "select rootpage from sqlite_master where name = ?"
        (page,) = connection.execute(sql, TABLES[place.stem][:1]).fetchone()
    overwrite(place, (page - 1) * PAGE, b"\xaa" * PAGE)


HARMS = {
    "deleted": os.remove,
    "emptied": lambda place: os.truncate(place, 0),
    "cut short": lambda place: os.truncate(place, place.stat().st_size // 2),
    "header": lambda place: overwrite(place, 0, b"junk" * 25),
    "schema": lambda place: overwrite(place, PAGE - 600, b"\xaa" * 300),
    "table": spoil_table,
}


@pytest.fixture
def stocked(book):
    book.add("gulas", "cibule")
    book.run("pantry", "add", "2 eggs")
    time.sleep(0.03)  # Files newer than a tick of the clock are read again, which would hide the damage.
    book.run("build")
    return book


def harm_all(book, harm):
    for name in TABLES:
        HARMS[harm](book.root / f".cookpub/{name}.db")


def assert_serves_all(client):
    for name, (table, word) in TABLES.items():
        response = client.get(f"/{name}/{table}.json")
        assert (response.status_code, word in response.text) == (200, True), (name, response.text[:300])
    assert "gulas" in client.get("/").text
    assert "eggs" in client.get("/_memory.json", params={"sql": "select * from pantry.stock"}).text


@pytest.mark.parametrize("harm", HARMS)
def test_commands_heal_the_databases(stocked, harm):
    harm_all(stocked, harm)
    assert stocked.slugs("list") == ["gulas"]
    assert stocked.json("skill", "search", "pantry")
    stocked.run("build")
    for name, (table, _) in TABLES.items():
        with closing(sqlite3.connect(stocked.root / f".cookpub/{name}.db")) as connection:
            assert connection.execute("pragma integrity_check").fetchall() == [("ok",)]
            assert connection.execute(f"select * from {table}").fetchall()


def test_a_server_heals_them_at_its_start_and_while_it_runs(stocked):
    harm_all(stocked, "table")
    with stocked.served() as client:
        assert_serves_all(client)
        for harm in HARMS:
            # A build makes the server's connections drop the sound pages that they remember.
            stocked.run("build", "--full")
            harm_all(stocked, harm)
            assert_serves_all(client)


@pytest.mark.parametrize("content", ["", '{"steps": [', "[]", "{}", b"\xff\0\xfe", None])
def test_a_damaged_journal_record_stops_only_its_own_undo(book, content):
    book.add("gulas")
    record = book.root / ".cookpub/journal/000000001/record.json"
    record.unlink() if content is None else book.write(record, content)
    book.add("dort")
    book.run("undo")
    error = book.error("undo")
    assert (error["code"], ".cookpub/journal/000000001" in error["message"]) == ("damaged", True)
    assert len(book.json("log")) == 3
    book.write("cook/caj/a.md", "---\ntype: caj\n---\n")
    assert book.json("commit")["committed"]


@pytest.mark.parametrize("harm", ["deleted", "cut short"])
def test_undo_never_restores_a_damaged_copy(book, harm):
    book.add("gulas", "cibule")
    book.run("edit", "gulas", "--append", "sůl", "--yes")
    HARMS[harm](book.root / ".cookpub/journal/000000002/0.before")
    assert book.error("undo")["code"] == "damaged"


def test_a_sync_tools_copy_in_the_journal_is_passed_over(book):
    book.add("gulas")
    book.write(".cookpub/journal/000000001 (conflicted copy)/record.json", "{}")
    book.add("dort")
    assert [book.json("undo")["undone"] for _ in range(2)] == ["add dort", "add gulas"]


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"writes": {"cook/a.md": "x"}}', '{"writes": {}}'])
def test_a_damaged_token_is_explained(book, content):
    book.add("gulas")
    token = book.json("delete", "gulas", code=3)["token"]
    book.write(f".cookpub/pending/{token}.json", content)
    error = book.error("apply", token)
    assert (error["code"], "Run the command again" in error["message"]) == ("damaged", True)
