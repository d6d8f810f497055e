import base64
import gzip
import json
import shutil
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cookpub.importers import fetching
from harness import PIXEL, write_file

OVER_THE_LIMIT = 10 * 2**20 + 1
RECIPE = {
    "@context": "https://schema.org",
    "@type": "Recipe",
    "name": "Žitný chléb",
    "author": {"@type": "Person", "name": "Šárka"},
    "image": "/fotky/chléb.png",
    "recipeYield": "1 bochník",
    "prepTime": "PT20M",
    "keywords": "kvásek, pečivo",
    "recipeCategory": "Pečení",
    "recipeCuisine": "Česká",
    "recipeIngredient": ["500 g <b>žitné</b> mouky", "1 lžíce kmínu"],
    "recipeInstructions": [
        {
            "@type": "HowToSection",
            "name": "Těsto",
            "itemListElement": [{"@type": "HowToStep", "text": "Smíchej."}],
        },
        {"@type": "HowToSection", "name": "V troubě", "itemListElement": ["Upeč."]},
    ],
}


def page(head="", body="", **changes):
    data = json.dumps(RECIPE | changes, ensure_ascii=False)
    return f'<html><head>{head}<script type="application/ld+json">{data}</script></head><body>{body}</body></html>'


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.pages.get(self.path, (404, {}, b""))
        with suppress(OSError):
            if callable(body):
                body(self.wfile)
                return
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode() if isinstance(body, str) else body)

    def log_message(self, *arguments):
        pass


@contextmanager
def serving_pages(tls=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        server.asked = []
        server.pages = {"/": (200, {}, page()), "/fotky/chl%C3%A9b.png": (200, {}, PIXEL)}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def site():
    with serving_pages() as server:
        yield server


def imported(book, *arguments):
    """The note's text and its photos."""
    [entry] = book.json("import", *arguments)["imported"]
    photos = [content for path, content in book.files().items() if path.startswith("cook/assets/")]
    return book.read(f"cook/recepty/{entry['slug']}.md"), photos


def refusal(book, *arguments):
    before = book.files()
    answer = book.json("import", *arguments, code=None)
    assert book.files() == before
    return answer["error"]["message"] if "error" in answer else answer["skipped"][0]["reason"]


def test_a_page_comes_in_with_its_fields_and_photo(book, site):
    site.pages["/old"] = (301, {"Location": "/"}, b"")
    note, photos = imported(book, f"{site.url}/old", "--allow-private")
    for kept in ("Žitný chléb", "Šárka", "1 bochník", "20 min", "kvásek", "Pečení", "Česká", f"{site.url}/"):
        assert kept.lower() in note.lower()
    assert "- 500 g žitné mouky\n" in note
    assert "# Těsto\n" in note
    assert "1. Smíchej.\n" in note
    assert photos == [PIXEL]


@pytest.mark.parametrize(
    ("headers", "content"),
    [
        ({"Content-Type": "text/html; charset=windows-1250"}, page().encode("cp1250")),
        ({}, page('<meta charset="windows-1250">').encode("cp1250")),
        ({"Content-Encoding": "gzip"}, gzip.compress(page().encode())),
    ],
    ids=["header", "meta", "gzip"],
)
def test_encodings(book, site, headers, content):
    site.pages["/"] = (200, headers, content)
    assert "1 lžíce kmínu" in imported(book, site.url, "--allow-private")[0]


def test_groups_and_notes_come_from_the_markup(book, tmp_path):
    body = "".join(
        f'<div class="wprm-recipe-ingredient-group"><h4 class="wprm-recipe-group-name">{title}</h4><ul><li class="wprm-recipe-ingredient">{line}</li></ul></div>'
        for title, line in [("Základ", "500 g žitné mouky"), ("Posyp", "1 lžíce kmínu")]
    )
    body += '<div class="wprm-recipe-notes"><p>Vydrží týden.</p></div>'
    note, _ = imported(book, write_file(tmp_path / "a.html", page(body=body)))
    assert note.index("# Základ") < note.index("500 g") < note.index("# Posyp") < note.index("1 lžíce")
    assert "Vydrží týden." in note


def test_a_supported_site_is_read_by_its_own_scraper(book, tmp_path):
    row = '<tr><td><span class="ingredient-name">kmín</span><span class="ingredient-amount">5 g</span></td></tr>'
    body = f'<table class="ingredients-table"><tr><td><div class="ingredient-heading">Posyp</div></td></tr>{row}</table>'
    html = "<!-- saved from url=(0030)https://receptyprevas.sk/chleb -->" + page(body=body)
    note, _ = imported(book, write_file(tmp_path / "a.html", html))
    assert "- kmín: 5 g\n" in note
    assert "https://receptyprevas.sk/chleb" in note


def test_a_saved_page_takes_its_photo_from_its_folder_and_not_the_network(book, site, tmp_path):
    html = page(f'<link rel="canonical" href="{site.url}/r">', image=f"{site.url}/fotky/chl%C3%A9b.png")
    write_file(tmp_path / "Chléb_files/chléb-300x200.png", PIXEL)
    note, photos = imported(book, write_file(tmp_path / "Chléb.html", html), "--allow-private")
    assert f"{site.url}/r" in note
    assert (photos, site.asked) == ([PIXEL], [])


def test_microdata_with_a_photo_in_the_page(book, tmp_path):
    html = f"""<div itemscope itemtype="https://schema.org/Recipe"><h1 itemprop="name">Topinka</h1>
    <img itemprop="image" src="data:image/png;base64,{base64.b64encode(PIXEL).decode()}">
    <p itemprop="recipeIngredient">1 krajíc chleba</p><p itemprop="recipeInstructions">Osmaž.</p></div>"""
    note, photos = imported(book, write_file(tmp_path / "a.html", html))
    assert "- 1 krajíc chleba\n" in note
    assert "Osmaž." in note
    assert photos == [PIXEL]


@pytest.mark.parametrize("image", ["../own.png", "own.png", "a_files/link.png", "file://{folder}/own.png"])
def test_a_saved_page_reaches_no_other_file(book, tmp_path, image):
    (tmp_path / "a_files").mkdir()
    (tmp_path / "a_files/link.png").symlink_to(write_file(tmp_path / "own.png", PIXEL))
    assert imported(book, write_file(tmp_path / "a.html", page(image=image.format(folder=tmp_path))))[1] == []


@pytest.mark.parametrize("image", ["/missing.png", "/", "http://[", "data:,x", 7])
def test_a_bad_photo_loses_only_the_photo(book, site, image):
    site.pages["/"] = (200, {}, page(image=image))
    note, photos = imported(book, site.url, "--allow-private")
    assert "1 lžíce kmínu" in note
    assert photos == []


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((200, {}, "<h1>O nás</h1>"), "no recipe"),
        ((200, {}, b""), "no recipe"),
        ((200, {}, PIXEL), "no recipe"),
        ((403, {}, b""), "403"),
        ((302, {"Location": "/"}, b""), "more than 5"),
        ((302, {"Location": "file:///missing.html"}, b""), "only http"),
        ((302, {"Location": "http://["}, b""), "not valid"),
        ((200, {}, b" " * OVER_THE_LIMIT), "10 MB"),
        ((200, {"Content-Length": OVER_THE_LIMIT}, b""), "10 MB"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * OVER_THE_LIMIT)), "10 MB"),
        ((200, {"Content-Encoding": "gzip"}, b"plain"), "failed"),
        ((200, {"Content-Length": 99999}, page()), "cut short"),
    ],
)
def test_a_bad_answer_is_named(book, site, answer, cause):
    site.pages["/"] = answer
    assert cause in refusal(book, site.url, "--allow-private")


def test_a_saved_page_over_the_limit(book, tmp_path):
    assert "10 MB" in refusal(book, write_file(tmp_path / "a.html", b" " * OVER_THE_LIMIT))


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nSlow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_a_server_that_drips_is_given_up(book, site, monkeypatch, start):
    over = threading.Event()

    def drip(stream):
        stream.write(start)
        while not over.wait(0.02):
            stream.write(b"x")

    monkeypatch.setattr(fetching, "MAX_SECONDS", 0.3)
    site.pages["/"] = (200, {}, drip)
    try:
        assert "took over" in refusal(book, site.url, "--allow-private")
    finally:
        over.set()


def test_loopback_and_passwords_are_refused_unasked(book, site):
    assert "--allow-private" in refusal(book, site.url)
    assert "password" in refusal(book, site.url.replace("//", "//me:word@"), "--allow-private")
    assert site.asked == []


@pytest.fixture
def public_once(monkeypatch):
    verdicts = iter([True])
    monkeypatch.setattr(fetching, "is_public", lambda address: next(verdicts, False))


def test_a_redirect_is_checked_too(book, site, public_once):
    site.pages["/old"] = (302, {"Location": "/"}, b"")
    assert "--allow-private" in refusal(book, f"{site.url}/old")
    assert site.asked == ["/old"]


def test_the_photo_is_checked_too(book, site, public_once):
    assert imported(book, site.url)[1] == []
    assert site.asked == ["/"]


def test_a_name_is_looked_up_once_and_no_proxy_is_used(site, monkeypatch):
    names, look_up = [], socket.getaddrinfo

    def to_loopback(host, *arguments, **options):
        names.append(host)
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", to_loopback)
    with serving_pages() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        fetching.fetch(f"http://recepty.test:{site.server_port}/", 9999, allow_private=True)
    assert (names.count("recepty.test"), site.asked, proxy.asked) == (1, ["/"], [])


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_https_needs_a_trusted_certificate(book, tmp_path, monkeypatch):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    with serving_pages(tls) as site:
        assert "certificate" in refusal(book, site.url, "--allow-private")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert imported(book, site.url, "--allow-private")[1] == [PIXEL]


def test_which_addresses_are_public():
    """Only strings are judged: nothing is looked up or connected to."""
    public = "8.8.8.8 172.32.0.1 2606:4700::1 ::ffff:8.8.8.8 64:ff9b::808:808"
    others = """0.0.0.0 127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.192 224.0.0.1
        255.255.255.255 :: ::1 fe80::1%1 fec0::1 fd00::1 ff0e::1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 ::10.0.0.1
        64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1"""
    assert list(filter(fetching.is_public, f"{public} {others}".split())) == public.split()


def test_without_the_extra_the_message_says_what_to_install(book, site, monkeypatch):
    monkeypatch.setitem(sys.modules, "recipe_scrapers", None)
    assert "pip install '.[web]'" in refusal(book, site.url, "--allow-private")
    assert site.asked == []
