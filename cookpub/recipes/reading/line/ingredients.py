"""From a line to its ingredients.

1. stretches.py hides markup and fixed numbers, and finds the measures and the small words. That happens once.
2. clauses.py cuts the line where it goes on to another food.
3. amounts.py tells each part's amount from its name, and the name gives the food.
4. roles.py gives every other number its role, and totals.py works out the whole weight.
"""

import re
from functools import partial

from cookpub.foods.catalogue import Foods
from cookpub.foods.qualities import fat_percent, qualities_in
from cookpub.foods.table import Food
from cookpub.language.detection import language_of
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.recipes.reading.line.alternatives import alternatives_in
from cookpub.recipes.reading.line.amounts import NamedAmount, amount_of, is_bracketed
from cookpub.recipes.reading.line.clauses import Clause, FoodNamed, one_for_each_food
from cookpub.recipes.reading.line.plain_lines import plain_amount
from cookpub.recipes.reading.line.remarks import opens_a_remark, words_of
from cookpub.recipes.reading.line.roles import roles_of
from cookpub.recipes.reading.line.stretches import MAX_LINE, Stretch, scanned
from cookpub.recipes.reading.line.totals import total_of, with_added_counts
from cookpub.recipes.reading.links import is_an_alternative, note_links, without_links
from cookpub.recipes.reading.markup import bare_words
from cookpub.recipes.values import Ingredient, Item, Number, Role

_ASIDES = pattern(r"\s*+[(,].*")
_PER_SERVING = pattern(r"\s*+[(（]?<lines.per serving>[)）]?", re.I)
# What a heading such as "For the marinade" says of every line under it.
_SAID_BY_A_GROUP = frozenset({"serving", "marinade", "brine", "frying", "deep frying", "trimming"})
_OPTIONAL = Words("lines.optional")
_PAPRIKA = pattern("<remarks.pepper or paprika>", re.I)


def line_ingredients(text: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    """One for each food that a line lists."""
    if plain := plain_amount(text):
        return [_plain_ingredient(text, plain, foods, language)]
    food_named = partial(foods.match, language=language)
    line = scanned(text)
    clauses = one_for_each_food(line, food_named)
    found = [_ingredient(line, clause, foods, food_named) for clause in clauses]
    return _as_one_line(found, line) if len(found) > 1 else found


def read_line(text: str, foods: Foods) -> Ingredient:
    """A typed line as one ingredient, whatever it lists."""
    line = scanned(text.strip())
    found = _ingredient(line, Clause("", line, amount_of(line)), foods, foods.match)
    return found._replace(language=language_of(text))


def _ingredient(line: Stretch, clause: Clause, foods: Foods, food_named: FoodNamed) -> Ingredient:
    _, stretch, stated, is_a_share = clause
    name, food = _food(clause, foods, food_named)
    numbers, per_serving, unplaced = roles_of(stretch, stated, food)
    stated = with_added_counts(stated, numbers)
    text = stretch.written.replace("\t", " ")
    links = note_links(text)
    return Ingredient(
        raw=line.written.replace("\t", " "),
        name=(per_serving and _PER_SERVING.sub("", name).strip(" ,:，：")) or name,
        quantity=stated.quantity,
        quantity_max=stated.quantity_max,
        unit=stated.unit,
        food=food.id if food else None,
        optional=_is_optional(stretch),
        text=text,
        total=total_of(numbers, food) if len(numbers) > 1 and not (unplaced or is_a_share) else None,
        per_serving=per_serving,
        not_scaled=unplaced,
        start=stretch.start,
        numbers=numbers,
        size=stated.size,
        alternatives=alternatives_in(name, foods, food_named) if stretch.has("or") else (),
        qualities=qualities_in(text),
        fat_percent=fat_percent(text),
        links=tuple([link.target for link in links]),
        sub_recipe=links[0].target if links and not is_an_alternative(links[0], text) else None,
    )


def _plain_ingredient(line: str, stated: NamedAmount, foods: Foods, language: str | None) -> Ingredient:
    name, quantity, _, unit, measure, _ = stated
    text, food = line.replace("\t", " "), _by_its_unit(foods.match(name, language), name, unit, foods)
    numbers = (Number(measure, Role.AMOUNT),) if measure else ()
    food_id = food.id if food else None
    return Ingredient(
        text, name, quantity, None, unit, food_id, text=text, numbers=numbers, qualities=qualities_in(text)
    )


def ingredients_in(item: Item, foods: Foods, language: str | None) -> list[Ingredient]:
    """With what the list adds to a line: its group, its number, and its table's unit."""
    of_the_group = qualities_in(item.group) & _SAID_BY_A_GROUP if item.group else None
    group_is_optional = bool(item.group and (_OPTIONAL.meanings_in(item.group) or is_bracketed(item.group)))
    listed = []
    for each in line_ingredients(item.text, foods, language):
        is_bare = item.unit and each.numbers and not any(number.measure.unit for number in each.numbers)
        text = each.text.replace(each.name, foods.with_quality_first(each.name, language))
        mentions = foods.in_line(bare_words(text), language)
        beside_links = foods.in_line(bare_words(without_links(text)), language) if each.links else mentions
        listed.append(
            each._replace(
                unit=item.unit if is_bare else each.unit,
                group=item.group,
                optional=each.optional or group_is_optional,
                line=item.line,
                language=language or language_of(item.text),
                qualities=each.qualities | of_the_group if of_the_group else each.qualities,
                mentions=mentions,
                mentions_beside_links=beside_links,
            )
        )
    return listed


def _is_optional(stretch: Stretch) -> bool:
    """A line that opens with an "or" is not needed either. Between two foods, "případně" is only an "or"."""
    for start, end, meaning in stretch.cues:
        if meaning == "or" and not stretch.text[:start].strip():
            return True
        is_last = not stretch.text[end:].strip(" ).")
        if meaning == "optional" and (is_last or not stretch.cue_in(start, end, "or")):
            return True
    return is_bracketed(stretch.written)


def _food(clause: Clause, foods: Foods, food_named: FoodNamed) -> tuple[str, Food | None]:
    stretch, stated = clause.stretch, clause.amount
    name, measure = stated.name, stated.measure
    if name[:1] == "(" and is_bracketed(stretch.written):
        name = name[1:-1]
    food = food_named(name) if 0 < len(name) <= MAX_LINE else None
    if not food and measure and measure.end < len(stretch.text) and words_of(stretch.text[: measure.start]):
        # "na ozdobu: 50 g mandlí"
        later = amount_of(stretch.part(measure.start, len(stretch.text))).name
        if later[:1].isalpha() and not opens_a_remark(later) and (food := food_named(later)):
            name = later
    return name, _by_its_unit(food, name, stated.unit, foods)


def _by_its_unit(food: Food | None, name: str, unit: str | None, foods: Foods) -> Food | None:
    """The Czech "paprika" is the vegetable, but by the spoon it is the spice."""
    if food and food.id == "ground-paprika" and unit == "pcs" and (bare := _ASIDES.sub("", name)) != name:
        return foods.match(bare) or food  # "2 papriky (sladké)"
    is_by_the_spoon = food and food.id == "bell-pepper" and unit in ("tsp", "tbsp", "pinch")
    return foods.get("ground-paprika") if is_by_the_spoon and _PAPRIKA.fullmatch(name) else food


def _as_one_line(found: list[Ingredient], line: Stretch) -> list[Ingredient]:
    """Gives each of a line's ingredients what is said of them all."""
    label = line.text.partition(":")[0] if ":" in found[0].text else ""
    is_announced = line.cue_after(0, "optional") or line.cue_in(0, len(label), "optional")
    optional = bool(is_announced or line.has("all optional") or is_bracketed(line.written))
    not_scaled = any(each.not_scaled for each in found)
    return [each._replace(optional=optional or each.optional, not_scaled=not_scaled) for each in found]
