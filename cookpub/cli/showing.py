"""show."""

import click

from cookpub.cli.base import command, print_json, wants_json, workspace
from cookpub.cli.parameters import slug_argument
from cookpub.notebook import layout
from cookpub.store import files


@command("show", "show gulas", "show gulas --json")
@slug_argument
def show(slug: str) -> None:
    """Print an entry's file, byte for byte."""
    place = workspace()
    if not wants_json():
        path = layout.find(place, slug)
        click.echo(files.read_bytes(place.inside(path), path), nl=False)
        return
    from cookpub.notebook.entry import read_entry

    entry = read_entry(place, slug)
    assets = place.files_under(layout.assets_folder(slug))
    print_json(
        {**entry.as_json(), "fields": entry.document.fields, "body": entry.document.body, "assets": assets}
    )
