import base64
import gzip
import io
import json
import zipfile

import pytest

from cookpub.importers.apps import archives
from harness import PIXEL, Notebook, files_in, write_file


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, json.dumps(member) if isinstance(member, dict) else member)
    return content.getvalue()


SCHEMA = {
    "@type": ["Recipe"],
    "name": "Bábovka",
    "recipeYield": ["4", "4 porce"],
    "totalTime": "PT1H30M",
    "recipeIngredient": ["## Těsto", "200 g mouky", "## Poleva", "1 lžíce cukru"],
    "recipeInstructions": [
        {
            "@type": "HowToSection",
            "itemListElement": [{"@type": "HowToStep", "text": "<p>Míchej &amp; peč.</p>"}, "Polij."],
        }
    ],
}
PAPRIKA = {
    "name": "Bábovka",
    "servings": "4",
    "ingredients": "Těsto:\r\n200 g mouky\r\n\r\n**Poleva**\r\n1 lžíce cukru",
    "directions": "1. Míchej & peč.\n\n2. Polij.",
    "photo_data": base64.b64encode(PIXEL).decode(),
}
MEALIE = {
    "name": "Bábovka",
    "slug": "x",
    "recipeServings": 4.0,
    "recipeIngredient": [
        {"title": "Těsto", "quantity": 200.0, "unit": {"name": "g"}, "food": {"name": "mouky"}},
        {"title": "Poleva", "quantity": 1, "note": "1 lžíce cukru", "food": None},
    ],
    "recipeInstructions": [{"text": "Míchej & peč."}, {"text": "Polij."}],
}
TANDOOR = {
    "name": "Bábovka",
    "servings": 4,
    "steps": [
        {
            "instruction": "Míchej & peč.\n\nPolij.",
            "ingredients": [
                {"is_header": True, "note": "Těsto"},
                {"amount": 200.0, "unit": {"name": "g"}, "food": {"name": "mouky"}},
                {"is_header": True, "note": "Poleva"},
                {"amount": 1.0, "unit": {"name": "lžíce"}, "food": {"name": "cukru"}},
            ],
        }
    ],
}
EXPORTS = {
    "nextcloud.zip": zipped(
        {"B/recipe.json": {"@graph": [{"@type": "WebPage"}, SCHEMA]}, "B/full.jpg": PIXEL}
    ),
    "x.paprikarecipes": zipped(
        {"B.paprikarecipe": gzip.compress(json.dumps(PAPRIKA).encode()), "__MACOSX/._B.json": "x"}
    ),
    "x.paprikarecipe": gzip.compress(json.dumps(PAPRIKA).encode()),
    "mealie.zip": zipped({"r/b/b.json": MEALIE, "r/b/images/original.webp": PIXEL, "r/.DS_Store": "x"}),
    "tandoor.zip": zipped({"1.zip": zipped({"recipe.json": TANDOOR, "image.png": PIXEL})}),
}
NOTE = """\
# Bábovka

![](../assets/babovka/photo.png)

## Suroviny

### Těsto

- 200 g mouky

### Poleva

- 1 lžíce cukru

## Postup

1. Míchej & peč.
2. Polij.
"""


@pytest.mark.parametrize("name", EXPORTS)
def test_every_format_gives_the_same_note(book, tmp_path, name):
    export = write_file(tmp_path / name, EXPORTS[name])
    assert book.json("import", export)["skipped"] == []
    shown = book.json("show", "babovka")
    assert (shown["body"], shown["fields"]["servings"]) == (NOTE, "4")
    assert book.files()["cook/assets/babovka/photo.png"] == PIXEL
    assert book.json("import", export)["status"] == "unchanged"
    book.run("undo")
    assert book.files() == {}


def test_one_bad_recipe_is_reported_and_no_member_becomes_a_path(book, tmp_path):
    members = {
        "../../good.json": SCHEMA,
        "bad.json": "{",
        "none.json": {"a": 1},
        "x.paprikarecipe": "no gzip",
        "y.zip": "no zip",
    }
    members |= {
        "untitled.json": {"@type": "Recipe", "name": {"odd": []}, "recipeIngredient": 5},
        "deep.json": "[" * 99_999,
    }
    result = book.json("import", write_file(tmp_path / "in/a/export.zip", zipped(members)))
    assert (len(result["imported"]), len(result["skipped"])) == (1, 6)
    assert list(files_in(tmp_path / "in")) == ["a/export.zip"]
    assert book.json("show", "babovka")["fields"]["total_time"] == "1 h 30 min"


def test_archives_past_a_limit_are_refused_whole(book, tmp_path, monkeypatch):
    def reason(members):
        return book.error("import", write_file(tmp_path / "x.zip", zipped({"a.json": SCHEMA, **members})))[
            "message"
        ]

    assert "2 deep" in reason({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped({})})})})
    assert "limit of 200 MB" in reason({f"{number}.txt": bytes(2**26) for number in range(4)})
    monkeypatch.setattr(archives, "MAX_MEMBERS", 3)
    assert "more than 3 files" in reason({"b.zip": zipped({"c": "", "d": ""})})


def test_imported_text_stays_text(book, tmp_path):
    nasty = "&lt;b&gt;x&lt;/b&gt; ![i](http://example.org/i.png) [[other]] 2*3*4 %% c %%"
    recipe = {
        "@type": "Recipe",
        "name": "A &lt;i&gt;",
        "recipeIngredient": ["# 1 egg"],
        "recipeInstructions": [nasty, "--- <script>x()</script>"],
    }
    book.run("import", write_file(tmp_path / "r.json", json.dumps(recipe)))
    assert book.json("list")[0]["title"] == "A <i>"
    book.run("export", tmp_path / "site")
    article = (tmp_path / "site/recepty/a-i.html").read_text().partition("<article")[2]
    for text in ("&lt;b&gt;x&lt;/b&gt;", "[[other]] 2*3*4 %% c %%", "# 1 egg", "---"):
        assert text in article
    assert not any(markup in article for markup in ("<b>", "<img", "<hr", "x()", "<h1", "<i>"))


def round_trip(book, tmp_path):
    """The recipe files of an export, and of an export of its import."""
    other = Notebook(tmp_path / "other")
    book.run("export", tmp_path / "first", "--format", "jsonld")
    assert other.json("import", tmp_path / "first")["skipped"] == []
    other.run("export", tmp_path / "second", "--format", "jsonld")
    keys = ("name", "recipeIngredient", "recipeInstructions")
    return [
        {
            name: name.endswith(".jpg") or [json.loads(content)[key] for key in keys]
            for name, content in files_in(tmp_path / folder).items()
            if "/" in name
        }
        for folder in ("first", "second")
    ]


def test_what_is_exported_as_json_ld_comes_back_the_same(book, tmp_path):
    book.with_samples().run("attach", "gulas", book.write("cook/assets/gulas/kotlík.png", PIXEL))
    first, second = round_trip(book, tmp_path)
    assert first == second
    assert first["gulas/full.jpg"]
    assert [len(part) for part in first["gulas/recipe.json"][1:]] == [9, 4]


def test_the_corpus_recipes_come_back_the_same(book, tmp_path, corpus):
    book.run("import", corpus / "recipes")
    first, second = round_trip(book, tmp_path)
    assert {name: (first[name], second.get(name)) for name in first if first[name] != second.get(name)} == {}


@pytest.mark.parametrize(
    ("name", "recipes", "photos"),
    [("mealie", 3, 3), ("nextcloud", 3, 2), ("paprika", 5, 5), ("tandoor", 1, 1)],
)
def test_real_exports_import_scale_and_shop(book, corpus, name, recipes, photos):
    result = book.json("import", corpus / f"formats/exports/{name}.zip")
    assert (len(result["imported"]), result["skipped"]) == (recipes, [])
    assert sum("/assets/" in path for path in result["paths"]) == photos
    for slug in book.slugs("list"):
        plain, doubled = book.json("show", slug), book.json("show", slug, "--scale", "2")
        assert len(plain["ingredients"]) == plain["body"].count("\n- ") > 2
        assert "\n1. " in plain["body"]
        assert plain["body"] != doubled["body"]
        assert book.json("shop", "recipes", slug, code=3)["items"]
