"""The dish that a title names, found by its head noun."""

import re
from functools import cache, lru_cache
from pathlib import Path

from cookpub.food.word_forms import czech_forms, english_forms
from cookpub.text.folding import fold

_LONGEST_NAME = {"words": 3, "signs": 5}
# What follows one of these tells what the dish comes with, or where it is from.
_LINKS = frozenset(
    "with w in on for from over without of a_la au aux al alla con com de "
    "s se na z ze v ve po od do k ke podle dle bez pro jako".split()
)
_CLAUSES = re.compile(r"[():,;|/]| [-–—] | (?:aneb|or|aka) ")
_WORDS = re.compile("[a-z]+")
_SIGNS = re.compile("[一-鿿]+")


@cache
def _dishes() -> dict[str, dict[str, str]]:
    """For each language, the kind of dish that each name stands for."""
    dishes: dict[str, dict[str, str]] = {"cs": {}, "en": {}, "zh": {}}
    text = Path(__file__).with_name("dishes.txt").read_text(encoding="utf-8")
    for section in fold(text).split("\n[")[1:]:
        heading, _, names = section.partition("]")
        language, kind = heading.split()
        dishes[language].update(dict.fromkeys(names.split(), kind))
    return dishes


def dish_in(title: str) -> str | None:
    """The heading in dishes.txt under which the title's dish stands."""
    for clause in _CLAUSES.split(fold(title[:200]).replace("'s", "").replace("&", " and ")):
        signs = "".join(_SIGNS.findall(clause))
        if kind := (signs and _chinese_dish(signs)) or _dish_among(_WORDS.findall(clause)):
            return kind
    return None


@lru_cache(maxsize=20_000)
def _named(name: str) -> tuple[str, str] | None:
    """The language and the kind of a name, in whatever form."""
    czech, english = _dishes()["cs"], _dishes()["en"]
    if name in czech:
        return "cs", czech[name]
    for language, names, forms in (("en", english, english_forms), ("cs", czech, czech_forms)):
        if kind := next((names[form] for form in forms(name) if form in names), None):
            return language, kind
    return None


@cache
def _openings() -> frozenset[str]:
    names = (*_dishes()["cs"], *_dishes()["en"])
    return frozenset(name.partition("_")[0] for name in names if "_" in name)


def _dish_among(words: list[str]) -> str | None:
    found: list[tuple[str, str]] = []
    place = 0
    while place < len(words) and not (place and words[place] in _LINKS):
        longest = _LONGEST_NAME["words"] if words[place] in _openings() else 1
        for size in range(longest, 0, -1):
            if dish := _named("_".join(words[place : place + size])):
                found.append(dish)
                break
        place += size
    dishes = [dish for dish in found if dish[1] != "meat"]
    if not dishes:
        return "meat" if found else None
    # Czech puts the head noun first, and English last.
    kind = next((kind for language, kind in dishes if language == "cs"), dishes[-1][1])
    comes_with_meat = len(dishes) < len(found) and (kind in ("side", "starch") or "and" in words[:place])
    return "meat" if comes_with_meat and kind not in ("soup", "salad", "spread", "breakfast") else kind


def _chinese_dish(signs: str) -> str | None:
    name = re.split("(?<=..)[配佐]", re.sub("的?(?:家常)?(?:做法|食谱|制作方法)$", "", signs))[0]
    names = _dishes()["zh"]
    endings = (name[-size:] for size in range(_LONGEST_NAME["signs"], 0, -1))
    kind = next((names[ending] for ending in endings if ending in names), None)
    return kind or ("cold" if name.startswith(("凉拌", "冷拌")) else None)
