"""buy and purchases."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Day, Number, Zone, as_typed, day_in, month_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.errors import CookpubError

if TYPE_CHECKING:
    from decimal import Decimal

    from cookpub.pantry.goods import Goods
    from cookpub.pantry.kitchen import Kitchen
    from cookpub.pantry.purchases import Charge


class Buying(Area):
    @operation
    def buy(
        self,
        items: Annotated[Sequence[str], NOT_EMPTY],
        *,
        date: Day | None = None,
        store: str | None = None,
        total: Number | None = None,
        zone: Zone | None = None,
    ) -> results.Written[results.buying.Bought]:
        """Record a purchase, stock it and tick the list. An item may end in =PRICE, or =-DISCOUNT."""
        from cookpub.api.effects import told
        from cookpub.api.kitchen import write_kitchen
        from cookpub.api.writing import Decision
        from cookpub.household.feedback_records import end_refills
        from cookpub.pantry import purchases
        from cookpub.pantry.goods import names_of
        from cookpub.pantry.ticking import is_too_early

        day = day_in("date", date)

        def decide(kitchen: Kitchen) -> Decision[results.buying.Bought]:
            lines, charges, meant = _receipt_lines(items, kitchen)
            all_goods, paid = [goods for goods, _ in lines], None if total is None else _money(total)
            if paid and paid < 0 and not any(charge.price and charge.price < 0 for charge in charges):
                raise CookpubError(
                    "bad_price", f'"{total}" is not a price for a receipt with no refund on it.'
                )
            receipt = purchases.Receipt(lines, day or kitchen.today, store, paid, zone, charges, meant)
            buying = purchases.buy(kitchen, receipt)
            end_refills(kitchen, all_goods)
            bought, summary, warnings = results.buying.Bought.of(buying), [], []
            for ticks, stocked in buying.lines:
                for item, rest in ticks:
                    summary += [f"Still to buy: {rest}"] if rest else []
                    summary.append(f"Ticked {item.goods}")
                    if is_too_early(kitchen, item, stocked[0].goods, receipt.day):
                        again = "`cookpub shop menu` lists it again."
                        warnings.append(f"{item.goods.name} may not keep until its day. {again}")
                summary += map(told, stocked)
                if stocked[-1].record.get("frozen"):
                    warnings.append(f"Freeze {stocked[-1].goods} now: it would not keep until its day.")
            summary += [f"Not stocked: {charge.name} ({charge.category})" for charge in charges]
            month = f"{bought.stats.total_spent:.2f} in {buying.month['month']}"
            summary.append(f"Spent {bought.record.total:.2f}; {month}")
            return Decision(f"buy {names_of(all_goods) or charges[0].name}", bought, summary, warnings)

        return write_kitchen(self._workspace, decide)

    @operation
    def purchases(self, *, month: Day | None = None) -> results.buying.Purchases:
        """List the purchases of a month, given as YYYY-MM or as a date in it, and what they came to."""
        from cookpub.api.kitchen import look
        from cookpub.pantry.purchases import month_report

        name = month_in("month", month)
        return results.buying.Purchases.of(month_report(look(self._workspace), name))


def _receipt_lines(
    items: Sequence[str], kitchen: Kitchen
) -> tuple[list[tuple[Goods, Decimal | None]], list[Charge], dict[int, str | None]]:
    from cookpub.pantry.goods import Goods
    from cookpub.pantry.purchases import Charge
    from cookpub.pantry.spending import charge_of
    from cookpub.text.folding import tidy

    lines: list[tuple[Goods, Decimal | None]] = []
    charges, meant = [], {}
    for line, *typed in (re.split("[=＝]", item, maxsplit=1) for item in items):
        price = _money(typed[0]) if typed else None
        if "#" in line and not (price and price < 0):
            from cookpub.pantry.receipt_items import read_item

            if listed := read_item(line, kitchen):
                meant[len(lines)] = listed[1]
                lines.append((listed[0], price))
                continue
        category = charge_of(line, price) if any(map(str.isalpha, line)) else None
        if category == "discounts" and not (price is not None and price <= 0):
            cause = f'"{tidy(line)}" is money back, so it needs a negative price.'
            raise CookpubError("bad_price", cause, 'Write it like "sleva=-35".')
        if category:
            charges.append(Charge(tidy(line), price, category))
        else:
            lines.append((Goods.typed(line, kitchen.foods), price))
    return lines, charges, meant


def _money(given: Number) -> Decimal:
    from decimal import Decimal

    from cookpub.text.prices import parse_price

    # The minus may stand before or after a currency's sign. The dash of "35,-" is none.
    unsigned, is_negative = re.subn(r"^\s*([^\d\s-]{0,4}?)\s*[-−–－]\s*", r"\1", as_typed(given))
    try:
        amount = parse_price(unsigned).amount * (-1 if is_negative else 1)
    except ValueError as error:
        raise CookpubError("bad_price", f"{error}.") from error
    # In text, 1.250 is over a thousand.
    return amount if isinstance(given, str) else Decimal(as_typed(given))
