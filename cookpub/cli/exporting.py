"""export."""

from pathlib import Path
from typing import Any

import click

from cookpub.api.arguments import Format
from cookpub.cli.base import book, command, report
from cookpub.cli.parameters import choice, complete_slug, filter_options, language_option


@command(
    "export",
    'export site --type caj --title "Čajové zápisky"',
    "export site --tag chata --base-url https://example.org/chata/",
    "export teas.db --type caj --format sqlite",
)
@click.argument("destination", metavar="DEST", type=click.Path(path_type=Path))
@click.argument("slugs", metavar="[SLUG]...", nargs=-1, shell_complete=complete_slug)
@filter_options
@click.option("--format", type=choice(Format), default="site", show_default=True)
@language_option
@click.option("--title", help="The site's name.")
@click.option("--base-url", help="Where the site will be; adds an Atom feed.")
@click.option("--prices", is_flag=True, help="Include prices.")
def export(slugs: tuple[str, ...], **given: Any) -> None:
    """Make a static site, a database or recipe files for sharing.

    It holds only the selected entries, never private ones, and no prices unless asked.
    """
    exported = book().export(slugs=slugs or None, **given)
    count = "1 entry" if exported.entries == 1 else f"{exported.entries} entries"
    report(exported, [f"Exported {count} to {exported.destination}"])
