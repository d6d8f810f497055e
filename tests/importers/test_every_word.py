"""Every field of each exporter's schema holds its own word, which must reach the note or the report."""

import base64
import json
import re
from itertools import count, pairwise

import pytest

from harness import PIXEL, write_file

# A field is a name, with its own fields in braces, or in brackets if it is a list.
LABEL = "id group_id name slug"
NAMED = "id name plural_name description extras{key} aliases[name] created_at updated_at"
MEALIE = f"""id user_id group_id household_id name slug image recipe_servings recipe_yield_quantity
recipe_yield total_time prep_time cook_time perform_time description recipe_category[{LABEL}] tags[{LABEL}]
tools[{LABEL} on_hand] rating org_url date_added date_updated created_at updated_at last_made
recipe_ingredient[quantity unit{{{NAMED} fraction abbreviation plural_abbreviation use_abbreviation}}
food{{{NAMED} label_id label{{name color}}}} referenced_recipe{{id name slug description}} note is_food
disable_amount display title original_text reference_id]
recipe_instructions[id title summary text ingredient_references[reference_id]]
nutrition{{calories carbohydrate_content cholesterol_content fat_content fiber_content protein_content
saturated_fat_content sodium_content sugar_content trans_fat_content unsaturated_fat_content}}
settings{{public show_nutrition locked}} assets[name icon file_name] notes[title text] extras{{key}}
comments[id recipe_id text created_at updated_at user_id user{{id username admin full_name}}] new_field"""
TANDOOR = """name description keywords[name icon description created_at updated_at] working_time waiting_time
internal servings servings_text source_url nutrition{id carbohydrates fats proteins calories source}
steps[name instruction time order show_as_header show_ingredients_table ingredients[amount note order
always_use_plural_unit always_use_plural_food unit{name plural_name description}
food{name plural_name ignore_shopping supermarket_category{name}}]] new_field"""
PAPRIKA = """uid name ingredients directions description notes nutritional_info servings difficulty prep_time
cook_time total_time source source_url image_url photo photo_hash photo_large photo_url scale hash categories
rating in_trash is_pinned on_grocery_list created photos[name filename hash] new_field"""
SCHEMA = """@id id identifier name headline alternateName description text url image imageUrl printImage
keywords recipeCategory recipeCuisine recipeYield prepTime cookTime totalTime performTime cookingMethod
suitableForDiet estimatedCost tool[name] supply[name] author{name url email} dateCreated dateModified
datePublished inLanguage license isBasedOn video{name contentUrl} review[reviewBody] publisher{name}
aggregateRating{ratingValue ratingCount} recipeIngredient[value unitText name description]
recipeInstructions[name itemListElement[name text url image]] nutrition{calories carbohydrateContent
cholesterolContent fatContent fiberContent proteinContent saturatedFatContent servingSize sodiumContent
sugarContent transFatContent unsaturatedFatContent} new_field"""
COOKLANG = """---
title: W
source: {name: W, url: W, author: W}
time: {prep: W, cook: W}
tags: [W, W]
images: [W, W]
"""
COOKLANG += "".join(
    f"{key}: W\n"
    for key in re.split(
        " ",
        "author servings serves yield course category locale duration difficulty cuisine diet introduction "
        "description type rating added",
    )
)
COOKLANG += """# W
---
>> title: W
= W
W @W{W%W}(W) @W|W{} @./W{1} @-W and #W|W{W}(W) ~W{2%W} -- W
[- W -]

> W

= W
"""
RECIPEMD = "# W [W](http://W.org)\n\nW\n\n*W, W*\n\n**2 W, 3 W**\n\n---\n\n- *1 W* W\n  - W\n\n## W\n\n"
RECIPEMD += "- [W](W.md)\n\n## W\n\n---\n\nW\n"
MARKDOWN = "---\ntype: W\ntitle: W\nTitle: W\nx: W\nx: W\ntags: [W, 'W, W']\nown: {a: W} # W\n---\n# W\n\nW\n"
HUGO = '+++\ntitle = "W" # W\ncategories = ["W", "W"]\n[params]\nx = "W"\n+++\nW\n'


def words():
    return ("zq" + "".join("abcdefghij"[int(digit)] for digit in f"{number:03}") for number in count())


def filled(schema):
    """The recipe, and for each word the keys that lead to it."""
    tokens, supply, paths = iter(re.findall(r"([@\w]+)([\[{]?)|[\]}]", schema)), words(), {}

    def fields(path):
        data = {}
        for key, opening in tokens:
            if not key:
                break
            here = (*path, re.sub("(?=[A-Z])", "_", key).lower())
            if opening:
                data[key] = [fields(here)] if opening == "[" else fields(here)
            else:
                data[key] = next(supply)
                paths[data[key]] = here
        return data

    return fields(()), paths


@pytest.mark.parametrize(
    ("schema", "name"),
    [(MEALIE, "m.json"), (TANDOOR, "t.json"), (PAPRIKA, "p.json"), (SCHEMA, "s.json"), (SCHEMA, "s.html")],
    ids=["mealie", "tandoor", "paprika", "schema.org", "page"],
)
def test_each_field_is_in_the_note_or_named_in_the_report(book, tmp_path, schema, name):
    data, paths = filled(schema)
    if schema is SCHEMA:
        data |= {"@context": "https://schema.org", "@type": "Recipe"}
    text = json.dumps(data)
    page = f'<html><script type="application/ld+json">{text}</script></html>'
    result = book.json("import", write_file(tmp_path / name, page if name == "s.html" else text))
    note = book.read(f"cook/recepty/{result['imported'][0]['slug']}.md") + result["imported"][0]["slug"]
    named = {field for each in result["left_out"] for field in each["fields"]}

    def is_named(path):
        return not named.isdisjoint([*path, *map(".".join, pairwise(path))])

    absent = [path for word, path in paths.items() if word not in note]
    assert [path for path in absent if not is_named(path)] == []
    assert not named & {"name", "text", "description", "note", "nutrition", "steps", "new_field"}
    personal = {"user", "user_id", "group_id", "household_id", "email"}
    assert [path for word, path in paths.items() if personal & {*path} and word in note] == []


@pytest.mark.parametrize(
    ("template", "name"),
    [(COOKLANG, "a.cook"), (RECIPEMD, "a.md"), (MARKDOWN, "a.md"), (HUGO, "a.md")],
    ids=["cooklang", "recipemd", "markdown", "hugo"],
)
def test_each_word_of_a_text_format_is_in_the_note(book, tmp_path, template, name):
    supply = words()
    text = re.sub("W", lambda _: next(supply), template)
    book.run("import", write_file(tmp_path / name, text))
    note = book.read("cook/recepty/a.md")
    assert [word for word in re.findall(r"zq\w+", text) if word not in note] == []


def test_what_is_not_understood_is_not_published(book, tmp_path):
    data = {"name": "A", "recipe_ingredient": ["1 egg"], "extras": {"key": "x --> secret"}}
    book.run("import", write_file(tmp_path / "a.json", json.dumps(data)))
    shown = book.json("show", "a")
    assert "secret" in shown["body"]
    assert [line["raw"] for line in shown["ingredients"]] == ["1 egg"]
    book.run("export", tmp_path / "site")
    files = (place for place in (tmp_path / "site").rglob("*") if place.is_file())
    assert [place.name for place in files if b"secret" in place.read_bytes()] == []


def test_paprika_keeps_every_photo(book, tmp_path):
    photos = [{"name": "1", "filename": "x.png", "data": base64.b64encode(PIXEL).decode()}]
    data = {"name": "A", "ingredients": "egg", "directions": "Fold. [photo:1]", "photos": photos}
    book.run("import", write_file(tmp_path / "a.json", json.dumps(data)))
    assert book.json("show", "a")["body"].endswith("1. Fold. ![1](../assets/a/photo-1.png)\n")
    assert book.files()["cook/assets/a/photo-1.png"] == PIXEL
