"""Measures how often the reader is sure: python tests/benchmarks/sure_lines.py [--lines] FOLDER...

A folder holds recipes in Markdown. A CSV file of lines with labelled amounts may stand in its place.
With --lines it prints every line with its reading or its doubt, as TSV, to be labelled.
"""

import csv
import re
import sys
from fractions import Fraction
from pathlib import Path

from cookpub.foods.catalogue import load_foods
from cookpub.language.detection import language_of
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


def labelled_lines(path):
    """Each line with one labelled amount, as (line, label, what was read)."""
    foods = load_foods()
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if amount := re.fullmatch(f"({LABELLED_NUMBER})(?:-({LABELLED_NUMBER}))?", row["quantity"]):
                unit = SIZE_WORDS.sub("", row["unit"].lower()).rstrip(".")
                low, high = (text and labelled_number(text) for text in amount.groups())
                found = read_line(row["input"], foods)
                label = (low, high, LABELLED_UNITS.get(unit, unit))
                yield row["input"], label, (found.quantity, found.quantity_max, found.unit)


def recipes(folder):
    foods = load_foods()
    for path in sorted(folder.rglob("*.md")):
        body = re.sub(r"\A---\n.*?\n---\n", "", tidy_lines(path.read_text(encoding="utf-8-sig")), flags=re.S)
        yield path, read_ingredients(body, foods, language_of(body))


def has_its_food(line):
    return not line.doubt or line.doubt.kind != "food"


def figures(path):
    """Each figure as (hits, total)."""
    if path.is_file():
        agreed = [label == found for _, label, found in labelled_lines(path)]
        return {"amount and unit agree": (sum(agreed), len(agreed))}
    read = [ingredients for _, ingredients in recipes(path)]
    listed = [ingredients for ingredients in read if ingredients]
    lines = [line for ingredients in listed for line in ingredients]
    return {
        "recipes with ingredients": (len(listed), len(read)),
        "lines that are sure": (sum(not line.doubt for line in lines), len(lines)),
        "lines sure of their food": (sum(map(has_its_food, lines)), len(lines)),
        "recipes with no food doubt": (sum(all(map(has_its_food, each)) for each in listed), len(listed)),
    }


def rows(folder):
    for path, ingredients in recipes(folder):
        for line in ingredients:
            amount = "-".join(f"{float(each):g}" for each in (line.quantity, line.quantity_max) if each)
            doubt = line.doubt
            doubted = (doubt.name, doubt.guess, doubt.suggestion) if doubt else (None,) * 3
            yield (
                path.name,
                doubt.kind if doubt else "sure",
                line.text,
                line.food,
                amount,
                line.unit,
                *doubted,
            )


if __name__ == "__main__":
    paths = [Path(each) for each in sys.argv[1:] if each != "--lines"]
    if not paths:
        sys.exit(__doc__)
    if "--lines" in sys.argv:
        print("file", "reading", "line", "food", "amount", "unit", "unknown", "guess", "suggestion", sep="\t")
        for row in (row for path in paths for row in rows(path)):
            print(*(cell or "" for cell in row), sep="\t")
    else:
        for path in paths:
            print(path)
            for name, (hits, total) in figures(path).items():
                print(f"  {name:28} {hits:5} of {total:5}  {hits / (total or 1):.1%}")
