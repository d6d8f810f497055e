"""What operations that offer, list for or log a recipe have in common."""

from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING

from cookpub.errors import BadFile, CookpubError
from cookpub.pantry.kitchen import FOLDER, Kitchen
from cookpub.text.numbers import json_number

if TYPE_CHECKING:
    from cookpub.household.profile import Profile
    from cookpub.notebook.cookbook import Cookbook
    from cookpub.notebook.needs import Dish, Need


class Household:
    """A kitchen's recipes, as its profile sees them."""

    def __init__(self, kitchen: Kitchen) -> None:
        self.kitchen = kitchen

    @cached_property
    def cookbook(self) -> "Cookbook":
        from cookpub.notebook.cookbook import Cookbook

        return Cookbook.within(self.kitchen.change, self.kitchen.foods)

    def dish(self, slug: str) -> "Dish":
        from cookpub.notebook.entry import Entry, open_document
        from cookpub.notebook.needs import dish_of
        from cookpub.notebook.recipe import no_ingredients

        entry = Entry.of(open_document(self.kitchen.change, slug))
        dish = dish_of(self.cookbook.holding(entry), self.cookbook)
        if not dish.needs:
            raise no_ingredients(entry)
        return dish

    def objections(self, slug: str) -> list[str]:
        try:
            profile = self._profile
        except (
            BadFile
        ) as problem:  # It must not stop anyone from cooking, nor pass for a household with no allergies.
            return [f"{slug} is not checked for allergies, since {problem.cause}"]
        if (
            not profile
            or not (profile.allergies or profile.ruled_out)
            or not (recipe := self.cookbook.get(slug))
        ):
            return []
        from cookpub.household.objections import objections_to
        from cookpub.notebook.contents import Contents

        return objections_to(slug, Contents(recipe, self.cookbook), profile, self.kitchen.foods)

    @cached_property
    def _profile(self) -> "Profile | None":
        if not (self.kitchen.change.workspace.root / FOLDER / "profile.json").exists():
            return None
        from cookpub.household.profile import read_profile

        return read_profile(self.kitchen)


def needs_for(dish: "Dish", servings: Fraction | None) -> tuple[list["Need"], list[str]]:
    """What so many servings need, and what had to be assumed."""
    needs, assumptions = dish.needs, list(dish.assumptions)
    if servings and not dish.servings:
        next_step = f"Tell it with `cookpub edit {dish.slug} --set servings=4`."
        raise CookpubError(
            "no_servings", f"{dish.recipe.entry.path} does not say how many it serves.", next_step
        )
    if servings and dish.servings:
        needs = [need.times(servings / dish.servings) for need in needs]
    if dish.servings_estimated and (servings or any(need.written.per_serving for need in needs)):
        assumptions.append(
            f"{dish.slug} does not say how many it serves, so {json_number(dish.servings)} is assumed."
        )
    unscaled = (need for need in needs if need.written.not_scaled and need.factor != 1)
    assumptions += [
        f'{need.source}: "{need.written.raw}" could not be scaled, and counts as written.'
        for need in unscaled
    ]
    return needs, list(dict.fromkeys(assumptions))
