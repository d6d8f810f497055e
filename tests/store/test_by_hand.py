"""Files that were written by hand are read as meant, or reported with their line."""

import json
import random

import pytest

from cookpub.store.document import Document
from cookpub.store.header_doubts import doubts_in
from harness import PIXEL, files_in, write_file

TEA, STOCK = "cook/caj/sheng.md", "pantry/data/pantry.json"
BREW = "- {date: 2.3.2026, leaf: 5,5 g, steeps: 10,10,15,1:30, note: hořké, ale dobré, rating: 4,5}"


def parsed(header):
    return Document.parse(f"---\n{header}\n---\n", "a.md")


def problems(book):
    return [
        (each["path"], each["line"], each["message"]) for each in book.json("validate", code=1)["problems"]
    ]


@pytest.mark.parametrize(
    ("header", "fields"),
    [
        ("a: {b: 5,5 g, c: 1, 1, 2}", {"a": {"b": "5,5 g", "c": "1, 1, 2"}}),
        (
            "a: {b: 红袍, no,\r\n  null, c: , d: [1,2],}",
            {"a": {"b": "红袍, no, null", "c": None, "d": ["1", "2"]}},
        ),
        ("a: {b: viz, https://x.cz/a}", {"a": {"b": "viz, https://x.cz/a"}}),
        ("title: Menghai 7542 #901", {"title": "Menghai 7542 #901"}),
        ("Title: Menghai #901 # od Petra", {"Title": "Menghai #901"}),
        ("tags: sheng, #chata #léto, dárek # staré", {"tags": "sheng, #chata #léto, dárek"}),
        ("temp: 95 # too hot", {"temp": "95"}),
        ("temp: 95°C #too hot", {"temp": "95°C"}),
        ("vendor: Jana   #owes me", {"vendor": "Jana"}),
        ("title: 'Sheng' #901", {"title": "Sheng"}),
        ("title: C# dur ## old", {"title": "C# dur"}),
        ("tags: #chata\nb: #mine\n  - c", {"tags": None, "b": ["c"]}),
        ("title: {name}", {"title": {"name": None}}),
    ],
)
def test_what_is_sure_is_read_as_meant(header, fields):
    document = parsed(header)
    assert (document.fields, list(doubts_in(document))) == (fields, [])


@pytest.mark.parametrize(
    ("header", "line", "words"),
    [
        ("brews:\n- date: 2.3.2026\n  note: nálev #3 nejlepší", 4, "#3 nejlepší"),
        ("title: Guláš #2 od tchyně", 2, "#2 od tchyně"),
        ("a: b\ntitle: #1 guláš", 3, "#1 guláš"),
        ("batch: 7542 #901", 2, "#901"),
        ("tags: sheng #todo", 2, "#todo"),
        ("tags: sheng, #zeptat se Jany", 2, "#zeptat se Jany"),
        ("tags: [a, #b,\n  c]", 2, "#b,"),
        ("a: {note: dobré, rating:5}", 2, "rating:5"),
        ("a: {note: 'hořké', ale dobré}", 2, "ale dobré"),
        ("a: {gaiwan, leaf: 5}", 2, "gaiwan"),
        ("a: {note: dobré,\n  ale pozor: horké}", 3, "ale pozor"),
    ],
)
def test_what_is_not_sure_is_reported(book, header, line, words):
    book.write(TEA, f"---\n{header}\ntype: caj\n---\n")
    [(_, found, message)] = problems(book)
    assert (found, f'"{words}"' in message) == (line, True)
    assert book.slugs("list") == ["sheng"]


@pytest.mark.parametrize("header", ["tags: [sheng, #chata]", "brews: [{note: nálev #3}]"])
def test_a_hash_that_hides_a_bracket_is_named(book, header):
    book.write(TEA, f"---\ntype: caj\n{header}\nadded: 2026-01-01\n---\n")
    [(_, line, message)] = problems(book)
    assert (line, "with # in quotes" in message) == (3, True)


def test_any_values_with_commas_come_back_whole():
    chance, words = random.Random(3), ["5", "10", "5 g", "1:30", "ale dobré", "no", "苦", "😀", "a"]
    for _ in range(500):
        values = {
            key: chance.choice([",", ", ", " , "]).join(chance.choices(words, k=chance.randint(1, 4)))
            for key in chance.sample("abcd", chance.randint(1, 4))
        }
        written = chance.choice([",", ", "]).join(f"{key}: {value}" for key, value in values.items())
        assert parsed(f"x: {{{written}}}").fields == {"x": values}


def test_such_values_outlive_later_changes(book):
    head = "---\ntype: caj\ntitle: Menghai 7542 #901\n"
    book.write(TEA, f"{head}tags: sheng, #chata\nbrewing: {{leaf: 6,5 g, temp: 95}}\nbrews:\n{BREW}\n---\n")
    assert book.json("validate") == {"problems": []}
    book.run("brew", "sheng", "--note", "druhý")
    book.run("edit", "sheng", "--add-tag", "léto", "--set", "brewing.temp=90", "--yes")
    book.run("relabel", "tag", "chata", "chalupa", "--yes")
    assert BREW in book.read(TEA)
    book.run("brew", "sheng", "--amend", "1", "--rating", "3", "--temp", "90", "--yes")
    first, second = sorted(book.json("brews", "sheng"), key=lambda brew: brew["number"])
    assert (first["note"], first["rating"], first["temp_c"]) == ("hořké, ale dobré", 3, 90)
    assert [(brew["leaf_g"], brew["steeps_s"]) for brew in (first, second)] == [(5.5, [10, 10, 15, 90])] * 2
    shown = book.json("show", "sheng")
    assert (shown["title"], shown["tags"]) == ("Menghai 7542 #901", ["sheng", "chalupa", "léto"])
    assert shown["fields"]["brewing"] == {"leaf": "6,5 g", "temp": "90"}
    assert book.read(TEA).startswith(head)
    book.run("edit", "sheng", "--title", "Dayi", "--yes")
    assert "\ntitle: Dayi\n" in book.read(TEA)


def test_a_possible_comment_is_never_exported(book, tmp_path):
    header = "title: Sheng #2 tajne\ntags: a, #b # tajne\nvendor: Jana #tajne\nbrews:\n- note: dobrý #3 tajne"
    book.write(TEA, f"---\ntype: caj\n{header}\n---\n")
    book.run("export", tmp_path / "site")
    assert not [path for path, content in files_in(tmp_path / "site").items() if b"tajne" in content]


@pytest.mark.parametrize("title", ["C# #", "C#", "#", "a ## ##", "# a"])
def test_a_title_is_kept_as_typed(book, title):
    book.add("a", "", "--title", title)
    for slug, body in (("b", "# Old\n"), ("c", "# Old ##\n"), ("d", "no heading\n")):
        book.add(slug, body)
        book.run("edit", slug, "--title", title, "--yes")
    assert [entry["title"] for entry in book.json("list")] == [title] * 4


def test_a_repeated_json_key_is_refused(book):
    item = '{"name": "a \\" { \\"name\\":", "note": "name"}'
    book.write(STOCK, f'{{"zones": {{\n"cold": {{"items": [{item}]}},\n"c\\u006fld": {{"items": []}}}}}}')
    error = book.error("pantry", "add", "sůl")
    assert (error["line"], "also on line 2" in error["message"]) == (3, True)
    assert [found[:2] for found in problems(book)] == [(STOCK, 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("{\n// mine\n}", "comments"), ("```json\n{}\n```", "```"), ('{"a": [1,]}', "the comma")],
)
def test_a_slip_in_json_is_named(book, text, cause):
    book.write(STOCK, text)
    assert cause in book.error("pantry", "list")["message"]


@pytest.mark.parametrize("content", ["", "\ufeff\n"])
@pytest.mark.parametrize("name", ["pantry.json", "shopping.json", "history/2026-01.json"])
def test_an_emptied_file_is_never_overwritten(book, name, content):
    purchase, path = ("buy", "1 l mléka=20", "--date", "2026-01-05"), f"pantry/data/{name}"
    book.run(*purchase)
    book.write(path, content)
    assert f"{path}: is empty" in book.error(*purchase)["message"]
    [(_, _, message)] = problems(book)
    book.git(*message.split("`")[1].split()[1:])
    book.run(*purchase)
    assert len(json.loads(book.read("pantry/data/history/2026-01.json"))["records"]) == 2


@pytest.mark.parametrize(
    ("path", "text", "line"),
    [
        (TEA, "<<<<<<< HEAD\n---\ntype: caj\n---\n=======\n>>>>>>> b\n", 1),
        (TEA, "---\ntype: caj\n---\na\n>>>>>>> b\n", 5),
        ("cook/foods.csv", "id,cs\n<<<<<<< HEAD\n=======\n>>>>>>> b\n", 2),
        ("cook/README.md", "<<<<<<< HEAD\n", 1),
        ("cook/assets/sheng/notes.txt", "a\n<<<<<<< HEAD\n", 2),
        ("pantry/data/other.json", "{\n<<<<<<< HEAD\n", 2),
        ("skills/git/SKILL.md", "```\n<<<<<<< example\n```\n<<<<<<< HEAD\n", 4),
    ],
)
def test_conflict_markers_are_found_in_any_file(book, path, text, line):
    book.write(path, text)
    [found] = problems(book)
    assert (*found[:2], "conflict markers" in found[2]) == (path, line, True)
    if not path.startswith("skills/"):
        assert book.error("commit")["code"] == "invalid"


def test_photos_with_no_entry_are_a_warning(book, tmp_path):
    book.add("gulas")
    book.run("attach", "gulas", *(write_file(tmp_path / name, PIXEL) for name in ("a.png", "č b.png")))
    assert book.run("validate").err == ""
    book.run("delete", "gulas", "--yes")
    book.add("segedin", "![](../assets/gulas/%C4%8D%20b.png)\n")
    assert "cook/assets/gulas (a.png) belongs to no entry" in book.run("validate").err


def test_undo_can_pass_over_what_was_edited_by_hand(book):
    for slug in ("dort", "gulas"):
        book.add(slug)
    book.run("cooked", "gulas")
    book.write("cook/recepty/gulas.md", edited := book.read("cook/recepty/gulas.md") + "sůl\n")
    assert '"add dort", run `cookpub undo --skip`' in book.error("undo")["message"]
    assert "add gulas" in book.run("undo", "--skip").err
    assert book.files() == {"cook/recepty/gulas.md": edited.encode()}
    assert "No earlier change" in book.error("undo", "--skip")["message"]
    book.git("checkout", "--", "cook")
    book.run("undo")
    assert book.json("undo", "--skip")["undone"] == "add gulas"


@pytest.mark.parametrize("after", ["", "origin: Wuyi\n", "brews:\n  - {leaf: 5 g}\n"])
def test_a_hash_after_a_comma_in_brackets_is_named_with_its_line(book, after):
    write_file(book.root / "cook/caj/a.md", f"---\ntype: caj\ntags: [a, #b, c]\n{after}---\n")
    assert "cook/caj/a.md:3: broken header: a # starts a comment" in book.run("validate", code=1).out
