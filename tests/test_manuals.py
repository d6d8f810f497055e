import re

import pytest

from harness import REPOSITORY


def manual(path):
    return (REPOSITORY / path).read_text(encoding="utf-8")


def test_the_cook_skills_commands_run(book):
    assert book.follow(manual("skills/cook/SKILL.md")) >= 15
    assert "4 stroužky česneku" in book.json("show", "bramboracka")["body"]
    assert book.slugs("list", "--type", "caj") == ["wuyi-rou-gui"]
    assert book.git("status", "--porcelain") == ""


def test_the_cook_skill_has_no_pipeline_cruft():
    assert not re.search(r"inbox|compile|\block", manual("skills/cook/SKILL.md"), re.IGNORECASE)


def test_the_samples_are_valid(book):
    assert book.with_samples().json("validate") == {"problems": []}
    assert len(book.json("list")) >= 12


@pytest.mark.parametrize("page", ["docs/pantry.md", "docs/planning.md", "docs/sharing.md"])
def test_the_commands_in_the_docs_run(book, page):
    assert book.with_samples().follow(manual(page))
