"""cook.db: the rows that an entry gives."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from cookpub.errors import BadFile
from cookpub.food.foods import Foods, load_foods
from cookpub.index.cook.recipe_rows import facet_columns, food_row, recipe_rows
from cookpub.index.cook.schema import TABLES, VIEWS
from cookpub.index.cook.tea_rows import tea_rows
from cookpub.index.parallel import map_in_batches
from cookpub.index.tables import create, insert_rows
from cookpub.notebook import layout
from cookpub.notebook.cookbook import Cookbook
from cookpub.notebook.entry import Entry, read_document
from cookpub.notebook.facts import Facts, facts_of
from cookpub.notebook.tea import Tea
from cookpub.store.document import texts_in
from cookpub.store.workspace import Workspace
from cookpub.text.folding import czech_order, fold, tidy_lines
from cookpub.text.terms import searchable, stems

_NOT_SEARCHED = ("type", "title", "added", "private", "layout")
_BATCH = 150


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


def dependants(connection: sqlite3.Connection, keys: list[str]) -> set[str]:
    sql = "select slug || '.md' from _links where target || '.md' in (select value from json_each(?))"
    return {key for (key,) in connection.execute(sql, (json.dumps(keys),))}


def insert(connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> None:
    if not connection.execute("select 1 from foods limit 1").fetchone():
        insert_rows(connection, "foods", list(map(food_row, foods_for_index(workspace))))
    last_rowid = connection.execute("select coalesce(max(rowid), 0) from entries").fetchone()[0]
    numbered = list(enumerate(keys, last_rowid + 1))
    for rows in map_in_batches(partial(_batch_rows, workspace), numbered, _BATCH):
        for table, batch in rows.items():
            insert_rows(connection, table, batch)


def _batch_rows(workspace: Workspace, numbered: Sequence[tuple[int, str]]) -> dict[str, list[dict[str, Any]]]:
    cookbook = Cookbook.of(workspace, foods_for_index(workspace))
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for rowid, key in numbered:
        entries, problems = _read(workspace, key)
        rows["problems"] += [{"file": key, **problem.as_json()} for problem in problems]
        for entry in entries:
            rows["_saved"].append({"slug": entry.slug, "saved": saved_at(workspace, entry.path)})
            for table, own_rows in rows_of(entry, rowid, partial(facts_of, cookbook=cookbook)).items():
                rows[table] += own_rows
    return rows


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


def rows_of(entry: Entry, rowid: int, facts_for: Callable[[Entry], Facts]) -> dict[str, list[dict[str, Any]]]:
    document, slug = entry.document, entry.slug
    body = tidy_lines(document.body)
    language = entry.language
    title, facts, words = map(searchable, searched_texts(entry))
    tea = Tea.of(entry) if entry.type == layout.TEA else None
    listed = {
        **entry.as_json(),
        "rowid": rowid,
        "tags": json.dumps(entry.tags, ensure_ascii=False),
        "vendor": tea.vendor if tea else None,
        "year": tea.year if tea else None,
        "private": entry.private,
        "language": language,
        "sort_key": f"{czech_order(entry.title)}\t{slug}",
    }
    source = {
        "slug": slug,
        "fields": json.dumps(document.fields, ensure_ascii=False),
        "header": tidy_lines(document.text[: document.body_start]),
        "body": body,
    }
    terms = {
        "rowid": rowid,
        "title": title,
        "facts": facts,
        "body": words,
        "title_stems": stems(title, language if entry.title.isascii() else None),
        "stems": stems(f"{facts}\n{words}", language),
    }
    tags = [{"slug": slug, "tag": tag} for tag in entry.tags]
    worked_out = None if tea else facts_for(entry)
    logs = recipe_rows(worked_out) if worked_out else tea_rows(entry, tea) if tea else {}
    listed |= facet_columns(worked_out)
    return {"entries": [listed], "sources": [source], "entries_fts": [terms], "tags": tags, **logs}


def searched_texts(entry: Entry) -> tuple[str, str, str]:
    """The title, the header's values and the body: all that a search looks at, wherever it runs."""
    values = [value for key, value in entry.document.fields.items() if fold(key) not in _NOT_SEARCHED]
    facts = "\n".join([entry.slug, *entry.tags, *texts_in(values)])
    return entry.title, facts, tidy_lines(entry.document.body)


def saved_at(workspace: Workspace, path: str) -> float:
    """When a note's file was last written; 0 if it has just gone."""
    try:
        return (workspace.root / path).stat().st_mtime
    except OSError:
        return 0


def foods_for_index(workspace: Workspace) -> Foods:
    try:
        return load_foods(workspace)
    except BadFile:  # validate reports it, and the notes stay searchable meanwhile.
        return load_foods()
