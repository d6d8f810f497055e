"""cook.db: the rows of a recipe's ingredients and facts, and of the foods table."""

import json
from dataclasses import asdict
from typing import Any
from zlib import crc32

from cookpub.food.foods import LANGUAGES, Food
from cookpub.notebook.cook_log import cookings_of
from cookpub.notebook.facts import Facts
from cookpub.pantry.wants import want_of
from cookpub.planning.menu.traits import Traits
from cookpub.text.numbers import json_number

Row = dict[str, Any]
_NUTRIENTS = ("kcal", "protein_g", "fat_g", "carbohydrate_g", "fibre_g")


def facet_columns(facts: Facts | None) -> Row:
    """Those of `entries`. A tea has no facts."""
    if not facts:
        return {"foods": "[]", "course": None, "minutes": None, "allergens": "[]"}
    return {
        "foods": _list(sorted({need.written.food for need in facts.dish.needs if need.written.food})),
        "course": facts.dish.course and facts.dish.course.name,
        "minutes": facts.minutes and facts.minutes.value,
        "allergens": _list([allergen.id for allergen in facts.allergens]),
    }


def recipe_rows(facts: Facts) -> dict[str, list[Row]]:
    recipe, slug = facts.recipe, {"slug": facts.recipe.slug}
    return {
        "cooked": [slug | asdict(cooking) for cooking in cookings_of(recipe.entry)],
        "ingredients": [
            {**slug, **ingredient.as_json(), "position": position, "optional": ingredient.optional}
            for position, ingredient in enumerate(recipe.ingredients, 1)
        ],
        "needs": [slug | row for row in _need_rows(facts)],
        "facts": [slug | _facts_row(facts)],
        "allergens": [
            slug
            | {"allergen": each.id, "number": each.number, "level": each.level, "lines": _list(each.lines)}
            for each in facts.allergens
        ],
        "_dishes": [slug | _dish_row(facts)],
        "_links": [slug | {"target": target} for target in sorted(facts.contents.consulted - {recipe.slug})],
    }


def food_row(food: Food) -> Row:
    figures = (food.kcal, food.protein, food.fat, food.carbohydrate, food.fibre)
    return {
        "id": food.id,
        **{language: food.name(language) for language in LANGUAGES},
        "group": food.group,
        "kind": food.kind,
        "parent": food.parent,
        "allergens": _list(sorted(food.allergens)) if food.is_checked else None,
        "may": _list(sorted(food.may)),
        **dict(zip(_NUTRIENTS, figures, strict=True)),
        "usda": food.usda,
    }


def _need_rows(facts: Facts) -> list[Row]:
    rows = []
    for position, need in enumerate(facts.dish.needs, 1):
        goods = want_of(need, facts.recipe.foods).goods
        rows.append(
            {
                "position": position,
                "from": need.source,
                "depth": need.depth,
                "recipe": need.made_as and need.made_as.slug,
                "name": goods.name,
                "quantity": json_number(goods.amount.value) if goods.amount else None,
                "unit": goods.amount and goods.amount.unit,
                "food": goods.food and goods.food.id,
                "optional": need.written.optional,
            }
        )
    return rows


def _facts_row(facts: Facts) -> Row:
    dish, nutrition = facts.dish, facts.nutrition
    named = {food.id for mention in facts.contents.mentions for food in mention.foods}
    return {
        "servings": json_number(dish.servings),
        "servings_estimated": dish.servings_estimated,
        "course_estimated": dish.course and dish.course.is_estimated,
        "minutes_estimated": facts.minutes and facts.minutes.is_estimated,
        **{name: nutrition and getattr(nutrition, name) for name in _NUTRIENTS},
        "left_out": nutrition and _list(nutrition.left_out),
        "unchecked": _list(facts.unchecked),
        # Alternatives, and what only the method names.
        "other_foods": _list(sorted(named - {need.written.food for need in dish.needs})),
    }


def _dish_row(facts: Facts) -> Row:
    traits = Traits(facts)
    return {
        **{name: getattr(traits, name) for name in ("suits", "rating", "protein", "starch", "reheats")},
        "cooked": max((each.date for each in cookings_of(facts.recipe.entry) if each.date), default=None),
        "lottery": crc32(facts.recipe.slug.encode(errors="replace")),
        "bought": json.dumps(traits.bought),
    }


def _list(texts: list[str]) -> str:
    return json.dumps(texts, ensure_ascii=False) if texts else "[]"
