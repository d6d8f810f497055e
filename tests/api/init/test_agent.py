"""`init --agent`."""

import json
import subprocess

import pytest

from harness import Notebook

HIDES_ALL = "/*\n!memory/\n!.gitignore"


@pytest.fixture
def host(own_home):
    """A workspace whose git keeps only the host's own files."""
    host = Notebook(own_home / ".nanobot/workspace")
    host.write(".gitignore", HIDES_ALL)
    host.git("init")
    host.git("add", ".gitignore")
    host.git("commit", "-m", "init")
    return host


def test_init_mentions_the_skills(book):
    assert "init --agent" in book.run("init").out


def test_a_plain_folder_gets_the_skills_and_settings_that_work(tmp_path):
    book = Notebook(tmp_path / "my agent")
    started = book.json("init", "--agent")
    assert (started["status"], book.git("status", "--porcelain")) == ("applied", "")
    assert "skills/cook/SKILL.md" in book.git("ls-files")
    server = started["settings"]["mcp"]["mcpServers"]["cookpub"]
    command = [server["command"], *server["args"][:-1], "skill", "list", "--json"]
    listed = json.loads(subprocess.run(command, env={}, capture_output=True, check=True).stdout)
    assert {each["origin"] for each in listed} == {"workspace"}
    assert book.json("init", "--agent")["status"] == "unchanged"


def test_a_write_says_when_git_ignores_the_whole_notebook(host):
    written = host.add("gulas")
    assert (written["committed"], "init --agent" in written["warnings"][-1]) == (False, True)
    assert "init --agent" in host.run("commit").err


def test_the_gitignore_is_mended_only_after_a_yes(host):
    host.add("gulas")
    pending = host.json("init", "--agent", code=3)
    assert (host.read(".gitignore"), "+!/cook/" in pending["diff"]) == (HIDES_ALL, True)
    assert "skills/cook/SKILL.md" in host.files()
    host.run("apply", pending["token"])
    host.run("commit")
    assert host.add("kulajda")["committed"]
    assert {"cook/recepty/gulas.md", "skills/cook/SKILL.md"} < {*host.git("ls-files").split()}
    assert host.git("status", "--porcelain") == ""


def test_a_pantry_that_is_hidden_on_purpose_stays_hidden(host):
    host.write(".gitignore", f"{HIDES_ALL}\npantry/\n")
    host.run("init", "--agent", "--yes")
    assert host.read(".gitignore").endswith("pantry/\n!/cook/\n!/skills/\n")
    written = host.json("pantry", "add", "sůl")
    assert (written["committed"], written["warnings"]) == (False, [])
