"""The course that a header value, a category, a tag or a typed filter names."""

import re
from functools import lru_cache
from typing import NamedTuple

from cookpub.foods.table import listed
from cookpub.language.detection import SIGN
from cookpub.language.endings import czech_forms, english_forms
from cookpub.language.folding import fold
from cookpub.language.patterns import pattern

# For each course: Czech, English and Chinese. An underscore joins two words.
_NAMES = {
    "main": (
        "hlavni hlavniho minutka",
        "main entree main_dish meat_dish",
        "主菜 荤菜 肉菜 硬菜 大菜 正餐",
    ),
    "soup": ("polevka polivka", "soup chowder", "汤 羹 汤类 汤品 汤粥 汤羹"),
    "side": ("priloha", "side accompaniment", "配菜 小菜"),
    "salad": ("salat salatek", "salad slaw", "沙拉 色拉 凉菜 冷菜 凉拌 冷盘"),
    "spread": ("pomazanka pastika", "spread dip pate", "抹酱 蘸酱"),
    "breakfast": ("snidane snidanovy", "breakfast brunch", "早餐 早点 早饭"),
    "dessert": (
        "dezert desert moucnik zakusek cukrovi dort kolac buchta babovka susenka zmrzlina sladkost "
        "sladke_pecivo sladke_peceni",
        "dessert cake cookie sweets candy confectionery icecream ice_cream cupcake brownie cheesecake",
        "甜品 甜点 甜食 糕点 蛋糕 饼干 糖水 西点",
    ),
    "bread": ("pecivo chleb chleba", "bread flatbread", "面包"),
    "drink": (
        "napoj piti koktejl limonada liker",
        "drink beverage cocktail mocktail smoothie liquor liqueur",
        "饮料 饮品 酒水 鸡尾酒",
    ),
    "basic": (
        "zaklad zakladni zalivka dresink marinada testo zavarenina zavarovani dzem marmelada korenici_smes",
        "basic sauce condiment dressing marinade dough preserve preserving canning jam pickle chutney stock "
        "spice_mix spice_blend seasoning",
        "酱料 调料 调味料 蘸料 酱汁 高汤 果酱",
    ),
}
# These lean to a course, but a pasta sauce is tagged "pasta" and a lemonade "sweet".
_LEANINGS = {
    "main": (
        "obed vecere testoviny masity bezmasy",
        "dinner supper lunch pasta stew curry casserole pizza aquatic staple",
        "主食 水产 午餐 晚餐 热菜 面食",
    ),
    "soup": ("vyvar", "", "粥"),
    "side": ("", "vegetable_dish", "素菜"),
    "breakfast": ("", "pancake waffle porridge", ""),
    "dessert": ("sladky", "sweet pudding pastry", "点心"),
    # A Czech omáčka is as often a dinner as a sauce.
    "basic": ("omacka", "", ""),
}
_EMPTY_WORDS = frozenset(
    listed(
        "recipe recipes course courses food foods meal meals ideas recept recepty jidlo jidla jidel "
        "chod chody pokrm pokrmy na k ke"
    )
)
_NOT_SWEET = pattern(r"\b(?:slan[aeyo]|savou?ry)")
_DENIAL = frozenset(("no", "not", "non", "without", "bez", "free"))
_PARTS = pattern(r"[,;/&|>+、与和]| (?:and|or|a|nebo) ")
_QUALIFIER = pattern(r" (?:with|for|in|s|se|z|ze|do|pro) ")


class Label(NamedTuple):
    course: str
    only_leans: bool


def _labels_in(language: int) -> dict[str, Label]:
    return {
        name: Label(course, table is _LEANINGS)
        for table in (_LEANINGS, _NAMES)
        for course, names in table.items()
        for name in names[language].split()
    }


_CZECH, _ENGLISH, _CHINESE = map(_labels_in, range(3))


@lru_cache(maxsize=4096)
def read_label(text: str) -> Label | None:
    """Of several, as in "Soups & Stews", the first that is sure of its course."""
    folded = fold(text[:200])
    found = [label for part in _PARTS.split(folded) if (label := _read_part(_QUALIFIER.split(part)[0]))]
    label = min(found, key=lambda label: label.only_leans, default=None)
    return None if label and label.course == "dessert" and _NOT_SWEET.search(folded) else label


def _read_part(part: str) -> Label | None:
    if signs := "".join(re.findall(SIGN, part)):
        endings = (signs[start:] for start in range(len(signs)))
        return next(
            (label for end in endings if (label := _CHINESE.get(end) or _CHINESE.get(end.rstrip("类")))), None
        )
    words = [word for word in re.findall("[a-z]+", part) if word not in _EMPTY_WORDS]
    if not words or _DENIAL.intersection(words):
        return None
    if label := _english("_".join(words[-2:])) or _czech("_".join(words[-2:])):
        return label
    words = [word for word in words if word not in ("dish", "dishes")]
    # The head of an English label is its last word: "sweet potato" and "bread flour" name no course.
    found = [_english(word) for word in words[-1:]] + [_czech(word) for word in words]
    sure = [label for label in found if label and not (label.only_leans and len(words) > 1)]
    return sure[0] if sure else None


def _czech(word: str) -> Label | None:
    return next((_CZECH[form] for form in czech_forms(word) if form in _CZECH), None)


def _english(word: str) -> Label | None:
    return next((_ENGLISH[form] for form in english_forms(word) if form in _ENGLISH), None)
