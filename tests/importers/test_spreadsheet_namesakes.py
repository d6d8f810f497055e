import random

import pytest

ROWS = [
    "Sencha;2023;Meetea;1",
    "Sencha;2024;Meetea;2",
    "Sencha;2024;Amana;3",
    "Assam;;;4",
    "Assam;;;5",
    "Sencha 2023;;;6",
]


def sheet(rows):
    return "\n".join(["Název;Rok;Obchod;Cena", *rows])


def prices(book):
    return {slug: book.json("show", slug)["fields"].get("price") for slug in book.slugs("list")}


def test_slugs_do_not_depend_on_the_order_of_rows(book, bring):
    found = []
    for rows in (ROWS, ROWS[::-1]):
        bring(sheet(rows))
        found.append(prices(book))
        book.run("undo")
    assert found[0] == found[1]
    assert sorted(found[0].values()) == list("123456")
    assert {slug: price for slug, price in found[0].items() if slug.startswith("sencha")} == {
        "sencha-2023-meetea": "1", "sencha-2024-meetea": "2", "sencha-amana": "3", "sencha-2023": "6",
    }  # fmt: skip


@pytest.mark.parametrize("seed", range(5))
def test_a_growing_and_shuffled_sheet_adds_each_row_once(book, bring, seed):
    chance = random.Random(seed)
    rows = chance.sample(ROWS, len(ROWS))
    for count in range(1, len(rows) + 1):
        assert len(bring(sheet(chance.sample(rows[:count], count)))["imported"]) == 1
    assert sorted(prices(book).values()) == list("123456")
    assert all(bring(sheet([row]))["status"] == "unchanged" for row in rows)


def test_a_tea_that_was_used_and_edited_is_still_known(book, bring):
    bring(sheet(ROWS[:2]))
    book.run("brew", "sencha-2023", "--leaf", "5g")
    book.run("rename", "sencha-2023", "stara")
    book.run("edit", "sencha-2024", "--title", "Nová", "--set", "price=9", "--yes")
    result = bring(sheet(ROWS[:2]))
    assert result["status"] == "unchanged"
    assert [each["reason"].split(";")[0] for each in result["skipped"]] == [
        "already imported as `stara`.",
        "already there as `sencha-2024`, which differs in price and stays as it is",
    ]


def test_a_vendor_that_was_respelled_makes_no_second_tea(book, bring):
    content = "Název;Obchod;Cena;Koupeno\nA;Metea;5;1.2.2024\n"
    bring(content)
    book.run("edit", "a", "--set", "vendor=Meetea", "--yes")
    assert bring(content)["status"] == "unchanged"


def test_a_repeated_row_and_a_taken_slug_are_reported(book, bring):
    book.add("chai")
    result = bring("Název\nA\nA\nChai\n")
    assert [(each["source"], each["reason"][:35]) for each in result["skipped"]] == [
        ("s.csv, row 3", "is the same as s.csv, row 2."),
        ("s.csv, row 4", "cook/recepty/chai.md already exists"),
    ]


def test_a_respelled_vendor_is_known_after_other_corrections_too(book, bring):
    content = "Název;Druh;Obchod;Cena;Koupeno\nA;olong;Metea;5;1.2.2024\n"
    bring(content)
    book.run("edit", "a", "--set", "vendor=Meetea", "--set", "category=oolong", "--yes")
    assert bring(content)["status"] == "unchanged"


def test_a_row_that_may_be_in_twice_is_named(book, bring):
    bring(sheet(ROWS[:1]))
    assert bring(sheet(ROWS[:2]))["warnings"] == []
    assert bring(sheet([ROWS[1], "Sencha;2022;Meetea;1"]))["warnings"] == [
        "`sencha-2022` comes in beside `sencha`, since they differ in year. If they are the same, delete one."
    ]
