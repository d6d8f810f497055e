"""shop, buy and purchases."""

import re
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from fractions import Fraction

import click

from cookpub.cli.base import Group, command, printable, report
from cookpub.cli.kitchen import look, write_kitchen
from cookpub.cli.pantry import items_argument, zone_option
from cookpub.cli.parameters import DAY, complete_slug, servings_option, yes_option
from cookpub.errors import CookpubError
from cookpub.household.feedback_records import end_refills
from cookpub.pantry import purchases, shopping_list
from cookpub.pantry.goods import Goods
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import CATEGORIES, Kitchen
from cookpub.text.prices import parse_price


@click.group("shop", cls=Group)
def shop() -> None:
    """The shopping list."""


@shop.command("list", epilog="shop list")
def list_() -> None:
    """Show the list, unticked items first."""
    items = shopping_list.shopping_items(look())

    def line(item: shopping_list.ShoppingItem) -> str:
        marks = [
            mark
            for mark in (item.category, item.record.get("priority"))
            if mark not in ("food", "normal", None)
        ]
        box = "[x]" if item.is_ticked else "[ ]"
        return printable(
            f"{box} {item.record.get('id') or '-':11}  {item.goods}  {', '.join(marks)}".rstrip()
        )

    report({"items": [item.as_json() for item in items]}, map(line, items))


@shop.command("add", epilog='shop add "2 kg brambor" kopr\nshop add "toaletní papír" --category daily')
@items_argument
@click.option("--category", type=click.Choice(list(CATEGORIES)), default="food", show_default=True)
@click.option("--priority", type=click.Choice(shopping_list.PRIORITIES))
def add(items: tuple[str, ...], category: str, priority: str | None) -> None:
    """Put things on the list, adding to a line that is already there."""

    def rule(kitchen: Kitchen) -> None:
        shopping_list.add_to_list(
            kitchen, [Goods.typed(item, kitchen.foods) for item in items], category, priority
        )

    write_kitchen(rule)


@shop.command("check", epilog="shop check kopr")
@click.argument("item", metavar="ID|NAME")
def check(item: str) -> None:
    """Tick an item. `buy` also records and stocks it."""
    write_kitchen(lambda kitchen: shopping_list.check_item(kitchen, item))


@shop.command("remove", epilog="shop remove kopr")
@click.argument("item", metavar="ID|NAME")
def remove(item: str) -> None:
    """Take an item off the list."""
    write_kitchen(lambda kitchen: shopping_list.remove_item(kitchen, item))


@shop.command("clear", epilog="shop clear")
def clear() -> None:
    """Take all ticked items off the list."""
    write_kitchen(shopping_list.clear_ticked)


@shop.command("recipes", epilog="shop recipes gulas kulajda --servings 6")
@click.argument("slugs", metavar="SLUG...", nargs=-1, required=True, shell_complete=complete_slug)
@servings_option
@yes_option
def recipes(slugs: tuple[str, ...], servings: Fraction | None, yes: bool) -> None:
    """List what recipes need, less what is at home or listed."""
    from cookpub.notebook.entry import Entry, open_document
    from cookpub.pantry.cooking import shop_for_recipes

    def rule(kitchen: Kitchen) -> None:
        shop_for_recipes(kitchen, [Entry.of(open_document(kitchen.change, slug)) for slug in slugs], servings)

    write_kitchen(rule, ask=not yes)


@command("buy", 'buy "1 l mléka=24,90" "10 vajec=59" --store Albert')
@click.argument("items", metavar="ITEM[=PRICE]...", nargs=-1, required=True)
@click.option("--date", "day", type=DAY, help="Today otherwise.")
@click.option("--store", help="Where.")
@click.option("--total", help="The receipt's total; the sum of the prices otherwise.")
@zone_option
def buy(
    items: tuple[str, ...], day: date | None, store: str | None, total: str | None, zone: str | None
) -> None:
    """Record a purchase, stock it and tick the list, as one change."""

    def rule(kitchen: Kitchen) -> None:
        typed = (re.split("[=＝]", item, maxsplit=1) for item in items)
        lines = [
            (Goods.typed(line, kitchen.foods), _money(price[0]) if price else None) for line, *price in typed
        ]
        paid = None if total is None else _money(total)
        purchases.buy(kitchen, purchases.Receipt(lines, day or kitchen.today, store, paid, zone))
        end_refills(kitchen, [goods for goods, _ in lines])

    write_kitchen(rule)


@command("purchases", "purchases --month 2026-09")
@click.option("--month", type=click.DateTime(["%Y-%m"]), metavar="YYYY-MM", help="This month otherwise.")
def purchases_(month: date | None) -> None:
    """Show a month's purchases and what they came to."""
    kitchen = look()
    data = purchases.month_report(kitchen, f"{month or kitchen.today:%Y-%m}")
    report(data, map(printable, _month_lines(data)))


def _month_lines(data: Json) -> Iterator[str]:
    for record in data["records"]:
        names = ", ".join(line["name"] for line in record.get("items") or [])
        store = f"{record['store']}: " if record.get("store") else ""
        yield f"{record.get('date') or '-':10}  {purchases.spent(record):9.2f}  {store}{names}"
    total, count = data["stats"]["totalSpent"], len(data["records"])
    yield f"{data['month']:10}  {total:9.2f}  in {count} purchase{'' if count == 1 else 's'}"


def _money(typed: str) -> Decimal:
    try:
        return parse_price(typed).amount
    except ValueError as error:
        raise CookpubError("bad_price", f"{error}.") from error
