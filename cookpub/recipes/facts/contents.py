"""Everything that a recipe names, for whoever must not eat something: lines, alternatives and the method."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from cookpub.foods.allergens import ALLERGENS, Level, levels_of
from cookpub.foods.catalogue import Food
from cookpub.foods.sides import side_named_by
from cookpub.foods.table import NO_LIST
from cookpub.notebook import layout
from cookpub.notebook.links import names_in_link
from cookpub.recipes.cookbook import Cookbook, Recipe
from cookpub.recipes.facts.estimates import Estimate
from cookpub.recipes.facts.needs import dish_of
from cookpub.result import Result


class Mention(NamedTuple):
    # An ingredient's line, or a sentence of the method.
    line: str
    source: str
    allergens: dict[str, Level]
    foods: list[Food]
    # The ingredient's name; None in the method.
    name: str | None = None
    is_known: bool = True


class Allergen(Result):
    id: str
    # As on a Czech menu.
    number: int
    level: Level
    lines: list[str]


class Contents:
    def __init__(self, recipe: Recipe, cookbook: Cookbook) -> None:
        self._cookbook = cookbook
        # The slugs that were looked for, which a change to any of them would alter.
        self.consulted = {recipe.slug}
        self.mentions: list[Mention] = []
        certain, suggested = [recipe], []
        for each in certain:
            self.mentions += self._mentions(each)
            certain += self._newly(link for line in each.ingredients for link in line.links)
        # "Serve with [[knedlik]]" may or may not reach the plate.
        for each in certain:
            suggested += self._newly(each.reading.method_links)
        for each in suggested:
            suggested += self._newly(link for line in each.ingredients for link in line.links)
            self.mentions += (
                mention._replace(allergens=dict.fromkeys(mention.allergens, "may"), foods=[], name=None)
                for mention in self._mentions(each)
                if mention.allergens and mention.is_known
            )

    @cached_property
    def allergens(self) -> list[Allergen]:
        having: dict[str, list[Mention]] = {}
        for mention in self.mentions:
            for id in mention.allergens:
                having.setdefault(id, []).append(mention)
        return [
            Allergen(
                id,
                number,
                strongest(mention.allergens[id] for mention in mentions),
                list(dict.fromkeys([each.line for each in telling(mentions, id)])),
            )
            for number, id in enumerate(ALLERGENS, 1)
            if (mentions := having.get(id))
        ]

    @property
    def unchecked(self) -> list[str]:
        return list(dict.fromkeys(mention.line for mention in self.mentions if not mention.is_known))

    @property
    def looked_for(self) -> set[str]:
        """`consulted`, and each name under which a new or retitled entry would take over a link."""
        recipes = filter(None, map(self._cookbook.get, self.consulted))
        return self.consulted.union(*(names_in_link(link) for each in recipes for link in each.links))

    def _newly(self, links: Iterable[str]) -> list[Recipe]:
        slugs = self._cookbook.slugs_of(links)
        new = [slug for slug in dict.fromkeys(slugs) if slug not in self.consulted]
        self.consulted.update(new)
        return [each for each in map(self._cookbook.get, new) if each and each.entry.type == layout.RECIPE]

    def _mentions(self, recipe: Recipe) -> Iterator[Mention]:
        for ingredient in recipe.ingredients:
            slugs = self._cookbook.slugs_of(ingredient.links) if ingredient.links else []
            linked = list(map(self._cookbook.get, slugs))
            # A linked recipe's own lines say what is in it, whatever it is called.
            is_made = bool(linked) and all(each and each.ingredients for each in linked)
            named, is_known = ingredient.mentions_beside_links if is_made else ingredient.mentions
            yield Mention(
                ingredient.raw,
                recipe.slug,
                levels_of(named),
                [food for each in named if (food := recipe.foods.get(each.food or ""))],
                "" if is_made else ingredient.name,
                all(linked) and (is_known or (is_made and bool(ingredient.sub_recipe))),
            )
        for written, line, is_listed in self._estimates(recipe):
            if not is_listed and (food := recipe.foods.get(line.food or "")):
                named = recipe.foods.in_line(line.name, line.language).named
                yield Mention(written.text, recipe.slug, levels_of(named), [food], line.name)
        for doubt in recipe.reading.doubts:
            if doubt.is_unchecked:
                yield Mention(doubt.text, recipe.slug, {}, [], is_known=False)
        if not recipe.ingredients:
            yield Mention(NO_LIST, recipe.slug, {}, [], is_known=False)
        yield from _in_method(recipe)

    def _estimates(self, recipe: Recipe) -> list[Estimate]:
        return dish_of(recipe, self._cookbook).estimates if recipe.reading.unlisted else []


def strongest(levels: Iterator[Level]) -> Level:
    return "contains" if "contains" in levels else "may"


def telling(mentions: list[Mention], allergen: str) -> list[Mention]:
    """The ingredients that have an allergen and, where it says more than they do, the method."""
    if len(mentions) == 1:
        return mentions
    mentions = sorted(mentions, key=lambda each: each.allergens[allergen] == "may")
    listed = [each for each in mentions if each.name is not None]
    if listed and strongest(each.allergens[allergen] for each in listed) == "contains":
        # Whoever swaps the listed nuts for seeds must still hear of the marzipan on top.
        known = {_family(food) for each in listed for food in each.foods}
        return [
            each
            for each in mentions
            if each.name is not None
            or (
                each.allergens[allergen] == "contains"
                and any(_is_another(food, allergen, known) for food in each.foods)
            )
        ]
    return [
        each for each in mentions if not listed or each in listed or each.allergens[allergen] == "contains"
    ]


def _family(food: Food) -> str:
    return food.parent or food.id


def _is_another(food: Food, allergen: str, known: set[str]) -> bool:
    return allergen in food.allergens and known.isdisjoint((food.id, _family(food)))


def _in_method(recipe: Recipe) -> Iterator[Mention]:
    """For a diet, a suggested side can be left off the plate. Its allergens count all the same."""
    sides = {id for id in recipe.reading.serving.foods if side_named_by(id)}
    for sentence, named in recipe.reading.sentences:
        found = [
            food for each in named if each.food not in sides and (food := recipe.foods.get(each.food or ""))
        ]
        yield Mention(sentence, recipe.slug, levels_of(named), found)
