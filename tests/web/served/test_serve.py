import asyncio
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import httpx
import pytest
import yaml
from datasette.app import Datasette

from harness import PIXEL, REPOSITORY, write_file

QUERIES = [
    "cesnek",
    "cibule -maso",
    "红袍",
    '"kyselé okurky"',
    "kul*",
    "oolo",
    "-chata",
    "pu'er",
    "1,5",
    '"',
    "AND",
]


def hits(client, **parameters):
    response = client.get("/cook/entries.json", params={"_shape": "array", **parameters})
    assert response.status_code == 200
    return [row["slug"] for row in response.json()]


def facets_of(client):
    """Datasette 1.0 gives them only when asked, and one level down."""
    response = client.get("/cook/entries.json", params={"_extra": "facet_results"})
    facets = response.json()["facet_results"]
    return facets.get("results", facets)


def test_facets_search_and_queries(book):
    book.with_samples().write("cook/caj/broken.md", "---\ntags: [chata\n---\n")
    with book.served() as client:
        client.follow_redirects = True  # Datasette 1.0 answers SQL at an address of its own.
        assert client.base_url.host == "127.0.0.1"
        facets = facets_of(client)
        assert set(facets) >= {"type", "category", "tags", "cuisine", "origin"}
        assert hits(client) == hits(client, _search=" ") == book.slugs("list")
        assert hits(client, tags__arraycontains="chata") == book.slugs("list", "--tag", "chata")
        for query in QUERIES:
            assert set(hits(client, _search=query)) == set(book.slugs("search", query)), query
        page = client.get("/cook/entries?_search=cesnek").text
        assert 'name="_search" value="cesnek"' in page
        assert '<a href="/cook/entries/cesnecka">Česnečka</a>' in page
        assert "<td>uhlí, karamel" in client.get("/cook/notes?_search=红袍").text
        assert (
            "<strong>x</strong>" in client.get("/cook", params={"sql": "select '**x**' as a_markdown"}).text
        )
        for name in yaml.safe_load((REPOSITORY / "metadata.yml").read_bytes())["databases"]["cook"][
            "queries"
        ]:
            assert client.get(f"/cook/{name}.json?words=cibule").json()["ok"], name


def test_changes_show_with_no_restart(book):
    with book.served() as client:
        assert hits(client) == []
        book.add("gulas", "cibule")
        assert hits(client, _search="cibule") == ["gulas"]
        book.write("cook/recepty/gulas.md", "---\ntype: recept\n---\npaprika")
        assert hits(client, _search="cibule") == []
        book.run("build", "--full")
        shutil.rmtree(book.root / ".cookpub")
        book.add("dort")
        for _ in range(6):
            assert hits(client) == ["dort", "gulas"]


def test_a_page_shows_photos_and_keeps_text_as_text(book, tmp_path):
    body = '![](../assets/vepro/čaj%20a.png) <script>alert(1)</script> <img src=x onerror="alert(1)"> [x](javascript:alert(1))'
    book.add("vepro", body, "--title", "Vepřo/knedlo & zelo? <b>")
    attached = [write_file(tmp_path / name, PIXEL) for name in ("čaj a.png", "unlinked.png", "page.html")]
    book.run("attach", "vepro", *attached)
    (book.root / "cook/assets/vepro/link.png").symlink_to(attached[0])
    with book.served() as client:
        page = client.get("/cook/entries/vepro").text
        assert "Vepřo/knedlo &amp; zelo? &lt;b&gt;</h1>" in page
        assert not re.search(r'<script>alert|onerror|href="javascript', page)
        photos = re.findall(r'<img src="([^"]+)"', page)
        assert [client.get(photo).content for photo in photos] == [PIXEL, PIXEL]
        assert client.get("/assets/vepro/page.html").headers["content-disposition"].startswith("attachment")
        for path in ("link.png", "..%2F..%2Frecepty%2Fvepro.md"):
            assert client.get(f"/assets/vepro/{path}", follow_redirects=True).status_code == 404
        assert client.get("/cook/entries/nothing").status_code == 404


def test_it_only_reads_and_only_answers_to_loopback_names(book):
    book.add("gulas")
    with book.served() as client:
        client.follow_redirects = True
        assert client.get("/cook", params={"sql": "delete from entries"}).status_code == 400
        assert client.post("/cook/entries").status_code == 405
        assert hits(client) == ["gulas"]
        assert client.get("/", headers={"host": "localhost:1"}).status_code == 200
        for name in ("example.org", "127.0.0.1.example.org", "localhost.example.org"):
            assert client.get("/", headers={"host": name}).status_code == 403
        assert book.error("serve", "--port", client.base_url.port)["code"] == "cannot_listen"


def datasette(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "datasette", *arguments], capture_output=True, text=True, check=True
    ).stdout


def test_plain_datasette_works_too(book):
    book.with_samples().run("build")
    page = datasette(
        book.root / ".cookpub/cook.db",
        "-m",
        REPOSITORY / "metadata.yml",
        "--get",
        "/cook/entries?_search=cesnek",
    )
    assert "Česnečka" in page
    assert "Bai Mu Dan" not in page


def plain_answers(book, steps, names=("cook",), **metadata):
    """Ask one plain Datasette for each address, and call whatever else stands between them."""
    app = Datasette([str(book.root / f".cookpub/{name}.db") for name in names], metadata=metadata).app()

    async def answers():
        async with httpx.AsyncClient(
            transport=httpx.ASGITransport(app), base_url="http://localhost"
        ) as client:
            return [await client.get(step) if isinstance(step, str) else step() for step in steps]

    return asyncio.run(answers())


def test_plain_datasette_follows_another_versions_index_and_says_when_it_cannot(book):
    book.add("gulas")
    book.run("build")
    place, page = book.root / ".cookpub/cook.db", "/cook/entries.json?_shape=array"
    with closing(sqlite3.connect(place)) as connection:
        connection.executescript("pragma user_version = 1; delete from entries")
    rebuilt, _, replaced = plain_answers(book, [page, place.unlink, page])
    assert [row["slug"] for row in rebuilt.json()] == ["gulas"]
    assert (replaced.status_code, "Restart Datasette" in replaced.text) == (503, True)


@pytest.mark.parametrize(
    ("metadata", "status"),
    [
        ({}, 200),
        ({"allow": False}, 403),
        ({"databases": {"cook": {"allow": False}}}, 403),
        ({"databases": {"cook": {"tables": {"entries": {"allow": False}}}}}, 403),
    ],
)
def test_our_pages_obey_allow_blocks(book, metadata, status):
    book.add("gulas")
    book.run("build")
    answers = plain_answers(book, ["/", "/cook/entries/gulas"], **metadata)
    assert [answer.status_code for answer in answers] == [status, status]


@pytest.mark.parametrize(
    ("pantry", "statuses"),
    [({}, [200, 200]), ({"allow": False}, [403, 403]), ({"tables": {"menu": {"allow": False}}}, [403, 200])],
)
def test_the_menu_and_the_list_are_as_private_as_their_tables(book, pantry, statuses):
    book.add("gulas")
    book.run("shop", "add", "kopr")
    book.run("build")
    answers = plain_answers(book, ["/menu", "/shopping"], ("cook", "pantry"), databases={"pantry": pantry})
    assert [answer.status_code for answer in answers] == statuses


def test_other_peoples_databases_are_left_alone(tmp_path):
    sqlite3.connect(tmp_path / "cook.db").executescript(
        "create table entries (slug primary key, title); insert into entries values ('a', 'Theirs')"
    )
    page = datasette(tmp_path / "cook.db", "--get", "/cook/entries/a")
    assert ">Theirs</td>" in page
