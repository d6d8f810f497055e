"""The matcher of names: each distinct word is looked up once, and knows the names and cues that it starts."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import accumulate, chain
from typing import NamedTuple

from cookpub.foods.table import Food, name_languages
from cookpub.foods.values import Mention
from cookpub.language.endings import is_inflection_of, made_of, whole_base
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.stems import czech_stem, english_stem, irregular_forms
from cookpub.language.tokens import tokens
from cookpub.language.vocabulary import Words, fits, folded_words

# What a name stands for: a food; a word made from a food's name; and the kinds in food_phrases.txt.
FOOD, ROOT, IDIOM, TOOL, FREE, DISH = "food", "root", "idiom", "tool", "free", "dish"
# Any other sign is passed over, so that "hl. mouka" and "all-purpose flour" match however they are typed.
_SIGNS = frozenset(",;:()[]/+&=、【】。–—")
_Entry = tuple[tuple[str, ...], str]
_SIGN_MEANINGS = {"/": (((), "or"),), "&": (((), "and"),), "+": (((), "plus"),)}
_NO_NAMES: "tuple[Sequence[Name], Mapping[str, Sequence[Name]]]" = (), {}
_LONGEST_ENDING = 3
_MOST_WORDS = 100_000


class Sense(NamedTuple):
    kind: str
    food: Food | None
    # Of a dish, `may` has its allergens. Of "gluten-free", it has those that are ruled out.
    mention: Mention

    @classmethod
    def of(cls, food: Food, kind: str = FOOD) -> "Sense":
        return cls(kind, food, Mention(food.id, food.allergens, food.may))


class Name(NamedTuple):
    words: list[str]
    forms: list[str]
    language: str
    sense: Sense
    is_own: bool = False


@lru_cache(maxsize=_MOST_WORDS)
def forms_of(folded: str) -> tuple[str, ...]:
    """What a word shares with its other forms in Czech and in English, and the word itself."""
    if not (folded.isascii() and folded.isalpha()) or folded in folded_words("food_names.only as written"):
        return (folded,)
    # The stems alone would join an adjective with its noun, pepper with peppered, and oil with oiled.
    czech = None if folded in irregular_forms() else whole_base(folded)
    czech = czech or czech_stem(folded) + ("-" if made_of(folded) else "")
    english = english_stem(folded) + ("-" if folded.removesuffix("s").endswith(("ed", "ing")) else "")
    return f"cs {czech}", f"en {english}", folded


def form_of(folded: str, language: str | None) -> str:
    forms = forms_of(folded)
    return forms[0] if language == "cs" or len(forms) == 1 else forms[1] if language == "en" else folded


def _counts(token: str) -> bool:
    return token.isalnum() or token in _SIGNS


class Names:
    """Names in every language. To start quickly, only those that open like a word asked for are stemmed."""

    def __init__(
        self, listed: Callable[[str], list[str]], sense_of: Callable[[int], Sense], own: int = 0
    ) -> None:
        """`listed` gives each row's names in a language, with bars between them. The earlier row wins.

        The first `own` rows are the user's.
        """
        self._own = own
        self._listed, self._sense_of = listed, cache(sense_of)
        self._column, self._by_form, self._named = (
            cache(self._folded),
            cache(self._stemmed),
            cache(self._names),
        )

    def starting(self, folded: str) -> list[Name]:
        """The names whose first word is a form of this one."""
        opening = _opening(folded)
        forms = list(filter(self._by_form(opening).__contains__, forms_of(folded)))
        if not forms:
            return []
        return [name for form in forms for name in self._named(opening, form) if _starts(folded, name)]

    def _folded(self, language: str) -> tuple[str, list[str]]:
        """All of a language's names, and each row's. A bar stands before every name."""
        column = fold("\n".join([f"|{names}" for names in self._listed(language)]))
        return column, column.split("\n")

    def _near(self, start: str, language: str) -> Iterator[tuple[int, str]]:
        """The names that open so, with their rows."""
        column, rows = self._column(language)
        for row in _rows_with(f"|{start}", column):
            yield from ((row, name) for name in rows[row].split("|") if name.startswith(start))
        for row in _rows_with(f" {start}", column) if language == "cs" else ():
            turned = (_turned_round(name) for name in rows[row].split("|") if f" {start}" in name)
            yield from ((row, name) for name in turned if name)

    def _stemmed(self, opening: str) -> dict[str, list[tuple[list[str], str, int]]]:
        irregular = irregular_forms().items() if opening.isascii() else ()
        starts = {opening, *(form for form, base in irregular if base.startswith(opening))}
        found = defaultdict(list)
        for language in name_languages():
            for row, name in sorted({each for start in starts for each in self._near(start, language)}):
                words = list(filter(_counts, tokens(name)))
                if words and irregular_forms().get(words[0], words[0]).startswith(opening):
                    found[form_of(words[0], language)].append((words, language, row))
        return found

    def _names(self, opening: str, form: str) -> list[Name]:
        return [
            Name(
                words,
                [form_of(word, language) for word in words],
                language,
                self._sense_of(row),
                row < self._own,
            )
            for words, language, row in self._by_form(opening)[form]
        ]


def _opening(folded: str) -> str:
    """The letters that all forms of a word open with. Only a stem's last two may change."""
    stem = min(len(form.partition(" ")[2].rstrip("-") or form) for form in forms_of(folded))
    return irregular_forms().get(folded, folded)[: min(max(stem - 2, 2), 4) if folded.isascii() else 2]


def _rows_with(part: str, column: str) -> set[int]:
    return set(accumulate([before.count("\n") for before in column.split(part)[:-1]]))


def _turned_round(name: str) -> str | None:
    """Czech also puts an adjective after its noun: mouka hladká."""
    first, _, second = name.partition(" ")
    is_a_join = any(first in folded_words(f"joins.{meaning}") for meaning in ("without", "with", "for"))
    return None if is_a_join or " " in second else f"{second} {first}"


def _starts(folded: str, name: Name) -> bool:
    """Whether a word is the first of a name that it shares a stem with."""
    first = name.words[0]
    if folded == first:
        return True
    if len(first) > len(folded) + _LONGEST_ENDING:
        return False
    return (
        len(name.words) > 1 or folded in irregular_forms() or is_inflection_of(folded, first, name.language)
    )


class Word:
    __slots__ = ("alone", "cues", "folded", "forms", "longer", "means", "phrases", "seconds", "text")

    def __init__(self, text: str, folded: str, names: list[Name], vocabulary: Words) -> None:
        self.text, self.folded, self.forms = text, folded, forms_of(folded)
        # What it names alone, and the longer names that it starts by the form of their second word.
        self.alone, self.longer = _by_length(folded, names) if names else _NO_NAMES
        # Its meanings in the vocabulary, and the rest of each phrase that it starts.
        self.means, self.phrases = _by_meaning(
            _SIGN_MEANINGS.get(folded) or tuple(vocabulary.starting(folded))
        )
        # What a text's lexicon adds. `seconds` has the forms that may go on with a name or a cue that it
        # starts, and is None if it starts nothing, as most words do.
        self.cues: Collection[str] = ()
        self.seconds: frozenset[str] | None = None


def _by_length(folded: str, names: list[Name]) -> tuple[Sequence[Name], Mapping[str, Sequence[Name]]]:
    alone: list[Name] = []
    longer: dict[str, list[Name]] = {}
    for name in names:
        (longer.setdefault(name.forms[1], []) if len(name.words) > 1 else alone).append(name)
    # The exact spelling comes first: pork is no form of pórek.
    return sorted(alone, key=lambda name: name.words[0] != folded), longer


@cache
def _by_meaning(entries: tuple[_Entry, ...]) -> tuple[frozenset[str], Mapping[str, list[list[str]]]]:
    phrases: dict[str, list[list[str]]] = {}
    for rest, meaning in entries:
        if rest:
            phrases.setdefault(meaning, []).append(list(filter(_is_in_a_phrase, rest)))
    return frozenset(meaning for rest, meaning in entries if not rest), phrases


def _is_in_a_phrase(token: str) -> bool:
    return _counts(token.removesuffix("*"))


class Lexicon:
    """The words of texts in one language. That language's names come first."""

    def __init__(self, names: Names, vocabulary: Words, language: str | None) -> None:
        self.names, self._vocabulary = names, vocabulary
        # In a Chinese text, no language's words in Latin letters are more at home than another's.
        self.language = None if language == "zh" else language
        self._known, self._chunks = Memo(self._look_up, _MOST_WORDS), Memo(self._cut, _MOST_WORDS)

    def words(self, text: str) -> list[Word]:
        if self.language is None:  # It may be Chinese, which has no spaces.
            return self._cut(text)
        return list(chain.from_iterable(map(self._chunks.__getitem__, text.split())))

    def _cut(self, text: str) -> list[Word]:
        return list(filter(None, map(self._known.__getitem__, tokens(text.lower()))))

    def _look_up(self, token: str) -> Word | None:
        folded = fold(token)
        return self.word(token, folded) if _counts(folded) else None

    def word(self, text: str, folded: str) -> Word:
        names = self.names_of(text, folded)
        if len(names) > 1:
            names.sort(key=lambda name: name.language != self.language)
        return Word(text, folded, names, self._vocabulary)

    def names_of(self, text: str, folded: str) -> list[Name]:
        return self.names.starting(folded)


def names_at(words: list[Word], start: int) -> Sequence[Name]:
    """The names that start at a place, the best first."""
    word, fitting = words[start], []
    for form in words[start + 1].forms if start + 1 < len(words) else ():
        for name in word.longer.get(form, ()):
            if len(name.forms) == 2 or _goes_on(words, start, name.forms):
                fitting.append(name)
    if not fitting:
        return word.alone
    if len(fitting) > 1:
        fitting.sort(key=partial(_rank, words, start))
    fitting += word.alone
    return fitting


def _rank(words: list[Word], start: int, name: Name) -> tuple[int, bool, bool]:
    """The longest first, then a food before a dish, then the exact spelling."""
    spelling = [word.folded for word in words[start : start + len(name.words)]]
    return -len(spelling), name.sense.kind == DISH, name.words != spelling


def _goes_on(words: list[Word], start: int, forms: list[str]) -> bool:
    end = start + len(forms)
    if end > len(words) or forms[-1] not in words[end - 1].forms:
        return False
    return len(forms) == 3 or all(forms[at] in words[start + at].forms for at in range(2, len(forms) - 1))


def ends_of(words: list[Word], start: int, meaning: str) -> list[int]:
    """Where each word or phrase of a meaning ends that starts at a place."""
    if not 0 <= start < len(words):
        return []
    ends = [start + 1] if meaning in words[start].means else []
    for rest in words[start].phrases.get(meaning, ()):
        end = start + 1 + len(rest)
        if end > len(words) or not fits(words[end - 1].folded, rest[-1]):
            continue
        if all(map(fits, [word.folded for word in words[start + 1 : end]], rest)):
            ends.append(end)
    return ends
