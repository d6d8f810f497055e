import dataclasses
import hashlib
import json
import os
import random
import shutil
import sqlite3
import subprocess
import time
import tracemalloc
from contextlib import closing

import pytest

from cookpub.index.skills_api import index_skills, search_skills
from cookpub.skills.packs import artifacts
from cookpub.skills.packs.chunking import chunk_markdown, chunk_transcript
from cookpub.skills.packs.sources import known_packs
from cookpub.store.workspace import Workspace
from harness import PIXEL, REPOSITORY, Notebook, files_in, write_file

HOWTO = """# Gongfu lesson

Small pot, much leaf, short steeps.

## Warming the cups

```sh
# not a heading
timer 10
```

## Voda

Konvičku zalijte vroucí vodou. 用盖碗冲泡大红袍。
"""
TRANSCRIPT = "[00:05] Welcome to the table.\n[01:30] Pour along the rim,\nnever onto the hedgehog.\n"
TABLES = ("system_skills", "system_skill_artifacts", "system_skill_chunks", "skill_fts", "problems")


def make_pack(folder, **fields):
    manifest = {
        "skill_id": folder.name,
        "source": "/home/eva/Videos/lesson.mp4",
        "inputs": ["transcript_local.txt", "screenshots/", "/home/eva/Videos/lesson.mp4"],
        "outputs": ["docs/HOWTO.md"],
        "verification": "can the user brew five steeps?",
        "checksums": "artifacts.sha256",
    }
    write_file(folder / "run_manifest.json", json.dumps(manifest | fields))
    write_file(folder / "docs/HOWTO.md", HOWTO)
    write_file(folder / "transcript_local.txt", TRANSCRIPT)
    write_file(folder / "screenshots/šálek 1.png", PIXEL)
    return seal(folder)


def seal(folder, *options):
    if not shutil.which("sha256sum"):
        pytest.skip("needs sha256sum")
    names = [f"./{name}" for name in files_in(folder) if name != "artifacts.sha256"]
    sums = subprocess.run(["sha256sum", *options, *names], cwd=folder, capture_output=True, check=True)
    write_file(folder / "artifacts.sha256", sums.stdout)
    return folder


@pytest.fixture
def pack(tmp_path):
    return make_pack(tmp_path / "packs/gongfu")


def ask(book, sql):
    with closing(sqlite3.connect(book.root / ".cookpub/skills.db")) as connection:
        return connection.execute(sql).fetchall()


def rows(book):
    return {table: sorted(ask(book, f"select * from {table}"), key=repr) for table in TABLES}


def finders(book, *arguments):
    return sorted({hit["skill_id"] for hit in book.json("skill", "search", *arguments)})


def test_a_pack_is_indexed_into_the_tables(book, pack):
    assert book.json("skill", "index", pack.parent) == {
        "found": 1,
        "indexed": 1,
        "skipped": 0,
        "artifacts": 5,
        "chunks": 5,
        "checksum_failures": [],
        "errors": [],
        "warnings": [],
    }
    digest = hashlib.sha256((pack / "run_manifest.json").read_bytes()).hexdigest()
    assert ask(
        book, "select source_path, manifest_hash, status from system_skills where skill_id = 'gongfu'"
    ) == [("gongfu", digest, "active")]
    assert ask(
        book,
        "select relative_path, mime_type, sha256_hash from system_skill_artifacts where artifact_type = 'image'",
    ) == [("screenshots/šálek 1.png", "image/png", hashlib.sha256(PIXEL).hexdigest())]
    assert ask(book, "select skill_id, heading from skill_fts where skill_fts match 'hedgehog'") == [
        ("gongfu", "01:30")
    ]
    assert os.fsencode(pack.parent) not in (book.root / ".cookpub/skills.db").read_bytes()
    (hit,) = book.json("skill", "search", "hedgehogs")
    assert (hit["path"], hit["line_start"], hit["line_end"]) == ("transcript_local.txt", 2, 3)
    assert hit["snippet"] == "never onto the hedgehog."


@pytest.mark.parametrize("text", ["konvicka", "VROUCI voda", "红袍", "konvič*", '"vroucí vodou"', "onvičk"])
def test_search_is_as_forgiving_as_the_notebooks(book, pack, text):
    book.run("skill", "index", pack)
    assert [hit["heading"] for hit in book.json("skill", "search", text, "--skill", "gongfu")] == ["Voda"]
    assert finders(book, text, "-zalijte", "--skill", "gongfu") == []


@pytest.mark.parametrize("text", ['"', "AND (", "a:b NEAR", "*", "'; drop table x", "-", " "])
def test_any_text_can_be_searched_for(book, pack, text):
    book.run("skill", "index", pack)
    assert isinstance(book.json("skill", "search", text), list)


def test_rows_are_the_same_again_after_changes_and_after_deleting_the_database(book, pack):
    other = make_pack(pack.parent / "another")
    before = files_in(pack)
    for place in (pack, *pack.rglob("*")):
        place.chmod(0o555 if place.is_dir() else 0o444)
    stamps = [place.stat().st_ctime_ns for place in (pack, *pack.rglob("*"))]
    book.run("skill", "index", pack.parent)
    first = rows(book)
    book.run("skill", "index", pack.parent)
    assert rows(book) == first
    (other / "docs/HOWTO.md").write_text("# Rewritten\n")
    seal(other)
    book.run("skill", "index")
    updated = rows(book)
    assert updated != first
    ask(book, "insert into skill_fts (skill_fts, rank) values ('integrity-check', 1)")
    (book.root / ".cookpub/skills.db").unlink()
    assert finders(book, "konvička") == ["gongfu"]
    assert rows(book) == updated
    assert files_in(pack) == before
    assert [place.stat().st_ctime_ns for place in (pack, *pack.rglob("*"))] == stamps


@pytest.mark.parametrize("options", [(), ("--binary",), ("--tag",)])
def test_sha256sum_verifies_and_one_flipped_byte_names_the_file(book, pack, options):
    write_file(pack / "back\\slash\n.bin", "odd name")
    seal(pack, *options)
    write_file(pack / "later.md", "Added afterwards.")
    book.run("skill", "index", pack)
    checked = book.json("skill", "verify", "gongfu")
    assert (len(checked["verified"]), checked["uncovered"]) == (5, ["later.md"])
    write_file(pack / "screenshots/šálek 1.png", PIXEL[:-1] + bytes([PIXEL[-1] ^ 1]))
    assert finders(book, "hedgehog") == []
    assert "left out gongfu" in book.run("skill", "search", "hedgehog").err
    for command in (("index",), ("verify", "gongfu")):
        (failure,) = book.json("skill", *command, code=1)["checksum_failures"]
        assert failure["path"] == "screenshots/šálek 1.png"
        assert "šálek 1.png" in book.run("skill", *command, code=1).out


def list_checksum(pack, path):
    write_file(pack / "artifacts.sha256", f"{hashlib.sha256(b'secret').hexdigest()}  {path}\n")


DAMAGE = {
    "missing artifact": (lambda pack: (pack / "docs/HOWTO.md").unlink(), "HOWTO.md: is missing"),
    "missing output": (lambda pack: make_pack(pack, outputs=["gone.md"]), "gone.md: is missing"),
    "not JSON": (lambda pack: write_file(pack / "run_manifest.json", "{"), "is not JSON"),
    "deep JSON": (lambda pack: write_file(pack / "run_manifest.json", "[" * 100_000), "nested"),
    "no id": (lambda pack: make_pack(pack, skill_id=None), "needs a skill_id"),
    "status": (lambda pack: make_pack(pack, status="draft"), "status must be"),
    "duplicate": (lambda pack: make_pack(pack, skill_id="gongfu"), "duplicate id"),
    "a skill's name": (lambda pack: make_pack(pack, skill_id="cook"), "duplicate id"),
    "checksum syntax": (lambda pack: write_file(pack / "artifacts.sha256", "abc\n"), "line 1"),
    "dots": (lambda pack: list_checksum(pack, "../secret.md"), "leads out"),
    "absolute": (lambda pack: list_checksum(pack, pack.parent / "secret.md"), "leads out"),
    "output": (lambda pack: make_pack(pack, outputs=["../secret.md"]), "leads out"),
    "checksums": (lambda pack: make_pack(pack, checksums="../gongfu/artifacts.sha256"), "leads out"),
    "link": (lambda pack: (pack / "a.md").symlink_to("../secret.md"), "a.md: leads out"),
    "folder link": (lambda pack: (pack / "up").symlink_to(".."), "up: leads out"),
    "link loop": (lambda pack: (pack / "loop").symlink_to("loop"), "loop: is missing"),
    "pipe": (lambda pack: os.mkfifo(pack / "pipe.md"), "not a plain file"),
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_bad_pack_is_named_and_left_out_and_the_others_stay(book, pack, name):
    damage, message = DAMAGE[name]
    write_file(pack.parent / "secret.md", "secret")
    damage(make_pack(pack.parent / "spoilt"))
    printed = book.run("skill", "index", pack.parent, code=1).out
    assert "spoilt" in printed
    assert message in printed
    assert "2 found, 1 indexed, 1 left out" in printed
    assert finders(book, "hedgehog") == ["gongfu"]


def test_a_duplicate_takes_over_when_the_first_is_gone(book, pack):
    make_pack(pack.parent / "second", skill_id="gongfu")
    book.run("skill", "index", pack.parent, code=1)
    shutil.rmtree(pack)
    assert book.json("skill", "index")["indexed"] == 1
    assert ask(book, "select source_path from system_skills where skill_id = 'gongfu'") == [("second",)]


def test_what_is_gone_or_forgotten_leaves_the_search(book, pack, monkeypatch):
    book.run("skill", "index", pack)
    book.run("skill", "index", "--forget", pack)
    assert finders(book, "hedgehog") == []
    assert book.error("skill", "index", "--forget", pack)["code"] == "not_found"
    assert book.error("skill", "index", pack / "nowhere")["code"] == "not_found"
    assert book.error("skill", "verify", "gongfu")["code"] == "not_found"
    monkeypatch.setenv("COOKPUB_PACKS", str(pack))
    assert finders(book, "hedgehog") == ["gongfu"]
    shutil.rmtree(pack)
    assert finders(book, "hedgehog") == []
    assert known_packs(Workspace(book.root)) == []
    assert book.json("skill", "index", code=1)["errors"][0]["path"] == str(pack)


def test_indexing_starts_a_notebook_and_searching_does_not(tmp_path, pack):
    book = Notebook(tmp_path / "new")
    assert finders(book, "hedgehog") == []
    assert not book.root.exists()
    book.run("skill", "index", pack)
    assert (book.root / "cook").is_dir()


def test_inactive_packs_are_searched_only_when_asked_for(book, pack):
    make_pack(pack.parent / "old", status="superseded")
    make_pack(pack.parent / "shelved", status="archived")
    book.run("skill", "index", pack.parent)
    assert finders(book, "hedgehog") == ["gongfu"]
    assert finders(book, "hedgehog", "--all") == ["gongfu", "old", "shelved"]
    assert finders(book, "hedgehog", "--skill", "old") == ["old"]


def test_skill_files_are_in_the_same_search(book, pack):
    book.run("skill", "index", pack)
    skill = book.write("skills/my-sheng/SKILL.md", "---\nname: my-sheng\n---\n# Sheng\nThe hedgehog pot.\n")
    assert finders(book, "hedgehog") == ["gongfu", "my-sheng"]
    assert finders(book, "hedgehog", "--type", "transcript") == ["gongfu"]
    skill.rename(skill.with_suffix(".forgotten"))
    assert finders(book, "hedgehog") == ["gongfu"]


def test_no_checksums_and_unreadable_text_are_warnings(book, pack):
    (pack / "artifacts.sha256").unlink()
    write_file(pack / "old.txt", "čaj".encode("cp1250"))
    warnings = book.json("skill", "index", pack)["warnings"]
    assert [warning["path"] for warning in warnings] == ["artifacts.sha256", "old.txt"]


def test_hashing_streams_and_only_verify_repeats_it(book, pack, monkeypatch):
    with (pack / "lesson.mp4").open("wb") as video:
        video.truncate(40_000_000)
    time.sleep(0.05)  # A file written this instant is not trusted to stay as it is.
    hashed, sha256_of = [], artifacts.sha256_of
    monkeypatch.setattr(artifacts, "sha256_of", lambda place: hashed.append(place.name) or sha256_of(place))
    book.run("skill", "index", pack)
    book.run("skill", "index", pack)
    assert hashed.count("lesson.mp4") == 1
    tracemalloc.start()
    book.run("skill", "verify", "gongfu")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert hashed.count("lesson.mp4") == 2
    assert peak < 10_000_000


def test_python_callers_get_frozen_results(book, pack):
    workspace = Workspace(book.root)
    assert index_skills(workspace, pack).ok
    assert [(skill.skill_id, skill.folder) for skill in known_packs(workspace)] == [("gongfu", pack)]
    (hit,) = search_skills(workspace, "hedgehog")
    with pytest.raises(dataclasses.FrozenInstanceError):
        hit.heading = "other"


def test_datasette_finds_the_same_chunks_with_facets(book, pack):
    make_pack(pack.parent / "old", status="archived")
    book.run("skill", "index", pack.parent)
    with book.served() as client:

        def page(**query):
            return client.get(
                "/skills/system_skill_chunks.json", params={"_shape": "objects", **query}
            ).json()

        found = page(_search="konvicka")
        assert [(row["skill_id"], row["heading"]) for row in found["rows"]] == [("gongfu", "Voda")]
        assert {name: len(facet["results"]) for name, facet in found["facet_results"].items()} == {
            "skill_id": 1,
            "chunk_type": 1,
        }
        assert len(page(_search="红袍", _all=1)["rows"]) == 2
        assert len(page(_search="onvičk", skill_id="old")["rows"]) == 1
        html = client.get("/skills/system_skill_chunks", params={"_search": "konvicka"}).text
        assert 'name="_search"' in html
        assert "docs/HOWTO.md" in html
        write_file(pack / "docs/HOWTO.md", HOWTO + "tampered")
        assert page(_search="konvicka")["rows"] == []


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("docs/SCREENSHOTS.md", "document"),
        ("screenshots/01.JPG", "image"),
        ("contact-sheet/contact_sheet.jpg", "contact_sheet"),
        ("scripts/make_transcript.sh", "script"),
        ("Přepis.txt", "transcript"),
        ("lesson.vtt", "transcript"),
        ("run_manifest.json", "manifest"),
        ("artifacts.sha256", "checksum"),
        ("run_report.md", "report"),
        ("lesson.mp4", "other"),
    ],
)
def test_artifacts_are_classified(path, kind):
    assert artifacts.classify(path) == kind


def spans(chunks):
    return [(chunk.heading, chunk.line_start, chunk.line_end) for chunk in chunks]


def test_markdown_is_cut_at_headings_outside_fences_and_frontmatter():
    assert spans(chunk_markdown(HOWTO)) == [
        ("Gongfu lesson", 1, 3),
        ("Warming the cups", 5, 10),
        ("Voda", 12, 14),
    ]
    assert spans(chunk_markdown("---\nname: x\n---\nIntro\n\nTitle\n===\n")) == [
        (None, 1, 3),
        (None, 4, 4),
        ("Title", 6, 7),
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Lesson\n00:00:05 one\n1:30 is the ratio\n01:00:09 two",
            [(None, 1, 1), ("00:00:05", 2, 3), ("01:00:09", 4, 4)],
        ),
        ("[00:01.000 --> 00:04.000] one\n[0:04] two", [("00:01", 1, 1), ("0:04", 2, 2)]),
        (
            "1\r\n00:00:01,000 --> 00:00:02,000\r\none\r\n\r\n2\r\n00:00:03,000 --> 00:00:04,000\r\ntwo\r\n",
            [("00:00:01", 1, 3), ("00:00:03", 5, 7)],
        ),
        (
            "WEBVTT\n\n00:01.000 --> 00:02.000\none\n\nintro\n00:03.000 --> 00:04.000 align:start\ntwo\n",
            [("00:01", 3, 4), ("00:03", 6, 8)],
        ),
        ("no stamps\nat all\n", [(None, 1, 2)]),
    ],
)
def test_transcripts_are_cut_at_timestamps(text, expected):
    assert spans(chunk_transcript(text)) == expected


@pytest.mark.parametrize("chunker", [chunk_markdown, chunk_transcript])
def test_chunks_hold_every_line_once_and_never_cut_a_fence(chunker):
    fence = "````\n# fenced\n```\n\n" + "code " * 700 + "\n\n# still fenced\n````"
    blocks = [
        "",
        " ",
        "# Čaj",
        "## 茶 ##",
        "text",
        "===",
        "[01:02] said",
        "7",
        "00:00:01,000 --> 00:00:02,000",
        "a\u2028b\x0c",
        "word " * 400,
        fence,
    ]
    chance = random.Random(6)
    for _ in range(300):
        lines = "\n".join(chance.choices(blocks, k=chance.randrange(25))).split("\n")
        chunks = chunker(chance.choice(["\n", "\r\n"]).join(lines))
        held = [number for chunk in chunks for number in range(chunk.line_start, chunk.line_end + 1)]
        assert held == sorted(set(held))
        assert {number for number, line in enumerate(lines, 1) if line.strip()} <= set(held)
        for chunk in chunks:
            assert chunk.content == "\n".join(lines[chunk.line_start - 1 : chunk.line_end])
            assert 0 < chunk.tokens_estimate <= len(chunk.content)
            if chunker is chunk_markdown:
                assert chunk.content.count("````") == 2 * chunk.content.count(fence)


def test_the_commands_in_the_docs_run(book):
    assert book.follow((REPOSITORY / "docs/reference/packs.md").read_text(encoding="utf-8")) == 9
