"""What operations that offer, list for or log a recipe have in common."""

from contextlib import suppress
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from cookpub.errors import BadFile
from cookpub.pantry.kitchen import FOLDER, Kitchen

if TYPE_CHECKING:
    from cookpub.household.profile import Profile
    from cookpub.recipes.cookbook import Cookbook
    from cookpub.recipes.facts.needs import Dish

# As far as a menu can be filled at once.
_MENU_AHEAD = timedelta(62)


class Household:
    """A kitchen's recipes, as its profile sees them."""

    def __init__(self, kitchen: Kitchen) -> None:
        self.kitchen = kitchen

    @cached_property
    def cookbook(self) -> "Cookbook":
        from cookpub.recipes.cookbook import Cookbook

        return Cookbook.within(self.kitchen.change, self.kitchen.foods)

    def dish(self, slug: str) -> "Dish":
        from cookpub.notebook.entry import Entry, open_document
        from cookpub.recipes.facts.needs import dish_of
        from cookpub.recipes.recipe import no_ingredients

        entry = Entry.of(open_document(self.kitchen.change, slug))
        dish = dish_of(self.cookbook.holding(entry), self.cookbook)
        if not dish.needs:
            raise no_ingredients(entry)
        return dish

    def can_scale(self, slug: str) -> bool:
        from cookpub.recipes.facts.needs import dish_of

        return bool((recipe := self.cookbook.get(slug)) and dish_of(recipe, self.cookbook).servings)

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
        from cookpub.recipes.facts.contents import Contents

        return objections_to(
            slug, recipe.entry.title, Contents(recipe, self.cookbook), profile, self.kitchen.foods
        )

    def against_the_menu(self) -> list[str]:
        """What the profile and the latest dislikes have against the coming meals."""
        if not (kitchen := self.kitchen).names_in("menu"):
            return []
        from cookpub.planning.menu.slots import Calendar

        try:
            slots = Calendar(kitchen).between(kitchen.today, kitchen.today + _MENU_AHEAD).values()
        except BadFile as problem:
            return [f"The menu is not checked, since {problem.cause}"]
        return [
            f"On the menu for {slot.when.day}: {objection}"
            for slot in slots
            if slot.slug and not slot.done
            for objection in self.objections(slot.slug)
        ]

    @cached_property
    def _profile(self) -> "Profile | None":
        has_profile = (self.kitchen.change.workspace.root / FOLDER / "profile.json").exists()
        with suppress(BadFile):  # Broken feedback must not hide the allergies.
            if self.kitchen.feedback.data["records"]:
                from cookpub.household.feedback.dislikes import profile_with_dislikes

                return profile_with_dislikes(self.kitchen)
        if not has_profile:
            return None
        from cookpub.household.profile import read_profile

        return read_profile(self.kitchen)
