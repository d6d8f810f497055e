"""A recipe's reading: all that cookpub takes from its words. It is made once, and never changes.

Places count characters in the note's body, with its accents composed and its line ends as LF.
"""

from fractions import Fraction
from typing import Literal, NamedTuple

from cookpub.language.spans import Span
from cookpub.quantities.amounts import Amount
from cookpub.quantities.json_numbers import json_number


class Item(NamedTuple):
    """A bullet, row or line of the ingredient list."""

    # Its places' texts, joined by a tab between two cells and by a space where a bullet wraps.
    text: str
    line: int
    places: tuple[Span, ...]
    group: str | None = None
    # The unit that a table's head gives to its bare numbers.
    unit: str | None = None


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
    total: Amount | None = None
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


# "ingredients" is the text around the list, and "aside" is such as Notes, Tools or Nutrition.
SectionKind = Literal["introduction", "ingredients", "method", "aside"]


class Section(NamedTuple):
    kind: SectionKind
    start: int
    end: int


class Reading(NamedTuple):
    language: str | None
    items: tuple[Item, ...]
    # An item may hold several.
    ingredients: tuple[Ingredient, ...]
    sections: tuple[Section, ...]
    # Without markup. With no title over the method, only numbered items are steps.
    steps: tuple[str, ...]
    # The words of the body outside its title and its items, without markup.
    method: str
    servings: Fraction | None
