"""Foods made without something. Lactose-free milk is bought for a reason, so it is never just milk."""

import re

from cookpub.foods.catalogue import Food
from cookpub.foods.qualities import Qualities, without_qualities
from cookpub.language.vocabulary import meanings

# The foods table has these under ids of their own.
_LISTED_AS = {
    "gluten-free-wheat-flour": "gluten-free-flour",
    "gluten-free-soy-sauce": "tamari",
    "vegan-milk": "plant-milk",
    "vegan-cream": "plant-cream",
    "vegan-sausage": "veggie-burger",
}
_PLAIN = {listed: marked for marked, listed in _LISTED_AS.items()}
_MARKS = (*meanings("left_out"), "vegan")
_OF_MILK_OR_EGG = ("butter", "ghee", "lard", "mayonnaise", "ice-cream")
_MADE_OF_PLANTS = ("soy", "drinks", "nuts")


def variant_of(name: str, qualities: Qualities, food: Food | None) -> tuple[tuple[str, ...], str]:
    """What a food is made without, and its name without the words that say so."""
    marks = {quality: mark for quality in qualities if (mark := _meant(quality, food))}
    if not marks:
        return (), name
    return tuple(sorted(set(marks.values()))), without_qualities(name, frozenset(marks))


def marked(key: str, marks: tuple[str, ...]) -> str:
    """The key of a food made without something: gluten-free-pasta, vegan-yogurt."""
    plain, own = _PLAIN.get(key, key), set(marks)
    while found := re.match(f"({'|'.join(_MARKS)})-", plain):
        own.add(found[1])
        plain = plain[found.end() :]
    if "vegan" in own:
        own -= {"dairy-free", "lactose-free", "egg-free", "meat-free"}
    key = "-".join([*sorted(own), plain])
    return _LISTED_AS.get(key, key)


def is_marked(key: str) -> bool:
    return key in _PLAIN or key.startswith(_MARKS)


def _meant(mark: str, food: Food | None) -> str | None:
    """Plant oil is plain oil, but plant, oat or dairy-free cream is vegan."""
    if mark not in (*_MARKS, "plant", "soy or oat"):
        return None
    is_dairy = bool(food and (food.group == "dairy" or food.id in _OF_MILK_OR_EGG))
    if mark == "soy or oat":
        return "vegan" if food and food.group == "dairy" else None
    if mark == "plant":
        return "vegan" if not food or is_dairy or food.group == "animal" else None
    if mark in ("vegan", "dairy-free") and food and food.group in _MADE_OF_PLANTS:
        return None
    return "vegan" if mark == "dairy-free" and is_dairy else mark
