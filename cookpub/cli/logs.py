"""brew, brews and cooked."""

from collections.abc import Iterator
from typing import Any

import click

from cookpub.api.results.logs import TeaLog
from cookpub.cli.base import book, command, options, printable, report, tell
from cookpub.cli.parameters import complete_slug, slug_argument, zone_option
from cookpub.cli.writing import report_write

_record_options = options(
    click.option("--rating", metavar="1-5", help="How good it was."),
    click.option("--note", help="What to remember."),
    click.option("--date", metavar="DATE", help="Today unless given."),
)


@command(
    "brew",
    "brew da-hong-pao --leaf 5g --water 100ml --temp 95 --vessel gaiwan --steeps 10,15,1:30",
    'brew da-hong-pao --steeps 10+5x8 --rating 5 --note "Švestky od třetího nálevu."',
)
@slug_argument
@click.option("--leaf", metavar="5g", help="The weight of the leaf.")
@click.option("--water", metavar="100ml", help="The water for one steep.")
@click.option("--temp", metavar="95|205F", help="A bare number over 100 is Fahrenheit.")
@click.option("--steeps", metavar="TIMES", help="10,15,1:30, or first + increment: 10+5, 10+5x8.")
@click.option("--rinse", metavar="SECONDS", help="0 for none.")
@click.option("--vessel", help="Such as gaiwan.")
@_record_options
def brew(**given: Any) -> None:
    """Log a brew of a tea.

    Omitted parameters repeat the last brew's; an empty one, such as --vessel "", is left out. Rating, note
    and date never repeat.
    """
    report_write(book().brew(**given))


@command("brews", "brews da-hong-pao", "brews --best")
@click.argument("slug", required=False, shell_complete=complete_slug)
@click.option("--best", is_flag=True, help="Only the best brew in each vessel.")
def brews(slug: str | None, best: bool) -> None:
    """Show brews: the best in each vessel, their cost, what is left."""
    found = book().brews(slug, best=best)
    report(found, (printable(line) for tea in found.teas for line in _journal(tea, best)))
    if not found:
        tell("No brews yet. Log one with `cookpub brew`.")


@command(
    "cooked",
    'cooked gulas --servings 6 --rating 5 --note "Víc kmínu."',
    "cooked gulas --servings 8 --use-stock --keep 4 --zone frozen",
)
@slug_argument
@click.option("--servings", metavar="N", help="How many servings were cooked.")
@_record_options
@click.option("--use-stock", is_flag=True, help="Take its ingredients from the pantry.")
@click.option("--keep", metavar="N", help="Put this many portions in stock, as leftovers.")
@zone_option
def cooked(**given: Any) -> None:
    """Log that a recipe was cooked."""
    report_write(book().cooked(**given))


def _journal(tea: TeaLog, only_best: bool) -> Iterator[str]:
    stock = f": {tea.grams_left} g left of {tea.grams} g" if tea.grams else ""
    yield f"{tea.title} ({tea.slug}){stock}"
    for each in tea.best if only_best else tea.brews:
        rating = f"{each.rating}/5" if each.rating else "-"
        mark = "best in this vessel" if each.rating and each.best else None
        facts = "; ".join(filter(None, (each.parameters, each.price, mark)))
        yield f"  {each.date or '-'!s:10}  {rating:5}  {facts}".rstrip()
        if each.note:
            yield f"{'':21}{each.note}"
