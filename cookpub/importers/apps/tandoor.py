"""Tandoor's recipe JSON, in which each step has its own ingredients."""

import re

from cookpub.importers.apps.leftovers import CATALOGUE, PICTURES, SETTINGS, keep_the_rest
from cookpub.importers.apps.values import (
    Beside,
    Fields,
    date_of,
    is_plural,
    items_of,
    objects,
    rating_of,
    take,
    take_as,
    take_markdown,
    take_names,
    take_nutrition,
    take_times,
    working_copy,
)
from cookpub.importers.markup import escaped, recipe_link, steps_in
from cookpub.importers.recipe import Markdown, Recipe, Section, add_line

_REFERENCE = re.compile(r"\{\{ *(?:ingredients\[(\d{1,3})\](?:\.(\w+))?|scale\( *([\d.]+) *\)) *\}\}")
_UNWANTED = {
    SETTINGS: r"internal private order steps.type show_\w+ always_use_plural_\w+ step_recipe numrecipe "
    "instructions_markdown ingredients_markdown ingredients_vue recipe.url",
    CATALOGUE: "food.name unit.name plural_name ignore_shopping supermarket_category icon keywords.label "
    "food_properties conversions used_in_recipes",
    PICTURES: "image",
}


def is_tandoor_recipe(data: Fields) -> bool:
    return "name" in data and any("instruction" in step for step in objects(data.get("steps")))


def read_tandoor_recipe(given: Fields, beside: Beside) -> Recipe:
    data = working_copy(given)
    recipe = Recipe(
        title=take(data, "name"),
        description=take_markdown(data, "description"),
        servings=f"{take(data, 'servings')} {take(data, 'servings_text')}".strip(),
        times=take_times(data, prep_time="working_time", cook_time="waiting_time"),
        tags=take_names(data, "keywords"),
        source=take(data, "source_url"),
        rating=take_as(data, "rating", rating_of),
        added=take_as(data, "created_at", date_of),
        photo=beside.photo(["image"]),
        nutrition=take_nutrition(data),
        other_fields={"last_made": str(take_as(data, "last_cooked", date_of) or "")},
    )
    if data.get("private") is True:
        recipe.other_fields["private"] = "true"
    for step in items_of(data, "steps", "order"):
        _add_step(recipe, step)
    return keep_the_rest(recipe, data, _UNWANTED)


def _add_step(recipe: Recipe, step: Fields) -> None:
    name, minutes = take(step, "name"), take(step, "time")
    items = [_parts(item) for item in items_of(step, "ingredients")]
    groups = [Section([], name)]
    if sub_recipe := _sub_recipe(step, recipe):
        groups[0].lines.append(sub_recipe)
    for item in items:
        add_line(groups, _line(item), item.get("title", ""))
    if len(groups) > 1 or groups[0].lines:
        recipe.ingredients += groups

    steps = [sub_recipe] * bool(sub_recipe) + steps_in(_filled_in(take_markdown(step, "instruction"), items))
    if minutes:
        last, time = steps.pop() if steps else "", escaped(f"({minutes} min)")
        steps.append(Markdown((last + ("\n\n" if "\n" in last else " ") + time).strip()))
    add_line(recipe.steps, "", name)
    for text in steps:
        add_line(recipe.steps, text)


def _parts(item: Fields) -> dict[str, str]:
    """What a line is made of, as Markdown, under the names that a step may use."""
    is_header, has_no_amount = item.pop("is_header", False), item.pop("no_amount", False)
    if is_header or has_no_amount:
        # Tandoor shows neither, and fills them with 0 or 1.
        item.update({"amount": None} if item.get("amount") in (1, "1") else {})
    if is_header:
        title = take(item, "note", "food")
        return {"title": title, "note": escaped(title)}
    amount = "" if has_no_amount else take(item, "amount")
    amount = re.sub(r"^0$|(?<=\.\d)(\d*?)0+$", r"\1", re.sub(r"\.0+$", "", amount))
    parts = {"amount": amount, "unit": "", "food": "", "note": take(item, "note")}
    for key in ("unit", "food") if amount else ("food",):
        is_many = item.get(f"always_use_plural_{key}") or is_plural(amount)
        for named in items_of(item, key)[:1]:
            parts[key] = take(named, *["plural_name"] * bool(is_many), "name", "text")
    made_as = "".join(take(food, "recipe") for food in items_of(item, "food")[:1])
    link = {"food": recipe_link(parts["food"] or made_as, made_as)} if made_as else {}
    recipe_name = {"made_as": escaped(made_as)} if made_as.lower() not in parts["food"].lower() else {}
    return {key: escaped(text) for key, text in parts.items()} | link | recipe_name


def _measured(item: dict[str, str]) -> str:
    return " ".join(filter(None, map(item.get, ("amount", "unit", "food"))))


def _line(item: dict[str, str]) -> Markdown:
    if "title" in item:
        return Markdown()
    food, remark = _measured(item), ", ".join(filter(None, map(item.get, ("made_as", "note"))))
    return Markdown(f"{food} ({remark})" if food and remark else food or remark)


def _sub_recipe(step: Fields, recipe: Recipe) -> Markdown:
    inner = step.get("step_recipe_data")
    if not isinstance(inner, dict) or not inner.get("name"):
        return Markdown()
    part = read_tandoor_recipe(step.pop("step_recipe_data"), Beside())
    recipe.parts.append(part)
    return Markdown(recipe_link(part.title))


def _filled_in(text: str, items: list[dict[str, str]]) -> str:
    """A step may refer to its ingredients, as in {{ ingredients[0] }}."""

    def value(reference: re.Match[str]) -> str:
        if reference[3] or int(reference[1]) >= len(items):
            return reference[3] or reference[0]
        item = items[int(reference[1])]
        part = "amount" if reference[2] == "numeric_amount" else reference[2]
        return item.get(part, reference[0]) if reference[2] else _measured(item)

    return re.sub(r"(?<=\S) {2,}(?=[^\s|])", " ", _REFERENCE.sub(value, text))
