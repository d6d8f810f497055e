"""show."""

import click

from cookpub.api.assistance import file_of
from cookpub.cli.base import book, command, report, wants_json
from cookpub.cli.parameters import servings_option, slug_argument


@command("show", "show gulas", "show gulas --servings 6", "show gulas --scale 1,5")
@slug_argument
@click.option("--scale", metavar="F", help="Multiply the ingredients by a number such as 2 or 1,5 or 1/2.")
@servings_option
def show(slug: str, scale: str | None, servings: str | None) -> None:
    """Show a recipe or a tea, or scale a recipe."""
    if scale is None and servings is None and not wants_json():
        click.echo(file_of(book(), slug), nl=False)
        return
    shown = book().show(slug, scale=scale, servings=servings)
    report(shown, [shown.text.rstrip("\r\n")])
