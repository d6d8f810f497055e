"""Reading a recipe as it was taught: finding each teaching's words, and putting its lines in their place."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from cookpub.foods.catalogue import Foods
from cookpub.language.folding import tidy
from cookpub.language.spans import HIDDEN, Span
from cookpub.quantities.measures import measure_in_words, measures
from cookpub.recipes.reading.line.ingredients import ingredients_in
from cookpub.recipes.reading.markup import bare_words, hide_markup
from cookpub.recipes.reading.outline import Outline
from cookpub.recipes.reading.passages.of_lines import line_passage
from cookpub.recipes.teachings import Spot, Teachings, same_words
from cookpub.recipes.values import Doubt, Ingredient, Item, Passage, Taught

# Han script has no spaces, so any place in it may start or end some words.
_LETTER = r"[^\W_\u3040-\u9fff]"
# How far before some words a number may start that counts them.
_LONGEST_AMOUNT = 30


class Lesson(NamedTuple):
    """A teaching that holds, at one place."""

    taught: Taught
    ingredients: list[Ingredient]


class Lessons:
    def __init__(
        self,
        teachings: Teachings,
        title: str,
        outline: Outline,
        items: Sequence[Item],
        foods: Foods,
        language: str | None,
        is_czech: bool,
    ) -> None:
        self._foods, self._language, self._is_czech = foods, language, is_czech
        self.of_items: dict[Item, Lesson] = {}
        self.others: list[Lesson] = []
        self.stale: list[Doubt] = []
        # Every place of the taught words outside the list.
        self.in_text: list[Span] = []
        for words, lines in teachings.in_list.items():
            own = [item for item in items if same_words(item.text) == same_words(words)]
            self.of_items |= {item: self._lesson(item, lines) for item in own}
            self.stale += [] if own else [Doubt("stale", words)]
        found = places_in_text(teachings.in_text, outline, items)
        for words, places in sorted(found.items(), key=lambda each: each[1][:1]):
            if not places and _is_in_title(words, title):
                self.others.append(self._lesson(Item(words, 1, ()), teachings.in_text[words]))
                continue
            if not places:
                # Its food may still be in the text, under other words that nothing reads.
                self.stale.append(Doubt("stale", words, is_unchecked=bool(teachings.in_text[words])))
                continue
            start, end = places[0]
            item = Item(outline.body[start:end], outline.body.count("\n", 0, start) + 1, (places[0],))
            self.others.append(self._lesson(item, teachings.in_text[words]))
            self.in_text += places
        self.others += [self._lesson(Item("", 1, ()), [line]) for line in teachings.also]

    def __iter__(self) -> Iterator[Lesson]:
        return iter((*self.of_items.values(), *self.others))

    def among(self, lines: Iterable[tuple[Item, list[Ingredient]]]) -> tuple[Ingredient, ...]:
        """The recipe's ingredients, given each line of its list as the reader takes it."""
        listed = (self.of_items[item].ingredients if item in self.of_items else own for item, own in lines)
        return tuple(chain(*listed, *(each.ingredients for each in self.others)))

    def _lesson(self, item: Item, lines: list[str]) -> Lesson:
        passages, ingredients = [], []
        for line in lines:
            plain = Item(line, item.line, (), item.group)
            found = ingredients_in(plain, self._foods, self._language)
            passage = line_passage(plain, hide_markup(line), found, self._is_czech)
            passages.append(passage or Passage(line, (), ()))
            ingredients += [each._replace(doubt=_doubt_left(each, tidy(item.text) or line)) for each in found]
        return Lesson(Taught(item.text, item.places, tuple(passages)), ingredients)


def _doubt_left(line: Ingredient, words: str) -> Doubt | None:
    """Taught with no amount, it needs none. But its food may have been forgotten since, or typed by hand."""
    if not line.doubt or (line.doubt.kind == "amount" and not line.not_scaled):
        return None
    return line.doubt._replace(text=words)


def places_in_text(
    all_words: Iterable[str], outline: Outline, items: Sequence[Item]
) -> dict[str, list[Span]]:
    """Where each stands outside the list, as whole words. No two share a place, and the longer has it."""
    taken = [place for item in items for place in item.places]
    found: dict[str, list[Span]] = {}
    for words in sorted(all_words, key=len, reverse=True):
        free = [place for place in _occurrences(words, outline) if not overlaps([place], taken)]
        found[words] = free
        taken += free
    # Once "cibule" has become "3 cibule", it no longer means what was taught.
    return {
        words: [place for place in places if _amount_before(place, outline, taken) is None]
        for words, places in found.items()
    }


def overlaps(places: Iterable[Span], others: Sequence[Span]) -> bool:
    return any(start < last and first < end for start, end in places for first, last in others)


def _occurrences(words: str, outline: Outline) -> Iterator[Span]:
    for found in _as_whole_words(words).finditer(outline.body):
        if outline.text[found.start() : found.end()].strip(f"{HIDDEN} \n"):  # Not in a comment or an address.
            yield found.span()


def _is_in_title(words: str, title: str) -> bool:
    return bool(words and _as_whole_words(words).search(title))


def _as_whole_words(words: str) -> re.Pattern[str]:
    before = f"(?<!{_LETTER})" if re.match(_LETTER, words) else ""
    after = f"(?!{_LETTER})" if re.match(_LETTER, words[-1]) else ""
    spaced = r"[\s*_]+".join(map(re.escape, words.split()))  # Also where a word of them is in bold.
    return re.compile(before + spaced + after, re.IGNORECASE)


def _amount_before(place: Span, outline: Outline, taken: Sequence[Span] = ()) -> int | None:
    """Where an amount starts that runs up to a place, or into it."""
    start, end = place
    first = max(start - _LONGEST_AMOUNT, outline.body.rfind("\n", 0, start) + 1)
    first = max([first, *(last for _, last in taken if last <= start)])
    text = outline.text[first:end].replace(HIDDEN, " ")
    worded = (measure_in_words(text, word.start()) for word in re.finditer(r"(?<=\s)\w|^\w", text))
    for measure in sorted(filter(None, (*measures(text), *worded)), key=lambda each: each.start):
        opening = text[measure.start : measure.end]
        # In Czech "a" is "and", and in English it says no more than the words after it.
        if measure.start < start - first and not text[measure.end : start - first].strip() and opening != "a":
            return first + measure.start
    return None


def spots_of(words: str, title: str, outline: Outline, items: Sequence[Item]) -> list[Spot]:
    """A whole line of the list comes first, then a part of one, then the text, and last the title."""
    wanted = same_words(re.sub(r"^\s*[-*+•]\s+", "", words))
    for item in items:
        if wanted in (same_words(item.text), same_words(bare_words(item.text))):
            return [Spot(True, tidy(item.text))]
    in_items: dict[str, Spot] = {}
    places = list(_occurrences(wanted, outline)) if wanted else []
    for item in items:
        whole = tidy(item.text)
        if overlaps(item.places, places) and (at := whole.lower().find(wanted)) >= 0:
            in_items.setdefault(same_words(whole), Spot(True, whole, whole[:at], whole[at + len(wanted) :]))
    if not places and _is_in_title(wanted, title):
        return [Spot(False, tidy(words))]
    if in_items or not places:
        return list(in_items.values())
    bare = (place for place in places if _amount_before(place, outline) is None)
    start, end = next(bare, places[0])
    counted = _amount_before((start, end), outline)
    first = start if counted is None else counted
    return [Spot(False, tidy(outline.body[first:end]), outline.body[first:start])]


def with_taught_amounts(passages: Sequence[Passage], lessons: Lessons) -> tuple[Passage, ...]:
    """Taught words scale where they stand only if the reader finds the taught amounts in them."""
    kept = list(passages)
    for taught, _ in lessons:
        own = [each for each in kept if overlaps(each.places, taught.places)]
        if not taught.places or _figures(own) == _figures(taught.lines) != []:
            continue
        kept = [each for each in kept if each not in own]
        if own or _figures(taught.lines):
            kept.append(Passage(taught.words, taught.places, ()))
    return tuple(kept)


def _figures(passages: Iterable[Passage]) -> list[tuple[object, ...]]:
    amounts = (amount for passage in passages for amount in passage.amounts)
    return [(amount.unit, *(each.value for each in amount.digits)) for amount in amounts]
