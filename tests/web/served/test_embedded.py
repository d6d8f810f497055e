"""The server inside somebody else's program."""

import logging
import shutil
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import pytest

from cookpub.errors import CookpubError
from cookpub.index import database
from cookpub.store.workspace import Workspace
from cookpub.web.served.server import Server

# In a process of its own, because pytest has log handlers that would hide what is printed.
_PROGRAM = """
import logging, os, pathlib, signal, sys, threading
import httpx
from cookpub.store.workspace import Workspace
from cookpub.web.served.server import Server

def state():
    loggers = [logging.getLogger(name) for name in ("", "uvicorn", "uvicorn.error", "uvicorn.access")]
    return (
        os.getcwd(),
        [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
        [(logger.level, list(logger.handlers), logger.propagate) for logger in loggers],
        logging.getLevelNamesMapping(),
        dict(vars(sys.modules["datasette.handle_exception"])),
    )

before = state()
server = Server(Workspace(pathlib.Path(sys.argv[1])), "127.0.0.1", 0, None, False)
thread = threading.Thread(target=server.run, daemon=True)
thread.start()
with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as client:
    pages = ["/", "/nothing", "/cook.json?sql=select+slog", "/cook.json?sql=drop", "/cook/entries?_where=("]
    assert [client.get(page).status_code for page in pages] == [200, 404, 400, 400, 400]
    assert state() == before
    server.stop()
thread.join()
"""


def server_for(book):
    return Server(Workspace(book.root), "127.0.0.1", 0, None, False)


@contextmanager
def running(server):
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, timeout=60) as client:
        try:
            yield client
        finally:
            server.stop()
    thread.join(10)
    assert not thread.is_alive()


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


def test_it_prints_nothing_and_leaves_the_process_as_it_was(book):
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM, book.root], capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_stopping_frees_the_port_and_the_query_threads(book):
    book.add("gulas")
    threads = set(threading.enumerate())
    server = server_for(book)
    with running(server) as client:
        assert client.get("/cook/entries/gulas").status_code == 200
        shutil.rmtree(book.root / ".cookpub")
        book.add("dort")
        assert client.get("/_memory.json?sql=select+slug+from+entries&_shape=arrayfirst").json() == [
            "dort",
            "gulas",
        ]
    assert is_free(urlsplit(server.url).port)
    assert [thread for thread in set(threading.enumerate()) - threads if not thread.daemon] == []


def test_stopping_before_running_frees_the_port_and_leaves_nothing_to_run(book):
    server = server_for(book)
    port = urlsplit(server.url).port
    assert not is_free(port)
    server.stop()
    assert is_free(port)
    server.run()
    server.stop()
    assert is_free(port)


def test_errors_are_explained_on_the_page(book):
    with running(server_for(book)) as client:
        missing = client.get("/cook/entries/nothing")
        assert (missing.status_code, "Error 404" in missing.text, "nothing" in missing.text) == (
            404,
            True,
            True,
        )
        refused = client.get("/cook/entries.json", params={"_sort": "<b>"}).json()
        assert (refused["ok"], refused["error"]) == (False, "Cannot sort table by <b>")
        assert "Cannot sort table by &lt;b&gt;" in client.get("/cook/entries", params={"_sort": "<b>"}).text


def test_a_query_that_meets_damage_mends_it_and_a_typo_checks_nothing(book, monkeypatch):
    book.add("gulas")
    checked, is_sound = [], database.is_sound
    server = server_for(book)
    monkeypatch.setattr(database, "is_sound", lambda *given: checked.append(given) or is_sound(*given))
    with running(server) as client:

        def ask(sql):
            return client.get("/cook.json", params={"sql": sql, "_shape": "arrayfirst"})

        assert (ask("select slog from sources").status_code, checked) == (400, [])
        [page] = ask("select rootpage from sqlite_master where name = 'sources'").json()
        with (book.root / ".cookpub/cook.db").open("r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"\xaa" * 4096)
        assert ask("select body from sources").json() == ["text\n"]
        assert checked


@pytest.mark.parametrize("failure", [OSError("disk full"), CookpubError("busy", "held")])
def test_an_index_that_cannot_be_refreshed_is_served_with_a_warning(book, monkeypatch, caplog, failure):
    def fail(*arguments, **options):
        raise failure

    book.add("gulas")
    with running(server_for(book)) as client:
        monkeypatch.setattr(database, "refresh", fail)
        assert client.get("/cook/entries/gulas").status_code == 200
    warnings = [record.getMessage() for record in caplog.records if record.levelno == logging.WARNING]
    assert warnings == [f"The pages may be out of date: {failure}"]
