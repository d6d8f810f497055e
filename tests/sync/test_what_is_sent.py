"""The profile waits for a yes, and what git ignores stays at home."""

import os
import pty
import subprocess

import pytest
from machines import agree, git

PROFILE = "pantry/data/profile.json"


def on_the_remote(tmp_path):
    """Every object there, messages and unreachable ones too."""
    command = ["git", "-C", tmp_path / "remote.git", "cat-file", "--batch-all-objects", "--batch"]
    return subprocess.run(command, check=True, capture_output=True).stdout.decode(errors="replace")


def allergies(machine):
    return machine.read(PROFILE)


def test_the_first_push_of_the_profile_waits_for_its_token(pair, tmp_path):
    a, b = pair
    a.run("profile", "add", "allergies", "celery")
    waiting = a.sync(code=3)
    assert (waiting["status"], waiting["pushed"]) == ("pending", 0)
    assert "celery" not in on_the_remote(tmp_path)
    assert a.json("apply", waiting["token"])["pushed"] == 1
    a.run("profile", "add", "allergies", "lupin")
    agree(a, b)
    assert "celery" in allergies(b) and "lupin" in allergies(b)


def test_a_yes_is_for_the_profile_as_it_was(pair, tmp_path):
    a, _ = pair
    a.run("profile", "add", "allergies", "celery")
    token = a.sync(code=3)["token"]
    a.run("profile", "add", "allergies", "lupin")
    assert a.error("apply", token)["code"] == "stale"
    assert "celery" not in on_the_remote(tmp_path)
    assert a.sync("--yes")["pushed"] == 2


def test_a_profile_that_is_only_in_the_history_waits_too(book, tmp_path):
    git("init", "--bare", tmp_path / "remote.git")
    book.git("remote", "add", "origin", str(tmp_path / "remote.git"))
    book.add("gulas")
    book.run("profile", "add", "allergies", "celery")
    book.run("undo")
    assert PROFILE not in book.files()
    book.run("sync", code=3)
    assert on_the_remote(tmp_path) == ""


@pytest.mark.parametrize(("answer", "is_sent"), [(b"y\n", True), (b"n\n", False)])
def test_at_a_terminal_it_asks(pair, tmp_path, answer, is_sent):
    a, _ = pair
    a.run("profile", "add", "allergies", "celery")
    keyboard, terminal = pty.openpty()
    os.write(keyboard, answer)
    done = subprocess.run(a.command("sync"), stdin=terminal, stderr=terminal, stdout=subprocess.DEVNULL)
    os.close(keyboard), os.close(terminal)
    assert (done.returncode == 0, "celery" in on_the_remote(tmp_path)) == (is_sent, is_sent)


def test_ignoring_the_pantry_after_a_no_sends_the_rest(pair, tmp_path):
    a, b = pair
    a.run("profile", "add", "allergies", "celery")
    a.add("kulajda")
    a.run("pantry", "add", "1 kg pohanky")
    b.add("svickova")
    b.sync()
    a.sync(code=3)
    a.write(".gitignore", "pantry/\n")
    kept = a.files()
    a.sync()
    assert a.files() == kept
    assert not any(word in on_the_remote(tmp_path) for word in ("celery", "pohank"))
    b.sync()
    assert (sorted(b.slugs("list")), b.stock()) == (
        ["gulas", "kulajda", "sencha", "svickova"],
        {"rýže": 1000, "vejce": 6},
    )
    assert a.git("diff", "--cached", "--name-only") == ""


def test_a_pantry_that_is_ignored_after_it_was_sent_only_receives(pair, tmp_path):
    a, b = pair
    a.run("profile", "add", "allergies", "celery")
    a.sync("--yes")
    a.write(".gitignore", "pantry/\n")
    assert not a.json("profile", "add", "allergies", "lupin")["committed"]
    a.run("pantry", "use", "1 vejce")
    a.run("buy", "50 g Sencha=300", "1 kg pohanky=80")
    assert a.json("commit")["status"] == "unchanged"
    b.run("pantry", "use", "2 vejce")
    b.run("shop", "recipes", "gulas", "--yes")
    for machine in (b, a, b, a):
        machine.sync()
    assert "lupin" in allergies(a) and "lupin" not in on_the_remote(tmp_path)
    assert (a.stock()["vejce"], b.stock()) == (3, {"rýže": 1000, "vejce": 4})
    assert a.read("cook/caj/sencha.md") == b.read("cook/caj/sencha.md")

    (a.root / ".gitignore").unlink()
    agree(a, b)
    assert (b.stock()["vejce"], "lupin" in allergies(b)) == (3, True)


def test_a_pantry_committed_by_hand_after_it_was_ignored_stays_too(pair, tmp_path):
    a, _ = pair
    a.write(".gitignore", "pantry/\n*.pdf\n")
    a.run("pantry", "add", "1 kg pohanky")
    a.write("cook/assets/gulas/scan.pdf", "forced in")
    a.git("add", "--force", "cook")
    a.git("commit", "-am", "Everything")
    a.sync()
    assert ("forced in" in on_the_remote(tmp_path), "pohank" in on_the_remote(tmp_path)) == (True, False)


def test_commits_that_another_remote_has_are_never_rewritten(pair, tmp_path):
    a, _ = pair
    a.run("pantry", "add", "1 kg pohanky")
    git("init", "--bare", tmp_path / "backup.git")
    a.git("remote", "add", "backup", str(tmp_path / "backup.git"))
    a.sync("--remote", "backup")
    a.write(".gitignore", "pantry/\n")
    head = a.git("rev-parse", "HEAD")
    assert a.error("sync")["code"] == "git"
    assert (a.git("rev-parse", "HEAD"), "pohank" in on_the_remote(tmp_path)) == (head, False)
