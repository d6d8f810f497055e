"""The figures for one serving that a recipe itself states, in its header or its text."""

import re
from collections.abc import Iterator, Mapping

from cookpub.language.folding import fold
from cookpub.recipes.reading.servings import servings_in

_KJ_IN_A_KCAL = 4.184
# Patterns are compiled on first use: most recipes state nothing.
_NAMES = {
    "kcal": "calories?|kalorie|kalorii|energeticka hodnota|energy|energie|kcal|kj|卡路里|热量|能量",
    "protein_g": "protein[sy]?|bilkoviny?|蛋白质",
    "fat_g": "fats?|tuk[yu]?|脂肪",
    "carbohydrate_g": "carbohydrates?|carbs?|sacharid[yu]|uhlohydraty|碳水化合物|碳水",
    "fibre_g": "fibre|fiber|vlaknin[ay]|膳食纤维",
}
_NAME = "|".join(f"(?P<{key}>{names})" for key, names in _NAMES.items())
_NUMBER = r"(?<![\d.,/])(?P<number>[1-9]\d?[ ,]\d{3}(?!\d)|\d{1,5}(?:[.,]\d{1,3})?)"
_ENERGY_UNIT = "kcal|kj|calories|cals?|kalorii|kalorie|大卡|千卡|千焦|卡"
_UNIT = rf"(?P<unit>{_ENERGY_UNIT}|grams?|g|克)(?![a-z])"
_A_SERVING = (
    r"\b(?:per|a|each|na|v|1|jedn[aeu]) (?:\w+ )?(?:serving|portion|person|porc[ei]|osobu)\b"
    r"|/ ?(?:serving|portion|porc[ei])\b|每份|每人"
)
_NOT_A_SERVING = (
    r"(?:\bper|\bna|\bve?|\bin|/|每|\|) ?100 ?(?:g|ml|克|毫升)|^\W*100 ?(?:g|ml)\b|\(100 ?(?:g|ml)\)"
    r"|\bwhole (?:recipe|dish|cake|loaf)|\bentire\b|\bin total|\bcelkem|\bcel(?:y|a|e|ou|eho) |总热量|整"
)
_NAME_FIRST = (
    rf"(?<![a-z])(?:{_NAME})(?: ?\((?P<heading>kcal|kj|g)\))?(?: ?\(?(?:{_A_SERVING})\)?)?"
    rf"[ :=|~-]*(?:about |approx\.? |cca |asi |约 ?)?{_NUMBER} ?(?:{_UNIT})?"
)
_NUMBER_FIRST = rf"{_NUMBER} ?{_UNIT}(?: (?:of |total |dietary )*(?:{_NAME})(?![a-z]))?"
_ANOTHER_FAT = r"(?:saturated|trans|nasycene|from|饱和) ?(?:fats?|tuky|脂肪)[ :|]*[\d.,]+ ?g?"
_MENTIONS = ("cal", "kalori", "kj", "energ", "protein", "lkovin", "卡", "热量", "能量", "蛋白质")
_ANY_FIGURE = rf"\d ?(?:{_ENERGY_UNIT})|(?:{_NAMES['kcal']}|{_NAMES['protein_g']})[^\d\n]{{0,25}}\d"
_WORTH_READING = "|".join(
    (*_NAMES.values(), "卡|千焦|cal|100|serving|por[tc]|person|osob|每|cel|whole|entire")
)
_CAPTION = r"nutri|hodnot|营养|^\W*(?:per|na|ve?|每)? ?100 ?\w+\W*$|^\|"
# A line that is about the figures, as against prose or an ingredient that mentions one.
_STATEMENT = (
    r"\W*(?:(?:total|dietary|estimated|approx\w*|about|cca|asi) |约)?"
    rf"(?:nutri|vyziv|营养|{_NAME_FIRST}|\d[\d ,.]*(?:{_ENERGY_UNIT})|[\d,.]+ ?g \w+\W*$)"
)
_DISH_ESTIMATE = r"(?m)^\W*(?:预估|总)(?:卡路里|热量)\W*约?\s*(\d{1,5}) ?[大千]卡"
_KEY_FILLERS = (
    r"nutrition(?:al)?|nutrients|nutricni|vyzivove|hodnoty|content|\b(?:total|per|serving|na|porci|g|info)\b"
)
_NUTRIENT_KEY = r"cal|kalor|kj|energ|protein|bilkov|fat|tuk|carb|sachar|fib|vlakn|nutri|vyziv|[^\x00-\x7f]"


def stated_in(fields: Mapping[str, str], body: str, servings: float | None = None) -> dict[str, float]:
    """Under the keys of `Nutrients`. The header wins, and figures for 100 g are passed over.

    A Chinese estimate is for the whole dish, so it needs `servings`, or a body that states them.
    """
    stated: dict[str, float] = {}
    for key, value in (*_in_header(fields), *_in_text(body)):
        stated.setdefault(key, value)
    estimate = re.search(_DISH_ESTIMATE, body) if "kcal" not in stated and "卡" in body else None
    if estimate and (count := servings or servings_in(body)):
        stated["kcal"] = round(int(estimate[1]) / count)
    return {key: stated[key] for key in _NAMES if key in stated}


def _in_header(fields: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    own = {key: fold(text) for key, text in fields.items() if re.search(_NUTRIENT_KEY, key)}
    if any(key.endswith(("size", ".per")) and re.match(r"100 ?(g|ml)", text) for key, text in own.items()):
        return
    for key, text in own.items():
        name = " ".join(re.sub(_KEY_FILLERS, " ", re.sub(r"[._-]", " ", key)).split())
        line = re.sub(r"(?<=.) (kcal|kj)$", r" (\1)", name) + f": {text}"
        if not name:
            yield from _in_text(text)
        elif re.match(_NAME_FIRST, line) and not re.search(_NOT_A_SERVING, line):
            yield from _in_line(line)


def _in_text(text: str) -> list[tuple[str, float]]:
    lower = text.lower()
    if not any(word in lower for word in _MENTIONS) or not re.search(_ANY_FIGURE, folded := fold(text)):
        return []
    # Lines that follow each other are one statement, which tells "tuk 100 g" from a fat content.
    statements: list[list[tuple[str, float]]] = [[]]
    is_for_a_serving = True
    for line in re.sub(r"[*_`]", "", folded).splitlines():
        if not line.startswith("#") and not re.search(_WORTH_READING, line):
            continue
        figures = _in_line(line[:400])
        serving, other = re.search(_A_SERVING, line), re.search(_NOT_A_SERVING, line)
        if figures and serving and other:
            clauses = re.split(r"[;(]|[,.] ", line)
            statements[-1] += _in_line(next((clause for clause in clauses if serving[0] in clause), ""))
        elif figures and (serving or (is_for_a_serving and not other and re.match(_STATEMENT, line))):
            statements[-1] += figures
        elif figures:
            is_for_a_serving = is_for_a_serving and not (other and re.match(_STATEMENT, line))
        elif serving or line.startswith("#") or (other and re.search(_CAPTION, line)):
            # A caption speaks for the lines under it; of a table's two columns, the first is read.
            is_for_a_serving = not other or bool(serving and serving.start() < other.start())
            statements.append([])
    whole = (found for found in statements if "kcal" in dict(found) or len(dict(found)) > 2)
    return [figure for found in whole for figure in found]


def _in_line(line: str) -> list[tuple[str, float]]:
    line = re.sub(_ANOTHER_FAT, "", line)
    name_first, number_first = list(re.finditer(_NAME_FIRST, line)), list(re.finditer(_NUMBER_FIRST, line))
    energy = [match for match in number_first if re.fullmatch(_ENERGY_UNIT, match["unit"])]
    named = [match for match in number_first if match not in energy and any(match[key] for key in _NAMES)]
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
    is_energy = bool(re.fullmatch(_ENERGY_UNIT, unit))
    key = "kcal" if is_energy else next((key for key in _NAMES if match[key]), None)
    if not key or (key == "kcal" and unit and not is_energy) or match.string.startswith("%", match.end()):
        return None
    thousands = r"[ ,](?=\d{3})" if key == "kcal" else " "
    value = float(re.sub(thousands, "", match["number"]).replace(",", "."))
    in_kj = unit in ("kj", "千焦") or (not unit and match["kcal"] == "kj")
    return key, round(value / _KJ_IN_A_KCAL) if in_kj else value, in_kj
