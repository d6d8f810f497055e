"""Some of something: what stock items, shopping items, purchases and a recipe's needs have in common."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Protocol, TypeVar

from cookpub.errors import CookpubError
from cookpub.food.amounts import Amount, as_number
from cookpub.food.foods import Food, Foods
from cookpub.food.ingredients import Ingredient, read_line
from cookpub.food.units import unit_named
from cookpub.pantry.json_file import Json
from cookpub.text.folding import fold, tidy
from cookpub.text.stems import czech_stem, english_stem
from cookpub.text.terms import searchable, words


@dataclass(frozen=True)
class Goods:
    name: str
    amount: Amount | None
    food: Food | None
    # Equal for the same thing in any language or inflection.
    key: str

    @classmethod
    def named(cls, name: str, amount: Amount | None, foods: Foods) -> "Goods":
        return cls.of(name, amount, foods.match(name), foods)

    @classmethod
    def of(cls, name: str, amount: Amount | None, food: Food | None, foods: Foods) -> "Goods":
        # To a tea drinker no two teas are the same food.
        key = (
            foods.key(name)
            if not food
            else " ".join(sorted(_stems(name)))
            if food.group == "tea"
            else food.id
        )
        return cls(name, amount, food, key or fold(name))

    @classmethod
    def typed(cls, line: str, foods: Foods) -> "Goods":
        """From an ingredient line such as "0,5 l mléka"."""
        ingredient = read_line(tidy(line), foods)
        if not any(letter.isalpha() for letter in ingredient.name):
            raise CookpubError(
                "bad_item", f'"{line}" names nothing.', 'Write it like "0,5 l mléka" or "2 eggs".'
            )
        # The reader leaves a figure that it cannot take for an amount in the name.
        unread = re.match(r"-?[\d.,/]+ ?(\w+)", ingredient.name) if ingredient.quantity is None else None
        if line.lstrip().startswith("-") or ingredient.quantity == 0 or (unread and unit_named(unread[1])):
            raise CookpubError(
                "bad_item", f'The amount in "{line}" must be above zero, and of a likely size.'
            )
        return cls.needed(ingredient, foods).in_plain_form()

    @classmethod
    def needed(cls, ingredient: Ingredient, foods: Foods) -> "Goods":
        """Of a range it takes the upper end, so that there is enough."""
        value = ingredient.quantity_max or ingredient.quantity
        amount = Amount(value, ingredient.unit or "pcs") if value else None
        return cls.of(ingredient.name, amount, foods.get(ingredient.food or ""), foods)

    @classmethod
    def stored(cls, record: Json, foods: Foods) -> "Goods":
        return cls.named(record["name"], amount_from(record.get("quantity")), foods)

    def in_plain_form(self) -> "Goods":
        """ "mléka" as "mléko": a name that is only an inflected form of the table's own."""
        if not self.food or self.name in (name for names in self.food.names.values() for name in names[:1]):
            return self
        if any(_stems(name) == _stems(self.name) for name in self.food.names.get("en", ())):
            return self
        same = (name for name in self.food.names.get("cs", ()) if _stems(name) == _stems(self.name))
        return replace(self, name=next(same, self.name))

    def as_shopped(self, foods: Foods) -> "Goods":
        """Without a recipe's asides: "garlic, minced" as "garlic"."""
        head = re.split("[,;(，（]", self.name, maxsplit=1)[0].strip()
        is_same = head and Goods.named(head, None, foods).key == self.key
        return (replace(self, name=head) if is_same else self).in_plain_form()

    def with_amount(self, amount: Amount | None) -> "Goods":
        return replace(self, amount=amount)

    def is_related(self, other: "Goods") -> bool:
        """The same thing, or a kind of it: olive oil and oil, but not olive oil and sunflower oil."""
        if self.key == other.key:
            return True
        return bool(self.food and other.food) and (self._parent == other.key or other._parent == self.key)

    @property
    def is_from_the_tap(self) -> bool:
        return bool(self.food and self.food.kind == "water")

    @property
    def _parent(self) -> str | None:
        return self.food.parent if self.food else None

    def as_json(self) -> Json:
        return {"name": self.name, "quantity": amount_json(self.amount)}

    def __str__(self) -> str:
        return f"{self.name} {self.amount}" if self.amount else self.name


class Holding(Protocol):
    @property
    def goods(self) -> Goods: ...
    @property
    def record(self) -> Json: ...


H = TypeVar("H", bound=Holding)


def amount_from(quantity: Json | None) -> Amount | None:
    if not quantity or quantity.get("value") is None:
        return None
    unit = quantity.get("unit") or "pcs"
    return Amount(Fraction(str(quantity["value"])), unit_named(unit) or fold(unit))


def amount_json(amount: Amount | None) -> Json | None:
    return {"value": as_number(amount.value), "unit": amount.unit} if amount else None


def merged(all_goods: Iterable[Goods]) -> list[Goods]:
    """One line for each thing, or one for each kind of unit where those do not add up."""
    lines: dict[str, list[Goods]] = {}
    for goods in all_goods:
        alike = lines.setdefault(goods.key, [])
        for index, line in enumerate(alike):
            total = line.amount.plus(goods.amount, line.food) if line.amount and goods.amount else None
            if total or not (line.amount and goods.amount):
                alike[index] = line.with_amount(total or line.amount or goods.amount)
                break
        else:
            alike.append(goods)
    return [line for alike in lines.values() for line in alike]


def matching(items: Sequence[H], wanted: Goods) -> list[H]:
    """The same thing; failing that, kinds of it."""
    same = [item for item in items if item.goods.key == wanted.key]
    return same or [item for item in items if item.goods.is_related(wanted)]


def pick(items: Sequence[H], id_or_name: str, foods: Foods, where: str) -> H:
    """The one item that an id or a name means."""
    found = (
        [item for item in items if item.record.get("id") == id_or_name]
        or [item for item in items if fold(item.goods.name) == fold(tidy(id_or_name))]
        or [item for item in items if item.goods.key == Goods.named(id_or_name, None, foods).key]
    )
    if not found:
        raise CookpubError("missing", f'There is no "{id_or_name}" {where}.')
    if len(found) > 1:
        listed = "\n".join(f"{item.record.get('id')}  {item.goods}" for item in found)
        raise CookpubError("ambiguous", f'"{id_or_name}" is {where} {len(found)} times. Give an id:', listed)
    return found[0]


def _stems(name: str) -> list[str]:
    return [
        czech_stem(english_stem(word) if word.endswith("s") else word) for word in words(searchable(name))
    ]
