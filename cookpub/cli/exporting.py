"""export."""

import re
from pathlib import Path
from typing import Any

import click

from cookpub.cli.base import command, report, warn, workspace
from cookpub.cli.finding import ask_index
from cookpub.cli.parameters import complete_slug, filter_options, language_option
from cookpub.index.cook.language import main_language
from cookpub.index.cook.listing import Filters
from cookpub.notebook import layout


def _base_url(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", typed):
        raise click.BadParameter("give the site's full address, such as https://example.org/caj/")
    return typed and typed.rstrip("/") + "/"


@command(
    "export",
    'export site --type caj --title "Čajové zápisky"',
    "export site --tag chata --base-url https://example.org/chata/",
    "export teas.db --type caj --format sqlite",
)
@click.argument("destination", metavar="DEST", type=click.Path(path_type=Path))
@click.argument("slugs", metavar="[SLUG]...", nargs=-1, shell_complete=complete_slug)
@filter_options
@click.option(
    "--format", "kind", type=click.Choice(["site", "sqlite", "jsonld"]), default="site", show_default=True
)
@language_option
@click.option("--title", help="The site's name.")
@click.option("--base-url", callback=_base_url, help="Where the site will be; adds an Atom feed.")
@click.option("--prices", is_flag=True, help="Include prices.")
def export(
    destination: Path,
    slugs: tuple[str, ...],
    kind: str,
    language: str | None,
    title: str | None,
    base_url: str | None,
    prices: bool,
    **filters: Any,
) -> None:
    """Make a static site, a database or recipe files for sharing.

    It holds only the selected entries, never private ones, and no prices unless asked.
    """
    from cookpub.web.export.destination import replacing
    from cookpub.web.export.recipe_folders import write_recipe_folders
    from cookpub.web.export.selection import select
    from cookpub.web.export.static_site import StaticSite, write_site
    from cookpub.web.pages.wording import Wording, page_language

    place = workspace()
    place.require()
    usual_language = ask_index(main_language)
    if kind == "jsonld":
        if filters["type"] == layout.TEA:
            raise click.UsageError("--format jsonld is for recipes only.")
        filters["type"] = layout.RECIPE
    selection = select(place, list(slugs), Filters(**filters), prices)
    left_out = []
    if kind == "sqlite":
        from cookpub.web.export.sqlite_file import write_database

        destination = write_database(selection, destination)
    elif kind == "jsonld":
        with replacing(place, destination) as folder:
            left_out = write_recipe_folders(selection, folder)
    else:
        language = page_language(language, usual_language)
        usual_title = {layout.TEA: "Tea notes", layout.RECIPE: "Recipes"}.get(
            filters["type"], "Kitchen notebook"
        )
        site = StaticSite(title or Wording(language)(usual_title), language, base_url)
        with replacing(place, destination) as folder:
            left_out = write_site(selection, site, folder)
    for reason in left_out:
        warn(f"left out {reason}.")
    if not selection.paths:
        warn("no entry is selected, so the export is empty.")
    exported = list(selection.paths)
    result = {"destination": str(destination), "format": kind, "entries": len(exported), "slugs": exported}
    count = "1 entry" if len(exported) == 1 else f"{len(exported)} entries"
    report({**result, "left_out": left_out}, [f"Exported {count} to {destination}"])
