"""What is worked out from a recipe's text. None of it is ever written into the note."""

from dataclasses import replace
from functools import cached_property

from cookpub.foods.sides import Side
from cookpub.notebook.entry import Entry
from cookpub.recipes.cookbook import Cookbook, Recipe
from cookpub.recipes.facts.contents import Allergen, Contents, strongest
from cookpub.recipes.facts.minutes import Minutes
from cookpub.recipes.facts.needs import dish_of
from cookpub.recipes.facts.nutrition import nutrients_of
from cookpub.recipes.facts.sides import sides_of
from cookpub.result import Result


class Nutrition(Result):
    """Of one serving."""

    kcal: int
    protein_g: float
    fat_g: float
    carbohydrate_g: float
    fibre_g: float
    left_out: list[str]


class Facts:
    def __init__(self, recipe: Recipe, cookbook: Cookbook) -> None:
        self.recipe, self._cookbook = recipe, cookbook
        self.dish = dish_of(recipe, cookbook)
        self.contents = Contents(recipe, cookbook)
        self.unchecked = self.contents.unchecked

    @cached_property
    def allergens(self) -> list[Allergen]:
        return self.contents.allergens

    @cached_property
    def sides(self) -> list[Side]:
        return sides_of(self.dish, self._cookbook)

    @property
    def minutes(self) -> Minutes | None:
        return self.dish.timing.minutes

    @cached_property
    def nutrition(self) -> Nutrition | None:
        if not (servings := self.dish.servings):
            return None
        whole = nutrients_of(self.dish.parts_for_figures, self.recipe.reading.method.actions)
        if not whole:
            return None
        protein, fat, carbohydrate, fibre = (
            round(grams / float(servings), 1)
            for grams in (whole.protein_g, whole.fat_g, whole.carbohydrate_g, whole.fibre_g)
        )
        return Nutrition(
            round(whole.kcal / float(servings)), protein, fat, carbohydrate, fibre, whole.left_out
        )

    @cached_property
    def stated_nutrition(self) -> dict[str, float] | None:
        stated, servings = self.recipe.reading.nutrients, self.dish.servings
        shared_out = (
            {"kcal": round(stated.kcal_of_dish / servings)} if stated.kcal_of_dish and servings else {}
        )
        return {**shared_out, **dict(stated.per_serving)} or None

    def count_unseen(self, whole: "Facts") -> None:
        """Take the allergens and figures of this recipe with all its sub-recipes, but no line of theirs."""
        own = {each.id: each for each in self.allergens}
        for each in whole.allergens:
            seen = own.get(each.id)
            level = strongest(other.level for other in (each, seen or each))
            own[each.id] = Allergen(each.id, each.number, level, seen.lines if seen else [])
        self.allergens = sorted(own.values(), key=lambda each: each.number)
        self.unchecked += ["…"] if set(whole.unchecked) - set(self.unchecked) else []
        lines = {need.written.raw for need in self.dish.needs}
        self.dish.servings, self.nutrition = (
            whole.dish.servings,
            whole.nutrition
            and replace(
                whole.nutrition,
                left_out=[line if line in lines else "…" for line in whole.nutrition.left_out],
            ),
        )


def facts_of(entry: Entry, cookbook: Cookbook) -> Facts:
    return Facts(cookbook.holding(entry), cookbook)
