"""import."""

import sys
from collections.abc import Iterator, Sequence
from typing import Any

import click

from cookpub.cli.base import book, command, tell
from cookpub.cli.parameters import ENTRY_TYPE, complete_tag
from cookpub.cli.writing import report_write


@command(
    "import",
    "import ~/Obsidian/Recepty --type recept",
    "import caje.xlsx --type caj",
    "import export.paprikarecipes --dry-run",
    "import https://example.org/gulas --tags chata",
)
@click.argument("paths", metavar="PATH|URL...", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--type", type=ENTRY_TYPE, help="For notes and sheets that do not say; guessed otherwise.")
@click.option("--tags", default="", shell_complete=complete_tag, help="Tags for all, separated by commas.")
@click.option("--prefix", default="", help="Put this before every new entry's short name (slug).")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and write nothing.")
@click.option("--allow-private", is_flag=True, help="Let a URL lead to this machine or a private network.")
def import_(**given: Any) -> None:
    """Bring in notes, spreadsheets, recipe pages and other tools' exports.

    It reads Markdown, web pages, schema.org JSON, Paprika, Mealie, Nextcloud Cookbook, Tandoor, Cooklang
    and RecipeMD, with their photos, as one change. Each row of a .csv, .tsv, .xlsx or .ods file becomes
    a tea or a recipe. Running it again adds nothing.
    """
    report_write(book().import_(progress=_progress, **given))
    if given["dry_run"]:
        tell("This was a dry run; nothing was written.")


def _progress(items: Sequence[Any], label: str) -> Iterator[Any]:
    is_hidden = len(items) < 2 or not sys.stderr.isatty()
    with click.progressbar(items, label=label, file=sys.stderr, hidden=is_hidden) as bar:
        yield from bar
