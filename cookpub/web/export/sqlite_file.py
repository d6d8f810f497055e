"""A database of just the selection, which any Datasette can serve without cookpub."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from cookpub.errors import CookpubError
from cookpub.index.cook.recipe_rows import food_row
from cookpub.index.cook.rows import create_tables, foods_for_index, rows_of
from cookpub.index.tables import insert_rows
from cookpub.web.export.destination import require_outside_notebook
from cookpub.web.export.selection import Selection

# SQLite keeps this at byte 68, which lets a later export recognise the file as its own.
_APPLICATION_ID = b"cook"


def write_database(selection: Selection, destination: Path) -> Path:
    target = destination / "cook.db" if destination.is_dir() else destination
    require_outside_notebook(selection.workspace, target)
    if target.exists() and not _is_ours(target):
        cause = f"{target} exists, and cookpub did not create it."
        raise CookpubError("bad_destination", cause, "Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            _fill(connection, selection)
            connection.execute("vacuum into ?", (str(draft),))
        os.replace(draft, target)
    finally:
        draft.unlink(missing_ok=True)
    return target


def _fill(connection: sqlite3.Connection, selection: Selection) -> None:
    import sqlite_utils

    create_tables(connection)
    insert_rows(connection, "foods", list(map(food_row, foods_for_index(selection.workspace))))
    for rowid, slug in enumerate(selection.paths, 1):
        for table, rows in rows_of(selection.public_entry(slug), rowid, selection.public_facts).items():
            insert_rows(connection, table, [] if table == "entries_fts" else rows)
    # Our own search table needs the plugin; Datasette finds a plain one by itself.
    connection.executescript(
        f"""drop table entries_fts; drop table problems; drop table _links; drop table _dishes;
        delete from foods where id not in (select food from needs where food is not null); drop view notes;
        alter table entries add column body text;
        update entries set body = (select body from sources where slug = entries.slug);
        drop table sources;
        create view notes as select slug, title, body from entries order by sort_key;
        pragma application_id = {int.from_bytes(_APPLICATION_ID)};"""
    )
    entries = sqlite_utils.Database(connection, execute_plugins=False).table("entries")
    entries.enable_fts(
        ["title", "category", "origin", "tags", "body"], tokenize="unicode61 remove_diacritics 2"
    )
    connection.commit()


def _is_ours(place: Path) -> bool:
    with place.open("rb") as file:
        return file.read(72)[68:] == _APPLICATION_ID
