"""can-cook."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import field

from cookpub.api.shared.area import Area, operation
from cookpub.api.shared.arguments import Count, Course
from cookpub.api.shared.household import Household
from cookpub.api.shared.kitchen import look
from cookpub.index.cook.asking import ask_filtered, filters_of
from cookpub.index.cook.recipe_needs import recipe_needs
from cookpub.pantry.stock.cooking import can_cook
from cookpub.result import IF_SET, Listing, Result


class Cookable(Result):
    slug: str
    missing: list[str]
    uses_up: list[str]
    # From the household's allergies and what it avoids.
    objections: list[str]
    # With `without`: the lines that could not be checked for it.
    unchecked: list[str] | None = field(metadata=IF_SET)


class CanCook(Area):
    @operation
    def can_cook(
        self,
        *,
        missing: Count = 0,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
    ) -> Listing[Cookable]:
        """List recipes that the stock covers, expiring food first; sweets too, unless `course` is given."""
        kitchen = look(self._workspace)
        filters = filters_of(self._workspace, course=course, max_minutes=max_minutes, without=without)
        needs, doubts = ask_filtered(
            self._workspace, filters, lambda connection: recipe_needs(connection, kitchen.foods, filters)
        )
        household = Household(kitchen)
        recipes = [
            Cookable(
                each.slug, each.missing, each.uses_up, household.objections(each.slug), doubts.of(each.slug)
            )
            for each in can_cook(kitchen, needs, missing)
        ]
        return Listing(recipes, doubts.warnings())
