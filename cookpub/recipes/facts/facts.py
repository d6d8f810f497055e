"""What is worked out from a recipe's text. None of it is ever written into the note."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

from cookpub.language.folding import fold
from cookpub.notebook.entry import Entry
from cookpub.recipes.cookbook import Cookbook, Recipe
from cookpub.recipes.facts.contents import Allergen, Contents, strongest
from cookpub.recipes.facts.nutrition import nutrients_of, stated_in
from cookpub.recipes.facts.timing import Minutes, minutes_of
from cookpub.recipes.needs import bought_for, dish_of
from cookpub.result import Result
from cookpub.store.document import as_text
from cookpub.store.header import Value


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
        self.recipe = recipe
        self.dish = dish_of(recipe, cookbook)
        self.contents = Contents(recipe, cookbook)
        self.unchecked = self.contents.unchecked

    @cached_property
    def allergens(self) -> list[Allergen]:
        return self.contents.allergens

    @cached_property
    def minutes(self) -> Minutes | None:
        return minutes_of(self._fields, self.recipe.entry.tidy_body)

    @cached_property
    def nutrition(self) -> Nutrition | None:
        if not (servings := self.dish.servings):
            return None
        whole = nutrients_of(bought_for(self.dish.needs), self.recipe.foods, self.recipe.reading.method)
        if not whole:
            return None
        protein, fat, carbohydrate, fibre = (
            round(grams / float(servings), 1)
            for grams in (whole.protein_g, whole.fat_g, whole.carbohydrate_g, whole.fibre_g)
        )
        left_out = list(dict.fromkeys(whole.left_out))
        return Nutrition(round(whole.kcal / servings), protein, fat, carbohydrate, fibre, left_out)

    @cached_property
    def stated_nutrition(self) -> dict[str, float] | None:
        servings = float(self.dish.servings or 0) or None
        return stated_in(self._fields, self.recipe.entry.tidy_body, servings) or None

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

    @cached_property
    def _fields(self) -> dict[str, str]:
        return _flattened(self.recipe.entry.document.fields)


def facts_of(entry: Entry, cookbook: Cookbook) -> Facts:
    return Facts(cookbook.holding(entry), cookbook)


def facts_of_all(entries: list[Entry], cookbook: Cookbook) -> dict[str, Facts]:
    """By slug. One step at a time for all is a fifth faster: its code stays in the processor's cache."""
    recipes = [cookbook.holding(entry) for entry in entries]
    _work_out(recipes, "entry.language", "reading")
    facts = [Facts(recipe, cookbook) for recipe in recipes]
    _work_out(facts, "allergens", "dish.course", "nutrition", "minutes")
    return {each.recipe.slug: each for each in facts}


def _work_out(subjects: Sequence[object], *cached_properties: str) -> None:
    for get in map(attrgetter, cached_properties):
        for subject in subjects:
            get(subject)


def _flattened(fields: dict[str, Value], above: str = "") -> dict[str, str]:
    """As text, by folded and dotted keys."""
    flat: dict[str, str] = {}
    for key, value in fields.items():
        if isinstance(value, dict):
            flat |= _flattened(value, f"{above}{fold(key)}.")
        elif text := as_text(value):
            flat[above + fold(key)] = text
    return flat
