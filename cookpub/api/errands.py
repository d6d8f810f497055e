"""can-cook, remind and food: what spans the pantry's groups."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Count, Course
from cookpub.errors import BadFile

if TYPE_CHECKING:
    pass


class Errands(Area):
    @operation
    def can_cook(
        self,
        *,
        missing: Count = 0,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
    ) -> results.Listing[results.cooking.Cookable]:
        """List recipes that the stock covers, expiring food first; sweets too, unless `course` is given."""
        from cookpub.api.kitchen import look
        from cookpub.api.recipes import Household
        from cookpub.index.cook.reading import ask_filtered, filters_of
        from cookpub.index.cook.recipe_needs import recipe_needs
        from cookpub.pantry.cooking import can_cook

        kitchen = look(self._workspace)
        filters = filters_of(self._workspace, course=course, max_minutes=max_minutes, without=without)
        needs, doubts = ask_filtered(
            self._workspace, filters, lambda connection: recipe_needs(connection, kitchen.foods, filters)
        )
        household = Household(kitchen)
        recipes = [
            results.cooking.Cookable(
                each.slug, each.missing, each.uses_up, household.objections(each.slug), doubts.of(each.slug)
            )
            for each in can_cook(kitchen, needs, missing)
        ]
        return results.Listing(recipes, doubts.warnings())

    @operation
    def remind(self) -> results.reminders.Reminders:
        """Say what is on the menu, what to thaw and buy, what expires soon and what runs low."""
        from cookpub.api.kitchen import look
        from cookpub.pantry.listed_needs import behind_its_recipes
        from cookpub.pantry.shopping_list import unticked
        from cookpub.pantry.stock_changes import running_low
        from cookpub.pantry.stock_items import expiring

        kitchen = look(self._workspace)
        meals: list[results.reminders.DueMeal] = []
        thaw: list[results.reminders.ToThaw] = []
        warnings = []
        if kitchen.names_in("menu"):
            from cookpub.api.reminding import from_the_menu

            try:
                meals, thaw = from_the_menu(kitchen)
            except BadFile as problem:
                warnings.append(f"The menu is left out, since {problem.cause}")
        if behind := behind_its_recipes(kitchen):
            warnings.append(str(behind))
        return results.reminders.Reminders(
            meals=meals,
            thaw=thaw,
            warnings=warnings,
            shopping=list(map(results.shopping.ListItem.of, unticked(kitchen))),
            low=[
                results.stock.PantryItem.of(item, kitchen.today, short)
                for item, short in running_low(kitchen)
            ],
            expiring=[results.stock.PantryItem.of(item, kitchen.today) for item in expiring(kitchen)],
        )

    @operation
    def food(self, name: str) -> results.advice.FoodAdvice:
        """Advise on a food, a group of foods or "fibre", and name your recipes and stock that have it."""
        from cookpub.api.kitchen import look
        from cookpub.household.consulting import consult
        from cookpub.index.cook.habits import recipes_by_allergen, uses_in
        from cookpub.index.cook.language import main_language
        from cookpub.index.cook.reading import ask_index
        from cookpub.text.folding import tidy

        (uses, by_allergen, language), warnings = ask_index(
            self._workspace,
            lambda connection: (
                uses_in(connection),
                recipes_by_allergen(connection),
                main_language(connection),
            ),
        )
        kitchen = look(self._workspace)
        answer = consult(kitchen, name, uses, by_allergen, language)
        return results.advice.FoodAdvice.of(tidy(name), answer, kitchen.today, warnings)
