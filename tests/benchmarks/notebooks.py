"""Large workspaces and exports to measure on."""

import base64
import gzip
import itertools
import json
import random
import subprocess
import sys
import zipfile
from datetime import date, timedelta
from pathlib import Path

from cookpub.foods.catalogue import load_foods

BIN = Path(sys.executable).parent


def run(*command, **options):
    subprocess.run(command, check=True, input=b"", capture_output=True, **options)


def cookpub(book, *arguments):
    return [BIN / "cookpub", "--workspace", book, *arguments]


def fill(book, seed, size):
    """Repeat the seed notebook's notes, with the copies of a note far apart so that no line cache helps."""
    # markdown-to-sqlite crashes on a tab in a header.
    notes = [note for note in sorted((seed / "cook").glob("*/*.md")) if b":\t" not in note.read_bytes()]
    random.Random(1).shuffle(notes)
    run(*cookpub(book, "init"))
    for number, note in zip(range(size), itertools.cycle(notes)):
        place = book / "cook" / note.parent.name / f"n{number // len(notes)}-{note.name}"
        place.parent.mkdir(exist_ok=True)
        place.write_bytes(note.read_bytes())
    fill_pantry(book / "pantry/data")
    for arguments in (["add", "."], ["-c", "gc.auto=0", "commit", "-m", "fill"], ["gc"]):
        run("git", *arguments, cwd=book)
    run(*cookpub(book, "build"))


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
