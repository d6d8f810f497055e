"""Ingredients, read from one typed line or from a recipe in ordinary Markdown."""

import re

from cookpub.foods.catalogue import Foods
from cookpub.foods.qualifiers import qualifiers_in
from cookpub.language.patterns import pattern
from cookpub.recipes.reading.accounts import Account, account, accounts
from cookpub.recipes.reading.lines import MAX_LINE, is_bracketed, is_optional, read, readable
from cookpub.recipes.reading.links import is_an_alternative, note_links, without_links
from cookpub.recipes.reading.parts import foods_in
from cookpub.recipes.reading.remarks import opens_a_remark, words_of
from cookpub.recipes.reading.roles import PER_SERVING
from cookpub.recipes.values import Alternative, Ingredient, Item, Number

_PER_SERVING = pattern(rf"\s*+[(（]?(?:{PER_SERVING})[)）]?", re.I)
# In Czech it is the vegetable and the spice alike.
_PAPRIKA, _FOR_SPICE = pattern("(?:[čc]erven[áéae] )?paprik[ay]", re.I), ("tsp", "tbsp", "pinch")
_OR = pattern("<joins.or>")
_FOR_ALL = pattern(r"^each(?: of)?\b|[各共]$")


def read_line(text: str, foods: Foods) -> Ingredient:
    """A typed line as one ingredient, whatever it lists."""
    raw = text.strip()
    whole = accounts(raw)
    one = whole[0] if len(whole) == 1 else account(readable(raw))
    name, food = _name_and_food(one, raw, foods, None)
    spaced = raw.replace("\t", " ")
    found = Ingredient(
        raw=spaced,
        name=name,
        quantity=one.reading.quantity,
        quantity_max=one.reading.quantity_max,
        unit=one.reading.unit,
        food=food,
        optional=is_optional(raw),
        text=spaced,
        total=one.total,
        per_serving=one.per_serving,
        not_scaled=any(each.unplaced for each in whole),
    )
    return _completed(found, one, foods, None)


def ingredients_in(item: Item, foods: Foods, language: str | None) -> list[Ingredient]:
    group = item.group
    raw, found = item.text, []
    spaced, parts = raw.replace("\t", " "), accounts(raw)
    not_scaled = any(part.unplaced for part in parts)
    for part in parts:
        spans = foods_in(raw, (part.start, part.start + len(part.text)), foods, language)
        named = [part] if len(spans) == 1 else _sharing([account(readable(raw)[a:b], a) for a, b in spans])
        for own in named:
            text = spaced[own.start : own.start + len(own.text)]
            optional = is_optional(text) or (group is not None and is_optional(group))
            optional = optional or (text != spaced and _is_all_optional(spaced))
            _, quantity, most, unit, measure, _ = own.reading
            if item.unit and measure and not measure.unit:
                unit = item.unit
            name, food = _name_and_food(own, text, foods, language)
            placed = (group, optional, item.line, text, own.total, own.per_serving, not_scaled)
            ingredient = Ingredient(spaced, name, quantity, most, unit, food, *placed, start=own.start)
            found.append(_with_mentions(_completed(ingredient, own, foods, language), foods, language))
    return found


def _completed(found: Ingredient, own: Account, foods: Foods, language: str | None) -> Ingredient:
    links = note_links(found.text)
    names = [name.strip(" ,()") for name in _OR.split(found.name[:MAX_LINE])]
    matched = [(name, foods.match(name, language)) for name in names if name] if len(names) > 1 else []
    return found._replace(
        numbers=tuple(Number(*number) for number in own.numbers),
        size=own.reading.size,
        alternatives=tuple(Alternative(name, food.id if food else None) for name, food in matched),
        qualities=qualifiers_in(found.text),
        links=tuple(link.target for link in links),
        sub_recipe=links[0].target if links and not is_an_alternative(links[0], found.text) else None,
    )


def _with_mentions(found: Ingredient, foods: Foods, language: str | None) -> Ingredient:
    whole = foods.in_line(found.text, language)
    beside_links = foods.in_line(without_links(found.text), language) if found.links else whole
    return found._replace(mentions=whole, mentions_beside_links=beside_links)


def _is_all_optional(line: str) -> bool:
    opening = re.split("[,，、]", line, maxsplit=1)[0]
    is_announced = is_optional(opening.partition(":")[0] if ":" in opening else " ".join(opening.split()[:1]))
    return is_announced or is_bracketed(line) or bool(re.search("all optional|vše volitel|均可选", line))


def _sharing(named: list[Account]) -> list[Account]:
    """Gives each food the amount of "1 tsp each salt and pepper", and its share of "葱、姜共 10 克"."""
    stated = next((each for each in named if each.reading.measure), None)
    word = _FOR_ALL.search(stated.reading.name) if stated else None
    if not stated or not word:
        return named
    parts = len(named) if word[0] == "共" else 1
    least, most = (
        value and value / parts for value in (stated.reading.quantity, stated.reading.quantity_max)
    )
    shared = stated.reading._replace(quantity=least, quantity_max=most)
    return [
        each._replace(reading=shared._replace(name=_FOR_ALL.sub("", each.reading.name).strip()), total=None)
        if each is stated or not each.reading.measure
        else each
        for each in named
    ]


def _name_and_food(own: Account, written: str, foods: Foods, language: str | None) -> tuple[str, str | None]:
    name, measure = own.reading.name, own.reading.measure
    if name[:1] == "(" and is_bracketed(written):
        name = name[1:-1]
    if own.per_serving:
        name = _PER_SERVING.sub("", name).strip(" ,:，：") or name
    food = foods.match(name, language) if 0 < len(name) <= MAX_LINE else None
    if not food and measure and words_of(own.text[: measure.start]):
        # "na ozdobu: 50 g mandlí"
        later = read(own.text[measure.start :]).name
        if later[:1].isalpha() and not opens_a_remark(later) and (food := foods.match(later, language)):
            name = later
    if own.reading.unit in _FOR_SPICE and food and food.id == "bell-pepper" and _PAPRIKA.fullmatch(name):
        return name, "ground-paprika"
    return name, food.id if food else None
