"""Real processes in an unkind shell: Ctrl-C, closed streams, and a locale that knows only ASCII."""

import json
import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

from harness import PIXEL, write_file

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@contextmanager
def in_foreground(command, **options):
    """A process group of its own, as a shell makes, which hears Ctrl-C even if the tests do not."""

    def listen():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, process_group=0, preexec_fn=listen, **PIPES, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)
    complaint = process.communicate(timeout=60)[1].decode()
    return process.returncode, complaint.strip()


def wait_for(process, condition):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.002)


def test_ctrl_c_in_a_slow_hook_says_that_the_entry_is_saved(book, tmp_path):
    book.write(".git/hooks/pre-commit", f"#!/bin/sh\n: > '{tmp_path}/in-hook'\nexec sleep 60\n").chmod(0o755)
    body = write_file(tmp_path / "body", "## Suroviny\n\n- 2 cibule\n")
    with in_foreground(book.command("add", "gulas", "--type", "recept", "--body-file", body)) as process:
        wait_for(process, (tmp_path / "in-hook").exists)
        code, complaint = ctrl_c(process)
    assert (code, complaint.count("\n")) == (0, 0)
    assert "Saved, but not committed" in complaint
    assert book.git("status", "--porcelain") == "?? cook/\n"


def test_ctrl_c_stops_the_server(book):
    with in_foreground(book.command("serve", "--port", "0", "--json")) as process:
        url = json.loads(process.stdout.readline())["url"]
        assert httpx.get(url, trust_env=False, timeout=60).status_code == 200
        assert ctrl_c(process) == (130, "Interrupted.")


def test_ctrl_c_stops_an_export_and_its_workers(book, tmp_path):
    # The last entry keeps a worker busy after the others have run out of work.
    book.write("cook/caj/z.md", "---\ntype: caj\n---\n" + "Dlouhý *nálev* a [[b]].\n\n" * 9000)
    for number in range(120):
        book.write(f"cook/caj/t{number}.md", "---\ntype: caj\n---\nčaj\n")
    (drafts := tmp_path / "drafts").mkdir()
    command = book.command("export", tmp_path / "site")
    with in_foreground(command, env={**os.environ, "TMPDIR": str(drafts)}) as process:
        wait_for(process, lambda: len(list(drafts.glob("*/caj/*.html"))) >= 120)
        assert ctrl_c(process) == (130, "Interrupted.")
    assert not list(drafts.iterdir())
    assert book.json("export", tmp_path / "site", "t1")["entries"] == 1


@pytest.mark.parametrize(
    "arguments",
    [("list",), ("show", "gulas"), ("--help",), ("show", "none", "--json"), ("show", "--json"), ("undo",)],
)
def test_a_closed_pipe_leaves_no_traceback(book, arguments):
    book.add("gulas")
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(book.command(*arguments), stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert b"Traceback" not in done.stderr
    assert b"Exception" not in done.stderr
    # Exit 1 promises that nothing has changed.
    assert (done.returncode, book.slugs("list")) == ((0, []) if "undo" in arguments else (1, ["gulas"]))


@pytest.mark.parametrize(("redirection", "code"), [("<&-", 3), (">&-", 3), ("2>&-", 3), (">/dev/full", 1)])
def test_a_missing_or_full_stream_leaves_no_traceback(book, redirection, code):
    if "/dev/full" in redirection and not os.path.exists("/dev/full"):
        pytest.skip("this system has no /dev/full")
    book.add("gulas")
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *book.command("delete", "gulas", "--json")]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    assert (done.returncode, b"Traceback" in done.stderr, b"Exception" in done.stderr) == (code, False, False)


@pytest.mark.parametrize("variable", ["LANG", "LC_ALL"])
def test_czech_and_chinese_survive_the_c_locale(book, tmp_path, variable):
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("LC_", "LANG"))}
    environment = {**kept, variable: "C"}

    def run(*arguments, stdin=""):
        command = book.command(*arguments)
        done = subprocess.run(command, input=stdin.encode(), env=environment, capture_output=True, timeout=60)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    run("add", "dhp", "--type", "caj", "--title", "Šálek 大红袍", stdin="Příliš žluťoučký 岩茶\n")
    run("attach", "dhp", write_file(tmp_path / "lístek 茶.png", PIXEL))
    assert "# Šálek 大红袍" in book.read("cook/caj/dhp.md")
    assert "Příliš žluťoučký 岩茶" in run("search", "岩茶")
    assert json.loads(run("show", "dhp", "--json"))["assets"] == ["cook/assets/dhp/lístek 茶.png"]
    run("export", tmp_path / "čaje 茶")
    assert "žluťoučký 岩茶" in (tmp_path / "čaje 茶/caj/dhp.html").read_text(encoding="utf-8")
    assert book.git("status", "--porcelain") == ""
