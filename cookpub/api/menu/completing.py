"""`menu fill`: what its meals are completed from."""

from collections.abc import Collection

from cookpub.foods.shop_amounts import value_in
from cookpub.foods.sides import side_portion
from cookpub.foods.table import Food
from cookpub.index.cook.menus import Menus
from cookpub.index.cook.repertoire import SWEET, suiting
from cookpub.index.database import Condition
from cookpub.planning.menu.dish_costs import QUICK_MINUTES
from cookpub.planning.menu.planned import Planned
from cookpub.planning.menu.plates import Larder, completed
from cookpub.planning.menu.rules import Wish
from cookpub.planning.menu.slots import Role, When
from cookpub.planning.menu.waste import Due, as_bought

_FOR_A_COURSE = 14
_QUICK = Wish(max_minutes=QUICK_MINUTES)


def complete(
    menus: Menus, whens: Collection[When], wish: Wish, due: list[Due], new: Collection[When]
) -> list[str]:
    """Adds to these meals in the calendar. Returns a sentence for each `new` one that stays with no side."""
    if not whens:
        return []
    planned, foods = menus.planned(), menus.kitchen.foods
    recipes, side_recipes = _recipes(menus, planned, whens, wish), menus.repertoire.side_recipes()
    slugs = {slug for each in recipes.values() for slug in each} | {*planned.dishes}
    sides = [side for dish in menus.repertoire.dishes(slugs).values() for side in dish.sides]
    slugs |= {slug for side in sides for slug in (side.slug, *side_recipes.get(side.id, ())[:3]) if slug}
    plain = {food.name(menus.table.language): food for side in sides if (food := foods.get(side.food or ""))}
    names = {food.id: name for name, food in plain.items()}
    portions = {name: as_bought(food, _portion_grams(food), foods) for name, food in plain.items()}
    planned = menus.planned(slugs, names.values())
    wished = menus.free_of(wish.without, planned.dishes, names.values()) if wish.without else None
    planned, bare = completed(
        planned, whens, Larder(recipes, side_recipes, names, portions, wished, due), new
    )
    for when in whens:
        menus.calendar.put_meal(when, planned.meal(when))
    return bare


def _portion_grams(food: Food) -> float:
    portion = side_portion(food)
    return float((portion and value_in(portion, "g", food)) or 0)


def _recipes(menus: Menus, planned: Planned, whens: Collection[When], wish: Wish) -> dict[Role, list[str]]:
    """For each course that is wanted: some for anyone, for each diet, and for what each rule leaves out."""
    rules = [rule for when in whens for rule in planned.rules_at(when)]
    roles = {role for rule in rules for role in rule.courses}
    if planned.unsuited:
        roles |= {"main", *(slot.role for when in whens for slot in planned.meal(when) if slot.when.place)}
    people: list[list[Condition]] = [[], *menus.diets.values()]
    left_out = {(), *(rule.wish.without for rule in rules)}
    limits = [menus.condition(Wish(without=(*wish.without, *each))) for each in sorted(left_out)]

    def shortlist(role: Role) -> list[str]:
        meals = sorted({when.meal == "breakfast" for when in whens}) if role == "main" else []
        kinds = [suiting("breakfast" if is_breakfast else "dinner") for is_breakfast in meals]
        kinds += [SWEET] if kinds and planned.unsuited else []
        found = (
            menus.repertoire.shortlist([kind, limit, *diet, *pace, *menus.allowed], _FOR_A_COURSE)
            for kind in kinds or [menus.condition(Wish(course=role))]
            for limit in limits
            for diet in people
            for pace in ([menus.condition(_QUICK)], [])
        )
        return list(dict.fromkeys(slug for each in found for slug in each))

    return {role: shortlist(role) for role in sorted(roles - {"side"})}
