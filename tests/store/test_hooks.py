"""git's hooks can call cookpub."""

import os
import shlex
import subprocess
import threading

from machines import machines

from cookpub.errors import CookpubError
from cookpub.store import hooks, loans, lock
from cookpub.store.workspace import Workspace


def hook(book, name, *commands):
    lines = (shlex.join(book.command(*command)) for command in commands)
    book.write(f".git/hooks/{name}", "\n".join(["#!/bin/sh", "set -e", *lines, ""])).chmod(0o755)


def test_a_post_commit_hook_builds_and_exports(book, tmp_path):
    hook(book, "post-commit", ["build"], ["search", "cibule"], ["export", tmp_path / "site"])
    assert book.add("gulas", "cibule\n")["committed"]
    assert "gulas" in (tmp_path / "site/index.html").read_text()


def test_a_pre_commit_hook_validates(book):
    hook(book, "pre-commit", ["validate"])
    assert book.add("gulas")["committed"]
    book.write("cook/caj/sheng.md", "no header")
    assert "git failed: cook/caj/sheng.md:1" in book.run("add", "dort", "--type", "recept").err


def test_a_post_commit_hook_syncs(tmp_path):
    a, b = machines(tmp_path)
    b.run("pantry", "use", "1 vejce")
    b.sync()
    hook(a, "post-commit", ["sync"])
    a.edit("cook/recepty/gulas.md", "dvě", "tři")
    assert a.json("pantry", "use", "2 vejce")["committed"]
    b.sync()
    assert (b.stock()["vejce"], b.files(), a.git("status", "--porcelain")) == (3, a.files(), "")


def test_a_hook_that_writes_does_so_once(book):
    hook(book, "post-commit", ["shop", "add", "1 l mléka"])
    book.add("gulas")
    book.git("commit", "--allow-empty", "-m", "By hand")
    assert [item["quantity"]["value"] for item in book.json("shop", "list")["items"]] == [2]
    assert book.git("status", "--porcelain") == ""


def test_a_pre_commit_hook_that_writes_loses_nothing(book):
    hook(book, "pre-commit", ["shop", "add", "1 l mléka"])
    assert book.add("gulas")["committed"]
    (book.root / ".git/hooks/pre-commit").unlink()
    assert "pantry/data/shopping.json" in book.json("commit")["paths"]
    assert [item["quantity"]["value"] for item in book.json("shop", "list")["items"]] == [1]


def test_parallel_writers_queue_beside_their_hooks(book):
    book.add("sheng", type="caj")
    hook(book, "post-commit", ["brew", "sheng", "--note", "hook"])
    command = book.command("brew", "sheng", "--note", "own")
    writers = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert [brew["note"] for brew in book.json("brews", "sheng")] in (
        ["own", "hook"] * 4,
        ["hook", "own"] * 4,
    )
    assert book.git("status", "--porcelain") == ""


def test_only_an_open_loan_opens_the_lock(book, monkeypatch):
    monkeypatch.setattr(lock, "TIMEOUT_SECONDS", 0)
    workspace, outcomes = Workspace(book.root), []

    def attempt():
        try:
            with lock.locked(workspace):
                outcomes.append("in")
        except CookpubError as error:
            outcomes.append(error.code)

    def knock(chain):
        monkeypatch.setenv(hooks.VARIABLE, chain)
        (thread := threading.Thread(target=attempt)).start()
        thread.join()

    book.write(".cookpub/loans/killed", "")
    with lock.locked(workspace):
        with loans.lent(workspace) as loan:
            for chain in (loan, "", "killed", "../lock"):
                knock(chain)
        knock(loan)
    knock(loan)
    assert outcomes == ["in", "busy", "busy", "busy", "busy", "in"]
    assert os.listdir(workspace.state / "loans") == []


def test_a_hook_that_syncs_from_a_push_ends(tmp_path):
    a, _ = machines(tmp_path)
    hook(a, "pre-push", ["sync"])
    a.add("dort")
    assert a.error("sync")["code"] == "remote"
