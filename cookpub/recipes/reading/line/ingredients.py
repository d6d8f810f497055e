"""From a line to its ingredients.

1. stretches.py hides markup and fixed numbers, and finds the measures and the small words. That happens once.
2. clauses.py cuts the line where it goes on to another food.
3. amounts.py tells each part's amount from its name, and the name gives the food.
4. roles.py gives every other number its role, and totals.py works out the whole weight.
5. doubts.py says what is not sure, and suggestions.py what it may mean.
"""

import re
from functools import partial
from typing import NamedTuple

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.qualities import fat_percent, qualities_in
from cookpub.foods.values import Naming
from cookpub.language.detection import language_of
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.quantities import units
from cookpub.recipes.reading.line.alternatives import alternatives_in
from cookpub.recipes.reading.line.amounts import NamedAmount, amount_of, is_bracketed
from cookpub.recipes.reading.line.clauses import Clause, one_for_each_food
from cookpub.recipes.reading.line.doubts import PAPRIKA, with_doubt
from cookpub.recipes.reading.line.plain_lines import plain_amount
from cookpub.recipes.reading.line.remarks import before_brackets, opens_a_remark, words_of
from cookpub.recipes.reading.line.roles import roles_of
from cookpub.recipes.reading.line.stretches import Stretch, scanned
from cookpub.recipes.reading.line.totals import total_of, with_added_counts
from cookpub.recipes.reading.links import is_an_alternative, note_links, without_links
from cookpub.recipes.reading.markup import bare_words, shown
from cookpub.recipes.values import Doubt, Ingredient, Item, Number, Role

_PER_SERVING = pattern(r"\s*+[(（]?<lines.per serving>[)）]?", re.I)
# What a heading such as "For the marinade" says of every line under it.
_SAID_BY_A_GROUP = frozenset({"serving", "marinade", "brine", "frying", "deep frying", "trimming"})
_OPTIONAL = Words("lines.optional")
_ROOT_WHEN_COUNTED = pattern(
    r"(?:(?:<preparation.small>|<preparation.medium>|<preparation.large>) )*<remarks.root when counted>"
    r"(?=$|\s*[,(]| <joins.or>| <joins.for>)",
    re.I,
)
_IN_A_JAR = {"cucumber": "gherkin", "beetroot": "pickled-beetroot", "bell-pepper": "roasted-peppers"}
_IN_A_JAR |= {"chilli": "pickled-chilli", "celeriac": "pickled-celeriac"}
_BY_UNIT = {"jar": _IN_A_JAR, "stalk": {"celeriac": "celery"}}
_FOR = Words("joins.for")
# In grams.
_SPOONFUL = 20


class _Read(NamedTuple):
    ingredient: Ingredient
    naming: Naming


def line_ingredients(text: str, foods: Foods, language: str | None = None) -> list[Ingredient]:
    """One for each food that a line lists."""
    return [_judged(each, naming, foods, language) for each, naming in _read(text, foods, language)]


def _judged(line: Ingredient, naming: Naming, foods: Foods, language: str | None) -> Ingredient:
    line = with_doubt(line, naming, foods, language)
    if not line.doubt:
        return line
    # Imported here because a typed line has no suggestions.
    from cookpub.recipes.reading.line.suggestions import with_suggestion

    def reread(text: str) -> list[Ingredient]:
        return [with_doubt(*each, foods, language) for each in _read(text, foods, language)]

    return with_suggestion(line, naming, foods, reread)


def read_line(text: str, foods: Foods) -> Ingredient:
    """A typed line as one ingredient, whatever it lists."""
    line = scanned(text.strip())
    found, _ = _ingredient(line, Clause("", line, amount_of(line)), foods, None)
    return found._replace(language=language_of(text))


def _read(text: str, foods: Foods, language: str | None) -> list[_Read]:
    if plain := plain_amount(text):
        return [_plain_ingredient(text, plain, foods, language)]
    line = scanned(text)
    clauses = one_for_each_food(line, partial(foods.guess, language=language))
    found = [_ingredient(line, clause, foods, language) for clause in clauses]
    if len(found) > 1 and not any(each.amount.measure for each in clauses[1:]):
        whole = Clause("", line, amount_of(line))
        food = foods.match(whole.amount.name, language)
        if food and all(
            food != naming.guess for _, naming in found
        ):  # "salt and vinegar crisps" is one name.
            return [_ingredient(line, whole, foods, language)]
    if len(found) > 1 and _may_share_an_amount(found, clauses):
        first, naming = found[0]
        found[0] = _Read(first._replace(doubt=Doubt("amount", first.text)), naming)
    return _as_one_line(found, line) if len(found) > 1 else found


def _may_share_an_amount(found: list[_Read], clauses: list[Clause]) -> bool:
    """The 200 g of "200 g mrkve a celeru" may be of both."""
    (first, naming), (second, other) = found[:2]
    if first.unit not in units.MEASURED or second.quantity or clauses[-1].joint in ",;，；":
        return False
    return bool(naming.guess and other.guess and naming.guess.group == other.guess.group != "seasoning")


def _ingredient(line: Stretch, clause: Clause, foods: Foods, language: str | None) -> _Read:
    _, stretch, stated, is_a_share = clause = _with_its_whole_name(clause, foods)
    name, naming = _named(clause, foods, language)
    food, food_named = naming.food, partial(foods.match, language=language)
    numbers, per_serving, unplaced = roles_of(stretch, stated, food)
    stated = with_added_counts(stated, numbers)
    text = stretch.written.replace("\t", " ")
    links = note_links(text)
    ingredient = Ingredient(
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
    return _Read(ingredient, naming)


def _plain_ingredient(line: str, stated: NamedAmount, foods: Foods, language: str | None) -> _Read:
    name, quantity, _, unit, measure, _ = stated
    text, naming = line.replace("\t", " "), _by_its_amount(foods.naming(name, language), stated, foods)
    numbers = (Number(measure, Role.AMOUNT),) if measure else ()
    food = naming.food.id if naming.food else None
    ingredient = Ingredient(
        text, name, quantity, None, unit, food, text=text, numbers=numbers, qualities=qualities_in(text)
    )
    return _Read(ingredient, naming)


def ingredients_in(item: Item, foods: Foods, language: str | None) -> list[Ingredient]:
    """With what the list adds to a line: its group, its number, and its table's unit."""
    of_the_group = qualities_in(item.group) & _SAID_BY_A_GROUP if item.group else None
    group_is_optional = bool(item.group and (_OPTIONAL.meanings_in(item.group) or is_bracketed(item.group)))
    listed = []
    for each, naming in _read(item.text, foods, language):
        if each.unit in ("pcs", "serving") and _FOR.meaning_of_all(each.name):  # "na 30 kusů" is a yield.
            continue
        is_bare = item.unit and each.numbers and not any(number.measure.unit for number in each.numbers)
        mentions = beside_links = foods.in_line(bare_words(each.text), language, naming)
        if each.links:
            beside_links = foods.in_line(bare_words(without_links(each.text)), language)
        each = each._replace(
            unit=item.unit if is_bare else each.unit,
            group=item.group,
            optional=each.optional or group_is_optional,
            line=item.line,
            language=language or language_of(item.text),
            qualities=each.qualities | of_the_group if of_the_group else each.qualities,
            mentions=mentions,
            mentions_beside_links=beside_links,
        )
        listed.append(_judged(each, naming, foods, language))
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


def _with_its_whole_name(clause: Clause, foods: Foods) -> Clause:
    """In "100 g bottle gourd" the bottle is no pack."""
    stated = clause.amount
    if not stated.measure or stated.size != stated.measure or foods.match(stated.name):
        return clause
    name = shown(clause.text[stated.measure.end :])
    return clause._replace(amount=stated._replace(name=name, size=None)) if foods.match(name) else clause


def _named(clause: Clause, foods: Foods, language: str | None) -> tuple[str, Naming]:
    stretch, stated = clause.stretch, clause.amount
    name, measure = stated.name, stated.measure
    if name[:1] == "(" and is_bracketed(stretch.written):
        name = name[1:-1]
    naming = foods.naming(name, language)
    if (
        measure
        and words_of(rest := stretch.text[measure.end :])
        and name in shown(stretch.text[: measure.start])
    ):
        # The amount stands in the middle: "na ozdobu: 50 g mandlí", "mouka 200 g, žitná".
        later = amount_of(stretch.part(measure.start, len(stretch.text))).name
        is_a_name = later[:1].isalpha() and not opens_a_remark(later) and foods.guess(later, language)
        if is_a_name and not naming.guess:
            name, naming = later, foods.naming(later, language)
        elif name:
            whole = f"{name}, {shown(rest).lstrip(' ,，)）')}"
            if (of_all := foods.naming(whole, language)).food != naming.food:
                name, naming = whole, of_all
    return name, _by_its_amount(naming, stated._replace(name=name), foods)


def _by_its_amount(naming: Naming, stated: NamedAmount, foods: Foods) -> Naming:
    food = naming.food
    if not food or not (meant := _food_in_such_amounts(food, stated, foods)) or meant is food:
        return naming
    return naming._replace(food=meant, guess=meant, also=(), absorbed=(food.id,))


def _food_in_such_amounts(food: Food, stated: NamedAmount, foods: Foods) -> Food | None:
    """A counted "paprika" is the vegetable and a counted "petržel" the root. A jar holds pickles."""
    name, quantity, _, unit, _, _ = stated
    if food.id == "ground-paprika" and unit == "pcs" and quantity and quantity >= 1:
        is_sweet = qualities_in(name) & {"sweet", "ground", "smoked", "hot"} == {"sweet"}
        return foods.get("bell-pepper") if is_sweet else None
    if food.id == "bell-pepper" and PAPRIKA.fullmatch(before_brackets(name).strip()):
        is_little = unit in ("tsp", "tbsp", "pinch") or (unit == "g" and quantity and quantity <= _SPOONFUL)
        if is_little:
            return foods.get("ground-paprika")
    if food.id == "parsley" and unit == "pcs" and _ROOT_WHEN_COUNTED.match(name):
        return foods.get("parsley-root")
    return foods.get(_BY_UNIT.get(unit or "", {}).get(food.id, ""))


def _as_one_line(found: list[_Read], line: Stretch) -> list[_Read]:
    """Gives each of a line's ingredients what is said of them all."""
    label = line.text.partition(":")[0] if ":" in found[0].ingredient.text else ""
    is_announced = line.cue_after(0, "optional") or line.cue_in(0, len(label), "optional")
    optional = bool(is_announced or line.has("all optional") or is_bracketed(line.written))
    not_scaled = any(each.not_scaled for each, _ in found)
    return [
        _Read(each._replace(optional=optional or each.optional, not_scaled=not_scaled), naming)
        for each, naming in found
    ]
