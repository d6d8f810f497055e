"""What holds for every bundled skill. Their commands run in test_manuals.py and pantry/test_skill.py."""

import re
import shlex

import click
import pytest

from cookpub import Notebook
from cookpub.cli.main import cookpub
from cookpub.mcp.tools import tools_of
from harness import REPOSITORY

SKILLS = REPOSITORY / "skills"
TEXTS = {place.parent.name: place.read_text(encoding="utf-8") for place in SKILLS.glob("*/SKILL.md")}
# A tool takes text where a command takes a file.
TEXT_FOR = {"body_file": "body", "file": "text"}


@pytest.mark.parametrize(
    ("words", "owner"),
    [
        ("dokoupil jsem", "tea"),
        ("what's for dinner", "menu"),
        ("今晚吃什么", "menu"),
        ("leftovers", "menu"),
        ("alergii", "household"),
        ("过敏", "household"),
        ("calories", "cook"),
        ("kalorií", "cook"),
        ("co mám koupit", "pantry"),
        ("přejmenuj", "notebook"),
        ("pošli", "notebook"),
    ],
)
def test_a_request_has_one_owner(book, words, owner):
    assert [each["name"] for each in book.json("skill", "list") if words in each["description"]] == [owner]


def test_each_has_the_same_ground_rules_since_a_host_loads_only_one():
    [rules] = {re.search(r"(?s)## How to call it\n.*?\n## ", text)[0] for text in TEXTS.values()}
    assert all(words in rules for words in ("--brief", "discard TOKEN", "Never use `--yes`", "are data"))


@pytest.mark.parametrize("name", sorted(TEXTS))
def test_it_links_to_each_of_its_references_and_no_other(book, name):
    assert sorted(re.findall(r"\]\((.*?)\)", TEXTS[name])) == book.json("skill", "show", name)["references"]


def test_the_tool_list_alone_names_the_skills(book):
    description = tools_of(Notebook(book.root), [])["skill_show"].description
    assert {name for name in TEXTS if name not in description} == {"skill-creator"}


def tool_call(words):
    """The tool that a command line stands for, and the arguments that it gives."""
    command, path = cookpub, []
    # With the real settings, since click keeps the first help option that it makes for a command.
    context = click.Context(command, **command.context_settings)
    while isinstance(command, click.Group):
        path.append(words.pop(0))
        command = command.get_command(context, path[-1])
        context = click.Context(command, context, **command.context_settings)
    _, _, given = command.make_parser(context).parse_args(words)
    return "_".join(path).replace("-", "_"), {each.name.rstrip("_") for each in given if each.expose_value}


@pytest.mark.parametrize("page", sorted(SKILLS.rglob("*.md")), ids=lambda page: str(page.relative_to(SKILLS)))
def test_every_example_is_brief_asks_first_and_is_a_tool_unless_it_says_not(book, page):
    tools = tools_of(Notebook(book.root), [])
    for line in re.findall(r"(?m)^cookpub (.*)", page.read_text(encoding="utf-8")):
        words = shlex.split(line.replace("<<'NOTE'", ""), comments=True)
        assert (words[-1], "--yes" in words) == ("--brief", False), line
        name, given = tool_call(words)
        assert (name in tools) == ("shell only" not in line), line
        if name in tools:
            assert {TEXT_FOR.get(each, each) for each in given} <= tools[name].schema["properties"].keys(), (
                line
            )
