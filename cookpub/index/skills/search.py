"""One search over packs and SKILL.md files, for the CLI and Datasette alike."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cookpub.index.database import Condition
from cookpub.language.query import Query, Term, match_expression, parse_query
from cookpub.language.search_terms import searchable
from cookpub.skills.packs.results import ChunkType, SearchResult, SkillStatus

_WORDS, _STEMS = "heading body", "stems"
_MATCHING = "(select rowid from skill_terms where skill_terms match :{})"
_SNIPPET_LENGTH = 200


class Scope(NamedTuple):
    skill_id: str | None = None
    chunk_type: str | None = None
    # Archived and superseded packs too. Naming a skill asks for it as well.
    inactive: bool = False


def chunk_condition(connection: sqlite3.Connection, query: Query, scope: Scope) -> Condition:
    """Which chunks a query finds: by its words or, when no chunk in scope has them, as substrings."""
    if not query.wanted and not query.excluded:
        return Condition("0", {})
    narrowing = {"skill_id": scope.skill_id, "chunk_type": scope.chunk_type}
    parameters = {column: value for column, value in narrowing.items() if value}
    clauses = [f"{column} = :{column}" for column in parameters] or ["1"]
    if not scope.inactive and not scope.skill_id:
        clauses.append("skill_id in (select skill_id from system_skills where status = 'active')")
    if query.wanted:
        by_words = "chunk_id in " + _MATCHING.format("wanted")
        wanted = {"wanted": match_expression(query.wanted, _WORDS, _STEMS)}
        sql = f"select 1 from system_skill_chunks where {' and '.join([*clauses, by_words])}"
        if connection.execute(sql, parameters | wanted).fetchone():
            clauses.append(by_words)
            parameters |= wanted
        else:
            parts = {f"part{number}": term.text for number, term in enumerate(query.wanted[:100])}
            tests = " and ".join(f"instr(body, :{name})" for name in parts)
            clauses.append(f"chunk_id in (select rowid from skill_terms where {tests})")
            parameters |= parts
    if query.excluded:
        clauses.append("chunk_id not in " + _MATCHING.format("excluded"))
        parameters["excluded"] = match_expression(query.excluded, _WORDS, _STEMS, join="OR")
    return Condition(" and ".join(clauses), parameters)


def search_chunks(connection: sqlite3.Connection, text: str, scope: Scope, limit: int) -> list[SearchResult]:
    """Best first, by BM25: a heading counts most, and an inflected form least."""
    query = parse_query(text)
    found = chunk_condition(connection, query, scope)
    sql = f"select chunk_id from system_skill_chunks where {found.sql} order by skill_id, chunk_id"
    hits = [chunk_id for (chunk_id,) in connection.execute(sql, found.parameters)]
    if wanted := found.parameters.get("wanted"):
        sql = "select rowid, bm25(skill_terms, 10, 1, 0.5) from skill_terms where skill_terms match ?"
        hits.sort(key=dict(connection.execute(sql, (wanted,)).fetchall()).__getitem__)
    return [_result(connection, hit, query) for hit in hits[: limit or None]]


def _result(connection: sqlite3.Connection, chunk_id: int, query: Query) -> SearchResult:
    sql = """select skill_id, display_name, status, relative_path as path, chunk_type, heading,
          line_start, line_end, content
        from system_skill_chunks join system_skill_artifacts using (artifact_id, skill_id)
        join system_skills using (skill_id) where chunk_id = ?"""
    row = dict(connection.execute(sql, (chunk_id,)).fetchone())
    row |= {"status": SkillStatus(row["status"]), "chunk_type": ChunkType(row["chunk_type"])}
    return SearchResult(**row, snippet=_snippet(row["content"], query.wanted))


def _snippet(content: str, terms: tuple[Term, ...]) -> str:
    """The text from the line with the most of the terms, or from near the first match in a long line."""
    lines = content.split("\n")
    counts = _matches(lines, terms)
    best = min(counts, key=lambda number: (-counts[number], number), default=0)
    line = lines[best]
    step = _SNIPPET_LENGTH // 2
    windows = (line[start : start + step + step // 2] for start in range(0, len(line), step))
    start = step * min(_matches(windows, terms), default=0) if len(line) > _SNIPPET_LENGTH else 0
    text = " ".join(" ".join([line[start:], *lines[best + 1 :]]).split())
    return "…" * bool(start) + text[:_SNIPPET_LENGTH] + "…" * (len(text) > _SNIPPET_LENGTH)


def _matches(lines: Iterable[str], terms: tuple[Term, ...]) -> Counter[int]:
    folded = searchable("\n".join(lines))
    counts: Counter[int] = Counter()
    for term in terms:
        counts.update((term.words and term.lines_in(folded, czech=True)) or term.lines_with_substring(folded))
    return counts
