import unicodedata

import pytest

from harness import write_file

BROKEN = {
    "unclosed list": ("---\ntype: recept\ntags: [chata\nadded: 2026-01-01\n---\n", 3, "broken header"),
    "unclosed header": ("---\ntype: recept\n# Guláš\n", 1, "never closed"),
    "no header": ("# Guláš\n", 1, "no header"),
    "no type": ("---\ntitle: x\n---\n", 1, "`type` is missing"),
    "other type": ("---\ntitle: x\ntype: dort\n---\n", 3, "recept or caj"),
    "colon": ("---\ntype: recept\ntitle: Guláš: nejlepší\n---\n", 3, "in quotes"),
    "repeated key": ("---\ntype: recept\ntags: a\ntags: b\n---\n", 4, "twice"),
    "alias": ("---\ntype: recept\na: &a [x]\nb: [*a, *a]\n---\n", 4, "aliases"),
    "deep": ("---\ntype: recept\na: " + "[" * 100_000 + "\n---\n", 3, "deeper"),
    "cp1250": ("---\ntype: recept\n---\nGuláš\n".encode("cp1250"), 4, "not UTF-8"),
    "utf-16": ("---\ntype: recept\n---\n".encode("utf-16"), 1, "not UTF-8"),
    "large": ("---\ntype: recept\n---\n" + "x" * 2**20, 1, "1 MB"),
    "conflict": ("---\ntype: recept\n<<<<<<< HEAD\na: 1\n=======\na: 2\n>>>>>>> b\n---\n", 3, "conflict"),
}


def test_validate_passes_on_what_add_wrote(book):
    book.add("gulas", "", "--tags", "no,1:30", "--set", "note=a: b # c")
    assert book.json("validate") == {"problems": []}


@pytest.mark.parametrize("kind", BROKEN)
def test_one_broken_file_is_named_and_hides_no_other(book, kind):
    content, line, cause = BROKEN[kind]
    book.add("gulas")
    book.write("cook/recepty/broken.md", content)
    [problem] = book.json("validate", code=1)["problems"]
    assert (problem["path"], problem["line"]) == ("cook/recepty/broken.md", line)
    assert cause in problem["message"]
    assert book.json("build")["entries"] == 1
    assert book.slugs("list") == ["gulas"]
    assert "cook/recepty/broken.md" in book.run("list").err
    assert cause in book.error("edit", "broken", "--add-tag", "x", "--yes")["message"]


@pytest.mark.parametrize("kind", ["unclosed list", "alias", "cp1250", "large"])
def test_a_bad_body_is_refused(book, kind):
    content, _, cause = BROKEN[kind]
    assert cause in book.error("add", "x", "--type", "recept", stdin=content)["message"]


def test_validate_finds_misplaced_files(book):
    book.write("cook/recepty/Svíčková.md", "---\ntype: recept\n---\n")
    book.write("cook/recepty/sencha.md", "---\ntype: caj\nadded: 01/02/2026\n---\n")
    book.write("cook/caj/sencha.md", "---\ntype: caj\n---\n")
    book.write("cook/recepty/polevky/vyvar.md", "---\ntype: recept\n---\n")
    report = book.run("validate", code=1).out
    for expected in (
        "svickova.md",
        "belongs in cook/caj/",
        "day or month first",
        "same slug",
        "vyvar.md:1: not read",
    ):
        assert expected in report


def test_links_out_of_the_workspace_are_neither_read_nor_written(book, tmp_path):
    outside = write_file(tmp_path / "outside/secret.md", "---\ntype: recept\n---\nheslo\n")
    book.add("gulas")
    (book.root / "cook/recepty/secret.md").symlink_to(outside)
    assert book.slugs("search", "heslo") == []
    assert "out of the notebook's folder" in book.json("validate", code=1)["problems"][0]["message"]
    for command in (["show", "secret"], ["edit", "secret", "--append", "x", "--yes"]):
        assert "out of the notebook's folder" in book.error(*command)["message"]
    (book.root / "cook/caj").symlink_to(outside.parent)
    assert "out of the notebook's folder" in book.error("add", "sencha", "--type", "caj")["message"]
    assert book.slugs("list") == ["gulas"]
    assert [place.name for place in outside.parent.iterdir()] == ["secret.md"]


CLEAN = "---\ntype: caj\ncategory: zelený\ntags: [ráno, jaro]\nadded: 2026-03-09\n---\n# Čerstvá sencha\n\nS cibulí ne.\n"
SAVED_AS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "bom": "\ufeff" + CLEAN,
    "decomposed": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "tabs": CLEAN.replace(": ", ":\t"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "blank first line": "\n" + CLEAN,
    "capitals": CLEAN.replace("type: caj", "Type: Čaj").replace("tags", "TAGS"),
    "czech date": CLEAN.replace("2026-03-09", "9. 3. 2026"),
    "named month": CLEAN.replace("2026-03-09", "March 9, 2026"),
    "timestamp": CLEAN.replace("2026-03-09", "2026-03-09T08:00:00+01:00"),
    "tag string": CLEAN.replace("[ráno, jaro]", "ráno, jaro"),
    "hashtags": CLEAN.replace("[ráno, jaro]", "#ráno #jaro"),
    "block list": CLEAN.replace(" [ráno, jaro]", "\n  - Ráno\n  - '#jaro'"),
}


@pytest.mark.parametrize("kind", SAVED_AS)
def test_files_as_people_save_them_read_like_clean_ones(book, kind):
    book.write("cook/caj/sencha.md", CLEAN)
    clean = book.json("list")
    book.write("cook/caj/sencha.md", SAVED_AS[kind])
    assert book.json("list") == clean
    assert book.slugs("search", "cibule") == ["sencha"]
    assert book.json("validate") == {"problems": []}
    book.run("edit", "sencha", "--add-tag", "uji", "--replace", "S cibulí", "S mlékem", "--yes")
    assert book.json("list")[0]["tags"] == ["ráno", "jaro", "uji"]
