"""skill index, skill verify and skill search."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path

import click

from cookpub.cli.base import command, printable, report, tell, warn, workspace
from cookpub.skills.packs.results import ChunkType, ImportSummary, Problem, SearchResult, Verification


@command("index", "skill index ~/courses", "skill index", "skill index --forget ~/courses")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--forget", metavar="DIR", type=click.Path(path_type=Path), help="Stop indexing this folder.")
def index(folder: Path | None, forget: Path | None) -> None:
    """Verify the skill packs below a folder and make them searchable.

    The folder is remembered and never written to. Folders in COOKPUB_PACKS count too. A pack with a
    problem is named and left out, and the exit code is 1.
    """
    from cookpub.cli.writing import start_workspace
    from cookpub.index.skills_api import index_skills
    from cookpub.skills.packs import sources

    place = workspace()
    if folder and folder.expanduser().is_dir() and not place.exists():
        start_workspace(place)
    if forget:
        sources.forget(place, forget)
    summary = index_skills(place, folder)
    counts = (
        f"Packs: {summary.found} found, {summary.indexed} indexed, {summary.skipped} left out; "
        f"{summary.artifacts} artifacts, {summary.chunks} chunks."
    )
    report(asdict(summary), [*_failures(summary), counts])
    if not summary.found and not forget:
        tell("A pack is a folder with a run_manifest.json. Name a folder of packs, or set COOKPUB_PACKS.")
    _finish(summary)


@command("verify", "skill verify gongfu-lesson")
@click.argument("skill_id", metavar="ID")
def verify(skill_id: str) -> None:
    """Hash a pack afresh; name files that fail or are unlisted."""
    from cookpub.index.skills_api import verify_skill

    checked = verify_skill(workspace(), skill_id)
    uncovered = (printable(f"{skill_id}: {path}: has no checksum.") for path in checked.uncovered)
    verdict = "ok" if checked.ok else "FAILED"
    counts = f"{skill_id}: {verdict}; {len(checked.verified)} verified, {len(checked.uncovered)} not covered."
    value = asdict(replace(checked, artifacts=())) | {"artifacts": len(checked.artifacts), "ok": checked.ok}
    report(value, [*_failures(checked), *uncovered, counts])
    _finish(checked)


@command(
    "search",
    "skill search gaiwan",
    "skill search '\"first steep\"' --type transcript",
    # With -h known, -houby would ask for help.
    context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]},
)
@click.argument("text", nargs=-1, required=True)
@click.option("--skill", "skill_id", metavar="ID", help="Only this skill, whatever its status.")
@click.option("--type", "chunk_type", type=click.Choice([kind.value for kind in ChunkType]))
@click.option("--all", "inactive", is_flag=True, help="Archived and superseded packs too.")
@click.option("--limit", type=click.IntRange(min=0), default=20, show_default=True, help="0 for all.")
def search(
    text: tuple[str, ...], skill_id: str | None, chunk_type: str | None, inactive: bool, limit: int
) -> None:
    """Find passages in packs and SKILL.md files, best first.

    Case, accents and inflection do not matter. Use "a phrase", a prefix* or an -exclusion.
    """
    from cookpub.index.skills_api import index_skills, search_skills

    for word in text:
        if word.startswith("--") and word[2:3].isalpha():
            raise click.NoSuchOption(word)
    place = workspace()
    hits = search_skills(place, " ".join(text), skill_id, chunk_type, inactive, limit and limit + 1)
    shown = hits[: limit or None]
    report([asdict(hit) for hit in shown], _passages(shown))
    if not hits:
        tell("Nothing found.")
    elif len(hits) > len(shown):
        tell(f"Showing the best {limit}; --limit 0 shows all.")
    summary = index_skills(place)
    if left_out := {problem.skill_id or problem.path for problem in _problems(summary)}:
        warn(f"left out {', '.join(sorted(left_out))}; `cookpub skill index` says why.")


def _passages(hits: list[SearchResult]) -> Iterator[str]:
    for hit in hits:
        place = click.style(printable(f"{hit.skill_id}/{hit.path}"), fg="green")
        heading = printable(f" {hit.heading}") if hit.heading else ""
        status = "" if hit.status == "active" else f" ({hit.status})"
        yield f"{place}:{hit.line_start}-{hit.line_end}{heading}{status}\n  {printable(hit.snippet)}"


def _problems(outcome: ImportSummary | Verification) -> tuple[Problem, ...]:
    return outcome.checksum_failures + outcome.errors


def _failures(outcome: ImportSummary | Verification) -> list[str]:
    return [printable(str(problem)) for problem in _problems(outcome)]


def _finish(outcome: ImportSummary | Verification) -> None:
    for problem in outcome.warnings:
        warn(str(problem))
    if not outcome.ok:
        click.get_current_context().exit(1)
