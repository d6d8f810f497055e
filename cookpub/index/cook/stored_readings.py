"""Recipes' readings as cook.db keeps them.

A reading is given out only for the very text and foods that it was made from. So it is never out of date, and
a copy from which anything was taken out never gets the reading of the whole.
"""

import sqlite3
from contextlib import closing, suppress
from fractions import Fraction
from functools import cache, lru_cache, partial
from hashlib import sha256

from msgspec import DecodeError, msgpack

from cookpub.foods.catalogue import Foods
from cookpub.index.cook.files import COOK
from cookpub.index.cook.foods import foods_for_index
from cookpub.index.declaration import DAMAGE
from cookpub.index.tables import Row
from cookpub.language.folding import fold
from cookpub.notebook.entry import Entry
from cookpub.recipes.cookbook import Recipe
from cookpub.recipes.values import Reading
from cookpub.store.workspace import Workspace

# Fractions are the only values that MessagePack lacks.
_encode = msgpack.Encoder(enc_hook=str).encode
_fraction = lru_cache(maxsize=4096)(Fraction)


def reading_rows(entry: Entry, foods: Foods, reading: Reading) -> list[Row]:
    try:
        return [{"slug": entry.slug, "made_from": _made_from(entry, foods), "reading": _encode(reading)}]
    except OverflowError:  # It has a number of more than 64 bits, and is read whenever it is needed.
        return []


def stored_in(connection: sqlite3.Connection, entry: Entry, foods: Foods) -> Reading | None:
    sql = "select reading from _readings where slug = ? and made_from = ?"
    for (packed,) in connection.execute(sql, (entry.slug, _made_from(entry, foods))).fetchall():
        with suppress(DecodeError, TypeError, ValueError, ZeroDivisionError):
            return _decoder().decode(packed)
    return None


def reading_of(workspace: Workspace, entry: Entry) -> Reading:
    """The stored one if there is one for this text, or else a new one."""
    return Recipe(entry, foods_for_index(workspace), partial(stored_reading, workspace)).reading


def stored_reading(workspace: Workspace, entry: Entry, foods: Foods) -> Reading | None:
    """For any thread or worker process. It neither refreshes the index nor waits for it."""
    address = f"{COOK.path(workspace).absolute().as_uri()}?mode=ro"
    with suppress(*DAMAGE), closing(sqlite3.connect(address, timeout=0, uri=True)) as connection:
        return stored_in(connection, entry, foods)
    return None


def _made_from(entry: Entry, foods: Foods) -> bytes:
    # An export's copy spells these two in its own way, so they count as the entry understands them.
    fields = [each for each in entry.document.fields.items() if fold(each[0]) not in ("type", "tags")]
    read = (COOK.version, foods.edition, entry.type, entry.title, entry.tags, fields, entry.tidy_body)
    return sha256(_encode(read)).digest()


@cache
def _decoder() -> "msgpack.Decoder[Reading]":
    return msgpack.Decoder(Reading, dec_hook=lambda _, written: _fraction(written))
