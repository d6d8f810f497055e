"""What `buy` says of a receipt: a line for each thing stocked, and one for each other matter."""

import shlex
from datetime import date

from cookpub.api.effects import told
from cookpub.api.results.buying import Bought
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.purchases import Buying
from cookpub.pantry.shopping_list import unticked
from cookpub.pantry.spending import currency_in
from cookpub.pantry.ticking import Tick, is_too_early
from cookpub.text.currencies import CROWNS, currency_of
from cookpub.text.naming import some_of


def stocked_lines(buying: Buying) -> list[str]:
    return [told(item) for _, stocked in buying.lines for item in stocked]


def ticked_lines(buying: Buying) -> list[str]:
    """A line that was ticked for another food, as olive oil is for oil, is named first."""
    for_another = [
        tick.item.goods.name
        for ticks, stocked in buying.lines
        for tick in ticks
        if tick.item.goods.food != stocked[0].goods.food
    ]
    names = list(dict.fromkeys(for_another + [tick.item.goods.name for tick in _ticks(buying)]))
    return [f"Ticked {some_of(names)}"] if names else []


def still_to_buy(kitchen: Kitchen, buying: Buying) -> list[str]:
    """A later line of the same receipt may have bought what an earlier one left."""
    rests = [str(tick.rest) for tick in _ticks(buying) if tick.rest]
    listed = {str(item.goods) for item in unticked(kitchen)} if rests else set()
    left = [rest for rest in rests if rest in listed]
    return [f"Still to buy: {'; '.join(left)}"] if left else []


def spent_line(bought: Bought, month: str) -> str:
    record, so_far = bought.record, f"{bought.stats.spelled} in {month}"
    if not record.is_priced:
        return f"No prices given; {so_far}" if any(bought.stats.totals.values()) else "No prices given"
    unpriced = [item.name for item in record.items if item.price is None]
    is_sum_of_prices = (
        round(sum(record.totals.values()) - sum(item.price or 0 for item in record.items), 2) == 0
    )
    without = f", with no price for {some_of(unpriced)}" if unpriced and is_sum_of_prices else ""
    return f"Spent {record.spelled}{without}; {so_far}"


def currency_hint(bought: Bought) -> list[str]:
    """For groceries with a sign, in a month whose other prices have none."""
    lines = (item.stored for item in bought.record.items if not item.stored.get("tea"))
    signs = {currency_of(written) for line in lines if (written := currency_in(line))} - {CROWNS}
    if len(signs) != 1 or not bought.stats.totals.get(""):
        return []
    command = f"cookpub profile set currency {shlex.quote(sign := signs.pop())}"
    return [f"Prices with no currency are kept apart. If they are in {sign} too: {command}"]


def keeping_warnings(kitchen: Kitchen, buying: Buying, day: date) -> list[str]:
    warnings = []
    for ticks, stocked in buying.lines:
        warnings += [
            f"{item.goods.name} may not keep until its day. `cookpub shop menu` lists it again."
            for item, _ in ticks
            if is_too_early(kitchen, item, stocked[0].goods, day)
        ]
        if stocked[-1].record.get("frozen"):
            warnings.append(f"Freeze {stocked[-1].goods} now: it would not keep until its day.")
    return warnings


def _ticks(buying: Buying) -> list[Tick]:
    return [tick for ticks, _ in buying.lines for tick in ticks] + buying.tea_ticks
