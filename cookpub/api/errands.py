"""buy, purchases, can-cook, remind and food: what spans the pantry's groups."""

from __future__ import annotations

import datetime
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from cookpub.api import results
from cookpub.api.area import Area, operation
from cookpub.api.arguments import Count, Course, Day, Number, Zone, as_typed, day_in
from cookpub.api.checking import NOT_EMPTY
from cookpub.errors import BadArgument, CookpubError

if TYPE_CHECKING:
    from decimal import Decimal

    from cookpub.pantry.kitchen import Kitchen


class Errands(Area):
    @operation
    def buy(
        self,
        items: Annotated[Sequence[str], NOT_EMPTY],
        *,
        date: Day | None = None,
        store: str | None = None,
        total: Number | None = None,
        zone: Zone | None = None,
    ) -> results.Written[results.shopping.Bought]:
        """Record a purchase, stock it and tick the list. An item may end in =PRICE."""
        from cookpub.api.effects import told
        from cookpub.api.kitchen import write_kitchen
        from cookpub.api.writing import Decision
        from cookpub.household.feedback_records import end_refills
        from cookpub.pantry import purchases
        from cookpub.pantry.goods import Goods, names_of

        day = day_in("date", date)

        def decide(kitchen: Kitchen) -> Decision[results.shopping.Bought]:
            typed = (re.split("[=＝]", item, maxsplit=1) for item in items)
            lines = [
                (Goods.typed(line, kitchen.foods), _money(price[0]) if price else None)
                for line, *price in typed
            ]
            all_goods, paid = [goods for goods, _ in lines], None if total is None else _money(total)
            buying = purchases.buy(kitchen, purchases.Receipt(lines, day or kitchen.today, store, paid, zone))
            end_refills(kitchen, all_goods)
            bought, summary = results.shopping.Bought.of(buying), []
            for ticks, stocked in buying.lines:
                for item, rest in ticks:
                    summary += [f"Still to buy: {rest}"] if rest else []
                    summary.append(f"Ticked {item.goods}")
                summary.append(told(stocked))
            month = f"{bought.stats.total_spent:.2f} in {buying.month['month']}"
            summary.append(f"Spent {bought.record.total:.2f}; {month}")
            return Decision(f"buy {names_of(all_goods)}", bought, summary)

        return write_kitchen(self._workspace, decide)

    @operation
    def purchases(self, *, month: Day | None = None) -> results.shopping.Purchases:
        """List the purchases of a month, given as YYYY-MM or as a date in it, and what they came to."""
        from cookpub.api.kitchen import look
        from cookpub.pantry.purchases import month_report

        try:
            day = datetime.datetime.strptime(month, "%Y-%m") if isinstance(month, str) else month
        except ValueError as error:
            raise BadArgument("month", f'"{month}" is not a month; write it as YYYY-MM.') from error
        kitchen = look(self._workspace)
        return results.shopping.Purchases.of(month_report(kitchen, f"{day or kitchen.today:%Y-%m}"))

    @operation
    def can_cook(
        self,
        *,
        missing: Count = 0,
        without: Sequence[str] = (),
        course: Course | None = None,
        max_minutes: Count | None = None,
    ) -> results.Listing[results.cooking.Cookable]:
        """List the recipes that the stock covers, those that use up expiring food first."""
        from cookpub.api.kitchen import look
        from cookpub.api.reading import ask_filtered, filters_of
        from cookpub.api.recipes import Household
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
    def remind(self) -> results.shopping.Reminders:
        """Say what is to be bought, what expires soon and what runs low."""
        from cookpub.api.kitchen import look
        from cookpub.pantry.shopping_list import unticked
        from cookpub.pantry.stock_changes import running_low
        from cookpub.pantry.stock_items import expiring

        kitchen = look(self._workspace)
        return results.shopping.Reminders(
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
        from cookpub.api.reading import ask_index
        from cookpub.household.consulting import consult
        from cookpub.index.cook.habits import recipes_by_allergen, uses_in
        from cookpub.index.cook.language import main_language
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


def _money(given: Number) -> Decimal:
    from decimal import Decimal

    from cookpub.text.prices import parse_price

    try:
        amount = parse_price(as_typed(given)).amount
    except ValueError as error:
        raise CookpubError("bad_price", f"{error}.") from error
    # In text, 1.250 is over a thousand.
    return amount if isinstance(given, str) else Decimal(as_typed(given))
