"""buy and purchases."""

from collections.abc import Iterator
from typing import Any

import click

from cookpub.api.results.buying import Purchases
from cookpub.cli.base import book, command, printable, report
from cookpub.cli.parameters import zone_option
from cookpub.cli.writing import report_write


@command(
    "buy",
    'buy "1 l mléka=24,90" "10 vajec=59" --store Albert',
    'buy "6x 1,5 l vody=89" "sleva=-35"',
    context_settings={"ignore_unknown_options": True},
)
@click.argument("items", metavar="ITEM[=PRICE]...", nargs=-1, required=True)
@click.option("--date", metavar="DATE", help="Today otherwise.")
@click.option("--store", help="Where.")
@click.option("--total", help="The receipt's total; the sum of the prices otherwise.")
@zone_option
def buy(**given: Any) -> None:
    """Record a purchase, stock it and tick the list, as one change.

    A negative price is a discount or a refund, and stocks nothing.
    """
    for item in given["items"]:
        if item.startswith("-") and not item[1:2].isdigit():  # "-20% sleva=-35" is no option.
            raise click.NoSuchOption(item.partition("=")[0])
    report_write(book().buy(**given))


@command("purchases", "purchases --month 2026-09")
@click.option("--month", metavar="YYYY-MM", help="This month otherwise.")
def purchases_(month: str | None) -> None:
    """Show a month's purchases and what they came to."""
    found = book().purchases(month=month)
    report(found, map(printable, _month_lines(found)))


def _month_lines(found: Purchases) -> Iterator[str]:
    for record in found.records:
        names = ", ".join(item.name for item in record.items)
        store = f"{record.store}: " if record.store else ""
        yield f"{record.date or record.stored.get('date') or '-'!s:10}  {record.total:9.2f}  {store}{names}"
    count = len(found.records)
    for category, spent in found.stats.by_category.items() if count else ():
        yield f"{'':10}  {spent:9.2f}  {category}"
    yield f"{found.month:10}  {found.stats.total_spent:9.2f}  in {count} purchase{'' if count == 1 else 's'}"
