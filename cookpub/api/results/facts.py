"""The result of facts."""

from typing import Any, Self

from cookpub.api.results.entries import Ingredient
from cookpub.pantry.purchases.costs import Cost
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.contents import Allergen
from cookpub.recipes.facts.facts import Nutrition
from cookpub.recipes.facts.needs import Need
from cookpub.result import Result


class Needed(Result):
    """An ingredient, in the amount that this recipe takes. In JSON its keys stand beside `from`."""

    ingredient: Ingredient
    # The slug of the recipe whose line it is.
    source: str
    optional: bool

    @classmethod
    def of(cls, need: Need, cookbook: Cookbook) -> Self:
        line = need.ingredient
        if need.factor != 1 and (source := cookbook.get(need.source)):
            from cookpub.recipes.scaling.scaling import scaled_lines

            line = line._replace(raw=scaled_lines(source.reading, need.factor).get(line.raw, line.raw))
        return cls(Ingredient.of(line), need.source, line.optional)

    def as_json(self) -> dict[str, Any]:
        return self.ingredient.as_json() | {"optional": self.optional, "from": self.source}


class RecipeFacts(Result):
    slug: str
    title: str
    servings: float | None
    servings_estimated: bool
    course: str | None
    course_estimated: bool
    minutes: int | None
    minutes_estimated: bool
    needs: list[Needed]
    allergens: list[Allergen]
    # Lines whose food is not known, so that neither are their allergens.
    unchecked: list[str]
    objections: list[str]
    nutrition: Nutrition | None
    # What the recipe itself says of a serving, under the keys of `nutrition`.
    stated_nutrition: dict[str, float] | None
    cost: Cost | None
    # What had to be assumed about sub-recipes and servings.
    assumptions: list[str]
