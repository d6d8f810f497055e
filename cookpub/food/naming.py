"""Finding the food that a Czech, English or Chinese name means."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from cookpub.food.table import LANGUAGES, Row, listed
from cookpub.text.folding import fold, tidy
from cookpub.text.stems import czech_stem, english_stem

# Latin, Greek and Cyrillic letters make words; any other letter stands alone, as Han characters must.
_TOKEN = re.compile(r"[a-z\u00f8-\u052f]+|\d+|[^\W_]|[/+&]")
_BRACKETED = re.compile(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = re.compile(r"[,;:、。()\[\]【】]| [-–—] ")
_ADJECTIVE = re.compile(r"(?<=...)ov(?:[yaei]|ou|eho|emu?|ymi?|ych)$")
_ALTERNATIVES = frozenset(listed("or nebo ci / 或"))
_JOINS = _ALTERNATIVES | frozenset(listed("and with for in to plus & + a s se na do v ve k ke pro 和 与 及"))
_WITHOUT = frozenset(listed("without no bez od misto 无"))
# Folded, these would pass for a form of mák, med, sůl, máta and other short names.
_FALSE_FRIENDS = frozenset(
    listed("make mate mat solo sole mast mass most pore pour role late pecene pecena chips")
)
# A food named before one of these is only what the thing is made of, or for: onion jam, rice cooker.
_PRODUCTS = frozenset(
    listed("""powder sauce paste extract essence syrup starch flour oil milk butter jam
    soup dressing seasoning mix liqueur vinegar cooker grater press pan paper maker mill cutter knife
    juice bones gravy rub spread spoon kosti kost srdce koreni omacka omacky polevka polevky
    粉 酱 汁 油 汤 精 露 奶 酒 醋 糖 饼 糕 干 锅 煲 刀 机 器 纸 杯 碗 盘 盆 铲 夹 模 袋 篮 刷 勺""")
)
# Made of something unusual, these are another food: cashew milk is no milk.
_PLAIN_FOODS = frozenset(listed("milk butter wheat-flour pasta cream lettuce water"))
# These name a meat only when no other food follows: vepřové, but vepřová šunka.
_OF_ANIMAL = re.compile("veprov|hovezi|kureci|kruti|kachni|teleci|jehneci|kralici|srnci|jeleni|slepici")
# One character is a whole name only beside such as these: 温水 and 葱段, but not 水果.
_HAN_QUALIFIERS = frozenset(
    "的新鲜大小中老嫩生熟冷热温凉冰冻纯净食用切碎末片丝段块丁粒条花泥蓉量适少许约半一两个根只把份克各数青白"
)


def _is_han(word: str) -> bool:
    return "\u3040" <= word[:1] <= "\u9fff"


def _tokens(folded: str) -> list[str]:
    return _TOKEN.findall(folded)


@lru_cache(maxsize=50_000)
def _form(word: str, language: str) -> str:
    """What a word's inflected forms share. Czech adjectives stay apart from their nouns."""
    if not word.isascii() or word in _FALSE_FRIENDS or language == "zh":
        return word
    if language == "en":
        # The stem would also join pepper with peppered, and oil with oiled.
        return english_stem(word) + ("-" if word.endswith(("ed", "ing")) else "")
    if word.endswith(("eci", "ici")):  # kuřecí must stem like kuřecího
        return word[:-1]
    return czech_stem(word) + ("-" if _ADJECTIVE.search(word) else "")


class _Name(NamedTuple):
    words: list[str]
    forms: list[str]
    id: str


class _Found(NamedTuple):
    start: int
    end: int
    language: str
    id: str


class Names:
    """The names in some rows. Of two rows with the same name, the earlier wins."""

    def __init__(self, rows: list[Row]) -> None:
        self._rows = rows
        self._indexes: dict[tuple[str, str], dict[str, list[_Name]]] = {}

    def id_of(self, name: str, language: str | None) -> str | None:
        order = ("en", "cs", "zh") if language == "en" else LANGUAGES
        # Most names in a pantry stand in the table as they are, and need no stemming.
        if listed_id := next(filter(None, (self._as_listed[code].get(name) for code in order)), None):
            return listed_id
        return next(filter(None, (self._choose(_tokens(part), order) for part in _parts(name))), None)

    @cached_property
    def _as_listed(self) -> dict[str, dict[str, str]]:
        rows = self._rows[::-1]
        return {
            code: {name: row["id"] for row in rows for name in row[code].split("|") if name}
            for code in LANGUAGES
        }

    @cached_property
    def _buckets(self) -> dict[tuple[str, str], list[tuple[str, str]]]:
        """Names by language and first letters, so that only the few that could match are stemmed."""
        buckets: dict[tuple[str, str], list[tuple[str, str]]] = {}
        for language in LANGUAGES:
            cells = fold("\n".join(row[language] for row in self._rows)).split("\n")
            width = 1 if language == "zh" else 2
            for row, cell in zip(self._rows, cells, strict=True):
                for name in cell.split("|"):
                    buckets.setdefault((language, name[:width]), []).append((name, row["id"]))
                    if language == "cs" and name.count(" ") == 1:  # mouka hladká
                        name = " ".join(reversed(name.split(" ")))
                        buckets.setdefault((language, name[:width]), []).append((name, row["id"]))
        return buckets

    def _index(self, language: str, start: str) -> dict[str, list[_Name]]:
        if (language, start) not in self._indexes:
            index: dict[str, list[_Name]] = {}
            for name, id in self._buckets.get((language, start), ()):
                if words := _tokens(name):
                    forms = [_form(word, language) for word in words]
                    index.setdefault(forms[0], []).append(_Name(words, forms, id))
            self._indexes[language, start] = index
        return self._indexes[language, start]

    def _find(self, words: list[str], languages: tuple[str, ...]) -> list[_Found]:
        """Every name among the words that is not part of a longer one."""
        found: dict[tuple[int, int], _Found] = {}
        exact: dict[tuple[int, int], _Found] = {}
        for language in languages:
            forms = [_form(word, language) for word in words]
            width = 1 if language == "zh" else 2
            for start, (word, form) in enumerate(zip(words, forms, strict=True)):
                for letters in dict.fromkeys((word[:width], form[:width])):
                    for name in self._index(language, letters).get(form, ()):
                        end = start + len(name.words)
                        if forms[start:end] == name.forms:
                            into = exact if words[start:end] == name.words else found
                            into.setdefault((start, end), _Found(start, end, language, name.id))
        found |= exact  # pork is no form of pórek, nor celery of celer
        return [
            one
            for one in found.values()
            if not any(a <= one.start and one.end <= b and b - a > one.end - one.start for a, b in found)
        ]

    def _choose(self, words: list[str], languages: tuple[str, ...]) -> str | None:
        found = self._find(words, languages)
        named = {place for one in found for place in range(one.start, one.end)}
        joins = [place for place, word in enumerate(words) if word in _JOINS and place not in named]
        if joins and joins[0] and words[joins[0]] in _ALTERNATIVES and len(words) > joins[0] + 2:
            # "chicken or beef stock" shares its last word.
            shared = [*words[: joins[0]], words[(*joins, len(words))[1] - 1]]
            for one in self._find(shared, languages):
                if one.start < joins[0] < one.end and one.language != "zh":
                    return one.id
        meant = [one for one in found if _is_meant(one, words, found)]

        def rank(one: _Found) -> tuple[int, int, int]:
            clause = sum(place < one.start for place in joins)
            return clause, one.start - one.end, one.start if one.language == "cs" else -one.start

        return min(meant, key=rank).id if meant else None


def _is_meant(one: _Found, words: list[str], found: list[_Found]) -> bool:
    """Whether a name stands for its food here, rather than describing something else."""
    before = words[one.start - 1] if one.start else ""
    after = words[one.end] if one.end < len(words) else ""
    if before in _WITHOUT or after == "free" or after in _PRODUCTS:
        return False
    if one.end - one.start > 1:
        return True
    if one.language == "zh":
        beside = (word for word in (before, after) if _is_han(word))
        return all(word in _HAN_QUALIFIERS or word in _JOINS for word in beside)
    if _OF_ANIMAL.match(words[one.start]):
        return all(other.start != one.end for other in found)
    if one.id in _PLAIN_FOODS:
        made_of = any(other.end == one.start and other.id != one.id for other in found)
        return not (made_of or _ADJECTIVE.search(before))
    return True


def _parts(name: str) -> list[str]:
    """The name proper, then whatever follows a comma or stands in brackets."""
    folded = fold(name[:200]).partition("=")[0]  # 盐量 = 猪肉斤数 * 6 克 is about salt
    parts = _PAUSE.split(_BRACKETED.sub(" ", folded) + "".join(_BRACKETED.findall(folded)))
    return [part for part in parts if part.strip()] or [""]


def unknown_key(name: str) -> str:
    """What the forms of a name share when no food has it."""
    words = _tokens(_parts(name)[0]) or _tokens(fold(name))
    if any(map(_is_han, words)):
        return "".join(words)
    return " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word
