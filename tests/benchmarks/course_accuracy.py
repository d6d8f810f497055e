"""Measures courses and minutes against their authors' own: python tests/benchmarks/course_accuracy.py CORPUS"""

import hashlib
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from cookpub import Notebook
from cookpub.foods.catalogue import load_foods
from cookpub.notebook.entry import Entry, read_entry
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.courses import course_named
from cookpub.recipes.facts.course import course_of
from cookpub.recipes.facts.facts import facts_of
from cookpub.recipes.reader import read_recipe
from cookpub.store.document import Document
from cookpub.store.workspace import Workspace

STATEMENT = re.compile(r"^.{0,25}\btime\W{0,3}:.*$", re.I | re.M)


class Sample(NamedTuple):
    entry: Entry
    language: str
    courses: list[str]  # those that the author's labels name, in their order

    @property
    def is_held_back(self):
        return hashlib.sha256(self.entry.slug.encode()).digest()[0] % 3 == 0


def samples(corpus, folder):
    """Imports the corpus into a new notebook. The Chinese recipes have their label in a folder's name."""
    recipes = corpus.resolve() / "recipes"
    book = Notebook(folder)
    book.init()
    for item in book.import_([recipes]).value.imported:
        entry = read_entry(Workspace(folder), item.slug)
        language, subfolder, *_ = Path(item.source).relative_to(recipes).parts
        labels = [subfolder] if language == "zh" else [entry.category or "", *entry.tags]
        yield Sample(entry, language, list(filter(None, map(course_named, labels))))


def course_without_labels(entry):
    foods = load_foods()
    reading = read_recipe(entry, foods)
    course = course_of(
        reading.naming._replace(labels=(), tags=()), reading.ingredients, reading.method, foods
    )
    return course.name if course and course.is_sure else None


def course_figures(found):
    """Each figure as (hits, given, total). Where the tags name several courses, any of them agrees."""
    results = defaultdict(list)
    for sample in found:
        if sample.courses:
            course = course_without_labels(sample.entry)
            part = "held back" if sample.is_held_back else "worked on"
            for name in ("all", part, sample.language, f"{sample.language}, {part}"):
                results[name].append(course and course in sample.courses)
            results["the first label only"].append(course and course == sample.courses[0])
            if course == "main":
                results["of those called main"].append("main" in sample.courses)
            if {"main", "soup"}.issuperset(sample.courses):
                results["mains and soups"].append(course and course in sample.courses)
    return {
        name: (agreed.count(True), len(agreed) - agreed.count(None), len(agreed))
        for name, agreed in sorted(results.items())
    }


def minutes_in(body):
    entry = Entry.of(Document.parse(f"---\ntype: recept\n---\n{body}", "x.md"))
    return facts_of(entry, Cookbook(load_foods(), lambda slug: None, lambda name: None)).minutes


def stated_and_estimated(sample):
    """The minutes that a recipe states, and the estimate without its statements and introduction."""
    body = sample.entry.document.body
    stated = minutes_in(body)
    if stated and not stated.is_estimated:
        estimate = minutes_in(STATEMENT.sub("", body[max(0, body.find("\n## ")) :]))
        if estimate and estimate.is_estimated:
            return stated.value, estimate.value
    return None


def minute_figures(found):
    """For each set: its size, the median error, and the share within a factor of two."""
    ratios = defaultdict(list)
    for sample in found:
        if pair := stated_and_estimated(sample):
            for name in ("all", "held back" if sample.is_held_back else "worked on", sample.language):
                ratios[name].append(pair[1] / pair[0])
    return {
        name: (
            len(each),
            statistics.median(abs(r - 1) for r in each),
            statistics.mean(0.5 <= r <= 2 for r in each),
        )
        for name, each in sorted(ratios.items())
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        found = list(samples(Path(sys.argv[1]), Path(folder) / "book"))
    for name, (hits, given, total) in course_figures(found).items():
        print(
            f"course,  {name:22} {total:4} recipes, {given / total:.1%} given, {hits / given:.1%} of those right"
        )
    for name, (count, error, close) in minute_figures(found).items():
        print(
            f"minutes, {name:22} {count:4} recipes, median error {error:.0%}, within a factor of 2 {close:.0%}"
        )
