"""A recipe's needs as a kitchen meets them. A sub-recipe in stock, ready-made, spares its ingredients."""

from dataclasses import replace
from datetime import date
from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.foods.forms import form_of
from cookpub.foods.naming import unknown_key
from cookpub.foods.shop_amounts import grams_in
from cookpub.language.patterns import pattern
from cookpub.pantry.allocator import Cover, Supply
from cookpub.pantry.goods import Goods, merged
from cookpub.pantry.plain_names import language_of_name
from cookpub.pantry.shelf_names import head_of
from cookpub.pantry.stock.items import StockItem
from cookpub.quantities.amounts import Amount
from cookpub.quantities.units import CONTAINERS, MEASURED
from cookpub.recipes.facts.weighing import grams_of, qualities_of
from cookpub.recipes.values import Ingredient

if TYPE_CHECKING:
    from cookpub.recipes.facts.needs import Need

_AND = pattern(r",|、| (?:&|<joins.and>|<joins.with>) ")
_SWELLING = ("rice", "pasta", "whole-grain", "pulse")
# How far a stated weight may be from the usual one, and the pieces still be bought by count.
_USUAL_LEEWAY = Fraction(5, 4)
_ALWAYS_COUNTED = ("egg", "citrus-seasoning")


class Want(NamedTuple):
    goods: Goods
    is_optional: bool = False
    depth: int = 0
    # Of a sub-recipe, whose own lines follow one level deeper: its slug and title.
    made_as: tuple[str, str] | None = None


class Wanted(NamedTuple):
    required: list[Goods]
    optional: list[Goods]
    # Sub-recipes that the stock covers, in whole or in part.
    ready_made: list[tuple[Goods, Cover[StockItem]]]


def want_of(need: "Need", foods: Foods) -> Want:
    goods, made_as = Goods.needed(need.ingredient, foods), need.made_as
    if not made_as:
        if not goods.food and goods.amount and goods.amount.base == "ml" and "vessel" in goods.qualities:
            goods = goods.with_amount(None)  # Two quarts are the dish's size, and nothing to buy.
        goods = _by_stated_weight(goods, need.ingredient)
        return Want(_uncooked(goods, need.ingredient, foods), need.written.optional, need.depth)
    amount = made_as.amount and Amount(made_as.amount.value * need.factor, made_as.amount.unit)
    return Want(goods.with_amount(amount), need.written.optional, need.depth, (made_as.slug, made_as.title))


def _by_stated_weight(goods: Goods, line: Ingredient) -> Goods:
    """A count is later weighed by usual sizes, which must not overrule "4 plátky eidamu po 80 g"."""
    amount, stated = goods.amount, line.total and line.total.to("g")
    if not (amount and stated and goods.food) or amount.unit in MEASURED:
        return goods
    usual = (grams_in(amount.unit, goods.food) or 0) * amount.value
    is_usual = amount.unit != "slice" and stated / _USUAL_LEEWAY <= usual <= stated * _USUAL_LEEWAY
    return goods if is_usual or goods.food.kind in _ALWAYS_COUNTED else goods.with_amount(line.total)


def _uncooked(goods: Goods, line: Ingredient, foods: Foods) -> Goods:
    """Cooked rice as the dry rice that it takes, and cooked beans as tinned ones."""
    food = goods.food
    if not food or food.kind not in _SWELLING or not food.kcal or goods.is_tinned:
        return goods
    qualities = qualities_of(line, food)
    if "cooked" not in qualities or not (cooked := form_of(food, frozenset({"cooked"}))):
        return goods
    language, grams = language_of_name(goods.name, food, line.language), grams_of(line, foods)
    if food.kind == "pulse":
        return replace(goods, name=head_of(goods.name)).in_a_tin(foods, language)
    # A pack is one of the dry food, whatever is done to it.
    dry = 1 if line.unit in CONTAINERS else cooked.figures[0] / food.kcal
    name = food.name(language) if food.kind == "rice" else goods.name
    return replace(
        goods, name=name, amount=Amount(Fraction(ceil(grams * dry)), "g") if grams else goods.amount
    )


def to_make(
    wants: list[Want], foods: Foods, stock: Supply[StockItem] | None = None, day: date | None = None
) -> Wanted:
    """Takes what is ready-made from the stock, and returns what it takes to make the rest."""
    wanted = Wanted([], [], [])
    # The share that is still to be made, at each depth.
    shares = [Fraction(1)]
    for place, (goods, is_optional, depth, made_as) in enumerate(wants):
        share = shares[depth]
        if share != 1 and goods.amount:
            goods = goods.with_amount(Amount(goods.amount.value * share, goods.amount.unit))
        if made_as:
            if share and stock and not is_optional and (ready := _ready_made(wants, place, stock, day)):
                cover = stock.take_from(ready, ready[0].goods.with_amount(goods.amount))
                wanted.ready_made.extend([(goods, cover)] if cover.sources else [])
                short = cover.shortfall and cover.shortfall.amount
                share *= short.value / goods.amount.value if short and goods.amount else 0
            shares[depth + 1 :] = [share]
        elif share and goods.name:
            (wanted.optional if is_optional else wanted.required).extend(one_by_one(goods, foods))
    return wanted._replace(required=_with_whole_eggs(wanted.required, foods))


def _ready_made(wants: list[Want], place: int, stock: Supply[StockItem], day: date | None) -> list[StockItem]:
    goods, _, depth, made_as = wants[place]
    names = {unknown_key(name) for name in (goods.name, *(made_as or ()))}
    end = next((later for later in range(place + 1, len(wants)) if wants[later].depth <= depth), len(wants))
    # To the foods table "kuře na paprice" is chicken, but raw chicken is no ready-made dish.
    is_its_food = not any(goods.is_related(part.goods) for part in wants[place + 1 : end])
    if goods.food and not is_its_food:
        names -= {unknown_key(name) for spelled in goods.food.names.values() for name in spelled}
    return [
        item
        for item in stock.fit_on(day)
        if (made_as and item.recipe == made_as[0])
        or (is_its_food and item.goods.key == goods.key)
        or (not item.recipe and item.name_key in names)
    ]


def one_by_one(need: Goods, foods: Foods) -> list[Goods]:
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
    language = language_of_name(parts[0].name, parts[0].food)
    eggs = Goods.of(egg.name(language), Amount(max(counts.values()), "pcs"), egg, foods)
    return [need for need in needs if need not in parts] + [eggs]
