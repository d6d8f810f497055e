"""Recipes together with the recipes that their ingredients link to."""

from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from cookpub.errors import BadFile
from cookpub.food.foods import Foods
from cookpub.food.ingredients import Ingredient, ingredients_among
from cookpub.notebook import layout
from cookpub.notebook.entry import Entry, open_document, paths_after, read_document
from cookpub.notebook.links import linked_slug, links_in
from cookpub.notebook.recipe import items_of, servings_of
from cookpub.store.change import Change
from cookpub.store.document import Document
from cookpub.store.workspace import Workspace
from cookpub.text.markdown import first_h1
from cookpub.text.patterns import pattern
from cookpub.text.slugs import is_slug

if TYPE_CHECKING:
    from cookpub.food.sections import Listed
    from cookpub.notebook.cook_log import Cooking

# "butter or [[ghee]]" asks for butter.
_AS_ALTERNATIVE = pattern(r"\w.*(?:\b(?:or|nebo|anebo|či)|或者?)\s*+(?:\[\[|\[[^\[\]]*+\]\(\s*+<?)$")
_IMAGE = pattern(r"!\[\[[^\[\]]*+\]\]|!\[[^\[\]]*+\]\([^()]*+\)")


class Links(NamedTuple):
    # The entry that a line asks for, and every entry that it names.
    wanted: str | None = None
    named: tuple[str, ...] = ()


_NO_LINKS = Links()


class Recipe:
    """An entry, and what its own text says. Each part is read once."""

    def __init__(self, entry: Entry, foods: Foods) -> None:
        self.entry, self.slug, self.foods = entry, entry.slug, foods

    @cached_property
    def ingredients(self) -> list[Ingredient]:
        return ingredients_among(self.items, self.foods, self.entry.language)

    @cached_property
    def items(self) -> "Listed":
        return items_of(self.entry)

    @cached_property
    def links(self) -> list[Links]:
        """For each ingredient."""
        return [links_of(each.text) for each in self.ingredients]

    @cached_property
    def method(self) -> str:
        """All of the body but its title and its ingredient lines."""
        body = self.entry.tidy_body
        title = first_h1(body)
        taken = {each.line for each in self.ingredients} | ({title.line.number} if title else set())
        return "\n".join([line for number, line in enumerate(body.split("\n"), 1) if number not in taken])

    @cached_property
    def cookings(self) -> "list[Cooking]":
        from cookpub.notebook.cook_log import cookings_of

        return cookings_of(self.entry)

    @cached_property
    def stated_servings(self) -> Fraction | None:
        return servings_of(self.entry, self.items if self.entry.type == layout.RECIPE else None)


class Cookbook:
    def __init__(self, foods: Foods, read: Callable[[str], Entry | None]) -> None:
        """`read` gives the entry of a slug, or None where there is none that can be read."""
        self.foods, self._read = foods, read
        self._recipes: dict[str, Recipe | None] = {}
        self._below: dict[str, set[str]] = {}

    @classmethod
    def of(cls, workspace: Workspace, foods: Foods) -> "Cookbook":
        def document(slug: str) -> Document:
            return read_document(workspace, layout.paths_of(workspace, slug)[0])

        return cls(foods, partial(_entry, partial(layout.paths_of, workspace), document))

    @classmethod
    def within(cls, change: Change, foods: Foods) -> "Cookbook":
        """For a change that relies on every recipe that it reads."""
        return cls(foods, partial(_entry, partial(paths_after, change), partial(open_document, change)))

    def holding(self, entry: Entry) -> Recipe:
        """The recipe of an entry that the caller has read already."""
        self._recipes[entry.slug] = recipe = self._recipes.get(entry.slug) or Recipe(entry, self.foods)
        return recipe

    def get(self, slug: str) -> Recipe | None:
        if slug not in self._recipes:
            entry = self._read(slug)
            self._recipes[slug] = Recipe(entry, self.foods) if entry else None
        return self._recipes[slug]

    def below(self, slug: str) -> set[str]:
        """What a recipe asks for at any depth, whether it exists or not. In a circle that includes itself."""
        if slug not in self._below:
            found: set[str] = set()
            waiting = [slug]
            while waiting:
                recipe = self.get(waiting.pop())
                wanted = {links.wanted for links in recipe.links if links.wanted} if recipe else set()
                waiting += wanted - found
                found |= wanted
            self._below[slug] = found
        return self._below[slug]


def links_of(text: str) -> Links:
    if "[" not in text and "href" not in text:
        return _NO_LINKS
    text = _IMAGE.sub("", text)
    found = [(link, slug) for link in links_in(text) if (slug := linked_slug(link.target))]
    wanted = (slug for link, slug in found[:1] if not _AS_ALTERNATIVE.search(text[: link.start][-200:]))
    return Links(next(wanted, None), tuple(slug for _, slug in found))


def _entry(paths: Callable[[str], list[str]], document: Callable[[str], Document], slug: str) -> Entry | None:
    try:
        return Entry.of(document(slug)) if is_slug(slug) and paths(slug) else None
    except BadFile:  # The line that links to it is reported instead.
        return None
