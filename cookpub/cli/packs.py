"""skill index, skill verify and skill search."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from cookpub.api.skill import ImportSummary, Passages, PassageType, Verification
from cookpub.cli.base import book, command, printable, report, tell, warn
from cookpub.cli.parameters import WORDS_WITH_DASHES, choice, limit_option, search_text


@command("index", "skill index ~/courses", "skill index", "skill index --forget ~/courses")
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@click.option("--forget", metavar="DIR", type=click.Path(path_type=Path), help="Stop searching this folder.")
def index(folder: Path | None, forget: Path | None) -> None:
    """Check the skill packs in a folder and make them searchable.

    The folder is remembered and never written to. Folders in COOKPUB_PACKS count too. A pack with a
    problem is named and left out, and the exit code is 1.
    """
    is_new = not book().exists()
    summary = book().skill.index(folder, forget=forget)
    if is_new and book().exists():
        tell(f"Started a new notebook in {book().root}")
    counts = (
        f"Packs: {summary.found} found, {summary.indexed} indexed, {summary.skipped} left out; "
        f"{summary.artifacts} files, {summary.chunks} passages."
    )
    report(summary, [*_failures(summary), counts])
    if not summary.found and not forget:
        tell("A pack is a folder with a run_manifest.json. Name a folder of packs, or set COOKPUB_PACKS.")
    _finish(summary)


@command("verify", "skill verify gongfu-lesson")
@click.argument("skill_id", metavar="ID")
def verify(skill_id: str) -> None:
    """Check that a pack's files are unchanged. It names those that differ, or have no checksum."""
    checked = book().skill.verify(skill_id)
    uncovered = (printable(f"{skill_id}: {path}: has no checksum.") for path in checked.uncovered)
    verdict = "ok" if checked.ok else "FAILED"
    counts = (
        f"{skill_id}: {verdict}; {len(checked.verified)} verified, {len(checked.uncovered)} with no checksum."
    )
    report(checked, [*_failures(checked), *uncovered, counts])
    _finish(checked)


@command(
    "search",
    "skill search gaiwan",
    "skill search '\"first steep\"' --type transcript",
    context_settings=WORDS_WITH_DASHES,
)
@click.argument("text", nargs=-1, required=True)
@click.option("--skill", metavar="ID", help="Only this skill, whatever its status.")
@click.option("--type", type=choice(PassageType), help="Only headers (frontmatter), sections or transcripts.")
@click.option("--all", is_flag=True, help="Also packs that are archived or replaced by newer ones.")
@limit_option
def search(text: tuple[str, ...], **given: Any) -> None:
    """Find passages in packs and SKILL.md files, best first.

    Capitals, accents and word endings do not matter. Put "an exact phrase" in quotes, * after the start
    of a word, and - before a word that must not occur.
    """
    hits = book().skill.search(search_text(text), **given)
    report(hits, _passages(hits))
    if not hits:
        tell("Nothing found.")
    elif hits.is_cut:
        tell(f"Showing the best {len(hits)}; --limit 0 shows all.")


def _passages(hits: Passages) -> Iterator[str]:
    for hit in hits:
        place = click.style(printable(f"{hit.skill_id}/{hit.path}"), fg="green")
        heading = printable(f" {hit.heading}") if hit.heading else ""
        status = "" if hit.status == "active" else f" ({hit.status})"
        yield f"{place}:{hit.line_start}-{hit.line_end}{heading}{status}\n  {printable(hit.snippet)}"


def _failures(outcome: ImportSummary | Verification) -> list[str]:
    return [printable(str(problem)) for problem in outcome.checksum_failures + outcome.errors]


def _finish(outcome: ImportSummary | Verification) -> None:
    for problem in outcome.warnings:
        warn(str(problem))
    if not outcome.ok:
        click.get_current_context().exit(1)
