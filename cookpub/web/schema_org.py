"""A recipe as schema.org describes it."""

from typing import Any

from cookpub.notebook.recipe import SERVINGS_KEYS, steps_of
from cookpub.store.document import as_text
from cookpub.web.markup import inline_text
from cookpub.web.note import Note


def recipe_json(note: Note, image: str | None) -> dict[str, Any]:
    entry = note.entry
    described = {
        "@context": "https://schema.org",
        "@type": "Recipe",
        "name": entry.title,
        "description": note.summary(),
        "image": image,
        "datePublished": entry.added,
        "recipeCategory": entry.category,
        "recipeCuisine": entry.cuisine,
        "keywords": ", ".join(entry.tags),
        "recipeYield": as_text(entry.document.get(*SERVINGS_KEYS)),
        "recipeIngredient": list(note.ingredients.lines.values()),
        "recipeInstructions": [
            {"@type": "HowToStep", "text": inline_text(step)} for step in steps_of(note.body)
        ],
    }
    return {key: value for key, value in described.items() if value}
