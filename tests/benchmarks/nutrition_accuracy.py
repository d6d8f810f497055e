"""Measures nutrients against publishers' own: python tests/benchmarks/nutrition_accuracy.py CORPUS"""

import json
import sys
from pathlib import Path
from statistics import median

from cookpub.foods.catalogue import load_foods
from cookpub.recipes.facts.nutrition import nutrients_of
from cookpub.recipes.facts.plate import parts_of
from cookpub.recipes.reader import read_ingredients

KEYS = ("kcal", "protein_g", "fat_g", "carbohydrate_g")


def published(corpus):
    lines = (corpus / "nutrition" / "published.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def ingredients_in(recipe):
    body = "## Ingredients\n\n" + "".join(f"- {line}\n" for line in recipe["ingredients"])
    return read_ingredients(body, load_foods(), "en")


def nutrients_in(recipe):
    return nutrients_of(parts_of(ingredients_in(recipe), load_foods(), frozenset()), frozenset())


def accuracy(recipes):
    """The share of recipes that get a figure, and each nutrient's median error as a share of the publisher's."""
    computed = [(recipe, nutrients_in(recipe)) for recipe in recipes]
    known = [(recipe, ours._asdict()) for recipe, ours in computed if ours]
    errors = {
        key: median(
            abs(ours[key] / theirs["servings"] / theirs[key] - 1) for theirs, ours in known if theirs[key]
        )
        for key in KEYS
    }
    return len(known) / len(recipes), errors


def report(title, recipes):
    share, errors = accuracy(recipes)
    medians = ", ".join(f"{key} {error:.1%}" for key, error in errors.items())
    print(
        f"{title}: {round(share * len(recipes))} of {len(recipes)} get a figure ({share:.1%}); median error: {medians}"
    )


if __name__ == "__main__":
    recipes = published(Path(sys.argv[1]))
    report("Worked on", [recipe for place, recipe in enumerate(recipes) if place % 3 != 2])
    report("Held back", recipes[2::3])
    report("All", recipes)
