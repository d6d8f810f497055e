"""init, validate and build."""

from pathlib import Path

import click

from cookpub.cli.base import command, printable, report, warn, workspace
from cookpub.cli.finding import ask_index
from cookpub.index import database
from cookpub.index.catalogue import INDEXES
from cookpub.index.cook.files import COOK
from cookpub.store.workspace import Workspace


@command("init", "init ~/cookbook")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(file_okay=False))
@click.pass_context
def init(context: click.Context, folder: str | None) -> None:
    """Start a notebook in DIR, or here, with a git repository."""
    from cookpub.store import git, writer

    place = Workspace(Path(folder or context.find_root().params["workspace"] or "."))
    was_ready = (place.root / "cook").is_dir() and git.in_repository(place)
    if warning := writer.create_workspace(place):
        warn(warning)
    status = "unchanged" if was_ready else "applied"
    result = {
        "status": status,
        "paths": [] if was_ready else ["cook"],
        "diff": "",
        "workspace": str(place.root),
    }
    report(result, [f"{'There already is a' if was_ready else 'Started a'} notebook in {place.root}"])


@command("validate", "validate")
def validate() -> None:
    """Check every file; exit 1 if any has a problem."""
    from cookpub.notebook import validation
    from cookpub.planning.validation import validate as validate_pantry

    place = workspace()
    if not place.exists():
        warn(f"there is no notebook in {place.root}, so there is nothing to check.")
    problems = validation.validate(place) + validate_pantry(place)
    lines = [printable(problem.cause) for problem in problems]
    report({"problems": [problem.as_json() for problem in problems]}, lines or ["No problems."])
    if problems:
        raise click.exceptions.Exit(1)


@command("build", "build", "build --full")
@click.option("--full", is_flag=True, help="Start from nothing.")
def build(full: bool) -> None:
    """Compile the files into SQLite, in .cookpub/.

    Other commands do this by themselves; run it before opening the database with another tool.
    """
    place = workspace()
    place.require()
    built, *_ = [
        database.refresh(place, each, full or not database.is_sound(place, each)) for each in INDEXES
    ]
    entries = ask_index(lambda connection: connection.execute("select count(*) from entries").fetchone()[0])
    path = COOK.path(place).relative_to(place.root).as_posix()
    summary = f"{path}: {entries} entries ({built.updated} read, {built.removed} removed)"
    report({"database": path, "entries": entries, **built._asdict()}, [summary])
