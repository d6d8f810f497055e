"""Large workspaces and exports to measure on."""

import base64
import gzip
import itertools
import json
import random
import re
import subprocess
import sys
import zipfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path

from cookpub.foods.catalogue import load_foods
from cookpub.language.detection import language_of

BIN = Path(sys.executable).parent
WORD = re.compile(r"[^\W\d_]{4,12}")
# Not the number of a step, nor a part of a fraction or a date.
AMOUNT = re.compile(r"(?<=\s)[1-9]\d{0,2}(?![\d.,/):-])")
# Up to its last letter, so that a closing quote stays last.
TITLE = re.compile(r"^(?:title:|#) .*\w", re.MULTILINE)


def run(*command, **options):
    subprocess.run(command, check=True, input=b"", capture_output=True, **options)


def cookpub(book, *arguments):
    return [BIN / "cookpub", "--workspace", book, *arguments]


def fill(book, seed, size):
    """The seed notebook's notes, and then as many variations on them as it takes. No two are alike."""
    # markdown-to-sqlite crashes on a tab in a header.
    notes = {note: note.read_text("utf-8") for note in sorted((seed / "cook").glob("*/*.md"))}
    notes = [(note, text, language_of(text[-1500:])) for note, text in notes.items() if ":\t" not in text]
    chance, words = random.Random(1), defaultdict(list)
    chance.shuffle(notes)
    for _, text, language in notes:
        words[language] += WORD.findall(text)
    run(*cookpub(book, "init"))
    for number, (note, text, language) in zip(range(size), itertools.cycle(notes)):
        lap = number // len(notes)
        place = book / "cook" / note.parent.name / (f"n{lap}-{note.name}" if lap else note.name)
        place.parent.mkdir(exist_ok=True)
        place.write_text(varied(text, words[language] or ["variation"], chance) if lap else text, "utf-8")
    fill_pantry(book / "pantry/data")
    for arguments in (["add", "."], ["-c", "gc.auto=0", "commit", "-m", "fill"], ["gc"]):
        run("git", *arguments, cwd=book)
    run(*cookpub(book, "build"))


def varied(text, words, chance):
    """With another title and other amounts, and one word in ten of its prose swapped. A few words are new."""

    def word():
        one, other = chance.choices(words, k=2)
        return one if chance.random() < 0.8 else one[:3] + other[2:]

    def amount(found):
        return str(chance.randint(max(int(found[0]) // 2, 1), 2 * int(found[0]) + 3))

    def line(written):
        if written.startswith("#") or "](" in written or "[[" in written or "://" in written:
            return written
        written = AMOUNT.sub(amount, written)
        is_prose = len(written.encode()) > 70
        return WORD.sub(lambda found: word() if is_prose and chance.random() < 0.1 else found[0], written)

    more = f" {word()} {word()}"
    header, rule, body = TITLE.sub(lambda found: found[0] + more, text, count=1).partition("\n---\n")
    return header + rule + "\n".join(map(line, body.split("\n"))) + f"\n{word()} {word()} {word()}.\n"


def fill_pantry(folder):
    """500 stock items, and five years of shopping twice a week."""
    chance, today = random.Random(1), date.today()
    names = [food.name("cs") for food in load_foods()]

    def line():
        return {"name": chance.choice(names), "quantity": {"value": 500, "unit": "g"}}

    items = [
        line() | {"id": f"item_{number:06}", "expires": str(today + timedelta(number))}
        for number in range(500)
    ]
    files = {"pantry.json": {"zones": {"cold": {"items": items}}}}
    for day in (today - timedelta(days) for days in range(0, 5 * 365, 4)):
        record = {"date": str(day), "items": [line() | {"price": 19.9} for _ in range(15)]}
        files.setdefault(f"history/{day:%Y-%m}.json", {"records": []})["records"].append(record)
    (folder / "history").mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, indent=2))


def paprika_export(place, recipes, photo_bytes):
    chance = random.Random(1)
    with zipfile.ZipFile(place, "w") as archive:
        for number in range(recipes):
            photo = base64.b64encode(b"\xff\xd8\xff" + chance.randbytes(photo_bytes)).decode()
            recipe = {"name": f"Recipe {number}", "ingredients": "200 g flour\n" * 12, "photo_data": photo}
            recipe["directions"] = "Stir it all together until it is smooth, then bake.\n" * 10
            archive.writestr(f"{number}.paprikarecipe", gzip.compress(json.dumps(recipe).encode(), 1))
