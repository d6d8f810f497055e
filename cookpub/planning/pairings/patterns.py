"""The structure of a meal: the usual ones, and the user's own templates."""

import re
from typing import NamedTuple

from cookpub.foods.catalogue import KINDS, Foods
from cookpub.language.folding import fold
from cookpub.language.spans import edited
from cookpub.language.vocabulary import Words, words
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
# By their meanings in meal_parts.txt. Of two that a text has, the earlier here wins.
_PARTS = {
    "protein": PROTEIN,
    "vegetables": VEGETABLES,
    "greens": kinds("leafy"),
    "roots": kinds("root tuber"),
    "tubers": _TUBER,
    "staples": STAPLES | _PORRIDGE,
    "grains": GRAINS | _PORRIDGE | _BREAD,
    "fruit": _FRUIT,
    "dairy": DRINKS | CHEESE,
    "nuts": NUTS,
    "meat": MEAT,
    "fish": FISH,
    "beans": BEANS,
    "bread": _BREAD,
}
_WORDS = Words("meal_parts")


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
        counters = [(a, b, " ") for a, b, meaning in _WORDS.placed_in(piece) if meaning == "counter"]
        names = re.sub(r"[\d~–-]+(?![a-z])", " ", edited(piece, counters)).split("/")
        accepts = frozenset().union(*(_meaning(name.strip(), foods) for name in names if name.strip()))
        if meal == "breakfast" and accepts >= PROTEIN:
            accepts = BREAKFAST_PROTEIN
        like = frozenset(food.kind for key in accepts - set(KINDS) if (food := foods.get(key)))
        parts += [Part(accepts, False, like - {"other"})] * (int(count[0]) if count else 1)
    return tuple(parts)


def _meaning(word: str, foods: Foods) -> Kinds:
    food = foods.match(word)
    said = _WORDS.meanings_in(word)
    named = (meant for part, meant in _PARTS.items() if part in said)
    is_a_part = any(word == fold(each).rstrip("*") for part in _PARTS for each in words(f"meal_parts.{part}"))
    is_particular = food and not any(other.parent == food.id for other in foods)
    if food and is_particular and not is_a_part:
        return frozenset({food.id})
    return next(named, None) or frozenset({word if word in KINDS else food.kind if food else foods.key(word)})
