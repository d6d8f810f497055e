"""buy and purchases."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Day, Number, Zone, day_in, month_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.errors import CookpubError

if TYPE_CHECKING:
    from cookpub.pantry.kitchen import Kitchen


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
        """Record a purchase, stock it and tick the list. An item is "50 g NAME=PRICE": a food or a tea."""
        from dataclasses import replace

        from cookpub.api.buying_summary import (
            currency_hint,
            keeping_warnings,
            spent_line,
            still_to_buy,
            stocked_lines,
            ticked_lines,
        )
        from cookpub.api.kitchen import write_kitchen
        from cookpub.api.receipts import money, read_receipt
        from cookpub.api.tea_buying import known_lots, known_teas, shelve
        from cookpub.api.writing import Decision
        from cookpub.household.feedback_records import end_refills
        from cookpub.pantry import purchases
        from cookpub.pantry.tea_purchases import shelf_hint

        day = day_in("date", date)
        teas, unread = known_teas(self._workspace)
        lots = known_lots(self._workspace)[0] if teas else []

        def decide(kitchen: Kitchen) -> Decision[results.buying.Bought]:
            receipt = read_receipt(items, kitchen, teas, day or kitchen.today)
            all_goods, charges = [goods for goods, _ in receipt.lines], receipt.charges
            paid = None if total is None else money(total)
            if paid and paid.amount < 0 and not any(each.price and each.price.amount < 0 for each in charges):
                raise CookpubError(
                    "bad_price", f'"{total}" is not a price for a receipt with no refund on it.'
                )
            receipt = replace(receipt, store=store, total=paid, zone=zone)
            buying = purchases.buy(kitchen, receipt)
            end_refills(kitchen, all_goods)
            summary, warnings = shelve(kitchen, receipt, buying.record) if receipt.teas else ([], [])
            warnings += unread
            bought = results.buying.Bought.of(
                buying, purchases.month_report(kitchen, f"{receipt.day:%Y-%m}", lots)
            )
            summary = [*stocked_lines(buying), *summary]
            summary += [f"Not stocked: {charge.name} ({charge.category})" for charge in charges]
            summary += [*ticked_lines(buying), spent_line(bought, buying.month["month"])]
            # What needs attention comes last, where a long receipt cannot bury it.
            summary += filter(None, (shelf_hint(goods, teas) for goods in all_goods))
            summary += currency_hint(bought)
            summary += still_to_buy(kitchen, buying)
            warnings += keeping_warnings(kitchen, buying, receipt.day)
            return Decision(f"buy {receipt.names or charges[0].name}", bought, summary, warnings)

        return write_kitchen(self._workspace, decide)

    @operation
    def purchases(self, *, month: Day | None = None) -> results.buying.Purchases:
        """List the purchases of a month, given as YYYY-MM or as a date in it, and what they came to."""
        from cookpub.api.kitchen import look
        from cookpub.api.tea_buying import known_lots
        from cookpub.pantry.purchases import month_report

        name = month_in("month", month)
        lots, warnings = known_lots(self._workspace)
        return results.buying.Purchases.of(month_report(look(self._workspace), name, lots), warnings)
