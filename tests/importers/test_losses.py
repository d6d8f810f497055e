import json
import zipfile

import pytest

from harness import write_file

SCHEMA = {"@type": "Recipe", "name": "A"}
MEALIE = {"name": "A", "recipe_ingredient": []}
EGG = {"food": {"name": "egg", "plural_name": "eggs"}}
SALT = {"food": {"name": "salt"}, "amount": 1, "no_amount": True}
MARKDOWN = "See [this](https://example.org):\n\n- a\n- b\n\n| x | y |\n|---|---|\n| 1 | 2 |"
INDENTED = (
    "1. See [this](https://example.org):\n\n   - a\n   - b\n\n   | x | y |\n   |---|---|\n   | 1 | 2 |\n"
)
STEPS = [{"position": 2, "item": {"@id": "#b"}}, {"position": 1, "item": {"text": "Mix."}}]
SUGAR = {"value": "3/4", "name": "sugar", "unitCode": "G21"}
NAMED = {"name": "Dough", "instruction": "Mix.", "time": 5, "ingredients": [EGG | {"amount": 2}]}
UNNAMED = {"instruction": "Add {{ ingredients[0].amount }} salt.", "ingredients": [SALT]}
TANDOOR = {"name": "A", "steps": [NAMED, UNNAMED]}
PAPRIKA = {"name": "A", "ingredients": "Salt to taste:\n1 egg", "directions": "Add the following:\nRest."}
CASES = [
    (TANDOOR | {"steps": [NAMED | {"instruction": "Beat {{ ingredients[0].numeric_amount }}."}]}, "Beat 2."),
    (
        MEALIE | {"recipe_ingredient": [{"quantity": 0, "unit": {"name": "cup"}, "food": {"name": "salt"}}]},
        "- salt\n",
    ),
    (
        SCHEMA | {"recipeInstructions": ["See [this](https://example.org/a_b) <now>."]},
        "See [this](https://example.org/a_b) \\<now>.",
    ),
    (SCHEMA | {"recipeIngredient": ["1 #r/99"]}, "- 1 #r/99\n"),
    (SCHEMA | {"recipeIngredient": ["50 g rozinek", "3 banány"], "recipeInstructions": []}, "## Suroviny\n"),
    (SCHEMA | {"recipeIngredient": ["3 vejce", "50 g cukru"], "recipeInstructions": "Utrit."}, "## Postup\n"),
    (
        SCHEMA | {"recipeIngredient": ["2 plátanos", "1 chorizo"], "recipeInstructions": "Freír."},
        "## Method\n",
    ),
    (SCHEMA | {"recipeInstructions": {"0": "Mix.", "2": "Bake."}}, "1. Mix.\n2. Bake.\n"),
    (SCHEMA | {"recipeIngredient": {"0": "egg", "2": "salt"}}, "- egg\n- salt\n"),
    (SCHEMA | {"recipeIngredient": {"itemListElement": [SUGAR, "egg"]}}, "- 3/4 cup sugar\n- egg\n"),
    ([SCHEMA | {"recipeInstructions": STEPS}, {"@id": "#b", "text": "Bake."}], "1. Mix.\n2. Bake.\n"),
    (SCHEMA | {"recipeYield": {"value": 2, "unitText": "loaves"}}, "servings: 2 loaves\n"),
    (SCHEMA | {"suitableForDiet": "https://schema.org/GlutenFreeDiet"}, "diet: gluten free\n"),
    (SCHEMA | {"keywords": ["Salt, Fat, Acid, Heat", "x"]}, "tags: [salt fat acid heat, x]\n"),
    (MEALIE | {"recipe_ingredient": [EGG | {"quantity": 2}]}, "- 2 eggs\n"),
    (MEALIE | {"recipe_instructions": [{"summary": "Dough", "text": "Mix."}]}, "1. **Dough** Mix.\n"),
    (MEALIE | {"recipe_instructions": [{"text": MARKDOWN}]}, INDENTED),
    (MEALIE | {"last_made": "2024-05-01T10:00:00Z"}, "last_made: 2024-05-01\n"),
    (MEALIE | {"comments": [{"text": "Good.", "user": {"username": "j"}}]}, "## Comments\n\nGood.\n"),
    ({"name": "A", "steps": [{"instruction": MARKDOWN}]}, INDENTED),
    (TANDOOR, "## Ingredients\n\n- salt\n\n### Dough\n\n- 2 eggs\n"),
    (TANDOOR, "1. Mix. (5 min)\n2. Add salt.\n"),
    (PAPRIKA, "- Salt to taste\n- 1 egg\n\n## Method\n\n1. Add the following:\n2. Rest.\n"),
    (PAPRIKA | {"source": "Jana", "source_url": "https://example.org"}, "source_name: Jana\n"),
    (PAPRIKA | {"name": ""}, "# a\n"),
    (PAPRIKA | {"ingredients": "1 onion <finely chopped>"}, "- 1 onion \\<finely chopped>\n"),
    (PAPRIKA | {"ingredients": "salt <a pinch>\negg <small>"}, "- salt \\<a pinch>\n- egg \\<small>\n"),
    (PAPRIKA | {"directions": "1. Add [recipe:Jam]\n2. Bake."}, "1. Add [Jam](jam.md)\n2. Bake.\n"),
    (MEALIE | {"recipe_instructions": [{"text": "<b>Cool</b> <overnight>"}]}, "1. Cool \\<overnight>\n"),
    (MEALIE | {"recipe_ingredient": [EGG | {"quantity": 0.0625}]}, "- 0.0625 egg\n"),
    (MEALIE | {"recipe_ingredient": [EGG | {"quantity": 0.0004}]}, "- 0.0004 egg\n"),
    (MEALIE | {"recipe_ingredient": [EGG | {"quantity": 1 / 3}]}, "- 0.333 egg\n"),
    (SCHEMA | {"recipeIngredient": ["1<sup>1</sup>/<sub>2</sub> cups milk"]}, "- 1 1/2 cups milk\n"),
    (SCHEMA | {"recipeIngredient": ["<del>2</del> 3 eggs"]}, "- ~~2~~ 3 eggs\n"),
    (SCHEMA | {"recipeIngredient": ['<span class="x">1 <small>big</small> egg']}, "- 1 big egg\n"),
    (SCHEMA | {"recipeInstructions": "<ol><li>Heat to 180<li>Bake.</ol>"}, "1. Heat to 180\n2. Bake.\n"),
]


@pytest.mark.parametrize(("data", "expected"), CASES)
def test_json_is_read_as_meant(book, tmp_path, data, expected):
    book.run("import", write_file(tmp_path / "a.json", json.dumps(data)))
    note = book.read("cook/recepty/a.md")
    assert expected in note
    assert "<!--" not in note


def test_a_sub_recipe_is_expanded_under_a_prefix_and_nutrition_is_stated(book, tmp_path):
    pesto = {"name": "Pesto", "slug": "pesto", "recipe_ingredient": ["50 g basil"]}
    lines = [{"quantity": 2, "referenced_recipe": pesto}]
    data = MEALIE | {"recipe_ingredient": lines, "nutrition": {"calories": "300", "fatContent": "7"}}
    book.run("import", write_file(tmp_path / "a.json", json.dumps(data)), "--prefix", "m")
    assert "- 2 [Pesto](m-pesto.md)\n" in book.read("cook/recepty/m-a.md")
    facts = book.run("facts", "m-a").out
    assert "100 g basil" in facts
    assert "300 kcal, 7 g fat" in facts


def test_namesakes_in_one_export_all_come_in_once(book, tmp_path):
    with zipfile.ZipFile(tmp_path / "my.zip", "w") as archive:
        for step in ("Bake.", "Fry.", "Steam."):
            archive.writestr(f"{step}json", json.dumps(PAPRIKA | {"directions": step}))
        archive.writestr("copy.json", json.dumps(PAPRIKA | {"directions": "Fry."}))
    assert "another recipe has its name, so it is `a-2`" in str(book.json("import", tmp_path / "my.zip"))
    book.run("import", tmp_path / "my.zip")
    steps = {each["slug"]: book.json("show", each["slug"])["body"].split()[-1] for each in book.json("list")}
    assert steps == {"a": "Bake.", "a-2": "Fry.", "a-3": "Steam."}


@pytest.mark.parametrize("number", [34, "34"])
def test_nextcloud_names_a_sub_recipe_by_its_number(book, tmp_path, number):
    dough = SCHEMA | {"id": number, "name": "Pizza dough", "recipeIngredient": ["300 g flour"]}
    write_file(tmp_path / "in/Pizza dough/recipe.json", json.dumps(dough))
    write_file(tmp_path / "in/A/recipe.json", json.dumps(SCHEMA | {"recipeIngredient": ["1 #r/34", "1 egg"]}))
    book.run("import", tmp_path / "in")
    assert "- 1 [Pizza dough](pizza-dough.md)\n" in book.json("show", "a")["body"]
    assert "gluten" in str(book.json("facts", "a")["allergens"])
    assert {each["reason"][:16] for each in book.json("import", tmp_path / "in")["skipped"]} == {
        "already imported"
    }


def test_links_follow_a_clash(book, tmp_path):
    for folder in "ab":
        write_file(tmp_path / f"in/{folder}/pesto.md", f"# Pesto {folder}\n")
    write_file(tmp_path / "in/a/pasta.md", "---\nrelated: pesto\n---\n[[pesto]] [other](../b/pesto.md)\n")
    book.run("import", tmp_path / "in")
    shown = book.json("show", "pasta")
    assert (shown["body"], shown["fields"]["related"]) == (
        "[[a-pesto]] [other](../b/b-pesto.md)\n",
        "a-pesto",
    )


def test_cooklang_signs_leave_the_name(book, tmp_path):
    book.run("import", write_file(tmp_path / "a.cook", "Mix @-oil and @+flour{2%g}."))
    assert "- oil\n- 2 g flour\n\n## Method\n\n1. Mix oil and flour.\n" in book.read("cook/recepty/a.md")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{"recipes": [], "recipes_ingredients": []}', "export the recipes"),
        ("[" + "{}," * 6_000_000 + "{}]", "far more JSON values"),
    ],
    ids=["backup", "empty objects"],
)
def test_a_refused_archive_says_why(book, tmp_path, content, reason):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("database.json", content)
    assert reason in book.error("import", tmp_path / "a.zip")["message"]
