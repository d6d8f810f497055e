"""From a measure to what scaling needs of it: the places to rewrite, and the forms of the words there."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from cookpub.language.declension import Case, after_count, counted_noun
from cookpub.language.patterns import pattern
from cookpub.language.spans import HIDDEN, Span
from cookpub.language.vocabulary import words
from cookpub.quantities import units
from cookpub.quantities.measures import Measure, unit_at
from cookpub.recipes.values import COUNTS, Digits, Scalable, Word

_MARKUP = pattern(r"[*_`\[\]<>|\\\t\n]")
_HAN = pattern("[\u3040-\u9fff]")
_NAME = pattern(r"(?:\s++[^\W\d]++){0,6}+")
_WORD = pattern(r"\w+")
_LAST_NOUN = pattern(r"[\sA-Za-z-]*?\b([a-z]++)(?=\s*+(?:$|[,(]|<joins.or>|<scaling.for>))")
# After an abbreviation, and not at the end of a sentence.
_FULL_STOP = pattern(r"\.(?=\s*+[a-zà-ž(,])")
# More than this is a weight without its unit.
_MOST_COUNTED = 50
_GONE = ("",) * len(COUNTS)


class Stretch(NamedTuple):
    """Some of a passage's text, in which measures have their places."""

    written: str
    # The same with its markup hidden.
    visible: str
    # What to add to a place in it, for the place in the passage.
    shift: int
    is_czech: bool

    def place(self, start: int, end: int) -> Span:
        return start + self.shift, end + self.shift

    def has_markup(self, start: int, end: int) -> bool:
        """The border of a cell and a line break count too."""
        visible = self.visible[start:end]
        return not visible.isprintable() and bool("\t" in visible or _MARKUP.search(self.written, start, end))


def scalable(stretch: Stretch, measure: Measure, case: Case, is_a_count: bool = True) -> Scalable | None:
    """None where markup splits a number. `is_a_count` says that a bare number counts the name after it."""
    figures = measure.figures
    if any(stretch.has_markup(each.start, each.end) for each in figures):
        return None
    if measure.unit and not measure.unit_words:  # With no food after it, "1 loaf" is read as a name.
        measure = measure._replace(unit_words=unit_at(stretch.visible, figures[-1].end)[1])
    language = language_of(stretch, measure)
    first = figures[0]
    digits = [
        Digits(stretch.place(first.start, first.end), first.value, "", " " * (first.start == first.end))
    ]
    others: list[Word] = []
    is_range = False
    for value, start, end in figures[1:]:
        if not value:  # "a půl" and 半, which the first figure includes
            others.append(Word(stretch.place(start, end), _GONE))
        elif measure.quantity_max and not stretch.has_markup(first.end, start):
            between = stretch.visible[first.end : start].replace(HIDDEN, "")
            digits, is_range = [digits[0], Digits(stretch.place(first.end, end), value, between)], True
        else:
            digits.append(Digits(stretch.place(start, end), value))
    if measure.quantity_max and len(figures) == 1:  # "5/6 bay leaves", 两三
        low = Digits(stretch.place(first.start, first.start + 1), first.value)
        high = Digits(stretch.place(first.start + 1, first.end), measure.quantity_max, "-")
        digits, is_range = [low, high], True
    is_bare = is_a_count and not measure.unit
    if is_bare and digits[-1].value == (measure.quantity_max or measure.quantity) <= _MOST_COUNTED:
        others += _counted_words(stretch, measure, language, case)
    unit_word = _unit_word(stretch, measure, language, case) if measure.unit_words else None
    return Scalable(tuple(digits), is_range, measure.unit, language, case, unit_word, tuple(others))


def language_of(stretch: Stretch, measure: Measure) -> str:
    """A line may be Czech in a recipe that is not."""
    text = stretch.visible
    if stretch.is_czech:
        return "cs"
    if not text.isascii() and _HAN.search(text):
        return "zh"
    if measure.unit_words:
        return "cs" if units.is_czech_unit(text[slice(*measure.unit_words[-1])]) else "en"
    following = text[measure.end : measure.end + 40].split()[:2]
    is_czech = any(counted_noun(word) and word not in words("scaling.borrowed") for word in following)
    return "cs" if is_czech else "en"


def _unit_word(stretch: Stretch, measure: Measure, language: str, case: Case) -> Word:
    start, end = measure.unit_words[-1]
    if len(measure.unit_words) > 1 and not stretch.has_markup(measure.unit_words[0][0], start):
        start = measure.unit_words[0][0]
    written = stretch.visible[start:end].replace(HIDDEN, "")
    # A number is put before "Špetka", which then no longer opens the line.
    phrase = written[0].lower() + written[1:] if start == measure.start and written[1:].islower() else written
    # "3-inch piece"
    is_an_adjective = stretch.visible[max(0, start - 2) : start].rstrip()[-1:] in ("-", "–")
    above, below = measure.quantity.as_integer_ratio()
    old = (above >= below) + (above > below)
    forms = () if is_an_adjective else _unit_forms(phrase, old, language == "cs", case)
    is_abbreviated = not forms and _FULL_STOP.match(stretch.visible, end)
    return Word(stretch.place(start, end + bool(is_abbreviated)), forms)


@lru_cache(maxsize=4096)
def _unit_forms(phrase: str, old: int, is_czech: bool, case: Case) -> tuple[str, ...]:
    """`old` stands for the count that the phrase followed: a part, one or several."""
    unit_word = _WORD.findall(phrase)[-1] if phrase[-1].isalpha() else phrase
    case = units.case_of(unit_word, Fraction(old), case)

    def after(count: Fraction) -> str:
        return _WORD.sub(lambda word: units.inflect(word[0], unit_word, count, is_czech, case), phrase)

    forms = tuple(map(after, COUNTS))
    return () if set(forms) == {phrase} else forms


def _counted_words(stretch: Stretch, measure: Measure, language: str, case: Case) -> Iterator[Word]:
    text = stretch.visible
    if language == "cs" and (name := _NAME.match(text, measure.end)):
        found = list(_WORD.finditer(text, *name.span()))
        forms = _name_forms(tuple([word[0] for word in found]), measure.quantity, case)
        yield from (Word(stretch.place(*word.span()), each) for word, each in zip(found, forms, strict=False))
    elif (noun := _LAST_NOUN.match(text, measure.end)) and noun[1] in _plurals():
        yield Word(stretch.place(*noun.span(1)), _plurals()[noun[1]])


@lru_cache(maxsize=4096)
def _name_forms(name: tuple[str, ...], old: Fraction, case: Case) -> list[tuple[str, ...]]:
    lower = [word.lower() for word in name]
    by_word = zip(*(after_count(lower, old, count, case) for count in COUNTS), strict=True)
    return [
        tuple(map(str.capitalize, forms)) if word.istitle() else forms
        for word, forms in zip(name, by_word, strict=False)
    ]


@cache
def _plurals() -> dict[str, tuple[str, ...]]:
    pairs = [row.split("/") for row in words("scaling.counted")]
    return {word: tuple(pair[count > 1] for count in COUNTS) for pair in pairs for word in pair}
