"""cook.db: the rows that an entry gives."""

import json
import os
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial

from cookpub.errors import BadFile
from cookpub.foods.catalogue import Foods, load_foods
from cookpub.index.cook.recipe_rows import Rows, facet_columns, food_row, json_list, recipe_rows
from cookpub.index.cook.schema import TABLES, VIEWS
from cookpub.index.cook.tea_rows import tea_rows
from cookpub.index.parallel import map_in_batches
from cookpub.index.tables import Batch, as_batch, create, indexes_last, insert_batch, insert_rows
from cookpub.language.folding import czech_order, fold, tidy_lines
from cookpub.language.search_terms import searchable, stems, with_han_apart
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, read_document
from cookpub.recipes.cookbook import Cookbook, Titles, names_of
from cookpub.recipes.facts.facts import Facts, facts_of
from cookpub.store.document import texts_in
from cookpub.store.files import MB
from cookpub.store.workspace import Workspace
from cookpub.tea.fields import Tea

_NOT_SEARCHED = ("type", "title", "added", "private", "layout")
_BATCH, _MANY = 100, 500
_to_json = json.JSONEncoder(ensure_ascii=False).encode


def create_tables(connection: sqlite3.Connection) -> None:
    create(connection, TABLES, VIEWS)
    connection.execute(
        """create virtual table entries_fts using fts5(
            title, facts, body, title_stems, stems, tokenize = 'unicode61 remove_diacritics 0')"""
    )


def forget(connection: sqlite3.Connection, key: str) -> None:
    slug = (key.removesuffix(".md"),)
    connection.execute(
        "delete from entries_fts where rowid = (select rowid from entries where slug = ?)", slug
    )
    connection.execute("delete from problems where file = ?", (key,))
    for table in TABLES.keys() - {"problems", "foods"}:
        connection.execute(f"delete from {table} where slug = ?", slug)


def dependants(connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> set[str]:
    slugs = [key.removesuffix(".md") for key in keys]
    # A link may also have waited for a title that one of them has now.
    names = [*slugs, *names_of(workspace, slugs)]
    sql = "select slug || '.md' from _links where target in (select value from json_each(?))"
    return {key for (key,) in connection.execute(sql, (json.dumps(names),))}


def insert(connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> None:
    if not connection.execute("select 1 from foods limit 1").fetchone():
        insert_rows(connection, "foods", list(map(food_row, foods_for_index(workspace))))
    last_rowid = connection.execute("select coalesce(max(rowid), 0) from entries").fetchone()[0]
    numbered = list(enumerate(keys, last_rowid + 1))
    with _in_bulk(connection) if len(keys) > _MANY and not last_rowid else nullcontext():
        for rows in map_in_batches(partial(_batch_rows, workspace, Titles(workspace)), numbered, _BATCH):
            for table, batch in rows.items():
                insert_batch(connection, table, batch)


@contextmanager
def _in_bulk(connection: sqlite3.Connection) -> Iterator[None]:
    # With more terms held in memory, FTS5 has fewer pieces to merge. SQLite does not promise this setting.
    with suppress(sqlite3.OperationalError):
        connection.execute("insert into entries_fts (entries_fts, rank) values ('hashsize', ?)", (8 * MB,))
    with indexes_last(connection):
        yield


def _batch_rows(
    workspace: Workspace, titles: Titles, numbered: Sequence[tuple[int, str]]
) -> dict[str, Batch]:
    rows: Rows = defaultdict(list)
    read: list[tuple[int, Entry]] = []
    for rowid, key in numbered:
        entries, problems = _read(workspace, key)
        rows["problems"] += [{"file": key, **problem.as_json()} for problem in problems]
        rows["_saved"] += [{"slug": each.slug, "saved": saved_at(workspace, each.path)} for each in entries]
        read += [(rowid, entry) for entry in entries]
    cookbook = Cookbook.of(workspace, foods_for_index(workspace), titles)
    for rowid, entry in read:
        facts = facts_of(entry, cookbook) if entry.type == layout.RECIPE else None
        own = _listed_rows(entry, rowid, facts) | _searched_rows(entry, rowid)
        for table, own_rows in (own | recipe_rows(facts) if facts else own).items():
            rows[table] += own_rows
    return {table: as_batch(own_rows) for table, own_rows in rows.items() if own_rows}


def _read(workspace: Workspace, name: str) -> tuple[list[Entry], list[BadFile]]:
    entries: list[Entry] = []
    problems = []
    for path in layout.paths_of(workspace, name.removesuffix(".md")):
        try:
            if entries:
                raise BadFile(path, 1, f"{entries[0].path} has the same slug. Rename one of them.")
            entries.append(Entry.of(read_document(workspace, path)))
        except BadFile as problem:
            problems.append(problem)
    return entries, problems


def rows_of(entry: Entry, rowid: int, facts_for: Callable[[Entry], Facts]) -> Rows:
    facts = facts_for(entry) if entry.type == layout.RECIPE else None
    rows = _listed_rows(entry, rowid, facts) | _searched_rows(entry, rowid)
    return rows | recipe_rows(facts) if facts else rows


def _listed_rows(entry: Entry, rowid: int, facts: Facts | None) -> Rows:
    document, slug = entry.document, entry.slug
    tea = Tea.of(entry) if entry.type == layout.TEA else None
    listed = {
        **entry.as_json(),
        "rowid": rowid,
        "tags": json_list(entry.tags),
        "vendor": tea.vendor if tea else None,
        "year": tea.year if tea else None,
        "private": entry.private,
        "language": entry.language,
        "sort_key": f"{czech_order(entry.title)}\t{slug}",
        **facet_columns(facts),
    }
    source = {
        "slug": slug,
        "fields": _to_json(document.fields),
        "header": tidy_lines(document.text[: document.body_start]),
        "body": entry.tidy_body,
    }
    tags = [{"slug": slug, "tag": tag} for tag in entry.tags]
    return {"entries": [listed], "sources": [source], "tags": tags, **(tea_rows(entry, tea) if tea else {})}


def _searched_rows(entry: Entry, rowid: int) -> Rows:
    title, facts = map(searchable, searched_texts(entry)[:2])
    words, language = with_han_apart(entry.folded_body), entry.language
    terms = {
        "rowid": rowid,
        "title": title,
        "facts": facts,
        "body": words,
        "title_stems": stems(title, language if entry.title.isascii() else None),
        "stems": stems(f"{facts}\n{words}", language),
    }
    return {"entries_fts": [terms]}


def searched_texts(entry: Entry) -> tuple[str, str, str]:
    """The title, the header's values and the body: all that a search looks at, wherever it runs."""
    values = [value for key, value in entry.document.fields.items() if fold(key) not in _NOT_SEARCHED]
    facts = "\n".join([entry.slug, *entry.tags, *texts_in(values)])
    return entry.title, facts, entry.tidy_body


def saved_at(workspace: Workspace, path: str) -> float:
    """When a note's file was last written; 0 if it has just gone."""
    try:
        return os.stat(f"{workspace.root}/{path}").st_mtime
    except OSError:
        return 0


def foods_for_index(workspace: Workspace) -> Foods:
    try:
        return load_foods(workspace)
    except BadFile:  # validate reports it, and the notes stay searchable meanwhile.
        return load_foods()
