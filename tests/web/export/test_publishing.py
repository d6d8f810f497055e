"""A site in a repository of its own, and on a host."""

import shutil
import subprocess
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from exports import note

from harness import files_in, write_file


class CachingHost(SimpleHTTPRequestHandler):
    """As GitHub Pages does, it lets a browser keep every file for ten minutes."""

    def send_head(self):
        self.server.asked.append(self.path)
        del self.headers["If-Modified-Since"]  # Two exports may fall in one second.
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def host(out):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(CachingHost, directory=out)) as server:
        server.asked = []
        Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_reloaded_page_never_meets_the_cached_data_of_an_older_export(book, out, host, browser):
    note(book, "# Rou Gui\n\nSkořice.", "category: oolong", "rou-gui")
    note(book, "# Tajemství hor\n\nKafr.", "category: sheng", "tajemstvi")
    book.run("export", out)
    # Not the `page` fixture: watching requests turns the cache off.
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/index.html?q=skořice")
        assert page.locator(".cards h2:visible").all_inner_texts() == ["Rou Gui"]
        note(book, "# Bai Mu Dan\n\nSeno.", "category: bílý", "bai-mu-dan")
        book.run("edit", "tajemstvi", "--set", "private=true", "--yes")
        book.run("export", out)
        host.asked.clear()
        page.reload()
        assert page.locator(".cards h2:visible").all_inner_texts() == ["Rou Gui"]
        data = page.evaluate("JSON.stringify([window.cookpubWords, window.cookpubFacets])")
        assert ("Bai Mu Dan" in data, "Tajemství" in data, "sheng" in data) == (True, False, False)
    # The cache was warm: the scripts that did not change were not asked for.
    assert sorted(path.split(".")[0] for path in host.asked if path.endswith(".js")) == [
        "/theme/facets",
        "/theme/words",
    ]


@pytest.mark.parametrize(
    ("name", "format", "start"), [("tea.html", "html", b"<!doctype"), ("teas.db", "sqlite", b"SQLite")]
)
def test_a_files_name_chooses_the_format(book, tmp_path, name, format, start):
    note(book)
    assert book.json("export", tmp_path / name, "open")["format"] == format
    assert (tmp_path / name).read_bytes().startswith(start)


def git(site, *arguments):
    identity = ["-c", "user.name=Cook", "-c", "user.email=cook@example.org"]
    subprocess.run(["git", *identity, *arguments], cwd=site, check=True, capture_output=True)


@pytest.fixture
def clone(out):
    write_file(out / "CNAME", "caj.example.org")
    git(out, "init")
    return out


@pytest.mark.parametrize("format", ["site", "jsonld"])
def test_an_export_goes_into_a_fresh_clone_and_again_after_a_checkout(book, clone, tmp_path, format):
    def export(place=clone):
        time.sleep(0.03)  # A file saved within the last tick of the clock counts as still changing.
        book.run("export", place, "--format", format)

    book.add("a")
    export()
    git(clone, "add", ".")
    git(clone, "commit", "-m", "Site")
    book.add("b")
    book.add("c")
    export()
    git(clone, "checkout", ".")
    book.run("edit", "b", "--append", "Víc.", "--yes")
    book.run("edit", "c", "--set", "private=true", "--yes")
    export()
    export(tmp_path / "fresh")
    assert files_in(clone) == files_in(tmp_path / "fresh") | {"CNAME": b"caj.example.org"}


def test_after_a_checkout_an_export_needs_no_memory_to_know_what_it_would_write_again(book, clone):
    write_file(clone / ".nojekyll", "")
    book.add("a")
    book.run("export", clone, "--lang", "en")
    git(clone, "add", ".")
    git(clone, "commit", "-m", "Site")
    book.add("b")
    book.run("export", clone, "--lang", "en")
    git(clone, "checkout", ".")
    shutil.rmtree(book.root / ".cookpub/exports")
    book.run("edit", "a", "--append", "Víc.", "--yes")
    book.run("export", clone, "--lang", "en")
    assert len(list(clone.glob("theme/words.*"))) == 1
