"""What amounts.js needs to scale a recipe as `show` does: each amount's slots, value, style and word forms.

A slot is a stretch of the page that some factor rewrites. The script reads no text and knows no unit or
grammar. It multiplies, rounds, and picks a form.
"""

from collections.abc import Iterable
from typing import Any

from cookpub.language.spans import Span
from cookpub.quantities.numbers import SIGN_OF
from cookpub.recipes.scaling.writing import Style, style_of, style_of_weight
from cookpub.recipes.values import Passage, Scalable

Json = dict[str, Any]


class ScalingPlan:
    def __init__(self, passages: Iterable[Passage]) -> None:
        # Each slot's text as it is written.
        self.written: list[str] = []
        # Each passage, with the numbers of its slots by their places in it.
        self.slots: list[tuple[Passage, dict[Span, int]]] = []
        self._styles: dict[Style, int] = {}
        self._amounts: list[Json] = []
        for passage in passages:
            self.slots.append((passage, {}))
            self._amounts += [self._amount(passage.text, amount) for amount in passage.amounts]

    def as_json(self) -> Json:
        styles = [self._style_as_json(style) for style in self._styles]
        uses_signs = any(style.signs for style in self._styles)
        return {"amounts": self._amounts, "styles": styles, "signs": SIGN_OF if uses_signs else {}}

    def _amount(self, text: str, amount: Scalable) -> Json:
        style = style_of(text, amount)
        digits = [
            [self._slot(place), str(value), *((before, after) if before or after else ())]
            for place, value, before, after in amount.digits
        ]
        planned: Json = {"digits": digits, "style": self._number_of(style)}
        if amount.is_range:
            planned["is_range"] = True
        if amount.restates:
            planned["restates"] = amount.restates
        if words := [word for word in (amount.unit_word, *amount.other_words) if word and word.forms]:
            planned["words"] = [(self._slot(word.place), word.forms) for word in words]
        if amount.unit_word and style.smaller:
            planned["unit_word"] = self._slot(amount.unit_word.place)
        if packs := amount.packs:
            planned["packs"] = {
                "parts": 1 + packs.may_be_halved,
                "weight": str(packs.weight.value),
                "style": self._number_of(style_of_weight(amount)),
                "after": packs.after,
                "replaced": list(map(self._slot, packs.replaced)),
            }
        return planned

    def _slot(self, place: Span) -> int:
        passage, slots = self.slots[-1]
        if place not in slots:
            slots[place] = len(self.written)
            self.written.append(passage.text[place[0] : place[1]])
        return slots[place]

    def _number_of(self, style: Style) -> int:
        if style not in self._styles and style.smaller:
            self._number_of(style.smaller[1])
        return self._styles.setdefault(style, len(self._styles))

    def _style_as_json(self, style: Style) -> Json:
        described = {name: value for name, value in style._asdict().items() if value}
        if style.smaller:
            described["smaller"] = style.smaller[0]._asdict() | {"style": self._styles[style.smaller[1]]}
        return described | {"rounding": style.rounding._asdict()}
