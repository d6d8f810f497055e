"""What the logs of brews and of cookings have in common: their options, and a record as text."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cookpub.cli.base import options
from cookpub.cli.parameters import yes_option

if TYPE_CHECKING:
    from cookpub.api.brewing import Brew
    from cookpub.api.cooking.results import Cooking

INDENT = " " * 24
record_options = options(
    click.option("--rating", metavar="1-5", help="How good it was."),
    click.option("--note", help="What to remember."),
    click.option("--date", metavar="DATE", help="Today unless given."),
)
correction_options = options(
    click.option(
        "--amend", metavar="N|last", help="Correct this record with the options that you give; asks first."
    ),
    click.option("--remove", metavar="N|last", help="Take this record out of the log; asks first."),
    yes_option,
)


def record_lines(record: "Brew | Cooking", *facts: object) -> Iterator[str]:
    rating = f"{record.rating}/5" if record.rating else "-"
    about = "; ".join(str(fact) for fact in facts if fact)
    yield f"{record.number:3}  {record.date or '-'!s:10}  {rating:5}  {about}".rstrip()
    if record.note:
        yield f"{INDENT}{record.note}"
