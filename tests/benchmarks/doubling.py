"""Doubles every recipe and checks each number: python tests/benchmarks/doubling.py CORPUS"""

import re
import sys
from collections import Counter
from fractions import Fraction
from pathlib import Path

from cookpub.language.folding import tidy_lines
from cookpub.recipes.reader import hide_markup, listed_items
from cookpub.recipes.reading.accounts import accounts
from cookpub.recipes.reading.method import mentions
from cookpub.recipes.reading.roles import SCALED
from cookpub.recipes.scaling.scaling import edited, method_edits, scale_body, scale_line

TWO, MARK = Fraction(2), "‼"
DIGITS = re.compile(r"[\d½¼¾⅓⅔⅛]+")
# Apart from the reader's own patterns, so that a fault there shows.
NEVER_SCALED = re.compile(
    r"[\d.,/½]+[ -]?(?:[%°℃℉º]|(?:mins?\b|minut|hour|hod|sec|degree|stup|mm\b|[CF]\b)"
    r"|分钟|小时|秒|度)|\d+ ?: ?\d+ ?: ?\d+"
)


def read_numbers(line):
    """The amounts that scale, as (least, most), and the digits of every other number."""
    amounts, rest = [], list(hide_markup(line))
    for part in accounts(line):
        for measure, role in () if part.per_serving else part.numbers:
            if role in SCALED:
                packs = measure == part.reading.size
                amounts.append(
                    None if packs else (measure.quantity, measure.quantity_max or measure.quantity)
                )
                rest[part.start + measure.start : part.start + measure.end] = " " * (
                    measure.end - measure.start
                )
    return amounts, DIGITS.findall("".join(rest))


def outcome(line, doubled):
    """What doubling did to a line; "wrong" unless the doubled line reads as twice the first."""
    parts = accounts(line)
    if any(part.unplaced for part in parts):
        return "marked as not scaled" if doubled == line else "wrong"
    amounts, others = read_numbers(line)
    if not amounts:
        return "nothing to scale" if doubled == line else "wrong"
    if None in amounts:  # "400 g can" gains a count
        return "doubled" if doubled.replace("2 x ", "", 1) == line else "wrong"
    twice = [(least * 2, most * 2) for least, most in amounts]
    return "doubled" if read_numbers(doubled) == (twice, others) else "wrong"


def sweep(corpus):
    """Counts by (place, outcome), and whatever came out wrong."""
    counts, wrong = Counter(), []
    for path in sorted((corpus / "recipes").rglob("*.md")):
        text = tidy_lines(path.read_text(encoding="utf-8-sig"))
        body = re.sub(r"\A---\n.*?\n---\n", "", text, flags=re.S)
        items = listed_items(body)
        results = [("list", item.text, scale_line(item.text, TWO)) for item in items]
        for mention in mentions(body, items):
            edits = list(method_edits(body, TWO, items, [mention], MARK))
            doubled = edited(body[: mention.end], edits)[mention.start :]
            results.append(("method", body[mention.start : mention.end], doubled))
        for place, line, doubled in results:
            result = "marked as not scaled" if doubled == line + MARK else outcome(line, doubled)
            counts[place, result] += 1
            wrong += [(path.stem, line, doubled)] * (result == "wrong")
        counts["corpus", "recipes"] += 1
        whole = scale_body(body, TWO, items, MARK)
        marks = sum(doubled.endswith(MARK) for _, _, doubled in results)
        marks += sum(any(part.unplaced for part in accounts(item.text)) for item in items)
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
