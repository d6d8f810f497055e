"""The `shop` group."""

from collections.abc import Sequence
from typing import Annotated, Literal

from cookpub.api.area import Area, operation
from cookpub.api.arguments import Number, positive_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.api.kitchen import look, write_kitchen
from cookpub.api.results.shopping import ListItem, ListItems, RecipeItem, RecipeShopping, SkippedItem
from cookpub.api.results.written import Written
from cookpub.api.writing import Decision
from cookpub.pantry import shopping_list
from cookpub.pantry.goods import Goods, names_of
from cookpub.pantry.kitchen import Kitchen
from cookpub.pantry.shopping_list import ShoppingItem

Category = Literal["food", "daily"]
Priority = Literal["high", "normal", "low"]


class Shop(Area):
    """The shopping list."""

    @operation
    def list(self) -> ListItems:
        """Read the list, unticked items first."""
        return _listed(shopping_list.shopping_items(look(self._workspace)))

    @operation
    def add(
        self,
        items: Annotated[Sequence[str], NOT_EMPTY],
        *,
        category: Category = "food",
        priority: Priority | None = None,
    ) -> Written[ListItems]:
        """Put things on the list, adding to a line that is already there."""

        def decide(kitchen: Kitchen) -> Decision[ListItems]:
            all_goods = [Goods.typed(item, kitchen.foods) for item in items]
            lines = shopping_list.add_to_list(kitchen, all_goods, category, priority)
            summary = [f"On the list: {line.goods}" for line in lines]
            return Decision(f"list {names_of(all_goods)}", _listed(lines), summary)

        return write_kitchen(self._workspace, decide)

    @operation
    def check(self, item: str) -> Written[ListItems]:
        """Tick an item, by its id or name. `buy` also records and stocks it."""

        def decide(kitchen: Kitchen) -> Decision[ListItems]:
            line = shopping_list.listed_as(kitchen, item)
            summary = [] if line.is_ticked else [f"Ticked {line.goods}"]
            shopping_list.tick(kitchen, line)
            return Decision(f"tick {line.goods.name}", _listed([line]), summary)

        return write_kitchen(self._workspace, decide)

    @operation
    def remove(self, item: str) -> Written[ListItems]:
        """Take an item off the list, by its id or name."""

        def decide(kitchen: Kitchen) -> Decision[ListItems]:
            line = shopping_list.listed_as(kitchen, item)
            return _take_off(kitchen, [line], f"remove {line.goods.name} from the list")

        return write_kitchen(self._workspace, decide)

    @operation
    def clear(self) -> Written[ListItems]:
        """Take all ticked items off the list."""

        def decide(kitchen: Kitchen) -> Decision[ListItems]:
            ticked = [line for line in shopping_list.shopping_items(kitchen) if line.is_ticked]
            return _take_off(kitchen, ticked, "clear ticked items")

        return write_kitchen(self._workspace, decide)

    @operation
    def recipes(
        self, slugs: Annotated[Sequence[str], NOT_EMPTY], *, servings: Number | None = None, yes: bool = False
    ) -> Written[RecipeShopping]:
        """List what recipes need, less what is at home or listed, once confirmed."""
        from cookpub.api.recipes import Household
        from cookpub.notebook.needs import needs_for
        from cookpub.pantry.recipe_shopping import shop_for_recipes
        from cookpub.pantry.wants import want_of

        count = positive_in("servings", servings)

        def decide(kitchen: Kitchen) -> Decision[RecipeShopping]:
            household = Household(kitchen)
            wanted = [needs_for(household.dish(slug), count) for slug in slugs]
            warnings = [line for slug in slugs for line in household.objections(slug)]
            warnings += [line for _, assumptions in wanted for line in assumptions]
            wants = [[want_of(need, kitchen.foods) for need in needs] for needs, _ in wanted]
            to_buy, spared = shop_for_recipes(kitchen, wants)
            value = RecipeShopping([*map(RecipeItem.needed_as, to_buy)], [*map(SkippedItem.spared, spared)])
            summary = [f"Buy {each.goods}" + (f" ({each.reason})" if each.reason else "") for each in to_buy]
            summary += [f"Skip {goods} ({reason})" for goods, reason in spared]
            return Decision(f"shop for {', '.join(slugs)}", value, summary, [*dict.fromkeys(warnings)])

        return write_kitchen(self._workspace, decide, ask=not yes)


def _take_off(kitchen: Kitchen, lines: list[ShoppingItem], message: str) -> Decision[ListItems]:
    shopping_list.take_off_list(kitchen, lines)
    return Decision(message, _listed(lines), [f"Removed {line.goods}" for line in lines])


def _listed(lines: list[ShoppingItem]) -> ListItems:
    return ListItems([ListItem.of(line) for line in lines])
