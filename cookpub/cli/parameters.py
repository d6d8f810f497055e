"""Arguments and options that several commands take, with their shell completion."""

from collections.abc import Callable
from typing import Any

import click

from cookpub.cli.base import options, workspace
from cookpub.errors import CookpubError
from cookpub.notebook import layout


class EntryType(click.Choice[str]):
    """recept or caj, also typed as Čaj, tea or recipe."""

    def __init__(self) -> None:
        super().__init__(list(layout.FOLDERS))

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(layout.type_named(value) or value, param, ctx)


def complete_slug(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return _completions(lambda: layout.slugs(workspace(context)), typed)


def complete_tag(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    from cookpub.index import database, listing
    from cookpub.index.cook import COOK

    earlier, comma, last = typed.rpartition(",")
    tags = _completions(lambda: database.read(workspace(context), COOK, listing.all_tags), last)
    return [earlier + comma + tag for tag in tags]


def _completions(candidates: Callable[[], list[str]], typed: str) -> list[str]:
    try:
        return [candidate for candidate in candidates() if candidate.startswith(typed)]
    except (CookpubError, OSError):  # An error message would land in the middle of the prompt.
        return []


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
