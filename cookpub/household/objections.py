"""Why this household should not cook a recipe."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from cookpub.foods.allergens import allergen_name, in_line, in_prose
from cookpub.foods.catalogue import Foods
from cookpub.household.allergies import Allergy
from cookpub.household.diet import CONDITIONS, Diet, Meaning, meaning_of
from cookpub.household.profile import Exemplar, Profile
from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.recipes.cookbook import Cookbook, Recipe
from cookpub.recipes.facts.contents import Contents, Mention, telling

# The ways of eating that someone can be said to be.
_WAYS = ("vegetarian", "vegan")
# The foods table's words that are no nouns.
_AS_THINGS = {
    "high-sugar": "much sugar",
    "high-sodium": "much salt",
    "refined-carbs": "refined carbs",
    "unhealthy-fats": "unhealthy fats",
    "fried": "fried food",
}


def objections_to(recipe: Recipe, contents: Contents, profile: Profile, eaters: Collection[str]) -> list[str]:
    """Allergies first, then the whole table's diet, then those of the `eaters`."""
    sentences = allergic_to(recipe.slug, contents, profile, recipe.foods)
    sentences += _against(recipe, contents, profile.ruled_out, None)
    for who in eaters:
        sentences += _against(recipe, contents, profile.diets.get(who, []), who)
    return list(dict.fromkeys(sentences))


def reason_of(why: str, meaning: Meaning, who: str | None, foods: Foods) -> str:
    """An entry of a diet in words: "Vojta is vegetarian", "your household does not eat houby"."""
    (source, _, entry), eater = why.partition(": "), who or "your household"
    if source in CONDITIONS:
        return f"{who or 'someone in your household'} has {source.replace('-', ' ')}"
    if way := next((way for way in _WAYS if meaning_of(way, foods).marks == meaning.marks), None):
        return f"{eater} is {way}"
    is_a_way = meaning.is_exclusion and meaning.marks
    return f"{eater} does not eat {_listed(sorted(meaning.marks), 'or') if is_a_way else entry}"


def _against(recipe: Recipe, contents: Contents, diet: Diet, who: str | None) -> Iterator[str]:
    """One sentence for each entry or condition, however many lines break it."""
    slug, foods = recipe.slug, recipe.foods
    broken: dict[str, tuple[list[str], list[str]]] = {}
    for why, meaning in diet:
        if found := covered(contents.mentions, meaning, foods):
            things, places = broken.setdefault(reason_of(why, meaning, who, foods), ([], []))
            things += _things(why, meaning, found, foods)
            places += (_place(each, slug) for each in found)
        elif meaning.names_dish(recipe.entry.title):
            yield f'{slug} is "{recipe.entry.title}", and {reason_of(why, meaning, who, foods)}.'
    for reason, (things, places) in broken.items():
        what = _listed(things, "and")
        if reason.endswith(f" eat {what}"):
            reason = reason.removesuffix(what) + "that"
        yield f"{slug} has {what} ({', '.join(dict.fromkeys(places))}), and {reason}."


def _things(why: str, meaning: Meaning, found: list[Mention], foods: Foods) -> list[str]:
    """The user's own word or, of a way of eating or a condition, the part that these lines break."""
    source, _, entry = why.partition(": ")
    if not (meaning.marks and (meaning.is_exclusion or source in CONDITIONS)):
        return [entry]
    marks = meaning.marks_in((food for each in found for food in each.foods), foods)
    if "dairy" in marks and "lactose" in marks:
        marks.remove("lactose")
    return [_AS_THINGS.get(mark, mark) for mark in marks] or [_listed(sorted(meaning.marks), "or")]


def _listed(words: list[str], joint: str) -> str:
    *first, last = dict.fromkeys(words)
    return f"{', '.join(first)} {joint} {last}" if first else last


def suspicions_of(
    slug: str, recipes: Iterable[Recipe], said: list[str], profile: Profile, eaters: Collection[str]
) -> list[str]:
    """The doubted lines whose best guess would touch an allergy, unless they are named in `said`."""
    sentences = []
    for recipe in recipes:
        for line in recipe.ingredients:
            food = recipe.foods.get(line.doubt.guess or "") if line.doubt else None
            if not food or any(f'"{line.raw}"' in each for each in said):
                continue
            if why := profile.allergen_in(Goods.of(food.name("en"), None, food, recipe.foods), eaters):
                place = f'"{line.raw}"' + ("" if recipe.slug == slug else f" of {recipe.slug}")
                sentences.append(f"{slug} has {place}, which may be {food.name('en')} ({why}).")
    return list(dict.fromkeys(sentences))


def allergic_to(slug: str, contents: Contents, profile: Profile, foods: Foods) -> list[str]:
    return [line for allergy in profile.allergies for line in _allergic(slug, contents, allergy, foods)]


class Barred(NamedTuple):
    """The user's own dishes that are not planned."""

    # With the reason for each.
    named: dict[Exemplar, str]
    # Only for a doubt in their recipes.
    held_back: list[Exemplar]


def barred_exemplars(kitchen: Kitchen, profile: Profile) -> Barred:
    """By its own ingredients and method, and by the recipe that it was made from, as that is today."""
    foods, barred = kitchen.foods, Barred({}, [])
    cookbook = Cookbook.within(kitchen.change, foods)
    for dish in profile.exemplars:
        named = [Goods.named(name, None, foods) for name in dish.ingredients]
        reasons = [f"it has {each.name} ({why})." for each in named if (why := profile.allergy_to(each))]
        for sentence, found in in_prose(dish.method, foods, None, dish.ingredients):
            minded = (each for each in profile.allergies if not found.keys().isdisjoint(each.allergens))
            reasons += [f'its method says "{sentence}": mind {each.whose}.' for each in minded]
        recipe = cookbook.get(dish.source or "")
        if contents := recipe and Contents(recipe, cookbook):
            reasons[:0] = allergic_to(dish.source or "", contents, profile, foods)
        else:
            unknown = (name for name in dish.ingredients if not in_line(name, foods, None).is_known)
            reasons += [
                f'cookpub is not sure what "{name}" is. See `cookpub teach food`.' for name in unknown
            ]
        if reasons:
            barred.named[dish] = reasons[0]
        elif contents and contents.unchecked:
            barred.held_back.append(dish)
    return barred


def covered(mentions: list[Mention], meaning: Meaning, foods: Foods) -> list[Mention]:
    """The ingredients that a word of the profile covers or, with none, the method's mentions of it."""

    def is_covered(mention: Mention) -> bool:
        name = mention.name or ""
        # Under the line's own name, which may say that it is free of something.
        named = [Goods.of(name or food.name("en"), None, food, foods) for food in mention.foods]
        named += [Goods.named(name, None, foods)] if name else []
        return not meaning.allergens.isdisjoint(mention.allergens) or any(
            meaning.covers(each, foods) for each in named
        )

    found = list(filter(is_covered, mentions))
    return [each for each in found if each.name is not None] or found[:1]


def _allergic(slug: str, contents: Contents, allergy: Allergy, foods: Foods) -> Iterator[str]:
    for id in allergy.allergens:
        for each in telling([mention for mention in contents.mentions if id in mention.allergens], id):
            verb = "contains" if each.allergens[id] == "contains" else "may contain"
            yield f"{slug} {verb} {allergen_name(id, 'en')}, in {_place(each, slug)}: mind {allergy.whose}."
    if allergy.meaning and not allergy.allergens:
        for each in covered(contents.mentions, allergy.meaning, foods):
            yield f"{slug} has {_place(each, slug)}: mind {allergy.whose}."


def _place(mention: Mention, slug: str) -> str:
    return f'"{mention.line}"' + ("" if mention.source == slug else f" of {mention.source}")
