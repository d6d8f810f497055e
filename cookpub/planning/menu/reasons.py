"""Why a dish was chosen, and which reasons stop being true. Foods follow a colon, so none is declined."""

from collections.abc import Iterator

from cookpub.foods.catalogue import Foods
from cookpub.planning.menu import dish_costs
from cookpub.planning.menu.board import Board, Pick
from cookpub.planning.menu.phrases import in_any_language, said
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.rules import Rule
from cookpub.planning.menu.slots import Slot, When
from cookpub.quantities.days import short_day, short_weekday

_MOST_REASONS = 3
_WELL_RATED = 4
_GRAMS_WORTH_SHARING = 30


def reasons_for(board: Board, when: When, pick: Pick, foods: Foods) -> tuple[str, ...]:
    board.take(when)
    found = list(dict.fromkeys(_reasons(board, when, pick, foods)))
    board.put(when, pick)
    return tuple(found[:_MOST_REASONS]) or (said("variety", board.planned.table.language),)


def rule_reason(rule: Rule, language: str) -> str:
    """The rule itself, as short as it can be said."""
    wish = rule.wish
    what = [
        said("leftovers", language, rule.leftovers) if rule.leftovers else rule.recipe,
        said("out", language) if rule.out else None,
        " + ".join(said(each, language) for each in rule.courses or filter(None, [wish.course])),
        *(wish.category, wish.cuisine, *wish.tag),
        None if wish.max_minutes is None else said("within", language, wish.max_minutes),
        said("without", language, ", ".join(wish.without)) if wish.without else None,
    ]
    when = [
        ", ".join(short_weekday(day, language) for day in rule.days),
        rule.meal and said(rule.meal, language),
        said("a week", language, rule.min) if rule.min else None,
    ]
    parts = (" ".join(filter(None, when)), ", ".join(filter(None, what)))
    return f"{said('rule', language)} ({' – '.join(filter(None, parts))})"


def for_others_to_see(slot: Slot) -> list[str]:
    """Its reasons on a page or in a calendar. What a rule leaves out may tell of someone's health."""
    rules = tuple(f"{each} (" for each in in_any_language("rule"))
    return [
        *dict.fromkeys(each.partition(" (")[0] if each.startswith(rules) else each for each in slot.reasons)
    ]


def _reasons(board: Board, when: When, pick: Pick, foods: Foods) -> Iterator[str]:
    planned, dish, language = board.planned, pick.dish, board.planned.table.language

    def named(food_id: str) -> str:
        return food.name(language) if (food := foods.get(food_id)) else food_id

    if pick.source:
        yield said("cooked on", language, short_day(pick.source.day, language))
    elif pick.lot:
        last_day = short_day(pick.lot.last_day, language)
        yield said("frozen" if pick.lot.is_frozen else "chilled", language, last_day)
    for rule in planned.rules:
        is_asked = rule.min or not (rule.is_counted or rule.guests_at)
        if is_asked and rule.covers(when, planned.table.usual_meal) and planned.passes(rule, dish.slug):
            yield rule_reason(rule, language)
    if pick.is_reheated:
        return
    earlier = [
        there.day for there, other in board.picks.items() if other and other.dish is dish and there < when
    ]
    uses, had = board.uses(when, pick), board.last_had(dish, when.day, earlier)
    gap = abs((when.day - had).days) if had else None
    if had and gap is not None and gap < dish_costs.REPEAT_DAYS:
        yield said("again", language, short_day(had, language))
    if rescued := [due.name for food, _ in uses if (due := board.waste.rescued(food, when.day))]:
        yield said("uses up", language, ", ".join(dict.fromkeys(rescued[:3])))
    if later := board.fed_by(when):
        yield said("big batch", language, short_day(later[0].day, language))
    if dish.rating and dish.rating >= _WELL_RATED:
        yield said("rated", language, f"{dish.rating:g}".replace(".", "," if language == "cs" else "."))
    if dish.minutes and dish_costs.is_working_day(when.day) and dish.minutes <= dish_costs.QUICK_MINUTES:
        yield said("quick", language, dish.minutes)
    if dish.minutes and not dish_costs.is_working_day(when.day) and dish.minutes >= dish_costs.SLOW_MINUTES:
        yield said("slow", language)
    for food, use in uses:
        if use[1] >= _GRAMS_WORTH_SHARING and (day := board.waste.shared_on(food, use)):
            yield said("shares", language, named(food.food), short_day(day, language))
            break
    if ripe := [named(food.food) for food, is_ripe in dish_costs.produce_of(dish, when.day.month) if is_ripe]:
        yield said("season", language, ", ".join(ripe))
    if had and gap and gap >= dish_costs.REPEAT_DAYS and had < when.day:
        yield said("not since", language, short_day(had, language).partition(" ")[2])


def without_stale_reasons(before: Planned, after: Planned) -> Iterator[Slot]:
    """The slots with a reason that speaks of another day's dish, which has gone; without that reason."""
    language = after.table.language
    gone = [
        old for old in before.slots.values() if old.slug and not any(map(old.is_like, after.meal(old.when)))
    ]
    for slot in after.slots.values():
        if slot.done or slot != before.slots.get(slot.when):
            continue
        stale: list[str] = []
        for old in gone:
            day = short_day(old.when.day, language)
            if old.slug == slot.slug:
                stale += [said(key, language, day) for key in ("big batch", "again", "cooked on")]
            elif old.kind == "recipe":
                stale.append(said("shares", language, "", day))
        reasons = tuple(reason for reason in slot.reasons if not reason.endswith(tuple(stale)))
        if reasons != slot.reasons:
            yield slot._replace(reasons=reasons)
