"""What is in language/ decides how a line is read, and nothing in Python does."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import cookpub
from cookpub.language.vocabulary import words

# A meaning, a language, a recipe with a gap for each of the meaning's words, and the list that it gives.
LISTS = [
    ("joins.or", "cs", "- 200 ml mléka {} rostlinného mléka", "milk 200"),
    ("joins.or", "cs", "- 50 g másla {} 30 g sádla", "butter 50"),
    ("joins.or", "cs", "- 100 g rýže, {} kuskusu", "rice 100"),
    ("joins.or", "cs", "- 100 g rýže\n- {} 100 g kuskusu", "rice 100"),
    ("joins.or", "en", "- 50 g butter {} coconut oil", "butter 50"),
    ("joins.or", "zh", "- 黄油{}猪油 50 克", "butter 50"),
    ("joins.and", "cs", "- 100 g rýže {} 50 g másla", "rice 100, butter 50"),
    ("joins.and", "en", "- 100 g rice {} 50 g butter", "rice 100, butter 50"),
    ("joins.and", "zh", "- 大米 100 克{}黄油 50 克", "rice 100, butter 50"),
    ("joins.plus", "cs", "- 100 g másla {} 20 g na plech", "butter 120"),
    ("joins.plus", "en", "- 100 g butter {} 20 g for the tin", "butter 120"),
    ("lines.optional", "cs", "- 100 g rýže\n- 50 g másla ({})", "rice 100"),
    ("lines.optional", "cs", "- 100 g rýže\n- {} 50 g másla", "rice 100"),
    ("lines.optional", "en", "- 100 g rice\n- 50 g butter, {}", "rice 100"),
    ("lines.optional", "zh", "- 大米 100 克\n- 黄油 50 克（{}）", "rice 100"),
    ("joins.about", "cs", "- {} 100 g rýže", "rice 100"),
    ("joins.about", "cs", "- 2 hrnky ({} 400 g) rýže", "rice 400"),
    ("joins.about", "en", "- rice, {} 100 g", "rice 100"),
    ("joins.about", "zh", "- 大米{} 100 克", "rice 100"),
    ("joins.without", "cs", "- 100 g čokolády {} ořechů", "chocolate 100"),
    ("joins.without", "en", "- 100 g chocolate {} nuts", "chocolate 100"),
    ("qualities.tinned", "cs", "- 400 g rajčat ({})", "canned-tomatoes 400"),
    ("qualities.tinned", "cs", "- 400 g cizrny ({})", "chickpeas 400"),
    ("qualities.tinned", "en", "- 400 g {} chickpeas", "chickpeas 400"),
    ("qualities.tinned", "zh", "- 玉米粒（{}） 400 克", "sweetcorn 400"),
    ("headings.ingredients", "cs", "## {}\n- rýže\n## Jinak\n- máslo", "rice"),
    ("headings.ingredients", "en", "## {}\n- rice\n## Otherwise\n- butter", "rice"),
    ("headings.ingredients", "zh", "## {}\n- 大米\n## 其他\n- 黄油", "rice"),
    *[
        (f"headings.{kind}", language, f"- 100 g {rice}\n## {{}}\n- {butter}", "rice 100")
        for kind in ("method", "aside")
        for language, rice, butter in [
            ("cs", "rýže", "másla"),
            ("en", "rice", "butter"),
            ("zh", "大米", "黄油"),
        ]
    ],
]


@pytest.mark.parametrize(("meaning", "language", "body", "expected"), LISTS)
def test_all_words_of_one_meaning_give_the_same_list(book, meaning, language, body, expected):
    notebook, lists = cookpub.Notebook(book.root), {}
    body = body if body.startswith("#") else f"## {words('headings.ingredients', language)[0]}\n{body}"
    folder = book.root / "cook/recepty"
    folder.mkdir(parents=True, exist_ok=True)
    for number, word in enumerate(word.rstrip("*") for word in words(meaning, language)):
        (folder / f"r{number}.md").write_text(f"---\ntype: recept\n---\n{body.format(word)}\n", "utf-8")
        items = notebook.shop.recipes([f"r{number}"]).as_json()["items"]
        lists[word] = [(item["name"], item["food"], (item["quantity"] or {}).get("value")) for item in items]
    first = next(iter(lists.values()))
    assert lists == dict.fromkeys(lists, first)
    assert ", ".join(f"{food} {value or ''}".strip() for _, food, value in first) == expected


GERMAN = {
    "joins": "or: oder\nand: und\nabout: etwa\n",
    "units": "tbsp: EL\n",
    "headings": "ingredients: Zutaten\n",
    "foods": "butter: Butter\noil: Öl\nsalt: Salz\n",
}
READING = """
import json
import cookpub
from cookpub.foods.catalogue import load_foods
from cookpub.recipes.reader import read_ingredients

found = read_ingredients("## Zutaten\\n- 2 EL Butter oder Öl\\n- etwa 5 g Salz\\n", load_foods())
print(json.dumps([cookpub.__file__, [[str(i.quantity), i.unit, i.food, i.alternatives] for i in found]]))
"""


def test_a_new_language_needs_no_python(tmp_path):
    package = tmp_path / "cookpub"
    shutil.copytree(Path(cookpub.__file__).parent, package, ignore=shutil.ignore_patterns("web"))

    def read():
        done = subprocess.run([sys.executable, "-c", READING], cwd=tmp_path, capture_output=True, check=True)
        path, found = json.loads(done.stdout)
        assert Path(path).parent == package
        return found

    german = [["2", "tbsp", "butter", [["Butter", "butter"], ["Öl", "oil"]]], ["5", "g", "salt", []]]
    assert read()[0][1:] == ["pcs", None, []]
    (package / "language/de").mkdir()
    for topic, rows in GERMAN.items():
        (package / f"language/de/{topic}.txt").write_text(rows, "utf-8")
    assert read() == german
