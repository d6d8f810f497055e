"""Results of the `menu` group."""

from collections.abc import Iterable
from dataclasses import field
from datetime import date
from fractions import Fraction

from cookpub.household.allergies import cannot_check
from cookpub.language.phrasing import doubts_told
from cookpub.pantry.kitchen import Kitchen
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Rule
from cookpub.planning.menu.slots import Kind, Slot
from cookpub.planning.menu.wording import menu_lines, title_of
from cookpub.quantities.json_numbers import json_number
from cookpub.result import IF_SET, PYTHON_ONLY, Result


class MenuMeal(Result):
    date: date
    meal: str
    kind: Kind
    slug: str | None
    # The recipe's title, or the note.
    title: str | None
    # Of a recipe, how many to cook: `kept` of them are for later meals. Of leftovers, how many are eaten.
    servings: float | None
    kept: float
    pinned: bool
    # Cooked, or eaten.
    done: bool
    reasons: list[str]
    # Lines whose food is not known, and so were not checked for allergens.
    unchecked: list[str]
    note: str | None

    @classmethod
    def of(cls, slot: Slot, planned: Planned) -> "MenuMeal":
        dish, helping = planned.dishes.get(slot.slug or ""), planned.batches.helpings.get(slot.when)
        return cls(
            slot.when.day,
            slot.when.meal,
            slot.kind,
            slot.slug,
            title_of(slot, planned),
            json_number(Fraction(helping.servings), 2) if helping and helping.servings else None,
            json_number(Fraction(helping.kept), 2) if helping else 0,
            slot.pinned,
            slot.done,
            list(slot.reasons),
            dish.unchecked if dish else [],
            slot.note,
        )


class MenuWeek(Result):
    meals: list[MenuMeal]
    # A sentence for each rule or slot that is not satisfied.
    unmet: list[str]
    # With a format: the chat message, or the calendar file.
    text: str | None = field(default=None, metadata=IF_SET)
    # Of a filling: how many recipes it passed over only because cookpub is not sure what is in them.
    held_back: int | None = field(default=None, metadata=IF_SET, kw_only=True)
    # The days as the command prints them.
    lines: list[str] = field(metadata=PYTHON_ONLY, kw_only=True)
    warnings: list[str] = field(metadata=PYTHON_ONLY, kw_only=True)


class MenuRule(Result):
    id: str
    days: list[str]
    meal: str | None
    recipe: str | None
    leftovers: str | None
    out: bool
    filters: dict[str, str | int | list[str]]
    min: int | None
    max: int | None
    text: str

    @classmethod
    def of(cls, rule: Rule) -> "MenuRule":
        return cls(**rule.as_record(), text=str(rule))


class MenuRuleChanged(Result):
    rule: MenuRule
    id: str


def week_of(
    planned: Planned, unmet: list[str], warnings: Iterable[str] = (), text: str | None = None
) -> MenuWeek:
    meals = [MenuMeal.of(slot, planned) for slot in planned.shown]
    lines = [*menu_lines(planned), *(f"Unmet: {problem}" for problem in unmet)]
    return MenuWeek(meals, unmet, text, lines=lines, warnings=list(warnings))


def objections_in(planned: Planned, slots: Iterable[Slot], kitchen: Kitchen) -> list[str]:
    """Only a recipe that the index rules out is read, to say why. The doubts of the rest are counted."""
    coming = [(slot.slug, slot.pinned) for slot in slots if slot.slug in planned.dishes and not slot.done]
    unchecked = {slug: planned.dishes[slug].unchecked for slug, _ in coming if slug}
    warnings, table = [], planned.table
    if ruled_out := [slug for slug in unchecked if not planned.may_choose(slug)]:
        from cookpub.api.shared.household import Household

        household = Household(kitchen)
        for slug in ruled_out:
            warnings += household.objections(slug)
            if table.has_allergies and unchecked[slug] and (slug, True) in coming:
                warnings.append(cannot_check(slug, unchecked[slug]))
    held = [slug for slug in unchecked if planned.is_held_back(slug)]
    return warnings + doubts_told(unchecked, held, table.has_allergies)
