"""serve."""

import logging
import sys
from typing import Any

import click

from cookpub.cli.base import book, command, report
from cookpub.cli.parameters import language_option


@command("serve", "serve --open")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8001,
    show_default=True,
    metavar="N",
    help="0 for any free one.",
)
@click.option(
    "--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets your whole network read it."
)
@click.option("--open", "open_browser", is_flag=True, help="Open it in a browser.")
@click.option(
    "--all-databases", is_flag=True, help="With --host, let other devices see the pantry and skills too."
)
@language_option
def serve(open_browser: bool, **given: Any) -> None:
    """Read the notebook in your browser.

    The pages have search, filters and, through Datasette, tables and SQL. They change nothing.
    """
    logging.basicConfig(format="%(message)s")
    server = book().serve(**given)
    report(server, [f"Serving {book().root} at {server.url} (Ctrl-C stops it)"])
    sys.stdout.flush()
    if open_browser:
        click.launch(server.url)
    server.run()
