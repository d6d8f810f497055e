"""apply, discard, undo, log and commit."""

import click

from cookpub.cli.base import book, command, printable, report, tell
from cookpub.cli.parameters import complete_slug, limit_option
from cookpub.cli.writing import report_write


@command("apply", "apply 3f9a1c07")
@click.argument("token")
def apply(token: str) -> None:
    """Say yes to a change that is waiting.

    A command that cannot ask you, as in a script, shows its change and prints a short code: the TOKEN.
    This saves exactly what was shown, and refuses if those files have changed since.
    """
    report_write(book().apply(token))


@command("discard", "discard 3f9a1c07")
@click.argument("token")
def discard(token: str) -> None:
    """Say no to a change that is waiting.

    TOKEN is the short code that was printed with the change.
    """
    report(book().discard(token), ["Discarded. Nothing changed."])


@command("undo", "undo", "undo --skip")
@click.option("--skip", is_flag=True, help="Pass over changes whose files were edited since.")
def undo(skip: bool) -> None:
    """Take back the last change. Run it again for the one before."""
    report_write(book().undo(skip=skip))


@command("log", "log", "log gulas")
@click.argument("slug", required=False, shell_complete=complete_slug)
@limit_option
def log(slug: str | None, limit: int) -> None:
    """Show recent changes, newest first."""
    events = book().log(slug, limit=limit)
    report(events, (f"{event.date}  {event.commit or '-':7}  {printable(event.message)}" for event in events))
    if not events:
        tell(f"No changes to {slug} are recorded." if slug else "No changes are recorded yet.")


@command("commit", "commit", 'commit --message "less salt in the goulash"')
@click.option("--message", "-m", help="What changed.")
def commit(message: str | None) -> None:
    """Check the files that you edited by hand, and save them in git's history."""
    report_write(book().commit(message=message))
