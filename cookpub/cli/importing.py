"""import."""

import sys
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, TypeVar

import click

from cookpub.cli.base import command, report, tell, workspace
from cookpub.cli.parameters import EntryType, complete_tag
from cookpub.cli.writing import decide, write, write_json
from cookpub.importers.batch import import_drafts
from cookpub.importers.draft import Defaults
from cookpub.importers.formats import read_source
from cookpub.importers.sources import find_sources
from cookpub.notebook.tags import split_tags
from cookpub.store.change import Change
from cookpub.store.diff import diff_of

if TYPE_CHECKING:
    from click._termui_impl import ProgressBar

T = TypeVar("T")


@command(
    "import",
    "import ~/Obsidian/Recepty --type recept",
    "import export.paprikarecipes --dry-run",
    "import https://example.org/gulas --tags chata",
)
@click.argument("paths", metavar="PATH|URL...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--type", "entry_type", type=EntryType(), help="For notes that do not say; guessed otherwise.")
@click.option("--tags", default="", shell_complete=complete_tag, help="Tags for all, separated by commas.")
@click.option("--prefix", default="", help="Put this before every slug.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@click.option("--allow-private", is_flag=True, help="Let a URL lead to this machine or a private network.")
def import_(
    paths: tuple[str, ...], entry_type: str | None, tags: str, prefix: str, dry_run: bool, allow_private: bool
) -> None:
    """Bring in notes, recipe pages and other tools' exports.

    It reads Markdown, web pages, schema.org JSON, Paprika, Mealie, Nextcloud Cookbook, Tandoor, Cooklang
    and RecipeMD, with their photos, as one change. Running it again adds nothing.
    """
    defaults = Defaults(date.today(), entry_type, allow_private)
    sources = find_sources(list(paths))
    with _progress(sources, f"Reading {len(sources)} files") as progress:
        read = [item for source in progress for item in read_source(source, defaults)]

    def rule(change: Change) -> None:
        with _progress(range(len(read)), f"Preparing {len(read)} entries") as progress:
            import_drafts(change, read, split_tags(tags), prefix, lambda: progress.update(1))
        imported, skipped = change.details["imported"], change.details["skipped"]
        change.notes.append(
            f"{'Would import' if dry_run else 'Imported'} {len(imported)}, skipped {len(skipped)}."
        )
        change.notes[:0] = [f"Skipped {item['source']}: {item['reason']}" for item in skipped]

    if not dry_run:
        write(rule)
        return
    change = decide(workspace(), rule)
    listed = [f"{item['slug']}  <-  {item['source']}" for item in change.details["imported"]]
    report(write_json(change, "unchanged", diff_of(change), dry_run=True), listed + change.notes)
    tell("This was a dry run; nothing was written.")


def _progress(items: Sequence[T], label: str) -> "ProgressBar[T]":
    return click.progressbar(items, label=label, file=sys.stderr, hidden=len(items) < 2)
