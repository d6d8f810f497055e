"""Correcting and removing records, and keeping --set away from logs."""

import random
import re
from datetime import date

import pytest

from cookpub.editing.logs import amend_brew, amend_record, choose, remove_record
from cookpub.notebook.entry import Entry
from cookpub.store.change import Change
from cookpub.store.document import Document
from cookpub.store.workspace import Workspace
from cookpub.tea.brew_log import BREWS, TypedBrew, brews_json, brews_of

PATH = "cook/caj/a.md"
LOG = "brews:\n- date: 2020-01-01\n  leaf: 6 g\n- date: 2020-01-02\n  leaf: 6 g\n"


def tea(header):
    return f"---\ntype: caj\n{header}year: 2012\n---\n# A\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("before", "options", "after"),
    [
        ("\n- Dávka:   6g  # od oka\n  x: 'y'", ["--leaf", "7"], "\n- Dávka:   7 g  # od oka\n  x: 'y'"),
        ("\n- {teplota: 80 ,  x: y}", ["--temp", "60,70"], "\n- {teplota: [60, 70] ,  x: y}"),
        ("\n- leaf: 6g", ["--leaf", "6"], "\n- leaf: 6g"),
        ("\n- temp: hot", ["--temp", "90"], "\n- temp: 90 °C"),
        ("\n  -   leaf: 6\n      temp: 90", ["--leaf", ""], "\n  -   temp: 90"),
        ("\n- leaf: 6 # c\n  temp: 90", ["--leaf", ""], "\n- # c\n  temp: 90"),
        ("\n- leaf: 6\n  note: |\n    a\n    b", ["--note", "c\nd"], '\n- leaf: 6\n  note: "c\\nd"'),
        (" [{leaf: 6, note: }]", ["--note", "a, b"], " [{leaf: 6, note: 'a, b'}]"),
        (" [{leaf: 6, rating: 3}]", ["--rating", ""], " [{leaf: 6}]"),
        (
            "\n- steeps:\n  - 10 # c\n  - 15",
            ["--steeps", "10,20,30"],
            "\n- steeps:\n  - 10 # c\n  - 20\n  - 30",
        ),
        ("\n- {first: 10, increment: 5}", ["--steeps", "20"], "\n- {steeps: [20]}"),
        ("\n- 1.2.2020 # c", ["--leaf", "7"], "\n- {date: 1.2.2020, leaf: 7 g} # c"),
        ("\n- 1.2.2020", ["--date", "3.2.2020"], "\n- 2020-02-03"),
        (" 1.2.2020", ["--rating", "4"], " {date: 1.2.2020, rating: 4}"),
        ("\n  datum: 1.2.2020", ["--rating", "4"], "\n  datum: 1.2.2020\n  rating: 4"),
        ("\n- 1.2.2020: dobrý", ["--note", "slabý"], "\n- 1.2.2020: slabý"),
        ("\n- 1.2.2020: dobrý", ["--note", ""], "\n- 1.2.2020"),
        ("\n- 1.2.2020: dobrý", ["--rating", "4"], "\n- 1.2.2020: {note: dobrý, rating: 4}"),
        ("\n- 1.2.2020:\n    list: 6", ["--date", "3.2.2020", "--leaf", "7"], "\n- 2020-02-03:\n    list: 7"),
    ],
)
def test_amending_changes_only_the_bytes_named(book, before, options, after, newline):
    book.write(PATH, tea(f"Brews:{before}\n").replace("\n", newline))
    book.run("brew", "a", "--amend", "last", *options, "--yes")
    assert book.read(PATH) == tea(f"Brews:{after}\n").replace("\n", newline)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("brews:\n- leaf: 5\n  temp: 90\n", ""),
        ("brews: [2020-01-01]\n", ""),
        ("brews: # deník\n  # jaro\n  - 2020-01-01\n", "# deník\n  # jaro\n"),
        ("brews: # deník\n  leaf: 5\n", "# deník\n"),
        ("brews: [2020-01-02,  2020-01-01]\n", "brews: [2020-01-02]\n"),
        ("brews:\n-\n  leaf: 5\n# léto\n- 2020-01-02\n", "brews:\n# léto\n- 2020-01-02\n"),
    ],
)
def test_removing_leaves_a_log_that_can_go_on(book, before, after):
    book.write(PATH, tea(before))
    book.run("brew", "a", "--remove", 1, "--yes")
    assert book.read(PATH) == tea(after)
    book.run("validate")
    book.run("brew", "a")


def test_a_correction_asks_first_and_can_be_undone(book):
    book.write(PATH, before := tea(f"grams: 100\nprice: 420 Kč\n{LOG}"))
    waiting = book.json("brew", "a", "--amend", "last", "--leaf", "7g", code=3)
    assert book.read(PATH) == before
    assert [waiting["brew"][key] for key in ("number", "cost", "grams_left")] == [2, 29.4, 87]
    book.run("apply", waiting["token"])
    assert [each["leaf_g"] for each in book.json("brews")] == [6, 7]
    assert book.json("brew", "a", "--remove", 1, code=3)["brew"]["grams_left"] == 93
    book.run("undo")
    assert book.read(PATH) == before


def test_numbers_go_by_date_and_last_says_when_that_may_surprise(book):
    book.write(PATH, tea(LOG))
    assert "it is brew 1 of 3" in book.run("brew", "a", "--date", "1.1.2019").out
    done = book.run("brew", "a", "--amend", "last", "--date", "1.1.2018", "--yes")
    assert "The last in the file is 1" in done.err and "it is now brew 1" in done.out
    assert [each["date"] for each in book.json("brews")] == ["2018-01-01", "2019-01-01", "2020-01-01"]


def test_a_correction_that_makes_no_sense_is_refused(book):
    book.write(PATH, tea(LOG))
    for options in (
        "--amend 1",
        "--amend 0 --leaf 5",
        "--remove x",
        "--remove 1 --leaf 5",
        "--amend 1 --remove 1",
    ):
        book.run("brew", "a", *options.split(), "--yes", code=2)
    assert book.error("brew", "a", "--remove", 3, "--yes")["code"] == "missing"
    assert "--remove" in book.error("brew", "a", "--amend", 1, "--leaf", "", "--date", "", "--yes")["message"]
    assert book.read(PATH) == tea(LOG)


def test_a_cooking_is_corrected_by_the_number_that_cookings_shows(book):
    path, log = (
        "cook/recepty/b.md",
        "---\ntype: recept\ncooked:\n- {datum: 2.1.2020, porce: 4}\n- 1.1.2020\n---\n",
    )
    book.write(path, log)
    assert book.run("cookings", "b").out == "  1  2020-01-01  -\n  2  2020-01-02  -      servings: 4\n"
    for options in (["--remove", 1], ["--amend", 2, "--servings", 6]):
        assert book.json("cooked", "b", *options, code=3)["paths"] == [path]
        book.run("cooked", "b", *options, "--use-stock", code=2)
        book.run("cooked", "b", *options, "--yes")
        if options[0] == "--remove":
            assert book.read(path) == log.replace("- 1.1.2020\n", "")
            book.run("undo")
    assert book.read(path) == log.replace("porce: 4", "porce: 6")
    assert book.json("cooked", "b")["cooked"]["number"] == 3


@pytest.mark.parametrize(
    "option",
    ["--set=brews.2.leaf=7g", "--set=Brews=x", "--set=brews=6", "--set=brews[2].leaf=7", "--set=brews=",
     "--unset=brews", "--unset=brews.2", "--set=lots=x", "--set=lots.1.grams=5"],
)  # fmt: skip
def test_set_leaves_a_log_alone(book, option):
    book.write(PATH, tea(LOG))
    assert "--amend" in book.error("edit", "a", option, "--yes")["message"]


def test_set_leaves_any_list_alone_and_other_uses_of_the_keys_free(book):
    book.write(PATH, tea("brewing: {mug: {steeps: [10, 20]}}\nbrews: {2: {leaf: 7g}}\n"))
    assert "is a list" in book.error("edit", "a", "--set", "brewing.mug.steeps.2=30", "--yes")["message"]
    book.run("edit", "a", "--unset", "brews", "--set", "cooked=shu", "--yes")
    book.run("edit", "a", "--set", "brews=6", "--yes")
    book.add("b")
    assert "cooked b --amend" in book.error("edit", "b", "--set", "cooked.1.rating=5", "--yes")["message"]


@pytest.mark.parametrize(
    ("value", "is_damage"),
    [("{2: {leaf: 7g}}", True), ("{2: 7g}", True), ("{last: {leaf: 7g}}", True), ("x", True),
     ("{2020-01-01: a, 2020-01-02: b}", True), ("2020-01-01, 2020-01-02", True),
     ("6", False), ("6-8 nálevů", False), ("up to 10", False), ("yes", False), ("[]", False), ("", False)],
)  # fmt: skip
def test_validate_reports_a_log_that_is_not_a_list(book, value, is_damage):
    book.write(PATH, tea(f"brews: {value}\n"))
    assert [each["line"] for each in book.json("validate", code=int(is_damage))["problems"]] == [
        3
    ] * is_damage
    listed = book.run("brews", "a", "--json")
    assert (listed.out.strip(), "not a list" in listed.err) == ("[]", is_damage)


# For each option: its keys, values as a file has them, and values as typed with what they mean.
OPTIONS = {
    "leaf": (["leaf", "Dávka"], ["5", "'5,5 g'"], "leaf_g", {"7g": 7, "": None}),
    "temp": (["temp", "teplota"], ["80", "[60, 70]"], "temps_c", {"92,5": [92.5], "80/5": [80, 5], "": []}),
    "steeps": (
        ["steeps", "nálevy"],
        ["[10, 15]", "10+5x3"],
        "steeps_s",
        {"9": [9], "5,1:30,7": [5, 90, 7], "": []},
    ),
    "rating": (["rating", "hodnocení"], ["★★★", "2"], "rating", {"4,5": 4.5, "": None}),
    "note": (
        ["note", "poznámka"],
        ['"a # b 🍵"', "茶", ""],
        "note",
        {"x: {y}, #z'": "x: {y}, #z'", "no": "no", "": None},
    ),
}


def written_record(luck, number, in_flow):
    """Its lines. Its date and an unknown key tell it from the others."""
    day = luck.choice([f"2020-01-{number:02}", f"{number:02}.1.2020"])
    pairs = [f"{luck.choice(keys)}: {luck.choice(values)}" for keys, values, *_ in OPTIONS.values()]
    pairs = [*luck.sample(pairs, luck.randrange(6)), f"host{number}:  'Jana'"]
    style = luck.choice(["bare", "flow", "flow under"] + ["block", "block under", "remark"] * (not in_flow))
    pairs += [] if "under" in style else [f"{luck.choice(['date', 'Datum'])}: {day}"]
    luck.shuffle(pairs)
    flow = f"{{{', '.join(pairs)}}}"
    block = [pair + luck.choice(["", f"  # c{number}-{place}"]) for place, pair in enumerate(pairs)]
    return {
        "bare": [day],
        "remark": [f"{day}: dobrý"],
        "flow": [flow],
        "flow under": [f"{day}: {flow}" if not in_flow else f"{{{day}: {flow}}}"],
        "block": block,
        "block under": [f"{day}:", *(f"  {line}" for line in block)],
    }[style]


def written_log(luck):
    """The file, and the text of each record in the order of their dates."""
    numbers, style = (
        luck.sample(range(1, 20), luck.randint(1, 4)),
        luck.choice(["block"] * 3 + ["flow", "tall"]),
    )
    indent, newline = luck.choice(["", "  ", "    "]), luck.choice(["\n", "\r\n"])
    texts = [f"\n{indent}  ".join(written_record(luck, number, style != "block")) for number in numbers]
    log = {
        "block": "".join(f"\n{indent}# nad {place}\n{indent}- {text}" for place, text in enumerate(texts)),
        "flow": f" [{', '.join(texts)}]  # nad",
        "tall": " [" + ",".join(f"\n  # nad {place}\n  {text}" for place, text in enumerate(texts)) + "\n  ]",
    }[style]
    ordered = [text.replace("\n", newline) for _, text in sorted(zip(numbers, texts, strict=True))]
    return tea(f"brews:{log}\n").replace("\n", newline), ordered


@pytest.mark.parametrize("seed", range(4))
def test_any_record_of_any_hand_written_log(seed, tmp_path):
    def rows(entry):
        return [
            row | {"best": None, "number": None, "temp_c": None} for row in brews_json("a", brews_of(entry))
        ]

    luck = random.Random(seed)
    for _ in range(100):
        text, records = written_log(luck)
        entry, place = Entry.of(Document.parse(text, PATH)), luck.randrange(len(records))
        chosen, expected = choose(entry, BREWS, place + 1, "brews"), rows(entry)
        typed = {
            name: luck.choice(list(OPTIONS[name][3]))
            for name in luck.sample(list(OPTIONS), luck.randint(1, 3))
        }
        expected[place] |= {OPTIONS[name][2]: OPTIONS[name][3][value] for name, value in typed.items()}
        expected[place]["steep_notes"] = {"2": "a, b"} if luck.random() < 0.3 else {}
        given = TypedBrew(**typed, steep_notes=tuple(expected[place]["steep_notes"].items()))

        amended, _ = amend_record(
            Change(Workspace(tmp_path)),
            chosen,
            lambda values, given=given: amend_brew(values, given, date.max),
        )
        new, (head, tail) = amended.document.text, text.split(records[place])
        assert rows(amended) == expected, text
        assert new.startswith(head) and new.endswith(tail), text
        untouched = [key for name in OPTIONS.keys() - typed for key in OPTIONS[name][0]]
        pairs = rf"(?:{'|'.join(untouched)}|host\d+|Datum): [^\r\n,}}#]*[^\s,}}#]"
        kept = re.findall(rf"# c[\d-]+|{pairs}", records[place])
        assert re.search(".*".join(map(re.escape, kept)), new[len(head) : -len(tail)], re.DOTALL), text
        assert "\r" not in text or not re.search(r"(?<!\r)\n", new)

        removed = remove_record(Change(Workspace(tmp_path)), chosen)
        del expected[place], records[place]
        assert rows(removed) == expected, text
        assert all(record in removed.document.text for record in records), text
        assert not records or removed.document.text.count("# nad") == text.count("# nad"), text
