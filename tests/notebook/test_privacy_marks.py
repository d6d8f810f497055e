from datetime import datetime

import pytest
import time_machine

from harness import write_file

PRIVATE = [
    *("draft: true", "Draft: 'yes'", "draft:", "published: false", "publish: false", "dg-publish: false"),
    *(
        "share: false",
        "public: no",
        "veřejné: ne",
        "soukromé: ano",
        "Soukromy: x",
        "私密: 是",
        "hidden: true",
    ),
    *("visibility: private", "status: Draft", "stav: koncept", "status: [draft]", "category: soukromé"),
    *("tags: [chata, private]", "tags: soukromé", "tags: ['#draft']", "tags: [status/draft]", "tags: [草稿]"),
    *("headless: true", "build: {render: never}", "_build: {render: false}", "unlisted: true"),
    *("publishDate: 2999-01-01", "expiryDate: 2001-01-01T10:00:00Z", "private: false\ndraft: true"),
]
PUBLIC = [
    *("draft: false", "private: no", "published: 2020-01-01", "published:", "publish: true", "share: true"),
    *("secret: špetka kmínu", "status: dopito", "title: Draft", "tags: [draft beer]", "hidden: false"),
    *("publishDate: 2001-01-01", "expiryDate: 2999-01-01", "build: {list: never}", "note: private garden"),
]


def write(book, slug, header="", body="text"):
    book.write(f"cook/caj/{slug}.md", f"---\ntype: caj\n{header}\n---\n{body}\n")


def test_each_mark_means_the_same_to_the_index_the_served_page_and_an_export(book, tmp_path):
    notes = {f"a{n}": (header, "text") for n, header in enumerate(PRIVATE)}
    notes |= {
        f"b{n}": ("", body) for n, body in enumerate(["Dobrý. #private", "#soukromé", "publish:: false"])
    }
    public = {f"c{n}": (header, "text") for n, header in enumerate(PUBLIC)}
    public["d"] = ("", "# Draft\n\n[viz](#private) a https://example.org/#draft")
    for slug, written in (notes | public).items():
        write(book, slug, *written)
    assert set(book.json("export", tmp_path / "site")["slugs"]) == set(public)
    with book.served() as client:
        rows = client.get("/cook/entries.json?_shape=array&_size=max").json()
        assert {row["slug"] for row in rows if row["private"]} == set(notes)
        shown = {
            slug
            for slug in notes | public
            if "Not shared" in (page := client.get(f"/cook/entries/{slug}").text) or "Nesdíl" in page
        }
        assert shown == set(notes)


def test_the_mark_is_named(book, tmp_path):
    write(book, "a")
    write(book, "b", "publish: false")
    write(book, "c", "private: true")
    assert book.json("export", tmp_path / "site")["left_out"] == [
        "cook/caj/b.md: `publish: false` makes it private"
    ]
    assert "edit b --unset publish" in book.run("export", tmp_path / "site", "b", code=1).err


def test_a_scheduled_entry_follows_the_day_though_its_file_is_unchanged(book, tmp_path):
    write(book, "coming", "publishDate: 2040-06-01")
    write(book, "going", "expiryDate: 2040-06-01")
    assert book.json("export", tmp_path / "site")["slugs"] == ["going"]
    with time_machine.travel(datetime(2040, 6, 2)):
        assert book.json("export", tmp_path / "site")["slugs"] == ["coming"]


@pytest.mark.parametrize("given", [["."], ["_drafts", "_posts", "Private/2020/c.md"]])
def test_a_note_imported_from_a_folder_of_drafts_is_private(book, tmp_path, given):
    blog = tmp_path / "private/blog"
    for name in ("_config.yml", "_posts/a.md", "_drafts/b.md", "Private/2020/c.md"):
        write_file(blog / name, f"# {name}\n")
    book.run("import", *(blog / name for name in given))
    assert sorted(book.slugs("list")) == ["a", "b", "c"]
    assert book.json("export", tmp_path / "site")["slugs"] == ["a"]


def test_a_private_recipe_from_tandoor_stays_private(book, tmp_path):
    for name, flag in (("a", "false"), ("b", "true")):
        recipe = f'{{"name": "{name}", "private": {flag}, "steps": [{{"instruction": "Mix."}}]}}'
        book.run("import", write_file(tmp_path / f"{name}.json", recipe))
    assert book.json("export", tmp_path / "site")["slugs"] == ["a"]
