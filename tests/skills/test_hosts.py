"""What `skill validate` says about each host. nanobot_host.py holds it to nanobot's own loader."""

import pytest


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\ufeff---\nname: x\ndescription: Pour.\n---\n", "byte order mark"),
        ("---\nname: x\ndescription: Nalij čaj.\n---\n".encode("cp1250"), "UTF-8"),
        ("---\nname: x\nDescription: Pour.\n---\n", "lower case"),
        ("---\nname: x\ndescription: 95\n---\n", "quotes"),
        ("---\nname: x\ndescription: Pour.\nlicense: 2026-13-45\n---\n", "YAML"),
    ],
)
def test_a_description_that_a_host_would_not_see_is_a_problem(book, content, cause):
    book.write("skills/x/SKILL.md", content)
    [problem] = book.json("skill", "validate", "x", code=1)["problems"]
    assert cause in problem["message"]


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("description: >\n  Pour.", "one line"),
        ('description: "Say \\"pour\\"."', "backslashes"),
        (
            "description: Pour.\nmetadata: {openclaw: {requires: {bins: [nowhere]}}}",
            "until nowhere is installed",
        ),
    ],
)
def test_what_a_host_may_misread_or_wait_for_is_a_warning(book, lines, cause):
    book.write("skills/x/SKILL.md", f"---\nname: x\n{lines}\n---\n")
    [warning] = book.json("skill", "validate", "x")["warnings"]
    assert cause in warning["message"]


def test_the_bundled_skills_give_no_host_any_doubt(book):
    assert book.json("skill", "validate") == {"problems": [], "warnings": []}
