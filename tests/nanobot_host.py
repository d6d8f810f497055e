"""nanobot's own skill loader, config schema and MCP connector, against the real cookpub. No model, no network.

nanobot needs an older MCP SDK than cookpub, so this runs in an environment of its own:

    PYTHON_WITH_NANOBOT tests/nanobot_host.py .venv/bin/cookpub
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COOKPUB = Path(sys.argv[1]).absolute()
BUNDLED = sorted(place.parent.name for place in Path(__file__).parent.parent.glob("skills/*/SKILL.md"))
# Each of these is valid to cookpub exactly if nanobot reads its description.
HEADERS = {
    "plain": "---\nname: plain\ndescription: Pour.\n---\n",
    "crlf": "---\r\nname: crlf\r\ndescription: Pour.\r\n---\r\n",
    "folded": "---\nname: folded\ndescription: >-\n  Pour.\n---\n",
    "bom": "\ufeff---\nname: bom\ndescription: Pour.\n---\n",
    "colon": "---\nname: colon\ndescription: Use when: pouring\n---\n",
    "capital": "---\nname: capital\nDescription: Pour.\n---\n",
    "number": "---\nname: number\ndescription: 95\n---\n",
    "bare": "Pour.\n",
}


def cookpub(workspace, *arguments, codes=(0,)):
    done = subprocess.run([COOKPUB, "--workspace", workspace, *arguments, "--json"], capture_output=True)
    assert done.returncode in codes, done
    return json.loads(done.stdout)


def git(workspace, *arguments):
    return subprocess.check_output(["git", *arguments], cwd=workspace, text=True)


def set_up(workspace):
    from nanobot.utils.helpers import sync_workspace_templates

    workspace.mkdir(parents=True)
    sync_workspace_templates(workspace, silent=True)
    assert (workspace / ".gitignore").read_text().startswith("/*\n")
    proposal = cookpub(workspace, "init", str(workspace), "--agent", codes=(3,))
    cookpub(workspace, "apply", proposal["token"])
    cookpub(workspace, "commit")
    assert "skills/menu/references/rules.md" in git(workspace, "ls-files").split()
    return proposal["settings"]


def check_skills(workspace):
    from nanobot.agent.skills import SkillsLoader, valid_skill_metadata

    # The printed settings do not put cookpub on nanobot's own PATH, and the skills must not need that.
    assert shutil.which("cookpub") is None
    loader = SkillsLoader(workspace)
    assert sorted(each["name"] for each in loader.list_skills() if each["source"] == "workspace") == BUNDLED
    for skill in cookpub(workspace, "skill", "list"):
        assert valid_skill_metadata(loader.get_skill_metadata(skill["name"]), skill["name"])
        assert f"**{skill['name']}** — {skill['description']}  `" in loader.build_skills_summary()


def check_validate(workspace):
    from nanobot.agent.skills import SkillsLoader

    for name, text in HEADERS.items():
        (workspace / "skills" / name).mkdir(parents=True)
        (workspace / "skills" / name / "SKILL.md").write_bytes(text.encode())
    problems = cookpub(workspace, "skill", "validate", codes=(1,))["problems"]
    unread = {name for name in HEADERS if SkillsLoader(workspace).get_skill_description(name) == name}
    assert unread == {"bom", "colon", "capital", "number", "bare"}
    assert {Path(problem["path"]).parent.name for problem in problems} == unread


def checked_servers(settings):
    """The schema passes over keys that it does not know, so the values are read back."""
    from nanobot.config.schema import Config

    shell = Config.model_validate(settings["nanobot_shell"]).tools.exec
    assert (shell.path_append, shell.allowed_env_keys) == (str(COOKPUB.parent), ["SSH_AUTH_SOCK"])
    servers = Config.model_validate(settings["nanobot_mcp"]).tools.mcp_servers
    assert (servers["cookpub"].command, servers["cookpub"].args[-1]) == (str(COOKPUB), "mcp")
    return servers


async def check_tools(workspace, servers):
    from nanobot.agent.tools.mcp import connect_mcp_servers
    from nanobot.agent.tools.registry import ToolRegistry

    registry = ToolRegistry()
    connection = (await connect_mcp_servers(servers, registry))["cookpub"]

    async def call(tool, **arguments):
        """A refusal has nanobot's own advice after the JSON."""
        answer = await registry.execute(f"mcp_cookpub_{tool}", arguments)
        return json.JSONDecoder().raw_decode(str(answer))[0]

    try:
        for name in ("search", "add", "apply", "discard", "buy", "menu_fill", "skill_show"):
            assert registry.has(f"mcp_cookpub_{name}"), name
        added = await call("add", slug="gulas", type="recept", title="Guláš", body="- 600 g cibule\n")
        assert (added["status"], added["committed"]) == ("applied", True)
        note = workspace / "cook/recepty/gulas.md"
        proposal = await call("edit", slug=["gulas"], replace=[["600 g", "800 g"]])
        assert (proposal["status"], "+- 800 g cibule" in proposal["diff"]) == ("pending", True)
        assert "- 600 g cibule" in note.read_text(encoding="utf-8")
        assert (await call("apply", token=proposal["token"]))["committed"]
        assert "- 800 g cibule" in git(workspace, "show", "HEAD:cook/recepty/gulas.md")
        assert (await call("show", slug="gulaas"))["error"] == {
            "code": "missing",
            "message": 'There is no entry "gulaas".\nDid you mean `gulas`?',
        }
        assert (await call("skill_show", name="menu", reference="rules"))["text"].startswith("# Rules")
    finally:
        await connection.aclose()


def main():
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder).resolve()
        (home / ".gitconfig").write_text("[user]\nname = Test\nemail = test@example.org\n")
        path = [each for each in os.get_exec_path() if not shutil.which("cookpub", path=each)]
        os.environ.clear()
        os.environ.update(HOME=str(home), PATH=os.pathsep.join(path))
        workspace = home / ".nanobot/workspace"
        settings = set_up(workspace)
        check_skills(workspace)
        check_validate(home / "samples")
        asyncio.run(check_tools(workspace, checked_servers(settings)))
    print(f"nanobot loads {len(BUNDLED)} skills, accepts the settings and calls the tools.")


if __name__ == "__main__":
    main()
