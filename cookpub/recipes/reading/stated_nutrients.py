"""The nutrients that a recipe itself states, in its header or its text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from cookpub.language.folding import fold
from cookpub.language.patterns import pattern
from cookpub.language.vocabulary import Words
from cookpub.quantities.numbers import parse_number
from cookpub.quantities.units import CHINESE_CODES, CODES
from cookpub.recipes.reading.prose import Prose
from cookpub.recipes.values import StatedNutrients

_KJ_IN_A_KCAL = 4.184
_KEYS = ("kcal", "protein_g", "fat_g", "carbohydrate_g", "fibre_g")
_LONGEST = 400

_NAME = "|".join(f"(?P<{key}><nutrients.{key}>)" for key in _KEYS)
_ENERGY = "<nutrients.in kcal>|<nutrients.in kJ>"
_NUMBER = r"(?<![\d.,/])(?P<number>[1-9]\d?[ ,]\d{3}(?!\d)|\d{1,5}(?:[.,]\d{1,3})?)"
_GRAMS, _MILLILITRES = (
    "|".join(rf"{word}(?![a-z])" for word, code in (CODES | CHINESE_CODES).items() if code == unit)
    for unit in ("g", "ml")
)
_UNIT = f"(?P<unit>{_ENERGY}|{_GRAMS})"
_SERVING = r"(?:(?:<nutrients.per>|<nutrients.one>|\b1) ?(?:[a-z0-9]+ )?|/ ?)<nutrients.serving>"
_HUNDRED = f"100 ?(?:{_GRAMS}|{_MILLILITRES})"

_NAME_FIRST = pattern(
    rf"(?:{_NAME})(?: ?\((?P<heading>{_ENERGY}|g)\))?(?: ?\(?{_SERVING}\)?)?"
    rf"[ :=|~-]*(?:<joins.about> ?)?{_NUMBER} ?{_UNIT}?"
)
_NUMBER_FIRST = pattern(rf"{_NUMBER} ?{_UNIT}(?: (?:<nutrients.filler> )*(?:{_NAME}))?")
_IS_ENERGY, _IS_KJ = pattern(_ENERGY), pattern("<nutrients.in kJ>")
_ANOTHER_FAT = pattern(r"<nutrients.part of the fat> ?<nutrients.fat_g>[ :|]*[\d.,]+ ?g?")
_A_SERVING = pattern(_SERVING)
_NOT_A_SERVING = pattern(rf"(?:<nutrients.per>|[/|(]|^\W*) ?{_HUNDRED}|<nutrients.whole dish>")
_CAPTION = pattern(r"<nutrients.caption>|^\W*<nutrients.per>? ?100 ?\w+\W*$| \| ")
# What opens a line that is about the figures, as against prose or an ingredient that mentions one.
_OPENING = pattern(r"\W*(?:(?:<nutrients.filler>|<joins.about>) ?)?")
_CAPTION_OR_AMOUNT = pattern(rf"<nutrients.caption>|\d[\d ,.]*(?:{_ENERGY})|[\d,.]+ ?g \w+\W*$")
_DISH_ESTIMATE = pattern(
    r"\W*<nutrients.dish estimate><nutrients.kcal>\W*<joins.about>?\s*(\d{1,5}) ?<nutrients.in kcal>"
)
_ANY_FIGURE = pattern(rf"\d ?(?:{_ENERGY})|(?:<nutrients.kcal>|<nutrients.protein_g>)\D{{0,25}}\d")

_IN_A_KEY = Words(*(f"nutrients.{meaning}" for meaning in (*_KEYS, "caption")))
_KEY_FILLER = pattern(
    r"<nutrients.caption>|<nutrients.filler>|<nutrients.per>(?! ?100)|<nutrients.serving>|\bg\b"
)
_SIZE_KEY, _IS_A_HUNDRED = pattern("<nutrients.size>$"), pattern(_HUNDRED)

Figure = tuple[str, float]


def read_nutrients(fields: Mapping[str, str], prose: Prose) -> StatedNutrients:
    """The header wins, and figures for 100 g are passed over."""
    named = prose.lines_with("nutrients.kcal", "nutrients.in kcal", "nutrients.in kJ", "nutrients.protein_g")
    lines = [prose.folded_lines[number - 1][:_LONGEST] for number, _, _ in named]
    estimates = {line: found for line in lines if (found := _DISH_ESTIMATE.match(line))}
    has_figures = any(line not in estimates and _ANY_FIGURE.search(line) for line in lines)
    stated: dict[str, float] = {}
    for key, value in (*_in_header(fields), *(_in_text(prose.folded_lines) if has_figures else ())):
        stated.setdefault(key, value)
    return StatedNutrients(
        per_serving=tuple((key, stated[key]) for key in _KEYS if key in stated),
        kcal_of_dish=next((int(found[1]) for found in estimates.values()), None),
    )


def _in_header(fields: Mapping[str, str]) -> Iterator[Figure]:
    own = {name: fold(text) for key, text in fields.items() if (name := _as_words(key))}
    if any(_SIZE_KEY.search(key) and _IS_A_HUNDRED.match(text) for key, text in own.items()):
        return
    for key, text in own.items():
        name = " ".join(_KEY_FILLER.sub(" ", key).split())
        line = re.sub(r"(?<=.) (kcal|kj)$", r" (\1)", name) + f": {text}"
        if not name:
            yield from _in_text([text])
        elif _NAME_FIRST.match(line) and not _NOT_A_SERVING.search(line):
            yield from _in_line(line)


@lru_cache(maxsize=1024)
def _as_words(key: str) -> str | None:
    """None for a key that is not about nutrients."""
    words = re.sub(r"[._-]", " ", key)
    return words if _IN_A_KEY.meanings_in(words) else None


def _in_text(lines: Sequence[str]) -> list[Figure]:
    # Lines that follow each other are one statement, which tells "tuk 100 g" from a fat content.
    statements: list[list[Figure]] = [[]]
    is_for_a_serving = True
    for line in (line[:_LONGEST] for line in lines if line):
        figures = [] if _DISH_ESTIMATE.match(line) else _in_line(line)
        serving, other = _A_SERVING.search(line), _NOT_A_SERVING.search(line)
        if figures and serving and other:
            clauses = re.split(r"[;(]|[,.] ", line)
            statements[-1] += _in_line(next((clause for clause in clauses if serving[0] in clause), ""))
        elif figures and (serving or (is_for_a_serving and not other and _is_a_statement(line))):
            statements[-1] += figures
        elif figures:
            is_for_a_serving = is_for_a_serving and not (other and _is_a_statement(line))
        elif serving or line.startswith("#") or (other and _CAPTION.search(line)):
            # A caption speaks for the lines under it. Of a table's two columns, the first is read.
            is_for_a_serving = not other or bool(serving and serving.start() < other.start())
            statements.append([])
    whole = (found for found in statements if "kcal" in dict(found) or len(dict(found)) > 2)
    return [figure for found in whole for figure in found]


def _is_a_statement(line: str) -> bool:
    start = opening.end() if (opening := _OPENING.match(line)) else 0
    return bool(_CAPTION_OR_AMOUNT.match(line, start) or _NAME_FIRST.match(line, start))


def _in_line(line: str) -> list[Figure]:
    line = _ANOTHER_FAT.sub("", line)
    name_first, number_first = list(_NAME_FIRST.finditer(line)), list(_NUMBER_FIRST.finditer(line))
    energy = [match for match in number_first if _IS_ENERGY.fullmatch(match["unit"])]
    named = [match for match in number_first if match not in energy and any(match[key] for key in _KEYS)]
    # In "20 g protein 12 g fat" each name follows its number, and in "protein 20 g fat 12 g" it leads.
    grams_named_first = [match for match in name_first if not match["kcal"]]
    if named and not (grams_named_first and grams_named_first[0].start() < named[0].start()):
        matches = number_first
    else:
        units = {match.end("unit") for match in energy}
        matches = energy + [match for match in name_first if match.end("kcal") not in units]
    figures = [figure for match in matches if (figure := _figure(match))]
    # Where both are given, kcal come before what is worked out from kJ.
    return [(key, value) for key, value, _ in sorted(figures, key=lambda figure: figure[2])]


def _figure(match: re.Match[str]) -> tuple[str, float, bool] | None:
    """A key, its value, and whether that was in kJ."""
    unit = match["unit"] or match.groupdict().get("heading") or ""
    is_energy = bool(_IS_ENERGY.fullmatch(unit))
    key = "kcal" if is_energy else next((key for key in _KEYS if match[key]), None)
    if not key or (key == "kcal" and unit and not is_energy) or match.string.startswith("%", match.end()):
        return None
    thousands = r"[ ,](?=\d{3})" if key == "kcal" else " "
    value = float(parse_number(re.sub(thousands, "", match["number"])))
    in_kj = bool(_IS_KJ.fullmatch(unit or match["kcal"] or ""))
    return key, round(value / _KJ_IN_A_KCAL) if in_kj else value, in_kj
