"""cook.db: its tables, and the rows that an entry gives."""

import json
import sqlite3
from collections import defaultdict
from typing import Any

from cookpub.errors import BadFile
from cookpub.index.tables import Table, create, insert_rows
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, read_document
from cookpub.store.document import texts_in
from cookpub.store.workspace import Workspace
from cookpub.text.folding import czech_order, fold, tidy_lines
from cookpub.text.language import language_of
from cookpub.text.terms import searchable, stems

# Bodies stand apart, in `sources`: a facet reads every column of `entries`.
_TABLES = {
    "entries": Table(
        "slug title type category cuisine origin tags added private:int language path sort_key",
        key="slug",
        indexes=("type", "category", "cuisine", "origin", "sort_key"),
    ),
    "tags": Table("slug tag", indexes=("slug", "tag")),
    "sources": Table("slug fields header body", key="slug"),
    "problems": Table("file path line:int message", indexes=("file",)),
}
_NOT_SEARCHED = ("type", "title", "added", "private", "layout")
_BATCH = 500


def create_tables(connection: sqlite3.Connection) -> None:
    notes = "select slug, title, body from entries join sources using (slug) order by sort_key"
    create(connection, _TABLES, views={"notes": notes})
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
    for table in _TABLES.keys() - {"problems"}:
        connection.execute(f"delete from {table} where slug = ?", slug)


def insert(connection: sqlite3.Connection, workspace: Workspace, keys: list[str]) -> None:
    rowid = connection.execute("select coalesce(max(rowid), 0) from entries").fetchone()[0]
    for start in range(0, len(keys), _BATCH):
        rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
        for key in keys[start : start + _BATCH]:
            entries, problems = _read(workspace, key)
            rows["problems"] += [{"file": key, **problem.as_json()} for problem in problems]
            for entry in entries[:1]:
                rowid += 1
                for table, own_rows in _rows_of(entry, rowid).items():
                    rows[table] += own_rows
        for table, batch in rows.items():
            insert_rows(connection, table, batch)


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


def _rows_of(entry: Entry, rowid: int) -> dict[str, list[dict[str, Any]]]:
    document, slug = entry.document, entry.slug
    body = tidy_lines(document.body)
    language = language_of(f"{entry.title}\n{body}")
    values = [value for key, value in document.fields.items() if fold(key) not in _NOT_SEARCHED]
    title, facts = searchable(entry.title), searchable("\n".join([slug, *entry.tags, *texts_in(values)]))
    words = searchable(body)
    listed = {
        **entry.as_json(),
        "rowid": rowid,
        "tags": json.dumps(entry.tags, ensure_ascii=False),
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
    return {"entries": [listed], "sources": [source], "entries_fts": [terms], "tags": tags}
