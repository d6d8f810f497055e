import json
import re

from harness import REPOSITORY

SKILL = (REPOSITORY / "skills/pantry/SKILL.md").read_text(encoding="utf-8")


def test_the_pantry_skills_commands_run(book):
    assert book.follow(SKILL) >= 25
    assert json.loads(book.read("pantry/data/profile.json"))["household"]["persons"] == 2
    assert len(book.json("shop", "list")["items"]) > 5
    assert any(path.startswith("pantry/data/plans/") for path in book.files())
    assert book.git("status", "--porcelain") == ""


def test_it_is_triggered_in_three_languages():
    description = re.search(r"^description: (.*)", SKILL, re.MULTILINE)[1]
    assert all(words in description for words in ("what to buy", "nákupní seznam", "购物清单"))


def test_no_example_skips_a_gate():
    assert not re.search(r"^cookpub .*--yes", SKILL, re.MULTILINE)
