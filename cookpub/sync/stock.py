"""Merging the stock: each item ends at its start plus both sides' changes."""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date
from fractions import Fraction

from cookpub.food.amounts import Amount
from cookpub.food.foods import Foods
from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import amount_from
from cookpub.pantry.json_file import Json
from cookpub.pantry.stock_items import StockItem, earliest_first, item_of
from cookpub.pantry.stock_shifts import KEPT_IN, carry_out, with_value
from cookpub.sync.disputes import Disputes
from cookpub.sync.sections import Sections, added_up, amounts_differ
from cookpub.sync.stock_past import Corrections, Past
from cookpub.sync.values import earliest, either, merged, with_free_id

# Where both sides handled an item, the safer date holds.
_RULES = dict.fromkeys(("expires", "useBy", "opened", "frozen", "thawed"), earliest)
_RULES |= dict.fromkeys(("status", "estimated", "daysSaved", "labelDate", "boughtEstimated"), either)
_RULES["dateKind"] = lambda _, mine, theirs: "use-by" if "use-by" in (mine, theirs) else mine or theirs


def merged_stock(
    three: tuple[Json, Json, Json],
    disputes: Disputes,
    foods: Foods,
    today: date,
    thrown_out: Callable[[], Collection[str]],
    past: Past | None,
) -> Json:
    """`thrown_out` gives the names of what either side removed, and did not eat."""
    sections = Sections(three, "zones")
    if corrections := past and Corrections(three, past, foods):
        sections.records = corrections.as_counted(sections.records)
        disputes.notes += corrections.notes()
    summed = _summed(sections, disputes)
    overdrawn = carry_out(summed, corrections.shifts()) if corrections else []
    kept = []
    for record in summed:
        if (amount := amount_from(record.get("quantity"))) and amount.value < 0:
            overdrawn.append(with_value(record, -amount.value))
            kept += [with_value(record, Fraction(0))] if record.get("min") else []
        else:
            kept.append(record)
    items = [item_of(record, record[KEPT_IN], foods, disputes.path) for record in kept]
    for record in overdrawn:
        twice = item_of(record, record[KEPT_IN], foods, disputes.path)
        if not twice.is_spoiled(today) and twice.goods.name not in thrown_out():
            items = _drawn_from_the_rest(twice, items, disputes)
    return sections.with_records([item.record for item in items], disputes)


def _summed(sections: Sections, disputes: Disputes) -> list[Json]:
    """An item that both sides took too much of is below zero."""
    records: list[Json] = []
    for base, mine, theirs in sections.aligned():
        if not base and mine and theirs and (disputes.has_base or mine != theirs):
            records += [theirs, with_free_id(mine, [*sections.all, *records])]
        elif not base or base in (mine, theirs):
            records += filter(None, [merged(base, mine, theirs, disputes, "")])
        elif (value := added_up(base, mine, theirs)) is None:
            records += filter(None, [_unmeasured(base, mine, theirs, disputes)])
        else:
            sides = [(side or base) | {"quantity": base["quantity"]} for side in (mine, theirs)]
            record = with_value(merged(base, sides[0], sides[1], disputes, base["name"], _RULES), value)
            records += [record] if value or record.get("min") else []
    return records


def _unmeasured(base: Json, mine: Json | None, theirs: Json | None, disputes: Disputes) -> Json | None:
    """With no amounts to add up, gone on one side is gone, unless the other side gave it a new amount."""
    if not (mine and theirs) and not amounts_differ(base, mine or theirs or base):
        return None
    record: Json | None = merged(base, mine, theirs, disputes, base["name"], _RULES)
    return record


def _drawn_from_the_rest(twice: StockItem, items: list[StockItem], disputes: Disputes) -> list[StockItem]:
    """Both sides took from the same pack, so one of them had really taken from the next."""
    supply = Supply(earliest_first([item for item in items if item.goods.unit_worth(twice.goods)]))
    short = supply.take(twice.goods, None, substitutes=False).shortfall
    if short:
        disputes.notes.append(
            f"Both machines used {twice.goods.name}, {short.amount} more than there was. None is left."
        )
    elif supply.drawn:
        disputes.notes.append(
            f"Both machines used the same {twice.goods.name}, so {twice.goods.amount} came from the next one."
        )
    rest = []
    for item in items:
        if (left := supply.drawn.get(item)) is not None and (amount := amount_from(item.record["quantity"])):
            item = replace(
                item,
                record=with_value(item.record, left),
                goods=item.goods.with_amount(Amount(left, amount.unit)),
            )
        rest += [item] if left != 0 or item.record.get("min") else []
    return rest
