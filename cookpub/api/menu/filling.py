"""`menu fill`: which slots are open, what each is offered, and why one stays empty."""

from collections.abc import Collection, Sequence
from datetime import timedelta
from typing import NamedTuple

from cookpub.api.menu.completing import complete
from cookpub.errors import CookpubError
from cookpub.index.cook.menus import Menus
from cookpub.index.cook.repertoire import suiting, unless, using
from cookpub.index.database import Condition
from cookpub.language.phrasing import held_back_lines, some_of
from cookpub.pantry.stock.items import spoiling_between
from cookpub.planning.menu.filling import Offer, fill, set_by_rules
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Wish, in_one_week
from cookpub.planning.menu.slots import When, without_dish
from cookpub.planning.menu.unmet import obstacle_to, unmet_in
from cookpub.planning.menu.waste import Due

# The shortlist: so many dishes and a few for each slot, and more for each rule and each food that is due.
_DISHES, _FOR_A_SLOT, _FOR_A_RULE, _FOR_A_FOOD = 28, 4, 10, 2
_MOST_FOODS_DUE = 8
_SOON_AFTER = timedelta(3)


class Filled(NamedTuple):
    planned: Planned
    unmet: list[str]
    # How many recipes only a doubt kept from the meals that were filled.
    held_back: int


def fill_menu(
    menus: Menus, meals: Sequence[str], redo: Sequence[When], wish: Wish, pins: Collection[When]
) -> Filled:
    """With `redo` the filters are for those slots alone, and an unsaved week is first filled as shown."""
    planned, empty, left_empty, bare = menus.planned(), [], [], []
    due = _due(menus, planned)
    if not redo or all(slot.pinned or slot.done for slot in planned.shown):
        whens = {When.of(day, meal) for day in planned.days for meal in meals or menus.table.meals}
        whens |= set() if meals else planned.meals_asked_for
        empty = sorted(whens - planned.slots.keys())
        left_empty = _fill(menus, dict.fromkeys(empty, ()), Wish() if redo else wish)
        named = {
            when for when in planned.meals if when.day >= planned.today and (not meals or when.meal in meals)
        }
        bare = complete(menus, named | {*empty, *pins}, Wish() if redo else wish, due, {*empty, *pins})
    elif pins:
        bare = complete(menus, pins, Wish(), due, pins)
    before = menus.planned() if redo else planned
    kept = _redo(menus, redo, wish)
    planned = menus.planned()
    if redo:
        others = {
            when for when in before.all_meals.keys() - {*redo} if _has_lost_a_dish(before, planned, when)
        }
        for whens, asked in (({*redo} - {*kept}, wish), (others, Wish())):
            new = {when for when in whens if before.slots.get(when) != planned.slots.get(when)}
            bare += complete(menus, whens, asked, due, new)
        planned = menus.planned()

    def wish_at(when: When) -> Wish:
        return wish if when in redo or not redo else Wish()

    # A meal that had the leftovers of a dish that was turned down may be empty now too.
    reasons = {
        when: why_empty(menus, planned, when, wish_at(when))
        for when in sorted(
            {*left_empty, *redo, *(each for each in before.slots if not each.place)} - planned.slots.keys()
        )
    }
    kept_anyway = [f"{when}: no other recipe suits it, so {planned.slots[when].slug} stays." for when in kept]
    held_back = _held_back(menus, planned, {when: wish_at(when) for when in (*empty, *redo)})
    return Filled(planned, kept_anyway + unmet_in(planned, reasons) + [*dict.fromkeys(bare)], len(held_back))


def _has_lost_a_dish(before: Planned, after: Planned, when: When) -> bool:
    return not all(any(map(old.is_like, after.meal(when))) for old in before.meal(when))


def _due(menus: Menus, planned: Planned) -> list[Due]:
    spoiling = spoiling_between(menus.kitchen, planned.first, planned.last + _SOON_AFTER)
    return Due.among(spoiling, menus.profile.buys_lactose_free)


def _held_back(menus: Menus, planned: Planned, asked: dict[When, Wish]) -> set[str]:
    """From any of these meals, or from a rule that wants some of them without a food."""
    searches, slugs = set[tuple[str, tuple[Wish, ...]]](), set[str]()
    for when, wish in asked.items():
        rules, meal = planned.rules_at(when), "breakfast" if when.meal == "breakfast" else "dinner"
        if setting := next((rule for rule in rules if rule.sets_meal), None):
            slug = setting.recipe or setting.leftovers or ""
            slugs |= {slug} - planned.barred if planned.is_held_back(slug) else set()
            continue
        wishes = tuple(each for each in (*(rule.wish for rule in rules), wish) if each.given())
        counted = (rule.wish for rule in planned.minimums_at(when))
        searches |= {(meal, wishes), *((meal, (*wishes, each)) for each in counted if each.without)}
    for meal, wishes in searches:
        slugs.update(menus.held_back(_suiting(meal, wishes), wishes))
    return slugs - {slot.slug for slot in planned.shown}


def _suiting(meal: str, wishes: Collection[Wish]) -> Condition:
    course = next((each.course for each in wishes if each.course), None)
    return suiting(meal, course, any(each.category or each.tag for each in wishes))


def _redo(menus: Menus, whens: Sequence[When], wish: Wish) -> list[When]:
    """Returns the slots that kept their dish for want of another."""
    kept = []
    for when in sorted({*whens}):
        planned = menus.planned()
        if not (old := planned.slots.get(when)):
            _fill(menus, {when: ()}, wish)
            continue
        _require_changeable(planned, when)
        going = [each for each in planned.meal(when) if each not in without_dish(planned.meal(when), old)]
        following = [
            slot
            for each in going
            for slot in planned.leftovers_from(each.when)
            if not slot.pinned and not slot.done
        ]
        for slot in (old, *following):
            menus.calendar.put_meal(slot.when, without_dish(menus.calendar.meal(slot.when), slot))
        own = (old.slug,) if old.slug else ()
        meals_after = [slot.when for slot in following if not slot.when.place]
        # Once every dish has been turned down, the round begins again.
        if _fill(menus, {when: (*old.declined, *own)}, wish) and _fill(menus, {when: own}, wish):
            kept.append(when)
            for slot in (old, *following):
                menus.calendar.put_meal(slot.when, planned.meal(slot.when))
        else:
            _fill(menus, dict.fromkeys(meals_after, own), Wish())
            menus.warnings += [
                f"{slot.when} changes too: it had the leftovers of {slot.slug}." for slot in following
            ]
        menus.drop_stale_reasons(planned)
    return kept


def _require_changeable(planned: Planned, when: When) -> None:
    slot = planned.slots[when]
    rule = next((rule for rule in planned.rules_at(when) if rule.sets_meal), None)
    by_rule = rule and slot.is_like(rule.slot_at(when))
    if slot.done or slot.pinned or by_rule:
        why = (
            "is cooked already"
            if slot.done
            else "is a meal that you chose yourself"
            if slot.pinned
            else f'follows the rule "{rule}"'
        )
        other_way = "" if by_rule else f", or `cookpub menu clear {when}` and fill again"
        raise CookpubError("pinned", f"{when} {why}.", f"Use `cookpub menu set {when} SLUG`{other_way}.")


def _fill(menus: Menus, declined: dict[When, tuple[str, ...]], wish: Wish) -> list[When]:
    """Fills these slots in the calendar, and returns those that stay empty."""
    if not declined:
        return []
    planned = menus.planned()
    due = _due(menus, planned)
    size = _DISHES + _FOR_A_SLOT * len(declined)
    shortlists = {meal: _shortlist(menus, meal, wish, due, size) for meal in {when.meal for when in declined}}
    planned = set_by_rules(
        menus.planned({slug for slugs in shortlists.values() for slug in slugs}), sorted(declined)
    )
    wished = menus.repertoire.passing(planned.dishes, menus.condition(wish)) if wish.given() else None

    def is_asked(slug: str, when: When) -> bool:
        """What Friday's rule brought to the shortlist is no dinner for Monday."""
        if wish.given() or planned.dishes[slug].is_for(when.meal):
            return True
        rules = (*planned.rules_at(when), *planned.minimums_at(when))
        return any(rule.wish.given() and planned.passes(rule, slug) for rule in rules)

    offers = {
        when: Offer(
            [slug for slug in shortlists[when.meal] if slug not in own and is_asked(slug, when)], wished, own
        )
        for when, own in declined.items()
        # Where a rule's dish cannot be had, no other goes in its place unasked.
        if when not in planned.slots and not any(rule.sets_meal for rule in planned.rules_at(when))
    }
    planned = fill(planned, offers, due, menus.kitchen.foods)
    for when in declined.keys() & planned.slots.keys():
        menus.calendar.put(planned.slots[when])
    return sorted(declined.keys() - planned.slots.keys())


def _shortlist(menus: Menus, meal: str, wish: Wish, due: list[Due], size: int) -> list[str]:
    def best(most: int, *conditions: Condition, asked: Wish = wish) -> list[str]:
        suits = suiting(meal, asked.course or wish.course, bool(asked.category or asked.tag))
        return menus.repertoire.shortlist([suits, *conditions, menus.condition(wish), *menus.allowed], most)

    rules = [rule for rule in menus.rules if rule.meal in (None, meal)]
    always = [menus.condition(rule.wish) for rule in rules if not rule.days and not rule.is_counted]
    slugs = best(size, *always)
    for rule in rules:
        condition = menus.condition(rule.wish)
        if rule.wish.given() and (rule.min or not rule.is_counted):
            # "A soup and a main dish" does not ask for the sweet ones, as "a main dish" alone does.
            asked = rule.wish._replace(course=None) if "main" in rule.courses else rule.wish
            slugs += best(max(_FOR_A_RULE, size // 4), *always, condition, asked=asked)
        if rule.wish.given() and rule.max is not None:
            slugs += best(max(_FOR_A_RULE, size // 4), *always, unless(condition))
        if rule.recipe and rule.min:
            slugs += menus.repertoire.passing([rule.recipe], menus.condition(wish), *menus.allowed)
    for diet in menus.diets.values():
        slugs += best(max(_FOR_A_RULE, size // 4), *always, *diet)
    for food in dict.fromkeys((each.food, *each.kind_of) for each in due[:_MOST_FOODS_DUE]):
        slugs += best(_FOR_A_FOOD, using(food), *always)
    return list(dict.fromkeys(slugs))


# More than two weeks can hold.
_ENOUGH = 50


def why_empty(menus: Menus, planned: Planned, when: When, wish: Wish) -> str:
    meal, rules = when.meal, planned.rules_at(when)
    if rule := next((rule for rule in rules if rule.sets_meal), None):
        return f'the rule "{rule}" cannot be kept.{obstacle_to(planned, rule)}'
    wishes = {f'"{rule}"' if rule.guests_at else f'the rule "{rule}"': rule.wish for rule in rules}
    wishes |= {f'"{wish}"': wish} if wish.given() else {}
    suits = _suiting(meal, wishes.values())

    def dishes(*conditions: Condition) -> list[str]:
        return menus.repertoire.shortlist([suits, *conditions], _ENOUGH)

    if not dishes():
        needed = "breakfast dish" if meal == "breakfast" else "main dish or soup"
        return f"the notebook has no {needed}."
    limits = {name: menus.condition(each) for name, each in wishes.items()}
    left = dishes(*menus.allowed, *limits.values())
    week = {
        slot.slug for slot in planned.slots.values() if in_one_week(slot.when.day, when.day, planned.first)
    }
    if not (unused := {*left} - week) and (held := {*menus.held_back(suits, wishes.values())} - week):
        return held_back_lines(len(held))[0]
    if not dishes(*menus.unopposed):
        return f"the profile ({some_of(menus.what_bars(dishes()))}) rules out every recipe for {meal}."
    if not left:
        alone = [name for name, limit in limits.items() if not dishes(*menus.unopposed, limit)]
        return f"no recipe that suits {meal} for this household passes {' and '.join(alone or limits)}."
    caps = [
        f'the rule "{rule}"'
        for rule in planned.rules
        if rule.max is not None
        and rule.covers(when, meal)
        and (
            rule.recipe in unused
            if rule.recipe
            else menus.repertoire.passing(unused, menus.condition(rule.wish))
        )
    ]
    if caps:
        return f"any other recipe would break {' or '.join(caps)}."
    passing = f" and passes {' and '.join(limits)}" if limits else ""
    once = "none is planned twice in a week. `menu set` can repeat one"
    if menus.unopposed and (barred := dishes(*limits.values(), *map(unless, menus.unopposed))):
        causes = some_of(menus.what_bars(barred))
        return f"the profile ({causes}) rules out every other recipe that suits {meal}{passing}, and {once}."
    return f"no other recipe suits {meal}{passing}, and {once}."
