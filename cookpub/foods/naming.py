"""Finding the food that a Czech, English or Chinese name means."""

import re
from bisect import bisect_left
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from cookpub.foods.table import LANGUAGES, Row, listed
from cookpub.language.folding import fold, tidy
from cookpub.language.patterns import pattern
from cookpub.language.stems import czech_stem, english_stem, irregular_forms

# Latin, Greek and Cyrillic letters make words; any other letter stands alone, as Han characters must.
_TOKEN = pattern(r"[a-z\u00f8-\u052f]+|\d+|[^\W_]|[/+&]")
_BRACKETED = pattern(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = pattern(r"[,;:、。()\[\]【】]| [-–—] ")
_ADJECTIVE = pattern(r"(?<=...)ov(?:[yaei]|ou|eho|emu?|ymi?|ych)$")
# The stemmer takes the end of hořčice, zavináč or hummus for a suffix in some cases and not in others.
_WHOLE_BASE = pattern(r"(.{2,}(?:ic|ac|us|sc)|.+lc)(?:[eiuy]|emi?|ech|iho|ich|im)?")
_ALTERNATIVES = frozenset(listed("or nebo ci / 或"))
_JOINS = _ALTERNATIVES | frozenset(listed("and with for in to plus & + a s se na do v ve k ke pro 和 与 及"))
_WITHOUT = frozenset(listed("without no bez od misto 无"))
_NOT_ADJECTIVES = _JOINS | _WITHOUT
# Folded, these would pass for a form of mák, med, sůl, máta and other short names.
_FALSE_FRIENDS = frozenset(
    listed("""make mate mat solo sole mast mass most pore pour role late pecene pecena chips
    misa misy mise misu sobe""")
)
# A food named before one of these is only what the thing is made of, or for: onion jam, rice cooker.
_PRODUCTS = frozenset(
    listed("""powder sauce paste extract essence syrup starch flour oil milk butter jam
    soup dressing seasoning mix liqueur vinegar cooker grater press pan paper maker mill cutter knife
    juice bones gravy rub spread spoon kosti kost srdce koreni omacka omacky polevka polevky
    粉 酱 汁 油 汤 精 露 奶 酒 醋 糖 饼 糕 干 锅 煲 刀 机 器 纸 杯 碗 盘 盆 铲 夹 模 袋 篮 刷 勺""")
)
_SEASONING_FOR = ("调味料", "调味粉", "调料", "腌料")
# Made of something unusual, these are another food: cashew milk is no milk.
_PLAIN_FOODS = frozenset(listed("milk butter wheat-flour pasta cream lettuce water"))
# These name a meat only when no other food follows: vepřové, but vepřová šunka.
_OF_ANIMAL = pattern("veprov|hovezi|kureci|kruti|kachni|teleci|jehneci|kralici|srnci|jeleni|slepici")
# One character is a whole name only beside such as these: 温水 and 葱段, but not 水果.
_HAN_QUALIFIERS = frozenset(
    "的新鲜大小中老嫩生熟冷热温凉冰冻纯净食用切碎末片丝段块丁粒条花泥蓉量适少许约半一两个根只把份克各数青白"
)

_LONGEST_ENDING = 3
# Stems that some of their words do not start like.
_IRREGULAR_STARTS = {"vej": ("vaj",), "sul": ("sol",), "hou": ("hub",)}


def is_han(word: str) -> bool:
    return "\u3040" <= word[:1] <= "\u9fff"


def _tokens(folded: str) -> list[str]:
    return _TOKEN.findall(folded)


@lru_cache(maxsize=50_000)
def form_of(word: str, language: str) -> str:
    """What a word's inflected forms share. Czech adjectives stay apart from their nouns."""
    if not word.isascii() or word in _FALSE_FRIENDS or language == "zh":
        return word
    if language == "en":
        # The stem would also join pepper with peppered, and oil with oiled.
        return english_stem(word) + ("-" if word.removesuffix("s").endswith(("ed", "ing")) else "")
    if word.endswith("eci"):  # kuřecí must stem like kuřecího
        return word[:-1]
    if (base := _WHOLE_BASE.fullmatch(word)) and word not in irregular_forms():
        return base[1]
    return czech_stem(word) + ("-" if _ADJECTIVE.search(word) else "")


def _is_inflected(word: str, name: str, language: str) -> bool:
    """Whether a word differs from a name by an ending alone. Stems also join zmrzlý with zmrzlina."""
    if word == name or word in irregular_forms():
        return True
    if language == "en":
        return word.endswith("s") or name.endswith("s")
    return word.startswith(name[: -1 if len(name) < 5 else -2])


class Name(NamedTuple):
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
        self._listed: dict[str, dict[str, str]] = {}
        self._folded: dict[str, tuple[list[str], list[tuple[int, str]]]] = {}
        self._starting: dict[tuple[str, str], list[Name]] = {}

    def id_of(self, name: str, language: str | None) -> str | None:
        order: tuple[str, ...] = ("en", "cs", "zh") if language == "en" else LANGUAGES
        if name.isascii() or not any(map(is_han, name)):  # Then the Chinese names need not be prepared.
            order = order[:2]
        # Most names in a pantry stand in the table as they are, and need no stemming.
        if listed_id := next(filter(None, (self._as_listed(code).get(name) for code in order)), None):
            return listed_id
        return next(filter(None, (self._choose(_tokens(part), order) for part in _parts(name))), None)

    def id_as_listed(self, name: str) -> str | None:
        return self._as_listed(LANGUAGES[0]).get(name) or self._as_listed(LANGUAGES[1]).get(name)

    def is_in_a_remark(self, name: str, id: str) -> bool:
        """Whether only a remark names the food: "rub (best on pork)". "Gothaj (salám)" says what it is."""
        folded = fold(name)
        own, asides = _BRACKETED.sub(" ", folded), _BRACKETED.findall(folded)
        if not asides or not any(map(str.isalpha, own)) or self.id_of(own, None):
            return False
        if any(name in self._as_listed(code) for code in LANGUAGES):
            return False
        aside = _tokens(asides[0])
        is_a_gloss = any(
            (one.id, one.start, one.end) == (id, 0, len(aside)) for one in self._find(aside, LANGUAGES)
        )
        return not (is_a_gloss and _PRODUCTS.isdisjoint(_tokens(own)))

    def _as_listed(self, language: str) -> dict[str, str]:
        if language not in self._listed:
            rows = reversed(self._rows)
            self._listed[language] = {
                name: row["id"] for row in rows for name in row[language].split("|") if name
            }
        return self._listed[language]

    def _sorted(self, language: str) -> tuple[list[str], list[tuple[int, str]]]:
        """Folded names, alone and with their rows' places. Only the few that may match are stemmed."""
        if language not in self._folded:
            cells = fold("\n".join(row[language] for row in self._rows)).split("\n")
            names = [(place, name) for place, cell in enumerate(cells) for name in cell.split("|")]
            if language == "cs":  # mouka hladká
                pairs = ((name.split(" "), place) for place, name in names if name.count(" ") == 1)
                names += [
                    (place, f"{second} {first}")
                    for (first, second), place in pairs
                    if first not in _NOT_ADJECTIVES
                ]
            names.sort(key=itemgetter(1))
            self._folded[language] = list(map(itemgetter(1), names)), names
        return self._folded[language]

    def starting(self, word: str, language: str) -> list[Name]:
        """The names whose first word is a form of this folded word, earlier rows first."""
        found = self._starting.get((word, language))
        if found is None:
            form, found = form_of(word, language), []
            for place, name in self._near(word, form, language):
                words = [name] if name.isascii() and name.isalpha() else _tokens(name)
                if not words or form_of(words[0], language) != form:
                    continue
                if len(words) > 1 or _is_inflected(word, words[0], language):
                    found.append(
                        Name(words, [form_of(each, language) for each in words], self._rows[place]["id"])
                    )
            self._starting[word, language] = found
        return found

    def _near(self, word: str, form: str, language: str) -> list[tuple[int, str]]:
        """The names whose first word starts like this one, and is not longer by more than an ending."""
        names, placed = self._sorted(language)
        length = max(2, len(form.rstrip("-")) - 1)  # a stem may differ from its word in its last letter
        longest = 100 if language == "zh" else len(word) + _LONGEST_ENDING
        near = set()
        for start in {word[:length], form[:length], *_IRREGULAR_STARTS.get(form[:3], ())}:
            first = bisect_left(names, start)
            if first == len(names) or not names[first].startswith(start):
                continue
            for place, name in placed[first : bisect_left(names, start + "\uffff", first)]:
                if len(name) <= longest or not name[: longest + 1].isalpha():
                    near.add((place, name))
        return sorted(near)

    def _find(self, words: list[str], languages: tuple[str, ...]) -> list[_Found]:
        """Every name among the words that is not part of a longer one."""
        found: dict[tuple[int, int], _Found] = {}
        exact: dict[tuple[int, int], _Found] = {}
        for language in languages:
            forms = [form_of(word, language) for word in words]
            for start, word in enumerate(words):
                for name in self.starting(word, language):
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
    if "".join(words[one.end : one.end + 3]).startswith(_SEASONING_FOR):
        return False
    if one.id == "any-meat":  # lobster meat
        return len(found) == 1
    if one.end - one.start > 1:
        return True
    if one.language == "zh":
        beside = (word for word in (before, after) if is_han(word))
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
    if any(map(is_han, words)):
        return "".join(words)
    return " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word
