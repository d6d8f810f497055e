"""The guides show real commands with their real output."""

import re

import pytest

from harness import REPOSITORY, write_file
from transcripts import Terminal

GUIDES = [REPOSITORY / "docs/tutorial.md", *sorted(REPOSITORY.glob("docs/guides/*.md"))]
WITH_TRANSCRIPTS = [
    page
    for page in [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/**/*.md"))]
    if "```console" in page.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("page", WITH_TRANSCRIPTS, ids=lambda page: f"{page.parent.name}/{page.name}")
def test_each_command_prints_what_the_page_shows(page, own_home):
    with Terminal(own_home) as terminal:
        steps = terminal.follow(page)
    assert steps
    untrue = [(step.command, step.printed) for step in steps if not step.is_true()]
    assert untrue == [], f"Run: python tests/transcripts.py {page.relative_to(REPOSITORY)}"


@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.name)
def test_a_guide_has_no_command_that_is_not_run(page):
    text = page.read_text(encoding="utf-8")
    assert page in WITH_TRANSCRIPTS
    outside = re.sub(r"^```console\n.*?^```", "", text, flags=re.DOTALL | re.MULTILINE)
    assert (
        re.findall(
            r"^\s*(?:\$ )?cookpub [a-z-]+ --.*|^```(?:sh|bash|shell)|^    +cookpub.*", outside, re.MULTILINE
        )
        == []
    )
    # One that a sentence quotes whole must also stand in a transcript.
    run = re.findall(r"^\$ .*", text, re.MULTILINE)
    quoted = re.findall(r"`(cookpub [^`]+)`", outside)
    assert [command for command in quoted if not any(command in line for line in run)] == []


def test_output_that_is_no_longer_true_is_noticed(own_home):
    steps = "$ seq 4\n1\n...\n4\n$ seq 4\n1\n...\n3\n$ seq 2\n$ false  # exit 1\n"
    page = write_file(own_home / "page.md", f"```console\n{steps}```\n")
    with Terminal(own_home) as terminal:
        assert [step.is_true() for step in terminal.follow(page)] == [True, False, False, True]
