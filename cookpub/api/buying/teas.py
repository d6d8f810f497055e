"""What `buy` and `purchases` need from the teas' notes."""

import sqlite3
from collections.abc import Callable
from typing import TypeVar

from cookpub.notebook import layout
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.purchases.buying import Receipt
from cookpub.pantry.purchases.discounts import SHARE, paid_for
from cookpub.pantry.purchases.spending import currency_in
from cookpub.pantry.purchases.tea_names import Named
from cookpub.quantities.money import Price, currency_of
from cookpub.store.workspace import Workspace

T = TypeVar("T")


def known_teas(workspace: Workspace) -> tuple[list[Named], list[str]]:
    from cookpub.index.cook.teas import tea_names

    names, warnings = _ask(workspace, tea_names)
    return [Named(*name) for name in names], warnings


def known_lots(workspace: Workspace) -> tuple[list[Json], list[str]]:
    from cookpub.index.cook.teas import priced_lots

    return _ask(workspace, priced_lots)


def shelve(kitchen: Kitchen, receipt: Receipt, purchase: Json) -> tuple[list[str], list[str]]:
    """Adds the receipt's lots to their teas. Returns what to say, and what to warn of."""
    from cookpub.editing.lots import add_lot, open_tea
    from cookpub.quantities.decimals import plain
    from cookpub.tea.brew_log import brews_of
    from cookpub.tea.fields import Tea
    from cookpub.tea.ledger import Ledger
    from cookpub.tea.lot_log import Lot

    summary, warnings = [], []
    lines = (line for line in purchase["items"] if line.get("tea"))
    for ((slug, title, _), grams, listed, _, is_currency_assumed), line in zip(
        receipt.teas, lines, strict=True
    ):
        price = listed and Price(
            paid_for(line) if SHARE in line else listed.amount, listed.currency or currency_in(purchase)
        )
        old = open_tea(kitchen.change, slug)
        lot = Lot(receipt.day.isoformat(), grams, price, receipt.store, purchase["id"])
        new = add_lot(kitchen.change, slug, lot, kitchen.today)
        before, after = (Ledger(Tea.of(entry), brews_of(entry)) for entry in (old, new))
        paid = f" for {price}" if price else ""
        paid += f" ({listed} before the discount)" if SHARE in line else ""
        back = ", and it is back on the shelf" if before.finish and not after.finish else ""
        summary.append(
            f"Bought {plain(grams)} g of {title} ({slug}){paid}: {plain(after.left or 0)} g left{back}"
        )
        if after.finish:
            warnings.append(f"{title} was finished after {lot.date}, so this purchase is written off too.")
        latest = next((each.price for each in reversed(Tea.of(old).lots) if each.price), None)
        if (
            price
            and latest
            and is_currency_assumed
            and (other := currency_of(latest.currency)) != currency_of(price.currency)
        ):
            warnings.append(
                f"The price of {title} is taken as {price}, though you last paid for it in {other}. "
                "If that is wrong, `cookpub undo` and type the currency."
            )
        first = Tea.of(old).first_lot
        if before.left is None and not before.finish and (first or brews_of(old)):
            warnings.append(f"{title} had no weight, so only this purchase counts as left.")
        if first and (first.date, first.grams, first.price) == (lot.date, grams, price):
            warnings.append(
                f"{title} already notes the same purchase. If it is there twice now, `cookpub undo`."
            )
    return summary, warnings


def _ask(workspace: Workspace, query: Callable[[sqlite3.Connection], list[T]]) -> tuple[list[T], list[str]]:
    """A notebook with no teas does not wait for its index. The warnings name the teas that cannot be read."""
    folder = layout.FOLDERS[layout.TEA]
    if not layout.note_names(workspace, folder):
        return [], []
    from cookpub.index.cook.asking import ask_text
    from cookpub.index.cook.listing import unread_files

    (found, unread), _ = ask_text(workspace, lambda connection: (query(connection), unread_files(connection)))
    teas = (problem for problem in unread if problem["path"].startswith(folder))
    return found, ["left out {path}:{line}: {message}".format(**problem) for problem in teas]
