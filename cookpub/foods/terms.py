"""Cutting text into words, and finding the names of foods and the telling phrases among them."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from cookpub.foods.cue_words import cue_of
from cookpub.foods.hints import DISH, phrase_rows, root_of
from cookpub.foods.naming import Names, form_of, is_han
from cookpub.foods.plain_words import is_listed, is_plain
from cookpub.foods.table import LANGUAGES, Food, listed
from cookpub.language.folding import fold
from cookpub.language.memo import Memo
from cookpub.language.patterns import pattern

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


# These two are no named tuples: a method has hundreds, and slots are quicker to fill and to read.
class Word:
    __slots__ = ("alone", "cue", "folded", "forms", "is_plain", "longer")

    def __init__(self, folded: str, forms: tuple[str, ...], is_plain: bool) -> None:
        self.folded, self.is_plain, self.cue = folded, is_plain, cue_of(folded)
        self.forms = forms  # by language
        # What it names alone, and the longer names that it starts, by the form of their second word.
        self.alone: tuple[_Entry, ...] = ()
        self.longer: dict[str, list[_Entry]] | None = None


class Term:
    __slots__ = ("allergens", "end", "food", "kind", "start")

    def __init__(self, start: int, end: int, kind: str, food: Food | None, allergens: frozenset[str]) -> None:
        self.start = start
        self.end = end
        self.kind = kind
        self.food = food
        self.allergens = allergens  # of a dish, or that something is free from

    def at(self, place: int) -> "Term":
        """As if one word there stood for it."""
        return Term(place, place + 1, self.kind, self.food, self.allergens)


@cache
def _phrases() -> Names:
    return Names(phrase_rows())


class Lexicon:
    """The words of texts in one language, each looked up once."""

    def __init__(self, names: Names, get: Callable[[str], Food | None], language: str | None) -> None:
        self._names, self._get, self._language = names, get, language
        self._known = Memo(self._look_up, _MOST_WORDS)

    def words(self, text: str) -> list[Word]:
        return list(map(self._known.__getitem__, _TOKEN.findall(text.lower())))

    def _look_up(self, word: str) -> Word:
        folded = fold(word)
        if not folded.isalpha():
            return Word(folded, (folded,) * 3, True)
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
        forms = (form_of(folded, "cs"), form_of(folded, "en"), folded)
        found = Word(folded, forms, is_plain(word, folded))
        found.alone, found.longer = tuple(alone), longer or None
        return found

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
    last = len(words) - 1
    for start, word in enumerate(words):
        entries: Sequence[_Entry] = word.alone
        if (longer := word.longer) and reached <= start < last:
            following = words[start + 1].forms
            if following[0] in longer or following[1] in longer:
                entries = [*_longer(words, start, longer), *entries]
        if not entries or start < reached:
            continue
        for name, _, _, kind, food, allergens in entries:
            end = start + len(name)
            terms.append(Term(start, end, kind, food, allergens))
            # An own food of unknown make must not hide what its name tells.
            if not food or food.is_checked:
                reached = end
                break
    return terms


def _longer(words: list[Word], start: int, longer: dict[str, list[_Entry]]) -> list[_Entry]:
    following, fitting = words[start + 1].forms, []
    for form in following[:1] if following[0] == following[1] else following[:2]:
        for entry in longer.get(form, ()):
            forms, language = entry.forms, entry.language
            end = start + len(forms)
            # The last word rules out most names, and is all that is left to compare of a name of two.
            if end > len(words) or words[end - 1].forms[language] != forms[-1]:
                continue
            if len(forms) == 2 or forms == [word.forms[language] for word in words[start:end]]:
                fitting.append(entry)
    if len(fitting) > 1:
        fitting.sort(key=lambda entry: (-len(entry.words), entry.kind == DISH))
    return fitting
