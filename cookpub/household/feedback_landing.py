"""Where feedback takes effect: in the stock, on the shopping list or in the profile, and nowhere else."""

from contextlib import suppress

from cookpub.errors import CookpubError
from cookpub.household import profile_changes
from cookpub.household.feedback_records import Remark, end_refills
from cookpub.household.profile import read_profile
from cookpub.household.statements import BOUGHT, DISLIKE, EATEN_UP, HAVE, LIKE, THROWN_OUT, USED
from cookpub.pantry.goods import Goods, matching
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import put_on_list, unticked
from cookpub.pantry.stock_changes import Label, put_in, use_stock
from cookpub.pantry.stock_items import StockItem, stock_items, usable

STOCK_STANCES = (EATEN_UP, THROWN_OUT, HAVE, BOUGHT, USED)


def planned_landing(remark: Remark) -> Json:
    if remark.stance in STOCK_STANCES or remark.record["type"] == "stock-change":
        return {"target": "pantry", "applied": False, "detail": ""}
    return {"target": "profile" if remark.stance else "rule", "applied": False, "detail": ""}


def profile_entry(remark: Remark) -> tuple[str, str]:
    """The key and value that would put a remark in the profile."""
    if remark.goods and remark.stance in (LIKE, DISLIKE):
        return "prefer" if remark.stance == LIKE else "avoid", remark.goods.name
    if remark.goods and remark.stance == EATEN_UP:
        return "rules", f"Keep {remark.goods.name} in stock"
    return "rules", remark.content


def land(kitchen: Kitchen, remark: Remark, is_late: bool = False) -> bool:
    """Whether it could. A late landing leaves alone what has been bought since."""
    message, target = kitchen.change.message, remark.landing.get("target")
    detail = None
    if remark.goods and remark.stance in STOCK_STANCES:
        detail = _in_stock(kitchen, remark, remark.goods, is_late)
    elif remark.goods and target == "shopping":
        if not matching(unticked(kitchen), remark.goods):
            put_on_list(kitchen, remark.goods)
        detail = f"{remark.goods.name} is on the shopping list"
    elif target in ("profile", "rule") and remark.content:
        detail = _in_profile(kitchen, remark)
    kitchen.change.message = message
    if detail:
        outcome = {"applied": False, "stockCleared": True} if remark.stance == EATEN_UP else {"applied": True}
        remark.record["landing"] = {"target": "pantry"} | remark.landing | outcome | {"detail": detail}
    return bool(detail)


def _in_profile(kitchen: Kitchen, remark: Remark) -> str | None:
    key, value = profile_entry(remark)
    # An avoid entry may be an allergy, so only the user lifts one.
    if key == "prefer" and remark.goods and read_profile(kitchen).objection(remark.goods):
        return None
    profile_changes.add_entry(kitchen, key, value)
    return f"{key}: {value}"


def _in_stock(kitchen: Kitchen, remark: Remark, goods: Goods, is_late: bool) -> str | None:
    held = matching([item for item in stock_items(kitchen) if not item.is_used_up], goods)
    newer = [item for item in held if is_late and str(item.record.get("bought") or "") > remark.day]
    if remark.stance in (EATEN_UP, THROWN_OUT) and not goods.amount:
        if len({item.goods.key for item in held}) > 1:  # "The tea is gone" does not say which.
            return None
        _empty(kitchen, [item for item in held if item not in newer])
        if newer:
            remark.record["status"] = "decayed"
        return f"{goods.name} has been restocked" if newer else f"{goods.name} is out of stock"
    if remark.stance in (USED, THROWN_OUT):
        with suppress(CookpubError):  # more than there was, or in another unit
            use_stock(kitchen, [goods])
            return f"took {goods} from the stock"
        return None
    same = [item for item in usable(kitchen) if item.goods.key == goods.key]
    is_entered = is_late and any(str(item.record.get("bought") or "") >= remark.day for item in same)
    if is_entered or (remark.stance == HAVE and same and not goods.amount):
        return f"{goods.name} is in stock"
    if remark.stance == HAVE and same:
        # The amount is all that there is. What is left is taken to be the freshest.
        same[-1].record["quantity"] = goods.as_json()["quantity"]
        _empty(kitchen, same[:-1])
        return f"the stock is now {goods}"
    put_in(kitchen, goods, Label())
    end_refills(kitchen, [goods])
    return f"stocked {goods}"


def _empty(kitchen: Kitchen, items: list[StockItem]) -> None:
    for item in items:
        if minimum := item.record.get("min"):  # it stays, at zero, to be reported as low
            item.record["quantity"] = {**(item.record.get("quantity") or minimum), "value": 0}
        else:
            kitchen.stock.data["zones"][item.zone]["items"].remove(item.record)
