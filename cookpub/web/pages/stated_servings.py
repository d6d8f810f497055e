"""Where a text says how many it serves, so that a scaled page gives one figure throughout."""

import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from cookpub.language.declension import Noun
from cookpub.quantities import units
from cookpub.recipes.scaling.writing import Edit
from cookpub.web.pages.scaling_plan import forms_of
from cookpub.web.pages.wording import Wording

_COUNT = re.compile(r"\d{1,3}(?:[.,]\d)?|[一二两三四五六七八九十]{1,3}|\b[^\W\d_]{3,8}\b")
_UPPER = re.compile(r" ?(?:[-–—~至到]|to|a[zž]|or) ?(\d{1,3})")
_NOUN = re.compile(r" (osob[yu]?|porc[eií]|servings?|portions?|person|people)\b")
_PEOPLE = Noun("osoba", "osoby", "osob", "osoby")
_LONGEST = 400


class Statement(NamedTuple):
    figures: list[tuple[int, int, Fraction]]
    noun: tuple[int, int, str] | None

    def spans(self) -> list[tuple[int, int]]:
        return [(start, end) for start, end, _ in self.figures] + ([self.noun[:2]] if self.noun else [])

    def edits(self, factor: Fraction, t: Wording) -> Iterator[Edit]:
        if factor != 1:
            for start, end, value in self.figures:
                yield start, end, t.number(float(round(value * factor, 2)))
            yield from self._noun_after(self.figures[-1][2] * factor)

    def as_json(self) -> dict[str, Any]:
        return {
            "figures": [[(start, end), str(value)] for start, end, value in self.figures],
            "words": [[(start, end), forms] for start, end, forms in forms_of(self._noun_after)],
        }

    def _noun_after(self, count: Fraction) -> Iterator[Edit]:
        if self.noun:
            start, end, word = self.noun
            if word.startswith("osob"):
                yield start, end, _PEOPLE.after(count, "accusative")
            elif word in ("person", "people"):
                yield start, end, "people" if count > 1 else "person"
            else:
                yield start, end, units.inflect(word, word, count, word.startswith("porc"))


def statement_in(line: str, read: Callable[[str], Fraction | None], offset: int = 0) -> Statement | None:
    """The count is the word that `read` goes by: with another in its place, it reads that one."""
    if not (servings := read(line)):
        return None
    other = 96 if servings == 97 else 97
    for count in _COUNT.finditer(line, 0, _LONGEST):
        if read(f"{line[: count.start()]}{other}{line[count.end() :]}") == other:
            figures = [(offset + count.start(), offset + count.end(), servings)]
            if upper := _UPPER.match(line, count.end()):
                figures.append((offset + upper.start(1), offset + upper.end(), Fraction(upper[1])))
            noun = _NOUN.match(line, (upper or count).end())
            return Statement(
                figures, (offset + noun.start(1), offset + noun.end(), noun[1]) if noun else None
            )
    return None
