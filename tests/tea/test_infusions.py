"""A temperature and a note for each infusion, and what `brew` warns of."""

import sqlite3
from contextlib import closing

import pytest

from cookpub import Notebook
from cookpub.tea.temperatures import parse_temperatures


@pytest.fixture
def tea(book, on):
    on("2026-12-25")
    book.add("a", "text\n", "--set", "price=100 Kč", "--set", "grams=50", type="caj")
    return book


@pytest.mark.parametrize(
    ("text", "temps"),
    [
        ("60,70,80", [60, 70, 80]),
        ("92,5", [92.5]),
        ("92,5 °C", [92.5]),
        ("92,50", [92.5]),
        ("92,25 °C", [92.25]),
        ("205,50", [96]),
        ("92/50", [92, 50]),
        ("[92, 50]", [92, 50]),
        ("60,50", [60, 50]),
        ("90,80", [90, 80]),
        ("92,5,95", [92.5, 95]),
        ("90,92,5", [90, 92.5]),
        ("92,5; 95,5", [92.5, 95.5]),
        ("205F,200F", [96, 93]),
        ("205,200", [96, 93]),
        ("95,140F", [35, 60]),
        ("60/70/80 °C", [60, 70, 80]),
        ("60 °C → 70 °C", [60, 70]),
        ("60 70 80", [60, 70, 80]),
        ("60, pak 80", [60, 80]),
        ("60度，70度、80℃", [60, 70, 80]),
        ("95 °C / 203 °F", [95]),
        ("80, 5C", [80, 5]),
        ("100,100", [100, 100]),
    ],
)
def test_temperatures_as_people_write_them(text, temps):
    assert list(map(float, parse_temperatures(text))) == temps


@pytest.mark.parametrize(
    "text", ["80-85", "60,,70", "60,hot", "95,100,105", "92, 5", "6070", "60," * 51, "-5"]
)
def test_unclear_temperatures_are_refused(text):
    with pytest.raises(ValueError, match="write"):
        parse_temperatures(text)


def test_temperatures_repeat_and_steep_notes_do_not(tea):
    notes = ("--steep-note", 3, "hořký: moc", "--steep-note", 1, "sladký")
    assert not tea.run("brew", "a", "--temp", "60,70,80", "--steeps", "60,20,40", *notes).err
    tea.run("brew", "a")
    assert [
        (each["number"], each["temp_c"], each["temps_c"], each["steep_notes"]) for each in tea.json("brews")
    ] == [
        (1, 60, [60, 70, 80], {"1": "sladký", "3": "hořký: moc"}),
        (2, 60, [60, 70, 80], {}),
    ]
    out = tea.run("brews").out
    assert "  1  2026-12-25  -      60/70/80 °C, steeps 1:00,20,40" in out and "infusion 3: hořký: moc" in out
    with closing(sqlite3.connect(tea.root / ".cookpub/cook.db")) as database:
        row = database.execute("select number, temp_c, temps_c, steep_notes from brews").fetchone()
    assert row == (1, 60, "[60, 70, 80]", '{"1": "sladký", "3": "hořký: moc"}')


def test_python_takes_lists_and_a_mapping(tea):
    brew = Notebook(tea.root).brew("a", temp=[80, 5, "92,5"], steep_note={2: "x"}).value.brew
    assert (brew.temps_c, brew.steep_notes) == ([80, 5, 92.5], {"2": "x"})


def test_what_has_no_steep_is_kept_and_told(tea):
    written = tea.json("brew", "a", "--temp", "60,70,80", "--steeps", "60,20", "--steep-note", 4, "x")
    assert written["warnings"] == [
        "There are 3 temperatures, but only 2 steeps.",
        "There is a note on infusion 4, but only 2 steeps.",
    ]
    assert written["brew"]["temps_c"] == [60, 70, 80]
    for notes in ((0, "x"), (51, "x"), ("x", 1), (1, "a", "--steep-note", 1, "b")):
        assert tea.error("brew", "a", "--steep-note", *notes)["code"] == "bad_field"


@pytest.mark.parametrize(
    "written",
    [
        "teploty: 60/70 °C\n  nálevy: 60 20 40\n  poznámky k nálevům: {2. nálev: sladký}",
        "temp: [60, 70]\n  steeps: [60, 20, 40]\n  steep_notes: [~, sladký]",
        "nálevy:\n  - {čas: 1 min, teplota: 60}\n  - {čas: 20, teplota: 70, poznámka: sladký}\n  - 40",
        "temp: 60,70\n  infusions: [60, {time: 20, note: sladký}, {time: 40}]",
    ],
)
def test_infusions_written_by_hand(book, written):
    book.write("cook/caj/a.md", f"---\ntype: caj\nbrews:\n- {written}\n---\n")
    book.run("validate")

    def infusions():
        [brew] = book.json("brews")
        return brew["temps_c"], brew["steeps_s"], brew["steep_notes"]

    assert infusions() == ([60, 70], [60, 20, 40], {"2": "sladký"})
    book.run("brew", "a", "--amend", 1, "--steeps", "60,25,40,90", "--steep-note", 3, "řasa", "--yes")
    assert infusions() == ([60, 70], [60, 25, 40, 90], {"2": "sladký", "3": "řasa"})
    book.run("brew", "a", "--amend", 1, "--temp", "65,75,85", "--steep-note", 2, "", "--yes")
    assert infusions() == ([65, 75, 85], [60, 25, 40, 90], {"3": "řasa"})
    book.run("brew", "a", "--amend", 1, "--temp", "", "--steep-note", 3, "", "--yes")
    assert infusions() == ([], [60, 25, 40, 90], {})
    book.run("validate")


@pytest.mark.parametrize(
    "written",
    [
        "steep_notes: good",
        "steep_notes: {2-3: good}",
        "steeps: [{temp: 60}]",
        "steeps: [5, {time: 5, temp: 60}]",
    ],
)
def test_infusions_that_cannot_be_read_are_named(book, written):
    book.write("cook/caj/a.md", f"---\ntype: caj\nbrews:\n- {written}\n---\n")
    assert [each["line"] for each in book.json("validate", code=1)["problems"]] == [4]


def test_more_leaf_than_is_left_is_a_warning(tea):
    assert tea.json("brew", "a", "--leaf", 7)["warnings"] == []
    [warning] = tea.json("brew", "a", "--leaf", 70)["warnings"]
    assert "70 g, but only 43 g" in warning and "--amend 2" in warning
    assert tea.json("brew", "a", "--amend", 2, "--leaf", 43, "--yes")["warnings"] == []
    assert "only 7 g" in tea.json("brew", "a", "--amend", 1, "--leaf", 8, "--yes")["warnings"][0]


def test_leaf_is_held_to_what_was_left_at_the_time(tea):
    tea.run("brew", "a", "--leaf", 5)
    tea.run("tea", "finish", "a")
    assert tea.json("brew", "a", "--amend", 1, "--leaf", 7, "--yes")["warnings"] == []
    tea.run("buy", "20 g a=200")
    assert "only 20 g" in tea.json("brew", "a", "--leaf", 21)["warnings"][0]
    tea.run("brew", "a", "--amend", 2, "--leaf", 5, "--yes")
    tea.run("brew", "a", "--remove", 1, "--yes")
    assert [(each["cost"], each["grams_left"]) for each in tea.json("brews")] == [(50, 15)]


def test_a_brew_is_never_ahead_and_a_cooking_at_most_a_year(tea):
    tea.add("b")
    tea.run("brew", "a")
    tea.run("cooked", "b", "--date", "25.12.2027")
    for amend in ((), ("--amend", 1, "--yes")):
        for command, slug, day in (
            ("brew", "a", "1.1.2062"),
            ("brew", "a", "zítra"),
            ("cooked", "b", "1.1.2028"),
        ):
            assert tea.error(command, slug, "--date", day, *amend)["code"] == "bad_date"


def test_a_span_of_days_keeps_numbers_and_has_its_own_best(tea):
    for day, rating in (("dnes", 2), ("1.12.2026", 5), ("včera", 3)):
        tea.run("brew", "a", "--date", day, "--rating", rating, "--leaf", 5)

    def found(*options):
        return [(each["number"], each["rating"], each["cost"]) for each in tea.json("brews", *options)]

    assert found("--since", "včera") == [(2, 3, 10), (3, 2, 10)]
    assert found("--until", "včera") == [(1, 5, 10), (2, 3, 10)]
    assert found("--since", "včera", "--best") == [(2, 3, 10)]
    assert tea.run("brews", "--since", "zítra")[1:] == ("", "No brews in those days.\n")
    tea.run("brews", "--since", "dnes", "--until", "včera", code=2)


@pytest.mark.parametrize(
    ("temp", "steeps", "temps", "warning"),
    [
        ("92,50", "30", [92.5], None),
        ("92,50", "30,40", [92.5], "is read as one temperature, 92.50. For two, write 92/50."),
        ("92,75", "30,40", [92, 75], "is read as two temperatures, 92/75. For one, write 92.75."),
        ("60,70", "", [60, 70], "is read as two temperatures, 60/70. For one, write 60.70."),
        ("60,70", "30,40", [60, 70], None),
        ("92/75", "30,40", [92, 75], None),
    ],
)
def test_a_comma_that_could_mean_either_is_explained(tea, temp, steeps, temps, warning):
    for correction in ((), ("--amend", "last", "--yes", "--rating", 4)):
        written = tea.json("brew", "a", "--temp", temp, "--steeps", steeps, *correction)
        assert written["brew"]["temps_c"] == temps
        assert written["warnings"] == ([f"--temp {temp} {warning}"] if warning else [])
