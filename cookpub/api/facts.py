"""facts."""

from __future__ import annotations

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Number, positive_in
from cookpub.errors import CookpubError
from cookpub.notebook import layout


class Knowing(Area):
    @operation
    def facts(self, slug: str, *, servings: Number | None = None) -> results.facts.RecipeFacts:
        """Work out a recipe's needs, allergens, calories and nutrients, cost, course and time."""
        from cookpub.api.kitchen import look
        from cookpub.api.recipes import Household
        from cookpub.notebook.entry import read_entry
        from cookpub.pantry.purchases.costs import cost_of
        from cookpub.quantities.json_numbers import json_number
        from cookpub.recipes.facts.facts import facts_of
        from cookpub.recipes.facts.needs import bought_for, needs_for

        wanted, entry = positive_in("servings", servings), read_entry(self._workspace, slug)
        if entry.type != layout.RECIPE:
            raise CookpubError("wrong_type", f"{slug} is a tea.", f"See `cookpub brews {slug}`.")
        household = Household(look(self._workspace))
        facts = facts_of(entry, household.cookbook)
        dish, minutes = facts.dish, facts.minutes
        needs, assumptions = needs_for(dish, wanted)
        return results.facts.RecipeFacts(
            slug,
            entry.title,
            servings=json_number(wanted or dish.servings),
            servings_estimated=dish.servings_estimated,
            course=dish.course.name if dish.course else None,
            course_estimated=bool(dish.course and dish.course.is_estimated),
            minutes=minutes.value if minutes else None,
            minutes_estimated=bool(minutes and minutes.is_estimated),
            needs=[results.facts.Needed.of(need, household.cookbook) for need in needs if not need.made_as],
            allergens=facts.allergens,
            unchecked=facts.unchecked,
            objections=household.objections(slug),
            nutrition=facts.nutrition,
            stated_nutrition=facts.stated_nutrition,
            cost=cost_of(household.kitchen, bought_for(needs), wanted or dish.servings),
            assumptions=assumptions,
        )
