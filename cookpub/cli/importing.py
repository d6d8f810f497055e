"""import."""

import sys
from datetime import date

import click

from cookpub.cli.base import command, report, tell, workspace
from cookpub.cli.parameters import EntryType, complete_tag
from cookpub.cli.writing import decide, write, write_json
from cookpub.importers.batch import import_drafts
from cookpub.importers.draft import Defaults
from cookpub.importers.sources import find_sources, read_source
from cookpub.notebook.tags import split_tags
from cookpub.store.change import Change
from cookpub.store.diff import diff_of


@command("import", "import ~/Obsidian/Recepty --type recept", "import tastings --type caj --dry-run")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--type", "entry_type", type=EntryType(), help="For notes that do not say; guessed otherwise.")
@click.option("--tags", default="", shell_complete=complete_tag, help="Tags for all, separated by commas.")
@click.option("--prefix", default="", help="Put this before every slug.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
def import_(paths: tuple[str, ...], entry_type: str | None, tags: str, prefix: str, dry_run: bool) -> None:
    """Bring in Markdown files and folders, as one change.

    Bodies stay as written and local images come along. Running it again adds nothing.
    """
    defaults = Defaults(date.today(), entry_type)
    sources = find_sources(list(paths))
    label = f"Reading {len(sources)} files"
    with click.progressbar(sources, label=label, file=sys.stderr, hidden=len(sources) < 2) as progress:
        read = [item for source in progress for item in read_source(source, defaults)]

    def rule(change: Change) -> None:
        import_drafts(change, read, split_tags(tags), prefix)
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
