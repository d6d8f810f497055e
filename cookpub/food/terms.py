"""Cutting text into words, and finding the names of foods and the telling phrases among them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cookpub.food.hints import DISH, phrase_rows, root_of
from cookpub.food.naming import Names, form_of, is_han
from cookpub.food.plain_words import is_listed, is_plain
from cookpub.food.table import LANGUAGES, Food, listed
from cookpub.text.folding import fold
from cookpub.text.patterns import pattern

FOOD, ROOT = "food", "root"
_TOKEN = pattern(r"[a-zß-öø-\u052f]+|\d+|[^\W_]|[,;:()\[\]/+&=，、；：（）【】。–—\t]|(?<= )-(?= )")
_ADJECTIVE = pattern(r"(.{3,}?)(?:ov|n|sk)(?:[yaei]|ou|[ei]ho|[ei]mu?|[yi]mi?|[yi]ch)$")
_IN_BOTH_LANGUAGES = frozenset(listed("pasta masa port pate sole hera kola rama soda bran hing salat"))
_MOST_WORDS = 100_000


class _Entry(NamedTuple):
    words: list[str]
    forms: list[str]
    language: int
    kind: str
    food: Food | None
    allergens: frozenset[str]


class Word(NamedTuple):
    folded: str
    forms: tuple[str, ...]  # by language
    is_plain: bool
    # What it names alone, and the longer names that it starts, by the form of their second word.
    alone: tuple[_Entry, ...]
    longer: dict[str, list[_Entry]]


_END = Word("", ("", "", ""), True, (), {})


class Term(NamedTuple):
    start: int
    end: int
    kind: str
    food: Food | None
    allergens: frozenset[str]  # of a dish, or that something is free from


@cache
def _phrases() -> Names:
    return Names(phrase_rows())


class Lexicon(dict[str, Word]):
    """The words of texts in one language, each looked up once."""

    def __init__(self, names: Names, get: Callable[[str], Food | None], language: str | None) -> None:
        self._names, self._get, self._language = names, get, language

    def words(self, text: str) -> list[Word]:
        return list(map(self.__getitem__, _TOKEN.findall(text.lower())))

    def __missing__(self, word: str) -> Word:
        if len(self) > _MOST_WORDS:
            self.clear()
        folded = fold(word)
        if not folded.isalpha():
            self[word] = Word(folded, (folded,) * 3, True, (), {})
            return self[word]
        alone: list[_Entry] = []
        longer: dict[str, list[_Entry]] = {}
        for entry in self._entries(word, folded):
            if len(entry.words) > 1:
                longer.setdefault(entry.forms[1], []).append(entry)
            else:
                alone.append(entry)
        alone.sort(key=lambda entry: entry.words != [folded])
        if not any(entry.kind != FOOD or (entry.food and entry.food.is_checked) for entry in alone):
            alone += self._derived(word, folded)
        forms = tuple(form_of(folded, language) for language in LANGUAGES)
        self[word] = Word(folded, forms, is_plain(word, folded), tuple(alone), longer)
        return self[word]

    def _entries(self, word: str, folded: str) -> list[_Entry]:
        entries = []
        languages = ("zh",) if is_han(word) else ("en", "cs") if self._language == "en" else ("cs", "en")
        for language in (*languages, "zh") if folded == "xo" else languages:
            is_foreign = self._language in ("cs", "en") and language not in (self._language, "zh")
            is_foreign = is_foreign and (word.isascii() or language == "en")
            if is_foreign and not word.isascii():
                continue
            for names in (self._names, _phrases()):
                for words, forms, id in names.starting(folded, language):
                    if len(words) == 1 and not _is_the_name(folded, words[0], is_foreign):
                        continue
                    kind, *allergens = id.split() if names is _phrases() else (FOOD,)
                    food = self._get(id) if kind == FOOD else None
                    entries.append(
                        _Entry(words, forms, LANGUAGES.index(language), kind, food, frozenset(allergens))
                    )
        return entries

    def _derived(self, word: str, folded: str) -> list[_Entry]:
        """The food of an adjective such as jahodový, or of a word that merely holds its name."""
        adjective = _ADJECTIVE.match(folded)
        if word.startswith("sýrov"):  # without its accent it means raw
            id: str | None = "cheese"
        elif is_listed(folded):
            return []
        elif not (id := root_of(folded)) and adjective and folded[adjective.end(1)] == "o":
            nouns = (name for end in ("", "a") for name in self._names.starting(adjective[1] + end, "cs"))
            id = next((name.id for name in nouns if len(name.words) == 1), None)
        food = self._get(id or "")
        kind = FOOD if adjective or word.endswith(("ed", "í", "ího", "ích", "ím")) else ROOT
        return [_Entry([folded], [folded], 0, kind, food, frozenset())] if food else []


def _is_the_name(folded: str, name: str, is_foreign: bool) -> bool:
    """Whether a word that stems like a name is that name: crisp is not crisps, and Czech ale is no beer."""
    if is_foreign:
        is_clear = len(folded) > 3 and folded not in _IN_BOTH_LANGUAGES and not is_listed(folded)
        return is_clear and folded in (name, name + "s")
    return folded == name or not is_listed(folded)


def terms_in(words: list[Word]) -> list[Term]:
    """The longest name or phrase at each place, from left to right."""
    terms: list[Term] = []
    reached = 0
    starts = [
        place
        for place, (word, following) in enumerate(zip(words, [*words[1:], _END], strict=False))
        if word.alone or following.forms[0] in word.longer or following.forms[1] in word.longer
    ]
    for start in starts:
        if start < reached:
            continue
        word = words[start]
        entries = (*_longer(words, start), *word.alone) if word.longer else word.alone
        for entry in entries:
            end = start + len(entry.words)
            terms.append(Term(start, end, entry.kind, entry.food, entry.allergens))
            # An own food of unknown make must not hide what its name tells.
            if not entry.food or entry.food.is_checked:
                reached = end
                break
    return terms


def _longer(words: list[Word], start: int) -> list[_Entry]:
    if start + 1 == len(words):
        return []
    longer, following = words[start].longer, words[start + 1].forms
    fitting = [
        entry
        for form in (following[:1] if following[0] == following[1] else following[:2])
        for entry in longer.get(form, ())
        if entry.forms == [word.forms[entry.language] for word in words[start : start + len(entry.forms)]]
    ]
    if len(fitting) > 1:
        fitting.sort(key=lambda entry: (-len(entry.words), entry.kind == DISH))
    return fitting
