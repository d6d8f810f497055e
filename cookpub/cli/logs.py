"""brew, brews and cooked."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import Any

import click

from cookpub.cli.base import command, options, printable, report, tell, warn, workspace
from cookpub.cli.parameters import complete_slug, slug_argument
from cookpub.cli.writing import write
from cookpub.notebook import layout
from cookpub.notebook.brew_log import (
    BREWS,
    Brew,
    TypedBrew,
    best_brews,
    brews_json,
    brews_of,
    cost_of,
    grams_left,
)
from cookpub.notebook.cook_log import log_brew, log_cooking, require_type
from cookpub.notebook.entry import Entry, read_entry
from cookpub.notebook.log_records import log_flaws, plain
from cookpub.notebook.tea import Tea
from cookpub.store.change import Change

_record_options = options(
    click.option("--rating", metavar="1-5", help="How good it was."),
    click.option("--note", help="What to remember."),
    click.option("--date", "day", metavar="DATE", help="Today unless given."),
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
def brew(slug: str, **given: str | None) -> None:
    """Log a brew of a tea.

    Omitted parameters repeat the last brew's; an empty one, such as --vessel "", is left out. Rating, note
    and date never repeat.
    """
    write(lambda change: log_brew(change, slug, TypedBrew(**given), date.today()))


@command("brews", "brews da-hong-pao", "brews --best")
@click.argument("slug", required=False, shell_complete=complete_slug)
@click.option("--best", is_flag=True, help="Only the best brew in each vessel.")
def brews(slug: str | None, best: bool) -> None:
    """Show brews: the best in each vessel, their cost, what is left."""
    place = workspace()
    rows: list[dict[str, Any]] = []
    lines: list[str] = []
    for name in [slug] if slug else _brewed_teas():
        entry = require_type(read_entry(place, name), layout.TEA)
        for flaw in log_flaws(entry.document, BREWS, Brew.read):
            warn(str(flaw))
        tea, log = Tea.of(entry), brews_of(entry)
        rows += [row for row in brews_json(entry.slug, tea, log) if row["best"] or not best]
        lines += map(printable, _journal(entry, tea, log, best))
    report(rows, lines)
    if not rows:
        tell("No brews yet. Log one with `cookpub brew`.")


@command("cooked", 'cooked gulas --servings 6 --rating 5 --note "Víc kmínu."')
@slug_argument
@click.option("--servings", metavar="N", help="How many it fed.")
@_record_options
@click.option("--use-stock", is_flag=True, help="Take its ingredients from the pantry.")
def cooked(slug: str, use_stock: bool, **given: str | None) -> None:
    """Log that a recipe was cooked."""

    def rule(change: Change) -> None:
        log_cooking(change, slug, date.today(), **given)
        if use_stock:
            from cookpub.pantry.cooking import cook_from_stock

            cook_from_stock(change, slug, change.details["cooked"]["servings"], date.today())

    write(rule)


def _brewed_teas() -> list[str]:
    from cookpub.cli.finding import ask_index

    def slugs(connection: sqlite3.Connection) -> list[str]:
        sql = "select slug from entries where slug in (select slug from brews) order by sort_key"
        return [slug for (slug,) in connection.execute(sql)]

    return ask_index(slugs)


def _journal(entry: Entry, tea: Tea, log: list[Brew], only_best: bool) -> Iterator[str]:
    left = grams_left(tea, log)
    stock = f": {plain(left)} g left of {plain(tea.grams)} g" if tea.grams and left is not None else ""
    yield f"{entry.title} ({entry.slug}){stock}"
    best = best_brews(log)
    for each in best if only_best else log:
        rating = f"{each.rating}/5" if each.rating else "-"
        mark = "best in this vessel" if each.rating and any(each is other for other in best) else None
        facts = "; ".join(str(fact) for fact in (str(each.parameters), cost_of(tea, each), mark) if fact)
        yield f"  {each.date or '-':10}  {rating:5}  {facts}".rstrip()
        if each.note:
            yield f"{'':21}{each.note}"
