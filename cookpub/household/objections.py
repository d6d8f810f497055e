"""Why this household should not cook a recipe."""

from collections.abc import Iterator

from cookpub.foods.allergens import allergen_name, in_prose
from cookpub.foods.catalogue import Foods
from cookpub.household.allergies import Allergy, cannot_check
from cookpub.household.diet import Meaning
from cookpub.household.profile import Exemplar, Profile
from cookpub.pantry.goods import Goods
from cookpub.pantry.kitchen import Kitchen
from cookpub.recipes.cookbook import Cookbook
from cookpub.recipes.facts.contents import Contents, Mention, telling


def objections_to(slug: str, title: str, contents: Contents, profile: Profile, foods: Foods) -> list[str]:
    """Allergies first. For a household that has any, lines that could not be checked are an objection too."""
    sentences = allergic_to(slug, contents, profile, foods)
    for why, meaning in profile.ruled_out:
        found = covered(contents.mentions, meaning, foods)
        sentences += [f"{slug} has {_place(each, slug)}, against the profile ({why})." for each in found]
        if not found and meaning.names_dish(title):
            sentences.append(f"{slug} is against the profile ({why}).")
    if profile.minds_allergens and (lines := contents.unchecked):
        sentences.append(cannot_check(slug, lines))
    return list(dict.fromkeys(sentences))


def allergic_to(slug: str, contents: Contents, profile: Profile, foods: Foods) -> list[str]:
    return [line for allergy in profile.allergies for line in _allergic(slug, contents, allergy, foods)]


def barred_exemplars(kitchen: Kitchen, profile: Profile) -> dict[Exemplar, str]:
    """By its own ingredients and method, and by the recipe that it was made from, as that is today."""
    foods, barred = kitchen.foods, {}
    cookbook = Cookbook.within(kitchen.change, foods)
    for dish in profile.exemplars:
        named = [Goods.named(name, None, foods) for name in dish.ingredients]
        reasons = [f"it has {each.name} ({why})." for each in named if (why := profile.allergy_to(each))]
        for sentence, found in in_prose(dish.method, foods, None, dish.ingredients):
            minded = (each for each in profile.allergies if not found.keys().isdisjoint(each.allergens))
            reasons += [f'its method says "{sentence}": mind {each.whose}.' for each in minded]
        if recipe := cookbook.get(dish.source or ""):
            reasons[:0] = allergic_to(recipe.slug, Contents(recipe, cookbook), profile, foods)
        if reasons:
            barred[dish] = reasons[0]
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
