import fcntl
import random
import shutil
import subprocess

import pytest

from cookpub.errors import CookpubError
from cookpub.store import journal, lock, writer
from cookpub.store.change import Change
from cookpub.store.workspace import Workspace
from harness import PIXEL, write_file
from random_commands import random_command


def test_twenty_parallel_adds_all_land(book):
    commands = [book.command("add", f"entry-{number}", "--type", "recept") for number in range(20)]
    running = [
        subprocess.Popen(line, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) for line in commands
    ]
    assert [process.wait() for process in running] == [0] * 20
    assert len(book.json("list")) == 20
    assert book.git("status", "--porcelain") == ""
    assert book.git("rev-list", "--count", "HEAD") == "20\n"


def test_what_the_user_staged_stays_staged(book):
    book.write("diary.txt", "mine")
    book.git("add", "diary.txt")
    book.add("gulas")
    book.run("rename", "gulas", "segedin")
    assert book.git("status", "--porcelain") == "A  diary.txt\n"
    assert "diary" not in book.git("log", "--name-only")


def test_a_stale_token_is_refused(book):
    book.add("gulas")
    token = book.json("edit", "gulas", "--append", "first", code=3)["token"]
    book.run("edit", "gulas", "--append", "second", "--yes")
    assert book.error("apply", token)["code"] == "stale"
    assert book.error("apply", "../lock")["code"] == "unknown_token"


def test_undo_refuses_when_a_file_has_changed_since(book):
    assert book.error("undo")["code"] == "nothing_to_undo"
    book.add("gulas")
    book.write("cook/recepty/gulas.md", book.read("cook/recepty/gulas.md") + "by hand\n")
    assert book.error("undo")["code"] == "stale"


def test_edit_and_undo_keep_permissions(book):
    book.add("gulas")
    (book.root / "cook/recepty/gulas.md").chmod(0o600)
    for command in (["edit", "gulas", "--append", "x", "--yes"], ["delete", "gulas", "--yes"], ["undo"]):
        book.run(*command)
    assert (book.root / "cook/recepty/gulas.md").stat().st_mode & 0o777 == 0o600


def test_the_journal_is_bounded(book, monkeypatch):
    monkeypatch.setattr(journal, "KEPT_CHANGES", 3)
    for number in range(5):
        book.add(f"entry-{number}")
    for _ in range(3):
        book.run("undo")
    assert book.error("undo")["code"] == "nothing_to_undo"
    assert book.slugs("list") == ["entry-0", "entry-1"]


@pytest.mark.parametrize("path", ["../outside.md", "cook/../.git/config", "notes.txt", "cook/taken.md"])
def test_the_writer_neither_strays_nor_clobbers(book, path):
    change = Change(Workspace(book.root), "test")
    change.write("cook/fine.md", b"new")
    change.write(path, b"new")
    book.write("cook/taken.md", "a newcomer")
    with pytest.raises(CookpubError):
        writer.apply(change)
    assert book.files() == {"cook/taken.md": b"a newcomer"}


@pytest.mark.parametrize("seed", range(6))
def test_as_many_undos_restore_every_byte(book, tmp_path, seed):
    chance = random.Random(seed)
    book.write(
        "cook/recepty/a.md", "\ufeff---\r\ntype: recept # note\r\ntags:\r\n- x\r\n---\r\n[b](b.md) sůl"
    )
    write_file(tmp_path / "notes/b.md", "# B\n![](p.png) [[a]] sůl\n")
    write_file(tmp_path / "notes/p.png", PIXEL)
    states = [book.files()]
    for _ in range(30):
        before = book.files()
        result = book.run(*random_command(chance, tmp_path / "notes"), "--json", stdin="sůl [[c]]", code=None)
        if '"status": "applied"' in result.out:
            states.append(book.files())
        else:
            assert book.files() == before
    assert len(states) > 5
    for expected in reversed(states[:-1]):
        book.run("undo")
        assert book.files() == expected


def test_a_lock_that_is_never_released_is_reported(book, monkeypatch):
    monkeypatch.setattr(lock, "TIMEOUT_SECONDS", 0)
    with open(book.root / ".cookpub/lock") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        assert book.error("add", "gulas", "--type", "recept")["code"] == "busy"
    book.add("gulas")


def test_the_log_outlives_the_repository(book):
    book.add("gulas")
    shutil.rmtree(book.root / ".git")
    assert [event["message"] for event in book.json("log")] == ["cook: add gulas"]
