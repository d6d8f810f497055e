"""pantry, can-cook and remind."""

from collections.abc import Iterator
from datetime import date

import click

from cookpub.cli.base import Group, command, printable, report, tell
from cookpub.cli.kitchen import look, write_kitchen
from cookpub.cli.parameters import DAY, yes_option
from cookpub.errors import CookpubError
from cookpub.household.feedback_records import end_refills
from cookpub.pantry import stock_changes, stock_items
from cookpub.pantry.goods import Goods, amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import ZONES, Kitchen
from cookpub.pantry.shopping_list import unticked
from cookpub.pantry.stock_items import StockItem

items_argument = click.argument("items", metavar="ITEM...", nargs=-1, required=True)
zone_option = click.option(
    "--zone", type=click.Choice(list(ZONES), case_sensitive=False), help="Where it is kept."
)


@click.group("pantry", cls=Group)
def pantry() -> None:
    """What is at home, and what expires.

    An ITEM is an ingredient line: "0,5 l mléka", "2 eggs", "南瓜 500g".
    """


@pantry.command("list", epilog="pantry list --zone cold")
@zone_option
def list_(zone: str | None) -> None:
    """Show the stock."""
    kitchen = look()
    items = [item for item in stock_items.stock_items(kitchen) if zone in (None, item.zone)]
    probe = stock_items.probe_is_due(kitchen)
    report(
        {"items": [item.as_json(kitchen.today) for item in items], "probe": probe},
        _lines(items, kitchen.today),
    )
    if probe:
        tell("Any oil, rice or flour at home? Add them and plans will skip them; then: cookpub pantry probed")


@pantry.command("add", epilog='pantry add "1 l mléka" "10 vajec"\npantry add "1 kg rýže" --min "500 g"')
@items_argument
@zone_option
@click.option("--bought", type=DAY, help="Today otherwise.")
@click.option("--expires", type=DAY, help="The use-by date.")
@click.option("--best-before", type=DAY, help="The best-before date.")
@click.option("--min", "minimum", metavar="AMOUNT", help="Below this it counts as low.")
def add(
    items: tuple[str, ...],
    zone: str | None,
    bought: date | None,
    expires: date | None,
    best_before: date | None,
    minimum: str | None,
) -> None:
    """Put things in stock. With no date given, one is estimated."""
    if expires and best_before:
        raise click.UsageError("Give --expires or --best-before, not both.")

    def rule(kitchen: Kitchen) -> None:
        least = Goods.typed(f"{minimum} item", kitchen.foods).amount if minimum else None
        if minimum and not least:
            raise CookpubError(
                "bad_amount", f'--min "{minimum}" is not an amount.', 'Write it like "500 g" or "2".'
            )
        label = stock_changes.Label(zone, bought, expires, best_before, least)
        all_goods = [Goods.typed(item, kitchen.foods) for item in items]
        stock_changes.add_stock(kitchen, all_goods, label)
        end_refills(kitchen, all_goods)

    write_kitchen(rule)


@pantry.command("use", epilog='pantry use "200 ml mléka" "2 vejce"')
@items_argument
def use(items: tuple[str, ...]) -> None:
    """Take from the stock, earliest expiry first. With no amount, one item is used up."""

    def rule(kitchen: Kitchen) -> None:
        stock_changes.use_stock(kitchen, [Goods.typed(item, kitchen.foods) for item in items])

    write_kitchen(rule)


@pantry.command("remove", epilog="pantry remove item_3f9a1c")
@click.argument("item", metavar="ID|NAME")
def remove(item: str) -> None:
    """Take one item out altogether."""
    write_kitchen(lambda kitchen: stock_changes.remove_stock(kitchen, item))


@pantry.command("expiring", epilog="pantry expiring --days 7")
@click.option("--days", type=click.IntRange(min=0), default=stock_items.SOON_DAYS, show_default=True)
def expiring(days: int) -> None:
    """What is due or overdue, most urgent first."""
    kitchen = look()
    items = stock_items.expiring(kitchen, days)
    report({"items": [item.as_json(kitchen.today) for item in items]}, _lines(items, kitchen.today))


@pantry.command("low", epilog="pantry low")
def low() -> None:
    """What is below its minimum."""
    items = stock_changes.running_low(look())
    report({"items": items}, map(_shortage, items))


@pantry.command("clean", epilog="pantry clean")
@yes_option
def clean(yes: bool) -> None:
    """Throw out what is past its use-by date, after asking."""
    write_kitchen(stock_changes.clean, ask=not yes)


@pantry.command("probed", epilog="pantry probed")
def probed() -> None:
    """Record that the question about staples has been answered."""
    write_kitchen(stock_items.end_probe)


@command("can-cook", "can-cook", "can-cook --missing 2")
@click.option("--missing", type=click.IntRange(min=0), default=0, help="Allow this many missing ingredients.")
def can_cook(missing: int) -> None:
    """Recipes that the stock covers, using up expiring food first."""
    from cookpub.cli.finding import ask_index
    from cookpub.index.cook.recipe_needs import recipe_needs
    from cookpub.pantry import cooking

    kitchen = look()
    recipes = cooking.can_cook(
        kitchen, ask_index(lambda connection: recipe_needs(connection, kitchen.foods)), missing
    )

    def line(recipe: Json) -> str:
        labels = {"uses up": recipe["uses_up"], "missing": recipe["missing"]}
        notes = [f"{label}: {', '.join(names)}" for label, names in labels.items() if names]
        return printable("  ".join([recipe["slug"], *notes]))

    report(recipes, map(line, recipes))


@command("remind", "remind")
def remind() -> None:
    """Say what is due, for cron; nothing when nothing is."""
    kitchen = look()
    to_buy, due, short = unticked(kitchen), stock_items.expiring(kitchen), stock_changes.running_low(kitchen)
    sections = {
        "To buy": [str(item.goods) for item in to_buy],
        "Expiring": [f"{item.goods.name} ({_dating(item, kitchen.today)})" for item in due],
        "Low": [item["name"] for item in short],
    }
    value = {"shopping": [item.as_json() for item in to_buy], "low": short}
    value["expiring"] = [item.as_json(kitchen.today) for item in due]
    report(
        value,
        (
            printable(f"{title} ({len(names)}): {', '.join(names)}")
            for title, names in sections.items()
            if names
        ),
    )


def _lines(items: list[StockItem], today: date) -> Iterator[str]:
    for item in items:
        line = f"{item.record.get('id') or '-':11}  {item.zone:7}  {item.goods!s:32}  {_dating(item, today)}"
        yield printable(line.rstrip())


def _dating(item: StockItem, today: date) -> str:
    left = item.days_left(today)
    if left is None:
        return ""
    past = "overdue" if item.date_kind == stock_items.USE_BY else "past its best"
    state = {0: ", due today", 1: ", due tomorrow"}.get(left, f", {past}" if left < 0 else "")
    return f"{item.date_kind} {item.expires}{' (estimated)' if item.record.get('estimated') else ''}{state}"


def _shortage(item: Json) -> str:
    return printable(f"{item['name']}: {amount_from(item['shortfall'])} short of {amount_from(item['min'])}")
