"""sync."""

import sys
from collections.abc import Iterator
from typing import Any, Literal

import click

from cookpub.api.results.syncing import Synced
from cookpub.cli.base import book, command, printable, report, tell, warn
from cookpub.cli.parameters import choice
from cookpub.errors import CookpubError


@command("sync", "sync", "sync --keep theirs cook/recepty/gulas.md")
@click.option("--remote", metavar="NAME", help="The git remote; your branch's own otherwise.")
@click.option(
    "--keep",
    type=(choice(Literal["mine", "theirs"]), str),
    multiple=True,
    metavar="mine|theirs PATH",
    help="Where this file differs, keep your side or the other machine's; repeatable.",
)
def sync(**given: Any) -> None:
    """Exchange changes with your other machines, through your git remote."""
    told = []

    def before_push(notice: str) -> None:
        told.append(notice)
        warn(notice)
        if (
            sys.stdin
            and sys.stdin.isatty()
            and sys.stderr.isatty()
            and not click.confirm("Push it?", err=True)
        ):
            raise CookpubError(
                "declined", "Nothing was pushed.", "To keep pantry/ at home, see docs/reference/sync.md."
            )

    synced = book().sync(**given, before_push=before_push)
    for warning in (each for each in synced.warnings if each not in told):
        warn(warning)
    report(_Quiet(synced), map(printable, _lines(synced)))
    if synced.error:
        tell(f"error: {synced.error['message']}")
        raise click.exceptions.Exit(1)


class _Quiet:
    """Its warnings have been told."""

    def __init__(self, synced: Synced) -> None:
        self.as_json = synced.as_json


def _lines(synced: Synced) -> Iterator[str]:
    for conflict in synced.conflicts:
        yield f"{conflict.path}{f' ({conflict.place})' if conflict.place else ''}"
        for side, text in (("mine:  ", conflict.mine), ("theirs:", conflict.theirs)):
            yield from (f"  {side} {line}" for line in (text or "(removed)").splitlines())
    yield from (f"Merged {path}" for path in synced.merged)
    if synced.status != "conflict":
        counts = [
            f"{deed} {count} change{'s' * (count > 1)}."
            for deed, count in (("Received", synced.pulled), ("Sent", synced.pushed))
            if count
        ]
        yield " ".join(counts) or "Already in sync."
