"""The structure of a meal: the usual ones, and the user's own templates."""

import re
from typing import NamedTuple

from cookpub.foods.catalogue import KINDS, Foods
from cookpub.language.folding import fold
from cookpub.planning.pairings.portions import (
    BEANS,
    BREAKFAST_PROTEIN,
    CHEESE,
    DRINKS,
    FISH,
    GRAINS,
    MEAT,
    NUTS,
    PROTEIN,
    STAPLES,
    VEGETABLES,
    Kinds,
    kinds,
)


class Part(NamedTuple):
    # Kinds of food, or the key of one food.
    accepts: Kinds
    is_needed: bool = True
    # What will do when there is none of that.
    otherwise: Kinds = frozenset()


Pattern = tuple[Part, ...]
_FRUIT, _EGG, _BREAD, _PORRIDGE, _TUBER = map(kinds, ("fruit", "egg", "bread", "porridge", "tuber"))
_GREENS, _OIL = Part(VEGETABLES, False), Part(kinds("oil"), False)
_SWEET = (Part(_FRUIT, False), Part(NUTS, False))

_BREAKFASTS: tuple[Pattern, ...] = (
    (Part(_PORRIDGE), Part(kinds("milk soy-milk"), False), *_SWEET),
    (Part(_BREAD), Part(_EGG), _GREENS, Part(DRINKS, False)),
    (Part(kinds("yogurt")), Part(_FRUIT), Part(_BREAD, False), Part(NUTS, False)),
    (Part(_BREAD), Part(CHEESE | {"cured-meat"}), _GREENS, Part(DRINKS, False)),
)
_CHINESE_BREAKFASTS: tuple[Pattern, ...] = (
    (Part(_PORRIDGE), Part(_EGG, False), Part(DRINKS, False), Part(_FRUIT, False)),
    (Part(_TUBER | _BREAD), Part(DRINKS), Part(_EGG, False), Part(_FRUIT, False)),
)
_SPARE_BREAKFASTS: tuple[Pattern, ...] = (
    (Part(DRINKS), Part(_EGG | _BREAD, False), *_SWEET),
    (Part(_EGG), _GREENS, Part(_FRUIT, False)),
    (Part(_BREAD | _FRUIT | CHEESE), *_SWEET),
    (Part(_TUBER | {"tofu", "rice"}), _GREENS),
)
_MAINS: tuple[Pattern, ...] = (
    (Part(PROTEIN), Part(STAPLES, False), _GREENS, _GREENS, _OIL),
    (Part(STAPLES), _GREENS, _GREENS, _OIL),
    (Part(VEGETABLES - kinds("pickle seaweed")), _GREENS, _OIL),
    (Part(_PORRIDGE | DRINKS | _FRUIT), *_SWEET),
)
_WORDS = {
    PROTEIN: "protein bilkovin 蛋白 蛋白质",
    VEGETABLES: "veg zelenin 蔬菜 青菜",
    kinds("leafy"): "green listov 绿叶",
    kinds("root tuber"): "root koren 根茎",
    _TUBER: "tuber hliz 薯",
    STAPLES | _PORRIDGE: "staple carb starch priloh sacharid 主食 碳水",
    GRAINS | _PORRIDGE | _BREAD: "grain cereal obil 谷 粮",
    _FRUIT: "fruit ovoc 水果",
    DRINKS | CHEESE: "dairy mlecn 奶制品 乳",
    NUTS: "nut orech 坚果",
    MEAT: "meat maso 肉",
    FISH: "fish ryb 鱼",
    BEANS: "bean legume soy lustenin 豆",
    _BREAD: "bread peciv 面包",
}


def usual_patterns(meal: str, cuisine: str, turn: int) -> list[Pattern]:
    """In the order to try them. Breakfasts take turns."""
    if meal != "breakfast":
        return [(*pattern, Part(_FRUIT, False)) for pattern in _MAINS] if meal == "lunch" else list(_MAINS)
    own = _CHINESE_BREAKFASTS if cuisine == "zh" else _BREAKFASTS
    return [*own[turn % len(own) :], *own[: turn % len(own)], *_SPARE_BREAKFASTS]


def template_pattern(text: str, meal: str, foods: Foods) -> Pattern:
    """From "protein + root/tuber + 2-3 veg". No part is needed: the caller counts how many were filled."""
    parts: list[Part] = []
    for piece in re.split("[+＋]", fold(text))[:12]:
        count = re.search(r"\d", piece)
        words = (word.strip() for word in re.sub(r"[\d~–种份-]+(?![a-z])", " ", piece).split("/"))
        accepts = frozenset().union(*(_meaning(word, foods) for word in words if word))
        if meal == "breakfast" and accepts >= PROTEIN:
            accepts = BREAKFAST_PROTEIN
        like = frozenset(food.kind for key in accepts - set(KINDS) if (food := foods.get(key)))
        parts += [Part(accepts, False, like - {"other"})] * (int(count[0]) if count else 1)
    return tuple(parts)


def _meaning(word: str, foods: Foods) -> Kinds:
    food = foods.match(word)
    named = (
        meant
        for meant, signs in _WORDS.items()
        if re.search(rf"(?<![a-z])(?:{signs.replace(' ', '|')})", word)
    )
    is_particular = food and not any(other.parent == food.id for other in foods)
    if food and is_particular and not any(word in signs.split() for signs in _WORDS.values()):
        return frozenset({food.id})
    return next(named, None) or frozenset({word if word in KINDS else food.kind if food else foods.key(word)})
