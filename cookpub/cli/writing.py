"""How every command writes: decide under the lock, show and ask if gated, apply, report."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from cookpub.cli.base import printable, report, tell, wants_json, warn, workspace
from cookpub.errors import CookpubError
from cookpub.store import files, pending, writer
from cookpub.store.change import Change
from cookpub.store.diff import diff_of
from cookpub.store.lock import locked
from cookpub.store.workspace import Workspace

Rule = Callable[[Change], None]
WAITS_FOR_CONFIRMATION = 3
_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def write(rule: Rule, *, ask: bool = False, show_diff: bool = False, propose_notes: bool = False) -> Change:
    """Apply what a rule decides. With `ask`, only once confirmed: at a terminal, or later by token.

    A diff of JSON is hard to read, so `propose_notes` follows it with the change's own summary.
    """
    place = workspace()
    if not place.exists():
        # Tried first, so that a refused or empty write starts no notebook.
        if not (trial := decide(place, rule)).writes:
            return _finish(trial, "", show_diff)
        start_workspace(place)
    with locked(place):
        change = decide(place, rule)
        diff = diff_of(change) if ask or show_diff or wants_json() else ""
        if not ask or not change.writes:
            return _finish(change, diff, show_diff)
        writer.check(change)
        at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
        token = None if at_terminal and not wants_json() else pending.save(change)
    proposal = [_coloured(diff), *(map(printable, change.notes) if propose_notes else ())]
    if token:
        report(write_json(change, "pending", diff, token=token), proposal)
        tell(f"Nothing is written yet. To confirm: cookpub apply {token}")
        raise click.exceptions.Exit(WAITS_FOR_CONFIRMATION)
    click.echo("\n".join(proposal))
    if not click.confirm("Apply this change?", err=True):
        raise CookpubError("declined", "Nothing changed.")
    return _finish(change, diff, show_diff=False)


def decide(place: Workspace, rule: Rule) -> Change:
    change = Change(place)
    rule(change)
    return change


def start_workspace(place: Workspace) -> None:
    if warning := writer.create_workspace(place):
        warn(warning)
    tell(f"Started a new notebook in {place.root}")


def write_json(change: Change, status: str, diff: str, **more: Any) -> dict[str, Any]:
    return {**change.details, "status": status, "paths": list(change.writes), "diff": diff, **more}


def read_input(name: str) -> str:
    """The text of a file, or of stdin for "-"."""
    if name != "-":
        return files.read_text(Path(name), name)
    content = sys.stdin.buffer.read(files.NOTE_LIMIT + 1) if sys.stdin else b""
    files.require_size(len(content), "stdin", files.NOTE_LIMIT)
    return files.decode(content, "stdin").removeprefix("\ufeff")


def _finish(change: Change, diff: str, show_diff: bool) -> Change:
    notes = [printable(note) for note in change.notes]
    if not change.writes:
        report(write_json(change, "unchanged", ""), notes or ["Nothing to change."])
        return change
    outcome = writer.apply(change)
    if change.read_back:
        is_same = all(Change(change.workspace).read(path) == new for path, new in change.writes.items())
        change.details["verified"] = is_same
        notes.append(
            f"Saved {', '.join(change.writes)}; it reads back {'as shown' if is_same else 'DIFFERENTLY'}."
        )
    shown = [_coloured(diff)] if show_diff else []
    with suppress(OSError):  # With nobody to hear it the change still stands, and exit 1 would deny that.
        if outcome.warning:
            warn(outcome.warning)
        report(write_json(change, "applied", diff, committed=outcome.committed), shown + notes)
    return change


def _coloured(diff: str) -> str:
    lines = printable(diff).splitlines()
    return "\n".join(click.style(line, fg=_DIFF_COLOURS.get(line[:1])) for line in lines)
