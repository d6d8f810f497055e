"""Ingredients, read from one typed line or from a recipe in ordinary Markdown."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from cookpub.food.lines import MAX_LINE, is_optional, read
from cookpub.text.numbers import json_number

if TYPE_CHECKING:
    from cookpub.food.amounts import Amount
    from cookpub.food.foods import Foods


class Ingredient(NamedTuple):
    raw: str
    name: str
    quantity: Fraction | None = None
    quantity_max: Fraction | None = None
    unit: str | None = None
    food: str | None = None
    group: str | None = None
    optional: bool = False
    line: int = 1
    # Its own stretch of `raw`, markup and all: a line may hold several ingredients.
    text: str = ""
    # The same as a weight or a volume, where the line gives a pack's size or a second measure.
    total: "Amount | None" = None
    # "120 g na osobu"
    per_serving: bool = False
    # The line has a number that could not be placed, so scaling leaves it as written.
    not_scaled: bool = False

    def as_json(self) -> dict[str, str | int | float | None]:
        return {
            "raw": self.raw,
            "name": self.name,
            "quantity": json_number(self.quantity),
            "quantity_max": json_number(self.quantity_max),
            "unit": self.unit,
            "food": self.food,
            "group": self.group,
        }


def read_line(text: str, foods: "Foods") -> Ingredient:
    return _ingredient(text.strip(), foods, None, 1)


def read_ingredients(body: str, foods: "Foods", language: str | None = None) -> list[Ingredient]:
    # Imported here because pantry commands read single lines only.
    from cookpub.food.sections import ingredient_items

    items = ingredient_items(body)
    return [_ingredient(item.text, foods, group, item.line, item.unit, language) for item, group in items]


def _ingredient(
    text: str,
    foods: "Foods",
    group: str | None,
    line: int,
    bare: str | None = None,
    language: str | None = None,
) -> Ingredient:
    name, quantity, most, unit, measure, _ = read(text)
    if bare and measure and not measure.unit:
        unit = bare
    if text[:1] == "(" and text[-1] == ")" and name[:1] == "(":
        name = name[1:-1]
    food = foods.match(name, language) if 0 < len(name) <= MAX_LINE else None
    optional = is_optional(text) or (group is not None and is_optional(group))
    raw = text.replace("\t", " ")
    return Ingredient(raw, name, quantity, most, unit, food.id if food else None, group, optional, line, raw)
