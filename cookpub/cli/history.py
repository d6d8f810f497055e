"""apply, undo, log and commit."""

import click

from cookpub.cli.base import command, printable, report, warn, workspace
from cookpub.cli.parameters import complete_slug
from cookpub.cli.writing import write
from cookpub.errors import CookpubError
from cookpub.notebook import layout
from cookpub.store import git, history, pending
from cookpub.store.change import Change
from cookpub.store.lock import locked
from cookpub.text.slugs import require_slug


@command("apply", "apply 3f9a1c07")
@click.argument("token")
def apply(token: str) -> None:
    """Confirm a change that waits under a token.

    It writes exactly what the diff showed, and is refused if those files have changed since.
    """
    change = write(lambda change: pending.restore(change, token))
    pending.forget(change.workspace, token)


@command("undo", "undo")
def undo() -> None:
    """Take back the last change; again for the one before."""

    def rule(change: Change) -> None:
        history.undo(change)
        change.notes.append(f"Undid: {change.details['undone']}")

    write(rule)


@command("log", "log", "log gulas")
@click.argument("slug", required=False, shell_complete=complete_slug)
@click.option("--limit", type=click.IntRange(min=0), default=20, show_default=True, help="0 for all.")
def log(slug: str | None, limit: int) -> None:
    """Show recent changes, newest first."""
    paths = [layout.entry_path(require_slug(slug), kind) for kind in layout.FOLDERS] if slug else []
    events = history.log(workspace(), [*paths, layout.assets_folder(slug)] if slug else [], limit)
    lines = (
        f"{event['date']}  {event['commit'] or '-':7}  {printable(event['message'])}" for event in events
    )
    report(events, lines)


@command("commit", "commit", 'commit --message "less salt in the goulash"')
@click.option("--message", "-m", help="What changed.")
def commit(message: str | None) -> None:
    """Check files that were edited by hand, and commit them."""
    from cookpub.notebook.validation import validate
    from cookpub.planning.validation import validate as validate_pantry

    place = workspace()
    place.require()
    with locked(place):
        paths = history.uncommitted(place)
        present = [path for path in paths if path.startswith("cook/") and (place.root / path).exists()]
        in_pantry = [problem for problem in validate_pantry(place) if problem.path in paths]
        if problems := validate(place, present) + in_pantry:
            listed = "\n".join(problem.cause for problem in problems)
            found = [problem.as_json() for problem in problems]
            raise CookpubError("invalid", "Nothing was committed. Mend these first:", listed, problems=found)
        if not paths:
            report({"status": "unchanged", "paths": [], "diff": ""}, ["Nothing to commit."])
            return
        diff = git.diff(place, paths)
        subject = f"edit {paths[0]} by hand" if len(paths) == 1 else f"edit {len(paths)} files by hand"
        try:
            committed = history.commit(place, paths, message or subject)
        except git.GitError as error:
            warn(f"Not committed: {error.cause}.")
            committed = False
    result = {"status": "applied", "paths": paths, "diff": diff, "committed": committed}
    report(result, [f"Committed {path}" for path in paths if committed])
