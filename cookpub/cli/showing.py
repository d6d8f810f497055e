"""show."""

from typing import TYPE_CHECKING

import click

from cookpub.cli.base import command, report, wants_json, workspace
from cookpub.cli.parameters import POSITIVE, servings_option, slug_argument
from cookpub.notebook import layout
from cookpub.store import files

if TYPE_CHECKING:
    from fractions import Fraction


@command("show", "show gulas", "show gulas --servings 6", "show gulas --scale 1,5")
@slug_argument
@click.option("--scale", type=POSITIVE, metavar="F", help="Multiply the ingredients, as in 2, 1,5 or 1/2.")
@servings_option
def show(slug: str, scale: "Fraction | None", servings: "Fraction | None") -> None:
    """Print an entry's file, as it is or scaled."""
    if scale and servings:
        raise click.UsageError("Give --scale or --servings, not both.")
    place = workspace()
    if not (wants_json() or scale or servings):
        path = layout.find(place, slug)
        click.echo(files.read_bytes(place.inside(path), path), nl=False)
        return
    from cookpub.food.foods import load_foods
    from cookpub.notebook.entry import read_entry
    from cookpub.notebook.recipe import factor_for, ingredients_of, scaled

    entry = read_entry(place, slug)
    factor = factor_for(entry, servings) if servings else scale
    document = scaled(entry, factor).document if factor else entry.document
    shown = {
        **entry.as_json(),
        "fields": document.fields,
        "body": document.body,
        "ingredients": [each.as_json() for each in ingredients_of(entry, load_foods(place), factor)],
        "assets": place.files_under(layout.assets_folder(slug)),
    }
    report(shown, [document.text.rstrip("\r\n")])
