"""The figures for one serving that a recipe itself states, in its header or its text."""

import re
from collections.abc import Iterator, Mapping

from cookpub.text.folding import fold

_KJ_IN_A_KCAL = 4.184
_NAMES = {
    "kcal": "calories|calorie|kalorie|kalorii|energeticka hodnota|energy|energie|kcal|kj|卡路里|热量|能量",
    "protein_g": "proteins?|proteiny|bilkoviny?|蛋白质",
    "fat_g": "fats?|tuky|tuku?|脂肪",
    "carbohydrate_g": "carbohydrates?|carbs?|sacharid[yu]|uhlohydraty|碳水化合物|碳水",
    "fibre_g": "fibre|fiber|vlaknin[ay]|膳食纤维",
}
_NAME = "|".join(f"(?P<{key}>{names})" for key, names in _NAMES.items())
_NUMBER = r"(?<![\d.,/])(?P<number>\d{1,2}[ ,]\d{3}(?!\d)|\d{1,5}(?:[.,]\d{1,2})?)"
_ENERGY_UNIT = "kcal|kj|calories|cals?|kalorii|kalorie|大卡|千卡|千焦|卡"
_UNIT = rf"(?P<unit>{_ENERGY_UNIT}|grams?|g|克)(?![a-z])"
_A_SERVING = r"(?:per|a|each|na|v|1|jedn[aeu]) (?:\w+ )?(?:serving|portion|person|porc[ei]|osobu)|/ ?(?:serving|porc)|每份|每人"
# Patterns are compiled on first use: most recipes state nothing.
_NAME_FIRST = (
    rf"(?<![a-z])(?:{_NAME})(?: ?\((?P<heading>kcal|kj|g)\))?(?: ?\(?(?:{_A_SERVING})\)?)?"
    rf"[ :=|~]*(?:about |approx\.? |cca |asi |约 ?)?{_NUMBER} ?(?:{_UNIT})?"
)
_NUMBER_FIRST = rf"{_NUMBER} ?(?:{_UNIT})(?: (?:of )?(?:{_NAME})(?![a-z]))?"
_NOT_A_SERVING = r"100 ?(?:g|ml|克|毫升)|whole (?:recipe|dish|cake)|entire|in total|total calories|celkem|cel[yaeou]+ |总热量|整"
_ANOTHER_FAT = r"(?:saturated|trans|nasycene|from|饱和) ?(?:fats?|tuky|脂肪) ?:? ?[\d.,]+"
_MENTIONS = ("cal", "kalori", "kj", "energ", "protein", "bilkovin", "卡", "热量", "能量", "蛋白质")
_KEY_FILLERS = r"nutrition(?:al)?|nutrients|nutricni|vyzivove|hodnoty|content|total|dietary|per|serving|na|porci|\bg\b|[._\- ()]"


def stated_in(fields: Mapping[str, str], body: str) -> dict[str, float]:
    """Under the keys of `Nutrients`. The header wins, and figures for 100 g or the whole dish are passed over."""
    stated: dict[str, float] = {}
    for key, value in (*_in_header(fields), *_in_text(body)):
        stated.setdefault(key, value)
    return {key: stated[key] for key in _NAMES if key in stated}


def _in_header(fields: Mapping[str, str]) -> Iterator[tuple[str, float]]:
    for key, text in fields.items():
        if key.endswith(("serving_size", "servingsize", ".per")) and re.match(r"100 ?(g|ml)", text):
            return
    for key, text in fields.items():
        if not any(map(str.isdigit, text[:40])) or key in ("added", "servings"):
            continue
        name = " ".join(re.sub(_KEY_FILLERS, " ", re.sub(r"[._-]", " ", fold(key))).split())
        name = re.sub(r"(?<=.) (kcal|kj)$", r" (\1)", name)
        if not name:
            yield from _in_text(text)
        elif not re.search(_NOT_A_SERVING, fold(text)) and re.match(
            _NAME_FIRST, line := f"{name}: {fold(text)}"
        ):
            yield from _in_line(line)


def _in_text(text: str) -> Iterator[tuple[str, float]]:
    folded = fold(text)
    if not any(word in folded for word in _MENTIONS) or not re.search(_STATEMENT, folded):
        return
    found: list[tuple[str, float]] = []
    is_for_a_serving = True
    for line in re.sub(r"[*_`]", "", folded).splitlines():
        figures = list(_in_line(line[:400]))
        serving, other = re.search(_A_SERVING, line), re.search(_NOT_A_SERVING, line)
        if figures and serving and other:
            found += _in_line(
                next((part for part in re.split(r"[;(]|[,.] ", line) if serving[0] in part), "")
            )
        elif figures and (serving or (is_for_a_serving and not other and _is_statement(line))):
            found += figures
        elif not figures and (serving or line.startswith("#") or (other and _is_caption(line))):
            # A caption speaks for the lines under it; of a table's two columns, the first is read.
            is_for_a_serving = not other or bool(serving and serving.start() < other.start())
    # Alone, "tuk 100 g" is an ingredient.
    energy = [place for place, (key, _) in enumerate(found) if key == "kcal"]
    if energy or len({key for key, _ in found}) > 2:
        yield from found[energy[0] :] + found[: energy[0]] if energy else found


_STATEMENT = rf"\d ?(?:{_ENERGY_UNIT})|(?:{_NAMES['kcal']}|{_NAMES['protein_g']})[^\d\n]{{0,25}}\d"


def _is_caption(line: str) -> bool:
    return bool(re.search(r"nutri|hodnot|per 100|(?:na|ve?) 100|营养|每 ?100|^\W*100 ?g\W*$", line))


def _is_statement(line: str) -> bool:
    """Whether a line is about the figures, rather than prose or an ingredient that mentions one."""
    opening = r"\W*(?:(?:total|dietary|estimated|approx\w*|about|cca|asi) |预估|约)?"
    return bool(
        re.match(
            rf"{opening}(?:nutri|vyziv|营养|{_NAME_FIRST}|\d[\d ,.]*(?:{_ENERGY_UNIT})|[\d,.]+ ?g \w+\W*$)",
            line,
        )
    )


def _in_line(line: str) -> Iterator[tuple[str, float]]:
    line = re.sub(_ANOTHER_FAT, "", line)
    name_first, number_first = list(re.finditer(_NAME_FIRST, line)), list(re.finditer(_NUMBER_FIRST, line))
    # In "450 kcal 20 g protein 12 g fat" each name follows its number.
    if number_first and name_first and number_first[0].start() < name_first[0].start():
        name_first = [match for match in name_first if not match["kcal"]]
        if any(match[key] for match in number_first for key in _NAMES if key != "kcal"):
            name_first = []
    else:
        number_first = [match for match in number_first if not name_first or match["unit"] == "kcal"]
    figures = [figure for match in (*name_first, *number_first) if (figure := _figure(match))]
    # Where both are given, kcal come before what is worked out from kJ.
    for key, value, _ in sorted(figures, key=lambda figure: figure[2]):
        yield key, value


def _figure(match: re.Match[str]) -> tuple[str, float, bool] | None:
    unit = match["unit"] or match.groupdict().get("heading") or ""
    is_energy = bool(re.fullmatch(_ENERGY_UNIT, unit))
    key = "kcal" if is_energy else next((key for key in _NAMES if match[key]), None)
    if not key or (key == "kcal" and unit and not is_energy) or match.string[match.end() :].startswith("%"):
        return None
    value = float(re.sub(r"[ ,](?=\d{3})", "", match["number"]).replace(",", "."))
    in_kj = unit in ("kj", "千焦") or (not unit and match["kcal"] == "kj")
    return key, round(value / _KJ_IN_A_KCAL) if in_kj else value, in_kj
