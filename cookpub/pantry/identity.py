"""What a name is: its food, and what that is a kind or a part of."""

from cookpub.food.foods import Food, Foods
from cookpub.food.plain_names import stems_of
from cookpub.pantry.non_food import is_household
from cookpub.pantry.variants import marked, marks_in
from cookpub.text.folding import fold
from cookpub.text.patterns import pattern

# Roughly the grams that one piece of the parent gives. A whole stands in for its part, never the reverse.
PART_GRAMS = {"egg-yolk": 17, "egg-white": 33, "lemon-juice": 48, "lime-juice": 44}
PART_GRAMS |= {"lemon-zest": 6, "orange-zest": 10}
_TINNED = pattern(r"\b(?:canned|tinned|plechov|konzerv(?!a[cn])|sterilovan)|罐头")


def says_tinned(name: str) -> bool:
    return bool(_TINNED.search(fold(name)))


def lineage_of(name: str, food: Food | None, foods: Foods) -> list[str]:
    """Its key, then the keys of what it is a kind of."""
    marks, bare = marks_in(name, food)
    plain = food or (foods.match(bare) if marks and not is_household(name) else None)
    lineage = [plain.id if plain else foods.key_of_unknown(bare) or fold(name)]
    while plain and lineage[-1] not in PART_GRAMS and (last := foods.get(lineage[-1])) and last.parent:
        lineage.append(last.parent)
    if food and food.group == "tea" and particulars(bare, food):
        # To a tea drinker no two teas are the same food.
        lineage.insert(0, f"tea: {' '.join(sorted(stems_of(bare)))}")
    if marks:
        lineage = list(dict.fromkeys(marked(key, marks) for key in lineage))
    return lineage


def particulars(name: str, food: Food) -> set[str]:
    """What a name says beyond the food's everyday name."""
    return set(stems_of(name)) - set(stems_of(" ".join(names[0] for names in food.names.values() if names)))
