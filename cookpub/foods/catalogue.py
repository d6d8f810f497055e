"""The foods that a workspace knows, by id and by name."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from cookpub.foods.lexicon import Names, Sense
from cookpub.foods.naming import unknown_key
from cookpub.foods.table import (
    GROUPS,
    KINDS,
    LANGUAGES,
    OWN_FOODS,
    ZONES,
    Food,
    Row,
    food_from,
    name_languages,
    names_in,
    package_rows,
)
from cookpub.foods.values import Mentions, Naming, Sentence
from cookpub.language.detection import may_have_han
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern
from cookpub.store.files import read_text
from cookpub.store.workspace import Workspace

if TYPE_CHECKING:
    from cookpub.foods.mentions import Reader
    from cookpub.foods.spelling import Spelling

__all__ = ["GROUPS", "KINDS", "LANGUAGES", "OWN_FOODS", "ZONES", "Food", "Foods", "load_foods"]

_LIKE_A_LINE = pattern(r"[^\n.!?。！？]{0,100}")
_MOST_NAMES = 20_000


class Foods:
    def __init__(self, rows: dict[str, Row], own: tuple[Row, ...] = (), edition: str = "") -> None:
        """`edition` tells this table from one with other rows of the user's own."""
        self._rows, self.edition = rows, edition
        # Of two rows with the same name, the earlier wins.
        self._named = [*own, *rows.values()]
        self._names = Names(self._listed, lambda row: Sense.of(self._foods[self._named[row]["id"]]), len(own))
        self._as_listed = cache(self._ids_by_name)
        self._foods: Memo[str, Food] = Memo(lambda id: food_from(rows[id]), len(rows))
        self._namings = Memo(self._naming, _MOST_NAMES)

    def __iter__(self) -> Iterator[Food]:
        return filter(None, map(self.get, self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, id: str) -> Food | None:
        return self._foods[id] if id in self._rows else None

    def key(self, name: str, language: str | None = None) -> str:
        """What two names of one food share: its id or, for an unknown food, their stems."""
        food = self.match(name, language)
        return food.id if food else self.key_of_unknown(name)

    def key_of_unknown(self, name: str) -> str:
        key = unknown_key(name)
        return f"{key}?" if key in self._rows else key

    def match(self, name: str, language: str | None = None) -> Food | None:
        """The food named, if that is sure. `language` settles a word such as paprika, by default as Czech."""
        return self._namings[name, language].food

    def guess(self, name: str, language: str | None = None) -> Food | None:
        """The likeliest food, whatever else the words say. Nothing is bought or cleared on a guess."""
        return self._namings[name, language].guess

    def naming(self, name: str, language: str | None = None) -> Naming:
        return self._namings[name, language]

    def _naming(self, name_and_language: tuple[str, str | None]) -> Naming:
        name, language = name_and_language
        # Most names in a pantry stand in the table as they are, and need no stemming.
        for code in sorted(name_languages(), key=lambda code: code != language):
            if code == "zh" and not may_have_han(name):
                continue
            if id := self._as_listed(code).get(name):
                return Naming(self._foods[id], True, self._foods[id])
        naming = self._reader.naming(name, language)
        # A line may be in another language than its note.
        of_any = self.naming(name) if language and not (naming.guess or naming.is_sure) else naming
        return of_any if of_any.is_sure else naming

    def _listed(self, language: str) -> list[str]:
        return [names_in(row, language) for row in self._named]

    def _ids_by_name(self, language: str) -> dict[str, str]:
        rows = reversed(self._named)
        return {name: row["id"] for row in rows for name in names_in(row, language).split("|") if name}

    def ids_as_listed(self, name: str) -> list[str]:
        """For a name that stands in the table as it is, its food and what that is a kind of."""
        ids = [id for code in name_languages() if (id := self._as_listed(code).get(name))][:1]
        while ids and (row := self._rows.get(ids[-1])) and row["parent"] and row["parent"] not in ids:
            ids.append(row["parent"])
        return ids

    def in_line(self, text: str, language: str | None = None, naming: Naming | None = None) -> Mentions:
        """Every food in one ingredient as written, its alternatives and brackets included, without markup.

        `naming` is that of its name, where the amount has been taken off.
        """
        naming, named = naming or self.naming(text, language), self._reader.line(text, language)
        if naming.absorbed:
            named = [each for each in named if each.food not in naming.absorbed]
        for food in filter(None, (naming.food, *naming.also)):
            if all(each.food != food.id for each in named):
                named.append(Sense.of(food).mention)
        are_checked = all(self._foods[each.food].is_checked for each in named if each.food)
        return Mentions(tuple(named), naming.is_sure and are_checked)

    def in_method(
        self, text: str, language: str | None = None, listed: Sequence[str] = (), title: str = ""
    ) -> tuple[Sentence, ...]:
        """The sentences that bring in a food or an allergen. The text must have no markup.

        Given the ingredients' texts as `listed`, "add the milk" means the coconut milk that is listed.
        """
        return self._reader.method(text, language, listed, title)

    def mentioned(self, text: str, language: str | None = None) -> list[Food]:
        """Every food that an ingredient line or a method names."""
        found = [each for sentence in self.in_method(text, language) for each in sentence.mentions]
        if _LIKE_A_LINE.fullmatch(text.strip()):
            found += self.in_line(text, language).named
        return [self._foods[id] for id in dict.fromkeys(each.food for each in found) if id]

    @cached_property
    def spelling(self) -> "Spelling":
        from cookpub.foods.spelling import Spelling

        return Spelling(name for code in name_languages() if code != "zh" for name in self._listed(code))

    @cached_property
    def _reader(self) -> "Reader":
        # Imported here because most names in a pantry stand in the table as they are.
        from cookpub.foods.mentions import Reader

        return Reader(self._names, self.get)


@cache
def _package_foods() -> Foods:
    return Foods(package_rows())


@lru_cache(maxsize=4)
def foods_with(own_text: str) -> Foods:
    from hashlib import sha256

    from cookpub.foods.own_foods import laid_over_package

    return Foods(*laid_over_package(own_text), edition=sha256(own_text.encode()).hexdigest())


def load_foods(workspace: Workspace | None = None) -> Foods:
    """The package's foods, with the workspace's own foods and aliases laid over them."""
    if workspace and (workspace.root / OWN_FOODS).exists():
        return foods_with(read_text(workspace.inside(OWN_FOODS), OWN_FOODS))
    return _package_foods()
