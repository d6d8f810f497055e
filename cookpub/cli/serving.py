"""serve."""

import sys

import click

from cookpub.cli.base import command, report, warn, workspace
from cookpub.cli.finding import ask_index
from cookpub.cli.parameters import language_option


@command("serve", "serve --open")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8001, show_default=True, help="0 for any free one."
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets your whole network read it."
)
@click.option("--open", "open_browser", is_flag=True, help="Open it in a browser.")
@click.option("--all-databases", is_flag=True, help="Beyond loopback, offer the pantry and skills too.")
@language_option
def serve(port: int, host: str, open_browser: bool, all_databases: bool, language: str | None) -> None:
    """Browse the notebook in Datasette: facets, search and SQL."""
    from cookpub.web.served.server import Server

    place = workspace()
    place.require()
    ask_index(lambda connection: None)
    server = Server(place, host, port, language, all_databases)
    if not server.is_loopback:
        warn("anyone who can reach this address can read every entry, private ones too.")
    report({"url": server.url}, [f"Serving {place.root} at {server.url} (Ctrl-C stops it)"])
    sys.stdout.flush()
    if open_browser:
        click.launch(server.url)
    server.run()
