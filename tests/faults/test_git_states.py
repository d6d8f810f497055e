"""Whatever state git is in, the words are saved, and `commit` catches up afterwards."""

import shutil

import pytest

from harness import Notebook, write_file

GULAS = "cook/recepty/gulas.md"


def add_is_saved_with_warning(book, warning):
    result = book.run("add", "gulas", "--type", "recept", "--json", stdin="cibule\n")
    assert '"committed": false' in result.out
    assert warning in result.err
    assert book.slugs("search", "cibule") == ["gulas"]


def commit_catches_up(book):
    assert book.json("log")[0]["commit"] is None
    assert book.git("diff", "--cached", "--name-only") == ""
    result = book.json("commit")
    assert (result["paths"], result["committed"]) == ([GULAS], True)
    assert book.git("status", "--porcelain") == ""
    assert all(event["commit"] for event in book.json("log"))


def clone_of(book, root):
    book.git("clone", ".", str(root))
    return Notebook(root)


def test_no_repository(book):
    shutil.rmtree(book.root / ".git")
    assert book.add("gulas")["committed"] is False
    assert book.error("commit")["code"] == "no_git"
    book.run("init")
    commit_catches_up(book)


@pytest.mark.parametrize("program", [None, "not a program"])
def test_git_is_missing_or_cannot_run(book, tmp_path, monkeypatch, program):
    if program:
        write_file(tmp_path / "bin/git", program)
    with monkeypatch.context() as patch:
        patch.setenv("PATH", str(tmp_path / "bin"))
        add_is_saved_with_warning(book, "Permission denied" if program else "not installed")
        assert [event["message"] for event in book.json("log")] == ["cook: add gulas"]
        fresh = Notebook(tmp_path / "fresh")
        assert "works without it" in fresh.run("init").err
        fresh.add("dort")
        fresh.run("undo")
        assert fresh.files() == {}
    commit_catches_up(book)


def test_no_identity(book, own_home, monkeypatch):
    monkeypatch.delenv("EMAIL", raising=False)
    known = (own_home / ".gitconfig").read_text()
    (own_home / ".gitconfig").write_text("[user]\nuseConfigOnly = true\n")
    add_is_saved_with_warning(book, "set user.name and user.email")
    (own_home / ".gitconfig").write_text(known)
    commit_catches_up(book)


@pytest.mark.parametrize(("script", "warning"), [("exit 1", "a hook refused"), ("echo ne; exit 1", ": ne.")])
def test_a_failing_hook(book, script, warning):
    hook = book.write(".git/hooks/pre-commit", f"#!/bin/sh\n{script}\n")
    hook.chmod(0o755)
    add_is_saved_with_warning(book, warning)
    assert book.json("commit")["committed"] is False
    hook.unlink()
    commit_catches_up(book)


def test_a_stale_index_lock(book):
    lock = book.write(".git/index.lock", "")
    add_is_saved_with_warning(book, "index.lock")
    lock.unlink()
    commit_catches_up(book)


def test_a_merge_under_way_is_left_to_its_owner(book, tmp_path):
    book.add("dort")
    other = clone_of(book, tmp_path / "other")
    other.add("chleba")
    book.add("vyvar")
    book.git("pull", "--no-rebase", "--no-commit", str(other.root))
    add_is_saved_with_warning(book, "a merge is under way")
    book.git("commit", "--no-edit")
    assert GULAS not in book.git("ls-files")
    assert book.json("commit")["paths"] == [GULAS]
    assert book.git("status", "--porcelain") == ""


def test_a_worktree_commits_to_its_own_branch(book, tmp_path):
    book.add("dort")
    book.git("worktree", "add", "-b", "chata", str(tmp_path / "tree"))
    tree = Notebook(tmp_path / "tree")
    assert tree.add("gulas")["committed"]
    assert (GULAS in tree.git("ls-files"), GULAS in book.git("ls-files")) == (True, False)
    assert tree.git("status", "--porcelain") == book.git("status", "--porcelain") == ""


def test_an_ignored_cook_folder_stays_out_and_a_write_says_so(book):
    book.write(".git/info/exclude", "cook/\n")
    assert "git ignores all of cook/" in book.run("add", "gulas", "--type", "recept", stdin="x").err
    assert book.json("commit")["status"] == "unchanged"
    assert book.json("rename", "gulas", "segedin")["committed"] is False
    assert book.json("pantry", "add", "2 eggs")["committed"]
    assert "cook/" not in book.git("ls-files")


def test_a_workspace_in_a_subfolder_commits_only_its_own(book):
    book.write(GULAS, "somebody else's")
    book.git("add", GULAS)
    inner = Notebook(book.root / "můj [sešit]")
    inner.run("init")
    assert not (inner.root / ".git").exists()
    assert inner.add("gulas")["committed"]
    inner.write(GULAS, inner.read(GULAS) + "sůl\n")
    assert inner.json("commit")["paths"] == [GULAS]
    assert [event["paths"] for event in inner.json("log")] == [[GULAS], [GULAS]]
    assert book.git("status", "--porcelain") == f"A  {GULAS}\n"


@pytest.mark.parametrize(
    "inherited",
    [
        {"GIT_DIR": "{}/.git", "GIT_WORK_TREE": "{}", "GIT_INDEX_FILE": "{}/.git/index", "GIT_PREFIX": "a/"},
        {"GIT_OBJECT_DIRECTORY": "{}/.git/objects", "GIT_QUARANTINE_PATH": "{}/.git/objects"},
        {"GIT_LITERAL_PATHSPECS": "1"},
        {"GIT_GLOB_PATHSPECS": "1", "GIT_ICASE_PATHSPECS": "1"},
    ],
)
def test_another_repositorys_variables_are_not_obeyed(book, tmp_path, monkeypatch, inherited):
    other = clone_of(book, tmp_path / "other")
    with monkeypatch.context() as patch:
        for name, value in inherited.items():
            patch.setenv(name, value.format(other.root))
        assert book.add("gulas")["committed"]
    assert book.git("show", f"HEAD:{GULAS}") == book.read(GULAS)
    assert other.git("log", "--all") == other.git("ls-files") == ""


def test_conflicts_between_two_machines_are_reported(book, tmp_path):
    book.add("gulas", "cibule\n")
    book.add("dort")
    book.run("pantry", "add", "2 eggs")
    other = clone_of(book, tmp_path / "other")
    for machine, word in ((book, "mléko"), (other, "máslo")):
        machine.run("edit", "gulas", "--append", word, "--yes")
        machine.run("edit", "dort", "--add-tag", word, "--yes")
        machine.run("pantry", "add", word)
    book.git("pull", "--no-rebase", str(other.root), check=False)
    conflicted = book.git("diff", "--name-only", "--diff-filter=U").split()
    assert len(conflicted) == 3
    problems = book.json("validate", code=1)["problems"]
    assert sorted(problem["path"] for problem in problems) == conflicted
    for problem in problems:
        assert "conflict markers" in problem["message"]
        assert book.read(problem["path"]).splitlines()[problem["line"] - 1].startswith("<<<<<<<")
    assert book.error("commit")["code"] == "invalid"
    assert "conflict markers" in book.error("pantry", "add", "sůl")["message"]
    assert "gulas" in book.slugs("list")
