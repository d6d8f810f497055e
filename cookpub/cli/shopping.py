"""The `shop` group."""

from typing import Any

import click

from cookpub.api.results.shopping import ListItem
from cookpub.api.shop import Category, Priority
from cookpub.cli.base import Group, book, printable, report
from cookpub.cli.parameters import (
    choice,
    complete_slug,
    items_argument,
    servings_option,
    yes_option,
)
from cookpub.cli.writing import report_write


@click.group("shop", cls=Group)
def shop() -> None:
    """The shopping list."""


@shop.command("list", epilog="shop list")
def list_() -> None:
    """Show the list, unticked items first."""
    listed = book().shop.list()
    report(listed, map(_list_line, listed.items))


@shop.command("add", epilog='shop add "2 kg brambor" kopr\nshop add "toaletní papír" --category daily')
@items_argument
@click.option("--category", type=choice(Category), default="food", show_default=True)
@click.option("--priority", type=choice(Priority))
def add(**given: Any) -> None:
    """Put things on the list, adding to a line that is already there."""
    report_write(book().shop.add(**given))


@shop.command("check", epilog="shop check kopr")
@click.argument("item", metavar="ID|NAME")
def check(item: str) -> None:
    """Tick an item. `buy` also records and stocks it."""
    report_write(book().shop.check(item))


@shop.command("remove", epilog="shop remove kopr")
@click.argument("item", metavar="ID|NAME")
def remove(item: str) -> None:
    """Take an item off the list."""
    report_write(book().shop.remove(item))


@shop.command("clear", epilog="shop clear")
def clear() -> None:
    """Take all ticked items off the list."""
    report_write(book().shop.clear())


@shop.command("recipes", epilog="shop recipes gulas kulajda --servings 6")
@click.argument("slugs", metavar="SLUG...", nargs=-1, required=True, shell_complete=complete_slug)
@servings_option
@yes_option
def recipes(**given: Any) -> None:
    """List what recipes need, less what is at home or listed."""
    report_write(book().shop.recipes(**given), explain=True)


def _list_line(item: ListItem) -> str:
    marks = [mark for mark in (item.category, item.priority) if mark and mark not in ("food", "normal")]
    box = "[x]" if item.checked else "[ ]"
    return printable(f"{box} {item.id or '-':11}  {item}  {', '.join(marks)}".rstrip())
