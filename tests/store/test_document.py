"""Splitting a note into its header and body."""

import random

import pytest

from cookpub.errors import BadFile
from cookpub.store.document import Document

ENDS = ("\n", "\r\n", "\r")


def test_every_part_is_found_at_its_exact_place():
    chance = random.Random(1)

    def lines(choices):
        # After a lone CR, a line of only LF would read as the other half of a CRLF.
        end = chance.choice(ENDS)
        return "".join(line + end for line in chance.sample(choices, chance.randrange(len(choices))))

    def rule(*marks):
        return chance.choice(marks) + chance.choice(("", " ", "\t ", "\u00a0")) + chance.choice(ENDS[:2])

    for _ in range(2000):
        opening = chance.choice(("", "\ufeff")) + lines(["", " ", "\t"]) + rule("---", "-----")
        header = lines(["čas: 1:30", "a: ---", "b: ...", "# 红袍", "", "c: 😀"])
        closing = rule("---", "----", "...")
        body = lines(["", "  indented", "---", "...", "d: e", "text \f\u2028"])
        document = Document.parse(opening + header + closing + body, "a.md")
        assert (document.header_start, document.header, document.body) == (len(opening), header, body)
        assert document.fields == dict(line.split(": ") for line in header.splitlines() if ": " in line)


@pytest.mark.parametrize(
    ("text", "body"),
    [("---\ra: b\r---\r\rtext\r", "\rtext\r"), ("---\na: b\n---", ""), ("---\na: b\n... ", "")],
)
def test_a_rule_may_end_in_a_lone_cr_or_in_nothing(text, body):
    document = Document.parse(text, "a.md")
    assert (document.fields, document.body) == ({"a": "b"}, body)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "---",
        "---\n",
        "---\njust prose\n",
        "---\nprose between rules\n---\nmore\n",
        "Intro\n\n---\na: b\n---\n",
        " ---\na: b\n---\n",
        "...\na: b\n---\n",
        "\n...\na: b\n---\n",
        "--- a\nb: c\n---\n",
    ],
)
def test_without_a_header_all_is_body(mark, text):
    document = Document.parse(mark + text, "a.md")
    assert (document.has_header, document.fields, document.body) == (False, {}, text)


@pytest.mark.parametrize(
    ("text", "line"), [("---\na: b\n", 1), ("\n\n---\r\na: b\r\n ---\r\n", 3), ("---\na: b\n....\n", 1)]
)
def test_an_unclosed_header_is_reported_where_it_opens(text, line):
    with pytest.raises(BadFile, match="never closed") as refusal:
        Document.parse(text, "a.md")
    assert refusal.value.as_json()["line"] == line
