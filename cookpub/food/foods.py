"""The foods table, and finding the food that a Czech, English or Chinese name means."""

import csv
import io
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from cookpub.errors import BadFile
from cookpub.store.files import read_text
from cookpub.store.workspace import Workspace
from cookpub.text.folding import fold, tidy
from cookpub.text.language import HAN
from cookpub.text.stems import czech_stem, english_stem


def _listed(words: str) -> tuple[str, ...]:
    return tuple(words.split())


OWN_FOODS = "cook/foods.csv"
LANGUAGES = ("cs", "en", "zh")
ZONES = ("cold", "frozen", "ambient")
GROUPS = _listed(
    "vegetables fruit animal soy grains tubers dairy oil legumes nuts seasoning sweets drinks tea other"
)
KINDS = _listed("""leafy cabbage root fruiting pod stem mushroom seaweed aromatic pickle fruit
    citrus-seasoning dried-fruit egg fish seafood poultry pork beef other-meat cured-meat offal tofu soy-milk
    dry-soy rice pasta bread porridge whole-grain flour dumpling tuber milk yogurt fresh-cheese cheese cream
    oil solid-fat pulse nut seed herb spice condiment baking stock sweet water drink alcohol tea other""")
COLUMNS = _listed("""id cs en zh group kind parent long_cycle raw dry kitchens words piece_g density zone
    cold_days frozen_days ambient_days kcal fibre usda foodkeeper""")

Row = dict[str, str]


class Food(NamedTuple):
    id: str
    names: dict[str, tuple[str, ...]]
    group: str
    kind: str
    parent: str | None  # a more general food that this one can stand in for
    long_cycle: bool
    raw: bool
    kitchens: frozenset[str]
    words: frozenset[str]
    piece_g: Fraction | None
    density: Fraction | None  # g/ml
    keeps: dict[str, int]  # days unopened, by zone
    zone: str
    kcal: float | None  # per 100 g, like fibre
    fibre: float | None
    dry: bool
    usda: str | None
    foodkeeper: str | None

    def name(self, language: str) -> str:
        """The everyday name, in another language if this one has none."""
        known = (self.names.get(code) for code in (language, "en", *LANGUAGES))
        return next((names[0] for names in known if names), self.id)

    def __hash__(self) -> int:
        return hash(self.id)


def _food(row: Row) -> Food:
    return Food(
        id=row["id"],
        names={code: tuple(filter(None, row[code].split("|"))) for code in LANGUAGES},
        group=row["group"] or "other",
        kind=row["kind"] or "other",
        parent=row["parent"] or None,
        long_cycle=row["long_cycle"] == "1",
        raw=row["raw"] == "1",
        kitchens=frozenset(row["kitchens"].split()),
        words=frozenset(row["words"].split()),
        piece_g=Fraction(row["piece_g"]) if row["piece_g"] else None,
        density=Fraction(row["density"]) if row["density"] else None,
        keeps={zone: int(row[f"{zone}_days"]) for zone in ZONES if row[f"{zone}_days"]},
        zone=row["zone"] or "ambient",
        kcal=float(row["kcal"]) if row["kcal"] else None,
        fibre=float(row["fibre"]) if row["fibre"] else None,
        dry=row["dry"] == "1",
        usda=row["usda"] or None,
        foodkeeper=row["foodkeeper"] or None,
    )


_TOKEN = re.compile(rf"[{HAN}]|[^\W\d_{HAN}]+|\d+|[/+&]")
_HAN = re.compile(f"[{HAN}]")
_BRACKETED = re.compile(r"[(\[【][^()\[\]【】]*[)\]】]?")
_PAUSE = re.compile(r"[,;:、。()\[\]【】]| [-–—] ")
_ADJECTIVE = re.compile(r"(?<=...)ov(?:[yaei]|ou|eho|emu?|ymi?|ych)$")
_ALTERNATIVES = frozenset(_listed("or nebo ci / 或"))
_JOINS = _ALTERNATIVES | frozenset(_listed("and with for in to plus & + a s se na do v ve k ke pro 和 与 及"))
_WITHOUT = frozenset(_listed("without no bez od misto 无"))
# Folded, these would pass for a form of mák, med, sůl, máta and other short names.
_FALSE_FRIENDS = frozenset(
    _listed("make mate mat solo sole mast mass most pore pour role late pecene pecena chips")
)
# A food named before one of these is only what the thing is made of, or for: onion jam, rice cooker.
_PRODUCTS = frozenset(
    _listed("""powder sauce paste extract essence syrup starch flour oil milk butter jam
    soup dressing seasoning mix liqueur vinegar cooker grater press pan paper maker mill cutter knife
    juice bones gravy rub spread spoon kosti kost srdce koreni omacka omacky polevka polevky
    粉 酱 汁 油 汤 精 露 奶 酒 醋 糖 饼 糕 干 锅 煲 刀 机 器 纸 杯 碗 盘 盆 铲 夹 模 袋 篮 刷 勺""")
)
# Made of something unusual, these are another food: cashew milk is no milk.
_PLAIN_FOODS = frozenset(_listed("milk butter wheat-flour pasta cream lettuce water"))
# These name a meat only when no other food follows: vepřové, but vepřová šunka.
_OF_ANIMAL = re.compile("veprov|hovezi|kureci|kruti|kachni|teleci|jehneci|kralici|srnci|jeleni|slepici")
# One character is a whole name only beside such as these: 温水 and 葱段, but not 水果.
_HAN_QUALIFIERS = frozenset(
    "的新鲜大小中老嫩生熟冷热温凉冰冻纯净食用切碎末片丝段块丁粒条花泥蓉量适少许约半一两个根只把份克各数青白"
)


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


class Foods:
    def __init__(self, rows: dict[str, Row], own: tuple[Row, ...] = ()) -> None:
        self._rows = rows
        self._own = own
        self._foods: dict[str, Food] = {}
        self._indexes: dict[tuple[str, str], dict[str, list[_Name]]] = {}
        self._matches: dict[tuple[str, str | None], Food | None] = {}

    def __iter__(self) -> Iterator[Food]:
        return filter(None, map(self.get, self._rows))

    def __len__(self) -> int:
        return len(self._rows)

    def get(self, id: str) -> Food | None:
        if id not in self._foods and id in self._rows:
            self._foods[id] = _food(self._rows[id])
        return self._foods.get(id)

    def key(self, name: str, language: str | None = None) -> str:
        """What two names of one food share: its id or, for an unknown food, their stems."""
        if food := self.match(name, language):
            return food.id
        words = _tokens(_parts(name)[0]) or _tokens(fold(name))
        if any(map(_HAN.match, words)):
            return "".join(words)
        key = " ".join(sorted(_unknown_stem(word) for word in words)) or fold(tidy(name))
        return f"{key}?" if key in self._rows else key

    def match(self, name: str, language: str | None = None) -> Food | None:
        """The food named. The text's `language` settles a word such as paprika; Czech is the default."""
        if (name, language) not in self._matches:
            order = ("en", "cs", "zh") if language == "en" else LANGUAGES
            found = (self._choose(_tokens(part), order) for part in _parts(name))
            self._matches[name, language] = self.get(next(filter(None, found), ""))
        return self._matches[name, language]

    @cached_property
    def _buckets(self) -> dict[tuple[str, str], list[tuple[str, str]]]:
        """Names by language and first letters, so that only the few that could match are stemmed."""
        buckets: dict[tuple[str, str], list[tuple[str, str]]] = {}
        rows = [*self._own, *self._rows.values()]
        for language in LANGUAGES:
            cells = fold("\n".join(row[language] for row in rows)).split("\n")
            width = 1 if language == "zh" else 2
            for row, cell in zip(rows, cells, strict=True):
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
        beside = (word for word in (before, after) if _HAN.match(word))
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


def _unknown_stem(word: str) -> str:
    # The language is unknown: Czech stemming leaves the English plural, so that goes first.
    singular = re.sub(r"(?<=...)(?:ies|es|s)$", "", word)
    return czech_stem(singular) if singular.isascii() else word


_CHOICES = {"group": GROUPS, "kind": KINDS, "zone": ZONES}
_FLAGS = dict.fromkeys(_listed("1 yes true ano pravda"), "1") | dict.fromkeys(
    _listed("0 no false ne nepravda"), "0"
)


def _clean_cell(column: str, cell: str) -> str:
    """A cell as the package table would have it, or a ValueError that says what it should be."""
    if column in LANGUAGES:
        return "|".join(filter(None, map(str.strip, cell.split("|"))))
    if column in ("id", "parent"):
        return "-".join(fold(cell).split())
    if column in ("kitchens", "words"):
        return re.sub("[|,;]", " ", cell.lower())
    if column in _CHOICES:
        if cell.lower() not in _CHOICES[column]:
            raise ValueError(f"one of {', '.join(_CHOICES[column])}")
        return cell.lower()
    if column in ("long_cycle", "raw", "dry"):
        if cell.lower() not in _FLAGS:
            raise ValueError("1 or 0")
        return _FLAGS[cell.lower()]
    number = cell.replace(" ", "").replace(",", ".")
    if column.endswith("_days"):
        if not (days := re.fullmatch(r"([0-9]{1,5})(?:\.00?)?", number)):
            raise ValueError("a whole number of days")
        return days[1]
    if column in ("piece_g", "density", "kcal", "fibre"):
        if not re.fullmatch(r"[0-9]{1,6}(?:\.[0-9]{1,20})?", number):
            raise ValueError("a number such as 12.5, with no unit")
        if column in ("piece_g", "density") and not float(number):
            raise ValueError("more than 0")
        return number
    return cell


def _own_rows(text: str) -> Iterator[tuple[int, Row]]:
    """The workspace's rows with their line numbers, holding only the cells that are filled in."""
    delimiter = ";" if ";" in text.lstrip().partition("\n")[0] else ","
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    try:
        lines = [(reader.line_num, [tidy(cell) for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadFile(OWN_FOODS, reader.line_num, f"is not CSV: {error}. Check the quotes.") from error
    lines = [(line, cells) for line, cells in lines if any(cells)]
    if not lines:
        return
    header = [cell.lower() for cell in lines[0][1]]
    named = [column for column in header if column]
    if "id" not in named or len(set(named) & set(COLUMNS)) < len(named):
        problem = f"the first row must name id and any of these, once each: {', '.join(COLUMNS[1:])}."
        raise BadFile(OWN_FOODS, lines[0][0], problem)
    for line, cells in lines[1:]:
        row = {column: cell for column, cell in zip(header, cells, strict=False) if column and cell}
        if len(row) < sum(map(bool, cells)):
            problem = "has a cell under no column. Put quotes round a cell that holds a comma."
            raise BadFile(OWN_FOODS, line, problem)
        for column, cell in row.items():
            try:
                row[column] = _clean_cell(column, cell)
            except ValueError as error:
                raise BadFile(OWN_FOODS, line, f'{column} is "{cell}", but must be {error}.') from error
        if not row.get("id"):
            raise BadFile(OWN_FOODS, line, "has no id. Give the food one, such as goat-milk.")
        yield line, row


@cache
def _package_rows() -> dict[str, Row]:
    with Path(__file__).with_name("foods.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


@lru_cache(maxsize=4)
def _foods_with(own_text: str) -> Foods:
    rows = dict(_package_rows())
    own = list(_own_rows(own_text))
    blank = dict.fromkeys(COLUMNS, "")
    for _, row in own:
        if row["id"] not in rows and not any(map(row.get, LANGUAGES)):
            row["cs"] = row["en"] = row["id"].replace("-", " ")
        known = rows.get(row["id"], blank)
        names = {code: f"{known[code]}|{row.get(code, '')}".strip("|") for code in LANGUAGES}
        rows[row["id"]] = known | row | names
    for line, row in own:
        seen, parent = {row["id"]}, row.get("parent", "")
        while parent:
            if parent in seen or parent not in rows:
                problem = "leads round in a circle" if parent in seen else "is not the id of a food"
                raise BadFile(OWN_FOODS, line, f'the parent "{parent}" {problem}.')
            seen.add(parent)
            parent = rows[parent]["parent"]
    return Foods(rows, tuple(blank | row for _, row in own))


def load_foods(workspace: Workspace | None = None) -> Foods:
    """The package's foods, with the workspace's own foods and aliases laid over them."""
    if workspace and (workspace.root / OWN_FOODS).exists():
        return _foods_with(read_text(workspace.inside(OWN_FOODS), OWN_FOODS))
    return _foods_with("")
