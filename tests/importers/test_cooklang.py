import re
import subprocess
from fractions import Fraction

import pytest
import yaml

from cookpub.quantities import units
from harness import PIXEL, REPOSITORY, write_file

BREAD = """---
title: Chléb
serves: 4
tags: [bread, slow]
source: {name: Babička, url: "https://example.org/bread"}
time: {prep: 20 min}
---

= Dough

Mix @rye flour{200%g}(sifted), @water{1/3%cup} and @salt{=1%tsp} in a #big bowl{}. -- a secret
Rest for ~rise{2%hours}. [- another secret -]

> Warm water helps.

== Finish ==

Add @rye flour{50%g}, more @salt, @cumin{to taste} and @./basics/Starter{30%g}.
"""


def imported(book, place):
    [entry] = book.json("import", place)["imported"]
    return book.json("show", entry["slug"])


@pytest.mark.parametrize("saved", [BREAD, "\ufeff" + BREAD.replace("\n", "\r\n")])
def test_a_recipe_becomes_a_plain_note(book, tmp_path, saved):
    write_file(tmp_path / "in/x.JPG", PIXEL)
    note = imported(book, write_file(tmp_path / "in/x.cook", saved))
    assert (note["title"], sorted(note["tags"])) == ("Chléb", ["bread", "slow"])
    assert (note["fields"]["servings"], note["fields"]["source"]) == ("4", "https://example.org/bread")
    assert "20" in note["fields"]["prep_time"]
    assert [(line["raw"], line["group"]) for line in note["ingredients"]] == [
        ("200 g rye flour, sifted", "Dough"),
        ("1/3 cup water", "Dough"),
        ("1 tsp salt (fixed amount)", "Dough"),
        ("50 g rye flour", "Finish"),
        ("cumin (to taste)", "Finish"),
        ("30 g [Starter](starter.md)", "Finish"),
    ]
    assert "Mix rye flour (200 g), water and salt in a big bowl. Rest for 2 hours." in note["body"]
    assert "Warm water helps." in note["body"]
    shown, _, comment = note["body"].partition("<!--")
    assert "secret" not in shown
    assert "\na secret\nanother secret\n" in comment
    assert PIXEL in book.files().values()
    assert "400 g rye flour" in book.run("show", note["slug"], "--scale", "2").out


def test_old_metadata_and_the_file_name_as_title(book, tmp_path):
    text = ">> servings: 2|4\n>> tags: quick, egg\nBoil @eggs{2} with @?vinegar{1%tsp}.\n"
    note = imported(book, write_file(tmp_path / "Soft Eggs.cook", text))
    assert (note["title"], note["fields"]["servings"]) == ("Soft Eggs", "2")
    assert sorted(note["tags"]) == ["egg", "quick"]
    assert [line["raw"] for line in note["ingredients"]] == ["2 eggs", "1 tsp vinegar, optional"]


def test_a_linked_photo_stays_out(book, tmp_path):
    place = write_file(tmp_path / "in/Eggs.cook", "Boil @eggs{2}.")
    place.with_suffix(".png").symlink_to(write_file(tmp_path / "private.png", PIXEL))
    imported(book, place)
    assert PIXEL not in book.files().values()


def test_broken_files_are_named_and_the_rest_come_in(book, tmp_path):
    write_file(tmp_path / "in/a.cook", "---\ntitle: Č\n---\nStir.\n\nAdd @milk{1/0%l}.")
    write_file(tmp_path / "in/b.cook", "---\ntags: [\n---\nStir.")
    write_file(tmp_path / "in/c.cook", "\n")
    write_file(tmp_path / "in/good.cook", "Boil @eggs{2}.")
    done = subprocess.run(book.command("import", tmp_path / "in"), capture_output=True, text=True)
    said = done.stdout + done.stderr
    assert book.slugs("list") == ["good"]
    assert re.search(r"a\.cook.*6.*Division by zero", said)
    assert "b.cook" in said and "is empty" in said
    assert "panicked" not in said and "Traceback" not in said


def test_real_recipes_import_scale_and_go_on_a_list(book, corpus):
    folder = corpus / "formats/cooklang-recipes"
    entries = book.json("import", folder)["imported"]
    assert sorted(entry["source"] for entry in entries) == sorted(map(str, folder.rglob("*.cook")))
    for entry in entries:
        note = book.json("show", entry["slug"])
        text = (folder / entry["source"]).read_text()
        lines = " ".join(line["raw"] for line in note["ingredients"])
        assert [word for word in re.findall(r"@(?:\./\w+/)?(\w+)", text) if word not in lines] == []
        assert re.search(r"^1\. \w", note["body"], re.MULTILINE)
        assert not set("@{}~") & set(note["body"])
        doubled = book.json("show", entry["slug"], "--scale", "2")["ingredients"]
        for before, after in zip(note["ingredients"], doubled, strict=True):
            if before["raw"][0].isdigit():
                factor = 1 if "(fixed amount)" in before["raw"] else 2
                assert after["quantity"] == pytest.approx(before["quantity"] * factor, rel=0.02), before
        assert book.json("shop", "recipes", entry["slug"], code=3)["items"]
    book.run("shop", "recipes", *(entry["slug"] for entry in entries), "--yes")
    assert "rice" in book.read("pantry/data/shopping.json")


def as_reported(item):
    """An expected ingredient in our terms: a count is in pcs, and a unit that we lack opens the name."""
    if item["quantity"] == "some":
        return item["name"], None, None
    if isinstance(item["quantity"], str):
        return item["name"], item["quantity"], item["units"]
    unit = units.CODES.get(item["units"])
    name = item["name"] if unit else f"{item['units']} {item['name']}".strip()
    return name, float(Fraction(item["quantity"])), unit or "pcs"


def test_canonical_ingredients_match_but_for_those_in_the_manual(book, corpus, tmp_path):
    cases = yaml.safe_load((corpus / "formats/cooklang-spec/tests/canonical.yaml").read_text())["tests"]
    for name, case in cases.items():
        write_file(tmp_path / f"in/{name}.cook", case["source"])
    slugs = {entry["source"]: entry["slug"] for entry in book.json("import", tmp_path / "in")["imported"]}
    differing = {}
    for name, case in cases.items():
        items = [item for step in case["result"]["steps"] for item in step if item["type"] == "ingredient"]
        slug = slugs.get(str(tmp_path / f"in/{name}.cook"))
        found = slug and [
            (line["name"], line["quantity"], line["unit"]) for line in book.json("show", slug)["ingredients"]
        ]
        if found != (expected := [as_reported(item) for item in items]):
            differing[name] = (found, expected)
    manual = (REPOSITORY / "docs/reference/cooklang-recipemd.md").read_text()
    assert set(differing) == set(re.findall(r"`(test[A-Z]\w+)`", manual)), str(differing)
