"""Lines near the size limit of a note come out right."""

import pytest

from cookpub.errors import CookpubError
from cookpub.language.query import MAX_LENGTH, parse_query
from cookpub.notebook.links import links_in
from cookpub.skills.packs.chunking import chunk_markdown, chunk_transcript
from cookpub.store.document import Document
from cookpub.store.header_editor import remove_items, set_field

LENGTH = 200_000
PIECES = ["a", " ", "1", "[", "](", "[a](", "`a``", "<a ", "*a", "# ", "\\", "&", "°", "茶"]


def long_line(piece):
    return "x" + piece * (LENGTH // len(piece)) + "x"


@pytest.mark.parametrize("piece", ["a", " ", "[", ": ", '"', "茶"])
def test_the_header_editor_keeps_a_long_value(piece):
    line = long_line(piece)
    document = set_field(Document.parse("---\ntype: caj\n---\n", "a.md"), ["note"], line)
    assert set_field(document, ["origin"], "Wuyi").fields == {"type": "caj", "note": line, "origin": "Wuyi"}


@pytest.mark.parametrize(("layout", "items"), [(" [{}]", "a, b, "), ("\n{}", "- a\n- b # ano\n")])
def test_a_tag_is_removed_from_a_long_list(layout, items):
    document = Document.parse(f"---\ntags:{layout.format(items * 3000)}\n---\n", "a.md")
    edited = remove_items(document, "tags", lambda tag: tag == "a")
    assert edited.fields == {"tags": ["b"] * 3000}
    assert edited.text.count("# ano") == document.text.count("# ano")


@pytest.mark.parametrize("piece", ['"', "-", "a ", '"a', "*", "茶"])
def test_a_query_is_read_up_to_its_limit_and_refused_past_it(piece):
    query = parse_query("cibule " + (piece * MAX_LENGTH)[: MAX_LENGTH - 7])
    assert query.wanted[0].words == ("cibule",)
    with pytest.raises(CookpubError, match="limited to"):
        parse_query(long_line(piece))


@pytest.mark.parametrize("piece", PIECES)
def test_what_follows_a_long_line_is_still_found(piece):
    line = long_line(piece)
    text = f"{line}\n# Konec\n[00:10] [guláš](gulas.md)\n"
    assert list(links_in(text))[-1].target == "gulas.md"
    assert [(chunk.heading, chunk.line_start) for chunk in chunk_markdown(text)] == [(None, 1), ("Konec", 2)]
    assert chunk_markdown(text)[0].content == line
    assert chunk_transcript(text)[-1].heading == "00:10"


def test_an_allergen_is_found_after_a_food_that_is_named_endlessly(book):
    body = f"- 2 jablka\n- 1 mrkev\n\n{long_line('茶')} a mandle\n"
    book.write("cook/recepty/a.md", f"---\ntype: recept\n---\n{body}")
    assert [each["id"] for each in book.json("facts", "a")["allergens"]] == ["nuts"]


def test_an_export_of_long_lines_still_hides_what_is_private(book, tmp_path):
    book.write("cook/caj/tajny.md", "---\ntype: caj\nprivate: true\n---\n")
    for number, piece in enumerate(PIECES):
        body = f"{long_line(piece)}\n\nCena: 1234 Kč\n\nKonec [[tajny]]\n"
        book.write(f"cook/recepty/r{number}.md", f"---\ntype: recept\n---\n{body}")
    assert book.json("export", tmp_path / "site")["entries"] == len(PIECES)
    for number, piece in enumerate(PIECES):
        page = (tmp_path / f"site/recepty/r{number}.html").read_text(encoding="utf-8")
        assert ("Konec …" in page, "tajny" in page, "1234" in page) == (True, False, False), piece
