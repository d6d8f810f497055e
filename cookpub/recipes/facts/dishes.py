"""The dish that a title names, found by its head noun."""

import re
from functools import cache, lru_cache
from pathlib import Path

from cookpub.foods.table import listed
from cookpub.language.detection import SIGN
from cookpub.language.endings import czech_forms, english_forms
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

_MOST_WORDS, _MOST_SIGNS = 3, 5
# What follows one of these tells what the dish comes with, or where it is from.
_LINKS = frozenset(
    listed(
        "with w in on for from over without of a_la au aux al alla con com de "
        "s se na z ze v ve po od do k ke podle dle bez pro jako"
    )
)
_EGGS = frozenset(listed("vejcem vejci vajickem vajicky okem"))
_CLAUSES = pattern(r"[():,;|/]| [-–—] | (?:aneb|or|aka) ")
_FOR_A_SOUP = pattern(r"\bdo (?:polev|poliv|vyvar)")
_SERVED_WITH = pattern(r" se? (.+)")
_WORDS = pattern("[a-z]+")
_SIGNS = pattern(f"{SIGN}+")
_MEAT_SIGN = pattern("[肉鸡鸭鹅鱼虾蟹猪牛羊兔肠肝肚]|排骨")
_NOT_MEAT = pattern("[鸡鸭鹅]蛋|鱼香|鸡毛|鸡腿菇|蟹味|羊肚菌|牛肝菌|牛[奶油蒡]|肉桂|素.|虾[皮米]")
# A stir-fry that is named for its vegetable is one dish of several, even with a little pork in it.
_VEGETABLE_ENDINGS = listed(
    "菜 瓜 笋 菇 椒 芽 苗 藕 薯 茄子 土豆 豆角 西兰花 菜花 菜心 木耳 炒蛋 炒鸡蛋 滑蛋 皮蛋"
)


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
        if kind := (signs and _chinese_dish(signs)) or _dish_among(_WORDS.findall(clause), title.isascii()):
            return _with_the_rest(kind, clause)
    return None


def _with_the_rest(kind: str, clause: str) -> str:
    """In Czech, "nudle do polévky" are no dinner, and "zelí s uzeným" is one."""
    if _FOR_A_SOUP.search(clause):
        return "basic" if kind == "basic" else "side"
    if kind in ("side", "main/side", "starch", "breakfast/side") and (rest := _SERVED_WITH.search(clause)):
        words = _WORDS.findall(rest[1])
        if _dish_among(words, False) == "meat" or (kind != "breakfast/side" and _EGGS.intersection(words)):
            return "main"
    return kind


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


def _dish_among(words: list[str], may_be_english: bool) -> str | None:
    found: list[tuple[str, str]] = []
    place = 0
    while place < len(words) and not (place and words[place] in _LINKS):
        longest = min(_MOST_WORDS, len(words) - place) if words[place] in _openings() else 1
        for size in range(longest, 0, -1):
            if dish := _named("_".join(words[place : place + size])):
                found.append(dish)
                break
        place += size
    dishes = [dish for dish in found if dish[1] != "meat"]
    if not dishes:
        return "meat" if found else None
    # Czech puts the head noun first, and English last.
    czech = [kind for language, kind in dishes if language == "cs"]
    kind = czech[0] if czech and not (may_be_english and dishes[-1][0] == "en") else dishes[-1][1]
    # "Fish and chips" and "sausage and gravy" are dinners, but "ham and cheese scones" are not.
    is_joined = words[max(0, place - 2)] == "and" and found[0][1] == "meat"
    return "meat" if len(dishes) < len(found) and (kind in ("side", "starch") or is_joined) else kind


def _chinese_dish(signs: str) -> str | None:
    name = re.split("(?<=..)[配佐]", re.sub("的?(?:家常)?(?:做法|食谱|制作方法)$", "", signs))[0]
    names = _dishes()["zh"]
    endings = (name[-size:] for size in range(_MOST_SIGNS, 0, -1))
    kind = next((names[ending] for ending in endings if ending in names), None)
    if kind:
        return kind
    if _MEAT_SIGN.search(_NOT_MEAT.sub("", name)):
        return "meat"
    if name.startswith(("凉拌", "冷拌")):
        return "cold"
    return "vegetable" if name.endswith(_VEGETABLE_ENDINGS) else None
