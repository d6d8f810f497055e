"""The foods that a workspace knows, by id and by name."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from cookpub.foods.naming import Names, unknown_key
from cookpub.foods.table import GROUPS, KINDS, LANGUAGES, OWN_FOODS, ZONES, Food, Row, food_from, package_rows
from cookpub.foods.values import Mentions, Sentence
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.store.files import read_text
from cookpub.store.workspace import Workspace

if TYPE_CHECKING:
    from cookpub.foods.mentions import Reader

__all__ = ["GROUPS", "KINDS", "LANGUAGES", "OWN_FOODS", "ZONES", "Food", "Foods", "load_foods"]

_BRACKET = pattern(r"[(\[（【]")
_MOST_NAMES = 20_000


class Foods:
    def __init__(self, rows: dict[str, Row], own: tuple[Row, ...] = ()) -> None:
        self._rows = rows
        self._names = Names([*own, *rows.values()])
        self._foods: dict[str, Food] = {}
        self._matches = Memo(self._match, _MOST_NAMES)

    def __iter__(self) -> Iterator[Food]:
        return filter(None, map(self.get, self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, id: str) -> Food | None:
        food = self._foods.get(id)
        if food is None and id in self._rows:
            food = self._foods.setdefault(id, food_from(self._rows[id]))
        return food

    def key(self, name: str, language: str | None = None) -> str:
        """What two names of one food share: its id or, for an unknown food, their stems."""
        food = self.match(name, language)
        return food.id if food else self.key_of_unknown(name)

    def key_of_unknown(self, name: str) -> str:
        key = unknown_key(name)
        return f"{key}?" if key in self._rows else key

    def match(self, name: str, language: str | None = None) -> Food | None:
        """The food named. The text's `language` settles a word such as paprika; Czech is the default."""
        return self._matches[name, language]

    def _match(self, name_and_language: tuple[str, str | None]) -> Food | None:
        return self.get(self._names.id_of(*name_and_language) or "")

    def ids_as_listed(self, name: str) -> list[str]:
        """For a name that stands in the table as it is, its food and what that is a kind of."""
        ids = list(filter(None, [self._names.id_as_listed(name)]))
        while ids and (row := self._rows.get(ids[-1])) and row["parent"] and row["parent"] not in ids:
            ids.append(row["parent"])
        return ids

    def to_shop_as(self, name: str, food: Food | None) -> Food | None:
        """The food that was matched, unless only a remark in brackets names it."""
        return None if food and _BRACKET.search(name) and self._names.is_in_a_remark(name, food.id) else food

    def in_line(self, text: str, language: str | None = None) -> Mentions:
        """Every food in one ingredient as written, its alternatives and brackets included."""
        return self._reader.line(text, language)

    def in_method(
        self, text: str, language: str | None = None, listed: Sequence[str] = (), title: str = ""
    ) -> tuple[Sentence, ...]:
        """The sentences that bring in a food or an allergen. The text must have no markup.

        Given the ingredients' texts as `listed`, "add the milk" means the coconut milk that is listed.
        """
        return tuple(self._reader.prose(text, language, listed, title))

    def mentioned(self, text: str, language: str | None = None) -> list[Food]:
        """Every food that an ingredient line or a method names."""
        return list(filter(None, map(self.get, self._reader.foods_in(text, language))))

    @cached_property
    def _reader(self) -> "Reader":
        # Imported here because pantry commands only match names.
        from cookpub.foods.mentions import Reader

        return Reader(self._names, self.get)


@cache
def _package_foods() -> Foods:
    return Foods(package_rows())


@lru_cache(maxsize=4)
def _foods_with(own_text: str) -> Foods:
    from cookpub.foods.own_foods import laid_over_package

    return Foods(*laid_over_package(own_text))


def load_foods(workspace: Workspace | None = None) -> Foods:
    """The package's foods, with the workspace's own foods and aliases laid over them."""
    if workspace and (workspace.root / OWN_FOODS).exists():
        return _foods_with(read_text(workspace.inside(OWN_FOODS), OWN_FOODS))
    return _package_foods()
