import sqlite3
from decimal import Decimal
from pathlib import Path

import pytest
import yaml

from cookpub.notebook.entry import Entry
from cookpub.quantities.money import parse_price
from cookpub.store.document import Document
from cookpub.tea.fields import Tea

REPOSITORY = Path(__file__).parents[2]


@pytest.fixture
def tea(book):
    book.add("sheng", "text\n", "--set", "price=890 Kč", "--set", "grams=100", type="caj")
    return book


def tea_at(book, path):
    return Tea.of(Entry.of(Document.parse(book.read(path), path)))


def test_best_gives_one_brew_for_each_vessel(tea):
    for vessel, rating in (("gaiwan", 5), ("mug", 2), ("Mug", 3)):
        tea.run("brew", "sheng", "--vessel", vessel, "--rating", rating)
    assert [(each["vessel"], each["rating"]) for each in tea.json("brews", "--best")] == [
        ("gaiwan", 5),
        ("Mug", 3),
    ]


def test_parameters_repeat_the_latest_brew_and_opinions_do_not(tea):
    opinion = ("--rating", 4, "--note", "a: b", "--date", "2.1.2020")
    tea.run("brew", "sheng", "--leaf", "5,5g", "--temp", "205", "--steeps", "10,15,1:30", *opinion)
    tea.run("brew", "sheng", "--leaf", "3", "--steeps", "10+5x3", "--date", "2020-01-01")
    tea.run("brew", "sheng")
    oldest, _, last = tea.json("brews", "sheng")
    assert oldest["steeps_s"] == [10, 15, 20]
    assert [last[key] for key in ("leaf_g", "temp_c", "steeps_s", "cost")] == [5.5, 96, [10, 15, 90], 48.95]
    assert last["water_ml"] is last["rating"] is last["note"] is None
    assert "steeps: [10, 15, '1:30']" in tea.read("cook/caj/sheng.md")
    assert "86 g left" in tea.run("brews").out


@pytest.mark.parametrize(
    "given", ["temp=hot", "temp=300", "temp=120C", "steeps=1:75", "steeps=5+5x999", "rating=6", "leaf=-5"]
)
def test_bad_values_are_refused_with_the_accepted_forms(tea, given):
    assert "write" in tea.error("brew", "sheng", f"--{given}")["message"]


def test_each_log_is_for_its_own_type(tea):
    assert tea.error("cooked", "sheng")["code"] == "wrong_type"


def test_an_unreadable_record_is_reported_and_hides_nothing(book):
    header = "type: caj\r\nBrews:\r\n  - {datum: 1.2.2020, teplota: 80 °C}\r\n  - temp: hot\r\n"
    book.write("cook/caj/a.md", f"---\r\n{header}---\r\n")
    assert [problem["line"] for problem in book.json("validate", code=1)["problems"]] == [5]
    book.run("brew", "a")
    assert [each["temp_c"] for each in book.json("brews")] == [None, 80, 80]


@pytest.mark.parametrize(
    ("text", "amount"),
    [("890,- Kč", "890"), ("$24.50", "24.50"), ("1 250,50 Kč", "1250.50"), ("$1,250", "1250")],
)
def test_prices_are_exact(text, amount):
    assert parse_price(text).amount == Decimal(amount)


def test_a_method_is_set_by_a_dotted_key(book):
    book.add("a", "text\n", "--set", "brewing.gongfu.temp=95", "--set", "year=old", type="caj")
    read = tea_at(book, "cook/caj/a.md")
    assert (read.methods["gongfu"].temp_c, read.year, read.read_keys) == (95, None, {"brewing"})


def test_real_tastings_give_their_parameters(book, corpus):
    book.run("import", corpus / "tea/puerh-wtf/tastings", "--type", "caj")
    book.run("validate")
    teas = [tea_at(book, each["path"]) for each in book.json("list")]
    assert len(teas) == 70
    assert all("brewing" in each.read_keys and 50 <= each.methods[""].temp_c <= 100 for each in teas)


def test_the_manual_and_the_canned_queries_work_on_the_samples(book):
    assert book.with_samples().follow((REPOSITORY / "docs/reference/tea.md").read_text()) == 10
    book.run("validate")
    book.run("build")
    queries = yaml.safe_load((REPOSITORY / "metadata.yml").read_text())["databases"]["cook"]["queries"]
    database = sqlite3.connect(book.root / ".cookpub/cook.db")
    names = ("best_brews", "tea_left", "brew_cost", "not_cooked_for_longest")
    best, left, cost, longest = (database.execute(queries[name]["sql"]).fetchall() for name in names)
    database.close()
    assert [row[1] for row in best if row[-1] == "da-hong-pao"] == ["gaiwan", "konvička", "hrnek"]
    assert left[0][:2] == ("Sencha asamushi", 38)
    assert ("Sencha asamushi", 33.6, "Kč", 3, "sencha-asamushi") in cost
    assert [row[-1] for row in longest[:3]] == ["kulajda", "svickova", "gulas"]
