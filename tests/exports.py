"""What the tests of an export's privacy share."""

import re
import sqlite3
from contextlib import closing

from cookpub.text.folding import fold
from harness import files_in

FORMATS = ["site", "sqlite", "jsonld", "html"]


def note(book, body="", header="", slug="open", type="caj"):
    folder = "caj" if type == "caj" else "recepty"
    book.write(f"cook/{folder}/{slug}.md", f"---\ntype: {type}\n{header}\n---\n{body}\n")


def everything_in(place):
    """Names and contents, folded. A database's words are also read as its search has them."""
    files = files_in(place) if place.is_dir() else {"": place.read_bytes()}
    own = (name.encode() + b"\n" + content for name, content in files.items())
    text = re.sub(r"base64,[\w+/=]+|sha256-[\w+/=]+", "", b"\n".join(own).decode(errors="ignore"))
    if text.lstrip().startswith("SQLite"):
        with closing(sqlite3.connect(place)) as connection:
            connection.execute("create virtual table temp.terms using fts5vocab(main, entries_fts, row)")
            text += " ".join(term for (term,) in connection.execute("select term from terms"))
    return fold(text)


def export(book, out, format="site", *options):
    address = ["--base-url", "https://example.org/x"] if format == "site" else []
    return book.json("export", out, "--format", format, *address, *options)
