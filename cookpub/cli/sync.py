"""sync."""

from collections.abc import Iterator
from typing import Any, Literal

import click

from cookpub.api.sync.results import Synced
from cookpub.cli.base import book, command, printable, report, tell
from cookpub.cli.parameters import choice, yes_option
from cookpub.cli.writing import ask_for


@command("sync", "sync", "sync --keep theirs cook/recepty/gulas.md")
@click.option("--remote", metavar="NAME", help="The git remote; your branch's own otherwise.")
@click.option(
    "--keep",
    type=(choice(Literal["mine", "theirs"]), str),
    multiple=True,
    metavar="mine|theirs PATH",
    help="Where this file differs, keep your side or the other machine's; repeatable.",
)
@yes_option
def sync(**given: Any) -> None:
    """Exchange changes with your other machines, through your git remote."""
    synced = book().sync(**given)
    lines = map(printable, _lines(synced))
    if synced.token:
        ask_for(synced.token, synced, lines, "Send it?", "sent")
    else:
        report(synced, lines)
    if synced.error:
        tell(f"error: {synced.error['message']}")
        raise click.exceptions.Exit(1)


def _lines(synced: Synced) -> Iterator[str]:
    for conflict in synced.conflicts:
        yield f"{conflict.path}{f' ({conflict.place})' if conflict.place else ''}"
        for side, text in (("mine:  ", conflict.mine), ("theirs:", conflict.theirs)):
            yield from (f"  {side} {line}" for line in (text or "(removed)").splitlines())
    yield from ["Already in sync."] if synced.status == "unchanged" else synced.summary
