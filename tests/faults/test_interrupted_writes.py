"""A writer that dies, or finds the disk full, at each of its steps in turn."""

import errno
import itertools
import os
import resource
import shutil
import sys

import pytest
from misfortunes import CHANGING, KILLED, at_step, die, in_child

from harness import PIXEL, Notebook, write_file

COMMANDS = {
    "buy": ("buy", "1 l mléka=25", "6 vajec=40", "--date", "2026-01-05"),
    "rename": ("rename", "gulas", "segedin"),
    "import": ("import", "../vault", "--type", "recept"),
    "undo": ("undo",),
}


def fill_disk(event, is_first):
    """From the first failure on, nothing new fits; what exists can still be renamed or removed."""
    if is_first or event in ("open", "fsync"):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def press_ctrl_c(event, is_first):
    if is_first:
        raise KeyboardInterrupt


class Trial:
    """A command, the notebook before it, and the files that it should leave."""

    def __init__(self, book, name, tmp_path, with_git=False):
        if not with_git:
            shutil.rmtree(book.root / ".git")
        book.add("gulas", "![](../assets/gulas/a.png)")
        book.add("knedlik", "Ke [[gulas]].")
        book.run("attach", "gulas", *(write_file(tmp_path / name, PIXEL) for name in ("a.png", "č.png")))
        write_file(tmp_path / "vault/dort.md", "# Dort\n![](dort.png)\n")
        write_file(tmp_path / "vault/dort.png", PIXEL)
        write_file(tmp_path / "vault/chleba.md", "# Chleba\n")
        book.run("shop", "add", "1 l mléka")
        if name == "undo":
            book.run(*COMMANDS["rename"])
        self.arguments, self.start, self.old = COMMANDS[name], book, book.files()
        self.new = self.after(lambda copy: copy.run(*self.arguments))
        assert len(self.new.items() ^ self.old.items()) >= 3
        self.undone = {
            "old": self.after(lambda copy: copy.run("undo")),
            "new": self.after(lambda copy: (copy.run(*self.arguments), copy.run("undo"))),
        }

    def copy(self, source=None):
        root = self.start.root.with_name("copy")
        shutil.rmtree(root, ignore_errors=True)
        return Notebook(shutil.copytree((source or self.start).root, root))

    def after(self, action):
        action(copy := self.copy())
        return copy.files()

    def steps(self):
        reading, writing = os.pipe()
        tally = at_step(0, lambda event, is_first: os.write(writing, b"."))
        assert in_child(self.copy(), self.arguments, tally).code == 0
        os.close(writing)
        with open(reading) as pipe:
            return range(len(pipe.read()))

    def state_of(self, copy):
        """Which state a reader finds; from there, undo must take back the right change."""
        copy.run("show", "knedlik")
        found = copy.files()
        assert found in (self.old, self.new)
        state = "old" if found == self.old else "new"
        copy.run("undo")
        assert copy.files() == self.undone[state]
        return state


@pytest.fixture(autouse=True)
def same_moment(time_machine):
    """Pantry files note when they were written."""
    time_machine.move_to("2026-01-05T12:00:00+00:00", tick=False)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_killed_writer_leaves_the_old_state_or_the_new(book, tmp_path, name):
    trial, states = Trial(book, name, tmp_path), []
    for number in trial.steps():
        copy = trial.copy()
        assert in_child(copy, trial.arguments, at_step(number, die)).code == KILLED
        states.append(trial.state_of(copy))
    assert [state for state, _ in itertools.groupby(states)] == ["old", "new"]

    # The last step that is rolled back leaves recovery the most to do.
    in_child(copy := trial.copy(), trial.arguments, at_step(states.count("old") - 1, die))
    wreck = Notebook(copy.root.rename(tmp_path / "wreck"))
    assert wreck.files() != trial.old
    for number in itertools.count():
        result = in_child(copy := trial.copy(wreck), ("show", "knedlik"), at_step(number, die))
        assert trial.state_of(copy) == "old"
        if result.code != KILLED:
            break
    assert number > 3


@pytest.mark.parametrize("name", COMMANDS)
def test_on_a_full_disk_the_exit_code_says_what_happened(book, tmp_path, name):
    trial, codes = Trial(book, name, tmp_path), set()
    for number in trial.steps():
        result = in_child(copy := trial.copy(), trial.arguments, at_step(number, fill_disk))
        assert (result.code, trial.state_of(copy)) in ((0, "new"), (1, "old")), (number, result)
        assert result.code == 0 or "No space left" in result.err
        codes.add(result.code)
    assert codes == {0, 1}


@pytest.mark.parametrize("strike", [die, fill_disk, press_ctrl_c])
def test_what_git_missed_is_committed_later(book, tmp_path, strike):
    trial = Trial(book, "buy", tmp_path, with_git=True)
    for number in trial.steps()[-9:]:
        result = in_child(copy := trial.copy(), trial.arguments, at_step(number, strike))
        copy.run("commit")
        assert copy.files() in {0: [trial.new], 1: [trial.old]}.get(result.code, [trial.old, trial.new])
        assert copy.git("status", "--porcelain") == ""


def test_ctrl_c_at_any_step_leaves_no_mix(book, tmp_path):
    trial = Trial(book, "rename", tmp_path)
    for number in trial.steps():
        result = in_child(copy := trial.copy(), trial.arguments, at_step(number, press_ctrl_c))
        assert result.code == 130
        assert copy.files() in (trial.old, trial.new)


def test_a_file_size_limit_changes_nothing(book, tmp_path):
    trial = Trial(book, "import", tmp_path)
    write_file(tmp_path / "vault/dort.png", PIXEL + bytes(100_000))
    result = in_child(book, trial.arguments, lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50_000,) * 2))
    assert (result.code, "File too large" in result.err) == (1, True)
    assert book.files() == trial.old
    assert trial.state_of(book) == "old"


@pytest.mark.parametrize(
    ("name", "folder"),
    [
        ("rename", "cook/assets"),
        ("rename", "cook/assets/gulas"),
        ("import", "cook/recepty"),
        ("buy", "pantry/data"),
        ("buy", ".cookpub"),
        ("buy", ".cookpub/journal"),
        ("undo", "cook/assets/segedin"),
    ],
)
def test_a_folder_that_cannot_be_written_changes_nothing(book, tmp_path, name, folder):
    trial, closed = Trial(book, name, tmp_path), book.root / folder

    # Injected, because permissions do not hold for root.
    def refuse(event, details):
        if event in CHANGING or (event == "open" and details[2] & os.O_CREAT):
            for path in details[: 2 if event == "os.rename" else 1]:
                is_no_change = event in ("open", "os.mkdir") and os.path.exists(path)
                if os.path.dirname(str(path)) == str(closed) and not is_no_change:
                    raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    result = in_child(book, trial.arguments, lambda: sys.addaudithook(refuse))
    assert (result.code, "Permission denied" in result.err, folder in result.err) == (1, True, True)
    assert book.files() == trial.old
    assert trial.state_of(book) == "old"


def test_a_damaged_record_of_an_interrupted_change_is_explained(book):
    book.add("gulas")
    book.write(".cookpub/unfinished/record.json", "{")
    error = book.error("list")
    assert (error["code"], ".cookpub/unfinished" in error["message"]) == ("damaged", True)
    shutil.rmtree(book.root / ".cookpub/unfinished")
    assert book.slugs("list") == ["gulas"]
