"""Doubles every recipe and checks each number: python tests/benchmarks/doubling.py CORPUS"""

import re
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

from cookpub.foods.catalogue import load_foods
from cookpub.language.folding import tidy_lines
from cookpub.notebook.entry import Entry
from cookpub.recipes.reader import read_recipe
from cookpub.recipes.reading.line.ingredients import ingredients_in
from cookpub.recipes.scaling.scaling import scaled_note, scaled_text
from cookpub.recipes.values import Item
from cookpub.store.document import Document

TWO, MARK = Fraction(2), "‼"
DIGITS = re.compile(r"[\d½¼¾⅓⅔⅛]+")
# Apart from the reader's own patterns, so that a fault there shows.
NEVER_SCALED = re.compile(
    r"[\d.,/½]+[ -]?(?:[%°℃℉º]|(?:mins?\b|minut|hour|hod|sec|degree|stup|mm\b|[CF]\b)"
    r"|分钟|小时|秒|度)|\d+ ?: ?\d+ ?: ?\d+"
)


def read_numbers(line):
    """The amounts that scale, as (least, most), and the digits of every other number."""
    amounts, rest = [], list(line)
    for part in ingredients_in(Item(line, 1, ((0, len(line)),)), load_foods(), None):
        for measure, role in () if part.per_serving else part.numbers:
            if role.scales:
                both_ends = measure.quantity, measure.quantity_max or measure.quantity
                amounts.append(None if measure == part.size else both_ends)
                start, end = part.start + measure.start, part.start + measure.end
                rest[start:end] = " " * (end - start)
    return amounts, DIGITS.findall("".join(rest))


def outcome(line, passage):
    """What doubling did to a line; "wrong" unless the doubled line reads as twice the first."""
    if passage and not passage.amounts:
        return "marked as not scaled"
    amounts, others = read_numbers(line)
    if not passage:
        return "wrong" if amounts else "nothing to scale"
    doubled = scaled_text(passage, TWO)
    if None in amounts:  # "400 g can" gains a count
        return "doubled" if doubled.replace("2 x ", "", 1) == line else "wrong"
    twice = [(least * 2, most * 2) for least, most in amounts]
    return "doubled" if amounts and read_numbers(doubled) == (twice, others) else "wrong"


def sweep(corpus):
    """Counts by (place, outcome), and whatever came out wrong."""
    counts, wrong = Counter(), []
    for path in sorted((corpus / "recipes").rglob("*.md")):
        text = tidy_lines(path.read_text(encoding="utf-8-sig"))
        body = re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.S)
        entry = Entry.of(Document.parse(f"---\ntype: recept\n---\n{body}", "cook/recepty/x.md"))
        reading = read_recipe(entry, load_foods())
        passages = {passage.places: passage for passage in reading.passages}
        found = [("list", item.text, passages.pop(item.places, None)) for item in reading.items]
        for passage in passages.values():
            if not passage.amounts or passage.amounts[0].unit != "serving":
                start = passage.places[0][0]
                kind = next(
                    (each.kind for each in reading.sections if each.start <= start < each.end), "title"
                )
                found.append(("method" if kind == "method" else "around", passage.text, passage))
        for place, line, passage in found:
            result = outcome(line, passage)
            counts[place, result] += 1
            wrong += [(path.stem, line, passage and scaled_text(passage, TWO))] * (result == "wrong")
        counts["corpus", "recipes"] += 1
        whole = scaled_note(entry, reading, TWO, MARK).body if reading.items else body
        marks = sum(not passage.amounts for passage in reading.passages)
        if NEVER_SCALED.findall(whole) != NEVER_SCALED.findall(body) or whole.count(MARK) != marks:
            wrong.append((path.stem, "a time, a temperature or a mark", ""))
    return counts, wrong


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    counts, wrong = sweep(Path(sys.argv[1]))
    for (place, result), count in sorted(counts.items()):
        print(f"{place:7} {result:22} {count:5}")
    print(f"wrong: {len(wrong)}", *wrong, sep="\n")
