"""Why `menu fill` left a meal empty: the first thing that leaves it no dish."""

from cookpub.index.cook.menus import Menus
from cookpub.index.cook.repertoire import suiting
from cookpub.index.database import Condition
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Wish
from cookpub.planning.menu.slots import When
from cookpub.planning.menu.tallies import in_one_week
from cookpub.planning.menu.unmet import obstacle_to

# More than two weeks can hold.
_ENOUGH = 50


def why_empty(menus: Menus, planned: Planned, when: When, wish: Wish) -> str:
    meal, rules = when.meal, planned.rules_at(when)
    if rule := next((rule for rule in rules if rule.sets_meal), None):
        return f'the rule "{rule}" cannot be kept.{obstacle_to(planned, rule)}'
    wishes = {f'the rule "{rule}"': rule.wish for rule in rules}
    wishes |= {f'"{wish}"': wish} if wish.given() else {}
    course = next((each.course for each in wishes.values() if each.course), None)
    suits = suiting(meal, course, any(each.category or each.tag for each in wishes.values()))

    def dishes(*conditions: Condition) -> list[str]:
        return menus.repertoire.shortlist([suits, *conditions], _ENOUGH)

    if not dishes():
        needed = "breakfast dish" if meal == "breakfast" else "main dish or soup"
        return f"the notebook has no {needed}."
    if not dishes(*menus.allowed):
        return f"every recipe for {meal} is against the household's allergies or avoided foods."
    limits = {name: menus.condition(each) for name, each in wishes.items()}
    if not (left := dishes(*menus.allowed, *limits.values())):
        alone = [name for name, limit in limits.items() if not dishes(*menus.allowed, limit)]
        return f"no recipe that suits {meal} for this household passes {' and '.join(alone or limits)}."
    week = [slot for slot in planned.slots.values() if in_one_week(slot.when.day, when.day, planned.first)]
    unused = {*left} - {slot.slug for slot in week}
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
    return f"no other recipe suits {meal}{passing}, and {once}."
