"""A recipe from a few words, read as a note of the notebook is."""

import json

from cookpub.foods.catalogue import load_foods
from cookpub.notebook.entry import Entry
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.facts import facts_of
from cookpub.recipes.reader import read_recipe
from cookpub.store.document import Document


def note(body="", fields=None):
    header = "".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in (fields or {}).items()
    )
    return Entry.of(Document.parse(f"---\ntype: recept\n{header}---\n{body}", "cook/recepty/x.md"))


def reading(body="", fields=None):
    return read_recipe(note(body, fields), load_foods())


def servings_in(body):
    return reading(body).servings


def servings_from(text):
    return reading(fields={"servings": text}).servings


def facts(body="", fields=None):
    return facts_of(note(body, fields), Cookbook(load_foods(), lambda slug: None, lambda name: None))
