"""buy and purchases."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Day, Number, Zone, as_typed, day_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.errors import BadArgument, CookpubError

if TYPE_CHECKING:
    from decimal import Decimal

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
        """Record a purchase, stock it and tick the list. An item may end in =PRICE."""
        from cookpub.api.effects import told
        from cookpub.api.kitchen import write_kitchen
        from cookpub.api.writing import Decision
        from cookpub.household.feedback_records import end_refills
        from cookpub.pantry import purchases
        from cookpub.pantry.goods import Goods, names_of

        day = day_in("date", date)

        def decide(kitchen: Kitchen) -> Decision[results.buying.Bought]:
            typed = (re.split("[=＝]", item, maxsplit=1) for item in items)
            lines = [
                (Goods.typed(line, kitchen.foods), _money(price[0]) if price else None)
                for line, *price in typed
            ]
            all_goods, paid = [goods for goods, _ in lines], None if total is None else _money(total)
            buying = purchases.buy(kitchen, purchases.Receipt(lines, day or kitchen.today, store, paid, zone))
            end_refills(kitchen, all_goods)
            bought, summary = results.buying.Bought.of(buying), []
            for ticks, stocked in buying.lines:
                for item, rest in ticks:
                    summary += [f"Still to buy: {rest}"] if rest else []
                    summary.append(f"Ticked {item.goods}")
                summary.append(told(stocked))
            month = f"{bought.stats.total_spent:.2f} in {buying.month['month']}"
            summary.append(f"Spent {bought.record.total:.2f}; {month}")
            return Decision(f"buy {names_of(all_goods)}", bought, summary)

        return write_kitchen(self._workspace, decide)

    @operation
    def purchases(self, *, month: Day | None = None) -> results.buying.Purchases:
        """List the purchases of a month, given as YYYY-MM or as a date in it, and what they came to."""
        from cookpub.api.kitchen import look
        from cookpub.pantry.purchases import month_report

        try:
            day = datetime.datetime.strptime(month, "%Y-%m") if isinstance(month, str) else month
        except ValueError as error:
            raise BadArgument("month", f'"{month}" is not a month; write it as YYYY-MM.') from error
        kitchen = look(self._workspace)
        return results.buying.Purchases.of(month_report(kitchen, f"{day or kitchen.today:%Y-%m}"))


def _money(given: Number) -> Decimal:
    from decimal import Decimal

    from cookpub.text.prices import parse_price

    try:
        amount = parse_price(as_typed(given)).amount
    except ValueError as error:
        raise CookpubError("bad_price", f"{error}.") from error
    # In text, 1.250 is over a thousand.
    return amount if isinstance(given, str) else Decimal(as_typed(given))
