"""Measures how well ingredients are read: python tests/benchmarks/ingredient_accuracy.py CORPUS"""

import csv
import re
import sys
from fractions import Fraction
from pathlib import Path

from cookpub.foods.catalogue import load_foods
from cookpub.language.folding import tidy_lines
from cookpub.recipes.reader import read_ingredients, read_line

# The labels spell units out. This table is apart from the reader's, so that a fault there shows.
LABELLED_UNITS = {
    "": "pcs", "piece": "pcs", "teaspoon": "tsp", "tablespoon": "tbsp", "tbs": "tbsp", "c": "cup",
    "ounce": "oz", "pound": "lb", "gram": "g", "kilogram": "kg", "litre": "l", "liter": "l",
    "milliliter": "ml", "fl oz": "floz", "fluid ounce": "floz", "pt": "pint", "qt": "quart", "tin": "can",
    "package": "pack", "packet": "pack", "sachet": "pack", "envelope": "pack", "box": "pack", "bag": "pack",
    "tb": "tbsp", "mug": "cup", "punnet": "tub", "rasher": "slice", "rib": "stalk", "bulb": "head",
}  # fmt: skip
SIZE_WORDS = re.compile(
    r"\b(?:lg|sm|fat|long|large|small|medium|big|heaping|heaped|level|rounded|scant|generous|good|thick|thin) "
)
LABELLED_NUMBER = r"(?:\d+(?:\.\d+)?|\d*#\d+\$\d+)"


def labelled_number(text):
    whole, _, part = text.partition("#")
    return Fraction(whole or 0) + Fraction(part.replace("$", "/") or 0)


def labelled_lines(corpus):
    """Each line with one labelled amount, as (line, label, what was read)."""
    foods = load_foods()
    with (corpus / "ingredient-lines" / "english.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if amount := re.fullmatch(f"({LABELLED_NUMBER})(?:-({LABELLED_NUMBER}))?", row["quantity"]):
                unit = SIZE_WORDS.sub("", row["unit"].lower()).rstrip(".")
                low, high = (text and labelled_number(text) for text in amount.groups())
                found = read_line(row["input"], foods)
                label = (low, high, LABELLED_UNITS.get(unit, unit))
                yield row["input"], label, (found.quantity, found.quantity_max, found.unit)


def recipes(corpus, language):
    foods = load_foods()
    for path in sorted((corpus / "recipes" / language).rglob("*.md")):
        text = tidy_lines(path.read_text(encoding="utf-8-sig"))
        yield path, read_ingredients(re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.S), foods)


def figures(corpus):
    """Each figure as (hits, total)."""
    agreed = [label == found for _, label, found in labelled_lines(corpus)]
    results = {"amount and unit agree": (sum(agreed), len(agreed))}
    for language in ("cs", "en", "zh"):
        read = [ingredients for _, ingredients in recipes(corpus, language)]
        lines = [ingredient for ingredients in read for ingredient in ingredients]
        results[f"{language} recipes with ingredients"] = (sum(map(bool, read)), len(read))
        results[f"{language} lines with a food"] = (sum(bool(line.food) for line in lines), len(lines))
    return results


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for name, (hits, total) in figures(Path(sys.argv[1])).items():
        print(f"{name:30} {hits:5} of {total:5}  {hits / total:.1%}")
