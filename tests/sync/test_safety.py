"""A sync that cannot go on leaves a whole notebook, and says what to do."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from machines import Machine, agree, git, machines
from misfortunes import at_step, in_child

from cookpub.store import remote
from harness import write_file

GULAS = "cook/recepty/gulas.md"


def diverge(a, b):
    for machine, food in ((a, "500 g čočky"), (b, "400 g cukru")):
        machine.run("pantry", "use", "2 vejce")
        machine.run("pantry", "add", food)
        machine.run("brew", "sencha")
    a.add("kulajda")
    a.sync()


def assert_all_is_there(machine):
    assert machine.stock() == {"vejce": 2, "rýže": 1000, "čočka": 500, "cukr": 400}
    assert len(machine.json("brews")) == 3
    assert "kulajda" in machine.slugs("list")


def noting_each_step(folder, copies):
    """Copies what a kill before each step would leave. Steps that leave the same files share one copy."""
    seen, is_busy = [], []

    def note(*_):
        if not is_busy:  # The copying has steps too.
            is_busy.append(True)
            state = {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}
            if state not in seen:
                seen.append(state)
                shutil.copytree(folder, copies / f"{len(seen):03}")
            is_busy.clear()

    return at_step(0, note)


def test_killing_it_at_each_step_loses_nothing(tmp_path):
    start, here = tmp_path / "start", tmp_path / "here"
    a, b = machines(here)
    a.write("README.md", "Ours.\n")
    a.git("add", "README.md")
    a.git("commit", "-m", "Say whose it is")
    diverge(a, b)
    b.edit(GULAS, "dvě hodiny", "přes noc")
    assert in_child(b, ["sync"], noting_each_step(here, start)).code == 0
    states = sorted(start.iterdir())
    for step in states:
        shutil.rmtree(here)
        step.rename(here)
        assert (b.stock()["vejce"], len(b.json("brews"))) in [(4, 2), (2, 3)], step
        b.sync()
        assert_all_is_there(b)
        assert ("přes noc" in b.read(GULAS), b.read("README.md"), b.git("status", "--porcelain")) == (
            True,
            "Ours.\n",
            "",
        )
    assert len(states) > 30


def test_a_broken_hand_edit_stays_here_and_stops_only_a_change_to_its_file(pair):
    a, b = pair
    b.write(GULAS, broken := "---\ntype: [recept\n---\nRozepsáno\n")
    a.add("kulajda")
    a.sync()
    assert "left out of the sync" in b.sync()["warnings"][0]
    a.run("cooked", "gulas")
    a.sync()
    assert b.error("sync")["code"] == "uncommitted"
    assert b.read(GULAS) == broken
    assert "Rozepsáno" not in a.read(GULAS)


def test_an_ignored_pantry_is_never_overwritten(pair, tmp_path):
    own = Machine(tmp_path / "own")
    own.run("init")
    own.write(".git/info/exclude", "pantry/\n")
    own.run("pantry", "add", "1 kg mouky")
    own.git("remote", "add", "origin", str(tmp_path / "remote.git"))
    assert own.error("sync")["code"] == "uncommitted"


def test_two_notebooks_that_began_apart_can_be_joined(pair, tmp_path):
    own = Machine(tmp_path / "own")
    own.add("kulajda")
    own.run("pantry", "add", "1 kg mouky")
    own.git("branch", "-m", "main" if "master" in own.git("branch") else "master")
    own.git("remote", "add", "doma", str(tmp_path / "remote.git"))
    agree(own, pair[0])
    assert own.stock() == {"vejce": 6, "rýže": 1000, "mouka": 1}


def test_other_files_in_the_repository_merge_and_what_is_staged_stays(pair):
    a, b = pair
    a.write("MEMORY.md", "one\ntwo\nthree\n")
    a.git("add", "MEMORY.md")
    a.git("commit", "-m", "Remember")
    agree(a, b)
    for machine, word in ((a, "one"), (b, "three")):
        machine.edit("MEMORY.md", word, word.upper())
        machine.git("commit", "-am", "Remember more")
    b.write("draft.txt", "x")
    b.git("add", "draft.txt")
    a.sync()
    b.sync()
    assert (b.read("MEMORY.md"), b.git("status", "--porcelain")) == ("ONE\ntwo\nTHREE\n", "A  draft.txt\n")


def test_a_notebook_in_a_folder_of_a_larger_repository(tmp_path):
    git("init", "--bare", tmp_path / "remote.git")
    for name in "ab":
        git("clone", tmp_path / "remote.git", tmp_path / name)
    a, b = (Machine(tmp_path / name / "kuchyně") for name in "ab")
    a.run("pantry", "add", "6 vajec")
    b.run("init")
    agree(a, b)
    for machine in (a, b):
        machine.run("pantry", "use", "1 vejce")
    assert agree(a, b)["merged"] == ["pantry/data/pantry.json"]
    assert a.stock() == {"vejce": 4}


def test_no_remote_and_a_dead_one(book, tmp_path):
    book.add("gulas")
    assert "git remote add origin" in book.error("sync")["message"]
    book.git("remote", "add", "origin", str(tmp_path / "gone.git"))
    assert book.error("sync", "--remote", "other")["code"] == "no_remote"
    error = book.error("sync")
    assert (error["code"], "Your notebook is whole" in error["message"]) == ("remote", True)


@pytest.mark.parametrize(
    ("is_silent", "words"), [(False, "never asks for a password"), (True, "no answer in 2 seconds")]
)
def test_it_waits_neither_for_a_password_nor_for_ever(book, monkeypatch, is_silent, words):
    over = threading.Event()

    class Locked(BaseHTTPRequestHandler):
        def do_GET(self):
            if is_silent and over.wait(60):
                return
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="git"')
            self.end_headers()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(remote, "SILENT_SECONDS", 2 if is_silent else 60)
    with HTTPServer(("127.0.0.1", 0), Locked) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        book.git("remote", "add", "origin", f"http://127.0.0.1:{server.server_port}/book.git")
        try:
            assert words in book.error("sync")["message"]
        finally:
            over.set()
            server.shutdown()


def test_a_refused_push_keeps_the_merge_and_counts_it_once(pair, tmp_path):
    a, b = pair
    diverge(a, b)
    hook = write_file(tmp_path / "remote.git/hooks/pre-receive", "#!/bin/sh\necho zavřeno\nexit 1\n")
    hook.chmod(0o755)
    assert "zavřeno" in b.sync(code=1)["error"]["message"]
    assert_all_is_there(b)
    hook.unlink()
    a.add("svickova")
    agree(a, b)
    assert_all_is_there(a)


def test_a_push_that_is_outrun_merges_again(pair):
    a, b = pair
    diverge(a, b)
    a.add("svickova")
    script = f'#!/bin/sh\nrm "$0"\nunset GIT_DIR\ngit -C "{a.root}" push -q origin HEAD\n'
    b.write(".git/hooks/pre-push", script).chmod(0o755)
    b.sync()
    assert_all_is_there(b)
    assert "svickova" in b.slugs("list")


def test_each_having_merged_the_other_counts_nothing_twice(pair):
    a, b = pair
    for machine, other in ((a, b), (b, a)):
        machine.run("pantry", "use", "1 vejce")
        git("clone", "--bare", machine.root, machine.root.with_suffix(".git"))
        other.git("remote", "add", "other", str(machine.root.with_suffix(".git")))
    for machine in pair:
        machine.sync("--remote", "other")
        machine.run("pantry", "use", "1 vejce")
    agree(a, b)
    assert a.stock()["vejce"] == 2


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_a_plain_pull_into_conflicts_is_rescued(pair, how):
    a, b = pair
    diverge(a, b)
    b.git("pull", how, check=False)
    assert "<<<<<<<" in b.read("pantry/data/pantry.json")
    b.run("cooked", "gulas", "--note", "mezitím")
    assert "git pull" in agree(a, b)["warnings"][0]
    assert_all_is_there(a)
    assert "mezitím" in a.read(GULAS)


def test_what_was_settled_or_written_after_such_a_pull_is_kept(pair):
    a, b = pair
    a.run("edit", "gulas", "--replace", "dvě hodiny", "tři hodiny", "--yes")
    b.run("edit", "gulas", "--replace", "dvě hodiny", "přes noc", "--yes")
    settled = b.read(GULAS).replace("přes noc", "tři hodiny nebo přes noc")
    a.run("brew", "sencha", "--note", "a")
    a.sync()
    b.git("pull", "--no-rebase", check=False)
    b.write(GULAS, settled)
    b.run("brew", "sencha", "--note", "b")
    agree(a, b)
    assert a.read(GULAS) == settled
    assert [brew["note"] for brew in a.json("brews")] == ["první", "a", "b"]


def test_conflict_markers_on_the_remote_never_come_in(pair):
    a, b = pair
    a.write(GULAS, a.read(GULAS) + "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> theirs\n")
    a.git("commit", "-am", "Oops")
    a.git("push", "origin", "HEAD")
    assert "conflict markers" in b.error("sync")["message"]


def test_a_lock_that_a_killed_git_left_is_named(pair):
    a, b = pair
    diverge(a, b)
    lock = b.write(".git/index.lock", "")
    assert "delete that file" in b.error("sync")["message"]
    assert "delete that file" in b.run("cooked", "gulas").err
    lock.unlink()
    agree(a, b)
    assert_all_is_there(a)


@pytest.mark.parametrize("goes_on", [False, True])
def test_what_a_plain_pull_merged_by_lines_is_counted_again_once(pair, tmp_path, goes_on):
    a, b = pair
    diverge(a, b)
    b.git("pull", "--no-rebase", "--no-edit", "-X", "ours")
    assert (b.stock()["vejce"], len(b.json("brews"))) == (4, 2)
    if goes_on:
        b.run("pantry", "add", "1 kg soli")
        b.run("pantry", "remove", "sůl")
        a.run("cooked", "gulas")
        a.sync()
    hook = write_file(tmp_path / "remote.git/hooks/pre-receive", "#!/bin/sh\nexit 1\n")
    hook.chmod(0o755)
    b.sync(code=1)
    hook.unlink()
    agree(a, b)
    assert_all_is_there(a)


def test_a_note_that_was_settled_and_committed_after_a_pull_stays(pair):
    a, b = pair
    diverge(a, b)
    b.git("pull", "--no-rebase", "--no-commit", "-X", "ours")
    b.edit("cook/caj/sencha.md", "první", "úplně první")
    b.git("commit", "-am", "Merge")
    [warning] = b.sync()["warnings"]
    assert ("pantry.json" in warning, "sencha" in warning) == (True, False)
    assert (b.stock()["vejce"], b.json("brews")[0]["note"]) == (2, "úplně první")
