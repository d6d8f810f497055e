import json

from harness import PIXEL, write_file

LECO = "- 4 papriky\n- 2 vejce\n"


def test_a_prefix_brings_in_only_the_notes_that_clashed(book, tmp_path):
    book.add("gulas", "mine")
    write_file(tmp_path / "in/a.png", PIXEL)
    write_file(tmp_path / "in/gulas.md", "K tomu [[Knedlík]]. ![](a.png)\n")
    write_file(tmp_path / "in/Knedlík.md", "Ke [guláši](gulas.md). ![](a.png)\n")
    book.run("import", tmp_path / "in")
    assert [
        each["slug"] for each in book.json("import", tmp_path / "in", "--prefix", "jana")["imported"]
    ] == ["jana-gulas"]
    assert "[[Knedlík]]" in book.json("show", "jana-gulas")["body"]
    again = book.json("import", tmp_path / "in")
    assert [each["reason"].split("`")[1] for each in again["skipped"]] == ["knedlik", "jana-gulas"]


def test_photos_beside_the_notes_are_counted_and_come_with_the_named_folder(book, tmp_path):
    site = tmp_path / "web"
    write_file(site / "fotky/a.png", PIXEL)
    write_file(site / "fotky/b.png", PIXEL)
    write_file(site / "recepty/leco.md", "![](/fotky/a.png) ![](../fotky/b.png) ![](gone.png)\n")
    first = book.json("import", site / "recepty")
    assert first["photos_left"] == [{"count": 2, "folder": str(site)}, {"count": 1, "folder": None}]
    assert book.json("show", "leco")["assets"] == []
    book.run("cooked", "leco")
    second = book.json("import", site)
    assert (second["imported"], second["photos_added"]) == ([], 2)
    shown = book.json("show", "leco")
    assert shown["body"] == "![](../assets/leco/a.png) ![](../assets/leco/b.png) ![](gone.png)\n"
    assert (len(shown["assets"]), len(shown["fields"]["cooked"])) == (2, 1)
    assert (
        book.json("import", site)["status"] == book.json("import", site / "recepty")["status"] == "unchanged"
    )


def test_photos_come_from_any_folder_that_is_named(book, tmp_path):
    for folder in ("fotky", "jiné"):
        write_file(tmp_path / folder / f"{folder}.png", PIXEL)
    write_file(tmp_path / "recepty/leco.md", "![](/fotky/fotky.png) ![](/jiné/jiné.png)\n")
    book.run("import", tmp_path / "recepty", tmp_path / "fotky")
    assert book.json("show", "leco")["assets"] == ["cook/assets/leco/fotky.png"]


def test_recipes_that_could_not_be_read_are_counted(book, tmp_path):
    notes = {"leco": LECO, "odkaz": "Podle knihy, strana 112.\n", "caje/sencha": "Hrášek."}
    for name, text in (notes | {"kase": f"{LECO}- 100 g žbrblinek\n"}).items():
        write_file(tmp_path / f"in/{name}.md", text)
    result = book.json("import", tmp_path / "in", "--dry-run")
    assert (result["no_ingredients"], result["doubted"]) == (1, 1)
    [line] = [
        line for line in book.run("import", tmp_path / "in").out.splitlines() if "cookpub doubts" in line
    ]
    assert "odkaz" in line


def test_the_report_of_a_big_import_is_short(book, tmp_path):
    folder = tmp_path / "recepty po babičce z jižních Čech"
    for number in range(160):
        header = '---\ntags: ["sůl, pepř"]\n---\n'
        write_file(
            folder / f"dlouhý název receptu číslo {number}.md", f"{header}{LECO * (number % 2)}{number}"
        )
        write_file(folder / f"sken {number}.pdf", "%PDF")
    for options in (["--dry-run"], [], []):
        brief = book.run("import", folder, "--brief", *options).out
        assert len(brief.encode()) < 6000
    assert json.loads(brief)["skipped_count"] == 320
    book.run("undo")
    told = book.run("import", folder)
    assert len((told.out + told.err).splitlines()) < 20
    assert "80 recipes" in told.out


def test_the_refusal_of_a_big_folder_is_short(book, tmp_path):
    for number in range(200):
        write_file(tmp_path / f"in/{number}.pdf", "%PDF")
    assert len(book.run("import", tmp_path / "in", "--brief", code=1).out) < 6000
    assert len(book.error("import", tmp_path / "in")["skipped"]) == 200
