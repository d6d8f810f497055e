"""Whole processes beside their peers, as ratios of medians from one run.

    python tests/benchmarks/speed.py NOTES [--only search,add]

NOTES is a folder of real Markdown notes, which are repeated to fill the notebooks.
"""

import argparse
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BIN = Path(sys.executable).parent
FLOOR = [sys.executable, "-c", "import click"]


def run(*command, **options):
    subprocess.run(command, check=True, input=b"", capture_output=True, **options)


def cookpub(book, *arguments):
    return [BIN / "cookpub", "--workspace", book, *arguments]


def seconds(command):
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def fill(book, seed, size):
    notes = sorted((seed / "cook").glob("*/*.md"))
    run(*cookpub(book, "init"))
    for number, note in zip(range(size), itertools.cycle(notes)):
        place = book / "cook" / note.parent.name / f"{note.stem}-{number // len(notes)}.md"
        place.parent.mkdir(exist_ok=True)
        place.write_bytes(note.read_bytes())
    run("git", "add", "cook", cwd=book)
    run("git", "commit", "-m", "fill", cwd=book)
    run("git", "gc", cwd=book)
    run(*cookpub(book, "build"))


def quick_commands(book):
    """Each makes the next command to time, after any preparation."""
    note = min((book / "cook/recepty").iterdir())
    numbers = itertools.count()

    def search_after_change():
        note.write_bytes(note.read_bytes() + b"\nx")
        return cookpub(book, "search", "cesnek")

    return {
        "search": lambda: cookpub(book, "search", "cesnek"),
        "search, a common word": lambda: cookpub(book, "search", "salt"),
        "search, no hit": lambda: cookpub(book, "search", "xyzzy"),
        "list --tag": lambda: cookpub(book, "list", "--tag", "breakfast"),
        "show": lambda: cookpub(book, "show", note.stem),
        "add": lambda: cookpub(book, "add", f"new-{next(numbers)}", "--type", "recept"),
        "search after one change": search_after_change,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes", nargs="+")
    notes = parser.parse_args().notes
    for role, part in itertools.product(("AUTHOR", "COMMITTER"), ("NAME", "EMAIL")):
        os.environ[f"GIT_{role}_{part}"] = "benchmark"
    with tempfile.TemporaryDirectory() as folder:
        seed, book = Path(folder, "seed"), Path(folder, "book")
        run(*cookpub(seed, "import", *notes))
        fill(book, seed, 10_000)
        print(f"build --full: {seconds(cookpub(book, 'build', '--full')):.1f} s")
        for name, command in quick_commands(book).items():
            pairs = [(seconds(command()), seconds(FLOOR)) for _ in range(15)]
            ours, floor = map(statistics.median, zip(*pairs, strict=True))
            print(f"{name}: {ours * 1000:.0f} ms, {ours / floor:.1f} times the floor")


if __name__ == "__main__":
    main()
