"""skill."""

from typing import Any

import click

from cookpub.cli import packs
from cookpub.cli.base import Group, printable, report, warn, workspace
from cookpub.cli.parameters import yes_option
from cookpub.cli.writing import read_input, write
from cookpub.errors import CookpubError
from cookpub.skills import authoring, listing
from cookpub.skills.installing import install_skills
from cookpub.store.change import Change


@click.group("skill", cls=Group, commands=[packs.index, packs.verify, packs.search])
def skill() -> None:
    """Teach the agent, and search reviewed skill packs."""


@skill.command("list", epilog="skill list")
def list_() -> None:
    """List bundled, workspace and pack skills."""
    skills = listing.list_skills(workspace())
    report(skills, map(_line, skills))


@skill.command("show", epilog="skill show cook")
@click.argument("name")
def show(name: str) -> None:
    """Print a skill's SKILL.md, or what a pack holds."""
    shown = listing.show_skill(workspace(), name)
    report(shown, [printable(shown["text"]).rstrip("\n")])


@skill.command("validate", epilog="skill validate")
@click.argument("name", required=False)
def validate(name: str | None) -> None:
    """Check skills; exit 1 if a host would drop one."""
    problems, warnings = listing.validate_skills(workspace(), name)
    for warning in warnings:
        warn(warning.cause)
    found = {
        "problems": [each.as_json() for each in problems],
        "warnings": [each.as_json() for each in warnings],
    }
    report(found, [printable(problem.cause) for problem in problems] or ["No problems."])
    if problems:
        raise click.exceptions.Exit(1)


@skill.command("install", epilog="--workspace ~/.nanobot/workspace skill install")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option("--replace", is_flag=True, help="Also offer to replace changed or foreign ones.")
@yes_option
def install(names: tuple[str, ...], replace: bool, yes: bool) -> None:
    """Put the bundled skills in this workspace, or update them."""
    write(lambda change: install_skills(change, list(names), replace), ask=replace and not yes)


@skill.command(
    "save", epilog='skill save muj-sheng --description "Použij, když vařím sheng." --body-file postup.md'
)
@click.argument("name")
@click.option("--description", required=True, help="When to use it, in one sentence.")
@click.option("--body-file", required=True, metavar="FILE", help="The instructions; - is stdin.")
@click.option("--bin", "bins", multiple=True, help="A program that it needs; repeatable.")
@click.option("--any-bin", "any_bins", multiple=True, help="Programs of which it needs one; repeatable.")
@yes_option
def save(
    name: str, description: str, body_file: str, bins: tuple[str, ...], any_bins: tuple[str, ...], yes: bool
) -> None:
    """Save what the user taught as a skill, after a proposal."""
    lesson = authoring.Lesson(name, description, read_input(body_file), bins, any_bins)
    write(lambda change: authoring.save_skill(change, lesson), ask=not yes, propose_notes=True)


@skill.command("forget", epilog="skill forget muj-sheng")
@click.argument("name")
@yes_option
def forget(name: str, yes: bool) -> None:
    """Make hosts drop a learned skill. Its folder stays."""

    def rule(change: Change) -> None:
        if listing.is_only_a_pack(change.workspace, name):
            instead = "Stop indexing its folder with `cookpub skill index --forget DIR`."
            raise CookpubError("read_only", f"{name} is a pack, and packs are never written to.", instead)
        authoring.forget_skill(change, name)

    write(rule, ask=not yes, propose_notes=True)


def _line(listed: dict[str, Any]) -> str:
    marks = {
        "learned": listed["learned"],
        "overrides the bundled one": listed["overrides"],
        f"needs {', '.join(listed['missing'])}": listed["missing"],
        "broken": listed["problems"],
        str(listed.get("status")): listed.get("status") not in (None, "active"),
    }
    remarks = "".join(f"[{mark}] " for mark, holds in marks.items() if holds)
    return printable(f"{listed['name']:20}  {listed['origin']:9}  {remarks}{listed['description']}")
