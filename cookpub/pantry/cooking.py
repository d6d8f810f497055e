"""Recipes against the stock: what to buy for them, and which can be cooked now."""

import re
from collections.abc import Iterable, Mapping
from datetime import date
from fractions import Fraction
from math import ceil

from cookpub.food.amounts import Amount
from cookpub.food.foods import Foods
from cookpub.notebook.entry import Entry, open_document
from cookpub.notebook.recipe import factor_for, ingredients_of, no_ingredients
from cookpub.pantry.allocator import Supply
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.json_file import Json
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import put_on_list, unticked
from cookpub.pantry.stock_changes import use_for_cooking
from cookpub.pantry.stock_items import SOON_DAYS, USE_BY, StockItem, usable
from cookpub.store.change import Change
from cookpub.text.folding import fold

_AND = re.compile(r",|、| (?:a|and|&) ")


def needs_of(entry: Entry, foods: Foods, servings: Fraction | None, optional: bool = False) -> list[Goods]:
    """A recipe's required ingredients, or its optional ones."""
    ingredients = ingredients_of(entry, foods, factor_for(entry, servings) if servings else None)
    if not ingredients:
        raise no_ingredients(entry)
    chosen = (each for each in ingredients if each.name and each.optional == optional)
    needs = _as_stocked([Goods.needed(each, foods) for each in chosen], foods)
    return [need.as_shopped(foods) for need in needs]


def shop_for_recipes(kitchen: Kitchen, recipes: list[Entry], servings: Fraction | None) -> None:
    needs = merged(need for entry in recipes for need in needs_of(entry, kitchen.foods, servings))
    stock, listed = Supply(usable(kitchen)), Supply(unticked(kitchen))
    items: list[Json] = []
    skipped: list[tuple[Goods, str]] = []
    for need in needs:
        if need.is_from_the_tap:
            skipped.append((need, "from the tap"))
            continue
        at_home = stock.take(need)
        on_list = listed.take(at_home.shortfall) if at_home.shortfall else None
        reasons = [f"in stock: {item.goods}" for item in at_home.sources]
        reasons += [f"already on the list: {item.goods}" for item in (on_list.sources if on_list else [])]
        if at_home.is_unmeasured or (on_list and on_list.is_unmeasured):
            reasons.append("check that it is enough")
        if on_list and on_list.shortfall:
            wanted = _rounded_up(on_list.shortfall)
            line = put_on_list(kitchen, wanted).as_json() | wanted.as_json()
            items.append(line | {"needed": need.as_json()["quantity"], "reason": "; ".join(reasons) or None})
            kitchen.change.notes.append(f"Buy {wanted}" + (f" ({'; '.join(reasons)})" if reasons else ""))
        else:
            skipped.append((need, "; ".join(reasons)))
    extras = merged(
        need for entry in recipes for need in needs_of(entry, kitchen.foods, servings, optional=True)
    )
    skipped += [(need, "optional") for need in extras]
    kitchen.change.message = f"shop for {', '.join(entry.slug for entry in recipes)}"
    kitchen.change.details.update(
        items=items, skipped=[need.as_json() | {"reason": why} for need, why in skipped]
    )
    kitchen.change.notes += [f"Skip {need} ({why})" for need, why in skipped]


def cook_from_stock(change: Change, slug: str, servings: float | None, today: date) -> None:
    kitchen = Kitchen(change, today)
    entry = Entry.of(open_document(change, slug))
    needs = needs_of(entry, kitchen.foods, Fraction(str(servings)) if servings else None)
    supply = Supply(usable(kitchen))
    unmeasured = [(need, cover.sources[-1]) for need in needs if (cover := supply.take(need)).is_unmeasured]
    use_for_cooking(kitchen, needs)
    change.details["not_measured"] = [need.as_json() for need, _ in unmeasured]
    change.notes += [f"Not taken: {need} does not compare with {item.goods}" for need, item in unmeasured]
    kitchen.save()


def can_cook(kitchen: Kitchen, recipes: Mapping[str, list[Goods]], most_missing: int) -> list[Json]:
    """Recipes that use up expiring food come first, then those that lack least."""
    supply = Supply(usable(kitchen))
    ranked = []
    for slug, ingredients in recipes.items():
        needs = [need for need in _as_stocked(ingredients, kitchen.foods) if not need.is_from_the_tap]
        if not needs or len({need.key for need in needs if not supply.offers(need)}) > most_missing:
            continue
        supply.left.clear()
        covers = [supply.take(need) for need in needs]
        missing = {
            short.key: short.as_shopped(kitchen.foods).name for cover in covers if (short := cover.shortfall)
        }
        if len(missing) <= most_missing:
            rescued = _expiring((item for cover in covers for item in cover.sources), kitchen.today)
            urgency = (min(rescued.values(), default=SOON_DAYS + 1), -len(rescued), len(missing))
            ranked.append(
                (urgency, {"slug": slug, "missing": list(missing.values()), "uses_up": list(rescued)})
            )
    return [recipe for _, recipe in sorted(ranked, key=lambda pair: pair[0])]


def _as_stocked(needs: list[Goods], foods: Foods) -> list[Goods]:
    """One recipe's lines as a kitchen holds them: salt apart from pepper, and yolks inside their eggs."""
    return _with_whole_eggs([each for need in needs for each in _one_by_one(need, foods)], foods)


def _one_by_one(need: Goods, foods: Foods) -> list[Goods]:
    if need.amount or not _AND.search(need.name):
        return [need]
    named = [Goods.named(name.strip(), None, foods) for name in _AND.split(need.name)]
    return named if all(each.food for each in named) and "(" not in need.name else [need]


def _with_whole_eggs(needs: list[Goods], foods: Foods) -> list[Goods]:
    """Four yolks and four whites take four eggs, not eight."""
    parts = [need for need in needs if need.part_of == "egg" and need.amount and need.amount.unit == "pcs"]
    counts = {part.key: part.amount.value for part in merged(parts) if part.amount}
    if len(counts) < 2 or not (egg := foods.get("egg")):
        return needs
    written = fold(parts[0].name)
    language = "zh" if not written.isascii() else "en" if re.search("yolk|white", written) else "cs"
    eggs = Goods.of(egg.name(language), Amount(max(counts.values()), "pcs"), egg, foods)
    return [need for need in needs if need not in parts] + [eggs]


def _expiring(items: Iterable[StockItem], today: date) -> dict[str, int]:
    """Days left by name. Rice past its best can wait longer than anything with a use-by date."""
    due = ((item, item.days_left(today)) for item in items)
    return {
        item.goods.name: left if item.date_kind == USE_BY else SOON_DAYS
        for item, left in due
        if left is not None and left <= SOON_DAYS
    }


def _rounded_up(goods: Goods) -> Goods:
    """Shops sell neither half an egg nor a fraction of a gram."""
    amount = goods.amount
    if not amount:
        return goods
    step = Fraction(1) if amount.unit in ("g", "ml") or amount.base not in ("g", "ml") else Fraction(1, 100)
    return goods.with_amount(Amount(ceil(amount.value / step) * step, amount.unit))
