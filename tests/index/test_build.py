import errno
import os
import random
import sqlite3
from contextlib import closing

import pytest

from cookpub.index import database
from cookpub.index.cook.files import COOK
from cookpub.store.workspace import Workspace
from harness import PIXEL, write_file
from random_commands import random_command


def contents(book):
    """Every row that the files determine; rowids and file signatures are bookkeeping."""
    with closing(sqlite3.connect(book.root / ".cookpub/cook.db")) as connection:
        connection.execute("insert into entries_fts(entries_fts) values ('integrity-check')")
        names = connection.execute("select name from sqlite_master where type = 'table'").fetchall()
        queries = [f"select * from {name}" for (name,) in names if not name.startswith(("_", "entries_fts_"))]
        queries.append(
            "select slug, entries_fts.* from entries join entries_fts on entries.rowid = entries_fts.rowid"
        )
        return {query: sorted(connection.execute(query), key=repr) for query in queries}


@pytest.mark.parametrize("seed", range(5))
def test_an_incremental_build_equals_a_full_one(book, tmp_path, seed):
    chance = random.Random(seed)
    write_file(tmp_path / "notes/b.md", "# B\n![](p.png) sůl\n")
    write_file(tmp_path / "notes/p.png", PIXEL)
    by_hand = [
        "---\ntype: caj\ntags: [x]\n---\nsůl",
        "---\ntype: recept\n---\n- 1 vejce",
        "---\ntags: [\n---\n",
        b"\xff",
    ]
    book.run("build")
    for _ in range(4):
        for _ in range(8):
            path = f"cook/{chance.choice(['recepty', 'caj'])}/{chance.choice('abc')}.md"
            action = chance.random()
            if action < 0.3:
                book.write(path, chance.choice(by_hand))
            elif action < 0.4:
                (book.root / path).unlink(missing_ok=True)
            else:
                book.run(*random_command(chance, tmp_path / "notes"), stdin="sůl", code=None)
            assert not book.json("build")["full"]
        incremental = contents(book)
        assert book.json("build", "--full")["full"]
        assert contents(book) == incremental


def test_an_edit_that_keeps_size_and_mtime_is_seen(book):
    place = book.write("cook/caj/a.md", "---\ntype: caj\n---\nmed\n")
    assert book.slugs("search", "med") == ["a"]
    before = place.stat()
    place.write_text("---\ntype: caj\n---\nrum\n")
    os.utime(place, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert book.slugs("search", "rum") == ["a"]


def older_schema(place):
    with closing(sqlite3.connect(place)) as connection:
        connection.executescript("pragma user_version = 1; delete from entries")


def damaged_pages(place):
    content = place.read_bytes()
    place.write_bytes(content[:12288] + b"\xaa" * (len(content) - 12288))


@pytest.mark.parametrize(
    "harm", [os.remove, lambda place: place.write_text("junk" * 999), older_schema, damaged_pages]
)
def test_the_database_heals_itself(book, harm):
    book.add("gulas", "cibule")
    book.run("build")
    harm(book.root / ".cookpub/cook.db")
    assert book.slugs("search", "cibule") == ["gulas"]


def test_a_read_only_notebook_can_be_searched(book, monkeypatch):
    def refuse(workspace):
        raise OSError(errno.EROFS, "Read-only file system")

    book.add("gulas", "cibule")
    # Permissions do not stop root, who may be running the tests.
    monkeypatch.setattr(Workspace, "prepare_state", refuse)
    assert book.slugs("search", "cibule") == ["gulas"]
    assert not (book.root / ".cookpub/cook.db").exists()


def test_no_refresh_lands_between_a_readers_statements(book):
    def query(connection):
        connection.execute("select count(*) from entries").fetchall()
        with closing(
            sqlite3.connect(book.root / ".cookpub/cook.db", timeout=0, isolation_level=None)
        ) as other:
            other.execute("delete from entries")

    book.add("gulas")
    with pytest.raises(sqlite3.OperationalError, match="locked"):
        database.read(Workspace(book.root), COOK, query)


def test_a_database_filled_in_bulk_equals_one_filled_bit_by_bit(book):
    def indexes():
        with closing(sqlite3.connect(book.root / ".cookpub/cook.db")) as connection:
            return sorted(connection.execute("select name, sql from sqlite_master where type = 'index'"))

    book.with_samples().run("build")
    for number in range(600):
        body = (
            f"## Suroviny\n- {number + 1} g másla\n- [[r{(number + 250) % 700}]]\n\nPečeme {number} minut.\n"
        )
        write_file(book.root / f"cook/recepty/r{number}.md", f"---\ntype: recept\n---\n{body}")
    assert not book.json("build")["full"]
    bit_by_bit = contents(book), indexes()
    book.run("build", "--full")
    assert (contents(book), indexes()) == bit_by_bit
    assert len(bit_by_bit[0]["select * from ingredients"]) >= 1200
