"""An amount reads the same wherever it is written."""

from fractions import Fraction

import pytest

from cookpub.language.tokens import is_han
from cookpub.language.vocabulary import meanings, words
from cookpub.quantities.amounts import Amount
from harness import write_file

GRAMS = {"mg": "0.001", "g": 1, "dkg": 10, "kg": 1000, "oz": "28.35", "lb": "453.6", "liang": 50, "jin": 500}
# Every word for a weight, and every word for a number.
CASES = {
    f"5 {form}": 5 * Fraction(size)
    for unit, size in GRAMS.items()
    for entry in words(f"units.{unit}")
    for form in entry.split("/")
} | {
    f"{word}斤" if is_han(word) else f"{word} kg": Fraction(value) * (500 if is_han(word) else 1000)
    for value, row in meanings("numbers").items()
    if value[0] in "123456789"
    for word in row
}
CASES |= {
    "1,000 g": 1000, "1.500 g": 1500, "1 500 g": 1500, "1\xa0250 g": 1250, "1,250 kg": 1250, "1.250 kg": 1250,
    "14.175 g": Fraction("14.175"), "0,125 g": Fraction(1, 8), "7,5 g": Fraction(15, 2), "250g": 250,
    "1/2 kg": 500, "½ kg": 500, "1 1/2 kg": 1500, "1½ kg": 1500, "1 两": 50, "půl kila": 500,
    "kilo a půl": 1500, "dvacet pět deka": 250, "one and a half pounds": Fraction("680.4"), "三两": 150,
}  # fmt: skip
# Names of nothing in particular, so that no two are merged.
NAMES = [f"xq{first}{second}z" for first in "bcdfghjklm" for second in "abcdefghijklmnopqrstuvwxyz"][
    : len(CASES)
]
LINES = [f"{amount} {name}" for amount, name in zip(CASES, NAMES, strict=True)]


def grams(value, unit):
    return Amount(Fraction(value), unit).to("g")


def of_items(items):
    return {item["name"]: grams(**item["quantity"]) for item in items if item["quantity"]}


def on_the_shelf(book):
    return {row["slug"]: row["grams_left"] for row in book.json("tea", "shelf")}


def in_a_recipe(book):
    book.add("r", "## Suroviny\n\n" + "".join(f"- {line}\n" for line in LINES))
    lines = book.json("show", "r")["ingredients"]
    return {line["name"]: grams(line["quantity"], line["unit"]) for line in lines if line["unit"]}


def in_the_pantry(book):
    return of_items(book.json("pantry", "add", *LINES, "--zone", "ambient")["items"])


def on_the_list(book):
    return of_items(book.json("shop", "add", *LINES)["items"])


def on_a_receipt(book):
    return of_items(book.json("buy", *LINES)["record"]["items"])


def in_a_teas_header(book):
    for amount, name in zip(CASES, NAMES, strict=True):
        book.write(f"cook/caj/{name}.md", f"---\ntype: caj\ngrams: {amount}\n---\n")
    return on_the_shelf(book)


def on_a_receipt_of_tea(book):
    for name in NAMES:
        book.write(f"cook/caj/{name}.md", "---\ntype: caj\n---\n")
    book.run("buy", *LINES)
    return on_the_shelf(book)


def in_a_sheet(book):
    rows = "".join(f"{name};{amount}\n" for amount, name in zip(CASES, NAMES, strict=True))
    sheet = write_file(book.root.parent / "teas.csv", f"Čaj;Hmotnost\n{rows}")
    book.run("import", sheet)
    return on_the_shelf(book)


def as_a_brews_leaf(book):
    for amount, name in zip(CASES, NAMES, strict=True):
        book.write(f"cook/caj/{name}.md", "---\ntype: caj\n---\n")
        book.run("brew", name, "--leaf", amount)
    return {brew["slug"]: brew["leaf_g"] for brew in book.json("brews")}


@pytest.mark.parametrize(
    "surface",
    [
        in_a_recipe,
        in_the_pantry,
        on_the_list,
        on_a_receipt,
        on_a_receipt_of_tea,
        in_a_teas_header,
        in_a_sheet,
        as_a_brews_leaf,
    ],
)
def test_an_amount_reads_the_same_on_every_surface(book, surface):
    found = surface(book)
    read = {amount: float(found.get(name) or 0) for amount, name in zip(CASES, NAMES, strict=True)}
    assert read == pytest.approx({amount: float(value) for amount, value in CASES.items()}, abs=0.001)
