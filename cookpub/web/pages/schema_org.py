"""A recipe as schema.org describes it."""

import re
from typing import Any

from cookpub.notebook.recipe import SERVINGS_KEYS, steps_of
from cookpub.store.document import as_text
from cookpub.web.pages.markup import inline_text
from cookpub.web.pages.note import Note


def recipe_json(note: Note, image: str | None) -> dict[str, Any]:
    entry = note.entry
    source = as_text(entry.document.get("source", "zdroj"))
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
        "url": source if source and re.match("https?://", source) else None,
        **{
            f"{name}Time": _iso_duration(as_text(entry.document.get(f"{name}_time")))
            for name in ("prep", "cook", "total")
        },
        "recipeIngredient": list(note.ingredients.lines.values()),
        "recipeInstructions": [
            {"@type": "HowToStep", "text": step} for step in map(inline_text, steps_of(note.body)) if step
        ],
    }
    return {key: value for key, value in described.items() if value}


def _iso_duration(written: str | None) -> str | None:
    """From "1 h 30 min" or "45 minutes". A range or a remark has no ISO form."""
    parts = re.fullmatch(r"(?:(\d{1,3}) ?h[a-z]*)? ?(?:(\d{1,4}) ?(?:m[a-z]*)?)?", (written or "").lower())
    if not parts or not any(parts.groups()):
        return None
    return "PT{}H{}M".format(*divmod(int(parts[1] or 0) * 60 + int(parts[2] or 0), 60))
