"""A line with its measures and its small words found, so that no later step has to search for them."""

from typing import NamedTuple

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.tokens import folded_tokens, token_places
from cookpub.language.vocabulary import Words
from cookpub.quantities.measures import Measure, measures
from cookpub.recipes.reading.line.fixed_numbers import mask_fixed
from cookpub.recipes.reading.markup import hide_markup

# A longer line is prose, and stays as written.
MAX_LINE = 400
# What may stand before a number and leave it the same amount.
HEDGES = ("about", "bound")

_WORDS = Words(
    "lines", "joins.or", "joins.and", "joins.plus", "joins.about", "measures.of", "numbers.article"
)
_SIGNS = {
    "+": "plus",
    "&": "and",
    "/": "or",
    "~": "about",
    "≈": "about",
    "@": "of one",
    "à": "of one",
    "á": "of one",
}
_SIGN = pattern(r"[+&~≈@]|(?<=\s)/(?=\s)|\b[àá](?![^\W\d])")


class Cue(NamedTuple):
    """A word or phrase that has a meaning in language/*/lines.txt or joins.txt."""

    start: int
    end: int
    meaning: str


class Stretch(NamedTuple):
    """A line, or a part of one. The places of its cues and measures count in its own text."""

    start: int
    written: str
    # Of the same length, with markup hidden and with stand-ins for the numbers that are no amounts.
    text: str
    cues: list[Cue]
    measures: list[Measure]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def part(self, start: int, end: int) -> "Stretch":
        cues = [Cue(a - start, b - start, meaning) for a, b, meaning in self.cues if start <= a and b <= end]
        inside = [_moved(each, -start) for each in self.measures if start <= each.start and each.end <= end]
        return Stretch(self.start + start, self.written[start:end], self.text[start:end], cues, inside)

    def measure_from(self, position: int) -> Measure | None:
        for measure in self.measures:
            if measure.start >= position:
                return measure
        return None

    def cue_in(self, start: int, end: int, *meanings: str) -> Cue | None:
        """The first that starts between two places."""
        for cue in self.cues:
            if cue.meaning in meanings and start <= cue.start < end:
                return cue
        return None

    def has(self, *meanings: str) -> Cue | None:
        for cue in self.cues:
            if cue.meaning in meanings:
                return cue
        return None

    def cue_after(self, position: int, *meanings: str) -> Cue | None:
        """The longest that comes next, with only spaces before it."""
        for cue in self.cues:
            if cue.meaning in meanings and cue.start >= position:
                return None if self.text[position : cue.start].strip() else cue
        return None

    def cue_before(self, position: int, *meanings: str) -> Cue | None:
        """The longest that came last, with only spaces after it."""
        for cue in self.cues:
            if cue.meaning in meanings and cue.end <= position and not self.text[cue.end : position].strip():
                return cue
        return None

    def past(self, position: int, *meanings: str) -> int:
        """The place after any run of such words."""
        while self.cues and (cue := self.cue_after(position, *meanings)):
            position = cue.end
        return position

    def lead_in(self, measure: Measure) -> int:
        """Where the words before a measure end, not counting "about" and the like."""
        position = measure.start
        while cue := self.cue_before(position, *HEDGES):
            position = cue.start
        return len(self.text[:position].rstrip())


def scanned(line: str) -> Stretch:
    """A tab in the line stands for the border between two cells."""
    if len(line) > MAX_LINE:
        return Stretch(0, line, line, [], [])
    shown = hide_markup(line)
    text = mask_fixed(shown)
    found = list(measures(text))
    # The "or" of "2 or 3" belongs to its measure.
    cues = _cues(shown)
    for start, end, *_ in found if cues else ():
        cues = [cue for cue in cues if cue.start < start or cue.end > end]
    return Stretch(0, line, text, cues, found)


def may_start_a_cue(word: str) -> bool:
    return _WORDS.may_start(fold(word))


def _cues(text: str) -> list[Cue]:
    """From left to right, and the longer of two that start together first."""
    phrases = _WORDS.among(folded_tokens(text))
    if not phrases and not _SIGN.search(text):
        return []
    places = token_places(text)
    cues = [Cue(*sign.span(), _SIGNS[sign[0]]) for sign in _SIGN.finditer(text)]
    for first, last, meaning in phrases:
        start, end = places[first][0], places[last - 1][1]
        if text[start:end] not in _SIGNS:  # "à" is not "a".
            cues.append(Cue(start, end + (text[end : end + 1] == "."), meaning))
    return sorted(cues, key=lambda cue: (cue.start, -cue.end)) if len(cues) > 1 else cues


def _moved(measure: Measure, by: int) -> Measure:
    if not by:
        return measure
    return measure._replace(
        start=measure.start + by,
        end=measure.end + by,
        figures=tuple([each._replace(start=each.start + by, end=each.end + by) for each in measure.figures]),
        unit_words=tuple([(start + by, end + by) for start, end in measure.unit_words]),
    )
