"""What amounts.js needs to scale a recipe as `show` does: each amount's place, value, style and word forms.

The script reads no text and knows no unit or grammar. It multiplies, rounds, and picks a form.
"""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from cookpub.quantities.numbers import SIGN_OF
from cookpub.recipes.reading.scalable import Amount, Part, Passage, counted_words
from cookpub.recipes.scaling.writing import (
    TOLERANCE,
    Edit,
    Style,
    figures_of,
    smaller_units,
    style_of,
    unit_words,
    word_for,
)

Span = tuple[int, int]
Json = dict[str, Any]
# One number of each kind that a word tells apart. formAfter() in amounts.js has the same order.
COUNTS = (Fraction(1, 2), Fraction(3, 2), Fraction(1), Fraction(2), Fraction(5))


def forms_of(words_after: Callable[[Fraction], Iterable[Edit]]) -> Iterator[tuple[int, int, list[str]]]:
    """The place of each word, and its form after each of COUNTS."""
    for word in zip(*map(words_after, COUNTS), strict=True):
        yield word[0][0], word[0][1], [form for _, _, form in word]


class ScalingPlan:
    def __init__(self, passages: Iterable[Passage]) -> None:
        # Every stretch of the body that some factor may rewrite.
        self.spans: list[Span] = []
        self._styles: dict[Style, int] = {}
        self._parts = [self._part(passage, part) for passage in passages for part in passage.parts or ()]

    def as_json(self) -> Json:
        styles = [{name: value for name, value in style._asdict().items() if value} for style in self._styles]
        return {"parts": self._parts, "styles": styles, "signs": SIGN_OF, "tolerance": str(TOLERANCE)}

    def _part(self, passage: Passage, part: Part) -> Json:
        def place(start: int, end: int) -> Span | None:
            if span := passage.in_body(part.start + start, part.start + end):
                self.spans.append(span)
            return span

        planned: Json = {"amounts": [self._amount(part, amount, place) for amount in part.amounts]}
        if packs := part.packs:
            planned["packs"] = {
                "at": place(packs.start, packs.end),
                "number": str(packs.number),
                "parts": 1 + packs.may_be_halved,
                "weight": str(packs.weight),
                "style": self._style("", packs.unit, part),
                "after": packs.after_weight,
            }
        return planned

    def _amount(self, part: Part, amount: Amount, place: Callable[[int, int], Span | None]) -> Json:
        text, language, measure, case = part.text, part.language, amount.measure, amount.case
        if amount.is_one_pack:
            return {"one_pack": place(measure.start, measure.start), "plain": self._style("", None, part)}
        words = forms_of(partial(unit_words, text, measure, language, case))
        planned: Json = {
            "figures": [[place(start, end), str(value)] for value, start, end in measure.figures],
            "range": [str(each) for each in (measure.quantity, measure.quantity_max) if each],
            "style": self._style(figures_of(text, measure), measure.unit, part),
            "plain": self._style("", measure.unit, part),
            "words": [[place(start, end), forms] for start, end, forms in words],
        }
        if measure.quantity_max and len(measure.figures) == 1:
            planned["most"] = str(measure.quantity_max)
        if smaller := list(smaller_units(text, measure, language)):
            planned["at"] = place(measure.start, measure.end)
            planned["smaller"] = [
                [times, self._style("", unit, part), [word_for(unit, language, case, n) for n in COUNTS]]
                for unit, times in smaller
            ]
        if amount.needs_times:
            planned["times"] = place(measure.end, measure.end)
        if amount.is_a_count:
            names = forms_of(partial(counted_words, part, amount))
            planned["names"] = [[place(start, end), forms] for start, end, forms in names]
            planned["is_czech"] = language == "cs"
        return planned

    def _style(self, old: str, unit: str | None, part: Part) -> int:
        return self._styles.setdefault(style_of(old, unit, part.language), len(self._styles))
