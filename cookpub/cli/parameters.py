"""Arguments and options that several commands take, with their shell completion."""

import re
from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, Any

import click

from cookpub.cli.base import options, workspace
from cookpub.errors import CookpubError
from cookpub.notebook import layout

if TYPE_CHECKING:
    from fractions import Fraction


class EntryType(click.Choice[str]):
    """recept or caj, also typed as Čaj, tea or recipe."""

    def __init__(self) -> None:
        super().__init__(list(layout.FOLDERS))

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(layout.type_named(value) or value, param, ctx)


class Day(click.ParamType[date]):
    name = "date"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> date:
        from cookpub.text.dates import parse_date

        try:
            day = parse_date(value)
        except ValueError as error:
            self.fail(f"{error}.")
        return day if 1900 <= day.year < 3000 else self.fail(f"the year {day.year} looks like a typo.")


class Positive(click.ParamType["Fraction"]):
    """An exact number: 2, 1,5 or 1/2."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> "Fraction":
        from fractions import Fraction

        is_number = re.fullmatch(r"\d{1,4}(?:[.,]\d{1,6}|/[1-9]\d{0,2})?|[.,]\d{1,6}", value.strip())
        number = Fraction(value.replace(",", ".")) if is_number else None
        return number or self.fail(f'"{value}" is not a number between 0 and 10,000, such as 2, 1,5 or 1/2.')


def complete_slug(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return _completions(lambda: layout.slugs(workspace(context)), typed)


def complete_tag(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    from cookpub.index import database
    from cookpub.index.cook import listing
    from cookpub.index.cook.files import COOK

    earlier, comma, last = typed.rpartition(",")
    tags = _completions(lambda: database.read(workspace(context), COOK, listing.all_tags), last)
    return [earlier + comma + tag for tag in tags]


def _completions(candidates: Callable[[], list[str]], typed: str) -> list[str]:
    try:
        return [candidate for candidate in candidates() if candidate.startswith(typed)]
    except (CookpubError, OSError):  # An error message would land in the middle of the prompt.
        return []


DAY, POSITIVE = Day(), Positive()
servings_option = click.option("--servings", type=POSITIVE, metavar="N", help="Scale to this many servings.")
slug_argument = click.argument("slug", shell_complete=complete_slug)
yes_option = click.option("--yes", is_flag=True, help="Apply without asking.")
filter_options = options(
    click.option("--type", type=EntryType(), help="Only recipes, or only teas."),
    click.option("--category", help="Only this category."),
    click.option(
        "--tag", "tags", multiple=True, shell_complete=complete_tag, help="Only with this tag; repeatable."
    ),
    click.option("--cuisine", help="Only this cuisine."),
    click.option("--origin", help="Only this origin."),
)
language_option = click.option(
    "--lang",
    "language",
    type=click.Choice(["cs", "en"]),
    help="The language of the pages' own words; the notebook's main one otherwise.",
)
