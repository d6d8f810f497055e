"""What a name is: its food, and what that is a kind or a part of."""

from cookpub.foods.catalogue import Food, Foods
from cookpub.foods.qualities import Qualities
from cookpub.foods.table import food_set
from cookpub.language.folding import fold
from cookpub.pantry.non_food import is_household
from cookpub.pantry.plain_names import language_of_name, stems_of
from cookpub.pantry.shelf_names import head_of
from cookpub.pantry.variants import marked, variant_of
from cookpub.recipes.values import Ingredient

# Roughly the grams that one piece of the parent gives. A whole stands in for its part, never the reverse.
PART_GRAMS = {"egg-yolk": 17, "egg-white": 33, "lemon-juice": 48, "lime-juice": 44}
PART_GRAMS |= {"lemon-zest": 6, "orange-zest": 10}


def as_meant(line: Ingredient, foods: Foods) -> tuple[str, Food | None]:
    """A line's name and food. Where its unit tells two foods apart, the name is made to say which."""
    name, food = line.name, foods.get(line.food or "")
    if food and (food.id == "parsley-root" or line.unit in ("jar", "stalk")):
        named = foods.match(name, line.language)
        if named and named is not food:
            return food.name(language_of_name(name, named)) + name.removeprefix(head_of(name)), food
    return name, food


def lineage_of(name: str, qualities: Qualities, food: Food | None, foods: Foods) -> list[str]:
    """Its key, then the keys of what it is a kind of."""
    plain = food or plain_food(name, qualities, foods)
    marks, bare = variant_of(name, qualities, plain)
    lineage = [plain.id if plain else foods.key_of_unknown(bare) or fold(name)]
    while plain and not _stands_alone(lineage[-1]) and (last := foods.get(lineage[-1])) and last.parent:
        lineage.append(last.parent)
    if plain and plain.id in food_set("mature cheeses"):
        lineage.append("lactose-free-cheese")
    if food and food.group == "tea" and particulars(bare, food):
        # To a tea drinker no two teas are the same food.
        lineage.insert(0, f"tea: {' '.join(sorted(stems_of(bare)))}")
    if marks:
        lineage = list(dict.fromkeys(marked(key, marks) for key in lineage))
    return lineage


def _stands_alone(food_id: str) -> bool:
    """Lemon juice is no lemon, and a joint of beef is no mince."""
    return food_id in PART_GRAMS or food_id.startswith("minced-")


def plain_food(name: str, qualities: Qualities, foods: Foods) -> Food | None:
    """Of a food made without something, the ordinary one."""
    marks, bare = variant_of(name, qualities, None)
    return foods.match(bare) if marks and not is_household(name) else None


def particulars(name: str, food: Food) -> set[str]:
    """What a name says beyond the food's everyday name."""
    return set(stems_of(name)) - set(stems_of(" ".join(names[0] for names in food.names.values() if names)))
