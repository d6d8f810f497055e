"""The facets that listing pages offer, and which entries each of their values finds."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any, NamedTuple

from cookpub.foods.allergen_names import ALLERGENS, allergen_name
from cookpub.foods.catalogue import Foods
from cookpub.language.folding import czech_order
from cookpub.notebook import layout
from cookpub.notebook.labels import label_key, label_keys, parts_of
from cookpub.web.pages.wording import Wording

LABELS = {
    "type": "Type",
    "category": "Category",
    "tags": "Tags",
    "course": "Course",
    "minutes": "Time",
    "without": "Without",
    "foods": "Foods",
    "cuisine": "Cuisine",
    "origin": "Origin",
    "vendor": "Vendor",
    "year": "Year",
}
# What each is called in an address: as `list` calls it, where it has the option.
PARAMETERS = {name: name for name in LABELS} | {"tags": "tag", "foods": "food", "minutes": "max_minutes"}
COLUMNS = ("slug", "allergens", *(name for name in LABELS if name != "without"))
# Written by people, so that one thing has several spellings.
_SPELLED = ("category", "tags", "cuisine", "origin", "vendor")
# These keep their own order, and are offered only where they leave something out.
LIMITS = ("minutes", "without")
_LISTS = ("tags", "foods", "allergens")
_MINUTES = (15, 30, 60, 120)

Choice = tuple[str, str]


class Value(NamedTuple):
    # As it stands in an address, and as it is shown.
    value: str
    text: str
    slugs: set[str]
    # A label with parts is offered as those, and whole only to a link that names it.
    is_offered: bool


class Chip(NamedTuple):
    text: str
    # Where a tap leads: to this choice too or, if it has been made, to the page without it.
    url: str
    entries: int | None = None
    is_chosen: bool = False


class Facets:
    """Rows have `COLUMNS`, with their lists as lists or in JSON, and `is_unchecked`."""

    def __init__(self, rows: Sequence[Mapping[str, Any]], language: str, foods: Foods) -> None:
        self._language, self._foods, self._t = language, foods, Wording(language)
        self.slugs: set[str] = {row["slug"] for row in rows}
        having = {column: _slugs_by_value(rows, column) for column in COLUMNS[1:]}
        allergens, minutes = having.pop("allergens"), having["minutes"]
        # By how long each takes.
        self.minutes = {int(taken): slugs for taken, slugs in minutes.items()}
        doubted = {row["slug"] for row in rows if row["is_unchecked"]}
        # By allergen, the recipes that only a doubt keeps from passing as without it.
        self.held_back = {id: doubted - allergens[id] for id in ALLERGENS}
        having["without"] = {id: self.slugs - doubted - allergens[id] for id in ALLERGENS}
        having["minutes"] = {
            str(limit): set().union(*(slugs for taken, slugs in self.minutes.items() if taken <= limit))
            for limit in _MINUTES
        }
        self.spellings = {name: list(having[name]) for name in LABELS}
        # By the key that a typed value has.
        self.values = {name: self._joined(name, having[name]) for name in LABELS}

    def menu(
        self, hits: Set[str], chosen: Sequence[Choice], toggled: Callable[[str, str], str]
    ) -> dict[str, list[Chip]]:
        """Each facet's values that leave something of `hits`, the most used first."""
        made, menu = {(facet, label_key(value)): value for facet, value in chosen}, {}
        for facet, values in self.values.items():
            chips = []
            for key, value in values.items():
                count = len(value.slugs) if len(hits) == len(self.slugs) else len(value.slugs & hits)
                if (facet, key) in made:
                    chips.append(Chip(value.text, toggled(facet, made[facet, key]), count, is_chosen=True))
                elif count and value.is_offered and (facet not in LIMITS or count < len(hits)):
                    chips.append(Chip(value.text, toggled(facet, value.value), count))
            if facet not in LIMITS:
                chips.sort(key=lambda chip: (not chip.is_chosen, -(chip.entries or 0)))
            menu[facet] = chips
        return {facet: chips for facet, chips in menu.items() if chips}

    def caption(self, facet: str, value: str) -> str:
        """A choice, where it stands without its facet's heading."""
        known = self.values[facet].get(label_key(value))
        text = known.text if known else self._text(facet, value)
        return self._t("without: {}").format(text) if facet == "without" else text

    def _joined(self, facet: str, having: Mapping[str, set[str]]) -> dict[str, Value]:
        """The commonest spelling names them all."""
        joined: dict[str, Value] = {}
        by_use = sorted(having, key=lambda label: (-len(having[label]), label.swapcase()))
        for label in by_use if facet in _SPELLED else having:
            parts = parts_of(label)
            for key, name in zip(label_keys(label), (label, *parts), strict=False):
                if key:
                    new = Value(name, self._text(facet, name), set(), is_offered=name in parts)
                    joined.setdefault(key, new).slugs.update(having[label])
        if facet in LIMITS:
            return joined
        return dict(sorted(joined.items(), key=lambda pair: czech_order(pair[1].text)))

    def _text(self, facet: str, value: str) -> str:
        if facet == "type" and value in (layout.TEA, layout.RECIPE):
            return self._t("Teas" if value == layout.TEA else "Recipes")
        if facet == "minutes" and value.isdecimal():
            return self._t("within {}").format(self._t.minutes(int(value)))
        if facet == "without" and value in ALLERGENS:
            return allergen_name(value, self._language)
        if facet == "foods" and (food := self._foods.get(value)):
            return food.name(self._language)
        return self._t(value) if facet == "course" else value


def _slugs_by_value(rows: Sequence[Mapping[str, Any]], column: str) -> dict[str, set[str]]:
    """Equal cells are gathered first, so that each is read only once."""
    cells, having = defaultdict(list), defaultdict(set)
    for row in rows:
        if (cell := row[column]) not in (None, ""):
            cells[tuple(cell) if isinstance(cell, list) else cell].append(row["slug"])
    for cell, slugs in cells.items():
        values = cell if isinstance(cell, tuple) else json.loads(cell) if column in _LISTS else [str(cell)]
        for value in values:
            having[value].update(slugs)
    return having
