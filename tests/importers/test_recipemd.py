import json
import re

import pytest

from cookpub.importers.recipemd import read_recipemd
from cookpub.quantities import units
from harness import PIXEL, REPOSITORY, write_file

PANCAKES = """# Lívance & *med*

Babiččiny, **nadýchané**.

*sladké, snídaně*

**1,5 kg, 4 porce**

---

- *250 g* mouky
- *.5 l* mléka

[pan]: https://example.org/pan

## Navrch

- *2* [jablka](jablka.md)

- skořice

---

Smíchej a peč na [pánvi][pan].

    odsazeno
"""


@pytest.mark.parametrize("saved", [PANCAKES, "\ufeff" + PANCAKES.replace("\n", "\r\n")])
def test_tags_yields_and_groups_are_kept(book, tmp_path, saved):
    [entry] = book.json("import", write_file(tmp_path / "livance.md", saved))["imported"]
    note = book.json("show", entry["slug"])
    assert (note["title"], sorted(note["tags"])) == ("Lívance & med", ["sladké", "snídaně"])
    assert (note["fields"]["servings"], note["fields"]["yield"]) == ("4", "1,5 kg")
    assert [(line["raw"], line["group"]) for line in note["ingredients"]] == [
        ("250 g mouky", None),
        ("0.5 l mléka", None),
        ("2 [jablka](jablka.md)", "Navrch"),
        ("skořice", "Navrch"),
    ]
    for kept in (
        "Babiččiny, **nadýchané**.",
        "[pánvi][pan].\n\n    odsazeno",
        "[pan]: https://example.org/pan",
    ):
        assert kept in note["body"]
    assert "500 g mouky" in book.run("show", entry["slug"], "--servings", "8").out
    assert len(book.json("shop", "recipes", entry["slug"], "--yes")["items"]) == 4


@pytest.mark.parametrize(
    "body",
    [
        "# Soup\n\n---\n\n- 2 onions\n- salt\n\n---\n\nBoil.\n",
        "# Soup\n\n---\n\n- mouka 200 g\n",
        "# Soup\n\n---\n\n## Ingredients\n\n- onions\n",
        "# Soup\n\n---\n\n- *2* onions\n\n## Method\n\n- boil\n",
        "# Soup\n\n---\n\n- *2* onions\n\nBoil them.\n",
        "# Soup\n\n---\n\n- *Tip* use onions\n",
        "# Soup\n\n---\n\n1. chop\n2. boil\n",
        "# Soup\n\nGood.\n\n---\n\n- Source: a friend\n",
        "# Soup\n\n```\n---\n```\n\n- *2* onions\n",
        "# Soup\n\n---\n",
        "# Soup\n\n---\n\n- call Jana\n- new pot\n",
        "# Soup\n\n---\n\n- *2019* first try\n- *3. 4. 2021* better\n",
    ],
)
def test_an_ordinary_note_keeps_its_body(book, tmp_path, body):
    book.run("import", write_file(tmp_path / "soup.md", body))
    assert book.json("show", "soup")["body"] == body


def test_no_real_note_is_taken_for_recipemd(corpus):
    notes = [place for folder in ("recipes", "tea") for place in (corpus / folder).rglob("*.md")]
    assert notes
    assert [place for place in notes if read_recipemd(place.read_text(errors="replace"))] == []


def test_examples_are_recognised_and_invalid_cases_are_not(corpus):
    folder = corpus / "formats/recipemd"
    examples, invalid = list(folder.glob("examples/*.md")), list(folder.rglob("*.invalid.md"))
    assert examples and invalid
    assert [place for place in examples + invalid if read_recipemd(place.read_text())] == examples


def expected_in(group, titles=()):
    """In our terms: one line without markup, a count in pcs, and nested groups as a path."""
    for item in group["ingredients"]:
        name = " ".join(re.sub(r"\]\([^)]*\)|[\[*]", "", item["name"]).split())
        amount = item["amount"]
        unit = amount and (units.CODES[amount["unit"]] if amount["unit"] else "pcs")
        yield name, amount and float(amount["factor"]), unit, " / ".join(titles) or None
    for inner in group["ingredient_groups"]:
        yield from expected_in(inner, (*titles, inner["title"]))


def test_valid_cases_match_but_for_those_in_the_manual(book, corpus):
    results = sorted((corpus / "formats/recipemd/testcases/cases").glob("*.json"))
    assert results
    differing = {}
    for number, result in enumerate(results):
        place, expected = result.with_suffix(".md"), list(expected_in(json.loads(result.read_text())))
        assert bool(read_recipemd(place.read_text())) == bool(expected), place
        [entry] = book.json("import", place, "--prefix", f"case{number}")["imported"]
        lines = book.json("show", entry["slug"])["ingredients"]
        found = [(line["name"], line["quantity"], line["unit"], line["group"]) for line in lines]
        if found != expected:
            differing[place.name] = [
                pair for pair in zip(found, expected, strict=False) if pair[0] != pair[1]
            ]
    manual = (REPOSITORY / "docs/reference/cooklang-recipemd.md").read_text()
    assert set(differing) == set(re.findall(r"^\| `(\w+\.md)`", manual, re.MULTILINE)), str(differing)


def test_a_lone_group_and_a_local_image_come_along(book, tmp_path):
    write_file(tmp_path / "in/cake.png", PIXEL)
    book.run(
        "import",
        write_file(tmp_path / "in/cake.md", "# Cake\n\n![](cake.png)\n\n---\n\n## Dough\n\n- *2* eggs\n"),
    )
    shown = book.json("show", "cake")
    assert (shown["assets"], shown["ingredients"][0]["group"]) == (["cook/assets/cake/cake.png"], "Dough")
